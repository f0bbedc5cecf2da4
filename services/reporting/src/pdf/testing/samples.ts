import { aCommercialInvoice, aCreditNote, aLine, anInvoice, withLines } from "@falaj/invoice/testing";

const untaxed = { taxTotalAmount: "0.00", taxInclusiveAmount: "200.00", amountDueForPayment: "200.00" };
const untaxedLine = { vatLineAmountAed: "0.00", lineAmountAed: "200.00" };

export const reverseCharged = (goodsTypeCode: string) =>
  anInvoice({
    lines: [aLine({ ...untaxedLine, itemTaxCategoryCode: "AE", goodsTypeCode, itemGtin: "06291041500213" })],
    taxBreakdown: [{ taxableAmount: "200.00", taxAmount: "0.00", categoryCode: "AE", rate: "5" }],
    totals: untaxed,
  });

export const samples = {
  taxInvoice: anInvoice(),
  taxCreditNote: aCreditNote(),
  selfBilledInvoice: anInvoice({ billingMode: "self-billing" }),
  selfBilledCreditNote: aCreditNote({ billingMode: "self-billing" }),
  commercialInvoice: aCommercialInvoice(),
  commercialCreditNote: aCommercialInvoice({ documentKind: "commercial-credit-note", creditNoteReasonCode: "VD" }),
  long: anInvoice(withLines(60)),
  marginScheme: anInvoice({
    transactionTypeCode: "00100000",
    lines: [aLine({ ...untaxedLine, itemTaxCategoryCode: "N" })],
    taxBreakdown: [{ taxableAmount: "200.00", taxAmount: "0.00", categoryCode: "N", rate: "5" }],
    totals: untaxed,
  }),
  inDollars: anInvoice({
    id: "INV/2026/0417",
    currencyCode: "USD",
    exchangeRate: "3.6725",
    orderReference: "PO-88213",
    taxPointDate: "2026-11-12",
    note: "شكراً لتعاملكم معنا. Order PO-88213 تم تسليمه كاملاً.",
    buyer: { identifier: "CUST-7731", address: { addressLine1: "شارع الواحة، مبنى 7", city: "العين" } },
    delivery: {
      address: { addressLine1: "Plot 12, Al Foah", city: "Al Ain", countrySubdivision: "AUH", countryCode: "AE" },
    },
    lines: [
      aLine({
        itemName: "مضخة غاطسة Grundfos SP-17 مع لوحة تحكم",
        itemDescription: "Submersible pump with control panel",
        itemGrossPrice: "3200.00",
        itemNetPrice: "3000.00",
        netAmount: "11800.00",
        allowances: [{ amount: "200.00", reason: "Returning customer" }],
        vatLineAmountAed: "2166.78",
        lineAmountAed: "45502.28",
      }),
      aLine({ id: "2", vatLineAmountAed: "36.73", lineAmountAed: "771.23" }),
    ],
    charges: [{ amount: "100.00", reason: "Freight", categoryCode: "S", rate: "5" }],
    taxBreakdown: [{ taxableAmount: "12100.00", taxAmount: "605.00", categoryCode: "S", rate: "5" }],
    totals: {
      lineNetTotal: "12000.00",
      taxExclusiveAmount: "12100.00",
      taxTotalAmount: "605.00",
      taxInclusiveAmount: "12705.00",
      prepaidAmount: "2000.00",
      amountDueForPayment: "10705.00",
    },
  }),
};
