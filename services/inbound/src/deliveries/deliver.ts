import type { Api } from "@falaj/contracts";
import type { ledgerContract, Reception, ReceptionResult } from "@falaj/contracts/ledger";
import type { Inbox } from "@falaj/peppol";
import { backoffMs, type Claim, type Database, isOutage, messageOf, type Queue, type Write } from "@falaj/platform";
import { onBehalfOf } from "@falaj/platform/fairness";
import { tables } from "#tables";
import { answerTo, issueOf, oweAnswers } from "../answers/answer.ts";
import { tenantsOf } from "../participants/participants.ts";
import { keepConflictingAnnouncements } from "../webhooks/kept.ts";
import { check, type Judge } from "./check.ts";
import { type Opened, openDeliveries, openStates, type Step } from "./open.ts";

interface Parts extends Judge {
  readonly db: Database;
  readonly inbox: Inbox;
  readonly ledger: Api<typeof ledgerContract>;
  readonly answers: Queue<null>;
}

interface Checked extends Opened {
  readonly reception: Reception;
}

const LONGEST_WAIT_MS = 600_000;

/** Takes announced documents to their tenants. Whatever cannot go on yet waits, and holds up no other. */
export async function deliver(parts: Parts, claim: Claim<null>): Promise<void> {
  const requestIds = new Map(claim.jobs.map(({ id, requestId }) => [id, requestId]));
  const ids = [...requestIds.keys()];
  const opened = await openDeliveries(parts, ids);
  const tenants = await tenantsOf(
    parts.db,
    opened.flatMap((each) => ("sbdh" in each ? each.sbdh.receiver : [])),
  );
  const turns = await Promise.all(
    opened.map((each) =>
      "sbdh" in each ? checkFor(parts, each, tenants.get(each.sbdh.receiver), requestIds.get(each.backendTxId)) : each,
    ),
  );
  const checked = turns.filter((turn) => "reception" in turn);
  const stopped = turns.filter((turn) => "state" in turn);
  const steps = [...stopped, ...(await handOver(parts, checked, claim.jobs[0]?.requestId))];
  const answers = steps.flatMap(({ answer, backendTxId }) =>
    answer ? [{ ...answer, deliveryId: backendTxId, requestId: requestIds.get(backendTxId) ?? "" }] : [],
  );
  await claim.transaction((tx) =>
    tx.write(
      record(steps),
      oweAnswers(parts.answers, answers),
      keepConflictingAnnouncements(ids),
      settle(claim, stopped),
    ),
  );
}

async function checkFor(
  judge: Judge,
  opened: Opened,
  tenantId: string | null | undefined,
  requestId = "",
): Promise<Checked | Step> {
  const { backendTxId, envelope, sbdh } = opened;
  const about = { backendTxId, sender: sbdh.sender, receiver: sbdh.receiver };
  if (!tenantId) {
    return { ...about, state: "waiting", envelope, problem: `No tenant has the address ${sbdh.receiver}.` };
  }
  try {
    return { ...opened, reception: await onBehalfOf(tenantId, () => check(judge, opened, tenantId, { requestId })) };
  } catch (error) {
    if (!isOutage(error)) throw error;
    return { ...about, state: "queued", envelope, problem: messageOf(error) };
  }
}

async function handOver({ ledger }: Parts, checked: readonly Checked[], requestId = ""): Promise<Step[]> {
  if (checked.length === 0) return [];
  const results = await ledger.receive(
    checked.map(({ reception }) => reception),
    { requestId },
  );
  return checked.map(({ backendTxId, sbdh, reception: { tenantId, sender, receiver } }, index) => {
    const { integrationId, created, findings } = results[index] as ReceptionResult;
    const state = created ? (findings ? "rejected" : "received") : "duplicate";
    const answer = answerTo(sbdh, findings?.map(issueOf) ?? []);
    return { backendTxId, state, sender, receiver, tenantId, integrationId, answer };
  });
}

function record(steps: readonly Step[]): Write {
  const rows = steps.map((step) => ({ ...step, answerId: step.answer?.id }));
  const columns = [
    "state",
    "problem",
    "envelope",
    "answerId",
    "sender",
    "receiver",
    "tenantId",
    "integrationId",
  ] as const;
  return tables
    .updateTable("deliveries")
    .from(tables.rowsOf("deliveries", "step", rows, ["backendTxId", ...columns]))
    .set(({ ref }) => Object.fromEntries(columns.map((name) => [name, ref(`step.${name}`)])))
    .whereRef("deliveries.backendTxId", "=", "step.backendTxId")
    .where("deliveries.state", "in", openStates);
}

/** A waiting document is woken by its participant's registration, so its own retries can grow rare. */
function settle(claim: Claim<null>, stopped: readonly Step[]): Write {
  const unfinished = new Map(
    stopped.filter(({ state }) => state !== "unreadable").map((step) => [step.backendTxId, step]),
  );
  const retries = claim.jobs.map((job) => {
    const step = unfinished.get(job.id);
    const rareMs = Math.min(1000 * 2 ** (job.attempts - 1), LONGEST_WAIT_MS);
    return step && claim.later(job, step.state === "waiting" ? rareMs : backoffMs(job.attempts), step.problem);
  });
  return [retries, claim.done(claim.jobs.filter(({ id }) => !unfinished.has(id)))];
}
