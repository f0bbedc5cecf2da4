import type { LegName } from "@falaj/contracts";
import type { DocumentKey } from "@falaj/contracts/ledger";
import { receiptsOf } from "@falaj/peppol";
import { every, newId, sql, type Worker } from "@falaj/platform";
import { keyOf } from "../documents/document.ts";
import type { Ledger } from "../ledger.ts";
import { reportRequests } from "../legs/effects.ts";
import { recordReceipts } from "../legs/record.ts";
import { readStandings } from "../legs/standing.ts";

const LEGS_PER_SWEEP = 200;

/**
 * Asks after legs that have waited too long, so that neither a lost webhook nor a lost event leaves one pending.
 * An invoice is polled here. A report is requested again under the same id, and the reporting service polls it.
 */
export function sweeper(ledger: Ledger): Worker {
  return () => every(2000, () => sweep(ledger), ledger.log);
}

async function sweep(ledger: Ledger): Promise<void> {
  const { db, outbox, accessPoint, log } = ledger;
  const due = await takeDueLegs(ledger);
  if (due.length === 0) return;
  const requestId = newId();
  const standings = new Map((await readStandings(db, due)).map((standing) => [keyOf(standing), standing]));
  const waiting = due.flatMap((key) => {
    const document = standings.get(keyOf(key));
    const latest = document?.transmissions.findLast(({ leg }) => leg === key.leg);
    return document && latest ? [{ document, latest }] : [];
  });
  await db.write(
    outbox.add(
      waiting.flatMap(({ document, latest }) => reportRequests(document, latest, { requestId, overdue: true })),
    ),
  );

  const sent = waiting
    .filter(({ latest }) => latest.leg === "TRANSPORT" && latest.sentAt)
    .map(({ latest }) => latest.backendTxId);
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
function takeDueLegs({ db, settings: { askAfterSeconds } }: Ledger): Promise<(DocumentKey & { leg: LegName })[]> {
  return db.query(sql`
    UPDATE ledger.legs SET asked_at = now()
    WHERE ctid = ANY(ARRAY(
      SELECT ctid FROM ledger.legs
      WHERE state = 'PENDING' AND asked_at < now() - ${askAfterSeconds} * interval '1 second'
        AND asked_at < now() - least((now() - updated_at) / 4, interval '1 hour')
      ORDER BY asked_at LIMIT ${LEGS_PER_SWEEP} FOR UPDATE SKIP LOCKED))
    RETURNING tenant_id, integration_id, leg`);
}
