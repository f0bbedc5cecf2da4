import { type AllowanceCharge, type Invoice, isCreditNote, shownDecimals } from "@falaj/invoice";
import { type Content, type Html, html } from "../html.ts";
import { isUnderMarginScheme } from "./statements.ts";
import { arabic, bilingual, figure, ownWords, percent } from "./text.ts";
import { CATEGORIES, LABELS, type Phrase } from "./wording.ts";

export function totals(invoice: Invoice): Html {
  const showsVat = !isUnderMarginScheme(invoice);
  return html`<div class="columns together">
    <div>${showsVat && breakdown(invoice)}</div>
    <div>${inDocumentCurrency(invoice, showsVat)}${invoice.currencyCode !== "AED" && inAed(invoice, showsVat)}</div>
  </div>`;
}

function breakdown({ taxBreakdown, currencyCode }: Invoice): Html {
  const decimals = shownDecimals(currencyCode);
  const rows = taxBreakdown.map(({ categoryCode, rate, taxableAmount, taxAmount }) => {
    const [english, inArabic] = CATEGORIES.get(categoryCode) ?? [categoryCode, ""];
    const onMargin = categoryCode === "N";
    return html`<tr><td>${english} ${!onMargin && percent(rate)}<div class="quiet">${arabic(inArabic)}</div>
      <td class="number">${figure(taxableAmount, decimals)}<td class="number">${!onMargin && figure(taxAmount, decimals)}</tr>`;
  });
  return html`<table class="grid"><tr><th>${bilingual(LABELS.category)}
    <th class="number">${bilingual(LABELS.taxable)}<th class="number">${bilingual(LABELS.vat)}</tr>${rows}</table>`;
}

function inDocumentCurrency(invoice: Invoice, showsVat: boolean): Html {
  const { totals, allowances = [], charges = [], currencyCode } = invoice;
  const shown = (amount: string | undefined): string | undefined => figure(amount, shownDecimals(currencyCode));
  const due = isCreditNote(invoice) ? LABELS.amountCredited : LABELS.amountDue;
  return html`<table class="totals">${[
    allowances.length + charges.length > 0 && row(LABELS.linesTotal, shown(totals.lineNetTotal)),
    allowances.map((allowance) => adjustment(LABELS.discount, allowance, shown(negated(allowance.amount)))),
    charges.map((charge) => adjustment(LABELS.charge, charge, shown(charge.amount))),
    showsVat && row(LABELS.totalBeforeVat, shown(totals.taxExclusiveAmount)),
    showsVat && row(LABELS.totalVat, shown(totals.taxTotalAmount)),
    row(showsVat ? LABELS.totalWithVat : LABELS.total, shown(totals.taxInclusiveAmount), "subtotal"),
    isNonZero(totals.prepaidAmount) && row(LABELS.prepaid, shown(negated(totals.prepaidAmount))),
    isNonZero(totals.roundingAmount) && row(LABELS.rounding, shown(totals.roundingAmount)),
    row(due, money(currencyCode, totals.amountDueForPayment), "due"),
  ]}</table>`;
}

function inAed({ totals }: Invoice, showsVat: boolean): Html {
  return html`<table class="totals">${[
    showsVat && row(LABELS.totalVat, money("AED", totals.taxTotalAmountAed)),
    row(showsVat ? LABELS.totalWithVat : LABELS.total, money("AED", totals.taxInclusiveAmountAed)),
  ]}</table>`;
}

function row(label: Phrase, amount: string | undefined, className = ""): Content {
  return amount && html`<tr class="${className}"><td>${bilingual(label)}<td class="number">${amount}</tr>`;
}

function adjustment(label: Phrase, { reason }: AllowanceCharge, amount: Content): Html {
  return html`<tr><td>${bilingual(label)}${ownWords(reason, "label")}<td class="number">${amount}</tr>`;
}

function money(currency: string, amount: string | undefined): string | undefined {
  return amount && `${currency} ${figure(amount, shownDecimals(currency))}`;
}

function negated(amount: string): string {
  if (!isNonZero(amount)) return amount;
  return amount.startsWith("-") ? amount.slice(1) : `-${amount}`;
}

function isNonZero(amount: string | undefined): amount is string {
  return /[1-9]/.test(amount ?? "");
}
