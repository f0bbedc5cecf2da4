import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";

export type Format = "ubl" | "json" | "csv" | "xlsx";

export interface Input {
  readonly name: string;
  readonly format: Format;
  readonly bytes: Uint8Array;
}

const STANDARD_INPUT = "-";

const FORMATS: Partial<Record<string, Format>> = { ".xml": "ubl", ".json": "json", ".csv": "csv", ".xlsx": "xlsx" };

/** A folder stands for the invoice files in and under it, other than those in `except`. */
export function filesAt(paths: readonly string[], except: readonly (string | undefined)[] = []): string[] {
  if (paths.length === 0 && process.stdin.isTTY) throw new Error("Name a file or a folder, or pipe a document in.");
  const excepted = except.flatMap((path) => (path ? resolve(path) : []));
  return (paths.length === 0 ? [STANDARD_INPUT] : paths).flatMap((path) => {
    if (path === STANDARD_INPUT || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
    const found = filesUnder(path).filter((file) => !excepted.includes(resolve(file)));
    if (found.length === 0) throw new Error(`${path} holds no ${Object.keys(FORMATS).join(", ")} file.`);
    return found;
  });
}

/** In the order of their names, with INV-2 before INV-10. Hidden files and Excel's lock files are left out. */
function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^(\.|~\$|node_modules$)/.test(name))
    .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(path);
      return FORMATS[extname(path).toLowerCase()] ? path : [];
    });
}

export async function readInput(path: string): Promise<Input> {
  const bytes = path === STANDARD_INPUT ? await buffer(process.stdin) : readBytes(path);
  const name = path === STANDARD_INPUT ? "<stdin>" : path;
  return { name, bytes, format: formatOf(bytes) ?? FORMATS[extname(path).toLowerCase()] ?? "csv" };
}

export function readBytes(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const reasons: Partial<Record<string, string>> = { ENOENT: "does not exist", EISDIR: "is a folder, not a file" };
    throw new Error(`${path} ${reasons[code ?? ""] ?? `cannot be read (${code})`}.`, { cause });
  }
}

/** By the first characters, past any byte-order mark and UTF-16's zero bytes. Nothing marks a CSV file. */
function formatOf(bytes: Uint8Array): Format | undefined {
  const start = Buffer.from(bytes.subarray(0, 512)).toString("latin1");
  if (start.startsWith("PK\x03\x04")) return "xlsx";
  const text = start.replaceAll("\0", "").replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*/, "");
  // Some programs save a web page as .xls, which the reader of workbooks explains.
  if (/^<(!doctype html|html|table)\b/i.test(text)) return "xlsx";
  if (text.startsWith("<")) return "ubl";
  return /^\[?\s*\{/.test(text) ? "json" : undefined;
}
