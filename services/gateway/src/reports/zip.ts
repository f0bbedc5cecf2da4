import { pipeline } from "node:stream";
import { promisify } from "node:util";
import { crc32, createDeflateRaw, deflateRaw } from "node:zlib";
import { dataDescriptor, directoryEnd, directoryEntry, localHeader, type Member } from "./zip-format.ts";

const deflate = promisify(deflateRaw);

export interface ZipFile extends Member {
  readonly content: Uint8Array | AsyncIterable<Uint8Array>;
}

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
export function zipOf(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const apart = numberingApart();
  async function* files(): AsyncGenerator<ZipFile> {
    for await (const { name, extension, bytes, modifiedAt } of entries) {
      yield { file: `${apart(name)}.${extension}`, content: bytes, modifiedAt };
    }
  }
  return zipOfFiles(files());
}

/** Only its directory is held. That comes last, so a zip that is cut short does not open. */
export async function* zipOfFiles(files: AsyncIterable<ZipFile>): AsyncGenerator<Uint8Array> {
  const directory: Buffer[] = [];
  let offset = 0;
  for await (const { content, ...member } of files) {
    const written = { ...member, offset, crc: 0, size: 0, packedSize: 0 };
    const header = localHeader(member);
    yield header;
    const count = (bytes: Uint8Array): void => {
      written.crc = crc32(bytes, written.crc);
      written.size += bytes.length;
    };
    for await (const packed of deflated(content, count)) {
      written.packedSize += packed.length;
      yield packed;
    }
    const descriptor = dataDescriptor(written);
    yield descriptor;
    directory.push(directoryEntry(written));
    offset += header.length + written.packedSize + descriptor.length;
  }
  const entries = Buffer.concat(directory);
  yield Buffer.concat([entries, directoryEnd({ count: directory.length, offset, size: entries.length })]);
}

async function* deflated(content: ZipFile["content"], see: (bytes: Uint8Array) => void): AsyncGenerator<Uint8Array> {
  if (content instanceof Uint8Array) {
    see(content);
    yield await deflate(content);
  } else {
    // An error reaches whoever reads the last stream.
    yield* pipeline(watched(content, see), createDeflateRaw(), () => {});
  }
}

export async function* watched<Item>(items: AsyncIterable<Item>, see: (item: Item) => void): AsyncGenerator<Item> {
  for await (const item of items) {
    see(item);
    yield item;
  }
}
