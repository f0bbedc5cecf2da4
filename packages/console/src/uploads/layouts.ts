import type { CsvMapping } from "@falaj/contracts/master-data";

/** A saved mapping, which the console calls a layout. */
export type Layout = CsvMapping & { name: string };

function keyOf(header: string): string {
  return header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The column that a header spells, in any case and spacing. */
export function columnSpeltBy(header: string, columns: readonly string[]): string | undefined {
  return columns.find((column) => keyOf(column) === keyOf(header));
}

/** For a file that has Falaj's own column names, under a name that no other layout has. */
export function plainLayout(fileName: string, columns: readonly string[], saved: readonly Layout[]): Layout {
  const stem = fileName.replace(/\.\w+$/, "").slice(0, 90);
  let name = stem;
  for (let copy = 2; saved.some((layout) => layout.name === name); copy++) name = `${stem} ${copy}`;
  return { name, columns: Object.fromEntries(columns.map((column) => [column, column])) };
}

export function renamedHeaders({ columns }: CsvMapping): string[] {
  return Object.keys(columns).filter((header) => columns[header] !== header);
}

/** The saved layout that renames the most of these headers, and none that the file lacks. */
export function layoutFor(headers: readonly string[], saved: readonly Layout[]): Layout | undefined {
  return saved
    .map((layout) => ({ layout, renamed: renamedHeaders(layout) }))
    .filter(({ renamed }) => renamed.length > 0 && renamed.every((header) => headers.includes(header)))
    .sort((a, b) => b.renamed.length - a.renamed.length)[0]?.layout;
}

type Meaning = NonNullable<CsvMapping["values"]>[string][string];

export function withMeaning(layout: Layout, column: string, word: string, meaning: Meaning): Layout {
  const { values = {}, columns } = layout;
  const header = Object.keys(values).find((each) => columns[each] === column) ?? column;
  return { ...layout, values: { ...values, [header]: { ...values[header], [word]: meaning } } };
}

/** An invoice's number is a word that stands for itself and for the cells that its rows lack. */
export function withSupplied(layout: Layout, invoiceId: string, cells: Record<string, string>): Layout {
  const earlier = Object.values(layout.values ?? {})
    .map((words) => words[invoiceId])
    .find((meaning) => typeof meaning === "object");
  return withMeaning(layout, "invoice_id", invoiceId, { ...earlier, ...cells, invoice_id: invoiceId });
}
