import { isAscii, isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import type { Spreadsheet } from "@falaj/contracts/files";
import { quoted } from "@falaj/invoice";
import { FileRefusal } from "./limits.ts";

export interface Encoding {
  readonly name: string;
  /** Nothing named it. */
  readonly isGuess: boolean;
}

export const CODE_PAGES = ["windows-1256", "windows-1252"];

/** Cells and stretches without a letter beyond ASCII say nothing of an encoding, and make every file look English. */
const PLAIN_TEXT = /(?<=^|[,;|\t\n])[\t-\xbf]*[,;|\t\n]|(?<= )[ -\xbf]{10,} /g;

export function isEncoding(label: string): boolean {
  return ![null, "replacement"].includes(normalizeEncoding(label));
}

export async function decode(file: Spreadsheet): Promise<{ text: string; encoding: Encoding }> {
  const named = namedEncoding(file);
  const name = normalizeEncoding(named ?? (await detect(file.bytes))) ?? "utf-8";
  return { text: legacyHookDecode(file.bytes, name), encoding: { name, isGuess: !named } };
}

function namedEncoding({
  bytes,
  mapping,
  encoding = mapping?.encoding,
  charset = "",
}: Spreadsheet): string | undefined {
  if (encoding !== undefined && !isEncoding(encoding)) {
    throw new FileRefusal(
      "FILE_PARSE",
      `${quoted(encoding)} is not an encoding. Name one such as utf-8 or windows-1256.`,
    );
  }
  if (getBOMEncoding(bytes) ?? encoding) return getBOMEncoding(bytes) ?? encoding;
  if (isUtf8(bytes) && !(isAscii(bytes) && bytes.includes(0))) return "utf-8";
  // Many clients say this of every body, and these bytes are neither.
  return isEncoding(charset) && !/utf-?8|ascii/i.test(charset) ? charset : undefined;
}

async function detect(bytes: Uint8Array): Promise<string> {
  // Its tables take longer to load than most files take to read.
  const detector = await import("jschardet");
  const telling = Buffer.from(bytes).toString("latin1").replace(PLAIN_TEXT, "");
  const { encoding } = detector.detect(telling, { detectEncodings: [...CODE_PAGES, "utf-16le", "utf-16be"] });
  return encoding?.replace(/-(?=[lb]e$)/, "") ?? "utf-8";
}
