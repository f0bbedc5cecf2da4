import type { Invoice, SentInvoice } from "@falaj/invoice";
import type { Finding } from "@falaj/rules";
import { call } from "../calls.ts";
import type { DocumentSummary, LegName, Outcome } from "../documents.ts";
import type { DocumentDetail, OverdueTransmission, TenantFailures, UnmatchedReceipt } from "./schemas.ts";

export type { Finding };

export interface DocumentKey {
  readonly tenantId: string;
  readonly integrationId: string;
}

/** What tells a replay from a conflict. */
export interface Identity {
  readonly tenantId: string;
  readonly invoiceId: string;
  readonly uuid: string;
  readonly contentHash: string;
  /** For a spreadsheet's invoice, whose UUID is a hash of its cells: the same id and UUID are the same invoice. */
  readonly uuidProvesContent?: boolean;
  /** An async job's id. A retry of the job that admitted a document is told `created` again. */
  readonly messageId?: string;
}

export interface Admission extends Identity {
  readonly actor: string;
  readonly invoice: SentInvoice;
  readonly ubl: string;
  /** Of the pack that judged it. */
  readonly rulePackId: string;
  /** Admit only while this is the series' next number. */
  readonly series?: { readonly prefix: string; readonly number: number };
}

export interface Admitted {
  readonly kind: "created" | "duplicate";
  readonly integrationId: string;
  readonly outcome: Outcome;
  readonly routeClass: string;
  /** The route-classification stamp. */
  readonly rulePackId: string;
}

export type AdmissionResult =
  | Admitted
  | { readonly kind: "conflict"; readonly integrationId: string }
  | { readonly kind: "uuid-taken"; readonly integrationId: string }
  | { readonly kind: "series-moved" };

export interface Reception {
  readonly tenantId: string;
  /** The SBDH instance identifier that the sender gave it. */
  readonly instanceId: string;
  readonly sender: string;
  readonly receiver: string;
  /** The document's own. Without it, the document is known by its content. */
  readonly uuid: string | null;
  /** Exactly as received. */
  readonly envelope: Uint8Array;
  /** Of the document without its envelope, so that the same document in a new envelope is a duplicate. */
  readonly contentHash: string;
  readonly invoice: Invoice | null;
  readonly rulePackId: string;
  /** Why it is rejected; null when it is accepted. */
  readonly findings: readonly Finding[] | null;
}

export interface ReceptionResult {
  readonly integrationId: string;
  /** False for a duplicate, which changes nothing and has the first one's verdict. */
  readonly created: boolean;
  /** Also set when the sender has used the UUID for other content. */
  readonly findings: readonly Finding[] | null;
}

export interface Artifact extends DocumentKey {
  /** The UBL in its first SBDH. */
  readonly bytes: Uint8Array;
  readonly sha256: string;
}

export interface Retry {
  readonly leg: LegName;
  readonly actor: string;
  readonly tenantId?: string;
  /** Without it, every document whose leg has failed, up to `limit`. */
  readonly integrationId?: string;
  readonly since?: string;
  readonly limit: number;
}

/** A call that takes several ids leaves out of its answer those that the tenant does not have. */
export const ledgerContract = {
  service: "ledger",
  calls: {
    /** Calls that arrive together are stored together, in the order of their arrival. */
    admit: call<Admission, AdmissionResult>({ deadlineMs: 30_000 }),
    /** What `admit` would answer, or null if the document is new. */
    recognise: call<Identity, AdmissionResult | null>(),
    /** The id that this UUID already has, or else the series' next. */
    nextInSeries: call<{ tenantId: string; prefix: string; uuid: string }, { invoiceId: string; number: number }>(),
    /** Answers in order, and is safe to repeat. */
    receive: call<readonly Reception[], readonly ReceptionResult[]>({ deadlineMs: 60_000 }),

    getDocument: call<DocumentKey, DocumentDetail | null>(),
    /** As admitted: see `withoutBlanks`. A rejected document may have none. */
    getInvoices: call<
      { tenantId: string; integrationIds: readonly string[] },
      (DocumentKey & { invoice: SentInvoice })[]
    >({
      deadlineMs: 30_000,
    }),
    /** With `maxBytes`, only the first of them, up to the one that takes the answer past that size. */
    getArtifacts: call<{ tenantId: string; integrationIds: readonly string[]; maxBytes?: number }, Artifact[]>({
      deadlineMs: 30_000,
    }),
    renderUbl: call<DocumentKey, { bytes: Uint8Array; sha256: string } | "unreadable" | null>({ deadlineMs: 30_000 }),
    /** Every tenant's documents, in key order, for rebuilding a read-model. */
    listSummaries: call<
      { after: DocumentKey | null; limit: number },
      { tenantId: string; document: DocumentSummary }[]
    >(),

    retryLegs: call<Retry, DocumentKey[]>({ deadlineMs: 30_000 }),
    setDispatchPaused: call<{ paused: boolean }, null>(),
    /** While it is, nothing may be sent to the network: neither invoices, nor reports, nor answers. */
    isDispatchPaused: call<null, boolean>(),
    listOverdue: call<{ limit: number }, OverdueTransmission[]>(),
    listUnmatchedReceipts: call<{ limit: number }, UnmatchedReceipt[]>(),
    countFailures: call<null, TenantFailures[]>(),
  },
} as const;
