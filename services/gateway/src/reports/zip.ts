import { promisify } from "node:util";
import { crc32, deflateRaw } from "node:zlib";
import { Zip, type ZipInputFile } from "fflate";

const deflate = promisify(deflateRaw);
const DEFLATED = 8;

/** Without the zip64 extension, offsets have 32 bits. */
const MAX_BYTES = 2 ** 32 - 2 ** 24;

export interface ZipEntry {
  /** Without its extension. */
  readonly name: string;
  readonly extension: string;
  readonly bytes: Uint8Array;
  readonly modifiedAt: string;
}

/** Gives each name back, with a number if a file system would take it for an earlier one. */
export function numberingApart(): (name: string) => string {
  const uses = new Map<string, number>();
  return (name) => {
    // Windows compares names in upper case, where σ and ς are one letter, and macOS ignores how a letter is composed.
    const folded = name.normalize().toLowerCase().toUpperCase();
    const use = (uses.get(folded) ?? 0) + 1;
    uses.set(folded, use);
    return use > 1 ? `${name} (${use})` : name;
  };
}

/** A zip, made as it is read. Entries whose names differ only in case are numbered apart. */
export async function* zipOf(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const apart = numberingApart();
  let written = 0;
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    written += chunk.length;
    if (written > MAX_BYTES) throw new Error("The export is over the 4 GiB that a zip can hold.");
    ready.push(chunk);
  });

  for await (const { name, extension, bytes, modifiedAt } of entries) {
    const filename = `${apart(name)}.${extension}`;
    // fflate's own compressor would stay in memory for every file until the zip ends.
    const file: ZipInputFile = {
      filename,
      size: bytes.length,
      crc: crc32(bytes),
      compression: DEFLATED,
      mtime: modifiedAt,
    };
    zip.add(file);
    file.ondata?.(null, await deflate(bytes), true);
    yield Buffer.concat(ready.splice(0));
  }
  zip.end();
  yield* ready;
}
