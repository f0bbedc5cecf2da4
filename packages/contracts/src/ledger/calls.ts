import type { Invoice, SentInvoice } from "@falaj/invoice";
import { type Static, Type } from "@sinclair/typebox";
import { call } from "../calls.ts";
import { type DocumentHeader, DocumentSummary, Failure, outcomes } from "../documents.ts";
import { TaxReport } from "../reporting/tax-reports.ts";
import { Nullable, OneOf, Opaque, ReadonlyList, Variant } from "../schemas.ts";
import { Finding, Violation } from "../violations.ts";
import {
  DocumentDetail,
  OverdueTransmission,
  SendingLeg,
  SeriesList,
  SeriesNumber,
  TenantFailures,
  UnmatchedReceipt,
} from "./schemas.ts";

export type { Finding } from "@falaj/rules";

export const DocumentKey = Type.Object({ tenantId: Type.String(), integrationId: Type.String() });
export type DocumentKey = Static<typeof DocumentKey>;

const documentKeys = { tenantId: Type.String(), integrationIds: ReadonlyList(Type.String()) };

/** What tells a replay from a conflict. */
export const Identity = Type.Object({
  tenantId: Type.String(),
  invoiceId: Type.String(),
  uuid: Type.String(),
  contentHash: Type.String(),
  /** For a spreadsheet's invoice, whose UUID is a hash of its cells: the same id and UUID are the same invoice. */
  uuidProvesContent: Type.Optional(Type.Boolean()),
  /** An async job's id. A retry of the job that admitted a document is told `created` again. */
  messageId: Type.Optional(Type.String()),
});
export type Identity = Static<typeof Identity>;

/** Enough of an issued document to tell whether another is the same sale. */
export const Issued = Type.Object({
  integrationId: Type.String(),
  contentHash: Type.String(),
  header: Opaque<DocumentHeader>(),
});
export type Issued = Static<typeof Issued>;

/** The codes of the warnings that the tenant wants refused. */
const refuse = Type.Optional(ReadonlyList(Type.String()));

export const Admission = Type.Object({
  ...Identity.properties,
  refuse,
  /** Where its PDF is to be mailed. */
  mailTo: Type.Optional(Type.String()),
  actor: Type.String(),
  invoice: Opaque<SentInvoice>(),
  ubl: Type.String(),
  /** Of the pack that judged it. */
  rulePackId: Type.String(),
  /** Admit only while this is the series' next number. */
  series: Type.Optional(Type.Object({ prefix: Type.String(), number: Type.Integer() })),
});
export type Admission = Static<typeof Admission>;

export const Admitted = Type.Object({
  kind: OneOf(["created", "duplicate"]),
  integrationId: Type.String(),
  outcome: OneOf(outcomes),
  routeClass: Type.String(),
  /** The route-classification stamp. */
  rulePackId: Type.String(),
  /** What only the tenant's other documents show. */
  warnings: Type.Optional(Type.Array(Violation)),
});
export type Admitted = Static<typeof Admitted>;

export const AdmissionResult = Type.Union([
  Admitted,
  Variant("conflict", { integrationId: Type.String() }),
  Variant("uuid-taken", { integrationId: Type.String() }),
  Variant("series-moved"),
  Variant("refused", { violations: Type.Array(Violation) }),
]);
export type AdmissionResult = Static<typeof AdmissionResult>;

export type InvoiceHead = Omit<Invoice, "lines" | "attachments">;

export const Rehearsal = Type.Object({
  ...Identity.properties,
  /** Needed only where some of the documents name others. */
  head: Type.Optional(Opaque<InvoiceHead>()),
  /** Something else refuses it, so it leaves no trace for those after it. */
  isRefused: Type.Boolean(),
});
export type Rehearsal = Static<typeof Rehearsal>;

export const Rehearsed = Type.Object({ known: Nullable(AdmissionResult), warnings: Type.Array(Violation) });
export type Rehearsed = Static<typeof Rehearsed>;

export const Series = Type.Object({
  prefix: Type.String(),
  firstNumber: Type.Optional(Type.Integer()),
  width: Type.Optional(Type.Integer()),
});
export type Series = Static<typeof Series>;

