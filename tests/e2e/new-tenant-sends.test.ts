import { randomInt } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { profile } from "@falaj/csv/testing";
import { productPath } from "@falaj/platform";
import { expect, test } from "vitest";
import { aFolder, runFalaj, sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();

function aBusiness(files = {}) {
  const tin = `1${randomInt(100_000_000, 1_000_000_000)}`;
  const [id, trn] = [`noor-${tin}`, `${tin}00003`];
  const own = { ...profile, trn, tin: undefined, paymentTermsDays: 30 };
  const folder = aFolder({ "credentials.json": falaj.credentials, "profile.json": own, ...files });
  const run = (...args) => runFalaj(args, { env: { FALAJ_DATA_DIR: folder } });
  const create = () =>
    run(
      "tenant",
      "create",
      id,
      "--name",
      "Noor",
      "--trn",
      trn,
      "--admin",
      id,
      "--profile",
      join(folder, "profile.json"),
    );
  return { id, folder, run, create };
}

test("a tenant that was just made sends a first invoice and a spreadsheet", async () => {
  const { id, folder, run, create } = aBusiness();
  const created = await create();
  expect(created).toMatchObject({ code: 0, stdout: expect.stringContaining(`falaj send --tenant ${id}`) });
  expect(await run("send", "--tenant", id, "examples/first-invoice.json", "examples/invoices.csv")).toMatchObject({
    code: 0,
    stdout: "INV-1  admitted\nSHEET-1  admitted\nSHEET-2  admitted\n",
  });
  expect((await run("send", "--tenant", "nobody", "examples/invoices.csv")).stderr).toContain(`demo-buyer, ${id}.`);

  const kept = join(folder, "clients", `${id}.json`);
  expect(statSync(kept).mode & 0o077).toBe(0);
  expect(readFileSync(kept, "utf8")).not.toContain(/^Password +(\S+)/m.exec(created.stdout)[1]);
});

test("a wrong profile is refused before anything is made", async () => {
  const { id, create } = aBusiness({ "profile.json": { name: "Noor" } });
  expect(await create()).toMatchObject({ stdout: "", stderr: expect.stringContaining("address is required") });
  expect((await falaj.operator.get(`/ops/tenants/${id}/participants`)).status).toBe(404);
});

test("a first invoice is checked without a server, at its own lines", async () => {
  const text = readFileSync(productPath("examples", "first-invoice.json"), "utf8");
  const { folder, run } = aBusiness({ "good.json": text, "bad.json": text.replace('"S"', '"E"') });
  const validate = (name) => run("validate", join(folder, name), "--profile", "examples/profile.json");
  expect(await validate("good.json")).toMatchObject({ code: 0 });
  expect(await validate("bad.json")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/bad\.json:8: .*lines\[0\]\.exemptionCode/s),
  });
});
