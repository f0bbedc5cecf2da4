/** Where a document's amounts go in the VAT return. */
import { type DocumentHeader, type DocumentSummary, doubtOf } from "@falaj/contracts";
import { emirateBoxes, type NoteCode, type Posting } from "@falaj/contracts/reporting";
import {
  type Decimal,
  decimal,
  emirateOf,
  exchangeRateWarnings,
  isCreditNote,
  isDecimal,
  isTrn,
  percentOf,
  STANDARD_RATE,
  sum,
  toMoney,
} from "@falaj/invoice";
import { groupBy, storable } from "@falaj/platform";

/** One VAT category of a document: in AED, and negative on a credit note. */
export interface CategoryAmounts {
  readonly category: string | undefined;
  readonly taxable: string;
  /** As the document has it. */
  readonly tax: string;
  /** As the return has it: a reverse-charge purchase bears VAT that its invoice does not show. */
  readonly vat: string;
  readonly boxes: readonly Posting["box"][];
}

/** The official rules set no limit on digits. A figure that overflowed `numeric` would fail its whole period. */
const LONGEST_FIGURE = 500;

export function figureOf(text: string | null | undefined): Decimal {
  return decimal(text && text.length <= LONGEST_FIGURE && isDecimal(text) ? text : undefined);
}

/** Turns a document's amounts into AED, with their sign. */
export function factorOf({
  currency,
  exchangeRate,
  docType,
}: Pick<DocumentHeader, "currency" | "exchangeRate" | "docType">): Decimal {
  return (currency === "AED" ? decimal("1") : figureOf(exchangeRate)).times(signOf(docType));
}

function signOf(documentKind: DocumentHeader["docType"]): number {
  return documentKind && isCreditNote({ documentKind }) ? -1 : 1;
}

/** Self-billing swaps the two. */
export function sideOf({ direction, header }: DocumentSummary): "sales" | "purchases" {
  return (direction === "outbound") === header.selfBilled ? "purchases" : "sales";
}

export function emirateIn(text = ""): string | undefined {
  return emirateOf(text.slice(0, 100).trim());
}

export function categoryOf(code: string | null | undefined): string | undefined {
  return storable(code?.trim().slice(0, 20) ?? "") || undefined;
}

export function categoriesOf(document: DocumentSummary): CategoryAmounts[] {
  if (document.rejected) return [];
  const { header } = document;
  const factor = factorOf(header);
  const inAed = (values: (string | undefined)[]): string => toMoney(sum(values.map(figureOf)).times(factor));
  const converted = [...groupBy(header.taxBreakdown, ({ categoryCode }) => categoryOf(categoryCode))].map(
    ([category, subtotals]) => ({
      category,
      taxable: inAed(subtotals.map(({ taxableAmount }) => taxableAmount)),
      tax: inAed(subtotals.map(({ taxAmount }) => taxAmount)),
    }),
  );
  // The VAT that a foreign-currency document states in AED is what the law goes by, and all of it is standard-rated.
  const stated = header.currency !== "AED" && isDecimal(header.taxTotalAmountAed ?? "") && header.taxTotalAmountAed;
  const correction = stated
    ? figureOf(stated)
        .times(signOf(header.docType))
        .minus(sum(converted.map(({ tax }) => tax)))
    : "0";
  return converted.map(({ category, taxable, tax: unstated }) => {
    const tax = category === "S" ? toMoney(sum([unstated, correction])) : unstated;
    const isSelfAssessed = category === "AE" && sideOf(document) === "purchases";
    const vat = isSelfAssessed ? toMoney(percentOf(taxable, STANDARD_RATE)) : tax;
    return { category, taxable, tax, vat, boxes: boxesFor(document, category) };
  });
}

/** One for each box and each note that the document touches. */
export function postingsOf({ rejected, marks }: DocumentSummary, categories: readonly CategoryAmounts[]): Posting[] {
  if (rejected) return marks?.isCorrected ? [] : [{ box: "REJECTED", amount: "0.00", vat: "0.00" }];
  return sumByBox(categories.flatMap(({ boxes, taxable: amount, vat }) => boxes.map((box) => ({ box, amount, vat }))));
}

