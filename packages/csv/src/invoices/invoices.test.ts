import { describe, expect, test } from "vitest";
import { locate, mappingViolations } from "../index.ts";
import { aRow, csvOf, profile, read } from "../testing/index.ts";

const first = async (rows, options) => (await read(rows, options)).items[0];
const cellsOf = ({ violations }) => violations.map(({ rule, path, detail }) => [rule, path, detail.row]);
const noBuyer = { buyer_trn: undefined, buyer_address: undefined, buyer_city: undefined, buyer_emirate: undefined };
const partner = {
  name: "Palm Farms",
  code: "P-1",
  aliases: ["PALM (AL AIN)"],
  trn: "100000000200003",
  tin: "1000000002",
  paymentTermsDays: 45,
  address: { addressLine1: "7 Oasis Road", city: "Al Ain", countrySubdivision: "AUH" },
};

describe("rows", () => {
  test("with one id make one invoice, wherever they stand", async () => {
    const later = { invoice_id: "S-1", item_name: "Hose", quantity: "1", unit_price: "10", tax_category: "Z" };
    const { items } = await read([aRow(), aRow({ invoice_id: "S-2" }), later]);
    expect(
      items.map(({ sourceRef, invoice }) => [sourceRef.from, sourceRef.to, invoice.totals.taxInclusiveAmount]),
    ).toEqual([
      [2, 4, "220.00"],
      [3, 3, "210.00"],
    ]);
  });

  test("without an id continue the invoice above, unless they name a buyer or a date", async () => {
    const more = { item_name: "Total Quartz oil", quantity: "1", unit_price: "10", tax_category: "S" };
    const { items } = await read([aRow(), more, aRow({ invoice_id: "" })]);
    expect(items[0].invoice.lines).toHaveLength(2);
    expect(cellsOf(items[1])).toEqual([["CSV_ROW", "invoice_id", 4]]);
  });

  test("that disagree about their invoice spoil only that one", async () => {
    const { items } = await read([aRow(), aRow({ due_date: "2026-12-17" }), aRow({ invoice_id: "S-2" })]);
    expect(items.map(cellsOf)).toEqual([[["CSV_ROW", "due_date", 3]], []]);
  });

  test("of a credit note never join an invoice with the same number", async () => {
    const item = await first([aRow(), aRow({ document_kind: "tax-credit-note" })]);
    expect(cellsOf(item)).toEqual([["CSV_ROW", "document_kind", 3]]);
  });

  test("with an unquoted comma are refused, not read askew", async () => {
    const item = await first(csvOf([aRow()]).replace("Drip valve", "Valve, brass"));
    expect(item.violations).toMatchObject([{ message: expect.stringMatching(/more cells than the header/) }]);
  });

  test("with an unquoted thousands comma are refused, even where only a blank cell is pushed out", async () => {
    const { tax_category, ...cells } = aRow({ discount: "" });
    const rows = [
      { tax_category, ...cells },
      { tax_category, ...cells, invoice_id: "S-2", quantity: "300" },
    ];
    const { items } = await read(csvOf(rows).replace("300,50.00", "300,1,250.00"));
    expect(items.map(cellsOf)).toEqual([[], [["CSV_ROW", "invoice_id", 3]]]);
  });

  test.each([
    ["nothing", ""],
    ["a note", "Printed by the books\n"],
    ["a repeated header", `${Object.keys(aRow())}\n`],
  ])("may all end with a separator that the header lacks, with %s under them", async (_, below) => {
    const item = await first(csvOf([aRow({ unit_price: "250.00" })]).replace(/S\n$/, "S,\n") + below);
    expect(item.invoice.totals.lineNetTotal).toBe("1000.00");
  });

  test("of two exports in one file never double an invoice that both hold", async () => {
    const [one, two, three] = ["S-1", "S-2", "S-3"].map((invoice_id) => aRow({ invoice_id }));
    const { items } = await read(csvOf([one, two, three]) + csvOf([{ ...three, item_name: "Hose" }, two]));
    expect(items.map(cellsOf)).toEqual([[], [["CSV_ROW", "invoice_id", 7]], []]);
  });

  test("make at most 5,000 invoices", async () => {
    const rows = Array.from({ length: 5001 }, (_, at) => aRow({ invoice_id: `S-${at}` }));
    expect(await read(rows)).toMatchObject({ violations: [{ rule: "FILE_ITEM_LIMIT" }] });
  });
});

