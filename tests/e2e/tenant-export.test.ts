import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { aFolder, documentPath, runFalaj, sharedFalaj, until } from "../harness/index.ts";
import { aReceiver } from "../harness/receiver.ts";

const LOGO = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

const falaj = await sharedFalaj();
const [tenant, other] = await Promise.all([falaj.newTenant(), falaj.newTenant()]);
const json = (bytes) => JSON.parse(Buffer.from(bytes));

/** Another test may rotate the key, so it is the one that the seal names. */
async function verify(zip, bytes = zip) {
  const { items } = (await falaj.anonymous.get("/signing-keys")).body;
  const { publicKey } = items.find(({ keyId }) => zip.subarray(-123).includes(keyId));
  const file = join(aFolder(), "export.zip");
  writeFileSync(file, bytes);
  return runFalaj(["evidence", "verify", file, "--key", publicKey]);
}

test("a suspended tenant takes everything along, and can tell offline that it is whole", async () => {
  await tenant.erp.ingest(tenant.anEnvelope({ id: "فاتورة/1" }));
  await other.erp.ingest(other.anEnvelope({ id: "PURCHASE", buyer: tenant.party }));
  await other.erp.ingest(other.anEnvelope({ id: "NOT-OURS" }));
  await tenant.erp.settled("فاتورة/1");
  const { body } = await until(
    () => tenant.erp.get("/documents?direction=inbound"),
    ({ body }) => body.items.length > 0,
  );
  await tenant.erp.put(documentPath(body.items[0].integrationId, "/review"), { status: "booked", note: "In May" });
  await tenant.erp.post("/products", { name: "Dates", code: "D-1", unit: "KGM" });
  await tenant.admin.put("/preferences/logo", LOGO, { "content-type": "image/png" });
  const target = { url: (await aReceiver()).url, expectedVersion: 0, enabled: false };
  const { secret } = (await tenant.admin.put("/callbacks", target)).body;
  await falaj.operator.patch(`/ops/tenants/${tenant.id}`, { status: "suspended" });

  const { bytes: zip } = await tenant.admin.get("/exports/tenant.zip");
  const { "documents/000001.zip": part, ...files } = unzipSync(zip);
  const documents = unzipSync(part);
  expect(Object.keys(documents).sort()).toEqual([
    "contents.json",
    "inbound/PURCHASE.json",
    "inbound/PURCHASE.zip",
    "outbound/فاتورة_1.json",
    "outbound/فاتورة_1.zip",
  ]);
  const stored = await tenant.erp.get(documentPath("فاتورة/1", "/ubl"), { accept: "application/xml" });
  const evidence = unzipSync(documents["outbound/فاتورة_1.zip"]);
  expect(Buffer.from(evidence["document.xml"])).toEqual(stored.bytes);
  expect(Object.keys(evidence)).toContainEqual(expect.stringContaining("tax-reports/"));
  expect(json(documents["inbound/PURCHASE.json"]).review).toMatchObject({ status: "booked", note: "In May" });
  expect(json(files["tenant.json"])).toMatchObject({ id: tenant.id, status: "suspended", participants: [{}] });
  expect(json(files["products.json"])).toEqual((await tenant.erp.get("/products")).body.items);
  expect(json(files["products.json"])).toHaveLength(1);
  expect(Buffer.from(files["logo.png"])).toEqual(LOGO);
  expect(json(files["callbacks.json"])).toEqual({ url: target.url, enabled: false });
  expect(`${Buffer.concat(Object.values(files))}`).not.toContain(secret);

  expect(await verify(zip)).toMatchObject({ code: 0, stdout: expect.stringContaining(`2 of tenant ${tenant.id}`) });
  const cut = await verify(zip, zip.subarray(0, -2000));
  expect(cut).toMatchObject({ code: 1, stderr: expect.stringContaining("cut short") });
});

test("an operator exports on a tenant's behalf, and the tenant's chain says so", async () => {
  const empty = await falaj.newTenant();
  const { bytes: zip } = await falaj.operator.get(`/ops/tenants/${empty.id}/export.zip`);
  expect(await verify(zip)).toMatchObject({ code: 0, stdout: expect.stringContaining(`0 of tenant ${empty.id}`) });
  const { body: user } = await empty.admin.post("/users", { username: `auditor-${empty.id}`, roles: ["auditor"] });
  const auditor = falaj.signIn(user, empty.id);
  const { body } = await until(
    () => auditor.get(`/audit?action=tenant.export&actor=${falaj.credentials.operator.username}`),
    ({ body }) => body.items.length === 2,
  );
  expect(body.items.map(({ action }) => action).sort()).toEqual(["tenant.export-started", "tenant.exported"]);
  expect((await falaj.operator.get("/ops/tenants/nobody/export.zip")).status).toBe(404);
});
