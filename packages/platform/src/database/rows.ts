import { type AliasedRawBuilder, sql } from "kysely";
import { Placeholder } from "./prepared.ts";
import { fromFragments, toSnakeCase } from "./sql.ts";

/** In a prepared statement, a batch is a parameter. */
export type Batch<Row> = readonly Row[] | Placeholder<readonly Row[]>;

/** What each of PostgreSQL's types can hold, besides JSON, which holds anything. */
interface Holds {
  text: string;
  uuid: string;
  numeric: string;
  date: string;
  int: number;
  bigint: number;
  float8: number;
  bool: boolean;
  timestamptz: Date | string;
  bytea: Uint8Array;
}

type TypeFor<Value> = {
  [Type in keyof Holds]: unknown extends Value ? Type : [NonNullable<Value>] extends [Holds[Type]] ? Type : never;
}[keyof Holds];

/** The properties to take from each row, and their types. */
type Columns<Row> = { readonly [Key in keyof Row]?: "json" | "jsonb" | TypeFor<Row[Key]> };

type Read<Value, Type> =
  | (Type extends "timestamptz" ? Date : Type extends "bytea" ? Buffer : Exclude<Value, undefined>)
  | (undefined extends Value ? null : null extends Value ? null : never);

/**
 * A batch as a table to select from, in one parameter for each column. For rows that are part of a table's,
 * `tables.rowsOf` knows the types.
 */
export function rowsAs<Row, const Alias extends string, const Types extends Columns<Row>>(
  alias: Alias,
  rows: Batch<Row>,
  columns: Types & Record<Exclude<keyof Types, keyof Row>, never>,
): AliasedRawBuilder<{ -readonly [Key in keyof Types & keyof Row]: Read<Row[Key], Types[Key]> }, Alias> {
  return unnest(alias, rows as Batch<object>, Object.entries(columns) as [string, string][]);
}

export function unnest<Row, Alias extends string>(
  alias: Alias,
  rows: Batch<object>,
  columns: readonly (readonly [name: string, type: string])[],
): AliasedRawBuilder<Row, Alias> {
  const arrays = columns.map(([name, type]) => {
    const columnOf = (given: readonly object[]): unknown =>
      arrayOf(
        given.map((row) => (row as Record<string, unknown>)[name] ?? null),
        type,
      );
    return rows instanceof Placeholder ? rows.map(columnOf) : columnOf(rows);
  });
  // One flat node: nearly every statement has a batch, and each node is copied for every query around it.
  const fragments = [
    "unnest(",
    ...columns.map(([, type], index) => `::${type}[]${index < columns.length - 1 ? ", " : ")"}`),
  ];
  const names = `"${toSnakeCase(alias)}" (${columns.map(([name]) => `"${toSnakeCase(name)}"`).join(", ")})`;
  return fromFragments<Row>(fragments, arrays).as<Alias>(sql.raw(names));
}

const typeIds = { bytea: 17, text: 25, json: 114 };

function arrayOf(cells: unknown[], type: string): unknown {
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