test.each([
  [{ buyer_trn: "10000000020000" }, "buyer_trn"],
  [{ buyer_trn: "100000000000000" }, "buyer_trn"],
  [{ buyer_trn: "" }, "buyer_trn"],
  [{ buyer_trn: "", buyer_tin: "9900000098" }, "buyer_identifier"],
  [{ buyer_emirate: "Riyadh" }, "buyer_emirate"],
  [{ quantity: "" }, "quantity"],
  [{ unit_price: "-50" }, "unit_price"],
  [{ unit_price: "$50.00" }, "unit_price"],
  [{ tax_rate: "15" }, "tax_rate"],
  [{ currency: "USD" }, "exchange_rate"],
  [{ discount: "5", discount_percent: "10" }, "discount"],
  [{ discount: "-5" }, "discount"],
  [{ discount: "5", quantity: "-4" }, "discount"],
  [{ discount: "200.01" }, "discount"],
  [{ discount: "101%" }, "discount"],
  [{ invoice_discount: "200.01" }, "invoice_discount"],
  [{ invoice_discount: "101%" }, "invoice_discount"],
  [{ prepaid_amount: "(5)" }, "prepaid_amount"],
  [{ unit_price: "1,250" }, "unit_price"],
  [{ issue_date: "03/04/2026" }, "issue_date"],
])("%j is CSV_ROW at %s", async (cells, column) => {
  expect(cellsOf(await first([aRow(cells)]))).toEqual([["CSV_ROW", column, 2]]);
});

test.each([
  [{ issue_date: "03/04/2026", due_date: "20/04/2026" }, {}, { issueDate: "2026-04-03" }],
  [{ issue_date: "03/04/2026", due_date: "04/20/2026" }, {}, { issueDate: "2026-03-04" }],
  [{ issue_date: "03/04/2026" }, { dateOrder: "mdy" }, { issueDate: "2026-03-04" }],
  [{ unit_price: "1,250", quantity: "0.5" }, {}, { totals: { lineNetTotal: "625.00" } }],
  [{ unit_price: "1.250", quantity: "0,5" }, {}, { totals: { lineNetTotal: "625.00" } }],
  [{ unit_price: "1,250" }, { decimalMark: "comma" }, { totals: { lineNetTotal: "5.00" } }],
  [{ unit_price: "1.005", quantity: "1" }, {}, { totals: { lineNetTotal: "1.00" } }],
  [{ quantity: "20 Kgs", unit_price: "1.50/Kgs" }, {}, { lines: [{ unitOfMeasureCode: "KGM", netAmount: "30.00" }] }],
  [
    { discount: "10%", invoice_discount: "30", shipping_charge: "50" },
    {},
    { totals: { taxInclusiveAmount: "210.00" } },
  ],
  [{ discount: "200" }, {}, { totals: { lineNetTotal: "0.00" } }],
  [{ discount: "-5", quantity: "-4" }, {}, { totals: { lineNetTotal: "-195.00" } }],
  [{ prices_include_tax: "Yes", invoice_total: "200" }, {}, { totals: { taxTotalAmount: "9.52" } }],
  [{ unit_price: "50.1", rounding: "-0.42", invoice_total: "210" }, {}, { totals: { amountDueForPayment: "210.00" } }],
  [
    { buyer_trn: "", buyer_tin: "0088:5790000435975", buyer_country: "Denmark", buyer_emirate: "Jutland" },
    {},
    { buyer: { endpoint: { scheme: "0088" } } },
  ],
])("%j with %j gives %j", async (cells, options, expected) => {
  expect(await first([aRow(cells)], options)).toMatchObject({ violations: [], invoice: expected });
});

test("a total that differs from the books is refused with both figures", async () => {
  const { violations } = await first([aRow({ invoice_vat: "10", invoice_total: "215" })]);
  expect(violations).toMatchObject([
    { rule: "CSV_TOTAL_MISMATCH", path: "invoice_total", detail: { expected: "210.00", actual: "215.00" } },
  ]);
});

