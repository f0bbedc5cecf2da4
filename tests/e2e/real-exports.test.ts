import { readFileSync } from "node:fs";
import { SPREADSHEET_TYPES } from "@falaj/contracts/files";
import { profile } from "@falaj/csv/testing";
import { hasTestData, testDataPath } from "@falaj/tools/test-data";
import { beforeAll, describe, expect, test } from "vitest";
import { sharedFalaj } from "../harness/index.ts";

const TYPES = { ...SPREADSHEET_TYPES, xls: SPREADSHEET_TYPES.xlsx, xml: "application/xml" };

describe.runIf(hasTestData("ERP exports, and files that are easy to misread", "inputs"))("a real file", () => {
  let erp;
  let demo;

  const check = async (name, query = "") =>
    (
      await (name.endsWith(".xml") ? demo : erp).post(
        `/validate/file${query}`,
        readFileSync(testDataPath("inputs", name)),
        {
          "content-type": TYPES[name.split(".").at(-1)],
        },
      )
    ).body;
  const verdictOf = ({ invoiceId, envelope, violations }) => {
    if (!envelope) return `${invoiceId} ${violations[0].rule} ${violations[0].detail.column}`;
    const { totals, precedingInvoices } = envelope.invoice;
    return [invoiceId, totals.taxExclusiveAmount, totals.taxTotalAmount, precedingInvoices?.[0].id].join(" ").trim();
  };

  beforeAll(async () => {
    const falaj = await sharedFalaj();
    const tenant = await falaj.newTenant();
    demo = falaj.tenant("demo").erp;
    erp = tenant.erp;
    await erp.put("/profile", { ...profile, trn: tenant.trn, tin: undefined, paymentTermsDays: 30 });
    const partners = [
      "name,code,trn,tin,identifier,address,city,emirate,country",
      "Reef Supplies LLC,R-01,100000000200003,,,1 Test Street,Dubai,DXB,",
      "Saltmarsh Studio LLC,S-02,,9900000098,S-02,8 Dune Walk,Sharjah,SHJ,",
      "Farshore Imports Ltd,F-03,,9900000099,,5 Quay Road,Mombasa,Mombasa,KE",
    ];
    await erp.post("/partners/import", partners.join("\n"), { "content-type": "text/csv" });
  });

  test.each([
    ["misread/01-formula-placeholder.xlsx", ["F-1 CSV_ROW unit_price"]],
    ["misread/02-merged-cells.xlsx", ["F-2 200.00 10.00", "F-3 300.00 15.00"], { currencyCode: "USD" }],
    ["misread/03-hours-as-duration.xlsx", ["F-4 CSV_ROW quantity"]],
    ["misread/04a-format-currency.xlsx", ["F-5 CSV_ROW unit_price"]],
    ["misread/04b-format-dr-cr.xlsx", ["F-6 CSV_ROW quantity"]],
    ["misread/04c-format-prefix.xlsx", ["DXB-0451 200.00 10.00", "AUH-0451 300.00 15.00"]],
    ["misread/04d-format-percent.xlsx", ["F-7 900.00 45.00"]],
    ["misread/04e-format-unit.xlsx", ["F-8 240.00 12.00"], { lines: [{ unitOfMeasureCode: "KGM" }] }],
    ["misread/05a-rate-without-currency.csv", ["F-9 CSV_ROW currency"]],
    [
      "misread/06-unit-abbreviation.csv",
      ["F-11 2030.00 101.50"],
      { lines: [{ unitOfMeasureCode: "XCT" }, { unitOfMeasureCode: "GRM" }] },
    ],
    ["misread/07-line-amount-with-vat.csv", ["F-12 CSV_ROW line_net"]],
    ["misread/09-overlap-without-header.csv", ["F-15 CSV_ROW invoice_id", "F-16 CSV_ROW invoice_id"]],
    ["misread/10a-year-first.csv", ["F-17 CSV_ROW issue_date", "F-18 CSV_ROW issue_date"]],
    ["misread/10b-utc-timestamp.csv", ["F-19 200.00 10.00"], { issueDate: "2026-12-01" }],
    ["misread/10c-empty-date-placeholder.csv", ["F-20 200.00 10.00"], { paymentDueDate: "2026-12-16" }],
    ["misread/13-vat-rounded-per-line.csv", ["F-23 30.30 1.53"]],
    ["misread/14a-heading-rows.csv", ["F-24 200.00 10.00"]],
    ["misread/14b-common-units.csv", ["F-25 165.00 8.25"]],
    ["misread/15c-exponent-all-digits.csv", ["F-28 200.00 10.00"], { buyer: { taxRegistrationId: "100000000200003" } }],
    ["books/06-second-entity.csv", ["RET-1 CSV_ROW seller_tin"]],
    ["books/08-line-rounded-vat.csv", ["LR-1 418.00 20.91"]],
  ])("%s gives %j", async (name, verdicts, last = {}) => {
    const { items } = await check(name);
    expect(items.map(verdictOf)).toEqual(verdicts);
    expect(items.at(-1).envelope?.invoice ?? {}).toMatchObject(last);
  });

  test.each([
    ["misread/05b-rate-upside-down.csv", /EXCHANGE_RATE_IMPLAUSIBLE.*upside down/],
    ["misread/08-second-sheet.xlsx", /"sheet":"December"/],
    ["misread/11-other-encoding.csv", /CSV_ENCODING/],
    ["misread/15a-not-a-workbook.xls", /web page/],
    ["misread/15b-padded-amount.xml", /ibr-124.*white space/],
    ["books/09-two-sheets.xlsx", /"sheet":"More invoices"/],
  ])("%s is answered with %s", async (name, said) => {
    expect(JSON.stringify(await check(name))).toMatch(said);
  });

  const exported = { tax_category: "Z", transaction_type: "00000001", delivered_to_buyer: true };
  const reversed = (goods_type) => ({ tax_category: "AE", goods_type, gtin: "6290000000009" });
  const returned = { credit_note_reason: "DL8.61.1.D" };
  const jeweller = (unit, ...rules) => ({
    defaults: { unit },
    skip: { "Buyer Code": ["W-04"] },
    rules: [
      { when: { "VAT %": "0", "Buyer Code": "R-01" }, set: reversed("DL8.48.8.1") },
      { when: { "VAT %": "0", "Buyer Code": "F-03" }, set: exported },
      ...rules,
    ],
  });

  test.each([
    [
      "zoho-books.csv",
      { rules: [{ when: { "Item Tax": "Zero Rate", "VAT Treatment": "non_gcc" }, set: exported }] },
      "ZB/2026/0101 1485.69 74.28|ZB/2026/0104 CSV_ROW buyer_name|ZB/2026/0105 1220.00 36.00|ZB/2026/0106 1904.76 95.24|ZB/2026/0107 1000.00 0.00|ZB/2026/0108 CSV_ROW buyer_address",
    ],
    [
      "tally-day-book.xlsx",
      {
        columns: { "Output VAT": "invoice_vat" },
        defaults: { item_name: "Electrical goods" },
        rules: [
          { when: { "Domestic Sales": "*", "Output VAT": "*" }, set: { tax_category: "S" } },
          { when: { "Overseas Sales": "*" }, set: exported },
          { when: { "Voucher No.": "43" }, set: reversed("DL8.48.8.2") },
        ],
      },
      "41 4300.00 215.00|42 9130.00 0.00|43 7200.00 0.00|44 CSV_ROW delivery_country|46 1050.00 52.50",
    ],
    [
      "odoo-sales-register.xlsx",
      {
        columns: { "Account No": "buyer_code", "Total Qty": "quantity" },
        values: {
          "Fiscal Position": {
            "Domestic 5%": "S",
            "Export by air": exported,
            "Domestic reverse charge": reversed("DL8.48.8.1"),
          },
        },
        defaults: { item_name: "Jewellery parts", unit: "GRM" },
        skip: { Customer: ["Walk-in Customer"] },
        rules: [{ when: { Number: "RINV*" }, set: returned }],
      },
      "INV/2026/07001 3284.50 164.23|INV/2026/07002 18600.00 0.00|INV/2026/07003 24150.00 0.00|INV/2026/07004 CSV_TOTAL_MISMATCH invoice_vat|INV/2026/07005 CSV_TOTAL_MISMATCH invoice_total|INV/2026/07007 840.00 42.00|RINV/2026/07001 410.00 20.50 INV/2026/07001|RINV/2026/07002 840.00 42.00 INV/2026/07007|RINV/2026/07003 ibr-055-ae preceding_invoice_id",
    ],
    [
      "suntech-diamond.xlsx",
      jeweller("H87", { when: { item_code: "STN-*" }, set: { unit: "carat" } }),
      "7101 279.90 14.01|7102 40380.00 19.00|7103 619.05 30.95|7104 15500.00 0.00|7106 CSV_ROW buyer_code|7107 CSV_TOTAL_MISMATCH line_vat",
    ],
    [
      "suntech-metal.xlsx",
      jeweller("GRM"),
      "8204 219500.00 0.00|8201 2491.04 8.96|8203 10365.00 0.00|8202 7000.00 350.00|8205 CSV_TOTAL_MISMATCH line_vat",
    ],
    [
      "erpnext-sales-invoice.csv",
      {
        values: { "Item Tax Template (Items)": { "UAE VAT 5% - DT": "S", "UAE VAT Zero - DT": exported } },
        rules: [{ when: { Status: "Return" }, set: returned }],
      },
      "ACC-SINV-RET-2026-00007 580.00 29.00 ACC-SINV-2026-00041|ACC-SINV-2026-00042 1260.00 0.00|ACC-SINV-2026-00041 1676.25 83.81",
    ],
    [
      "xero-invoices.csv",
      {
        values: {
          TaxType: { "VAT on Sales": "S", "Zero Rated Exports": exported },
          Currency: { USD: { exchange_rate: "3.6725" } },
        },
        rules: [{ when: { Type: "Sales credit note" }, set: returned, copy: { preceding_invoice_id: "Reference" } }],
      },
      "INV-5001 988.00 49.40|INV-5004 360.00 18.00|INV-5005 1800.00 0.00|CN-5006 350.00 17.50 INV-5001",
    ],
  ])("%s is recognised, and needs only the company's own answers", async (name, answers, verdicts) => {
    const { preset } = (await check(`erp/${name}`)).violations[0].detail;
    const alone = await check(`erp/${name}`, `?preset=${preset}`);
    expect((await erp.put(`/csv-mappings/${preset}`, { preset, ...answers })).status).toBe(200);
    const { items } = await check(`erp/${name}`, `?mapping=${preset}`);
    expect(items.map(verdictOf)).toEqual(verdicts.split("|"));
    expect(alone.items.map(({ invoiceId }) => invoiceId)).toEqual(
      expect.arrayContaining(items.map(({ invoiceId }) => invoiceId)),
    );
    const expected = ["CSV_SIGNS_REVERSED", "ISSUE_DEADLINE_NOT_ASSESSABLE", "CREDIT_INVOICE_UNKNOWN"];
    expect(items.flatMap(({ warnings }) => warnings).filter(({ rule }) => !expected.includes(rule))).toEqual([]);
  });
});
