import { aCreditNote } from "@falaj/invoice/testing";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { beforeAll, describe, expect, test } from "vitest";
import { documentPath, sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const [seller, buyer] = await Promise.all([falaj.newTenant(), falaj.newTenant()]);
const FORMULA = '=HYPERLINK("x"), فاتورة';

const search = (tenant, query) => tenant.erp.get(`/documents?${new URLSearchParams(query)}`);
const numbersOf = async (tenant, query) => (await search(tenant, query)).body.items.map(({ invoiceId }) => invoiceId);

beforeAll(async () => {
  const toBuyer = { ...buyer.party, name: "مؤسسة الإمارات Trading" };
  const offNetwork = { name: FORMULA, endpoint: { value: "9900000098" } };
  const { id, ...creditNote } = aCreditNote({ seller: seller.party, buyer: toBuyer, issueDate: "2026-12-02" });
  const documents = [
    seller.anEnvelope({ id: "INV/2026/001", buyer: toBuyer }),
    seller.anEnvelope({ id: "inv 2026 001", buyer: offNetwork }),
    seller.anEnvelope({ id: "INV-3-FAIL-REPORT", buyer: offNetwork }),
    { ...seller.anEnvelope({ buyer: toBuyer }), invoice: { ...creditNote, id: "CN-1" } },
  ];
  for (const envelope of documents) expect((await seller.erp.ingest(envelope)).status).toBe(201);
  await until(
    () => search(seller, { state: "compliant" }),
    ({ body }) => body.total === 3,
  );
  await until(
    () => search(seller, { state: "failed" }),
    ({ body }) => body.total === 1,
  );
  await until(
    () => search(buyer, { state: "compliant" }),
    ({ body }) => body.total === 2,
  );
});

describe("search", () => {
  test("lists a tenant's documents newest first, each with its header and its outcome", async () => {
    const { body } = await search(seller, {});
    expect(body).toMatchObject({ total: 4, nextCursor: null });
    expect(body.items.map(({ invoiceId }) => invoiceId)).toEqual([
      "CN-1",
      "INV-3-FAIL-REPORT",
      "inv 2026 001",
      "INV/2026/001",
    ]);
    expect(body.items[3]).toMatchObject({
      integrationId: "INV/2026/001",
      direction: "outbound",
      docType: "tax-invoice",
      issueDate: "2026-11-16",
      currency: "AED",
      sellerTrn: seller.trn,
      buyerName: "مؤسسة الإمارات Trading",
      buyerTrn: buyer.trn,
      taxTotalAmount: "10.00",
      taxInclusiveAmount: "210.00",
      state: "compliant",
      reportingStatus: "reported",
      routeClass: "normal",
      reportOnly: false,
    });
  });

  test("a buyer finds what came to it, and nothing of its supplier's other business", async () => {
    expect((await numbersOf(buyer, { direction: "inbound", sellerTrn: seller.trn })).sort()).toEqual([
      "CN-1",
      "INV/2026/001",
    ]);
    expect(await numbersOf(buyer, { q: "FAIL" })).toEqual([]);
  });

  test.each([
    [{ q: "الامارات ٢٠٢٦" }, ["INV/2026/001"]],
    [{ reportOnly: "true", reportingStatus: "reported" }, ["inv 2026 001"]],
    [{ reportOnly: "false", issueDateFrom: "2026-12-01", q: "", cursor: "", facets: "" }, ["CN-1"]],
    [{ docType: "tax-credit-note", state: "", issueDateTo: "", reportOnly: "", limit: "" }, ["CN-1"]],
    [{ state: "REPORTING_FAILED" }, ["INV-3-FAIL-REPORT"]],
    [{ limit: "1", offset: "3" }, ["INV/2026/001"]],
    [{ offset: "9900" }, []],
  ])("%j finds %j", async (query, numbers) => {
    expect(await numbersOf(seller, query)).toEqual(numbers);
  });

  test("a cursor leads to the next page, and facets count the whole search", async () => {
    const { body: first } = await search(seller, { limit: "3", facets: "docType, reportOnly" });
    expect(first.facets.docType).toEqual([
      { value: "tax-invoice", count: 3 },
      { value: "tax-credit-note", count: 1 },
    ]);
    const { body: second } = await search(seller, { limit: "3", cursor: first.nextCursor });
    expect(second).toMatchObject({ items: [{ invoiceId: "INV/2026/001" }], total: 4, nextCursor: null });
  });

  test.each([
    "cursor=nonsense",
    "offset=9901",
    "offset=-1",
    "offset=1.5",
    "limit=0",
    "limit=101",
    "reportingStatus=done",
    "reportOnly=maybe",
    "issueDateFrom=2026-02-30",
    "facets=colour",
    "q=a&q=b",
    "q=%00",
  ])("%s is a 400 that names the parameter", async (query) => {
    const { status, body } = await search(seller, query);
    expect(status).toBe(400);
    expect(body.message).toContain(query.split("=")[0]);
  });

  test("a rebuild from the ledger changes no answer", async () => {
    const before = await search(seller, { facets: "state" });
    const started = await falaj.operator.post("/ops/search/rebuild");
    expect(started.status).toBe(202);
    const { body } = await until(
      () => falaj.operator.get("/ops/search/rebuild"),
      (answer) => answer.body.finishedAt,
    );
    expect(body.documents).toBeGreaterThanOrEqual(6);
    expect((await search(seller, { facets: "state" })).body).toEqual(before.body);
  });
});

describe("exports", () => {
  test("a CSV holds the search, opens as UTF-8, and keeps a formula as text", async () => {
    const { headers, bytes } = await seller.erp.get("/exports/documents.csv?docType=tax-invoice");
    expect(headers.get("content-type")).toBe("text/csv; charset=utf-8");
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(Papa.parse(bytes.toString(), { header: true, skipEmptyLines: true }).data).toMatchObject([
      { invoice_id: "INV-3-FAIL-REPORT", buyer_name: `'${FORMULA}`, state: "failed" },
      { invoice_id: "inv 2026 001" },
      { invoice_id: "INV/2026/001", buyer_name: "مؤسسة الإمارات Trading", invoice_total: "210.00" },
    ]);
  });

  test("a zip holds each stored XML byte for byte, under a safe name of its own", async () => {
    const files = unzipSync((await seller.erp.get("/exports/documents.zip?q=2026")).bytes);
    expect(Object.keys(files)).toEqual(["outbound/inv_2026_001.xml", "outbound/INV_2026_001 (2).xml"]);
    const { body } = await seller.erp.get(documentPath("INV/2026/001", "/ubl"));
    expect(strFromU8(files["outbound/INV_2026_001 (2).xml"])).toBe(body.xml);
  });

  test("a zip of large documents, which are fetched a few at a time, holds them all", async () => {
    const tenant = await falaj.newTenant();
    const ids = ["B", "D", "A", "C"];
    const large = { buyer: { endpoint: { value: "9900000098" } }, note: "x".repeat(600_000) };
    for (const id of ids) await tenant.erp.ingest(tenant.anEnvelope({ id, ...large }));
    await until(
      () => search(tenant, {}),
      ({ body }) => body.total === ids.length,
    );
    const files = Object.entries(unzipSync((await tenant.erp.get("/exports/documents.zip")).bytes));
    expect(files.map(([name, bytes]) => [name, strFromU8(bytes).match(/<cbc:ID>(.*?)</)[1]])).toEqual(
      ids.toReversed().map((id) => [`outbound/${id}.xml`, id]),
    );
  });

  test("a search without matches exports a header alone, or an empty zip", async () => {
    const csv = await buyer.erp.get("/exports/documents.csv?direction=outbound");
    expect(csv.bytes.toString().trim().split("\r\n")).toEqual([expect.stringContaining("invoice_id")]);
    expect(unzipSync((await buyer.erp.get("/exports/documents.zip?direction=outbound")).bytes)).toEqual({});
  });
});

describe("summaries", () => {
  const period = "from=2026-11-01&to=2026-12-31";

  test("the VAT summary subtracts credit notes, for the seller and for the buyer", async () => {
    const standard = { categoryCode: "S", emirate: "DXB" };
    expect((await seller.erp.get(`/reports/vat?${period}`)).body).toMatchObject({
      items: [{ ...standard, direction: "outbound", documents: 4, taxableAmount: "400.00", taxAmount: "20.00" }],
      totals: { netTaxAmount: "20.00" },
    });
    expect((await buyer.erp.get("/reports/vat?from=2026-11-01&to=2026-11-30")).body).toMatchObject({
      items: [{ ...standard, direction: "inbound", side: "purchases", taxAmount: "10.00" }],
      totals: { netTaxAmount: "-10.00" },
    });
  });

  test("volume and VAT come by month", async () => {
    expect((await seller.erp.get(`/reports/months?${period}`)).body.items).toMatchObject([
      { month: "2026-11", documents: 3, taxAmount: "30.00" },
      { month: "2026-12", documents: 1, taxAmount: "-10.00" },
    ]);
  });

  test.each(["from=2026-12-31&to=2026-11-01", "from=2026-11-01"])("%s is no period", async (query) => {
    expect((await seller.erp.get(`/reports/vat?${query}`)).status).toBe(400);
  });

  test("what needs action is counted and can be listed", async () => {
    expect((await seller.erp.get("/reports/attention")).body).toEqual({
      failed: 1,
      overdue: 0,
      rejected: 0,
      flagged: 0,
    });
    expect(await numbersOf(seller, { attention: "failed" })).toEqual(["INV-3-FAIL-REPORT"]);
  });
});
