/** A statement, or part of one. Values travel as parameters, so users' text can never become SQL. */
export class Sql {
  readonly strings: readonly string[];
  readonly values: readonly unknown[];

  constructor(strings: readonly string[], values: readonly unknown[]) {
    this.strings = strings;
    this.values = values;
  }
}

/** An `Sql` among the values is spliced in; anything else becomes a parameter. */
export function sql(strings: TemplateStringsArray, ...values: unknown[]): Sql {
  return new Sql(strings, values);
}

export function identifier(name: string): Sql {
  return new Sql([`"${name.replaceAll('"', '""')}"`], []);
}

export function joined(parts: readonly Sql[], separator: ", " | " AND " | " OR "): Sql {
  return new Sql(["", ...parts.map((_, index) => (index < parts.length - 1 ? separator : ""))], parts);
}

/** A `timestamptz` as the text of `Date.toISOString`, whatever the session's time zone. */
export function isoTimestamp(time: Sql): Sql {
  return sql`to_char(${time} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}

export function compile(statement: Sql): { text: string; values: unknown[] } {
  const values: unknown[] = [];
  const textOf = (part: Sql): string =>
    part.values.reduce<string>(
      (text, value, index) =>
        text + (value instanceof Sql ? textOf(value) : `$${values.push(value)}`) + part.strings[index + 1],
      part.strings[0] ?? "",
    );
  return { text: textOf(statement), values };
}
