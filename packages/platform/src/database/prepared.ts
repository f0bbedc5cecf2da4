import { type Expression, type OperationNode, ValueNode } from "kysely";
import type { Statement } from "./database.ts";
import { Compiled, compile } from "./sql.ts";

export type Param<Params> = <Name extends keyof Params>(name: Name) => Placeholder<Params[Name]>;

/** Stands for a value that each run of a prepared statement gives. */
export class Placeholder<Value> implements Expression<Value> {
  readonly valueIn: (params: never) => Value;

  constructor(valueIn: (params: never) => Value) {
    this.valueIn = valueIn;
  }

  get expressionType(): Value | undefined {
    return undefined;
  }

  map<Other>(change: (value: Value) => Other): Placeholder<Other> {
    return new Placeholder((params) => change(this.valueIn(params)));
  }

  toOperationNode(): OperationNode {
    return ValueNode.create(this);
  }
}

/**
 * Builds a statement once. For the few that run so often that building them costs more than running them. Only one
 * that reads no table is also planned once: a plan that was made for a young table would read all of it as it grows.
 */
export function prepared<Params, Row>(
  build: (param: Param<Params>) => Statement<Row>,
  { readsNoTable = false } = {},
): (params: Params) => Statement<Row> {
  const { fragments, values } = compile(build((name) => new Placeholder((params: Params) => params[name])));
  return (params) =>
    new Compiled<Row>(
      fragments,
      values.map((value) => (value instanceof Placeholder ? value.valueIn(params as never) : value)),
      readsNoTable,
    );
}
