import type { FileOutline, FileQuery, FileSums, SkippedRow, ValidatedItem } from "@falaj/contracts/files";
import type { Violation } from "@falaj/invoice";
import { request, violationsIn } from "../api/request.ts";
import { type Layout, layoutsFor } from "./layouts.ts";

/** A file, and how it is to be read. */
export interface Reading {
  /** As it is sent: its type comes from its name, since Windows calls a CSV file a workbook. */
  readonly file: File;
  readonly layout?: Layout | undefined;
  /** Until a layout is saved with it. */
  readonly preset?: string | undefined;
  readonly sheet?: string | undefined;
}

export interface Checked extends Reading {
  readonly outline: FileOutline | undefined;
  readonly items: readonly ValidatedItem[];
  readonly skipped: readonly SkippedRow[];
  readonly sums: readonly FileSums[];
  /** Why the file could not be read at all. */
  readonly refusals: readonly Violation[];
}

const workbook = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/** The API says what an .xls or .ods file really is, and how to save it. */
const mediaTypes: Partial<Record<string, string>> = {
  csv: "text/csv",
  tsv: "text/csv",
  txt: "text/csv",
  xlsx: workbook,
  xls: workbook,
  ods: workbook,
  xml: "application/xml",
};

export const extensions = Object.keys(mediaTypes).map((extension) => `.${extension}`);

export function isXml(file: File): boolean {
  return file.type === mediaTypes.xml;
}

/** A copy, so that what is submitted is what was checked, whatever happens to the file on disk. */
export async function copyOf(chosen: File): Promise<File> {
  const type = mediaTypes[chosen.name.split(".").at(-1)?.toLowerCase() ?? ""] ?? "application/octet-stream";
  return new File([await chosen.arrayBuffer()], chosen.name, { type });
}

export function queryOf({ layout, preset, sheet }: Reading): FileQuery {
  return { mapping: layout?.name, preset: layout ? undefined : preset, sheet };
}

export async function checkNewFile(chosen: File): Promise<Checked> {
  const file = await copyOf(chosen);
  const [outline, saved] = await Promise.all([outlineOf({ file }), request("GET /csv-mappings")]);
  const [layout, rival] = outline ? layoutsFor(outline, saved.items) : [];
  return checkFile({ file, layout: rival ? undefined : layout });
}

export async function checkFile({ file, layout, preset, sheet }: Reading): Promise<Checked> {
  const reading = { file, layout, preset, sheet };
  const [outline, result] = await Promise.all([
    outlineOf(reading),
    request("POST /validate/file", { file, query: { ...queryOf(reading), lookUp: true } }).catch(refusalsIn),
  ]);
  if ("items" in result) return { ...reading, outline, ...result, items: result.items.map(asSubmitted), refusals: [] };
  return { ...reading, outline, items: [], skipped: [], sums: [], refusals: result };
}

/** A valid invoice that the tenant's preferences would refuse is a problem like any other. */
function asSubmitted(item: ValidatedItem): ValidatedItem {
  const { kind, violations } = item.submission;
  return item.valid && kind === "invalid" ? { ...item, valid: false, violations } : item;
}

async function outlineOf(reading: Reading): Promise<FileOutline | undefined> {
  if (isXml(reading.file)) return undefined;
  const outline = await request("POST /validate/file/outline", { file: reading.file, query: queryOf(reading) }).catch(
    refusalsIn,
  );
  return "columns" in outline ? outline : undefined;
}

export function refusalsIn(error: unknown): readonly Violation[] {
  if (violationsIn(error).length === 0) throw error;
  return violationsIn(error);
}

/** Every invoice repeats these, which are told once for the file. */
const OF_THE_FILE = ["CSV_UNKNOWN_COLUMN", "CSV_ABSENT_COLUMN", "CSV_ENCODING"];

export function ownWarnings({ warnings }: Pick<ValidatedItem, "warnings">): Violation[] {
  return warnings.filter(({ rule }) => !OF_THE_FILE.includes(rule));
}
