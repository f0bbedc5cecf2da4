export type { SpreadsheetItem } from "./invoices/build.ts";
export { locate } from "./invoices/locate.ts";
export { readNames } from "./invoices/read-names.ts";
export { readSpreadsheet } from "./invoices/read-spreadsheet.ts";
export { mappingViolations } from "./layout/check-mapping.ts";
export { readPartners } from "./partners/read-partners.ts";
export { describeColumns, template } from "./templates/template.ts";
