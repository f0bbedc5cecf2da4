import { decimal, decimalPlaces, sum, toMoney } from "./decimal.ts";
import { isCreditNote, profileOf, typeCodeOf } from "./document-type.ts";
import type { AllowanceCharge, Invoice, Party, Totals } from "./model/invoice.ts";
import { currencyDecimals, newestRulePackId, type RulePackId } from "./rule-packs.ts";

const UNDEFINED_PAYMENT_MEANS = "1";

type TaxScheme = Pick<Party, "taxSchemeCode">;

interface Defaulted extends Partial<Omit<Invoice, "seller" | "buyer">> {
  seller: TaxScheme;
  buyer: TaxScheme;
  totals: Totals;
}

/** The invoice as UBL states it, with every default filled in. The stored invoice never gets them. */
export function withDefaults(invoice: Invoice): Invoice {
  const { seller, buyer, taxRepresentative, totals, ...values } = defaultedFields(invoice, newestRulePackId);
  return {
    ...invoice,
    ...values,
    seller: { ...invoice.seller, ...seller },
    buyer: { ...invoice.buyer, ...buyer },
    taxRepresentative: taxRepresentative && { ...invoice.taxRepresentative, ...taxRepresentative },
    totals: { ...invoice.totals, ...totals },
  };
}

/** Only the fields that have a default, each with that or with the invoice's own value. Far cheaper than a copy. */
export function defaultedFields(invoice: Invoice, rulePackId: RulePackId): Defaulted {
  const billingMode = invoice.billingMode ?? "standard";
  const profile = profileOf(billingMode);
  // A credit note's due date stands inside its payment means, which UBL does not allow without a code.
  const needsPaymentMeans = isCreditNote(invoice) && invoice.paymentDueDate !== undefined;
  return {
    billingMode,
    typeCode: invoice.typeCode ?? typeCodeOf(invoice),
    transactionTypeCode: invoice.transactionTypeCode ?? "00000000",
    specificationIdentifier: invoice.specificationIdentifier ?? profile.specificationIdentifier,
    businessProcessType: invoice.businessProcessType ?? profile.businessProcessType,
    taxCurrencyCode: invoice.taxCurrencyCode ?? (invoice.currencyCode === "AED" ? undefined : "AED"),
    paymentMeansTypeCode: invoice.paymentMeansTypeCode ?? (needsPaymentMeans ? UNDEFINED_PAYMENT_MEANS : undefined),
    seller: taxSchemeOf(invoice.seller),
    buyer: taxSchemeOf(invoice.buyer),
    taxRepresentative: invoice.taxRepresentative && taxSchemeOf(invoice.taxRepresentative),
    totals: defaultedTotals(invoice, currencyDecimals(invoice.currencyCode, rulePackId)),
  };
}

function taxSchemeOf({ taxSchemeCode }: TaxScheme): TaxScheme {
  return { taxSchemeCode: taxSchemeCode || "VAT" };
}

function defaultedTotals(
  { totals, allowances, charges, currencyCode, exchangeRate }: Invoice,
  decimals: number,
): Totals {
  const rate = currencyCode === "AED" ? undefined : exchangeRate;
  return {
    allowanceTotalAmount: totals.allowanceTotalAmount ?? totalOf(allowances, decimals),
    chargeTotalAmount: totals.chargeTotalAmount ?? totalOf(charges, decimals),
    taxTotalAmountAed: totals.taxTotalAmountAed ?? converted(totals.taxTotalAmount, rate),
    taxInclusiveAmountAed: totals.taxInclusiveAmountAed ?? converted(totals.taxInclusiveAmount, rate),
  };
}

function converted(amount: string | undefined, rate: string | undefined): string | undefined {
  return amount && rate && toMoney(decimal(amount).times(rate));
}

/** With no more decimals than its items have, so that a document kept to two reads the same under every pack. */
function totalOf(items: readonly AllowanceCharge[] | undefined, mostDecimals: number): string | undefined {
  if (!items?.length) return undefined;
  const amounts = items.map((item) => item.amount);
  const written = amounts.reduce((most, amount) => Math.max(most, decimalPlaces(amount ?? "")), 2);
  return toMoney(sum(amounts), Math.min(written, mostDecimals));
}
