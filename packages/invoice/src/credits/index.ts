export { type CreditRequest, creditReasons, draftCreditNote } from "./draft.ts";