test("shipping over several categories must be given one", async () => {
  const item = await first([aRow({ shipping_charge: "5" }), aRow({ tax_category: "Z" })]);
  expect(cellsOf(item)).toEqual([["CSV_ROW", "charges_tax_category", 2]]);
});

test.each([[{ quantity: "-4" }], [{ unit_price: "-50" }], [{ line_net: "-200" }]])(
  "a credit note with %j has its signs reversed, with a warning",
  async (cells) => {
    const item = await first([aRow({ document_kind: "tax-credit-note", invoice_total: "-210", ...cells })]);
    expect(item).toMatchObject({
      warnings: [{ rule: "CSV_SIGNS_REVERSED" }],
      invoice: { lines: [{ quantity: "4", netAmount: "200.00" }] },
    });
  },
);

test("an unknown column is a warning, and missing ones are named with the file's headers", async () => {
  expect((await first([aRow({ Salesman: "Ali" })])).warnings).toMatchObject([
    { rule: "CSV_UNKNOWN_COLUMN", path: "Salesman" },
  ]);
  const [{ rule, detail }] = (await read([aRow({ quantity: undefined, Qty: "4" })])).violations;
  expect([rule, detail.missing, detail.headers.at(-1)]).toEqual(["FILE_PARSE", ["quantity"], "Qty"]);
});

describe("master data", () => {
  const sparse = (cells) => [aRow({ ...noBuyer, due_date: undefined, ...cells })];

  test.each([
    [{ buyer_name: undefined, buyer_code: "P-1" }],
    [{ buyer_name: "Palm Farms" }],
    [{ buyer_name: "PALM (AL AIN)" }],
  ])("a partner found by %j fills blank cells", async (cells) => {
    const { invoice } = await first(sparse(cells), { partners: [partner] });
    expect(invoice).toMatchObject({ paymentDueDate: "2026-12-31", buyer: { taxRegistrationId: partner.trn } });
  });

  test("between namesakes nothing is guessed", async () => {
    const partners = [partner, { ...partner, code: "P-2", trn: "100000000300003" }];
    expect((await first(sparse({ buyer_name: "Palm Farms" }), { partners })).violations[0].message).toMatch(/Several/);
  });

  test("a product fills a line, and a cell outranks it", async () => {
    const products = [{ name: "Pump", code: "PU", unitPrice: "900", taxCategory: "S", unit: "EA" }];
    const row = aRow({ item_code: "PU", item_name: undefined, tax_category: undefined });
    const { invoice } = await first([row], { products });
    expect(invoice.lines).toMatchObject([{ itemName: "Pump", unitOfMeasureCode: "EA", itemNetPrice: "50.00" }]);
  });

  test.each([
    [{ unit: "tonne" }, "for its own unit, KGM"],
    [{ currency: "USD", exchange_rate: "3.6725" }, "in AED and without VAT"],
    [{ prices_include_tax: "yes" }, "in AED and without VAT"],
  ])("a saved price is not taken with %o", async (cells, only) => {
    const products = [{ name: "Dates", code: "DA", unitPrice: "30", taxCategory: "S", unit: "KGM" }];
    const sell = (more) => first([aRow({ item_code: "DA", unit: "kg", unit_price: undefined, ...more })], { products });
    expect((await sell({})).invoice.lines).toMatchObject([{ itemNetPrice: "30.00" }]);
    expect((await sell(cells)).violations).toMatchObject([
      { detail: { column: "unit_price" }, message: expect.stringContaining(only) },
    ]);
    expect((await sell({ ...cells, unit_price: "8" })).violations).toEqual([]);
  });

  test("the UUID follows the seller and the cells, not what is saved", async () => {
    const uuidOf = async (cells, options) =>
      (await first(sparse({ buyer_name: "Palm Farms", ...cells }), { partners: [partner], ...options })).invoice.uuid;
    const uuid = await uuidOf();
    expect(
      await uuidOf({}, { seller: { ...profile, name: "Renamed" }, partners: [{ ...partner, paymentTermsDays: 1 }] }),
    ).toBe(uuid);
    expect(await uuidOf({ quantity: "5" })).not.toBe(uuid);
    expect(await uuidOf({}, { seller: { ...profile, tin: "1000000009" } })).not.toBe(uuid);
  });
});

