import {
  type AliasedRawBuilder,
  AliasNode,
  ColumnNode,
  DummyDriver,
  type Expression,
  type ExpressionBuilder,
  expressionBuilder,
  IdentifierNode,
  type Insertable,
  type InsertObject,
  type InsertQueryBuilder,
  type InsertResult,
  type InsertType,
  Kysely,
  type OnConflictBuilder,
  type OperationNode,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryCreator,
  ReferenceNode,
  type Selectable,
  type SelectQueryBuilder,
  type SelectType,
  type SqlBool,
  sql,
} from "kysely";
import { type Tables as PlatformTables, columnTypes as platformColumnTypes } from "../../prisma/tables.generated.ts";
import type { Statement, Write } from "./database.ts";
import { type ColumnTypes, jsonValues } from "./json-values.ts";
import { type Param, prepared } from "./prepared.ts";
import { type Batch, unnest } from "./rows.ts";

export type { Expression, PlatformTables, SelectQueryBuilder, SqlBool };

/** A table's row as it is read. */
export type Row<Table> = Selectable<Table>;

/** For a `where` that several statements share. */
export type Condition<Tables, Name extends keyof Tables> = (eb: ExpressionBuilder<Tables, Name>) => Expression<SqlBool>;

/** What a row of a batch must hold for some of a table's columns. A default does not fill a gap in a batch. */
export type BatchRow<Table, Key extends keyof Table> = {
  readonly [Each in Key as null extends InsertType<Table[Each]> ? never : Each]: Exclude<
    InsertType<Table[Each]>,
    undefined
  >;
} & { readonly [Each in Key as null extends InsertType<Table[Each]> ? Each : never]?: InsertType<Table[Each]> };

type RequiredColumn<Table> = {
  [Key in keyof Table]: null extends InsertType<Table[Key]>
    ? never
    : undefined extends InsertType<Table[Key]>
      ? never
      : Key;
}[keyof Table];

/** Makes the compiler name the columns that an insert lacks, or that its table does. */
type Complete<Table, Key> = ([RequiredColumn<Table>] extends [Key]
  ? unknown
  : { missingColumns: Exclude<RequiredColumn<Table>, Key> }) &
  ([Key] extends [keyof Table] ? unknown : { unknownColumns: Exclude<Key, keyof Table> });

type Insert<Tables, Name extends keyof Tables> = InsertQueryBuilder<Tables, Name, InsertResult>;

interface InsertOptions<Tables, Name extends keyof Tables, Key> {
  readonly orderBy?: readonly Key[];
  onConflict?(conflict: OnConflictBuilder<Tables, Name>): ReturnType<Parameters<Insert<Tables, Name>["onConflict"]>[0]>;
}

/** Builds statements on one schema's tables. `db.query` and `db.write` run them. */
export interface TableBuilder<Tables>
  extends Pick<
    QueryCreator<Tables>,
    "selectFrom" | "selectNoFrom" | "insertInto" | "updateTable" | "deleteFrom" | "with" | "withRecursive"
  > {
  /** A batch of some of a table's columns as a table to select from, in one parameter for each column. */
  rowsOf<Name extends keyof Tables & string, const Alias extends string, const Key extends keyof Tables[Name] & string>(
    table: Name,
    alias: Alias,
    rows: Batch<NoInfer<BatchRow<Tables[Name], Key>>>,
    columns: readonly Key[],
  ): AliasedRawBuilder<{ [Each in Key]: SelectType<Tables[Name][Each]> }, Alias>;

  /** For conditions and values that several statements on a table share. */
  expressionsOn<Name extends keyof Tables & string>(table: Name): ExpressionBuilder<Tables, Name>;

  /** Whether a row of the table has one of these keys. */
  hasKeyIn<Name extends keyof Tables & string, const Key extends keyof Tables[Name] & string>(
    table: Name,
    keys: readonly NoInfer<BatchRow<Tables[Name], Key>>[],
    columns: readonly Key[],
  ): Expression<SqlBool>;

  /** Inserts a batch, in one parameter for each column. Writers that insert in one order cannot deadlock. */
  insertRows<Name extends keyof Tables & string, const Key extends keyof Tables[Name] & string>(
    table: Name,
    rows: readonly NoInfer<BatchRow<Tables[Name], Key>>[],
    columns: readonly Key[] & NoInfer<Complete<Tables[Name], Key>>,
    options?: InsertOptions<Tables, Name, NoInfer<Key>>,
  ): Write;

  /** `insertRows`, built once. */
  inserter<Name extends keyof Tables & string, const Key extends keyof Tables[Name] & string>(
    table: Name,
    columns: readonly Key[] & NoInfer<Complete<Tables[Name], Key>>,
    options?: InsertOptions<Tables, Name, NoInfer<Key>>,
  ): (rows: readonly BatchRow<Tables[Name], Key>[]) => Write;
}

