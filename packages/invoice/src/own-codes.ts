/** Every code that Falaj itself refuses with, and what to do about it. The rule pack has its own. */
const REFUSALS = {
  MANDATORY_FIELD: "A required field is missing, null or blank. Give it a value.",
  FIELD_FORMAT:
    "A value has the wrong type or form, such as a JSON number for an amount, a day that does not exist, or a character that XML cannot carry.",
  UNKNOWN_FIELD: "The model has no such field. Correct its name or remove it: nothing that you send is ignored.",
  TYPE_CODE_MISMATCH:
    "`typeCode`, `documentKind` and `billingMode` disagree. Leave `typeCode` out to have it chosen. Only tax documents can be self-billed.",
  SBDH_MISMATCH:
    "`sbdh.sender` must be the issuer's endpoint and `sbdh.receiver` the other party's. When self-billed, the buyer sends.",
  NUMBER_SERIES_PORTAL_ONLY:
    "Only a signed-in person can use `numberSeries`. A machine client numbers its own invoices.",
  SELLER_NOT_REGISTERED:
    "The issuing participant does not belong to this tenant. Correct the endpoint, or ask an operator to onboard it.",
  RECEIVER_NOT_REGISTERED:
    "The receiver is not on the network. Address a buyer who is not yet in scope as 0235:9900000098.",
  UUID_NOT_UNIQUE: "Another invoice of this tenant has the same UUID. Give each invoice a new one.",
  INVALID_TRN: "A TRN is exactly 15 digits.",
  TRN_TIN_MISMATCH:
    "A TRN must begin with the party's TIN. For a member of a VAT group, put the pair on record as a participant or a partner.",
  BUYER_IDENTIFIER_REQUIRED:
    "A predefined address does not say who the buyer is. Give the buyer's TRN or `buyer.identifier`.",
  FLAG_NOT_ALLOWED:
    "The export flag needs a tax document. A deemed supply cannot be self-billed, and goes to 0235:9900000097.",
  NON_NEGATIVE_AMOUNT: "A summary invoice cannot have a negative total. Put returns on a credit note.",
  LINE_COUNT: "A document has at most 10,000 lines. Split it.",
  ATTACHMENT_ID: "Every attachment needs an `id` that is not blank.",
  ATTACHMENT_DESCRIPTION_BLANK: "An attachment's description is blank. Write one or leave the field out.",
  ATTACHMENT_MIME: "An embedded file must be PDF, CSV, XML, XLSX or ODS, with its exact media type in lower case.",
  ATTACHMENT_IMAGE_REFUSED: "PNG and JPEG files cannot be issued. Convert the image to PDF, or link to it.",
  ATTACHMENT_FILENAME: "An embedded file needs a name that is not blank.",
  ATTACHMENT_CONTENT: "An embedded file's content must be standard base64, with padding and without line breaks.",
  ATTACHMENT_SIZE: "Embedded files may total 512 KiB once decoded. Link to larger ones with `externalUri`.",
  ATTACHMENT_COUNT: "A document has at most 10 attachments.",
  ATTACHMENT_URI: "`externalUri` must be an absolute http or https address of at most 2048 characters.",
  ATTACHMENT_MALWARE:
    "The malware scan refused an embedded file. Its fingerprint is quarantined, and nothing was admitted.",
  FILE_CONTENT_TYPE: "Send the file as application/xml, text/xml, text/csv or an .xlsx workbook.",
  FILE_MALWARE: "The malware scan refused the file. Nothing in it was processed.",
  FILE_PARSE: "The file cannot be read: it is malformed, has a DOCTYPE, is not an invoice, or lacks a required column.",
  FILE_ITEM_LIMIT: "A file holds at most 5,000 invoices. Split it.",
  SELLER_PROFILE_MISSING:
    "A spreadsheet and POST /invoices take their seller from the company profile. Save one with PUT /profile.",
  CSV_ROW: "A cell is missing, unreadable or at odds with the invoice's other rows. The path names its column.",
  CSV_TOTAL_MISMATCH: "The VAT or total that you state differs from what the lines add up to.",
  CALLBACK_TARGET:
    "A callback target is an https address on port 443 with a public host name, and no credentials, query or fragment.",
} as const;

