import { type Calculation, calculateInvoice } from "../calculator/calculate.ts";
import { type Calculated, type Draft, present } from "../calculator/draft.ts";
import { withPackTerms } from "../calculator/pack-terms.ts";
import { type Precision, precisionOf } from "../calculator/rounding.ts";
import { dayInUae, isAfter } from "../calendar.ts";
import { type Decimal, decimal, sum, toMoney } from "../decimal.ts";
import { withDefaults } from "../defaults.ts";
import { isCommercial } from "../document-type.ts";
import type { Invoice, Line, Totals } from "../model/invoice.ts";
import { packFacts, type RulePackId } from "../rule-packs.ts";
import { type Violation, violation } from "../violation.ts";
import { type CreditedLine, partsOf } from "./asked.ts";
import { adjustmentsOf, lineOf, type Part, takesAll, vatOf, weightOf } from "./parts.ts";
import { type OpenLine, remainderOf } from "./remainder.ts";

export const creditReasons = ["DL8.61.1.A", "DL8.61.1.B", "DL8.61.1.C", "DL8.61.1.D", "DL8.61.1.E", "VD"] as const;

export interface CreditRequest {
  readonly reason: (typeof creditReasons)[number];
  readonly eventDate?: string;
  /** Without them, all that remains. */
  readonly lines?: readonly CreditedLine[];
}

/** A credit note for a part of an invoice, such that it and the `earlier` ones never pass the invoice, and at last equal it. */
export function draftCreditNote(
  invoice: Invoice,
  earlier: readonly Invoice[],
  request: CreditRequest,
  rulePackId: RulePackId,
): Calculation {
  const precision = precisionOf(invoice.currencyCode, rulePackId);
  const left: Left = (amountOf) => decimal(amountOf(invoice)).minus(sum(earlier.map(amountOf)));
  const { lines, adjustments } = remainderOf(invoice, earlier, precision.decimals);
  const obstacle = obstacleOf(invoice, earlier, lines, left);
  if (obstacle) return { kind: "invalid", violations: [obstacle] };
  const asked = request.lines ? partsOf(request.lines, lines, precision) : lines.map((open) => ({ ...open, open }));
  const parts = asked.filter((each) => "open" in each);
  if (parts.length < asked.length) return { kind: "invalid", violations: asked.filter((each) => "rule" in each) };

  const terms = termsOf(invoice, request, rulePackId);
  if (earlier.length === 0 && parts.length === lines.length && parts.every(takesAll)) {
    return {
      kind: "calculated",
      invoice: withPackTerms({ ...terms, ...amountsOf(invoice, precision) }, rulePackId) as Calculated,
    };
  }
  // Units that are left, but worth nothing, will never be credited.
  const isLast = weightOf(parts).eq(weightOf(lines));
  const rounding = left(({ totals }) => totals.roundingAmount);
  const draft: Draft = {
    ...terms,
    ...adjustmentsOf(adjustments, lines, parts, precision),
    lines: [...parts, ...tokenPart(invoice, parts)].map((part) => lineOf(part, precision)),
    totals: isLast && !rounding.eq(0) ? { roundingAmount: rounding.toFixed() } : {},
  };
  const calculated = calculateInvoice(draft, rulePackId);
  if (calculated.kind === "invalid") return calculated;
  const taxable = taxableOf(calculated.invoice);
  const standard = { taxable: left(taxableOf), vat: left(({ totals }) => totals.taxTotalAmount) };
  const total = vatOf(taxable, standard, taxable.eq(standard.taxable), precision);
  const note = calculateInvoice(draft, rulePackId, { total });
  if (note.kind === "invalid") return note;
  const [actual, remaining] = [note.invoice.totals.taxInclusiveAmount, left(({ totals }) => totals.taxInclusiveAmount)];
  if (remaining.gt(0) && remaining.lt(decimal(actual))) {
    const message = `These lines come to ${actual}, but ${remaining.toFixed(precision.decimals)} remains of the invoice. Credit its negative lines with them.`;
    return { kind: "invalid", violations: [violation("CREDIT_EXCEEDS_INVOICE", "lines", message)] };
  }
  const hasOneRate = earlier.every(({ exchangeRate }) => decimal(exchangeRate).eq(decimal(invoice.exchangeRate)));
  return hasOneRate ? { ...note, invoice: withAedTotals(note.invoice, left) } : note;
}

/** A tax credit note needs a line that is neither exempt nor out of scope, so it may have to list one at nothing. */
function tokenPart({ lines }: Invoice, parts: readonly Part[]): Part[] {
  const isTaxable = ({ itemTaxCategoryCode: category }: Line): boolean => category !== "E" && category !== "O";
  const line = parts.some(({ open }) => isTaxable(open.line)) ? undefined : lines.find(isTaxable);
  const nothing = { quantity: decimal("0"), net: decimal("0") };
  return line
    ? [
        {
          ...nothing,
          open: { ...nothing, basis: nothing, line: present({ ...line, allowances: undefined, charges: undefined }) },
        },
      ]
    : [];
}

