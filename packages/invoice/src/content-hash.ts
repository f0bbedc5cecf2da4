import { hash } from "node:crypto";
import { isObject } from "./model/blanks.ts";

/** JSON with every object's keys sorted, so that equal content gives equal text. */
export function stableJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(stableJson).join(",")}]`;
  if (!isObject(value)) return JSON.stringify(value) ?? "null";
  let members = "";
  for (const key of Object.keys(value).sort()) {
    if (value[key] !== undefined) members += `,${JSON.stringify(key)}:${stableJson(value[key])}`;
  }
  return `{${members.slice(1)}}`;
}

/** SHA-256, in hex, of any JSON value. Key order and formatting do not matter; values and array order do. */
export function contentHash(value: unknown): string {
  return hash("sha256", stableJson(value), "hex");
}
