import { countJsonMarks, findRepeatedKey, isNestedTooDeeply, MAX_NESTING } from "@falaj/invoice";
import { messageOf } from "@falaj/platform";
import { HttpError } from "./errors.ts";

// It drops a byte-order mark.
const utf8 = new TextDecoder("utf-8", { fatal: true });
const BYTES_PER_MARK = 32;

export function isJson(mediaType: string): boolean {
  return mediaType === "application/json" || mediaType.endsWith("+json");
}

/** Parsed, a body of tiny values takes twenty times its size. */
export function parsedSizeOf(json: Uint8Array): number {
  return countJsonMarks(json) * BYTES_PER_MARK;
}

export function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length === 0) throw new HttpError(400, "The body is empty. Send JSON.");
  const text = decode(bytes);
  const value = parse(text);
  if (isNestedTooDeeply(value)) throw new HttpError(400, `The body is nested more than ${MAX_NESTING} levels deep.`);
  const repeated = findRepeatedKey(text);
  if (repeated) throw new HttpError(400, `The body has the key ${repeated.path} twice. Send it once.`);
  return value;
}

/** For a body that `parseJson` has passed, in this release or an earlier one. */
export function parseAcceptedJson(bytes: Uint8Array): unknown {
  return JSON.parse(utf8.decode(bytes));
}

function decode(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new HttpError(400, "The body is not UTF-8. Save it as UTF-8 and send it again.");
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new HttpError(400, `The body is not valid JSON: ${messageOf(error)}.`);
  }
}
