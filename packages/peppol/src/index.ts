export type { AccessPoint } from "./access-point.ts";
export { accessPointOf, directoryOf, networkOf } from "./connect.ts";
export type { Directory } from "./lookup/directory.ts";
export { receiptOfMls, receiptsOf } from "./receipts.ts";
export { SANDBOX_IDS } from "./sandbox-client.ts";
export { type Outgoing, resultOfPoll, type SendResult, send } from "./send.ts";
export { networkSettings, webhookSecrets } from "./settings.ts";
export { isSignedWebhook, SIGNATURE_HEADER, signWebhook } from "./signature.ts";
export { type WebhookSender, webhookSender } from "./webhooks.ts";
