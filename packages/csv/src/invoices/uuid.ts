import { createHash } from "node:crypto";
import { lineRateOf } from "@falaj/invoice/calculator";
import { COLUMN_NAMES, COLUMNS, DEFAULT_UNIT, type Values } from "./columns.ts";
import type { Entry } from "./entry.ts";

/** Stored invoices depend on this derivation. Were it to change, a file sent again would conflict with itself. */
const VERSION = "falaj-spreadsheet-1";

const IDENTIFYING = COLUMN_NAMES.filter((name) => !COLUMNS[name].isCheck).sort();

/** What a line's blank cells would come to. With an item code, a saved product may have them come to something else. */
function defaultsOf({ item_code: code, item_name: name, tax_category: category }: Values): Values {
  return { tax_rate: lineRateOf(category, undefined), ...(!code && { unit: DEFAULT_UNIT, item_description: name }) };
}

/** A default that is spelt out says no more than a blank cell. */
function stated(values: Values): string[][] {
  const defaults = defaultsOf(values);
  return IDENTIFYING.flatMap((name) => {
    const value = values[name];
    return value === undefined || value === (defaults[name] ?? COLUMNS[name].blank) ? [] : [[name, value]];
  });
}

/**
 * A version 8 UUID from the seller and the normalised cells, before any saved partner or product has filled them.
 * So it is the same however the file was saved, and whatever has been edited since.
 */
export function deriveUuid(sellerId: string, { values, lines }: Entry): string {
  const content = JSON.stringify([VERSION, sellerId, stated(values), lines.map((line) => stated(line.values))]);
  const bytes = createHash("sha256").update(content).digest().subarray(0, 16);
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x80, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString("hex").replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
