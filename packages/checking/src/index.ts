export { type Criteria, type Inspection, inspectEnvelope, inspectInvoice } from "./inspect-json.ts";
export { type InspectedReceived, inspectReceived } from "./inspect-received.ts";
export { inspectUpload, refuseUpload } from "./inspect-upload.ts";
export { withSourceLines } from "./source-lines.ts";
