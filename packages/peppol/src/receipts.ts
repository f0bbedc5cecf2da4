import { LOOKUP_FAILED, type MlsReceipt, type Receipt, type TransportReceipt } from "@falaj/contracts";
import type { TransmissionStatus } from "@falaj/contracts/network";
import type { Mls } from "@falaj/ubl/mls";

const LONGEST_EVIDENCE = 10_000;

/** The final results in a polled status, as the webhooks would have carried them. */
export function receiptsOf({ instanceId: backendTxId, transport, mls }: TransmissionStatus): Receipt[] {
  const receipts: Receipt[] = [];
  if (transport.outcome) receipts.push({ kind: "transport", backendTxId, terminal: true, ...transport });
  if (mls) receipts.push({ kind: "mls", backendTxId, ...mls });
  return receipts;
}

/** A rejection always has evidence: its reasons, or else the bare fact of it. */
export function receiptOfMls({ id: messageId, answers: backendTxId, code, description, issues }: Mls): MlsReceipt {
  if (code !== "RE") return { kind: "mls", backendTxId, messageId, outcome: "POSITIVE" };
  const reasons = [description, ...issues.map((issue) => issue.description)].filter(Boolean).join("\n");
  const evidence = reasons.slice(0, LONGEST_EVIDENCE).toWellFormed() || "The receiver answered RE.";
  return { kind: "mls", backendTxId, messageId, outcome: "NEGATIVE", evidence };
}

/** Access points have no code for it. These are the words of phoss-ap, and our own. */
const NOT_REGISTERED = /is not (registered in the Peppol Network|on the network)/;

export function saysNotRegistered({ state, detail = "" }: TransmissionStatus["transport"] | TransportReceipt): boolean {
  return state !== LOOKUP_FAILED && NOT_REGISTERED.test(detail);
}
