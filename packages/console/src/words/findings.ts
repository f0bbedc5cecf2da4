import type { OwnCode, Violation } from "@falaj/invoice";
import Big from "big.js";
import type { Words } from "./codes.ts";
import { hasWord } from "./fields.ts";
import { language, t } from "./language.ts";
import { forPeople, ownWordsFor } from "./messages.ts";

export { forPeople };

/** What a form knows, and the API cannot. */
const cautions = {
  EXPORT_AT_STANDARD_RATE: t("This sale goes abroad, yet charges 5% VAT. Exports are usually zero-rated."),
  VOLUME_DISCOUNT: t(
    "A volume discount names no invoice. It is not counted against this one, which could be credited again.",
  ),
  MAY_BE_REISSUED: t(
    "The invoice is already credited. If it has been issued again elsewhere, such as in your ERP, this copy bills the sale twice.",
  ),
};

export function caution(rule: keyof typeof cautions): Violation {
  return { rule, path: "", message: cautions[rule] };
}

/** For the codes whose own message is written for a programmer. */
const plainly: Partial<Words> = {
  MANDATORY_FIELD: t("This is required."),
  INVALID_TRN: t("A TRN is exactly 15 digits."),
  SELLER_PROFILE_MISSING: t("Fill in the company profile first: it is the seller of these invoices."),
  SELLER_NOT_REGISTERED: t(
    "The issuer's tax number is not registered to this company. Check it, or ask whoever runs Falaj to add it.",
  ),
  RECEIVER_NOT_REGISTERED: t(
    "The buyer is not on the network, so an invoice would not be delivered. Check their TRN, or save the partner as “Not on the network yet”.",
  ),
  BUYER_READDRESSED: t("The buyer is not on the network, so this is only reported. They need its PDF."),
  BUYER_IDENTIFIER_REQUIRED: t("A buyer who is not on the network needs a TRN or another identifier."),
  FILE_CONTENT_TYPE: t("Choose an Excel (.xlsx), CSV or XML file."),
  FILE_MALWARE: t("The virus scan refused this file."),
  UBL_CONTENT_NOT_MAPPED: t("This part of the file is sent as it is, but is not shown here or in the PDF."),
  CSV_ROW_HIDDEN: t("The row is hidden or filtered out in the workbook, and was read like the others."),
  CSV_REPAIR_LAPSED: t("The invoice's rows have changed since you filled it in, so what you gave then was not used."),
  NUMBER_SERIES_PORTAL_ONLY: t("Only a signed-in person can use a number series."),
  SBDH_MISMATCH: t("The document is addressed from or to someone other than its seller and buyer."),
  ISSUE_DEADLINE_NOT_ASSESSABLE: t(
    "Without the date of the event, the 14-day deadline for a credit note cannot be checked.",
  ),
} satisfies Partial<Words<OwnCode>>;

export const aboutTheBooks: Partial<Words> = {
  CREDIT_EXCEEDS_INVOICE: t("More is credited than remains of the invoice."),
  CREDIT_INVOICE_UNKNOWN: t("The credit note names an invoice that Falaj does not hold."),
  CREDIT_INVOICE_MISMATCH: t("The credit note's buyer, currency or date does not fit its invoice."),
  ADVANCE_TAXED_TWICE: t("VAT is charged again on an advance."),
  TOTAL_NOT_POSITIVE: t("The total is zero or less."),
  FLAG_LIKELY_MISSING: t("The sale seems to be an export or under the margin scheme, and does not say so."),
  INVOICE_DEADLINE_EXCEEDED: t("The invoice is dated more than 14 days after the supply."),
  ISSUE_DATE_IMPLAUSIBLE: t("The issue date is far from today."),
  DUE_BEFORE_ISSUE: t("The due date is before the issue date."),
  EXCHANGE_RATE_IMPLAUSIBLE: t("The exchange rate does not fit the currency."),
} satisfies Partial<Words<OwnCode>>;

