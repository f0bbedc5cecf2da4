export { fieldOf } from "./invoice/field-of.ts";
export { isInvoiceDocument } from "./invoice/match.ts";
export { readInvoice, type Unmapped } from "./invoice/read-invoice.ts";
export { writeInvoice } from "./invoice/write-invoice.ts";
