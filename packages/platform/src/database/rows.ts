import type { Write } from "./database.ts";
import { identifier, joined, Sql, sql } from "./sql.ts";

type ColumnType =
  "text" | "uuid" | "int" | "bigint" | "numeric" | "bool" | "date" | "timestamptz" | "bytea" | "json" | "jsonb";

/** The properties to take from each row, and their types. `tenantId` becomes the column `tenant_id`. */
export type Columns<Row> = { readonly [Key in keyof Row & string]?: ColumnType };

/** A batch as a table to select from, in one parameter for each column: `FROM ${rowsAs("changed", legs, {...})}`. */
export function rowsAs<Row>(alias: string, rows: readonly Row[], columns: Columns<Row>): Sql {
  const arrays = (Object.entries(columns) as [keyof Row, ColumnType][]).map(([key, type]) => {
    const cells = rows.map((row) => row[key] ?? null);
    return new Sql(["", `::${type}[]`], [arrayOf(cells, type)]);
  });
  return sql`unnest(${joined(arrays, ", ")}) AS ${identifier(alias)} (${namesOf(columns)})`;
}

/** Inserts a batch. `suffix` may be an ON CONFLICT clause. */
export function insertRows<Row>(table: Sql, rows: readonly Row[], columns: Columns<Row>, suffix = sql``): Write {
  if (rows.length === 0) return undefined;
  return sql`INSERT INTO ${table} (${namesOf(columns)}) SELECT * FROM ${rowsAs("incoming", rows, columns)} ${suffix}`;
}

function namesOf(columns: object): Sql {
  const snakeCase = (key: string): string => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return joined(Object.keys(columns).map(snakeCase).map(identifier), ", ");
}

const typeIds = { bytea: 17, text: 25, json: 114 };

function arrayOf(cells: unknown[], type: ColumnType): unknown {
  const toJson = (cell: unknown): string | null => (cell === null ? null : JSON.stringify(cell));
  if (type === "jsonb") return cells.map(toJson);
  if (type === "json") return binaryArray(cells.map(toJson), typeIds.json);
  if (type === "bytea" || type === "text") return binaryArray(cells as Cell[], typeIds[type]);
  return cells;
}

type Cell = string | Uint8Array | null;

/** PostgreSQL's binary form of an array. The text form would escape every document and double its bytes. */
function binaryArray(cells: readonly Cell[], typeId: number): Buffer {
  const sizes = cells.map((cell) => (cell === null ? -1 : Buffer.byteLength(cell)));
  const header = [1, sizes.includes(-1) ? 1 : 0, typeId, cells.length, 1];
  const array = Buffer.allocUnsafe(sizes.reduce((total, size) => total + 4 + Math.max(size, 0), header.length * 4));
  let offset = header.reduce((at, word) => array.writeInt32BE(word, at), 0);
  for (const [index, cell] of cells.entries()) {
    offset = array.writeInt32BE(sizes[index] ?? -1, offset);
    if (typeof cell === "string") offset += array.write(cell, offset);
    else if (cell !== null) {
      array.set(cell, offset);
      offset += cell.length;
    }
  }
  return array;
}
