import type { Network } from "@falaj/contracts";
import type { Poll, Submission } from "@falaj/contracts/network";
import type { AccessPoint } from "@falaj/peppol";
import { anyOf, type Claim, dbNow, type Worker } from "@falaj/platform";
import { tables } from "#tables";
import type { Ledger } from "../ledger.ts";
import { readControls } from "../operations/controls.ts";
import { recordResults } from "./results.ts";
import { loadUnsent, type Unsent } from "./unsent.ts";

/** The one sender of invoices, tax reports and answers. It is safe to repeat after a crash at any line. */
export function dispatchWorker(ledger: Ledger): Worker {
  return ledger.dispatch.worker({
    batchSize: 50,
    concurrencyPerTenant: 3,
    isPaused: async () => (await readControls(ledger.db)).dispatchPaused,
    handle: async (claim) => {
      const { accessPoint } = ledger;
      const unsent = await loadUnsent(ledger, claim);
      const results = await resolveDoubts(accessPoint, unsent);
      for (const each of unsent) {
        const obstacle = results.has(each) ? undefined : obstacleTo(each, accessPoint.network);
        if (obstacle) results.set(each, obstacle);
      }
      const submitted = await submit(
        accessPoint,
        claim,
        unsent.filter((each) => !results.has(each)),
      );
      await recordResults(ledger, claim, new Map([...results, ...submitted]));
    },
  });
}

/** An access point sends again whatever it is given again. Left out are those that it certainly never got. */
async function resolveDoubts(accessPoint: AccessPoint, unsent: readonly Unsent[]): Promise<Map<Unsent, Submission>> {
  const doubtful = unsent.filter(({ inDoubtForMs }) => inDoubtForMs !== null);
  const polls = doubtful.length > 0 ? await accessPoint.poll(doubtful.map(({ instanceId }) => instanceId)) : [];
  const results = new Map<Unsent, Submission>();
  for (const [index, each] of doubtful.entries()) {
    const poll = polls[index] as Poll;
    if (poll.kind === "known") results.set(each, { kind: "accepted", status: poll.status });
    else if (poll.kind === "no-answer") results.set(each, { kind: "unconfirmed", reason: poll.reason });
    else if ((each.inDoubtForMs ?? 0) <= accessPoint.longestRequestMs) {
      results.set(each, { kind: "unconfirmed", reason: "The access point does not know it yet." });
    }
  }
  return results;
}

function obstacleTo({ bytes, failure, network }: Unsent, current: Network): Submission | undefined {
  if (!bytes) return { kind: "refused", reason: failure ?? "It has no envelope." };
  if (network === current) return undefined;
  if (network === "peppol") return { kind: "unconfirmed", reason: "It waits for FALAJ_NETWORK=peppol." };
  return { kind: "refused", reason: "It belongs to a trial on the sandbox, and is never sent over Peppol." };
}

/** The mark is committed first, so that whoever finds it after a crash asks before sending. */
async function submit(
  accessPoint: AccessPoint,
  claim: Claim<unknown>,
  batch: readonly Unsent[],
): Promise<[Unsent, Submission][]> {
  if (batch.length === 0) return [];
  const mark = tables
    .updateTable("transmissions")
    .set((eb) => ({ state: "sending", stateSince: dbNow, attempts: eb("attempts", "+", 1) }))
    .where("backendTxId", "=", anyOf(batch.map(({ instanceId }) => instanceId)));
  await claim.transaction((tx) => tx.write(mark));
  const submissions = await accessPoint.submit(
    batch.map(({ instanceId, bytes }) => ({ instanceId, bytes: bytes as Uint8Array })),
  );
  return batch.map((each, index) => [each, submissions[index] as Submission]);
}
