import { execFile } from "node:child_process";
import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { productPath } from "@falaj/platform";
import { afterAll, expect, test } from "vitest";
import { sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();
const local = { FALAJ_DATA_DIR: mkdtempSync(join(tmpdir(), "falaj-operator-")) };
writeFileSync(join(local.FALAJ_DATA_DIR, "credentials.json"), JSON.stringify(falaj.credentials));
afterAll(() => rmSync(local.FALAJ_DATA_DIR, { recursive: true }));

function create(options, env = local) {
  const { id, ...flags } = options;
  const args = Object.entries(flags).flatMap(([flag, value]) =>
    value === true ? [`--${flag}`] : [`--${flag}`, value],
  );
  return new Promise((resolve) =>
    execFile(
      process.execPath,
      [productPath("dist", "falaj.js"), "tenant", "create", id, ...args],
      { env },
      (error, stdout, stderr) => resolve({ failed: error !== null, stdout, stderr }),
    ),
  );
}

function aBusiness() {
  const tin = `1${randomInt(100_000_000, 1_000_000_000)}`;
  return { id: `noor-${tin}`, name: "Al Noor Trading LLC", trn: `${tin}00003`, admin: `mariam-${tin}` };
}

test("one command makes a tenant, its participant and an admin who can sign in", async () => {
  const business = aBusiness();
  const { stdout } = await create(business);
  expect(stdout).toContain("The participant is published on the sandbox network.");
  const password = /^Password +(\S+)/m.exec(stdout)[1];
  expect((await falaj.signIn({ username: business.admin, password }, business.id).get("/api-clients")).status).toBe(
    200,
  );
  expect((await falaj.operator.get(`/ops/tenants/${business.id}/participants`)).body.items).toMatchObject([
    { participantId: `0235:${business.trn.slice(0, 10)}`, trn: business.trn },
  ]);
});

test("after a failed step it goes on from there, also with an operator's token", async () => {
  const business = aBusiness();
  const taken = await create({ ...business, admin: falaj.credentials.operator.username });
  expect(taken).toMatchObject({ failed: true, stderr: expect.stringContaining("is taken") });

  const token = (await falaj.operator.headers()).authorization.replace("Bearer ", "");
  const { stdout } = await create(
    { ...business, json: true },
    { FALAJ_OPS_URL: falaj.credentials.opsUrl, FALAJ_OPS_TOKEN: token },
  );
  expect(JSON.parse(stdout)).toMatchObject({ id: business.id, published: true, admin: { username: business.admin } });
});

test.each([
  ["another business's id", { id: "demo" }, local, "already exists"],
  ["another tenant's participant", { trn: "100000000100003" }, local, "already belongs to a tenant"],
  ["a short TRN", { trn: "1000000001" }, local, "--trn must be exactly 15 digits"],
  ["no credentials", {}, { FALAJ_DATA_DIR: productPath("docs") }, "falaj start"],
])("%s is refused with the reason", async (_, change, env, reason) => {
  expect(await create({ ...aBusiness(), ...change }, env)).toMatchObject({
    failed: true,
    stdout: "",
    stderr: expect.stringContaining(reason),
  });
});
