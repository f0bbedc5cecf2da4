import type { Spreadsheet } from "@falaj/contracts/files";
import Papa from "papaparse";
import { decode } from "./decode.ts";
import { bestOf, type Expected, splitAtHeader } from "./header.ts";
import { Budget, FileRefusal, LIMITS, tooManyColumns } from "./limits.ts";
import { type Book, type Row, repeatsHeader, tidy } from "./table.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE_LENGTH = 64 * 1024;
/** Empty ones too: twice the rows of a sheet. */
const MAX_LINES = 2 ** 21;
const SEPARATOR_LINE = /^"?sep=([,;\t|])"?[,;\t ]*\n/i;

export async function readCsv(file: Spreadsheet, expected: Expected): Promise<Book | undefined> {
  const { text: decoded, encoding } = await decode(file);
  const whole = decoded.replace(/\r\r?\n|\r/g, "\n");
  // A spreadsheet hides the `sep=` line, so it is not counted as a row.
  const [line = "", declared] = SEPARATOR_LINE.exec(whole) ?? [];
  const text = whole.slice(line.length);
  const separator = declared ?? findSeparator(text.slice(0, SAMPLE_LENGTH), expected);
  checkWidth(text, separator);
  const table = splitAtHeader(parseRows(text, separator), expected)?.table;
  if (!table) return undefined;
  const isPadded = table.rows.every((row) => row.cells.length !== table.headers.length || repeatsHeader(row, table));
  return { tables: [{ ...table, separator, isPadded, encoding }], others: [], sheets: [] };
}

/** The separator that gives the best header. Counting them would be misled by titles and decimal commas. */
function findSeparator(sample: string, expected: Expected): string {
  const candidates = SEPARATORS.map((separator) => {
    const { data } = Papa.parse<string[]>(sample, { delimiter: separator, newline: "\n", skipEmptyLines: "greedy" });
    const found = splitAtHeader(
      data.map((cells, number) => ({ number, cells })),
      expected,
    );
    return found && { ...found, table: { ...found.table, separator } };
  });
  return bestOf(candidates)?.table.separator ?? ",";
}

/** The parser builds a whole row before it hands it over, so the width is checked first. */
function checkWidth(text: string, separator: string): void {
  let row = 1;
  let columns = 1;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === separator) {
      if (++columns > LIMITS.columns) throw tooManyColumns(row);
    } else if (character === "\n") {
      if (++row > MAX_LINES) throw new FileRefusal("FILE_ITEM_LIMIT", "The file has more rows than a spreadsheet can.");
      columns = 1;
    } else if (character === '"' && (at === 0 || text[at - 1] === separator || text[at - 1] === "\n")) {
      at = closingQuote(text, at);
    }
  }
}

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at !== -1 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at === -1 ? text.length : at;
}

function parseRows(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  const budget = new Budget();
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: "\n",
    // The fast mode splits the whole text into lines at once.
    fastMode: false,
    step: ({ data, errors }) => {
      number++;
      if (errors.length > 0) throw unbalancedQuote(number);
      const row = { number, cells: data.map(tidy) };
      if (row.cells.every((cell) => cell === "")) return;
      budget.spendOn(row);
      rows.push(row);
    },
  });
  return rows;
}

/** After such a quote nobody can tell where rows end, so no row of the file can be trusted. */
function unbalancedQuote(row: number): FileRefusal {
  const message = `Row ${row} opens a quotation mark and does not close it. Inside a quoted cell, write a quotation mark twice.`;
  return new FileRefusal("FILE_PARSE", message, { row });
}
