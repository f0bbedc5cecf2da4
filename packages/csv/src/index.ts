export type { SpreadsheetItem } from "./invoices/build.ts";
export { locate } from "./invoices/locate.ts";
export { outlineSpreadsheet } from "./invoices/outline.ts";
export { readNames } from "./invoices/read-names.ts";
export { readSpreadsheet } from "./invoices/read-spreadsheet.ts";
export { mappingViolations } from "./layout/check-mapping.ts";
export { readPartners, readProducts } from "./lists/read-lists.ts";
export { listPresets } from "./presets/presets.ts";
export { describeColumns, template } from "./templates/template.ts";
