import { readdirSync } from "node:fs";
import { productPath } from "@falaj/platform";
import { officialProblems } from "@falaj/tools/official-checks";
import { hasTestData } from "@falaj/tools/test-data";
import { describe, expect, test } from "vitest";
import { aFolder, documentPath, runFalaj, runNode, sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();
const tenant = await falaj.newTenant();
const env = {
  FALAJ_URL: falaj.credentials.baseUrl,
  FALAJ_TENANT: tenant.id,
  FALAJ_CLIENT_ID: tenant.client.clientId,
  FALAJ_CLIENT_SECRET: tenant.client.clientSecret,
};
const asLocalMode = (tenants = falaj.credentials.tenants) => ({
  FALAJ_DATA_DIR: aFolder({ "credentials.json": { ...falaj.credentials, tenants } }),
});

describe("falaj send and status", () => {
  test("an envelope and a bare invoice are admitted, followed, and safe to send again", async () => {
    const cwd = aFolder({
      "1.json": tenant.anEnvelope({ id: "INV/1" }),
      "2.json": tenant.anEnvelope({ id: "INV/2" }).invoice,
    });
    expect(await runFalaj(["send", ".", "--wait"], { env, cwd })).toMatchObject({
      code: 0,
      stdout: "INV/1  admitted\nINV/2  admitted\nINV/1  compliant\nINV/2  compliant\n",
    });
    expect(await runFalaj(["send", "1.json"], { env, cwd })).toMatchObject({
      code: 0,
      stdout: "INV/1  already admitted\n",
    });
    expect((await runFalaj(["status", "INV/1"], { env })).stdout).toMatch(/compliant.*sandbox.*TRANSPORT +DELIVERED/s);
    const latest = async () => (await runFalaj(["status"], { env })).stdout;
    await expect.poll(latest).toMatch(/^(compliant +[\d-]{10} +outbound +[\d.]+ AED +INV\/\d\n){2}The latest 2 of 2/);
  });

  test("a refusal is shown at its line, and a failed leg is told: both exit with 1", async () => {
    const cwd = aFolder({
      "bad.json": tenant.anEnvelope({ issueDate: "16.11.2026" }),
      "fails.json": tenant.anEnvelope({ id: "INV-FAIL-TRANSPORT" }),
    });
    const sent = await runFalaj(["send", "."], { env, cwd });
    expect(sent).toMatchObject({ code: 1, stdout: expect.stringMatching(/^bad\.json:\d+: error FIELD_FORMAT/) });
    const followed = await runFalaj(["status", "INV-FAIL-TRANSPORT", "--wait", "--json"], { env });
    expect([followed.code, JSON.parse(followed.stdout).outcome]).toEqual([1, "failed"]);
    const again = await runFalaj(["send", "fails.json", "--wait"], { env, cwd });
    expect(again.stdout).toMatch(/^INV-FAIL-TRANSPORT {2}failed {2}Sandbox: /m);
  });

  test("a file that is too large is refused by name, and the next is still sent", async () => {
    const cwd = aFolder({
      "1.json": tenant.anEnvelope({ id: "LARGE", note: "x".repeat(2 ** 20) }),
      "2.json": tenant.anEnvelope({ id: "SMALL" }),
    });
    expect(await runFalaj(["send", "."], { env, cwd })).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^1\.json:\d+: error TOO_LARGE.*1 MiB.*LARGE {2}refused\nSMALL {2}admitted\n$/s),
    });
  });

  test.each([
    ["an unknown document", {}, "404"],
    ["a wrong secret", { FALAJ_CLIENT_SECRET: "wrong" }, "Signing in"],
    ["no secret", { FALAJ_CLIENT_SECRET: undefined }, "FALAJ_CLIENT_SECRET is not set"],
  ])("%s exits with 2", async (_, change, reason) => {
    const ended = await runFalaj(["status", "unknown"], { env: { ...env, ...change } });
    expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
  });
});

test("falaj doctor signs in", async () => {
  const { code, stdout } = await runFalaj(["doctor"], { env });
  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining(`acts for ${tenant.id}`) });
});

describe("the examples", () => {
  test("every sample is admitted without a warning, and becomes compliant", async () => {
    const args = [
      "send",
      "examples/categories",
      "examples/contract",
      "examples/invoices.csv",
      "--wait",
      "--timeout",
      "100",
      "--json",
    ];
    const { code, stdout } = await runFalaj(args, { env: asLocalMode() });
    const items = JSON.parse(stdout).files.flatMap((file) => file.items);
    const count = readdirSync(productPath("examples", "categories")).length + 5;
    expect(items).toMatchObject(Array(count).fill({ outcome: "compliant", warnings: [] }));
    expect(code).toBe(0);
    if (!hasTestData("The official check of the samples' tax reports")) return;
    const { erp } = falaj.tenant("demo");
    const reports = await Promise.all(
      items.map(({ integrationId }) => erp.get(documentPath(integrationId, "/reports"))),
    );
    expect(
      await officialProblems(
        "tdd-1.0.5",
        reports.map(({ body }) => body.items[0].xml),
      ),
    ).toEqual([]);
  });

  test("the ERP sends an invoice and a credit note, and hears of both by callback", async () => {
    const own = await falaj.newTenant();
    const { username, password } = (
      await falaj.operator.post(`/ops/tenants/${own.id}/admins`, { username: `erp-${own.id}` })
    ).body;
    const login = { id: own.id, participantId: own.participantId, client: own.client, admin: { username, password } };
    const { code, stdout, stderr } = await runNode(["examples/erp/main.js"], { env: asLocalMode([login]) });
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(stdout).toMatch(/INV-\d+ callback: outbound-delivered.*INV-\d+ is compliant.*CN-\d+ is compliant/s);
  });
});
