import {
  createQueryId,
  type Expression,
  expressionBuilder,
  type IdentifierNode,
  type OperationNode,
  type OperationNodeSource,
  PostgresQueryCompiler,
  type RawBuilder,
  type RootOperationNode,
  sql,
} from "kysely";

export { expressionBuilder, sql };

/** The database's clock, at the start of the transaction. */
export const dbNow: RawBuilder<Date> = sql`now()`;

/** The database's clock, at this very moment. */
export const dbClock: RawBuilder<Date> = sql`clock_timestamp()`;

/** For `doUpdateSet`: these columns take the values of the row that met the conflict. */
export function excluded<const Column extends string>(columns: readonly Column[]): Record<Column, RawBuilder<never>> {
  return Object.fromEntries(columns.map((name) => [name, sql.ref(`excluded.${name}`)])) as Record<
    Column,
    RawBuilder<never>
  >;
}

/** So long after `dbNow`; before it, if negative. */
export function dbNowPlus(milliseconds: number | Expression<number>): RawBuilder<Date> {
  return sql`(now() + (${milliseconds})::float8 * interval '1 millisecond')`;
}

/** A time in ISO 8601, as PostgreSQL reads it. A `Date` would lose its microseconds and refuse a leap second. */
export function dbTime(text: string): RawBuilder<Date> {
  return sql`${text}::timestamptz`;
}

/** For `where("id", "=", anyOf(ids))`. Unlike `in`, it is one parameter, and the list may be empty. */
export function anyOf<Value>(values: readonly Value[] | Expression<readonly Value[]>): RawBuilder<Value> {
  return sql`ANY(${values})`;
}

/** A `timestamptz` as the text of `Date.toISOString`, whatever the session's time zone. */
export function isoTimestamp<Time>(time: Expression<Time>): RawBuilder<null extends Time ? string | null : string> {
  return sql`to_char(${time} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}

/** A nested object. Its keys stay as they are, and its values must be ones that JSON has. */
export function jsonObject<Fields extends Record<string, Expression<unknown>>>(
  fields: Fields,
): RawBuilder<{ [Name in keyof Fields]: Fields[Name] extends Expression<infer Value> ? Value : never }> {
  return sql`json_build_object(${sql.join(Object.entries(fields).flatMap(([name, value]) => [sql.lit(name), value]))})`;
}

/** A subquery's one column, `item`, as a list in the subquery's order. */
export function jsonList<Item>(query: Expression<{ item: Item }>): RawBuilder<Item[]> {
  return sql`to_json(ARRAY${query})`;
}

/** A member of a JSON object, as text. */
export function textIn(json: Expression<unknown>, name: string): RawBuilder<string> {
  return sql`(${json} ->> ${sql.lit(name)})`;
}

/** The milliseconds from a time to `dbNow`. */
export function msSince<Time>(time: Expression<Time>): RawBuilder<null extends Time ? number | null : number> {
  return sql`(extract(epoch FROM now() - ${time}) * 1000)::float8`;
}

/** The text around the parameters, and their values. */
export function fromFragments<Row>(fragments: readonly string[], values: readonly unknown[]): RawBuilder<Row> {
  return sql<Row>(fragments as TemplateStringsArray, ...values);
}

const snakeCase = new Map<string, string>();

/** Names are in camel case in TypeScript and in snake case in PostgreSQL. */
export function toSnakeCase(name: string): string {
  const known =
    snakeCase.get(name) ?? name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`).replaceAll('"', '""');
  snakeCase.set(name, known);
  return known;
}

/** A statement as the text around its parameters, and their values. */
export class Compiled<Row = unknown> implements Expression<Row> {
  readonly fragments: readonly string[];
  readonly values: readonly unknown[];
  /** PostgreSQL is to plan it once for each connection. */
  readonly keepsPlan: boolean;

  constructor(fragments: readonly string[], values: readonly unknown[], keepsPlan = false) {
    this.keepsPlan = keepsPlan;
    this.fragments = fragments;
    this.values = values;
  }

  get expressionType(): Row | undefined {
    return undefined;
  }

  get text(): string {
    return this.fragments.reduce((text, fragment, index) => `${text}$${index}${fragment}`);
  }

  toOperationNode(): OperationNode {
    return fromFragments(this.fragments, this.values).toOperationNode();
  }
}

/** Statements and plain SQL, one after the other. */
export function concatenate(pieces: readonly (string | Compiled)[]): Compiled {
  const fragments = [""];
  const values: unknown[] = [];
  for (const piece of pieces) {
    const [first, ...rest] = typeof piece === "string" ? [piece] : piece.fragments;
    fragments.push(`${fragments.pop()}${first}`, ...rest);
    if (typeof piece !== "string") values.push(...piece.values);
  }
  const keepsPlan = pieces.every((piece) => typeof piece === "string" || piece.keepsPlan);
  return new Compiled(fragments, values, keepsPlan);
}

/** No statement can hold this character. */
const PARAMETER = "\0";

class SnakeCaseCompiler extends PostgresQueryCompiler {
  protected override compileUnwrappedIdentifier(node: IdentifierNode): void {
    this.append(toSnakeCase(node.name));
  }

  protected override getCurrentParameterPlaceholder(): string {
    return PARAMETER;
  }
}

export function compile(statement: OperationNodeSource): Compiled {
  if (statement instanceof Compiled) return statement;
  const node = statement.toOperationNode() as RootOperationNode;
  const { sql: text, parameters } = new SnakeCaseCompiler().compileQuery(node, createQueryId());
  const fragments = text.split(PARAMETER);
  if (fragments.length !== parameters.length + 1) throw new Error("A name or literal in a statement holds a NUL.");
  return new Compiled(fragments, parameters);
}
