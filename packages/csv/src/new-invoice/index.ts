export { withNumberPrefix } from "../invoices/numbers.ts";
export { buildNewInvoice, isSameInvoice } from "./build.ts";
export { type GivenInvoice, readNewInvoice } from "./read.ts";
export { inOwnFields } from "./rename.ts";