/** The API writes its messages in English, so in another language one of these comes first. */
const inBrief: Partial<Words> = {
  FIELD_FORMAT: t("The value has the wrong form."),
  TRN_TIN_MISMATCH: t("The TRN does not begin with the party's TIN."),
  FILE_PARSE: t("The file cannot be read, or lacks required columns."),
  FILE_ITEM_LIMIT: t("The file has too many invoices. Split it."),
  CSV_ROW: t("The cell is blank, unreadable or at odds with the invoice's other rows."),
  CSV_TOTAL_MISMATCH: t("The file's total is not the sum of its rows."),
  CSV_SIGNS_REVERSED: t("The credit note's amounts were negative, so their signs were reversed."),
  CSV_CELL_IN_DOUBT: t("The cell could mean something else."),
  CSV_NET_MISMATCH: t("The line's amount is not its quantity times its price."),
  CALLBACK_TARGET: t("The address must be https, on a public host name."),
  ISSUE_DEADLINE_EXCEEDED: t("The credit note is dated more than 14 days after the event."),
  UNKNOWN_FIELD: t("Falaj knows no such field."),
  TYPE_CODE_MISMATCH: t("The document's type does not fit its kind, or the way that it is billed."),
  UUID_NOT_UNIQUE: t("Another invoice has the same unique identifier."),
  FLAG_NOT_ALLOWED: t("This kind of sale does not fit the document."),
  NON_NEGATIVE_AMOUNT: t("A summary invoice cannot have a negative total. Put returns on a credit note."),
  LINE_COUNT: t("The document has too many lines. Split it."),
  ATTACHMENT_ID: t("An attachment has no reference."),
  ATTACHMENT_DESCRIPTION_BLANK: t("An attachment's description is blank."),
  ATTACHMENT_MIME: t("An attachment must be a PDF, a spreadsheet or an XML file."),
  ATTACHMENT_IMAGE_REFUSED: t("An image cannot be attached. Convert it to PDF."),
  ATTACHMENT_FILENAME: t("An attached file has no name."),
  ATTACHMENT_CONTENT: t("An attached file cannot be read."),
  ATTACHMENT_SIZE: t("The attached files are too large together."),
  ATTACHMENT_COUNT: t("The document has too many attachments."),
  ATTACHMENT_URI: t("An attachment's link is not a web address."),
  ATTACHMENT_MALWARE: t("The virus scan refused an attached file."),
  FIELD_NOT_SENT: t("This describes something that is absent, so it is stored and not sent."),
  CSV_UNKNOWN_COLUMN: t("The file has a column that Falaj does not read."),
  CSV_ABSENT_COLUMN: t("The layout names a column that the file lacks, so its cells count as blank."),
  CSV_ENCODING: t("The file's text may have been misread. Check its names."),
  CSV_ROW_REPEATED: t("The invoice has the same row twice."),
  SUMMARY_DEADLINE_EXCEEDED: t(
    "The summary invoice is dated more than 14 days after the end of its first month of supply.",
  ),
  CONTINUOUS_SUPPLY_LIMIT_EXCEEDED: t("The continuous supply is invoiced more than a year after it was made."),
  TAX_TOTAL_MISMATCH: t("The total VAT is not the sum of the VAT breakdown."),
  LINE_NOT_IN_BREAKDOWN: t("A line has no VAT treatment, or a rate that the VAT breakdown lacks."),
  LINE_VAT_MISMATCH: t("A line's amounts in AED do not follow from its amount and its rates."),
  AED_TOTAL_MISMATCH: t("A total in AED does not follow from the exchange rate."),
  EMIRATE_CODE: t("An address in the UAE should name one of the seven emirates."),
  EXEMPTION_CODE: t("The reason for exemption is not one of those in the law."),
  SUMMARY_NETTED_RETURN: t("The summary invoice has a negative line. A return belongs on a credit note."),
  SUMMARY_PERIOD_SPANS_MONTHS: t("The summary invoice covers more than one calendar month."),
} satisfies Partial<Words<OwnCode>>;

export interface Explanation {
  /** In the reader's language. */
  readonly plain?: string;
  /** The API's own message, where it says more. */
  readonly english?: string;
}

export function explanationOf(finding: Violation): Explanation {
  const { rule, path, message } = finding;
  if (Object.hasOwn(cautions, rule)) return { plain: message };
  const own = ownWordsFor(message);
  if (own) return { plain: own };
  const isNamed = hasWord(finding);
  // "This is required" is enough only where we can say what "this" is.
  if (plainly[rule])
    return { plain: plainly[rule], english: isNamed || rule !== "MANDATORY_FIELD" ? undefined : forPeople(message) };
  const english = isNamed && message.startsWith(`${path} `) ? `This${message.slice(path.length)}` : message;
  const brief = inBrief[rule] ?? aboutTheBooks[rule] ?? t("The document does not meet this rule:");
  return { plain: language === "en" ? undefined : brief, english: forPeople(english) };
}

/** The schema and a rule, or several rules, often find fault with one field. The last is the most particular. */
export function eachFaultOnce<Found extends Violation>(findings: readonly Found[]): Found[] {
  const keyOf = ({ rule, path, message, detail }: Violation): string => {
    if (rule === "CSV_TOTAL_MISMATCH") return `${rule} ${Big(detail?.actual ?? 0).minus(detail?.expected ?? 0)}`;
    const isOfValue = detail?.field && detail.actual !== undefined && detail.expected === undefined;
    return isOfValue ? `${detail.field} ${detail.actual}` : `${detail?.field ?? path} ${message}`;
  };
  return [...new Map(findings.map((finding) => [keyOf(finding), finding])).values()];
}
