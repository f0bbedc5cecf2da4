export type { CallbackEvent } from "@falaj/contracts/callbacks";
export type { Envelope, Invoice, Violation } from "@falaj/invoice";
export type { Draft } from "@falaj/invoice/calculator";
export { type CallbackRequest, type CallbackVerdict, verifyCallback } from "./callbacks.ts";
export { type Admission, type ClientOptions, FalajClient, type FollowedDocument, type Search } from "./client.ts";
export { FalajError } from "./error.ts";
export type { Waiting } from "./waiting.ts";
