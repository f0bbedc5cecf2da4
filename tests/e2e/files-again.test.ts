import { SPREADSHEET_TYPES } from "@falaj/contracts/files";
import { aRow, csvOf, formatted, gridOf, profile, workbookOf } from "@falaj/csv/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { documentPath, sharedFalaj, until } from "../harness/index.ts";

let falaj;
let erp;

const post = (path, content, type = content instanceof Uint8Array ? SPREADSHEET_TYPES.xlsx : "text/csv") =>
  erp.post(path, Array.isArray(content) ? csvOf(content) : content, { "content-type": type });
const ingest = async (content, query = "", type = undefined) =>
  (await post(`/ingest/file${query}`, content, type)).body.items;
const verdictsOf = (items) => items.map(({ kind, integrationId }) => `${kind} ${integrationId}`);
const book = (...rows) => workbookOf({ Data: gridOf(rows.map(aRow)) });

beforeAll(async () => {
  falaj = await sharedFalaj();
  const tenant = await falaj.newTenant();
  erp = tenant.erp;
  await erp.put("/profile", { ...profile, trn: tenant.trn, tin: undefined });
});

// Each first sends the cells as release 0.2.0 read them, and then the file as it is.
describe("a file that is now read otherwise issues nothing new", () => {
  test("where its number has gained what its format shows", async () => {
    await ingest([aRow({ invoice_id: "451" }), aRow({ invoice_id: "451", item_name: "Hose" })]);
    const items = await ingest(
      book(
        { invoice_id: formatted(451, '"DXB-"0000') },
        { invoice_id: formatted(451, '"AUH-"0000'), item_name: "Hose" },
      ),
    );
    expect(verdictsOf(items)).toEqual(["conflict 451", "conflict 451"]);
    expect(items[0].message).toMatch(/issued before, as invoice 451/);
    const later = book({ invoice_id: formatted(451, '"SHJ-"0000'), issue_date: "2026-11-17" });
    expect(verdictsOf(await ingest(later))).toEqual(["created SHJ-0451"]);
  });

  test("where its number was read in the wrong code page", async () => {
    await ingest([aRow({ invoice_id: "إض-1", buyer_name: "Palm" })]);
    const western = Buffer.from(csvOf([aRow({ invoice_id: "ÅÖ-1", buyer_name: "Palm" })]), "latin1");
    expect(verdictsOf(await ingest(western, "", "text/csv; charset=windows-1252"))).toEqual(["conflict إض-1"]);
  });

  test("where a cell has another value, or is refused", async () => {
    await ingest([aRow({ invoice_id: "R-1" }), aRow({ invoice_id: "R-2" })]);
    const items = await ingest(
      book(
        { invoice_id: "R-1", quantity: formatted(4, '0" kg"') },
        { invoice_id: "R-2", unit_price: formatted(50, '"$"0.00') },
      ),
    );
    expect(verdictsOf(items)).toEqual(["conflict R-1", "conflict R-2"]);
    expect(items[1].violations).toMatchObject([{ path: "unit_price" }]);
  });
});

test("a number that restarts is a conflict that names the cure, and the cure doubles nothing", async () => {
  const [old, next] = [
    aRow({ invoice_id: "1", issue_date: "2025-01-02" }),
    aRow({ invoice_id: "1", issue_date: "2026-01-02" }),
  ];
  await ingest([old]);
  expect((await ingest([next]))[0]).toMatchObject({
    kind: "conflict",
    message: expect.stringMatching(/Another invoice.*number prefix/),
  });
  const columns = Object.fromEntries(Object.keys(old).map((name) => [name, name]));
  await erp.put("/csv-mappings/years", { columns, idPrefix: "{year}-" });
  expect(verdictsOf(await ingest([old, next], "?mapping=years"))).toEqual(["conflict 1", "created 2026-1"]);
});

