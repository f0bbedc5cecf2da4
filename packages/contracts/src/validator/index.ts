import type { Invoice, RulePackId, Sbdh, SentInvoice, TaxIdPair, Violation } from "@falaj/invoice";
import type { Report } from "@falaj/rules";
import { call } from "../calls.ts";

/** What the gateway knows, and the own rules need. */
export interface CheckFacts {
  /** TINs that are on record with a TRN that does not begin with them: members of VAT groups. */
  readonly pairsOnRecord: readonly TaxIdPair[];
  /** As `YYYY-MM-DD`. */
  readonly holidays: readonly string[];
  /** The pack that a dry run has chosen. */
  readonly dryRunPack?: RulePackId | undefined;
}

/** Refused by Falaj's own rules. */
export interface Refused {
  readonly kind: "refused";
  /** An upload's number, if it has one. */
  readonly invoiceId?: string;
  /** Only for an upload that the pack refuses too. Its findings are among the violations. */
  readonly report?: Report;
  readonly violations: Violation[];
  readonly warnings: Violation[];
}

/** Passed Falaj's own rules. The pack's verdict is in `report`; registration and the UUID come between the two. */
export interface Judged {
  readonly kind: "judged";
  /** As it will be stored: as sent for JSON, as read for a file. */
  readonly invoice: SentInvoice;
  readonly contentHash: string;
  readonly sbdh: Sbdh;
  /** The document that will travel: written by us, or an upload's own text without its SBDH. */
  readonly ubl: string;
  readonly report: Report;
  readonly warnings: Violation[];
}

export type Checked = Refused | Judged;

/** `FILE_MALWARE` or `FILE_PARSE`: nothing in the file was processed. */
export interface FileRefused {
  readonly kind: "file-refused";
  readonly violations: Violation[];
}

export interface ReceivedCheck {
  /** What could be read of the document, whatever the verdict. */
  readonly invoice: Invoice | null;
  /** Of the official rules alone. */
  readonly report: Report;
  /** The scanner's name for what it found in the document or an attachment. */
  readonly malware: string | null;
}

/** A call that needs the scanner rejects with `Unavailable` when there is no verdict. */
export const validatorContract = {
  service: "validator",
  calls: {
    /** `envelope` is any parsed JSON. The gateway has already dealt with `numberSeries`. */
    checkEnvelope: call<{ envelope: unknown; facts: CheckFacts }, Checked>({ deadlineMs: 60_000 }),
    /** The same for a bare invoice, whose SBDH is derived. */
    checkInvoice: call<{ invoice: unknown; facts: CheckFacts }, Checked>({ deadlineMs: 60_000 }),
    /** An uploaded file. */
    checkUbl: call<{ bytes: Uint8Array; facts: CheckFacts }, Checked | FileRefused>({
      deadlineMs: 120_000,
    }),
    checkReceived: call<{ bytes: Uint8Array }, ReceivedCheck>({ deadlineMs: 120_000 }),
    describe: call<null, { scanner: string; rulePackId: string }>({ deadlineMs: 2000 }),
  },
} as const;
