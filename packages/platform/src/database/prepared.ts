import { type Expression, sql } from "kysely";
import type { Statement } from "./database.ts";
import { compile, fromFragments } from "./sql.ts";

export type Param<Params> = <Name extends keyof Params>(name: Name) => Expression<Params[Name]>;

class Placeholder<Params> {
  readonly name: keyof Params;

  constructor(name: keyof Params) {
    this.name = name;
  }
}

/** Builds a statement once. For the few that run so often that building them costs more than running them. */
export function prepared<Params, Row>(
  build: (param: Param<Params>) => Statement<Row>,
): (params: Params) => Statement<Row> {
  const { text, values } = compile(build((name) => sql`${new Placeholder<Params>(name)}`));
  const fragments = text.split(/\$\d+/);
  return (params) =>
    fromFragments(
      fragments,
      values.map((value) => (value instanceof Placeholder ? params[value.name as keyof Params] : value)),
    );
}
