import { existsSync, readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { PGlite } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import { createPool, type Storage } from "../database/pool.ts";
import { productPath } from "../files.ts";
import type { Logger } from "../telemetry/log.ts";
import { EmbeddedConnection } from "./connection.ts";

/** PostgreSQL inside the process, in a folder or, without one, in memory. It survives a crash but does no fsync. */
export async function openEmbedded(folder: string | undefined, log: Logger): Promise<Storage> {
  // V8 would spend seconds, and hundreds of megabytes, optimising parts of PostgreSQL that seldom run.
  setFlagsFromString("--wasm-tiering-budget=1000000000");
  const isNew = folder === undefined || !existsSync(folder);
  const database = await PGlite.create({
    dataDir: folder,
    loadDataDir: isNew
      ? new Blob([readFileSync(productPath("packages/platform/generated/empty-database.tgz"))])
      : undefined,
    extensions: { pg_trgm },
    postgresqlconf: ["shared_buffers=64MB", "timezone=UTC"],
  });
  const pool = createPool(
    {
      stream: () => new EmbeddedConnection(database),
      user: "postgres",
      database: "postgres",
      ssl: false,
      // PGlite has one session. A second connection would share it, and callers would get each other's rows.
      max: 1,
      idleTimeoutMillis: 0,
      connectionTimeoutMillis: 60_000,
    },
    log,
  );
  return {
    pool,
    close: async () => {
      await pool.end();
      await database.close();
    },
  };
}
