import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeSecrets } from "./secrets.ts";

const database = new URL("postgresql://db:5432/falaj?sslmode=verify-full");

function someSecrets() {
  const folder = mkdtempSync(join(tmpdir(), "falaj-secrets-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeSecrets(folder, database);
  const files = readdirSync(folder, { recursive: true }).filter((path) => path.includes("/"));
  const read = () => Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
  return { folder, read };
}

test("a second run keeps every secret, and restores a lost copy from another holder's", () => {
  const { folder, read } = someSecrets();
  const before = read();
  rmSync(join(folder, "gateway/FALAJ_SERVICE_SECRET"));
  writeSecrets(folder, database);
  expect(read()).toEqual(before);
});

test("each service gets a database role of its own, and two installations share no secret", () => {
  const [ours, theirs] = [someSecrets().read(), someSecrets().read()];
  const { username, password, search } = new URL(ours["ledger/DATABASE_URL"]);
  expect([username, search]).toEqual(["falaj_ledger", database.search]);
  expect(ours["postgres/roles.sql"]).toContain(`CREATE ROLE falaj_ledger LOGIN PASSWORD '${password}'`);
  expect(Object.keys(ours).filter((path) => ours[path] === theirs[path])).toEqual([]);
});
