import { endianness } from "node:os";

export const EXCLAMATION = 0x21;
export const QUOTE = 0x22;
export const APOSTROPHE = 0x27;
export const SLASH = 0x2f;
export const LESS_THAN = 0x3c;
export const EQUALS = 0x3d;
export const GREATER_THAN = 0x3e;
export const QUESTION = 0x3f;

const IS_BIG_ENDIAN = endianness() === "BE";

// Parsing is synchronous, so one buffer serves each document in turn until the collector takes it.
let spare: WeakRef<Buffer> | undefined;

/** A text as an array, which is faster to walk. Two zeros follow it, and stop every loop. It lasts until the next call. */
export function codesOf(text: string): Uint16Array {
  const size = 2 * (text.length + 2);
  let bytes = spare?.deref();
  if (!bytes || bytes.length < size) {
    bytes = Buffer.allocUnsafeSlow(size);
    spare = new WeakRef(bytes);
  }
  bytes.fill(0, bytes.write(text, "utf16le"), size);
  if (IS_BIG_ENDIAN) bytes.subarray(0, size).swap16();
  return new Uint16Array(bytes.buffer, 0, size / 2);
}
