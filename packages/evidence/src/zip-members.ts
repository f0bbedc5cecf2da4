import { inflateRawSync } from "node:zlib";

/** A file that may be too large to hold. */
export interface ByteSource {
  readonly size: number;
  read(start: number, length: number): Buffer;
}

export function sourceOf(bytes: Uint8Array): ByteSource {
  return { size: bytes.length, read: (start, length) => Buffer.from(bytes.subarray(start, start + length)) };
}

export interface ZipMember {
  readonly name: string;
  /** Undefined if it is damaged. */
  unpack(): Buffer | undefined;
}

const DIRECTORY_END = Buffer.from("PK\x05\x06");
const MAX_END_BYTES = 22 + 0xffff;
/** No genuine directory or member comes near this, and a forged one must not take all memory. */
const MAX_BYTES = 2 ** 28;

/** Lists a zip from its directory, and reads members one at a time, which fflate cannot. Empty if it is no zip. */
export function membersOf(zip: ByteSource): ZipMember[] {
  const list = (): ZipMember[] => {
    const tail = zip.read(Math.max(0, zip.size - MAX_END_BYTES), MAX_END_BYTES);
    const end = tail.subarray(tail.lastIndexOf(DIRECTORY_END));
    const directory = zip.read(end.readUInt32LE(16), Math.min(end.readUInt32LE(12), MAX_BYTES));
    const members: ZipMember[] = [];
    for (let at = 0; at < directory.length; ) {
      const entry = directory.subarray(at);
      const nameEnd = 46 + entry.readUInt16LE(28);
      members.push({
        name: entry.toString("utf8", 46, nameEnd),
        unpack: () => unlessDamaged(() => unpack(zip, entry)),
      });
      at += nameEnd + entry.readUInt16LE(30) + entry.readUInt16LE(32);
    }
    return members;
  };
  return unlessDamaged(list) ?? [];
}

function unpack(zip: ByteSource, entry: Buffer): Buffer {
  const offset = entry.readUInt32LE(42);
  const header = zip.read(offset, 30);
  const start = offset + 30 + header.readUInt16LE(26) + header.readUInt16LE(28);
  const packed = zip.read(start, Math.min(entry.readUInt32LE(20), MAX_BYTES));
  return entry.readUInt16LE(10) === 0 ? packed : inflateRawSync(packed, { maxOutputLength: MAX_BYTES });
}

/** A disk that fails says nothing of the zip. */
function unlessDamaged<Read>(read: () => Read): Read | undefined {
  try {
    return read();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall) throw error;
    return undefined;
  }
}
