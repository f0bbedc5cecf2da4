export type { CallbackEvent } from "@falaj/contracts/callbacks";
export type { NewInvoice } from "@falaj/contracts/invoices";
export type { Envelope, Invoice, Violation } from "@falaj/invoice";
export type { Draft } from "@falaj/invoice/calculator";
export { type CallbackRequest, type CallbackVerdict, verifyCallback } from "./callbacks.ts";
export {
  type Admission,
  type ClientOptions,
  FalajClient,
  type FollowedDocument,
  type Issuance,
  type Search,
  type UserOptions,
} from "./client.ts";
export { FalajError } from "./error.ts";
export type { Address, Call, Called } from "./routes.ts";
export type { Waiting } from "./waiting.ts";
