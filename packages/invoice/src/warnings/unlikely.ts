/** Totals and flags that the rules allow, and that are hardly ever meant. */
import { decimal } from "../decimal.ts";
import { isCommercial, isCreditNote } from "../document-type.ts";
import { flagsOf } from "../flags.ts";
import type { Invoice, Line } from "../model/invoice.ts";
import { participantIdOf, predefinedAddresses } from "../participants.ts";
import { type Violation, violation } from "../violation.ts";

/** Hours, days, weeks, months and years. */
const UNITS_OF_TIME = ["HUR", "DAY", "WEE", "MON", "ANN"];

export function totalWarnings(invoice: Invoice): Violation[] {
  const { taxInclusiveAmount: actual } = invoice.totals;
  if (actual === undefined || decimal(actual).gt(0)) return [];
  const cure = isCreditNote(invoice) ? "A credit note's amounts are positive." : "A refund belongs on a credit note.";
  return [
    violation("TOTAL_NOT_POSITIVE", "totals.taxInclusiveAmount", `The total with VAT is ${actual}. ${cure}`, {
      actual,
    }),
  ];
}

export function flagWarnings(invoice: Invoice): Violation[] {
  const flags = flagsOf(invoice);
  const lacksMargin = !flags.marginScheme && invoice.lines.some((line) => line.itemTaxCategoryCode === "N");
  const goesAbroad = participantIdOf(invoice.buyer) === predefinedAddresses.exportOffNetwork;
  // A commercial document cannot have the flag, and a credit note follows its invoice.
  const mayBeExport = goesAbroad && !isCommercial(invoice) && !isCreditNote(invoice);
  const lacksExport = mayBeExport && !flags.export && invoice.lines.some(mayBeGoods);
  return [
    lacksMargin && "A line is under the margin scheme (N), but that flag, the third, is not set.",
    lacksExport &&
      "The buyer is abroad, but the export flag, the eighth, is not set. Goods that leave the UAE need it.",
  ].flatMap((message) => (message ? violation("FLAG_LIKELY_MISSING", "transactionTypeCode", message) : []));
}

function mayBeGoods({ itemTypeCode, itemServiceCode, unitOfMeasureCode = "" }: Line): boolean {
  return itemTypeCode ? itemTypeCode !== "S" : !itemServiceCode && !UNITS_OF_TIME.includes(unitOfMeasureCode);
}
