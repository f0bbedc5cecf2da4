import type { SendingLeg } from "@falaj/contracts";
import type { DocumentKey } from "@falaj/contracts/ledger";
import { receiptsOf } from "@falaj/peppol";
import { dbNow, dbNowPlus, every, msSince, newId, type Worker } from "@falaj/platform";
import { tables } from "#tables";
import { keyOf } from "../documents/document.ts";
import type { Ledger } from "../ledger.ts";
import { reportRequests } from "../legs/effects.ts";
import { recordReceipts, resendDelayMs } from "../legs/record.ts";
import { readStandingsByKey } from "../legs/standing.ts";

const LEGS_PER_SWEEP = 200;
const HOUR_MS = 3_600_000;

/**
 * Asks after legs that have waited too long, so that neither a lost webhook nor a lost event leaves one pending.
 * What was sent is polled, and a report that has no bytes yet is requested again.
 */
export function sweeper(ledger: Ledger): Worker {
  return () => every(2000, () => sweep(ledger), ledger.log);
}

async function sweep(ledger: Ledger): Promise<void> {
  const { db, outbox, accessPoint, log } = ledger;
  const due = await takeDueLegs(ledger);
  if (due.length === 0) return;
  const requestId = newId();
  const standings = await readStandingsByKey(db, due);
  const waiting = due.flatMap((key) => {
    const { document = null, transmissions = [] } = standings.get(keyOf(key)) ?? {};
    const [latest, ...earlier] = transmissions.filter(({ leg }) => leg === key.leg).reverse();
    return latest
      ? { document, latest, dueAt: Date.parse(latest.createdAt) + resendDelayMs(ledger, earlier.length) }
      : [];
  });
  const unwritten = waiting.filter(({ latest, dueAt }) => latest.state === "unwritten" && dueAt <= Date.now());
  await db.write(outbox.add(unwritten.flatMap(({ document, latest }) => reportRequests(document, latest, requestId))));

  const sent = waiting.filter(({ latest }) => latest.state === "sent").map(({ latest }) => latest.backendTxId);
  if (sent.length === 0) return;
  const polls = await accessPoint.poll(sent);
  const unanswered = polls.find((poll) => poll.kind === "no-answer");
  if (unanswered) log.warn({ requestId, reason: unanswered.reason }, "a poll got no answer");
  const receipts = polls.flatMap((poll) => (poll.kind === "known" ? receiptsOf(poll.status) : []));
  if (receipts.length === 0) return;
  const receivedAt = new Date().toISOString();
  const arrivals = receipts.map((receipt) => ({ receipt, requestId, receivedAt }));
  await db.transaction(async (tx) => tx.write(await recordReceipts(ledger, tx, arrivals)));
}

/** The wait between two questions is a quarter of the leg's age, up to an hour. */
function takeDueLegs({ db, settings }: Ledger): Promise<(DocumentKey & { leg: SendingLeg })[]> {
  const due = tables
    .selectFrom("legs")
    .select(["tenantId", "integrationId", "leg"])
    .where("state", "=", "PENDING")
    .where("askedAt", "<", dbNowPlus(-1000 * settings.askAfterSeconds))
    .where(({ eb, ref, or }) => {
      const askedMs = msSince(ref("askedAt"));
      return or([eb(askedMs, ">", HOUR_MS), eb(askedMs, ">", eb(msSince(ref("updatedAt")), "/", 4))]);
    })
    .orderBy("askedAt")
    .limit(LEGS_PER_SWEEP)
    .forUpdate()
    .skipLocked();
  return db.query(
    tables
      .with(
        (cte) => cte("due").materialized(),
        () => due,
      )
      .updateTable("legs")
      .from("due")
      .set({ askedAt: dbNow })
      .whereRef("legs.tenantId", "=", "due.tenantId")
      .whereRef("legs.integrationId", "=", "due.integrationId")
      .whereRef("legs.leg", "=", "due.leg")
      .returning(["legs.tenantId", "legs.integrationId", "legs.leg"]),
  );
}
