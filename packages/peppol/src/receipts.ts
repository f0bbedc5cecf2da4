import type { TransmissionStatus } from "./access-point.ts";

/** What `/outbound/receipt/webhook` carries. */
export interface TransportReceipt {
  kind: "transport";
  backendTxId: string;
  terminal: boolean;
  outcome?: "success" | "failure";
  state?: string;
  detail?: string;
}

/** What `/reporting/mls/webhook` carries. */
export interface MlsReceipt {
  kind: "mls";
  backendTxId: string;
  messageId: string;
  outcome: "POSITIVE" | "NEGATIVE";
  evidence?: string;
}

export type Receipt = TransportReceipt | MlsReceipt;

/** The final results in a polled status, as the webhooks would have carried them. */
export function receiptsOf({ instanceId: backendTxId, transport, mls }: TransmissionStatus): Receipt[] {
  const receipts: Receipt[] = [];
  if (transport.outcome) receipts.push({ kind: "transport", backendTxId, terminal: true, ...transport });
  if (mls) receipts.push({ kind: "mls", backendTxId, ...mls });
  return receipts;
}
