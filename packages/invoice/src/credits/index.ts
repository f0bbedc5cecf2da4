export { type CreditedLine, type CreditRequest, creditReasons, draftCreditNote } from "./draft.ts";
