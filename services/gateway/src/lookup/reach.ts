import { canReceiveInvoices, type Directory } from "@falaj/peppol";
import { FairQueue } from "@falaj/platform/fairness";

/** No answer from the look-up is not a no. */
export type IsOffNetwork = (caller: { readonly tenantId: string }, participantId: string) => Promise<boolean>;

/** A file names one buyer many times, and may name thousands. Each is asked after once for a caller, a few at a time. */
export function offNetworkTest(directory: Directory): IsOffNetwork {
  const turns = new FairQueue({ concurrency: Infinity, perTenant: 32 });
  const byCaller = new WeakMap<object, Map<string, Promise<boolean>>>();
  const ask = async (participantId: string): Promise<boolean> => {
    const found = await directory.lookUp(participantId);
    return found.kind === "not-registered" || (found.kind === "registered" && !canReceiveInvoices(found));
  };
  return (caller, participantId) => {
    const answers = byCaller.get(caller) ?? new Map<string, Promise<boolean>>();
    const answer = answers.get(participantId) ?? turns.run(caller.tenantId, () => ask(participantId));
    byCaller.set(caller, answers.set(participantId, answer));
    return answer;
  };
}