test("a dry run says which invoices are issued already, and what the file adds up to", async () => {
  await ingest([aRow({ invoice_id: "D-1" }), aRow({ invoice_id: "D-2" })]);
  const credit = {
    document_kind: "381",
    credit_note_reason: "DL8.61.1.D",
    preceding_invoice_id: "D-1",
    quantity: "1",
    due_date: "",
  };
  const rows = [
    { invoice_id: "D-1" },
    { invoice_id: "D-2", quantity: "5" },
    { invoice_id: "D-3", ...credit },
    { invoice_id: "D-4", quantity: "x" },
  ];
  const { items, sums } = (await post("/validate/file", rows.map(aRow))).body;
  expect(items.map(({ valid, submission }) => [valid, submission.kind])).toEqual([
    [true, "duplicate"],
    [true, "conflict"],
    [true, "created"],
    [false, "invalid"],
  ]);
  expect(sums).toEqual([{ currency: "AED", count: 3, net: "400.00", vat: "20.00", total: "420.00" }]);
});

describe("a file job", () => {
  const finished = async ({ body: { id } }) =>
    (
      await until(
        () => erp.get(`/ingest/file/jobs/${id}`),
        ({ body }) => body.status !== "running",
      )
    ).body;

  test("issues the chosen invoices, and is found later by its tenant alone", async () => {
    const rows = Array.from({ length: 80 }, (_, at) => aRow({ invoice_id: `J-${at}` }));
    const job = await finished(await post("/ingest/file/jobs?name=november.csv&only=0,2-78", rows));
    expect(job).toMatchObject({ status: "done", handled: 78, total: 78, summary: { created: 78 } });
    expect(job.items.slice(0, 2).map(({ index }) => index)).toEqual([0, 2]);
    expect((await erp.get(documentPath("J-1"))).status).toBe(404);
    expect((await erp.get("/ingest/file/jobs")).body.items[0]).toMatchObject({ id: job.id, name: "november.csv" });
    expect((await falaj.tenant("demo").erp.get(`/ingest/file/jobs/${job.id}`)).status).toBe(404);
    expect((await finished(await post("/ingest/file/jobs", rows))).summary).toMatchObject({
      created: 2,
      duplicate: 78,
    });
  });

  test("that cannot be read says why", async () => {
    expect(await finished(await post("/ingest/file/jobs", "a,b\n1,2"))).toMatchObject({
      status: "failed",
      violations: [{ rule: "FILE_PARSE" }],
    });
    expect((await post("/ingest/file/jobs?mapping=none", [aRow()])).status).toBe(422);
  });
});

test("a mapping is not overwritten when the caller says what it expects", async () => {
  const put = (headers) => erp.put("/csv-mappings/guarded", { preset: "xero" }, headers);
  const first = await put({ "if-none-match": "*" });
  expect([first.body, (await put({ "if-none-match": "*" })).status]).toEqual([
    { name: "guarded", preset: "xero", columns: {} },
    412,
  ]);
  await erp.put("/csv-mappings/guarded", { preset: "odoo" }, { "if-match": first.headers.get("etag") });
  expect((await put({ "if-match": first.headers.get("etag") })).status).toBe(412);
});

test("imported products fill a reverse-charge line, and importing them twice adds none", async () => {
  const list =
    "SKU,Name,Price,Tax category,Barcode,Goods type\nP-1,Phone,900,AE,6290000000009,DL8.48.8.2\nP-2,Case,$9,S,,\n";
  expect((await post("/products/import", list)).body.summary).toEqual({ total: 2, created: 1, updated: 0, invalid: 1 });
  expect((await post("/products/import", list)).body.summary).toMatchObject({ created: 0, updated: 1 });
  const { items } = (await post("/validate/file", [aRow({ item_code: "P-1", unit_price: "", tax_category: "" })])).body;
  expect(items[0].envelope.invoice.lines).toMatchObject([
    { itemGtin: "6290000000009", goodsTypeCode: "DL8.48.8.2", netAmount: "3600.00" },
  ]);
});

test("among hundreds of partners, one is found by its name in any case", async () => {
  const names = ["Émile Größe LLC", "Дюна", ...Array.from({ length: 200 }, (_, at) => `Buyer ${at}`)];
  await post(
    "/partners/import",
    names.map((name) => ({ name, trn: "100000000200003", address: "1 Road", city: "Dubai", emirate: "DXB" })),
  );
  const rows = ["éMILE GRÖßE llc", "ДЮНА", "BUYER 199"].map((buyer_name) =>
    aRow({ invoice_id: buyer_name, buyer_name, buyer_trn: "" }),
  );
  expect((await post("/validate/file", rows)).body.summary).toMatchObject({ valid: 3 });
});
