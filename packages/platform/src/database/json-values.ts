import {
  AliasNode,
  ColumnNode,
  type ColumnUpdateNode,
  type InsertQueryNode,
  type KyselyPlugin,
  type OperationNode,
  OperationNodeTransformer,
  PrimitiveValueListNode,
  TableNode,
  type UpdateQueryNode,
  ValueListNode,
  ValueNode,
  ValuesNode,
} from "kysely";

/** For each table, its columns' types in PostgreSQL. */
export type ColumnTypes = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** node-postgres would send an array as one of PostgreSQL's, and a string bare, even to a JSON column. */
export function jsonValues(columnTypes: ColumnTypes): KyselyPlugin {
  const transformer = new JsonValues(columnTypes);
  return {
    transformQuery: ({ node }) =>
      node.kind === "SelectQueryNode" && !node.with ? node : transformer.transformNode(node),
    transformResult: async ({ result }) => result,
  };
}

/** node-postgres sends what `toPostgres` returns. */
class JsonValue {
  readonly toPostgres: () => string;

  constructor(value: unknown) {
    this.toPostgres = () => JSON.stringify(value);
  }
}

class JsonValues extends OperationNodeTransformer {
  readonly #columnTypes: ColumnTypes;

  constructor(columnTypes: ColumnTypes) {
    super();
    this.#columnTypes = columnTypes;
  }

  protected override transformInsertQuery(node: InsertQueryNode): InsertQueryNode {
    const { into, columns = [], values, onConflict } = node;
    const cellsOf = (row: ValuesNode["values"][number]): readonly OperationNode[] =>
      PrimitiveValueListNode.is(row) ? row.values.map(ValueNode.create) : row.values;
    const rows =
      values && ValuesNode.is(values)
        ? values.values.map((row) => cellsOf(row).map((cell, index) => this.#valueFor(into, columns[index], cell)))
        : undefined;
    return {
      ...node,
      with: this.transformNode(node.with),
      values: rows ? ValuesNode.create(rows.map(ValueListNode.create)) : values,
      onConflict: onConflict && { ...onConflict, updates: this.#updates(into, onConflict.updates) },
    };
  }

  protected override transformUpdateQuery(node: UpdateQueryNode): UpdateQueryNode {
    return { ...node, with: this.transformNode(node.with), updates: this.#updates(node.table, node.updates) };
  }

  #updates(table?: OperationNode, updates?: readonly ColumnUpdateNode[]): ColumnUpdateNode[] | undefined {
    return updates?.map((update) => ({ ...update, value: this.#valueFor(table, update.column, update.value) }));
  }

  #valueFor(table: OperationNode | undefined, column: OperationNode | undefined, cell: OperationNode): OperationNode {
    if (table && AliasNode.is(table)) return this.#valueFor(table.node, column, cell);
    if (!table || !column || !TableNode.is(table) || !ColumnNode.is(column) || !ValueNode.is(cell)) return cell;
    const isJson = this.#columnTypes[table.table.identifier.name]?.[column.column.name]?.startsWith("json");
    const isPlain = cell.value !== null && !(cell.value instanceof JsonValue);
    return isJson && isPlain ? ValueNode.create(new JsonValue(cell.value)) : cell;
  }
}
