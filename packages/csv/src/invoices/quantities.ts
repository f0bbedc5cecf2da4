import { quoted } from "@falaj/invoice";
import { isCutNumber } from "../cells/damage.ts";
import { unitOf } from "../cells/units.ts";
import type { ByColumn } from "../layout/column.ts";
import { type Cell, shownOf, textOf } from "../table/table.ts";
import type { ColumnName } from "./columns.ts";

type Cells = ByColumn<ColumnName, Cell>;

const WITH_UNIT = /^(.{0,40}?\p{Nd}\)?) ?(\p{L}[\p{L}. ]{0,20}[23²³]?)$/u;
/** Each and one, which count what pieces count. */
const PIECES = /^(EA|C62|NAR)$/;
const PER_UNIT = /^(.{1,60}?) ?(?:\/| per ) ?(\p{L}.{0,20})$/u;

/** A quantity may come with its unit, as `20 Nos`, and a price as `15.00/Nos`. All must name the same one. */
export function splitUnits(cells: Cells): Cells {
  const [, count, counted] = partsOf(cells.quantity, WITH_UNIT);
  const [, price, per] = partsOf(cells.unit_price, PER_UNIT);
  if (!counted && !per) return cells;
  const split = { ...cells };
  if (count) split.quantity = retyped(cells.quantity, count);
  if (price) split.unit_price = retyped(cells.unit_price, price);
  const words = [shownOf(cells.unit), counted, per].flatMap((word) => word || []);
  const text = `The row names several units: ${words.map(quoted).join(" and ")}. Give its quantity and price in one.`;
  const units = new Set(words.map((word) => (unitOf(word) ?? word.toUpperCase()).replace(PIECES, "H87")));
  split.unit = units.size > 1 ? { type: "damaged", text } : words[0];
  return split;
}

function partsOf(cell: Cell | undefined, form: RegExp): (string | undefined)[] {
  const isReadable = typeof cell === "object" ? cell.type === "number" || cell.type === "text" : cell;
  return (isReadable && !isCutNumber(textOf(cell)) && form.exec(textOf(cell))) || [];
}

function retyped(cell: Cell | undefined, text: string): Cell {
  return typeof cell === "object" ? { ...cell, text } : text;
}
