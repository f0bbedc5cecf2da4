import { csvOf, profile } from "@falaj/csv/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { sharedFalaj, until } from "../harness/index.ts";

const address = { addressLine1: "7 Oasis Road", city: "Al Ain", countrySubdivision: "AUH", countryCode: "AE" };
const trn = "100000000200003";

let falaj;
let erp;
let stranger;

beforeAll(async () => {
  falaj = await sharedFalaj();
  erp = (await falaj.newTenant()).erp;
  stranger = falaj.tenant("demo-buyer").erp;
});

test("a profile is saved without its blanks, and takes its TIN from its TRN", async () => {
  expect((await erp.get("/profile")).status).toBe(404);
  await erp.put("/profile", { name: "Palm Farms", trn, address, legalRegistrationId: "", paymentTermsDays: null });
  expect((await erp.get("/profile")).body).toEqual({ name: "Palm Farms", trn, tin: "1000000002", address });
});

test.each([
  ["PUT", "/profile", { trn: "123" }, ["MANDATORY_FIELD name", "MANDATORY_FIELD address", "INVALID_TRN trn"]],
  ["POST", "/partners", { name: " ", address, tin: trn }, ["MANDATORY_FIELD name", "FIELD_FORMAT tin"]],
  ["POST", "/partners", { name: "A\u000bB", address, vat: "1" }, ["UNKNOWN_FIELD vat", "FIELD_FORMAT name"]],
  ["PUT", "/partners", { address }, ["MANDATORY_FIELD name", "MANDATORY_FIELD id"]],
  ["PUT", "/partners/one", { id: "other", address }, ["FIELD_FORMAT id", "MANDATORY_FIELD name"]],
  ["PUT", "/products/one", { id: "other", name: "Pump" }, ["FIELD_FORMAT id"]],
  ["POST", "/products", { name: "Pump", unitPrice: 5 }, ["FIELD_FORMAT unitPrice"]],
  [
    "POST",
    "/products",
    { name: "Pump", unitPrice: "1,5", taxCategory: "X" },
    ["FIELD_FORMAT taxCategory", "FIELD_FORMAT unitPrice"],
  ],
  ["PUT", "/csv-mappings/x", { columns: { Qty: "qty" } }, ["UNKNOWN_FIELD columns.Qty"]],
  ["PUT", "/csv-mappings/x", { name: "y", columns: { No: "invoice_id" } }, ["FIELD_FORMAT name"]],
  ["PUT", "/csv-mappings/x", { skip: { A: "b" } }, ["MANDATORY_FIELD columns", "FIELD_FORMAT skip.A"]],
])("%s %s refuses %j at its fields", async (method, path, content, expected) => {
  const { status, body } = await erp.send(method, path, content);
  expect([status, body.violations.map(({ rule, path }) => `${rule} ${path}`)]).toEqual([422, expected]);
});

describe.each([
  ["/partners", { name: "نخيل 100%", address }],
  ["/products", { name: "مضخة 100%", unitPrice: "900.00" }],
])("%s", (path, entry) => {
  test("are added, found, replaced and deleted, by their own tenant alone", async () => {
    const { status, body: saved } = await erp.post(path, entry);
    expect([status, saved]).toEqual([201, { id: expect.any(String), ...entry }]);
    const one = `${path}/${saved.id}`;
    for (const foreign of [
      stranger.get(one),
      stranger.put(one, entry),
      stranger.put(path, saved),
      stranger.delete(one),
    ]) {
      expect((await foreign).status).toBe(404);
    }
    await erp.post(path, { ...entry, name: "100 others" });
    expect((await erp.get(`${path}?q=100%25`)).body.items).toEqual([saved]);
    await erp.put(path, { ...saved, code: "X-1" });
    expect((await erp.get(one)).body.code).toBe("X-1");
    expect((await erp.put(one, entry)).body).toEqual(saved);
    expect((await erp.put(one, saved)).body).toEqual(saved);
    expect((await erp.delete(one)).status).toBe(204);
    expect((await erp.get(one)).status).toBe(404);
  });

  test("are changed only as they were read, by whoever sends If-Match", async () => {
    const { body, headers } = await erp.post(path, { ...entry, name: "First" });
    const one = `${path}/${body.id}`;
    const asRead = { "if-match": (await erp.get(one)).headers.get("etag") };
    expect(asRead["if-match"]).toBe(headers.get("etag"));
    const edits = await Promise.all(["Second", "Third"].map((name) => erp.put(one, { ...entry, name }, asRead)));
    expect(edits.map(({ status }) => status).sort()).toEqual([200, 412]);
    const won = edits.find(({ status }) => status === 200);
    expect((await erp.put(path, { ...body, name: "Stale" }, asRead)).status).toBe(412);
    expect((await erp.send("DELETE", one, undefined, asRead)).status).toBe(412);
    expect((await erp.get(one)).body).toEqual(won.body);
    const weakened = { "if-match": `W/${won.headers.get("etag")}` };
    expect((await erp.send("DELETE", one, undefined, weakened)).status).toBe(204);
  });

  test("have a code to themselves, though a retry finds its own entry", async () => {
    const { body: saved } = await erp.post(path, { ...entry, code: "X-2" });
    expect(await erp.post(path, { ...entry, code: "X-2" })).toMatchObject({ status: 200, body: saved });
    expect((await erp.post(path, { ...entry, code: "X-2", name: "Other" })).status).toBe(409);
    const { body: other } = await erp.post(path, entry);
    expect((await erp.put(path, { ...other, code: "X-2" })).status).toBe(409);
  });
});

