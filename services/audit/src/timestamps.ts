import { identifier, isoTimestamp, type Sql, sql } from "@falaj/platform";

/** Selects a column as the text that is hashed and signed, whatever the session's time zone. */
export function isoText(column: string): Sql {
  const name = identifier(column);
  return sql`${isoTimestamp(name)} AS ${name}`;
}
