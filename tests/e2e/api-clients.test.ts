import { expect, test } from "vitest";
import { tokenFor } from "../../packages/cli/src/local/tokens.ts";
import { sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();
const tenant = await falaj.newTenant();
const getsToken = (client) => tokenFor(falaj.credentials.tokenUrl, client).then(Boolean, () => false);
const aClient = async (fields = {}) => (await tenant.admin.post("/api-clients", { name: "Shop", ...fields })).body;

test("a new client is an active machine of its tenant, and its secret is shown once", async () => {
  const { status, body: client } = await tenant.admin.post("/api-clients", { name: "متجر <b>" });
  expect(status).toBe(201);
  expect(client).toMatchObject({ name: "متجر <b>", purpose: "erp-ingest", state: "ACTIVE", scopes: ["svc:ingest"] });
  const erp = falaj.signIn(client, tenant.id);
  expect((await erp.get("/me")).body).toMatchObject({
    kind: "machine",
    tenantIds: [tenant.id],
    scopes: ["svc:ingest"],
    roles: [],
  });
  expect((await erp.ingest(tenant.anEnvelope())).status).toBe(201);

  const { clientSecret, ...listed } = client;
  const list = await tenant.admin.get("/api-clients");
  expect(list.body.items).toContainEqual(listed);
  expect(`${list.bytes}`).not.toContain(clientSecret);
});

test("a client that may only read the audit chain cannot submit", async () => {
  const reader = falaj.signIn(await aClient({ scopes: ["svc:audit-read"] }), tenant.id);
  expect((await reader.ingest(tenant.anEnvelope())).body.message).toBe("missing required scope: svc:ingest");
});

test("rotating and revoking end the secret, but not the tokens already issued", async () => {
  const client = await aClient();
  const path = `/api-clients/${client.clientId}`;
  const erp = falaj.signIn(client, tenant.id);
  await erp.get("/me");

  const { body: rotated } = await tenant.admin.post(`${path}/rotate`);
  expect([await getsToken(client), await getsToken(rotated)]).toEqual([false, true]);
  const revoked = await tenant.admin.delete(path);
  expect([revoked.status, revoked.body.state, revoked.body.clientSecret]).toEqual([200, "REVOKED", undefined]);
  expect(await getsToken(rotated)).toBe(false);
  expect((await erp.get("/me")).status).toBe(200);
  for (const step of ["rotate", "resume"]) expect((await tenant.admin.post(`${path}/${step}`)).status).toBe(409);
});

test("another tenant's admin finds no such client, and a machine may not ask", async () => {
  const { admin } = falaj.tenant("demo");
  const path = `/api-clients/${tenant.client.clientId}`;
  const answers = [await admin.post(`${path}/rotate`), await admin.post(`${path}/resume`), await admin.delete(path)];
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404]);
  expect(`${(await admin.get("/api-clients")).bytes}`).not.toContain(tenant.client.clientId);
  expect((await tenant.erp.post("/api-clients", { name: "Twin" })).status).toBe(403);
  expect(await getsToken(tenant.client)).toBe(true);
});

test.each([
  [{}, "MANDATORY_FIELD", "name"],
  [{ name: " " }, "FIELD_FORMAT", "name"],
  [{ name: "a\0" }, "FIELD_FORMAT", "name"],
  [{ name: "a", scopes: [] }, "FIELD_FORMAT", "scopes"],
  [{ name: "a", scopes: ["operator"] }, "FIELD_FORMAT", "scopes[0]"],
  [{ name: "a", tenant: "demo" }, "UNKNOWN_FIELD", "tenant"],
])("%j is refused with %s at %s", async (body, rule, path) => {
  expect(await tenant.admin.post("/api-clients", body)).toMatchObject({
    status: 422,
    body: { violations: [{ rule, path }] },
  });
});