export const Reception = Type.Object({
  tenantId: Type.String(),
  /** The SBDH instance identifier that the sender gave it. */
  instanceId: Type.String(),
  sender: Type.String(),
  receiver: Type.String(),
  /** The document's own. Without it, the document is known by its content. */
  uuid: Nullable(Type.String()),
  /** Exactly as received. */
  envelope: Type.Uint8Array(),
  /** Of the document without its envelope, so that the same document in a new envelope is a duplicate. */
  contentHash: Type.String(),
  invoice: Nullable(Opaque<Invoice>()),
  rulePackId: Type.String(),
  /** Why it is rejected; null when it is accepted. */
  findings: Nullable(ReadonlyList(Finding)),
});
export type Reception = Static<typeof Reception>;

export const ReceptionResult = Type.Object({
  integrationId: Type.String(),
  /** False for a duplicate, which changes nothing and has the first one's verdict. */
  created: Type.Boolean(),
  /** Also set when the sender has used the UUID for other content. */
  findings: Nullable(ReadonlyList(Finding)),
});
export type ReceptionResult = Static<typeof ReceptionResult>;

export const Artifact = Type.Object({
  ...DocumentKey.properties,
  /** The UBL in its first SBDH. */
  bytes: Type.Uint8Array(),
  sha256: Type.String(),
});
export type Artifact = Static<typeof Artifact>;

export const Retry = Type.Object({
  leg: SendingLeg,
  actor: Type.String(),
  tenantId: Type.Optional(Type.String()),
  /** Without it, every document whose leg has failed, up to `limit`. */
  integrationId: Type.Optional(Type.String()),
  /** A named document's leg may otherwise be pending too. */
  onlyFailed: Type.Optional(Type.Boolean()),
  reasonCode: Type.Optional(Failure.properties.reasonCode),
  since: Type.Optional(Type.String()),
  until: Type.Optional(Type.String()),
  limit: Type.Integer(),
});
export type Retry = Static<typeof Retry>;

/** Set for what release 0.2.0 had begun to send by itself: the access point is then asked first. */
const mayHaveLeft = Type.Optional(Type.Boolean());

/** The largest artifact, in bytes, that the ledger packs. A larger one would hold up its thread. */
export const LARGEST_PACKED = 262_144;

/** The bytes of a requested report, or why there are none. */
export const WrittenReport = Type.Object({
  backendTxId: Type.String(),
  envelope: Type.Optional(Type.Uint8Array()),
  /** The artifact that it was written from, up to `LARGEST_PACKED`. What the report repeats of it is kept once. */
  artifact: Type.Optional(Type.Uint8Array()),
  failure: Type.Optional(Type.String()),
  mayHaveLeft,
  /** When release 0.2.0 handed it over. */
  sentAt: Type.Optional(Type.Date()),
});
export type WrittenReport = Static<typeof WrittenReport>;

export const WrittenAnswer = Type.Object({
  /** The instance identifier of both envelopes. */
  id: Type.String(),
  envelope: Type.Uint8Array(),
  /** For another receiver, should the first not be reached. */
  fallback: Type.Optional(Type.Uint8Array()),
  mayHaveLeft,
});
export type WrittenAnswer = Static<typeof WrittenAnswer>;

export const answerFates = ["pending", "sent", "refused", "failed"] as const;

const slow = { deadlineMs: 30_000 };

