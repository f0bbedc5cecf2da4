import { readdirSync, readFileSync } from "node:fs";
import { SPREADSHEET_TYPES } from "@falaj/contracts/files";
import { profile } from "@falaj/csv/testing";
import { hasTestData, testDataPath } from "@falaj/tools/test-data";
import { beforeAll, describe, expect, test } from "vitest";
import { documentPath, sharedFalaj, until } from "../harness/index.ts";

const TYPES = { ...SPREADSHEET_TYPES, xml: "application/xml" };

describe.runIf(hasTestData("Files as people send them", "inputs"))("files as people send them", () => {
  let erp;
  let demo;

  const input = (name) => readFileSync(testDataPath("inputs", name));
  const send = async (route, name, query = "") =>
    (
      await (name.endsWith(".xml") ? demo : erp).post(route + query, input(name), {
        "content-type": TYPES[name.split(".").at(-1)],
      })
    ).body;
  const ingest = (name, query) => send("/ingest/file", name, query);
  const stored = async (id, session = erp) => (await session.get(documentPath(id, "/invoice"))).body;
  const amountsOf = ({ totals }) => [totals.taxExclusiveAmount, totals.taxTotalAmount, totals.taxInclusiveAmount];
  const verdictsOf = ({ items }) =>
    items.map(({ invoiceId, kind, violations }) => [
      invoiceId,
      kind,
      ...violations.map(({ rule, path }) => `${rule} ${path}`),
    ]);

  beforeAll(async () => {
    const falaj = await sharedFalaj();
    // The XML files name their seller. The spreadsheets have fixed numbers, so they get a tenant of their own.
    demo = falaj.tenant("demo").erp;
    const tenant = await falaj.newTenant();
    erp = tenant.erp;
    await erp.put("/profile", { ...profile, trn: tenant.trn, tin: undefined });
  });

  test("one file, saved many ways, is the same two invoices", async () => {
    expect((await ingest("invoices.csv")).summary.created).toBe(2);
    const summaryOf = (invoice) => [invoice.issueDate, invoice.buyer.name, ...amountsOf(invoice)];
    expect(summaryOf(await stored("00017"))).toEqual(["2026-12-14", "شركة المثال", "12755.00", "637.75", "13392.75"]);
    expect(summaryOf(await stored("INV/18"))).toEqual(["2026-12-03", "Smith & Sons <Gulf>", "79.96", "4.00", "83.96"]);
    const others = readdirSync(testDataPath("inputs", "saved-as")).filter((name) => !name.endsWith(".xml"));
    expect(others.length).toBeGreaterThan(5);
    for (const name of others) {
      expect(verdictsOf(await ingest(`saved-as/${name}`)), name).toEqual([
        ["00017", "duplicate"],
        ["INV/18", "duplicate"],
      ]);
    }
  });

  test("the standard invoice is the same as JSON, as XML and as UTF-16 with other prefixes", async () => {
    for (const name of ["standard-invoice.xml", "saved-as/other-prefixes-utf16.xml"]) {
      const { items } = await send("/validate/file", name);
      expect(items[0].envelope, name).toEqual(JSON.parse(input("standard-invoice.json")));
    }
  });

  test("rounding follows the pack", async () => {
    const { items } = await ingest("trouble/rounding.csv");
    const invoices = await Promise.all(items.map(({ integrationId }) => stored(integrationId)));
    expect(invoices.map((invoice) => amountsOf(invoice).slice(0, 2).join(" "))).toEqual([
      "101.00 5.05",
      "3.06 0.15",
      "1.00 0.05",
      "2.53 0.13",
      "90.00 4.50",
    ]);
  });

  test("damaged cells are refused, and a formula stays text", async () => {
    expect(verdictsOf(await ingest("trouble/damaged.csv"))).toEqual([
      ["D-1", "invalid", "CSV_ROW buyer_trn"],
      ["D-2", "invalid", "CSV_ROW unit_price"],
      ["D-3", "invalid", "CSV_ROW item_name"],
      ["D-4", "invalid", "CSV_ROW buyer_name"],
      ["D-5", "created"],
    ]);
    expect((await stored("D-5")).lines[0].itemName).toBe("=1+1");
    const exported = await until(
      () => erp.get("/exports/documents.csv?q=D-5"),
      ({ bytes }) => bytes.includes("D-5"),
    );
    expect(`${exported.bytes}`).not.toMatch(/(^|,)"?=/m);
  });

  test("an ambiguous date waits for its order", async () => {
    expect(verdictsOf(await ingest("trouble/ambiguous-dates.csv"))[0]).toContain("CSV_ROW issue_date");
    await ingest("trouble/ambiguous-dates.csv", "?dateOrder=dmy");
    expect((await stored("A-1")).issueDate).toBe("2026-04-03");
  });

  test("an envelope hides no wrong line", async () => {
    const { items } = await ingest("trouble/wrong-line-in-envelope.xml");
    expect(items[0].violations).toContainEqual(
      expect.objectContaining({ rule: "ibr-147-ae", path: "/ubl:Invoice[1]/cac:InvoiceLine[2]" }),
    );
  });

  test("base64 may be wrapped", async () => {
    const { items } = await ingest("trouble/wrapped-base64.xml");
    const { attachments } = await stored(items[0].integrationId, demo);
    expect(Buffer.from(attachments[0].embedded.content, "base64")).toHaveLength(164);
  });

  test.each([
    ["InvoiceTypeCode>380", "InvoiceTypeCode>383", "ibr-cl-01", /tax invoice/],
    ["IssueDate>2026-12-14", "IssueDate>2026-12-14+04:00", "ibr-073", /YYYY-MM-DD/],
    ['PriceAmount currencyID="AED">', 'PriceAmount currencyID="AED">-', "ibr-027", /quantity/],
  ])("in XML, %s changed to %s is %s", async (right, wrong, rule, cure) => {
    const xml = `${input("standard-invoice.xml")}`.replace(right, wrong);
    const { body } = await demo.post("/validate/file", xml, { "content-type": "application/xml" });
    expect(body.items[0].violations.find((each) => each.rule === rule).message).toMatch(cure);
  });

  test("an empty optional field never becomes an empty element", async () => {
    const { invoice } = JSON.parse(input("standard-invoice.json"));
    const { body } = await erp.post("/validate/invoice", { ...invoice, note: "", orderReference: null });
    expect(body.ubl).not.toMatch(/Note|OrderReference/);
  });

  test("an export of invoices with tax-inclusive prices, drafts and shipping", async () => {
    await erp.put("/csv-mappings/books", input("exports/books-export.mapping.json"));
    const result = await ingest("exports/books-export.csv", "?mapping=books");
    expect(verdictsOf(result)).toEqual([
      ["BK-101", "created"],
      ["BK-103", "created"],
      ["BK-104", "invalid", "CSV_TOTAL_MISMATCH invoice_total"],
    ]);
    expect(result.items[2].violations[0].detail).toMatchObject({ expected: "840.00", actual: "850.00" });
    expect(result.skipped).toMatchObject([{ invoiceId: "BK-102" }]);
    expect([amountsOf(await stored("BK-101"))[2], amountsOf(await stored("BK-103"))[2]]).toEqual(["2205.00", "997.50"]);
  });

  test("a day book with coarse rates, no addresses and a total row", async () => {
    await erp.post("/partners", input("exports/partner.json"));
    await erp.put("/csv-mappings/day-book", input("exports/day-book.mapping.json"));
    expect((await ingest("exports/day-book.xlsx", "?mapping=day-book")).skipped).toMatchObject([
      { row: 9, reason: "total" },
    ]);
    expect(await stored("1")).toMatchObject({ paymentDueDate: "2027-01-13", totals: { lineNetTotal: "4000.00" } });
    expect((await stored("2")).totals.lineNetTotal).toBe("300.00");
  });
});