/** INSERT ... SELECT by the names that are selected. Kysely's own `expression` checks neither names nor types. */
export function insertSelected<Tables, Name extends keyof Tables, From, Alias extends keyof From, Row>(
  insert: Insert<Tables, Name>,
  select: SelectQueryBuilder<From, Alias, Row> &
    NoInfer<Complete<Tables[Name], keyof Row>> &
    NoInfer<{ readonly expressionType?: Partial<Insertable<Tables[Name]>> }>,
): Insert<Tables, Name> {
  const names = (select.toOperationNode().selections ?? []).map(({ selection }) => nameOf(selection));
  return insert.columns(names as (keyof InsertObject<Tables, Name> & keyof Tables[Name] & string)[]).expression(select);
}

function nameOf(selection: OperationNode): string {
  if (AliasNode.is(selection)) return nameOf(selection.alias);
  if (ReferenceNode.is(selection) || ColumnNode.is(selection)) return nameOf(selection.column);
  if (IdentifierNode.is(selection)) return selection.name;
  throw new Error("An insert must select each of its columns by name.");
}

class NoDriver extends DummyDriver {
  override async init(): Promise<void> {
    throw new Error("Run a statement with db.query or db.write, not with execute.");
  }
}

/** The platform's tables in a service's schema, and with `own` also the service's. */
export function tablesIn<Tables extends PlatformTables = PlatformTables>(
  schema: string,
  own: ColumnTypes = {},
): TableBuilder<Tables> {
  const columnTypes: ColumnTypes = { ...platformColumnTypes, ...own };
  const kysely = new Kysely<Tables>({
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createDriver: () => new NoDriver(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
    plugins: [jsonValues(columnTypes)],
  }).withSchema(schema);

  const rowsOf: TableBuilder<Tables>["rowsOf"] = (table, alias, rows, columns) =>
    unnest(
      alias,
      rows,
      columns.map((name) => {
        const type = columnTypes[table]?.[name];
        if (!type || type.endsWith("[]")) throw new Error(`A batch cannot hold ${table}.${name}.`);
        return [name, type];
      }),
    );

  const insertOf = <Name extends keyof Tables & string, Key extends keyof Tables[Name] & string>(
    table: Name,
    rows: Batch<BatchRow<Tables[Name], Key>>,
    columns: readonly Key[],
    { orderBy, onConflict }: InsertOptions<Tables, Name, Key> = {},
  ): Statement => {
    const order = orderBy ? sql`ORDER BY ${sql.join(orderBy.map((name) => sql.id(name)))}` : sql``;
    const incoming = sql`SELECT * FROM ${rowsOf(table, "incoming", rows, columns)} ${order}`;
    const insert = kysely.insertInto(table).columns(columns).expression(incoming);
    return onConflict ? insert.onConflict(onConflict) : insert;
  };

  return {
    selectFrom: kysely.selectFrom.bind(kysely),
    selectNoFrom: kysely.selectNoFrom.bind(kysely),
    insertInto: kysely.insertInto.bind(kysely),
    updateTable: kysely.updateTable.bind(kysely),
    deleteFrom: kysely.deleteFrom.bind(kysely),
    with: kysely.with.bind(kysely),
    withRecursive: kysely.withRecursive.bind(kysely),
    rowsOf,
    expressionsOn: () => expressionBuilder(),
    hasKeyIn: (table, keys, columns) => {
      const names = sql.join(columns.map((name) => sql.id(table, name)));
      return sql`(${names}) IN (SELECT * FROM ${rowsOf(table, "asked", keys, columns)})`;
    },
    insertRows: (table, rows, columns, options) => (rows[0] ? insertOf(table, rows, columns, options) : undefined),
    inserter: <Name extends keyof Tables & string, Key extends keyof Tables[Name] & string>(
      table: Name,
      columns: readonly Key[],
      options?: InsertOptions<Tables, Name, Key>,
    ) => {
      type Rows = readonly BatchRow<Tables[Name], Key>[];
      const insert = prepared((param: Param<{ rows: Rows }>) => insertOf(table, param("rows"), columns, options), {
        readsNoTable: true,
      });
      return (rows: Rows) => (rows[0] ? insert({ rows }) : undefined);
    },
  };
}
