import { reportLegs } from "@falaj/contracts";
import type { Submission, TransmissionStatus } from "@falaj/contracts/network";
import { receiptsOf } from "@falaj/peppol";
import { backoffMs, type Claim, dbNow, rowsAs, storable, type Write } from "@falaj/platform";
import { tables } from "#tables";
import type { Ledger } from "../ledger.ts";
import { type LedgerEvent, recordReceipts } from "../legs/record.ts";
import { isReport } from "../legs/transition.ts";
import type { Unsent } from "./unsent.ts";

type Results = ReadonlyMap<Unsent, Submission>;

/** An unconfirmed transmission stays as it is, with the time at which it was marked. */
const STATES = { accepted: "sent", refused: "refused", unsent: "queued", unconfirmed: undefined } as const;

/** The transmissions, their legs and their jobs change in one statement. */
export function recordResults(ledger: Ledger, claim: Claim<unknown>, results: Results): Promise<void> {
  const { tenantId, jobs } = claim;
  const byId = new Map([...results].map(([unsent, result]) => [unsent.instanceId, { ...unsent, result }]));
  const attempts = jobs.flatMap((job) => {
    const attempt = byId.get(job.id);
    return attempt ? { ...attempt, job, requestId: job.requestId } : [];
  });
  const handedOver = attempts
    .filter(({ leg, result }) => leg === "TRANSPORT" && result.kind === "accepted")
    .map(
      ({ integrationId, requestId }): LedgerEvent => ({
        tenantId,
        integrationId,
        step: { kind: "handed-over" },
        actor: "falaj",
        requestId,
      }),
    );
  const receivedAt = new Date().toISOString();
  const arrivals = attempts.flatMap(({ instanceId, result, requestId }) => {
    const status = statusOf(instanceId, result);
    return status ? receiptsOf(status).map((receipt) => ({ receipt, requestId, receivedAt })) : [];
  });
  const waiting = new Map(
    attempts.flatMap(({ job, result }) => (mustWait(result) ? [[job, result.reason] as const] : [])),
  );

  return claim.transaction(async (tx) =>
    tx.write(
      await recordReceipts(ledger, tx, arrivals, handedOver),
      newStates(results),
      reportingProblem(results),
      claim.done(jobs.filter((job) => !waiting.has(job))),
      [...waiting].map(([job, reason]) => claim.later(job, backoffMs(job.attempts), reason)),
    ),
  );
}

function mustWait(result: Submission): result is Extract<Submission, { kind: "unsent" | "unconfirmed" }> {
  return result.kind === "unsent" || result.kind === "unconfirmed";
}

function statusOf(instanceId: string, result: Submission): TransmissionStatus | undefined {
  if (result.kind === "accepted") return result.status;
  if (result.kind !== "refused") return undefined;
  return { instanceId, transport: { state: "refused", outcome: "failure", detail: result.reason } };
}

function newStates(results: Results): Write {
  const rows = [...results].flatMap(([{ instanceId }, result]) => {
    const state = STATES[result.kind];
    return state ? { instanceId, state, failure: result.kind === "refused" ? storable(result.reason) : null } : [];
  });
  if (rows.length === 0) return undefined;
  return tables
    .updateTable("transmissions as own")
    .from([rowsAs("result", rows, { instanceId: "text", state: "text", failure: "text" }), "controls"])
    .whereRef("own.backendTxId", "=", "result.instanceId")
    .set((eb) => {
      const isSent = eb("result.state", "=", "sent");
      // The lost system sent it, in words that were written after the backup and that we do not have.
      const isOtherText = eb.and([isSent, eb("own.attempts", "=", 0), eb("own.stateSince", ">", eb.ref("restoredAt"))]);
      return {
        state: eb.ref("result.state"),
        stateSince: dbNow,
        failure: eb.ref("result.failure"),
        attempts: eb.fn<number>("greatest", ["own.attempts", eb.cast(isSent, "integer")]),
        sentAt: eb.case().when(isSent).then(eb.ref("own.stateSince")).end(),
        isReportLost: eb.fn
          .coalesce(eb.and([isOtherText, eb("own.leg", "in", reportLegs)]), eb.lit(false))
          .$castTo<boolean>(),
      };
    });
}

/** One report that the access point has answered shows that reports can leave. */
function reportingProblem(results: Results): Write {
  const ofReports = [...results].filter(([{ leg, bytes }]) => isReport(leg) && bytes).map(([, result]) => result);
  if (ofReports.length === 0) return undefined;
  const problem = ofReports.every(mustWait) ? storable(ofReports[0]?.reason ?? "") : null;
  return tables
    .updateTable("controls")
    .set({ reportingProblem: problem })
    .where("reportingProblem", "is distinct from", problem);
}
