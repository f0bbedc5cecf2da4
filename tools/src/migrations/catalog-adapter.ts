import type { PGlite } from "@electric-sql/pglite";
import {
  bindMigrationAwareSqlAdapterFactory,
  type ColumnType,
  ColumnTypeEnum,
  type SqlDriverAdapter,
} from "@prisma/driver-adapter-utils";

/** By type OID. Whatever else the catalog holds reads as text. */
const COLUMN_TYPES: Record<number, ColumnType> = {
  16: ColumnTypeEnum.Boolean,
  18: ColumnTypeEnum.Character,
  20: ColumnTypeEnum.Int64,
  21: ColumnTypeEnum.Int32,
  23: ColumnTypeEnum.Int32,
  26: ColumnTypeEnum.Int64,
  1003: ColumnTypeEnum.TextArray,
  1005: ColumnTypeEnum.Int32Array,
  1007: ColumnTypeEnum.Int32Array,
  1009: ColumnTypeEnum.TextArray,
};

function refuse(): never {
  throw new Error("The schema engine may only read the catalog.");
}

/** Lets Prisma's schema engine read a catalog, which @prisma/adapter-pg cannot: it lacks `"char"` and `name[]`. */
export function catalogAdapter(database: PGlite): object {
  const identity = { provider: "postgres", adapterName: "@prisma/adapter-pg" } as const;
  const adapter: SqlDriverAdapter = {
    ...identity,
    async queryRaw({ sql, args }) {
      const { fields, rows } = await database.query<unknown[]>(sql, args, { rowMode: "array" });
      return {
        columnNames: fields.map((field) => field.name),
        columnTypes: fields.map((field) => COLUMN_TYPES[field.dataTypeID] ?? ColumnTypeEnum.Text),
        rows,
      };
    },
    executeRaw: async ({ sql, args }) => (await database.query(sql, args)).affectedRows ?? 0,
    executeScript: async (script) => void (await database.exec(script)),
    startTransaction: refuse,
    getConnectionInfo: () => ({ schemaName: "public", supportsRelationJoins: true }),
    dispose: async () => {},
  };
  return bindMigrationAwareSqlAdapterFactory({ ...identity, connect: async () => adapter, connectToShadowDb: refuse });
}
