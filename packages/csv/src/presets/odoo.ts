import type { Preset } from "./preset.ts";

export const odoo: Preset = {
  id: "odoo",
  name: "Odoo: list of invoices and credit notes",
  basis: "export",
  signs: ["Invoice/Bill Date", "Untaxed Amount"],
  advice: "The list shows no currency unless you export that column. Without it, amounts count as dirhams.",
  questions: {
    buyer_name: "Which column names the customer?",
    item_name: "The list has no items. What was sold?",
    quantity: "Which column has the quantity?",
    unit: "In which unit is the quantity?",
    tax_category: "Which VAT treatment does this fiscal position stand for?",
  },
  mapping: {
    columns: {
      Number: "invoice_id",
      "Invoice/Bill Date": "issue_date",
      "Due Date": "due_date",
      Currency: "currency",
      Customer: "buyer_name",
      "Fiscal Position": "tax_category",
      "Untaxed Amount": "line_net",
      Tax: "invoice_vat",
      Total: "invoice_total",
    },
    skip: { Status: ["Draft", "Cancelled"] },
    rules: [{ when: { Number: "RINV*" }, set: { document_kind: "tax-credit-note" } }],
    lookups: [
      { column: "preceding_invoice_id", key: "Number", header: "Reference", after: "Reversal of:", before: "," },
    ],
    sheets: ["*"],
  },
};
