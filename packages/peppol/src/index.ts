export type { AccessPoint, Envelope, Submission, TransmissionStatus } from "./access-point.ts";
export { type MlsReceipt, type Receipt, receiptsOf, type TransportReceipt } from "./receipts.ts";
export { type Outgoing, type SendResult, send } from "./send.ts";
export { isSignedWebhook, SIGNATURE_HEADER, signWebhook } from "./signature.ts";
