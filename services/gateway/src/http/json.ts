import { isNestedTooDeeply, MAX_NESTING } from "@falaj/invoice";
import { messageOf } from "@falaj/platform";
import { HttpError } from "./errors.ts";

// It drops a byte-order mark.
const utf8 = new TextDecoder("utf-8", { fatal: true });

export function isJson(mediaType: string): boolean {
  return mediaType === "application/json" || mediaType.endsWith("+json");
}

export function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length === 0) throw new HttpError(400, "The body is empty. Send JSON.");
  const value = parse(decode(bytes));
  if (isNestedTooDeeply(value)) throw new HttpError(400, `The body is nested more than ${MAX_NESTING} levels deep.`);
  return value;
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
