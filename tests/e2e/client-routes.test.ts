import { FalajClient } from "@falaj/client";
import { profile } from "@falaj/csv/testing";
import { expect, test } from "vitest";
import * as declarations from "../../packages/client/src/declarations.ts";
import { sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();
const tenant = await falaj.newTenant();
const where = { baseUrl: falaj.credentials.baseUrl, tenantId: tenant.id };
const client = new FalajClient({ ...where, ...tenant.client });
const admin = new FalajClient({
  ...where,
  accessToken: async () => (await tenant.admin.headers()).authorization.replace("Bearer ", ""),
});

test("the client's types come from every tenant route that is served", async () => {
  const exported = Object.values(declarations).flatMap(Object.values);
  const declared = exported
    .flatMap((value) => (value.path ? [value] : Object.values(value)))
    .map((route) => `${route?.method} ${route?.path}`);
  const { paths } = (await falaj.anonymous.get("/docs-json")).body;
  const served = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, { security }]) =>
      security.length > 0 ? `${method.toUpperCase()} ${path}` : [],
    ),
  );
  expect(served).toContain("DELETE /partners/{id}");
  const uncovered = served.filter((address) => !declared.includes(address));
  expect(uncovered, "Add their part of the contract to packages/client/src/declarations.ts").toEqual([]);
});

test("call sends JSON, files, parameters and headers, and reads JSON, files and empty answers", async () => {
  await client.call("PUT /profile", { body: { ...profile, trn: tenant.trn, tin: undefined, paymentTermsDays: 0 } });
  const list = "code,name,trn,address,city,emirate\nPALM,Palm Farms,100000000200003,7 Oasis Road,Al Ain,AUH\n";
  const imported = await client.call("POST /partners/import", {
    file: { bytes: Buffer.from(list), mediaType: "text/csv" },
  });
  const params = { id: imported.body.items[0].id };
  expect((await client.call("GET /partners", { query: { q: "palm" } })).body.items).toMatchObject([params]);

  const invoice = {
    number: "A/1",
    buyer: { code: "PALM" },
    lines: [{ name: "Valve", quantity: "1", unitPrice: "100", taxCategory: "S" }],
  };
  expect(await client.issue(invoice)).toMatchObject({
    kind: "created",
    invoice: { totals: { taxTotalAmount: "5.00" } },
  });
  expect(await client.issue({ ...invoice, note: "Other" })).toMatchObject({ kind: "conflict" });
  expect(await client.issue({ ...invoice, lines: [] })).toMatchObject({ kind: "invalid" });
  const ubl = await client.call("GET /documents/{integrationId}/ubl", {
    params: { integrationId: "A/1" },
    headers: { Accept: "application/xml" },
  });
  expect(Buffer.from(ubl.body).toString()).toContain("StandardBusinessDocument");

  const { body, headers } = await client.call("GET /partners/{id}", { params });
  const change = { params, body: { ...body, name: "Palm Holdings" }, headers: { "if-match": headers.get("etag") } };
  await client.call("PUT /partners/{id}", change);
  await expect(client.call("PUT /partners/{id}", { ...change, body })).rejects.toMatchObject({ status: 412 });
  expect(await client.call("DELETE /partners/{id}", { params })).toMatchObject({ status: 204, body: undefined });
});

test("an admin's routes take a user's token, and the audit chain its own scope", async () => {
  await expect(client.call("GET /api-clients")).rejects.toMatchObject({ status: 403 });
  const scope = "svc:audit-read";
  const { body } = await admin.call("POST /api-clients", { body: { name: "Audit", scopes: [scope] } });
  const auditor = new FalajClient({ ...where, clientId: body.clientId, clientSecret: body.clientSecret, scope });
  expect((await auditor.call("GET /audit/verify")).status).toBe(200);
});
