import type { Invoice, Sbdh, SentInvoice } from "@falaj/invoice";
import { rulePackIds } from "@falaj/invoice/rule-packs";
import { type Static, Type } from "@sinclair/typebox";
import { call } from "../calls.ts";
import { Nullable, OneOf, Opaque, ReadonlyList, Variant } from "../schemas.ts";
import { Report, Violation } from "../violations.ts";

/** What the gateway knows, and the own rules need. */
export const CheckFacts = Type.Object({
  /** TINs that are on record with a TRN that does not begin with them: members of VAT groups. */
  pairsOnRecord: ReadonlyList(Type.Object({ tin: Type.String(), trn: Type.String() })),
  /** As `YYYY-MM-DD`. */
  holidays: ReadonlyList(Type.String()),
  /** The pack that a dry run has chosen. */
  dryRunPack: Type.Optional(OneOf(rulePackIds)),
});
export type CheckFacts = Static<typeof CheckFacts>;

/** Refused by Falaj's own rules. */
export const Refused = Variant("refused", {
  /** An upload's number, if it has one. */
  invoiceId: Type.Optional(Type.String()),
  /** Only for an upload that the pack refuses too. Its findings are among the violations. */
  report: Type.Optional(Report),
  violations: Type.Array(Violation),
  warnings: Type.Array(Violation),
});
export type Refused = Static<typeof Refused>;

/** Passed Falaj's own rules. The pack's verdict is in `report`; registration and the UUID come between the two. */
export const Judged = Variant("judged", {
  /** As it will be stored: as sent for JSON, as read for a file. */
  invoice: Opaque<SentInvoice>(),
  contentHash: Type.String(),
  sbdh: Opaque<Sbdh>(),
  /** The document that will travel: written by us, or an upload's own text without its SBDH. */
  ubl: Type.String(),
  report: Report,
  warnings: Type.Array(Violation),
});
export type Judged = Static<typeof Judged>;

export const Checked = Type.Union([Refused, Judged]);
export type Checked = Static<typeof Checked>;

/** `FILE_MALWARE` or `FILE_PARSE`: nothing in the file was processed. */
export const FileRefused = Variant("file-refused", { violations: Type.Array(Violation) });
export type FileRefused = Static<typeof FileRefused>;

export const ReceivedCheck = Type.Object({
  /** What could be read of the document, whatever the verdict. */
  invoice: Nullable(Opaque<Invoice>()),
  /** Of the official rules alone. */
  report: Report,
  /** The scanner's name for what it found in the document or an attachment. */
  malware: Nullable(Type.String()),
});
export type ReceivedCheck = Static<typeof ReceivedCheck>;

/** A call that needs the scanner rejects with `Unavailable` when there is no verdict. */
export const validatorContract = {
  service: "validator",
  calls: {
    /** `envelope` is any parsed JSON. The gateway has already dealt with `numberSeries`. */
    checkEnvelope: call(Type.Object({ envelope: Type.Unknown(), facts: CheckFacts }), Checked, { deadlineMs: 180_000 }),
    /** The same for a bare invoice, whose SBDH is derived. */
    checkInvoice: call(Type.Object({ invoice: Type.Unknown(), facts: CheckFacts }), Checked, { deadlineMs: 180_000 }),
    /** An uploaded file. */
    checkUbl: call(Type.Object({ bytes: Type.Uint8Array(), facts: CheckFacts }), Type.Union([Checked, FileRefused]), {
      deadlineMs: 300_000,
    }),
    checkReceived: call(Type.Object({ bytes: Type.Uint8Array() }), ReceivedCheck, { deadlineMs: 420_000 }),
    describe: call(Type.Null(), Type.Object({ scanner: Type.String(), rulePackId: Type.String() }), {
      deadlineMs: 2000,
    }),
  },
} as const;
