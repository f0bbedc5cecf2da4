import type { Preset } from "./preset.ts";

const columns = {
  "Invoice Number": "invoice_id",
  "Invoice Date": "issue_date",
  "Invoice Currency Code": "currency",
  "Payment due date": "due_date",
  "Buyer Code": "buyer_code",
  "Buyer Name": "buyer_name",
  "Buyer Electronic Address": "buyer_trn",
  "Buyer Address": "buyer_address",
  "Buyer City": "buyer_city",
  "Buyer State": "buyer_emirate",
  "Buyer Country Code": "buyer_country",
  "Email ID": "buyer_email",
  "Stock code / Barcode": "item_code",
  "Stock Descrption": "item_name",
  // `Qty/Pcs` is 0 for what is sold by weight.
  "Gross Wt.": "quantity",
  "VAT %": "tax_category",
  "VAT Amt": "line_vat",
  "TOTAL Amt": "line_total",
};

const values = { "VAT %": { "5": "S", "5.00": "S", "5%": "S", "5.00%": "S" } };

const questions = {
  unit: "In which unit is Gross Wt. for this item: grams, carats or pieces?",
  tax_category: "Why does this buyer pay no VAT on it: the reverse charge, an export or something else?",
};

export const suntechDiamond: Preset = {
  id: "suntech-diamond",
  name: "Suntech: diamond sales",
  basis: "export",
  signs: ["Stock Descrption", "Stock code / Barcode"],
  questions,
  mapping: { columns: { ...columns, Rate: "unit_price", Value: "line_net" }, values },
};

export const suntechMetal: Preset = {
  id: "suntech-metal",
  name: "Suntech: metal sales",
  basis: "export",
  signs: ["Gold Amt", "Making Amt"],
  questions,
  mapping: {
    columns,
    values,
    amounts: [
      { header: "Gold Amt", name: "Gold", untaxed: "0" },
      { header: "Making Amt", name: "Making" },
    ],
  },
};