/** A call that takes several ids leaves out of its answer those that the tenant does not have. */
export const ledgerContract = {
  service: "ledger",
  calls: {
    /** Calls that arrive together are stored together, in the order of their arrival. */
    admit: call(Admission, AdmissionResult, slow),
    /** What `admit` would answer, or null if the document is new. */
    recognise: call(Identity, Nullable(AdmissionResult)),
    /** `recognise` and the ledger's warnings, for documents as if they came in this order. Nothing is stored. */
    rehearse: call(Type.Object({ documents: ReadonlyList(Rehearsal), refuse }), Type.Array(Rehearsed), slow),
    /** Those of these ids that the tenant has issued. */
    findIssued: call(Type.Object(documentKeys), Type.Array(Issued), slow),
    /** The id that this UUID already has, or else the series' next. Unavailable while series are held. */
    nextInSeries: call(
      Type.Object({
        tenantId: Type.String(),
        ...Series.properties,
        uuid: Type.String(),
        waitedMs: Type.Optional(Type.Number()),
      }),
      Type.Object({
        invoiceId: Type.String(),
        number: Type.Integer(),
        /** It has waited since before a restore, so the lost system may have issued it under another number. */
        isInDoubt: Type.Optional(Type.Boolean()),
      }),
    ),
    /** The series that have given this tenant a number, the latest first. */
    listUsedSeries: call(
      Type.Object({ tenantId: Type.String() }),
      Type.Array(Type.Object({ prefix: Type.String(), isForCredits: Type.Boolean() })),
    ),
    /** Answers in order, and is safe to repeat. */
    receive: call(ReadonlyList(Reception), ReadonlyList(ReceptionResult), { deadlineMs: 60_000 }),

    /** Both are safe to repeat: a transmission's first bytes stand. */
    sendReports: call(
      Type.Object({ tenantId: Type.String(), reports: ReadonlyList(WrittenReport) }),
      Type.Null(),
      slow,
    ),
    sendAnswers: call(ReadonlyList(WrittenAnswer), Type.Null(), slow),
    /** Oldest first. */
    listTaxReports: call(DocumentKey, Type.Array(TaxReport), slow),
    listAnswerFates: call(
      ReadonlyList(Type.String()),
      Type.Array(Type.Object({ id: Type.String(), fate: OneOf(answerFates) })),
    ),
    /** Why tax reports cannot be handed over, for as long as they cannot. */
    reportingProblem: call(Type.Null(), Nullable(Type.String())),

    getDocument: call(DocumentKey, Nullable(DocumentDetail)),
    /** The wholly credited invoices among these documents or named by them, with their credit notes. Issued ones only. */
    findWhollyCredited: call(
      ReadonlyList(DocumentKey),
      Type.Array(Type.Object({ ...DocumentKey.properties, creditNoteIds: Type.Array(Type.String()) })),
      slow,
    ),
    /** As admitted: see `withoutBlanks`. A rejected document may have none. `maxBytes` is as below. */
    getInvoices: call(
      Type.Object({ ...documentKeys, maxBytes: Type.Optional(Type.Integer()) }),
      Type.Array(Type.Object({ ...DocumentKey.properties, invoice: Opaque<SentInvoice>() })),
      slow,
    ),
    /** With `maxBytes`, only the first of them, up to the one that takes the answer past that size. */
    getArtifacts: call(
      Type.Object({ ...documentKeys, maxBytes: Type.Optional(Type.Integer()) }),
      Type.Array(Artifact),
      slow,
    ),
    renderUbl: call(
      DocumentKey,
      Type.Union([
        Type.Object({ bytes: Type.Uint8Array(), sha256: Type.String() }),
        Type.Literal("unreadable"),
        Type.Null(),
      ]),
      slow,
    ),
    /** In key order, for a read-model: every tenant's documents, or those that one tenant has lately added or marked. */
    listSummaries: call(
      Type.Object({
        after: Nullable(DocumentKey),
        limit: Type.Integer(),
        /** Default: every tenant's. */
        tenantId: Type.Optional(Type.String()),
        lately: Type.Optional(Type.Object({ tenantId: Type.String(), seconds: Type.Integer() })),
      }),
      Type.Array(Type.Object({ tenantId: Type.String(), document: DocumentSummary })),
    ),

    listSeries: call(Type.Null(), SeriesList, slow),
    confirmSeries: call(Type.Array(SeriesNumber), SeriesList, slow),
    retryLegs: call(Retry, Type.Array(DocumentKey), slow),
    setDispatchPaused: call(Type.Object({ paused: Type.Boolean() }), Type.Null()),
    /** While it is, nothing may be sent to the network: neither invoices, nor reports, nor answers. */
    isDispatchPaused: call(Type.Null(), Type.Boolean()),
    listOverdue: call(Type.Object({ limit: Type.Integer() }), Type.Array(OverdueTransmission)),
    listUnmatchedReceipts: call(Type.Object({ limit: Type.Integer() }), Type.Array(UnmatchedReceipt)),
    countFailures: call(Type.Null(), Type.Array(TenantFailures)),
  },
} as const;
