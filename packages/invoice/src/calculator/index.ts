export { type BookedVat, type Calculation, calculateInvoice } from "./calculate.ts";
export { calculateJson, draftSchema } from "./calculate-json.ts";
export { isTaxed, lineRateOf, STANDARD_RATE, VAT_TOLERANCE, vatOn, withoutVat } from "./categories.ts";
export { type Calculated, type Draft, type DraftAdjustment, type DraftLine, present } from "./draft.ts";
export { plain } from "./lines.ts";
