import type { Preset } from "./preset.ts";

export const tally: Preset = {
  id: "tally",
  name: "Tally: columnar sales register",
  basis: "export",
  signs: ["Particulars", "Voucher Type", "Gross Total"],
  advice:
    "Make sure that Voucher No. and Date are those of the invoice. If your numbers restart each year, give a prefix with the year.",
  questions: {
    item_name: "The register lists no items. What was sold?",
    tax_category: "Which VAT treatment does this voucher's ledger stand for?",
  },
  mapping: {
    columns: {
      Date: "issue_date",
      Particulars: "buyer_name",
      Address: "buyer_address",
      "Voucher Type": "document_kind",
      "Voucher No.": "invoice_id",
      TRN: "buyer_trn",
      Quantity: "quantity",
      Rate: "unit_price",
      Value: "line_net",
      "Gross Total": "invoice_total",
    },
    values: { "Voucher Type": { Sales: "tax-invoice" } },
    skip: {
      Particulars: ["(cancelled)"],
      "Voucher Type": ["Purchase", "Payment", "Receipt", "Journal", "Contra", "Sales Order", "Delivery Note"],
    },
  },
};
