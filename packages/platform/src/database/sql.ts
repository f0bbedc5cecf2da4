import {
  createQueryId,
  type Expression,
  type IdentifierNode,
  type OperationNodeSource,
  PostgresQueryCompiler,
  type RawBuilder,
  type RootOperationNode,
  sql,
} from "kysely";

export { sql };

export type Sql = RawBuilder<unknown>;

export function identifier(name: string): Sql {
  return sql.id(name);
}

export function joined(parts: readonly Sql[], separator: ", " | " AND " | " OR "): Sql {
  return sql.join(parts, sql.raw(separator));
}

/** The database's clock, at the start of the transaction. */
export const dbNow: RawBuilder<Date> = sql`now()`;

/** So long after `dbNow`; before it, if negative. */
export function dbNowPlus(milliseconds: number | Expression<number>): RawBuilder<Date> {
  return sql`(now() + (${milliseconds})::float8 * interval '1 millisecond')`;
}

/** A time in ISO 8601, as PostgreSQL reads it. A `Date` would lose its microseconds and refuse a leap second. */
export function dbTime(text: string): RawBuilder<Date> {
  return sql`${text}::timestamptz`;
}

/** For `where("id", "=", anyOf(ids))`. Unlike `in`, it is one parameter, and the list may be empty. */
export function anyOf<Value>(values: readonly Value[]): RawBuilder<Value> {
  return sql`ANY(${values})`;
}

/** A `timestamptz` as the text of `Date.toISOString`, whatever the session's time zone. */
export function isoTimestamp<Time>(time: Expression<Time>): RawBuilder<null extends Time ? string | null : string> {
  return sql`to_char(${time} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}

/** Names are in camel case in TypeScript and in snake case in PostgreSQL. */
class SnakeCaseCompiler extends PostgresQueryCompiler {
  protected override compileUnwrappedIdentifier(node: IdentifierNode): void {
    const name = node.name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    super.compileUnwrappedIdentifier({ ...node, name });
  }
}

export function compile(statement: OperationNodeSource): { text: string; values: unknown[] } {
  const node = statement.toOperationNode() as RootOperationNode;
  const { sql: text, parameters } = new SnakeCaseCompiler().compileQuery(node, createQueryId());
  return { text, values: [...parameters] };
}