export function sumByBox(postings: readonly Posting[]): Posting[] {
  return [...groupBy(postings, ({ box }) => box)].map(([box, alike]) => ({
    box,
    amount: toMoney(sum(alike.map(({ amount }) => amount))),
    vat: toMoney(sum(alike.map(({ vat }) => vat))),
  }));
}

function boxesFor(document: DocumentSummary, category: string | undefined): Posting["box"][] {
  const leftOut = whyLeftOut(document);
  if (leftOut) return [leftOut];
  const boxes = sideOf(document) === "sales" ? salesBoxes(document, category) : purchaseBoxes(document, category);
  return boxes.some((box) => /^\d/.test(box)) ? [...boxes, ...cautionsOf(document, category)] : boxes;
}

function whyLeftOut({ header: { seller, buyer }, routeClass, marks }: DocumentSummary): NoteCode | undefined {
  const withItsInvoice = marks?.invoiceLeftOut === "DISPUTED" ? undefined : marks?.invoiceLeftOut;
  // A deemed supply is often made out to the seller itself.
  const isWithinGroup = seller.trn?.trim() && seller.trn.trim() === buyer.trn?.trim() && routeClass !== "deemed-supply";
  return doubtOf(marks) ?? withItsInvoice ?? (isWithinGroup ? "VAT_GROUP" : undefined);
}

function purchaseBoxes({ header, marks }: DocumentSummary, category: string | undefined): Posting["box"][] {
  // To leave out a disputed credit note alone would reclaim more.
  const isDisputed = signOf(header.docType) < 0 ? marks?.invoiceLeftOut === "DISPUTED" : marks?.verdict === "disputed";
  if (category === "S") return [isDisputed ? "DISPUTED" : "9"];
  return category === "AE" ? ["3", isDisputed ? "DISPUTED" : "10"] : ["PURCHASES_WITHOUT_VAT"];
}

/** What counts, but should be looked at before the return is filed. */
function cautionsOf(document: DocumentSummary, category: string | undefined): NoteCode[] {
  const { header, marks, legs, direction } = document;
  const rate = { currencyCode: header.currency, exchangeRate: figureOf(header.exchangeRate).toFixed() };
  const isUnchecked = marks?.verdict !== "approved";
  const cautions = {
    AED_IN_DOUBT:
      isUnchecked &&
      header.currency !== "AED" &&
      (marks?.flags.includes("AED_TOTAL_MISMATCH") || exchangeRateWarnings(rate).length > 0),
    SUPPLIER_WITHOUT_TRN:
      isUnchecked && category === "S" && sideOf(document) === "purchases" && !isTrn(header.seller.trn?.trim() ?? ""),
    NOT_DELIVERED: direction === "outbound" && legs.some(({ state }) => state === "TRANSMISSION_FAILED"),
  };
  return (Object.keys(cautions) as (keyof typeof cautions)[]).filter((code) => cautions[code]);
}

function salesBoxes(
  { header: { seller, buyer }, marks }: DocumentSummary,
  category: string | undefined,
): Posting["box"][] {
  if (category === "Z") return ["4"];
  if (category === "E") return ["5"];
  if (category === "AE") return ["REVERSE_CHARGE_SALES"];
  if (category !== "S" && category !== "N") return ["OUT_OF_SCOPE"];
  const known = emirateIn(marks?.emirate) ?? emirateIn(seller.emirate);
  const emirate = (known ?? emirateIn(buyer.emirate) ?? "DXB") as keyof typeof emirateBoxes;
  const notes = [!known && ("EMIRATE_UNKNOWN" as const), category === "N" && ("MARGIN_SCHEME" as const)];
  return [emirateBoxes[emirate], ...notes.filter((note) => note !== false)];
}
