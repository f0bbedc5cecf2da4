import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { checkMigrations, newMigration } from "./commands.ts";
import { openScratchDatabase, writeMigration } from "./drift.ts";

const scratch = await openScratchDatabase();
afterAll(() => scratch.close());

async function aMigratedService() {
  const root = mkdtempSync(join(tmpdir(), "falaj-migrations-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = join(root, "services/shop");
  mkdirSync(join(folder, "prisma"), { recursive: true });
  const declare = (fields) =>
    writeFileSync(
      join(folder, "prisma/schema.prisma"),
      `datasource db {\nprovider = "postgresql"\n}\nmodel item {\nid Int @id\nname String\n${fields}\n}\n`,
    );
  declare("");
  await newMigration(scratch, folder, "init", new Date("2026-01-01"));
  return { root, folder, declare, add: (sql) => writeMigration(folder, "by_hand", sql, new Date("2026-01-02")) };
}

test("the check fails when the schema has a field that no migration adds, until one does", async () => {
  const { root, folder, declare } = await aMigratedService();
  declare("colour String?");
  expect(await checkMigrations(scratch, root)).toMatchObject({
    exitCode: 1,
    message: expect.stringContaining("colour"),
  });

  await newMigration(scratch, folder, "colour", new Date("2026-01-02"));
  const written = readFileSync(join(folder, "prisma/migrations/20260102000000_colour/migration.sql"), "utf8");
  expect(written).toMatch(/^-- AlterTable\nALTER TABLE "item" ADD COLUMN +"colour" TEXT;\n$/);
  expect((await checkMigrations(scratch, root)).exitCode).toBe(0);
});

test.each([
  "ALTER TABLE item ADD extra int",
  "CREATE INDEX ON item (name)",
  "ALTER TABLE item ALTER name DROP NOT NULL",
])("the check fails when only a migration says %s", async (sql) => {
  const { root, add } = await aMigratedService();
  add(sql);
  expect((await checkMigrations(scratch, root)).exitCode).toBe(1);
});

test("SQL that Prisma cannot express is not drift", async () => {
  const { root, add } = await aMigratedService();
  add(`
    CREATE UNIQUE INDEX item_named ON item (name) WHERE id > 0;
    CREATE INDEX item_lower ON item (lower(name));
    CREATE EXTENSION IF NOT EXISTS pg_trgm SCHEMA public;
    CREATE INDEX item_name_manual ON item USING gin (name public.gin_trgm_ops);
    ALTER TABLE item SET (fillfactor = 80), ADD CHECK (id >= 0);
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'no'; END $$;
    CREATE TRIGGER unchanged BEFORE UPDATE ON item FOR EACH ROW EXECUTE FUNCTION refuse();
    REVOKE DELETE ON item FROM PUBLIC;`);
  expect((await checkMigrations(scratch, root)).exitCode).toBe(0);
});

test("a migration that does not run is named", async () => {
  const { root, add } = await aMigratedService();
  add("ALTER TABLE nothing ADD extra int");
  await expect(checkMigrations(scratch, root)).rejects.toThrow(/by_hand fails: relation "nothing"/);
});

test("the check fails where it finds no schema", async () => {
  const { folder } = await aMigratedService();
  expect((await checkMigrations(scratch, folder)).exitCode).toBe(1);
});
