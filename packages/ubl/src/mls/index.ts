export type { Mls, MlsIssue } from "./mls.ts";
export { isStatusMessage, mlsIn, readMls } from "./read-mls.ts";
export { writeMls } from "./write-mls.ts";
