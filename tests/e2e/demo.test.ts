import { expect, test } from "vitest";
import { fillSandbox } from "../../packages/cli/src/demo/fill-sandbox.ts";
import { sharedFalaj } from "../harness/index.ts";

test("the demo fills half a year in both directions, and a later run doubles nothing", async () => {
  const falaj = await sharedFalaj();
  const tenant = await falaj.newTenant();
  const { body: profile } = await falaj.tenant("demo").admin.get("/profile");
  await tenant.admin.put("/profile", { ...profile, trn: tenant.trn, tin: undefined });
  const { body: admin } = await tenant.admin.post("/users", { username: `demo-${tenant.id}` });
  const login = { username: admin.username, password: admin.password };
  const credentials = { ...falaj.credentials, tenants: [{ ...tenant, admin: login, auditor: login }] };
  const total = async (query: string) => (await tenant.erp.get(`/documents?${query}`)).body.total;

  await fillSandbox(credentials, new Date("2026-12-01"));
  await fillSandbox(credentials, new Date("2026-12-03"));

  await expect.poll(() => total("issueDateFrom=2026-12-02")).toBe(2);
  await expect.poll(() => total("state=partial")).toBe(0);
  const { body: attention } = await tenant.erp.get("/reports/attention");
  expect(attention.failed).toBe(await total("direction=outbound&state=failed"));
  expect(attention.failed).toBeGreaterThan(0);
  expect(attention.rejected).toBeGreaterThan(0);
  const { body: months } = await tenant.erp.get("/reports/months?from=2026-07-01&to=2026-11-30");
  expect(months.items).toHaveLength(5 * 2);
  expect(await total("issueDateFrom=2026-11-02&issueDateTo=2026-11-06")).toBe(5);
  expect((await tenant.erp.get("/partners")).body.items).toHaveLength(6);
});
