import type { Positions } from "@falaj/contracts/files";
import type { ViolationDetail } from "@falaj/invoice";
import { COLUMN_NAMES, COLUMNS, type ColumnName } from "./columns.ts";
import type { Entry } from "./entry.ts";

interface Located {
  readonly path: string;
  readonly detail?: ViolationDetail;
}

const STAND_INS = [
  ["buyer_tin", "buyer_trn"],
  ["unit_price", "line_net"],
  ["line_net", "unit_price"],
  ["discount", "discount_percent"],
] as const;

function columnsByField(line: true | undefined): Map<string, ColumnName> {
  const names = COLUMN_NAMES.filter((name) => COLUMNS[name].line === line);
  return new Map(names.flatMap((name) => (COLUMNS[name].fields ?? []).map((field) => [field, name] as const)));
}

const OF_INVOICE = columnsByField(undefined);
const OF_LINE = columnsByField(true);

export function positionsOf(entry: Entry, { headers, sheet }: Pick<Positions, "headers" | "sheet">): Positions {
  const has = (column: ColumnName): boolean =>
    column in entry.values || entry.lines.some((line) => column in line.values);
  const standIns = Object.fromEntries(STAND_INS.filter(([blank, other]) => !has(blank) && has(other)));
  return {
    firstRow: entry.firstRow,
    rows: entry.rows,
    lineRows: entry.lines.map(({ row }) => row),
    headers,
    sheet,
    standIns,
  };
}

/** The column that feeds the field, or else the nearest group around it. */
function columnOf(field: string, columns: ReadonlyMap<string, ColumnName>): ColumnName | undefined {
  const outer = field.replace(/\.[^.]*$|\[\d+\]$/, "");
  return columns.get(field) ?? (outer === field ? undefined : columnOf(outer, columns));
}

/** The cell to change for a canonical field. What has no cell, such as the seller, points at the invoice's number. */
export function cellOf(field: string, positions: Positions): { row: number; column: string } {
  const [, index, lineField = ""] = /^lines\[(\d+)\]\.?(.*)$/.exec(field) ?? [];
  const forLines = /^(lines|taxBreakdown)\b/.test(field) ? "tax_category" : "invoice_id";
  const fed = index ? (columnOf(lineField, OF_LINE) ?? "item_name") : (columnOf(field, OF_INVOICE) ?? forLines);
  const column = positions.standIns[fed] ?? fed;
  return {
    row: (index && positions.lineRows[Number(index)]) || (positions.rows[column] ?? positions.firstRow),
    column,
  };
}

/** Gives a violation, warning or finding the row and column that it comes from. */
export function locate<Finding extends Located>(finding: Finding, positions: Positions): Finding {
  const { line: _, ...detail } = finding.detail ?? {};
  const cell = detail.row === undefined ? cellOf(detail.field ?? finding.path, positions) : {};
  const placed: ViolationDetail = { ...detail, ...cell, ...(positions.sheet && { sheet: positions.sheet }) };
  const header = positions.headers[placed.column ?? ""];
  return { ...finding, detail: typeof header === "string" ? { ...placed, header } : placed };
}
