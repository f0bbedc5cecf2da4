import { type Calculation, calculateInvoice } from "../calculator/calculate.ts";
import { type Calculated, type Draft, present } from "../calculator/draft.ts";
import { withPackTerms } from "../calculator/pack-terms.ts";
import { type Precision, precisionOf } from "../calculator/rounding.ts";
import { dayInUae, isAfter } from "../calendar.ts";
import { quoted } from "../checks/value-form.ts";
import { type Decimal, decimal, sum, toMoney } from "../decimal.ts";
import { withDefaults } from "../defaults.ts";
import { isCommercial } from "../document-type.ts";
import type { Invoice, Totals } from "../model/invoice.ts";
import { packFacts, type RulePackId } from "../rule-packs.ts";
import { type Violation, violation } from "../violation.ts";
import { adjustmentsOf, lineOf, type Part, takesAll, vatOf, weightOf } from "./parts.ts";
import { type OpenLine, remainderOf, shareOf } from "./remainder.ts";

export const creditReasons = ["DL8.61.1.A", "DL8.61.1.B", "DL8.61.1.C", "DL8.61.1.D", "DL8.61.1.E", "VD"] as const;

export interface CreditedLine {
  readonly id: string;
  readonly quantity: string;
  /** To lower the price of those units by so much in all, in place of taking them back. */
  readonly netAmount?: string;
}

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
    lines: parts.map((part) => lineOf(part, precision)),
    totals: isLast && !rounding.eq(0) ? { roundingAmount: rounding.toFixed() } : {},
  };
  const calculated = calculateInvoice(draft, rulePackId);
  if (calculated.kind === "invalid") return calculated;
  const taxable = taxableOf(calculated.invoice);
  const standard = { taxable: left(taxableOf), vat: left(({ totals }) => totals.taxTotalAmount) };
  const total = vatOf(taxable, standard, taxable.eq(standard.taxable), precision);
  const note = calculateInvoice(draft, rulePackId, { total });
  return note.kind === "invalid" ? note : { ...note, invoice: withAedTotals(note.invoice, left) };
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
  const foreign = earlier.find(({ currencyCode }) => currencyCode !== invoice.currencyCode);
  if (foreign) {
    const message = `Credit note ${foreign.id} is in another currency than invoice ${invoice.id}, so what remains of its lines is not known. Write the credit note yourself.`;
    return violation("CREDIT_INVOICE_MISMATCH", "integrationId", message);
  }
  const isOpen = left(({ totals }) => totals.taxInclusiveAmount).times(decimal(invoice.totals.taxInclusiveAmount));
  if (earlier.length === 0 || (lines.length > 0 && isOpen.gt(0))) return undefined;
  const message = isOpen.gt(0)
    ? `Every line of invoice ${invoice.id} is credited. Write the credit note for the rest yourself.`
    : `Nothing remains of invoice ${invoice.id}: it is wholly credited.`;
  return violation("CREDIT_EXCEEDS_INVOICE", "integrationId", message);
}

function partsOf(
  asked: readonly CreditedLine[],
  lines: readonly OpenLine[],
  { decimals }: Precision,
): (Part | Violation)[] {
  // An invoice may give several lines one id. They are then asked for in their order.
  const unasked = new Map<string | undefined, OpenLine[]>();
  for (const open of lines) unasked.set(open.line.id, [...(unasked.get(open.line.id) ?? []), open]);
  const skipsSome = asked.some(({ quantity }) => !decimal(quantity).eq(0));
  return asked.flatMap(({ id, ...given }, index): Part | Violation | [] => {
    const open = unasked.get(id)?.shift();
    if (!open) {
      const cause = unasked.has(id) ? "is listed twice" : "is not on the invoice, or is wholly credited";
      return violation("FIELD_FORMAT", `lines[${index}].id`, `Line ${quoted(id)} ${cause}.`);
    }
    const quantity = decimal(given.quantity);
    if (skipsSome && quantity.eq(0) && !open.quantity.eq(0)) return [];
    const net = given.netAmount ? decimal(toMoney(decimal(given.netAmount), decimals)) : undefined;
    const limits = [
      ["quantity", quantity, open.quantity],
      ["netAmount", net, open.net],
    ] as const;
    for (const [field, value, most] of limits) {
      if (!value || value.eq(most) || (value.times(most).gt(0) && value.abs().lt(most.abs()))) continue;
      const rule = value.times(most).gt(0) ? "CREDIT_EXCEEDS_INVOICE" : "FIELD_FORMAT";
      const message = `Of line ${quoted(id)}, ${most.toFixed()} remains to be credited. Give a ${field} up to that, and not zero.`;
      return violation(rule, `lines[${index}].${field}`, message, { expected: most.toFixed(), actual: given[field] });
    }
    return { open, quantity, net: net ?? shareOf(open, quantity, decimals) };
  });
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
