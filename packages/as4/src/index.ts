export { bestMatch, isSameParticipant, splitIdentifier } from "./identifiers.ts";
export { type ErrorName, NOT_SERVICED } from "./message/errors.ts";
export type { HttpBody } from "./message/mime.ts";
export {
  type AccessPointKeys,
  LARGEST_ENVELOPE,
  type OpenedMessage,
  openMessage,
  type RefusedMessage,
} from "./message/open.ts";
export { type PackedMessage, packMessage } from "./message/pack.ts";
export { readSignal, type Signal, writeError, writeReceipt } from "./message/signals.ts";
export type { Routing } from "./message/user-message.ts";
