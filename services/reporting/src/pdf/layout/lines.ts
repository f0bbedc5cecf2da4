import {
  type AllowanceCharge,
  decimal,
  hasTooManyDigits,
  type Invoice,
  isDecimal,
  type Line,
  shownDecimals,
} from "@falaj/invoice";
import { type Content, type Html, html } from "../html.ts";
import { isOnMargin, isUnderMarginScheme } from "./statements.ts";
import { arabic, bilingual, figure, ownWords, percent, period } from "./text.ts";
import { CATEGORIES, EXEMPTIONS, LABELS, type Phrase, UNITS } from "./wording.ts";

interface Column {
  label: Phrase;
  currency?: string;
  cell(line: Line): Content;
}

/** Beyond these many characters in a figure, the columns fit the page only in smaller type, or only if they wrap. */
const LONG_FIGURE = 12;
const VERY_LONG_FIGURE = 20;

/** The browser repeats the table's head on every page. */
export function lines(invoice: Invoice): Html {
  const columns = columnsOf(invoice);
  const heads = columns.map(
    ({ label: [english, inArabic], currency }) =>
      html`<th class="number">${english}${currency && ` (${currency})`} ${arabic(inArabic)}`,
  );
  const rows = invoice.lines.map(
    (
      line,
      index,
    ) => html`<tr>${position(line.id ?? String(index + 1))}<td class="item">${item(line, shownDecimals(invoice.currencyCode))}
      ${columns.map(({ cell }) => html`<td class="number">${cell(line)}`)}</tr>`,
  );
  return html`<table class="lines grid ${densityOf(invoice)}">
    <thead><tr><th>#<th>${bilingual(LABELS.description)}${heads}</tr></thead><tbody>${rows}</tbody></table>`;
}

function densityOf({ lines }: Invoice): string {
  const longest = lines
    .flatMap((line) => [line.quantity, line.itemNetPrice, line.netAmount, line.vatLineAmountAed, line.lineAmountAed])
    .reduce((length, each) => Math.max(length, each?.length ?? 0), 0);
  if (longest > VERY_LONG_FIGURE) return "dense wrapping";
  return longest > LONG_FIGURE ? "dense" : "";
}

function columnsOf(invoice: Invoice): Column[] {
  const foreign = invoice.currencyCode === "AED" ? undefined : invoice.currencyCode;
  const mirror = invoice.lines[0]?.lineAmountCurrencyCode ?? "AED";
  const decimals = shownDecimals(invoice.currencyCode);
  const price: Column[] = [
    { label: LABELS.quantity, cell: quantity },
    { label: LABELS.unitPrice, cell: (line) => unitPrice(line.itemNetPrice, line, decimals) },
    { label: LABELS.amount, currency: foreign, cell: (line) => figure(line.netAmount, decimals) },
  ];
  const vat: Column[] = [
    { label: LABELS.rate, cell: rate },
    { label: LABELS.vat, currency: mirror, cell: (line) => !isOnMargin(line) && figure(line.vatLineAmountAed) },
  ];
  const total: Column = { label: LABELS.total, currency: mirror, cell: (line) => figure(line.lineAmountAed) };
  if (isUnderMarginScheme(invoice)) return foreign ? [...price, total] : price;
  return [...price, ...vat, total];
}

function item(line: Line, decimals: number): Content {
  const exemption = EXEMPTIONS.get(line.itemTaxExemptionReasonCode);
  const { itemGrossPrice: gross, itemNetPrice: net } = line;
  return [
    ownWords(line.itemName),
    line.itemDescription !== line.itemName && ownWords(line.itemDescription, "quiet"),
    ownWords(line.note, "quiet"),
    ownWords(period(line.invoicingPeriod), "quiet"),
    line.itemGtin && ownWords(`GTIN ${line.itemGtin}`, "quiet"),
    exemption ? remark(exemption) : ownWords(line.itemTaxExemptionReason, "quiet"),
    gross && figure(gross) !== figure(net) && remark(LABELS.grossPrice, unitPrice(gross, line, decimals)),
    line.allowances?.map((allowance) => adjustment(LABELS.discount, allowance, decimals)),
    line.charges?.map((charge) => adjustment(LABELS.charge, charge, decimals)),
  ];
}

function adjustment(label: Phrase, { amount, reason }: AllowanceCharge, decimals: number): Html {
  return remark(label, [figure(amount, decimals), reason && html` (<bdi>${reason}</bdi>)`]);
}

function remark(label: Phrase, value?: Content): Html {
  return html`<div class="quiet">${bilingual(label)}${value && [": ", value]}</div>`;
}

function quantity({ quantity, unitOfMeasureCode: unit }: Line): Html {
  return html`${figure(quantity, 0)} <span class="quiet">${UNITS.get(unit) ?? unit}</span>`;
}

/** A price for 100 or 1,000 is how a trade quotes. One for any other quantity comes from the books' amount. */
function unitPrice(price: string | undefined, { itemPriceBaseQuantity: base = "1" }: Line, decimals: number): Content {
  const per = figure(base, 0) ?? "";
  const isFigure = (text = ""): boolean => isDecimal(text) && !hasTooManyDigits(text);
  if (per === "1") return figure(price, decimals);
  if (/^1[0,]+$/.test(per) || !isFigure(price) || !isFigure(base) || decimal(base).eq(0)) {
    return html`${figure(price, decimals)} <span class="quiet">per ${per}</span>`;
  }
  const exact = decimal(price).div(base);
  const shown = exact.abs().lt(1) ? exact.prec(4) : exact.round(4);
  return `${shown.eq(exact) ? "" : "~"}${figure(shown.toFixed(), decimals)}`;
}

function rate(line: Line): Content {
  const { itemTaxCategoryCode: category, itemTaxRate } = line;
  if (category === "S" || category === "Z") return percent(itemTaxRate);
  const name = html`<div class="quiet">${CATEGORIES.get(category)?.[0] ?? category}</div>`;
  return [category === "AE" && percent(itemTaxRate), name];
}

/** A line's id is usually a number, which must not wrap, but may be any text. */
function position(id: string): Html {
  return id.length <= 6 ? html`<td class="position short">${id}` : html`<td class="position">${id}`;
}
