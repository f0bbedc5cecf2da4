import { isUtf8 } from "node:buffer";

/** Text from the encodings that spreadsheets save in. What a request says of its charset is too often wrong to use. */
export function decode(bytes: Uint8Array): string {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const utf8 = new TextDecoder().decode(bytes);
  if (isUtf8(bytes) || isMostlyIntact(utf8)) return utf8;
  const arabic = decodeCodePage("windows-1256", bytes);
  return hasArabicWord(arabic) ? arabic : decodeCodePage("windows-1252", bytes);
}

/** By its mark or, without one, by the zero bytes of its digits and separators. */
function utf16Encoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, 1024);
  const zerosAt = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zerosAt(1) > sample.length / 8) return "utf-16le";
  return zerosAt(0) > sample.length / 8 ? "utf-16be" : undefined;
}

/** UTF-8 with a few broken bytes is still UTF-8: only the cells that hold them are refused. */
function isMostlyIntact(text: string): boolean {
  let balance = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x7f) balance += code === 0xfffd ? -1 : 1;
  }
  return balance > 0;
}

/** Read as Windows-1256, a Western file has Arabic letters only inside Latin words. */
function hasArabicWord(text: string): boolean {
  return /(?<![A-Za-z\u0621-\u064a])[\u0621-\u064a]{2}(?![A-Za-z])/.test(text);
}

function decodeCodePage(encoding: string, bytes: Uint8Array): string {
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses its quotes and euro sign.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}
