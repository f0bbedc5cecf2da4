import { expect, test } from "vitest";
import { sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();
const { anonymous } = falaj;
const { erp, auditor, client } = falaj.tenant("demo");

test("/health and /info are public, and /info says that the network is the sandbox", async () => {
  expect((await anonymous.get("/health")).body).toEqual({ status: "ok" });
  const { body } = await anonymous.get("/info", { "x-tenant-id": "demo" });
  expect(body).toMatchObject({ realm: "falaj", tenantId: "demo", network: "sandbox", rulePackId: "pint-ae-1.0.5" });
  expect(falaj.credentials.tokenUrl).toBe(`${body.issuer}/protocol/openid-connect/token`);
});

test("/me describes a machine and a human", async () => {
  const { clientId } = client;
  expect((await erp.get("/me")).body).toMatchObject({
    kind: "machine",
    tenantId: "demo",
    scopes: ["svc:ingest"],
    clientId,
  });
  expect((await auditor.get("/me")).body).toMatchObject({ kind: "human", roles: expect.arrayContaining(["auditor"]) });
});

test.each([
  [{ authorization: undefined, "x-tenant-id": undefined }, 401, "missing bearer token"],
  [{ authorization: "Bearer a.b.c", "x-tenant-id": undefined }, 401, "invalid token"],
  [{ "x-tenant-id": undefined }, 400, "The x-tenant-id header is missing."],
  [{ "x-tenant-id": "demo-buyer" }, 403, "principal is not entitled to this tenant"],
])(
  "the token is checked first, then the tenant header, then entitlement, then the body (%#)",
  async (headers, statusCode, message) => {
    const answer = await erp.post("/ingest", "not JSON", headers);
    expect(answer.body).toMatchObject({ statusCode, message, requestId: answer.headers.get("x-request-id") });
  },
);

test("ops routes are not on the public listener", async () => {
  expect((await anonymous.get("/ops/tenants", await falaj.operator.headers())).status).toBe(404);
});

test.each(["/docs", "/reference"])("%s takes all of its assets from the gateway", async (path) => {
  const page = `${(await anonymous.get(path)).bytes}`;
  const assets = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, link]) => new URL(link, anonymous.url + path));
  expect(assets.length).toBeGreaterThan(2);
  for (const asset of assets) {
    expect(asset.origin).toBe(anonymous.url);
    expect((await anonymous.get(asset.pathname)).status).toBe(200);
  }
});
