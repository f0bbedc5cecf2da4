export { inspectItem } from "./inspect-spreadsheet.ts";
