import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openEmbedded } from "../embedded/index.ts";
import { createLogger } from "../telemetry/log.ts";
import { migrate } from "./migrate.ts";

test("a migration that fails leaves nothing behind, and one that was edited afterwards is refused", async () => {
  const folder = mkdtempSync(join(tmpdir(), "falaj-migrations-"));
  const { pool, close } = await openEmbedded(undefined, createLogger("silent"));
  onTestFinished(() => close().finally(() => rmSync(folder, { recursive: true })));
  const migrateWith = (name, script) => {
    mkdirSync(join(folder, "migrations", name), { recursive: true });
    writeFileSync(join(folder, "migrations", name, "migration.sql"), script);
    return migrate(pool, "shop", [folder]);
  };

  await migrateWith("1_orders", "CREATE TABLE orders (id int); INSERT INTO orders VALUES (1)");
  await expect(migrateWith("2_totals", "DELETE FROM orders; SELECT 1 / 0")).rejects.toThrow("division by zero");
  await migrateWith("2_totals", "ALTER TABLE orders ADD total int DEFAULT 5");
  expect((await pool.query("SELECT * FROM shop.orders")).rows).toEqual([{ id: 1, total: 5 }]);
  await expect(migrateWith("1_orders", "CREATE TABLE orders (id text)")).rejects.toThrow(
    "1_orders of shop has been edited",
  );
});
