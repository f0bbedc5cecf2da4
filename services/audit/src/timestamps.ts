import { identifier, type Sql, sql } from "@falaj/platform";

/** Selects a column as the text that is hashed and signed, whatever the session's time zone. */
export function isoText(column: string): Sql {
  const name = identifier(column);
  return sql`to_char(${name} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') AS ${name}`;
}
