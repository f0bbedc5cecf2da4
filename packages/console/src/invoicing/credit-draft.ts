import type { Invoice, RulePackId, SentInvoice } from "@falaj/invoice";
import type { Draft } from "@falaj/invoice/calculator";
import { withPackTerms } from "@falaj/invoice/pack-terms";
import { currencyDecimals } from "@falaj/invoice/rule-packs";
import Big from "big.js";
import { linesOf, type Row, unsettled } from "./drafts.ts";

/** An invoice is kept as it was sent, where null and an empty text mean absent. */
export function withoutBlanks(invoice: SentInvoice): Invoice {
  return JSON.parse(JSON.stringify(invoice, (_name, value) => (value === null || value === "" ? undefined : value)));
}

/** The same parties and terms of supply, without what asks for payment. */
export function creditDraft(
  invoice: Invoice,
  rows: readonly Row[],
  withAdjustments: boolean,
  rulePackId: RulePackId,
): Draft {
  const { billingMode, currencyCode, exchangeRate, transactionTypeCode, seller, buyer } = invoice;
  const { beneficiaryId, principalId, delivery, invoicingPeriod, orderReference, allowances, charges } = invoice;
  const terms: Omit<Draft, "lines"> = {
    documentKind: invoice.documentKind === "tax-invoice" ? "tax-credit-note" : "commercial-credit-note",
    ...{ billingMode, currencyCode, exchangeRate, transactionTypeCode, seller, buyer },
    ...{ beneficiaryId, principalId, delivery, invoicingPeriod, orderReference },
  };
  const isUnchanged = JSON.stringify(rows.map(({ line }) => line)) === JSON.stringify(invoice.lines);
  // The invoice may have been issued under an older pack.
  if (isUnchanged && withAdjustments) return withPackTerms({ ...terms, ...amountsOf(invoice, rulePackId) }, rulePackId);
  const adjustments = { allowances: allowances?.map(unsettled), charges: charges?.map(unsettled) };
  return { ...terms, ...(withAdjustments && adjustments), lines: linesOf(rows) };
}

/** A full credit repeats the invoice's own amounts. Calculated afresh, its VAT could differ by a fils. */
function amountsOf(invoice: Invoice, rulePackId: RulePackId): Draft {
  const { lines, allowances, charges, taxBreakdown, totals, currencyCode } = invoice;
  const { prepaidAmount, amountDueForPayment = "0", ...kept } = totals;
  const repaid = prepaidAmount
    ? Big(amountDueForPayment).plus(prepaidAmount).toFixed(currencyDecimals(currencyCode, rulePackId))
    : amountDueForPayment;
  return { lines, allowances, charges, taxBreakdown, totals: { ...kept, amountDueForPayment: repaid } };
}
