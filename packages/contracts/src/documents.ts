import type { DocumentKind } from "@falaj/invoice";

export const legNames = ["TRANSPORT", "C5_C2", "C5_C3"] as const;
export type LegName = (typeof legNames)[number];

export const legStates = ["PENDING", "DELIVERED", "TRANSMISSION_FAILED", "REPORTED", "REPORTING_FAILED"] as const;
export type LegState = (typeof legStates)[number];

export const outcomes = ["partial", "failed", "compliant"] as const;
export type Outcome = (typeof outcomes)[number];

export const directions = ["outbound", "inbound"] as const;
export type Direction = (typeof directions)[number];

export const networks = ["sandbox", "peppol"] as const;
export type Network = (typeof networks)[number];

/** What the access point says of a transmission. */
export interface TransportReceipt {
  readonly kind: "transport";
  readonly backendTxId: string;
  readonly terminal: boolean;
  readonly outcome?: "success" | "failure";
  readonly state?: string;
  readonly detail?: string;
}

/** What the receiver, or the tax authority, says of a transmission. */
export interface MlsReceipt {
  readonly kind: "mls";
  readonly backendTxId: string;
  readonly messageId: string;
  readonly outcome: "POSITIVE" | "NEGATIVE";
  readonly evidence?: string;
}

export type Receipt = TransportReceipt | MlsReceipt;

export interface PartySummary {
  readonly name?: string;
  readonly trn?: string;
  readonly participantId?: string;
  readonly emirate?: string;
}

/** Header fields, for search and the audit chain. A rejected document may lack any of them. */
export interface DocumentHeader {
  readonly invoiceId?: string;
  readonly uuid?: string;
  readonly docType?: DocumentKind;
  readonly selfBilled: boolean;
  readonly issueDate?: string;
  readonly currency?: string;
  readonly exchangeRate?: string;
  readonly seller: PartySummary;
  readonly buyer: PartySummary;
  readonly taxTotalAmount?: string;
  readonly taxInclusiveAmount?: string;
  /** In the document's currency. */
  readonly taxBreakdown: readonly { categoryCode?: string; taxableAmount?: string; taxAmount?: string }[];
  readonly creditNoteReasonCode?: string;
  readonly adjustmentEventDate?: string;
  /** Of an outbound document. An invoice shares it with the credit notes that cancel it in full. */
  readonly cancellationKey?: string;
}

/** A document as it stood at one revision. A read-model keeps the highest that it has seen. */
export interface DocumentSummary {
  readonly integrationId: string;
  readonly revision: number;
  readonly direction: Direction;
  readonly createdAt: string;
  readonly routeClass: string;
  readonly reportOnly: boolean;
  readonly rejected: boolean;
  readonly outcome: Outcome;
  readonly legs: readonly { leg: LegName; state: LegState }[];
  readonly header: DocumentHeader;
}
