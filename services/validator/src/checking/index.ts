export { refuseUpload } from "./check.ts";
export { inspectEnvelope, inspectInvoice } from "./inspect-json.ts";
export { inspectUpload } from "./inspect-upload.ts";
export { withSourceLines } from "./source-lines.ts";
