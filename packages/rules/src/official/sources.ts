import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { RulePackError } from "./store.ts";

/** Files by path. A path begins with the name of the zip or folder that it came from. */
export type Files = ReadonlyMap<string, Uint8Array>;

const WANTED = /\.(xslt?|xsd|xml|zip)$/i;

/** The stylesheets, schemas and examples in a zip or a folder, and in the zips that those hold. */
export function readSource(source: string): Files {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats) throw new RulePackError(`${source} does not exist.`);
  const name = basename(resolve(source));
  if (!stats.isDirectory()) return new Map(unpacked(name, readFileSync(source)));
  const paths = readdirSync(source, { recursive: true, encoding: "utf8" }).filter((path) => WANTED.test(path));
  return new Map(paths.sort().flatMap((path) => filesIn(`${name}/${path}`, readFileSync(join(source, path)))));
}

function filesIn(path: string, bytes: Uint8Array): [string, Uint8Array][] {
  return /\.zip$/i.test(path) ? unpacked(path, bytes) : [[path.replaceAll("\\", "/"), bytes]];
}

function unpacked(zipPath: string, zip: Uint8Array): [string, Uint8Array][] {
  let entries: Record<string, Uint8Array>;
  try {
    entries = unzipSync(zip, { filter: ({ name }) => WANTED.test(name) && !name.startsWith("__MACOSX/") });
  } catch (cause) {
    throw new RulePackError(`${zipPath} is neither a folder nor a zip that can be read.`, { cause });
  }
  return Object.entries(entries).flatMap(([path, bytes]) => filesIn(`${zipPath}/${path}`, bytes));
}

/** The files under a folder, by their paths within it. */
export function under(files: Files, folder: string): Files {
  const inside = [...files].filter(([path]) => path.startsWith(folder));
  return new Map(inside.map(([path, bytes]) => [path.slice(folder.length), bytes]));
}