/** A warning refuses nothing, unless the tenant asks for that. */
const WARNINGS = {
  UBL_CONTENT_NOT_MAPPED:
    "The uploaded UBL has content that the canonical invoice cannot hold. It is sent as it came, but JSON and PDF views lack it.",
  FIELD_NOT_SENT: "A field describes another that is absent, so UBL has no place for it. It is stored, and not sent.",
  CSV_UNKNOWN_COLUMN: "A column is not one that Falaj reads. Rename it, or save a mapping.",
  CSV_ABSENT_COLUMN: "The mapping names a column that the file lacks, so its cells count as blank.",
  CSV_ENCODING: "The file is not UTF-8 and names no encoding, so one was chosen. Check its names, or give ?encoding=.",
  CSV_CELL_IN_DOUBT:
    "A cell could mean something else, such as a unit's code or a time in UTC. The message says how it was read.",
  CSV_NET_MISMATCH:
    "A line's net amount is further from quantity times price than rounding explains. The amount stands.",
  CSV_ROW_REPEATED: "An invoice has the same row twice, and no total that confirms it.",
  CSV_ROW_HIDDEN: "A row that is hidden or filtered out in the workbook was read.",
  CSV_REPAIR_LAPSED: "The invoice's rows have changed since a repair was saved for it, so the repair was not applied.",
  CSV_SIGNS_REVERSED: "All amounts of a credit note were negative, so their signs were reversed.",
  ISSUE_DEADLINE_NOT_ASSESSABLE: "A credit note has no `adjustment.eventDate`, so its deadline cannot be checked.",
  ISSUE_DEADLINE_EXCEEDED: "A credit note is dated more than 14 days after the event that it corrects.",
  SUMMARY_DEADLINE_EXCEEDED:
    "A summary invoice is dated more than 14 days after the end of its earliest month of supply.",
  CONTINUOUS_SUPPLY_LIMIT_EXCEEDED: "A continuous supply is invoiced more than a year after it was made.",
  ISSUE_DATE_IMPLAUSIBLE:
    "The issue date is more than 31 days ahead of today in the UAE, or more than five years back.",
  DUE_BEFORE_ISSUE: "The due date is before the issue date.",
  INVOICE_DEADLINE_EXCEEDED: "An invoice is dated more than 14 days after the supply that it states.",
  EXCHANGE_RATE_IMPLAUSIBLE:
    "The rate is more than 2% from that of a pegged currency, or an invoice in AED has a rate.",
  TOTAL_NOT_POSITIVE: "The total with VAT is zero or less.",
  FLAG_LIKELY_MISSING: "Category N lacks the margin flag, or goods for a buyer abroad lack the export flag.",
  CREDIT_EXCEEDS_INVOICE: "With the earlier credit notes, more is credited than the invoice's total.",
  CREDIT_INVOICE_UNKNOWN:
    "Falaj holds no invoice of the number that a credit note names. It may be from before you went live.",
  CREDIT_INVOICE_MISMATCH:
    "A credit note has other parties or another currency than its invoice, or is dated before it.",
  ADVANCE_TAXED_TWICE: "An invoice deducts an advance as prepaid, and so charges the VAT of the advance invoice again.",
  BUYER_READDRESSED:
    "The buyer is not on the network, so the invoice is only reported, as the tenant's preferences ask.",
  TAX_TOTAL_MISMATCH:
    "A credit note's VAT total differs from the sum of its breakdown. From pint-ae-1.0.5 on, ibr-co-14 refuses that.",
  LINE_NOT_IN_BREAKDOWN: "A line has no tax category, or a standard rate that the breakdown lacks.",
  LINE_VAT_MISMATCH: "A line's AED amounts do not follow from its net amount, its rate and the exchange rate.",
  AED_TOTAL_MISMATCH: "A total in AED does not follow from the exchange rate, or that rate is not above zero.",
  EMIRATE_CODE:
    "An address in the UAE should name its emirate as AUH, DXB, SHJ, AJM, UAQ, RAK or FUJ. From pint-ae-1.0.5 on, ibr-128-ae demands it.",
  EXEMPTION_CODE: "An exemption code should be one of DL8.46.1 to DL8.46.4.",
  SUMMARY_NETTED_RETURN: "A summary invoice has a negative line. A return belongs on a credit note.",
  SUMMARY_PERIOD_SPANS_MONTHS: "A summary invoice's dates of supply fall in more than one calendar month.",
} as const;

export type OwnCode = keyof typeof REFUSALS | keyof typeof WARNINGS;

export interface OwnCodeEntry {
  readonly id: string;
  readonly severity: "error" | "warning";
  readonly explanation: string;
}

function entriesOf(codes: Record<string, string>, severity: OwnCodeEntry["severity"]): OwnCodeEntry[] {
  return Object.entries(codes).map(([id, explanation]) => ({ id, severity, explanation }));
}

export const ownCodeCatalogue: readonly OwnCodeEntry[] = [
  ...entriesOf(REFUSALS, "error"),
  ...entriesOf(WARNINGS, "warning"),
];

export const warningCodes: readonly string[] = Object.keys(WARNINGS);
