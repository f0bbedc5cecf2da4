import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { fromRandomAccessReaderPromise, RandomAccessReader } from "yauzl";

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
  unpack(): Promise<Buffer | undefined>;
}

const CHUNK_BYTES = 2 ** 20;
/** No genuine member comes near this, and a forged one must not take all memory. */
export const MAX_MEMBER_BYTES = 2 ** 28;

export function* chunksOf(source: ByteSource, start: number, end: number): Generator<Buffer> {
  for (let at = start; at < Math.min(end, source.size); at += CHUNK_BYTES) {
    yield source.read(at, Math.min(CHUNK_BYTES, end - at));
  }
}

/** Lists a zip from its directory, and reads members one at a time. Empty if it is no zip. */
export async function membersOf(source: ByteSource): Promise<ZipMember[]> {
  class Reader extends RandomAccessReader {
    override _readStreamForRange(start: number, end: number): Readable {
      return Readable.from(chunksOf(source, start, end));
    }
  }
  const list = async (): Promise<ZipMember[]> => {
    const zip = await fromRandomAccessReaderPromise(new Reader(), source.size, { autoClose: false });
    const members: ZipMember[] = [];
    for await (const entry of zip.eachEntry()) {
      const unpack = async (): Promise<Buffer | undefined> =>
        entry.uncompressedSize > MAX_MEMBER_BYTES
          ? undefined
          : zip.openReadStreamPromise(entry).then(buffer).catch(unlessDiskFailed);
      members.push({ name: entry.fileName, unpack });
    }
    return members;
  };
  return (await list().catch(unlessDiskFailed)) ?? [];
}

/** A disk that fails says nothing of the zip. */
function unlessDiskFailed(error: NodeJS.ErrnoException): undefined {
  if (error.syscall) throw error;
}
