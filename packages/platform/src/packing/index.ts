import { deflateSync, inflateSync } from "node:zlib";

/**
 * Compresses values that are too small for PostgreSQL to compress. A packed value is the number of its dictionary, in
 * one byte, and then a zlib stream, whose checksums refuse a wrong dictionary and damaged bytes alike.
 */
export interface Packer {
  /** `base` is something that the value repeats. The same must be given to unpack it. */
  pack(value: Uint8Array | string, base?: Uint8Array): Buffer;
  unpack(packed: Uint8Array, base?: Uint8Array): Buffer;
}

/** Deflate looks 32 KiB back, so a longer base would push the dictionary out of sight. */
const BASE_BYTES = 20_480;
/** A small chunk comes from Node's pool of buffers, and small tables are the quicker to clear. */
const LEAN = { chunkSize: 4000, memLevel: 5 };

/**
 * A dictionary is text that the values have in common. Stored values need theirs for ever: never edit or remove one,
 * but add another at the end, and keep a packed value of each in a test.
 */
export function packer(dictionaries: readonly string[]): Packer {
  const presets = dictionaries.map((text) => Buffer.from(text));
  const latest = presets.length;
  const dictionaryOf = (number: number, base?: Uint8Array): Buffer => {
    const preset = presets[number - 1];
    if (!preset) throw new Error(`A stored value needs dictionary ${number}, which only a later release has.`);
    return base ? Buffer.concat([preset, base.subarray(0, BASE_BYTES)]) : preset;
  };
  return {
    pack: (value, base) =>
      Buffer.concat([Uint8Array.of(latest), deflateSync(value, { dictionary: dictionaryOf(latest, base), ...LEAN })]),
    unpack: (packed, base) => inflateSync(packed.subarray(1), { dictionary: dictionaryOf(packed[0] ?? 0, base) }),
  };
}
