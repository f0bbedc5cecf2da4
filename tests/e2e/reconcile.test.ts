import { readFileSync } from "node:fs";
import { SPREADSHEET_TYPES } from "@falaj/contracts/files";
import { aRow, csvOf, profile, workbookOf } from "@falaj/csv/testing";
import { envelopeOf } from "@falaj/invoice";
import { aCreditNote } from "@falaj/invoice/testing";
import { hasTestData, testDataPath } from "@falaj/tools/test-data";
import { beforeAll, describe, expect, test } from "vitest";
import { sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const NOVEMBER = "from=2026-11-01&to=2026-11-30";

const reconcile = ({ erp }, content, query = NOVEMBER, type = SPREADSHEET_TYPES.csv) =>
  erp.post(`/reports/reconcile?${query}`, content, { "content-type": type });
const searchFinds = ({ erp }, total) =>
  until(
    () => erp.get("/documents?limit=1"),
    ({ body }) => body.total === total,
  );
const numbersIn = (list) => list.map(({ invoiceId }) => invoiceId).sort();

describe("a register, for a company without a profile", () => {
  let seller;

  beforeAll(async () => {
    let other;
    [seller, other] = await Promise.all([falaj.newTenant(), falaj.newTenant()]);
    const selfBilled = { billingMode: "self-billing" };
    const sent = await Promise.all([
      ...["A", "B", "C", "D"].map((id) => seller.erp.ingest(seller.anEnvelope({ id }))),
      seller.erp.ingest(seller.anEnvelope({ id: "OCT", issueDate: "2026-10-31" })),
      seller.erp.ingest(envelopeOf(aCreditNote({ id: "CN", seller: seller.party }))),
      other.erp.ingest(seller.anEnvelope({ ...selfBilled, id: "SELF", buyer: other.party })),
      other.erp.ingest(
        seller.anEnvelope({ ...selfBilled, id: "SELF-OCT", issueDate: "2026-10-31", buyer: other.party }),
      ),
      other.erp.ingest(other.anEnvelope({ id: "BOUGHT", buyer: seller.party })),
      seller.erp.ingest(other.anEnvelope({ ...selfBilled, id: "BOUGHT-SELF", buyer: seller.party })),
    ]);
    expect(sent.map(({ status }) => status)).toEqual(Array(10).fill(201));
    await searchFinds(seller, 10);
  });

  test("matches its sales, self-billed ones too, in two columns of a workbook", async () => {
    const rows = [["Number", "Total"], ...["A", "B", "C", "D", "SELF"].map((id) => [id, 210]), ["CN", -210]];
    const { body } = await reconcile(seller, workbookOf({ Sales: rows }), NOVEMBER, SPREADSHEET_TYPES.xlsx);
    expect(body).toMatchObject({ matched: 6, different: [], onlyInFile: [], onlyInFalaj: [], unreadable: [] });
  });

  test("names what differs, is missing or cannot be read", async () => {
    const rows = "A,210|B,200|C,210|C,210|D,lost|OCT,210|SELF-OCT,210|BOUGHT,210|BOUGHT-SELF,210|Total,1670";
    const { body } = await reconcile(seller, `invoice_id,invoice_total\n${rows.replaceAll("|", "\n")}`);
    expect(body).toMatchObject({
      matched: 1,
      unreadable: [{ invoiceId: "D", row: 6 }],
      skipped: [{ reason: "total" }],
    });
    expect(body.different.map(({ invoiceId, differences }) => `${invoiceId} ${differences}`)).toEqual([
      "B total",
      "C repeated",
      "OCT period",
      "SELF-OCT period",
      "D unreadable",
    ]);
    expect(body.different[0]).toMatchObject({ inFile: [{ row: 3, total: "200.00" }], inFalaj: { total: "210.00" } });
    expect(numbersIn(body.onlyInFile)).toEqual(["BOUGHT", "BOUGHT-SELF"]);
    expect(numbersIn(body.onlyInFalaj)).toEqual(["CN", "SELF"]);
  });

  test("of whole invoices is compared, and not issued", async () => {
    const { body } = await reconcile(seller, csvOf([aRow({ invoice_id: "A" }), aRow({ invoice_id: "NEW" })]));
    expect(body).toMatchObject({ matched: 1, onlyInFile: [{ invoiceId: "NEW", total: "210.00", vat: "10.00" }] });
    expect((await seller.erp.get("/documents/NEW")).status).toBe(404);
  });

  test.each([
    ["from=2026-12-01&to=2026-11-01", "text/csv", 400, /from must not be after to/],
    ["from=2026-11-01", "text/csv", 400, /\bto\b/],
    [NOVEMBER, "application/xml", 422, /FILE_CONTENT_TYPE/],
    [`${NOVEMBER}&mapping=none`, "text/csv", 422, /no mapping none/],
  ])("sent with %s as %s is refused", async (query, type, status, said) => {
    const answer = await reconcile(seller, "Number,Total\nA,210", query, type);
    expect([answer.status, JSON.stringify(answer.body)]).toEqual([status, expect.stringMatching(said)]);
  });
});

describe.runIf(hasTestData("ERP exports", "inputs"))("an ERP's export matches all that it issued", () => {
  const fileAt = (name) => readFileSync(testDataPath("inputs", name));
  const inUae = {
    buyer_trn: "100000000200003",
    buyer_address: "1 Test Street",
    buyer_city: "Dubai",
    buyer_emirate: "DXB",
  };
  const defaults = { ...inUae, item_name: "Goods", unit: "H87" };
  const credited = (when, more) => [{ when, set: { credit_note_reason: "DL8.61.1.D" }, ...more }];

  test.concurrent.for([
    ["invoices.csv"],
    ["exports/books-export.csv", "exports/books-export.mapping.json"],
    ["exports/day-book.xlsx", "exports/day-book.mapping.json"],
    ["erp/zoho-books.csv", { preset: "zoho-books" }],
    [
      "erp/tally-day-book.xlsx",
      { preset: "tally", rules: [{ when: { "Output VAT": "*" }, set: { tax_category: "S" } }] },
    ],
    [
      "erp/odoo-sales-register.xlsx",
      {
        preset: "odoo",
        columns: { "Total Qty": "quantity" },
        values: { "Fiscal Position": { "Domestic 5%": "S" } },
        rules: credited({ Number: "RINV*" }),
      },
    ],
    ["erp/suntech-diamond.xlsx", { preset: "suntech-diamond" }],
    [
      "erp/suntech-metal.xlsx",
      { preset: "suntech-metal", rules: [{ when: { "VAT %": "0" }, set: { tax_category: "Z" } }] },
    ],
    [
      "erp/erpnext-sales-invoice.csv",
      {
        preset: "erpnext",
        values: { "Item Tax Template (Items)": { "UAE VAT 5% - DT": "S" } },
        rules: credited({ Status: "Return" }),
      },
    ],
    [
      "erp/xero-invoices.csv",
      {
        preset: "xero",
        values: { TaxType: { "VAT on Sales": "S" } },
        rules: credited({ Type: "Sales credit note" }, { copy: { preceding_invoice_id: "Reference" } }),
      },
    ],
  ])("%s", async ([name, mapping], { expect }) => {
    const tenant = await falaj.newTenant();
    const { erp, trn } = tenant;
    await erp.put("/profile", { ...profile, trn, tin: undefined, paymentTermsDays: 30 });
    await erp.post("/partners", JSON.parse(fileAt("exports/partner.json")));
    if (mapping)
      await erp.put("/csv-mappings/ours", mapping.preset ? { ...mapping, defaults } : JSON.parse(fileAt(mapping)));
    const [type, reading] = [SPREADSHEET_TYPES[name.split(".").at(-1)], mapping ? "mapping=ours" : ""];
    const { items } = (await erp.post(`/ingest/file?${reading}`, fileAt(name), { "content-type": type })).body;
    const issued = items.filter(({ kind }) => kind === "created").length;
    expect(issued).toBeGreaterThan(0);
    await searchFinds(tenant, issued);

    // A preset alone does as well, without the company's answers.
    for (const query of [reading, ...(mapping?.preset ? [`preset=${mapping.preset}`] : [])]) {
      const { body } = await reconcile(tenant, fileAt(name), `from=2026-01-01&to=2027-12-31&${query}`, type);
      expect(body).toMatchObject({ matched: issued, different: [], onlyInFalaj: [] });
      expect(new Set(numbersIn([...body.onlyInFile, ...body.unreadable]))).toEqual(
        new Set(numbersIn(items.filter(({ kind }) => kind !== "created"))),
      );
    }
  });
});
