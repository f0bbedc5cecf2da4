import type { CsvPreset } from "@falaj/contracts/master-data";
import type { ColumnName } from "../invoices/columns.ts";

/** What is the same for every company that uses one ERP. It never says which category a rate of 0 is. */
export interface Preset extends CsvPreset {
  /** Headers that other layouts lack. A file with none of them is not recognised. */
  readonly signs: readonly string[];
  /** An invoice that lacks one of these is refused with the question, even where the column has a default. */
  readonly questions: Partial<Record<ColumnName, string>> & CsvPreset["questions"];
}
