import type { BoxName, NoteCode } from "@falaj/contracts/reporting";
import { emirates, type Words } from "../words/codes.ts";
import { t } from "../words/language.ts";

const inEmirate = (code: string): string => t("Standard-rated sales in {emirate}", { emirate: emirates[code] ?? code });

/** In the form's order, which an object with numbers for keys would lose. */
export const boxTitles = new Map<BoxName, string>([
  ["1a", inEmirate("AUH")],
  ["1b", inEmirate("DXB")],
  ["1c", inEmirate("SHJ")],
  ["1d", inEmirate("AJM")],
  ["1e", inEmirate("UAQ")],
  ["1f", inEmirate("RAK")],
  ["1g", inEmirate("FUJ")],
  ["2", t("Refunds to tourists")],
  ["3", t("Purchases under the reverse charge")],
  ["4", t("Zero-rated sales")],
  ["5", t("Exempt sales")],
  ["6", t("Imported goods")],
  ["7", t("Corrections to imported goods")],
  ["8", t("Total of sales and other outputs")],
  ["9", t("Standard-rated purchases")],
  ["10", t("Recovered under the reverse charge and on imports")],
  ["11", t("Total of purchases and other inputs")],
  ["12", t("VAT due")],
  ["13", t("VAT recoverable")],
  ["14", t("To pay, or if negative to reclaim")],
]);

export const isTotal = (box: BoxName): boolean => box === "8" || Number(box) > 10;

export const noteTexts: Words<NoteCode> = {
  DUPLICATE_NUMBER: t("Duplicates, left out until you approve them"),
  NOT_OUR_TRN: t("Made out to another TRN, left out until you approve them"),
  DISPUTED: t("Disputed, so their VAT is not reclaimed"),
  REJECTED: t("Rejected and not corrected, left out"),
  VAT_GROUP: t("Within your VAT group, left out"),
  REVERSE_CHARGE_SALES: t("Sales under the reverse charge, which the buyer declares"),
  OUT_OF_SCOPE: t("Sales outside the scope of VAT, left out"),
  PURCHASES_WITHOUT_VAT: t("Purchases without VAT, left out"),
  MARGIN_SCHEME: t("Margin-scheme sales, counted without VAT: add the VAT, and take it off the amount"),
  EMIRATE_UNKNOWN: t("Sales whose emirate is a guess: choose it"),
  AED_IN_DOUBT: t("Counted as stated, but the exchange rate or the figures in AED look wrong"),
  SUPPLIER_WITHOUT_TRN: t("Counted, but the supplier gives no UAE TRN: check that you may reclaim the VAT"),
  NOT_DELIVERED: t("Counted, although not delivered: credit any that you have issued again"),
};

export function titleOf(box: string): string {
  const title = boxTitles.get(box as BoxName);
  return title ? `${box} · ${title}` : (noteTexts[box as NoteCode] ?? box);
}
