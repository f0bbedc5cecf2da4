import type { SkippedRow, ValidatedItem } from "@falaj/contracts/files";
import type { Violation } from "@falaj/invoice";
import { request, violationsIn } from "../api/request.ts";
import { columnSpeltBy, type Layout, layoutFor, renamedHeaders } from "./layouts.ts";

export interface Checked {
  /** As it is sent: its type comes from its name, since Windows calls a CSV file a workbook. */
  readonly file: File;
  readonly layout: Layout | undefined;
  readonly items: readonly ValidatedItem[];
  readonly skipped: readonly SkippedRow[];
  /** Why the file could not be read at all. */
  readonly refusals: readonly Violation[];
  /** Those that the API has named so far: all of a refused file's, or the unknown ones of a readable file. */
  readonly headers: readonly string[];
}

const mediaTypes: Partial<Record<string, string>> = {
  csv: "text/csv",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  xml: "application/xml",
};

export const extensions = Object.keys(mediaTypes).map((extension) => `.${extension}`);

export function isXml(file: File): boolean {
  return file.type === mediaTypes.xml;
}

/** A file that cannot be read as it is gets a second try, with a saved layout that fits its headers. */
export async function checkNewFile(chosen: File, saved: readonly Layout[]): Promise<Checked> {
  const type = mediaTypes[chosen.name.split(".").at(-1)?.toLowerCase() ?? ""] ?? "application/octet-stream";
  // A copy, so that what is submitted is what was checked, whatever happens to the file on disk.
  const file = new File([await chosen.arrayBuffer()], chosen.name, { type });
  const checked = await checkFile({ file, headers: [] }, undefined);
  const layout = layoutFor(checked.headers, saved);
  return layout ? checkFile(checked, layout) : checked;
}

export async function checkFile(
  { file, headers }: Pick<Checked, "file" | "headers">,
  layout: Layout | undefined,
): Promise<Checked> {
  const withHeaders = (named: readonly string[] = []): string[] => [...new Set([...headers, ...named])];
  try {
    const { items, skipped } = await request("POST /validate/file", { file, query: { mapping: layout?.name } });
    const unread = items[0]?.warnings.filter(({ rule }) => rule === "CSV_UNKNOWN_COLUMN") ?? [];
    return { file, layout, items, skipped, refusals: [], headers: withHeaders(unread.map(({ path }) => path)) };
  } catch (error) {
    const refusals = violationsIn(error);
    if (refusals.length === 0) throw error;
    return { file, layout, items: [], skipped: [], refusals, headers: withHeaders(refusals[0]?.detail?.headers) };
  }
}

/** A layout reads only the columns that it names, and a discount that nobody reads makes a wrong invoice. */
export function unreadHeaders({ headers, layout }: Checked): string[] {
  const read = Object.keys(layout?.columns ?? {});
  return headers.filter((header) => !columnSpeltBy(header, read));
}

/** The table has its own columns for the place that a cell's message begins with. */
function withoutPlace(finding: Violation): Violation {
  return { ...finding, message: finding.message.replace(/^Row \d+, \w+: /, "") };
}

export interface Problem {
  readonly item: ValidatedItem;
  readonly finding: Violation;
  readonly isWarning: boolean;
}

/** Errors first. Every invoice repeats the warnings about the header, which are told once, or not at all. */
export function problemsOf({ items, layout }: Checked): Problem[] {
  const renamed = layout ? renamedHeaders(layout) : [];
  const isNews = ({ rule, path }: Violation, index: number): boolean =>
    rule === "CSV_ABSENT_COLUMN" ? index === 0 && renamed.includes(path) : rule !== "CSV_UNKNOWN_COLUMN";
  return [
    ...items.flatMap((item) =>
      item.violations.map((finding) => ({ item, finding: withoutPlace(finding), isWarning: false })),
    ),
    ...items.flatMap((item) =>
      item.warnings
        .filter((finding) => isNews(finding, item.index))
        .map((finding) => ({ item, finding: withoutPlace(finding), isWarning: true })),
    ),
  ];
}
