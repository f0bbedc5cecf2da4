// The records of a zip, as in PKWARE's APPNOTE 4.3. Written here because fflate has no zip64, and so ends at 65,535
// members and 4 GiB.

export interface Member {
  readonly file: string;
  readonly modifiedAt: string;
}

export interface Written extends Member {
  /** Of its header. */
  readonly offset: number;
  readonly crc: number;
  readonly size: number;
  readonly packedSize: number;
}

type Field = readonly [bytes: 2 | 4 | 8, value: number];

/** These values say that the true one is in the zip64 record. */
const [MAX_16, MAX_32] = [0xffff, 0xffff_ffff];
const [VERSION, ZIP64_VERSION] = [20, 45];
/** The sizes follow the data, and the name is in UTF-8. */
const FLAGS = 0x0808;
const DEFLATED = 8;

function record(...fields: Field[]): Buffer {
  const bytes = Buffer.alloc(fields.reduce((sum, [width]) => sum + width, 0));
  let at = 0;
  for (const [width, value] of fields) {
    at = width === 8 ? bytes.writeBigUInt64LE(BigInt(value), at) : bytes.writeUIntLE(value, at, width);
  }
  return bytes;
}

const short = (...values: number[]): Field[] => values.map((value) => [2, value]);
const long = (...values: number[]): Field[] => values.map((value) => [4, value]);
const wide = (...values: number[]): Field[] => values.map((value) => [8, value]);

function methodAndTime({ modifiedAt }: Member): Field[] {
  const at = new Date(modifiedAt);
  const time = (at.getHours() << 11) | (at.getMinutes() << 5) | (at.getSeconds() >> 1);
  const date = ((at.getFullYear() - 1980) << 9) | ((at.getMonth() + 1) << 5) | at.getDate();
  return short(FLAGS, DEFLATED, time, date);
}

export function localHeader(member: Member): Buffer {
  const name = Buffer.from(member.file);
  const head = [...long(0x04034b50), ...short(VERSION), ...methodAndTime(member)];
  return Buffer.concat([record(...head, ...long(0, 0, 0), ...short(name.length, 0)), name]);
}

/** One member must stay under 4 GiB, or this throws. */
export function dataDescriptor({ crc, packedSize, size }: Written): Buffer {
  return record(...long(0x08074b50, crc, packedSize, size));
}

export function directoryEntry(member: Written): Buffer {
  const { file, crc, packedSize, size, offset } = member;
  const name = Buffer.from(file);
  const extra = offset < MAX_32 ? record() : record(...short(1, 8), ...wide(offset));
  const fixed = record(
    ...long(0x02014b50),
    ...short(ZIP64_VERSION, extra.length > 0 ? ZIP64_VERSION : VERSION),
    ...methodAndTime(member),
    ...long(crc, packedSize, size),
    ...short(name.length, extra.length, 0, 0, 0),
    ...long(0, Math.min(offset, MAX_32)),
  );
  return Buffer.concat([fixed, name, extra]);
}

/** Its last two bytes are the length of the zip's comment. */
export function directoryEnd({ count, offset, size }: { count: number; offset: number; size: number }): Buffer {
  const zip64 = [
    ...[...long(0x06064b50), ...wide(44), ...short(ZIP64_VERSION, ZIP64_VERSION)],
    ...[...long(0, 0), ...wide(count, count, size, offset)],
    ...[...long(0x07064b50, 0), ...wide(offset + size), ...long(1)],
  ];
  const isLarge = count >= MAX_16 || offset + size >= MAX_32;
  return record(
    ...(isLarge ? zip64 : []),
    ...long(0x06054b50),
    ...short(0, 0, isLarge ? MAX_16 : count, isLarge ? MAX_16 : count),
    ...long(isLarge ? MAX_32 : size, isLarge ? MAX_32 : offset),
    ...short(0),
  );
}
