import type { Lookup } from "@falaj/contracts/master-data";
import { quoted } from "@falaj/invoice";
import { type Book, type Cell, type Row, shownOf, type Table } from "../table/table.ts";
import { headerIndex, looseWord } from "./layout.ts";

/** Finds a row's value in another sheet. Nothing, if the workbook has no such sheet. */
export function lookUpIn(book: Book, table: Table, lookup: Lookup): ((row: Row) => Cell | undefined) | undefined {
  const { sheet, key, header } = lookup;
  const other = book.others.find(
    (each) =>
      (sheet === undefined || looseWord(each.sheet ?? "") === looseWord(sheet)) &&
      [key, header].every((name) => headerIndex(each.headers)(name) >= 0),
  );
  if (!other) return undefined;
  const [keyAt = -1, valueAt = -1] = [key, header].map(headerIndex(other.headers));
  const values = new Map<string, Cell>();
  for (const { cells } of other.rows) {
    const [word, value] = [shownOf(cells[keyAt]), partOf(cells[valueAt], lookup)];
    if (!word || !value) continue;
    const isAtOdds = shownOf(values.get(word) ?? value) !== shownOf(value);
    const text = `The sheet ${quoted(other.sheet ?? "")} has several values of ${header} for ${quoted(word)}.`;
    values.set(word, isAtOdds ? { type: "damaged", text } : value);
  }
  const ownKeyAt = headerIndex(table.headers)(key);
  return (row) => values.get(shownOf(row.cells[ownKeyAt]));
}

function partOf(cell: Cell | undefined, { after = "", before }: Lookup): Cell | undefined {
  if (!after && !before) return cell;
  const text = shownOf(cell);
  if (!text.includes(after)) return undefined;
  const rest = text.slice(text.indexOf(after) + after.length);
  return (before ? rest.split(before, 1)[0] : rest)?.trim();
}