test("partners are imported row by row, and a second import updates them", async () => {
  const send = async (text) => (await erp.post("/partners/import", text, { "content-type": "text/csv" })).body;
  const first = await send(
    [
      "Name;Code;TRN;Address;City;Emirate;Aliases;Payment terms days",
      `Dune Stores;D-1;${trn};1 Dune Road;Ajman;عجمان;"DUNE; Dune LLC";30`,
      "Cut Number;D-2;1,00E+14;2 Dune Road;Ajman;AJM;;",
      "Half Day;D-3;;3 Dune Road;Ajman;AJM;;0,5",
    ].join("\r\n"),
  );
  expect(first.items).toMatchObject([
    { kind: "created" },
    { kind: "invalid", violations: [{ rule: "CSV_ROW", detail: { row: 3, column: "trn" } }] },
    { kind: "invalid", violations: [{ rule: "CSV_ROW", detail: { row: 4, column: "payment_terms_days" } }] },
  ]);
  const second = await send("buyer_name,buyer_trn\nDune Stores,\n");
  expect(second.summary).toEqual({ total: 1, created: 0, updated: 1, invalid: 0 });
  await send("code,name,trn\nD-1,Dune Stores,100000000300003\n");
  expect((await erp.get(`/partners/${first.items[0].id}`)).body).toMatchObject({
    tin: "1000000003",
    aliases: ["DUNE", "Dune LLC"],
    paymentTermsDays: 30,
    address: { countrySubdivision: "AJM" },
  });
});

describe("with 2,000 partners that have no codes", () => {
  const csv = { "content-type": "text/csv" };
  let tenant;
  beforeAll(async () => {
    tenant = await falaj.newTenant();
  });

  test("their list, sent twice at once, is stored once", async () => {
    const row = (n) => ({ name: `Customer ${n}`, address: "7 Oasis Road", city: "Al Ain", emirate: "AUH", trn });
    const list = csvOf(Array.from({ length: 2000 }, (_, n) => row(n)));
    const answers = await Promise.all([1, 2].map(() => tenant.erp.post("/partners/import", list, csv)));
    expect(answers.map(({ body }) => body.summary.created).sort()).toEqual([0, 2000]);
    expect((await tenant.erp.get("/partners")).body.items).toHaveLength(2000);
  });

  test("a file still finds a partner by any name or code, and a product by its code", async () => {
    const { erp } = tenant;
    await erp.put("/profile", { ...profile, trn: tenant.trn, tin: undefined });
    const saved = { trn, address: { ...address, city: "Hatta" } };
    await erp.post("/partners", { ...saved, name: "Cafe\u0301\u00a0Noir\u200f", aliases: ["مقهى\u202f الليل"] });
    await erp.post("/partners", { ...saved, name: "By code", code: "007" });
    await erp.post("/products", { name: "Valve", code: "V1", unitPrice: "5.00", taxCategory: "S" });
    const buyers = [{ buyer_name: "Caf\u00e9 Noir" }, { buyer_name: " مقهى  الليل" }, { buyer_code: "007" }];
    const line = { issue_date: "2026-11-16", due_date: "2026-12-16", item_code: "V1", quantity: "1" };
    const file = csvOf(buyers.map((buyer, n) => ({ invoice_id: `N-${n}`, ...buyer, ...line })));
    expect((await erp.post("/ingest/file", file, csv)).body).toMatchObject({ summary: { created: 3 } });
    for (const n of buyers.keys()) {
      expect((await erp.get(`/documents/N-${n}/invoice`)).body).toMatchObject({
        buyer: { address: { city: "Hatta" } },
        lines: [{ itemName: "Valve" }],
      });
    }
  });
});

test("a mapping is kept for its own tenant, and its changes are audited", async () => {
  const demo = falaj.tenant("demo");
  const name = `ledger-${Date.now()}`;
  const path = `/csv-mappings/${name}`;
  const mapping = { columns: { No: "invoice_id" }, defaults: { prices_include_tax: true }, skip: { Status: [""] } };
  await demo.erp.put(path, mapping);
  expect((await demo.erp.get("/csv-mappings")).body.items).toContainEqual({ name, ...mapping });
  expect((await stranger.get(path)).status).toBe(404);
  expect((await demo.erp.delete(path)).status).toBe(204);
  const { body } = await until(
    () => demo.auditor.get(`/audit?resource=${name}`),
    ({ body }) => body.items.length === 2,
  );
  expect(body.items.map(({ action }) => action).sort()).toEqual(["csv-mapping.deleted", "csv-mapping.saved"]);
});