/** What earlier notes have left of one of the invoice's amounts. */
type Left = (amountOf: (document: Invoice) => string | Decimal | undefined) => Decimal;

function taxableOf({ taxBreakdown }: Pick<Invoice, "taxBreakdown">): Decimal {
  return sum(taxBreakdown.map(({ categoryCode, taxableAmount }) => (categoryCode === "S" ? taxableAmount : "0")));
}

function obstacleOf(
  invoice: Invoice,
  earlier: readonly Invoice[],
  lines: OpenLine[],
  left: Left,
): Violation | undefined {
  const categories = new Set(invoice.taxBreakdown.map(({ categoryCode }) => categoryCode));
  const foreign = earlier.find(
    ({ currencyCode, taxBreakdown }) =>
      currencyCode !== invoice.currencyCode || taxBreakdown.some(({ categoryCode }) => !categories.has(categoryCode)),
  );
  if (foreign) {
    const message = `Credit note ${foreign.id} is in another currency or tax category than invoice ${invoice.id}, so what remains of its lines is not known. Write the credit note yourself.`;
    return violation("CREDIT_INVOICE_MISMATCH", "integrationId", message);
  }
  const isOpen = left(({ totals }) => totals.taxInclusiveAmount).times(decimal(invoice.totals.taxInclusiveAmount));
  if (earlier.length === 0 || (lines.length > 0 && isOpen.gt(0))) return undefined;
  const message = isOpen.gt(0)
    ? `Every line of invoice ${invoice.id} is credited. Write the credit note for the rest yourself.`
    : `Nothing remains of invoice ${invoice.id}: it is wholly credited.`;
  return violation("CREDIT_EXCEEDS_INVOICE", "integrationId", message);
}

/** The same parties and terms of supply, without what asks for payment. */
function termsOf(invoice: Invoice, { reason, eventDate }: CreditRequest, rulePackId: RulePackId): Omit<Draft, "lines"> {
  const { id, issueDate, billingMode, currencyCode, exchangeRate, transactionTypeCode, seller, buyer } = invoice;
  const { beneficiaryId, principalId, taxRepresentative, delivery, invoicingPeriod } = invoice;
  const { orderReference, buyerReference, contractReference, projectReference } = invoice;
  const needsTaxDocument =
    packFacts(rulePackId).refuses.includes("zero rate on a commercial document") &&
    invoice.taxBreakdown.some(({ categoryCode }) => categoryCode === "Z");
  const today = dayInUae();
  return present({
    documentKind: isCommercial(invoice) && !needsTaxDocument ? "commercial-credit-note" : "tax-credit-note",
    issueDate: isAfter(issueDate, today) ? issueDate : today,
    creditNoteReasonCode: reason,
    adjustment: eventDate ? { eventDate } : undefined,
    // The rules forbid a volume discount to name an invoice.
    precedingInvoices: reason === "VD" ? undefined : [{ id, issueDate }],
    ...{ billingMode, currencyCode, exchangeRate, transactionTypeCode, seller, buyer },
    ...{ beneficiaryId, principalId, taxRepresentative, delivery, invoicingPeriod },
    ...{ orderReference, buyerReference, contractReference, projectReference },
  });
}

/** A full credit repeats the invoice's own amounts. Calculated afresh, its VAT could differ by a fils. */
function amountsOf({ lines, allowances, charges, taxBreakdown, totals }: Invoice, { decimals }: Precision): Draft {
  const { prepaidAmount, amountDueForPayment: due, ...kept } = totals;
  const amountDueForPayment = prepaidAmount ? toMoney(sum([due, prepaidAmount]), decimals) : due;
  return present({ lines, allowances, charges, taxBreakdown, totals: { ...kept, amountDueForPayment } });
}

/** The AED totals add up too: each note states what is left of them, less what it leaves. */
function withAedTotals(note: Calculated, left: Left): Calculated {
  const { currencyCode, exchangeRate, totals } = note;
  if (currencyCode === "AED" || !exchangeRate) return note;
  const inAed = (total: "taxTotalAmount" | "taxInclusiveAmount"): string => {
    const after = left((each) => each.totals[total]).minus(decimal(totals[total]));
    return toMoney(left((each) => withDefaults(each).totals[`${total}Aed`]).minus(toMoney(after.times(exchangeRate))));
  };
  const converted: Totals = {
    taxTotalAmountAed: inAed("taxTotalAmount"),
    taxInclusiveAmountAed: inAed("taxInclusiveAmount"),
  };
  return { ...note, totals: { ...totals, ...converted } };
}
