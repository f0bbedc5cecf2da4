import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { zipNamesOf } from "@falaj/tools/test-data";
import { unzipSync } from "fflate";
import { sources } from "./sources.ts";

type Entry = [path: string, bytes: Uint8Array];

const wanted = new Set(sources.flatMap(({ files }) => files.flat()));

/** The content of `standards` by path, from folders and zips. Throws with where to get whatever they lack. */
export function standardsIn(downloads: readonly string[]): Map<string, Uint8Array> {
  // Of two files with one name the first in the alphabet counts, so UBL's `xsd` goes before its stripped `xsdrt`.
  const entries = downloads.flatMap(entriesIn).sort(([one], [other]) => (one < other ? 1 : -1));
  const found = new Map(entries.map(([path, bytes]) => [basename(path), bytes]));

  const standards = new Map<string, Uint8Array>();
  const missing: string[] = [];
  for (const { title, origin, folder, files } of sources) {
    const lacking: string[] = [];
    for (const names of files.map((file) => [file].flat())) {
      const name = names.find((each) => found.has(each));
      if (name) standards.set(join(folder, name), found.get(name) as Uint8Array);
      else lacking.push(`  ${names[0]}`);
    }
    if (lacking.length > 0) missing.push(`${title}, from ${origin}`, ...lacking);
  }
  if (missing.length > 0) {
    const advice = "Download these, and name the folders or zips that hold them: npm run test-data -- <path>...";
    throw new Error([advice, "", ...missing].join("\n"));
  }

  const packs = [...zipNamesOf("pint-ae", "1.0.4"), ...zipNamesOf("pint-ae-sb", "1.0.4")];
  for (const pack of packs.filter((name) => standards.has(name))) {
    for (const [path, bytes] of unzipped(pack, standards.get(pack) as Uint8Array, /\/example\/.*\.xml$/)) {
      const name = basename(path, ".xml").toLowerCase().replace(/\W+/g, "-");
      standards.set(join("examples", `${name}.xml`), bytes);
    }
  }
  return standards;
}

/** The wanted files in a zip or a folder, and in the zips at the top of that folder. */
function entriesIn(download: string): Entry[] {
  const stats = statSync(download, { throwIfNoEntry: false });
  if (!stats) throw new Error(`${download} does not exist.`);
  const isWanted = (path: string): boolean => wanted.has(basename(path));
  if (!stats.isDirectory()) {
    const bytes = readFileSync(download);
    return isWanted(download) ? [[download, bytes]] : unzipped(download, bytes, { test: isWanted });
  }
  return readdirSync(download, { recursive: true, encoding: "utf8" })
    .filter((path) => isWanted(path) || (path === basename(path) && path.endsWith(".zip")))
    .flatMap((path) => entriesIn(join(download, path)));
}

function unzipped(zipPath: string, zip: Uint8Array, pattern: Pick<RegExp, "test">): Entry[] {
  try {
    return Object.entries(unzipSync(zip, { filter: ({ name }) => pattern.test(name) }));
  } catch (cause) {
    throw new Error(`${zipPath} is not a zip that can be read.`, { cause });
  }
}
