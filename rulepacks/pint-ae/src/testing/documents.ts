import type { Invoice, Line } from "@falaj/invoice";
import { aCommercialInvoice, aCreditNote, aLine, anInvoice } from "@falaj/invoice/testing";

// Valid documents, each with what some rules need before they apply.

const identity = { id: "DOC-1", uuid: "7d1c1f0e-55a1-4c4b-9d0e-3a6b1f2c8e41" };
const address = { addressLine1: "3 Creek Road", city: "Dubai", countrySubdivision: "DXB", countryCode: "AE" };

export const plain = anInvoice(identity);
export const creditNote = aCreditNote(identity);
export const commercial = aCommercialInvoice(identity);

export const detailed = anInvoice({
  ...identity,
  invoicingPeriod: { startDate: "2026-10-01", endDate: "2026-10-31" },
  delivery: { address, incoterms: "CIF" },
  payee: { name: "Gulf Factors" },
  taxRepresentative: { name: "Ledger & Palm", address, taxRegistrationId: "100000000900003" },
  attachments: [{ id: "A-1", embedded: { content: "QUJD", mimeCode: "text/csv", filename: "hours.csv" } }],
  lines: [
    aLine({
      invoicingPeriod: { startDate: "2026-10-05", endDate: "2026-10-09" },
      allowances: [{ reason: "Loyalty", amount: "20.00", baseAmount: "200.00", percent: "10" }],
      charges: [{ reason: "Fitting", amount: "20.00", baseAmount: "200.00", percent: "10" }],
    }),
  ],
});

export const inDollars = anInvoice({ ...identity, currencyCode: "USD", exchangeRate: "3.6725" });

/** An allowance and a charge of 10.00 in the category cancel each other out. */
function adjustedIn(categoryCode: string, rate?: string, exemptionReasonCode?: string): Partial<Invoice> {
  const each = { reason: "Agreed", amount: "10.00", categoryCode, rate, exemptionReasonCode };
  return { allowances: [{ ...each, reasonCode: "95" }], charges: [{ ...each, reasonCode: "FC" }] };
}

export const adjusted = anInvoice({ ...identity, ...adjustedIn("S", "5") });

/** Its first line and first breakdown are in the category, and a standard-rated line follows. */
function withoutVat(
  categoryCode: string,
  rate: string | undefined,
  line: Partial<Line>,
  rest: Partial<Invoice>,
): Invoice {
  const untaxed = {
    itemTaxCategoryCode: categoryCode,
    itemTaxRate: rate,
    vatLineAmountAed: "0.00",
    lineAmountAed: "200.00",
  };
  return anInvoice({
    ...identity,
    ...rest,
    lines: [aLine({ ...untaxed, ...line }), aLine({ id: "2" })],
    taxBreakdown: [{ taxableAmount: "200.00", taxAmount: "0.00", categoryCode, rate }, ...plain.taxBreakdown],
    totals: {
      lineNetTotal: "400.00",
      taxExclusiveAmount: "400.00",
      taxInclusiveAmount: "410.00",
      amountDueForPayment: "410.00",
    },
  });
}

const exemptLine = { itemTaxExemptionReasonCode: "DL8.46.1", vatLineAmountAed: undefined };
const reverseChargedLine = { itemGtin: "6291041500213", goodsTypeCode: "DL8.48.8.2" };

export const zeroRated = withoutVat("Z", "0", {}, adjustedIn("Z", "0"));
export const exempt = withoutVat("E", undefined, exemptLine, adjustedIn("E", "0", "DL8.46.1"));
export const outOfScope = withoutVat("O", undefined, {}, adjustedIn("O"));
export const reverseCharged = withoutVat("AE", "5", reverseChargedLine, adjustedIn("AE", "5"));
/** No rate of a reverse-charged allowance satisfies both packs. */
export const reverseChargedUnder104 = withoutVat("AE", "5", reverseChargedLine, adjustedIn("AE", "0"));
export const additionalVat = withoutVat("N", "5", {}, {});
