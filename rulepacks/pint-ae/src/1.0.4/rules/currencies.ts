import {
  above,
  all,
  codeFrom,
  fact,
  filled,
  has,
  is,
  isInside,
  normalizeSpace,
  not,
  on,
  one,
  present,
  rule,
  signOf,
  some,
  subject,
  textAt,
  unbrokenText,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { currencies } from "../code-lists/iso.ts";
import { currencyOf, everywhere } from "../facts.ts";
import * as at from "../places.ts";

const CURRENCY = "cbc:DocumentCurrencyCode";
const TAX_CURRENCY = "cbc:TaxCurrencyCode";
const AED = "AED";

const statedCurrencies = fact((invoice) => new Set(everywhere(invoice, CURRENCY).map((code) => code.text)));
const ownCurrencyOf = fact((parent) => normalizeSpace(unbrokenText(one(parent, CURRENCY))));

const isInAed = (invoice: XmlElement): boolean => currencyOf(invoice) === AED;
const isInForeignCurrency = (invoice: XmlElement): boolean => has(invoice, CURRENCY) && !isInAed(invoice);

function signsOfVatTotalsIn(invoice: XmlElement, currencyPath: string): number[] {
  const currency = normalizeSpace(textAt(invoice, currencyPath));
  return all(invoice, "cac:TaxTotal/cbc:TaxAmount")
    .filter((amount) => amount.attributes.currencyID === currency)
    .map(signOf);
}

/** Zero goes with either sign. */
function vatTotalsShareTheirSign(invoice: XmlElement): boolean {
  const both = [signsOfVatTotalsIn(invoice, TAX_CURRENCY), signsOfVatTotalsIn(invoice, CURRENCY)];
  return (
    both.every((signs) => signs.some((sign) => sign <= 0)) || both.every((signs) => signs.some((sign) => sign >= 0))
  );
}

function statesTotalInAed(invoice: XmlElement): boolean {
  return some(
    invoice,
    "cac:AdditionalDocumentReference",
    (each) => is(each, "cbc:DocumentTypeCode", "aedtotal-incl-vat") && has(each, "cbc:DocumentDescription"),
  );
}

export const currencyRules = subject(
  "Currencies",
  on(
    at.invoice,
    rule("ibr-005", { holds: filled(CURRENCY), field: "currencyCode", message: "Give the document's currency." }),
    rule("ibr-140-ae", {
      when: present(TAX_CURRENCY),
      holds: (invoice) => is(invoice, TAX_CURRENCY, AED),
      field: "taxCurrencyCode",
      message: "Set the tax currency to AED.",
    }),
    rule("ibr-053", {
      when: present(TAX_CURRENCY),
      holds: (invoice) => {
        const currency = textAt(invoice, TAX_CURRENCY);
        return everywhere(invoice, "cac:TaxTotal").some((total) => is(total, "cbc:TaxAmount/@currencyID", currency));
      },
      field: "totals.taxTotalAmountAed",
      message: "Give the VAT total in the tax currency too.",
    }),
    rule("ibr-084", {
      when: present(TAX_CURRENCY),
      holds: vatTotalsShareTheirSign,
      field: "totals.taxTotalAmountAed",
      message: "Give the VAT total in both the document's currency and the tax currency, with the same sign.",
    }),
    rule("ibr-159-ae", {
      when: not(isInAed),
      holds: (invoice) =>
        isInForeignCurrency(invoice) &&
        everywhere(invoice, "cac:TaxExchangeRate").some((rate) => has(rate, "cbc:CalculationRate")),
      field: "exchangeRate",
      message: "Give the exchange rate to AED, since the document is not in AED.",
    }),
    rule("ibr-153-ae", {
      when: (invoice) => is(invoice, TAX_CURRENCY, AED) && isInForeignCurrency(invoice),
      holds: (invoice) =>
        is(invoice, "cac:TaxExchangeRate/cbc:SourceCurrencyCode", textAt(invoice, CURRENCY)) &&
        is(invoice, "cac:TaxExchangeRate/cbc:TargetCurrencyCode", AED) &&
        has(invoice, "cac:TaxExchangeRate/cbc:CalculationRate"),
      field: "exchangeRate",
      message: "Give an exchange rate from the document's currency to AED.",
    }),
    rule("ibr-175-ae", {
      when: not(isInAed),
      holds: (invoice) =>
        isInForeignCurrency(invoice) &&
        is(invoice, TAX_CURRENCY, AED) &&
        is(invoice, "cac:TaxTotal/cbc:TaxAmount/@currencyID", AED) &&
        statesTotalInAed(invoice),
      field: "totals.taxInclusiveAmountAed",
      message:
        "Since the document is not in AED, set its tax currency to AED, and give its VAT total and its total with VAT in AED too.",
    }),
  ),
  on(
    at.exchangeRate,
    rule("ibr-002-ae", {
      holds: (rate) => /^\d+(\.\d{1,6})?$/.test(rate.text),
      figures: (rate) => ({ actual: rate.text }),
      field: "exchangeRate",
      message: "Write the exchange rate with no sign and at most six decimals.",
    }),
  ),
  on(
    at.currencyCode,
    rule("ibr-cl-04", {
      ...codeFrom(currencies),
      field: "currencyCode",
      message: "Use an ISO 4217 code, such as AED or USD, as the document's currency.",
    }),
  ),
  on(
    at.taxCurrencyCode,
    rule("ibr-cl-05", {
      ...codeFrom(currencies),
      field: "taxCurrencyCode",
      message: "Use an ISO 4217 code as the tax currency: AED.",
    }),
  ),
  on(
    at.taxCurrency,
    rule("ibr-077", {
      holds: (code) => normalizeSpace(unbrokenText(code)) !== ownCurrencyOf(above(code)),
      field: "taxCurrencyCode",
      message: "Leave the tax currency out, since it is the document's own currency.",
    }),
  ),
  on(
    at.anyAmount,
    rule("ibr-cl-03", {
      ...codeFrom(currencies, "currencyID"),
      field: "currencyCode",
      message: "Use an ISO 4217 code, such as AED or USD, as the currency of this amount.",
      causes: [
        {
          when: (amount, invoice) => amount.attributes.currencyID !== currencyOf(invoice),
          figures: (amount) => ({ actual: amount.attributes.currencyID }),
          field: "lines[].netAmount",
          ownField: "@currencyID",
          message: "Give this amount the document's currency, or AED where it is a figure in AED.",
        },
      ],
    }),
  ),
  on(
    at.amountInDocumentCurrency,
    rule("ibr-126", {
      holds: (amount, invoice) => {
        const { currencyID } = amount.attributes;
        const isStated = currencyID !== undefined && statedCurrencies(invoice).has(currencyID);
        return isStated || isInside(amount, "cac:ItemPriceExtension");
      },
      figures: (amount, invoice) => ({ expected: currencyOf(invoice), actual: amount.attributes.currencyID }),
      field: "lines[].netAmount",
      ownField: true,
      message: "State this amount in the document's currency.",
    }),
  ),
);
