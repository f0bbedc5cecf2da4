import { decimal, sum, toMoney } from "./decimal.ts";
import { isCreditNote, profileOf, typeCodeOf } from "./document-type.ts";
import type { AllowanceCharge, Invoice, Totals } from "./model/invoice.ts";

const UNDEFINED_PAYMENT_MEANS = "1";

/** The invoice as UBL states it, with every default filled in. The stored invoice never gets them. */
export function withDefaults(invoice: Invoice): Invoice {
  const billingMode = invoice.billingMode ?? "standard";
  const profile = profileOf(billingMode);
  // A credit note's due date stands inside its payment means, which UBL does not allow without a code.
  const needsPaymentMeans = isCreditNote(invoice) && invoice.paymentDueDate !== undefined;
  return extended(invoice, {
    billingMode,
    typeCode: invoice.typeCode ?? typeCodeOf(invoice),
    transactionTypeCode: invoice.transactionTypeCode ?? "00000000",
    specificationIdentifier: invoice.specificationIdentifier ?? profile.specificationIdentifier,
    businessProcessType: invoice.businessProcessType ?? profile.businessProcessType,
    taxCurrencyCode: invoice.taxCurrencyCode ?? (invoice.currencyCode === "AED" ? undefined : "AED"),
    paymentMeansTypeCode: invoice.paymentMeansTypeCode ?? (needsPaymentMeans ? UNDEFINED_PAYMENT_MEANS : undefined),
    seller: withTaxScheme(invoice.seller),
    buyer: withTaxScheme(invoice.buyer),
    taxRepresentative: invoice.taxRepresentative && withTaxScheme(invoice.taxRepresentative),
    totals: totalsWithDefaults(invoice),
  });
}

/** V8 is several times slower to add new keys after a spread, and this runs for every admission. */
function extended<T extends object>(base: T, more: Partial<T>): T {
  return Object.assign({}, base, more);
}

function withTaxScheme<P extends { taxSchemeCode?: string }>(party: P): P {
  return party.taxSchemeCode ? party : { ...party, taxSchemeCode: "VAT" };
}

function totalsWithDefaults({ totals, allowances, charges, currencyCode, exchangeRate }: Invoice): Totals {
  const rate = currencyCode === "AED" ? undefined : exchangeRate;
  const inAed = (amount?: string): string | undefined => amount && rate && toMoney(decimal(amount).times(rate));
  return extended(totals, {
    allowanceTotalAmount: totals.allowanceTotalAmount ?? totalOf(allowances),
    chargeTotalAmount: totals.chargeTotalAmount ?? totalOf(charges),
    taxTotalAmountAed: totals.taxTotalAmountAed ?? inAed(totals.taxTotalAmount),
    taxInclusiveAmountAed: totals.taxInclusiveAmountAed ?? inAed(totals.taxInclusiveAmount),
  });
}

function totalOf(items: readonly AllowanceCharge[] | undefined): string | undefined {
  return items?.length ? toMoney(sum(items.map((item) => item.amount))) : undefined;
}