test("a line's defaults give the same UUID spelt out or blank, unless a product could fill them", async () => {
  const uuidOf = async (cells) => (await first([aRow(cells)])).invoice.uuid;
  expect(await uuidOf({ unit: "pcs", tax_rate: "5%", item_description: aRow().item_name })).toBe(await uuidOf());
  expect(await uuidOf({ unit: "kg" })).not.toBe(await uuidOf());
  expect(await uuidOf({ item_code: "P", unit: "pcs" })).not.toBe(await uuidOf({ item_code: "P" }));
});

test("the UUID of given cells never changes between releases", async () => {
  expect((await first([aRow()])).invoice.uuid).toMatchInlineSnapshot(`"87584b2d-ef9c-8a31-a6a8-d7dd147989fd"`);
});

describe("a mapping", () => {
  const mapping = {
    columns: {
      Number: "invoice_id",
      Date: "issue_date",
      Partner: "buyer_name",
      Label: "item_name",
      Qty: "quantity",
      Subtotal: "line_net",
      Taxes: "tax_category",
    },
    values: { Taxes: { "VAT 5%": "S", "Export 0%": { tax_category: "Z", transaction_type: "00000001" } } },
    defaults: { unit: "EA" },
    skip: { Status: ["Draft"] },
  };
  const report = [
    "Number,Date,Partner,Status,Label,Qty,Subtotal,Taxes,note",
    "A/1,2026-11-16,Palm Farms,Posted,Valve,3,100.00,vat  5%,private",
    ",,,,Hose,1,20.00,VAT 5%,",
    "A/2,2026-11-16,Palm Farms,draft,Valve,1,10.00,VAT 5%,",
    ",,,,Hose,1,20.00,VAT 5%,",
    "A/3,2026-11-16,Palm Farms,Posted,Valve,1,10.00,Export 0%,",
    "A/4,2026-11-16,Palm Farms,Posted,Valve,1,10.00,Other,",
    ",,,,,8,170.00,,",
  ].join("\n");
  const options = { mapping, partners: [partner] };

  test("reads only its columns, translates words and lists what it skips", async () => {
    const { items, skipped } = await read(report, options);
    expect(items).toMatchObject([
      { warnings: [], invoice: { totals: { taxInclusiveAmount: "126.00" }, lines: [{ unitOfMeasureCode: "EA" }, {}] } },
      { invoice: { transactionTypeCode: "00000001", lines: [{ itemTaxCategoryCode: "Z" }] } },
      { violations: [{ path: "tax_category", detail: { row: 7, header: "Taxes" } }] },
    ]);
    expect(items[0].invoice.note).toBeUndefined();
    expect(skipped.map(({ row, invoiceId, reason }) => [row, invoiceId, reason])).toEqual([
      [4, "A/2", "mapping"],
      [5, "A/2", "mapping"],
      [8, null, "total"],
    ]);
  });

  test("refuses a file that lacks the column by which it skips drafts", async () => {
    expect(await read(report.replace("Status", "State"), options)).toMatchObject({
      violations: [{ detail: { missing: ["Status"] } }],
    });
  });

  test("lets a finding be traced to its cell", async () => {
    const { positions } = await first(report, options);
    const cellOf = (field) => locate({ path: "/ubl:Invoice[1]", detail: { field } }, positions).detail;
    expect(cellOf("lines[1].itemNetPrice")).toMatchObject({ row: 3, column: "line_net", header: "Subtotal" });
    expect(cellOf("delivery.address.addressLine1")).toMatchObject({ row: 2, column: "delivery_address" });
    expect(cellOf("seller.legalRegistrationId")).toMatchObject({ row: 2, column: "invoice_id" });
  });

  test("is checked when it is saved", () => {
    expect(mappingViolations(mapping)).toEqual([]);
    const wrong = {
      columns: { Qty: "quantiy", Tax: "tax_category" },
      values: { Tax: { Five: "5" } },
      defaults: { issue_date: "soon" },
    };
    expect(mappingViolations(wrong).map(({ path }) => path)).toEqual([
      "columns.Qty",
      "defaults.issue_date",
      "values.Tax.Five",
    ]);
  });
});
