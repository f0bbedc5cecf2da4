import { Source } from "../source.ts";
import { XmlError } from "../xml-error.ts";

/** How a document's first bytes give its encoding away: by a byte-order mark, or by the width of its `<`. */
const SIGNATURES: readonly (readonly [hex: string, encoding: string])[] = [
  ["efbbbf", "UTF-8"],
  ["fffe0000", "UTF-32LE"],
  ["0000feff", "UTF-32BE"],
  ["3c000000", "UTF-32LE"],
  ["0000003c", "UTF-32BE"],
  ["fffe", "UTF-16LE"],
  ["feff", "UTF-16BE"],
  ["3c00", "UTF-16LE"],
  ["003c", "UTF-16BE"],
];
const DECLARED_ENCODING = /^<\?xml\s[^>]*?encoding\s*=\s*["']([\w.-]+)["']/;
const REPLACEMENT = "\uFFFD";

/** The text of an XML file in any encoding, without its byte-order mark. */
export function decodeXml(input: string | Uint8Array): string {
  const text =
    typeof input === "string" ? input : decodeBytes(Buffer.from(input.buffer, input.byteOffset, input.length));
  return text.startsWith("\uFEFF") ? text.slice(1) : text;
}

function decodeBytes(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  const lenient = decodeLeniently(bytes, encoding);
  const replaced = lenient.indexOf(REPLACEMENT);
  if (replaced < 0 || decodesWithoutLoss(bytes, encoding)) return lenient;
  const reason = `the file is not valid ${encoding}. Save it as UTF-8, or name its encoding in the XML declaration.`;
  throw new XmlError("encoding", new Source(lenient).lineAt(replaced), reason);
}

function encodingOf(bytes: Buffer): string {
  const head = bytes.toString("hex", 0, 4);
  const signed = SIGNATURES.find(([hex]) => head.startsWith(hex));
  if (signed) return signed[1];
  const declared = DECLARED_ENCODING.exec(bytes.toString("latin1", 0, 256))?.[1]?.toUpperCase() ?? "UTF-8";
  if (!/^(UTF-?(16|32)|UCS-|UNICODE$)/.test(declared)) return declared;
  throw new XmlError("encoding", 1, `the file says that it is ${declared}, but it is not. Declare UTF-8 instead.`);
}

/** Bytes that mean nothing in the encoding become U+FFFD. */
function decodeLeniently(bytes: Buffer, encoding: string): string {
  if (encoding === "UTF-8") return bytes.toString("utf8");
  if (encoding.startsWith("UTF-32")) return codePointsOf(bytes, encoding).map(characterOrReplacement).join("");
  // TextDecoder follows browsers, which read both of these as windows-1252.
  if (/^(ISO[-_]?8859[-_]1|LATIN1)$/.test(encoding)) return bytes.toString("latin1");
  if (/^(US-)?ASCII$/.test(encoding)) return bytes.toString("latin1").replace(/[\x80-\xFF]/g, REPLACEMENT);
  // Streaming avoids a shortcut in some Node versions that reads windows-1252 as ISO-8859-1.
  const decoder = decoderFor(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding, { ignoreBOM: true });
  } catch {
    throw new XmlError("encoding", 1, `the encoding ${encoding} is not known. Save the file as UTF-8.`);
  }
}

/** Tells a U+FFFD that the file really holds from one that stands for bad bytes. */
function decodesWithoutLoss(bytes: Buffer, encoding: string): boolean {
  if (encoding.startsWith("UTF-32")) return codePointsOf(bytes, encoding).every(isCodePoint);
  if (encoding.endsWith("ASCII")) return false;
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function codePointsOf(bytes: Buffer, encoding: string): number[] {
  return Array.from({ length: Math.ceil(bytes.length / 4) }, (_, index) => {
    if (index * 4 + 4 > bytes.length) return Number.NaN;
    return encoding === "UTF-32LE" ? bytes.readUInt32LE(index * 4) : bytes.readUInt32BE(index * 4);
  });
}

function isCodePoint(code: number): boolean {
  return code < 0xd800 || (code > 0xdfff && code <= 0x10ffff);
}

function characterOrReplacement(code: number): string {
  return isCodePoint(code) ? String.fromCodePoint(code) : REPLACEMENT;
}
