import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { aRow, read } from "../testing/index.ts";

const first = async (rows, options) => (await read(rows, options)).items[0];
const placesOf = (findings) => findings.map(({ rule, detail }) => `${rule} ${detail.row} ${detail.column}`);

test.each([
  [{ exchange_rate: "3.6725" }, "currency"],
  [{ quantity: "20 kg", unit: "pcs" }, "unit"],
  [{ quantity: "24 Pcs", unit_price: "60/Doz" }, "unit"],
  [{ unit_price: "52.50", line_net: "210", prices_include_tax: "true" }, "line_net"],
  [{ seller_tin: "1009500002" }, "seller_tin"],
])("%j is refused at %s", async (cells, column) => {
  expect(placesOf((await first([aRow(cells)])).violations)).toEqual([`CSV_ROW 2 ${column}`]);
});

test.each([
  [{ line_net: "210" }, ["CSV_NET_MISMATCH"]],
  [{ line_net: "180" }, ["CSV_NET_MISMATCH"]],
  [{ line_net: "180", discount: "10%" }, []],
  [{ quantity: "3000", unit_price: "1.33", line_net: "4000" }, []],
  [{ unit_price: "52.50", line_net: "200", prices_include_tax: "true" }, []],
  [{ currency: "AED", exchange_rate: "3.6725" }, ["EXCHANGE_RATE_IMPLAUSIBLE"]],
  [{ currency: "AED", exchange_rate: "1.0" }, []],
  [{ seller_tin: "100000000100003" }, []],
])("%j is read, with the warnings %j", async (cells, warnings) => {
  const item = await first([aRow(cells)]);
  expect([item.violations, item.warnings.map(({ rule }) => rule)]).toEqual([[], warnings]);
});

test("the new columns reach the invoice", async () => {
  const cells = {
    supply_date: "2026-11-10",
    hs_code: "8481.80",
    principal_id: "100000000900003",
    buyer_email: "pay@palm.example",
  };
  expect((await first([aRow(cells)])).invoice).toMatchObject({
    taxPointDate: "2026-11-10",
    principalId: "100000000900003",
    buyer: { contact: { email: "pay@palm.example" } },
    lines: [{ itemHsCode: "8481.80" }],
  });
  expect((await first([aRow({ supply_date: "2026-11-16" })])).invoice.delivery).toEqual({
    actualDeliveryDate: "2026-11-16",
  });
});

describe("a short year", () => {
  beforeAll(() => void vi.setSystemTime("2026-12-28T08:00:00Z"));
  afterAll(() => void vi.useRealTimers());
  const daysOf = async (dates, options) =>
    (
      await read(
        dates.map((issue_date, at) => aRow({ invoice_id: `Y-${at}`, issue_date })),
        options,
      )
    ).items.map(({ invoice, violations }) => invoice?.issueDate ?? violations[0].detail.option);

  test.each([
    [["16/11/26"], {}, ["2026-11-16"]],
    [["27-Jan-26", "16-Nov-26"], {}, ["2026-01-27", "2026-11-16"]],
    [["26-11-16", "26-01-27"], {}, ["dateOrder", "dateOrder"]],
    [["26-Nov-16"], {}, ["dateOrder"]],
    [["26-11-16", "2026-11-17"], { dateOrder: "ymd" }, ["2026-11-16", "2026-11-17"]],
    [["26-11-16"], { dateOrder: "dmy" }, ["2016-11-26"]],
  ])("in %j with %j gives %j", async (dates, options, days) => {
    expect(await daysOf(dates, options)).toEqual(days);
  });
});

describe("a repeated row", () => {
  const [one, two] = [aRow(), aRow({ invoice_id: "S-2" })];

  test("is refused where two exports overlap", async () => {
    expect(placesOf((await first([one, two, one, two])).violations)).toEqual(["CSV_ROW 4 invoice_id"]);
  });

  test("is a warning beside its twin, or where only a column that is not read differs", async () => {
    expect(placesOf((await first([one, one])).warnings)).toEqual(["CSV_ROW_REPEATED 3 item_name"]);
    const { warnings } = await first([{ ...one, Paid: "no" }, two, { ...one, Paid: "yes" }]);
    expect(placesOf(warnings)).toContain("CSV_ROW_REPEATED 4 item_name");
  });

  test("is settled by the invoice's total", async () => {
    const twice = (invoice_total) => first([{ ...one, invoice_total }, two, { ...one, invoice_total }]);
    expect(await twice("420")).toMatchObject({ violations: [], warnings: [] });
    expect(placesOf((await twice("210")).violations)).toEqual(["CSV_TOTAL_MISMATCH 2 invoice_total"]);
  });
});

test("headings and notes are skipped, but a line that lacks its price is not", async () => {
  const heading = aRow({ item_name: "Ground floor", quantity: "0.0", unit_price: "0.0", tax_category: "" });
  const line = { item_name: "Door", quantity: "2", unit_price: "100", tax_category: "S" };
  const { items, skipped } = await read([
    { invoice_id: "November sales" },
    heading,
    line,
    { item_name: "Thank you" },
    aRow({ invoice_id: "S-2" }),
    { item_name: "Frame", quantity: "1" },
  ]);
  expect(items[0].invoice).toMatchObject({ buyer: { name: heading.buyer_name }, lines: [{ netAmount: "200.00" }] });
  expect(placesOf(items[1].violations)).toContain("CSV_ROW 7 unit_price");
  expect(skipped.map(({ row, reason }) => `${row} ${reason}`)).toEqual(["2 note", "3 note", "5 note"]);
});

describe("VAT that the books rounded line by line", () => {
  const pegs = (count, cells) =>
    Array.from({ length: count }, (_, at) =>
      aRow({ item_name: `Peg ${at}`, quantity: "1", unit_price: "10.10", ...cells }),
    );
  const vatOf = async (rows) => (await first(rows)).invoice.totals.taxTotalAmount;

  test.each([
    [{ invoice_vat: "1.53" }],
    [{ invoice_total: "31.83" }],
    [{ line_vat: "0.51" }],
    [{ line_total: "10.61" }],
  ])("stands when %j shows it", async (cells) => expect(await vatOf(pegs(3, cells))).toBe("1.53"));

  test("gives way to the invoice's own VAT, and is not assumed", async () => {
    expect(await vatOf(pegs(3, { line_vat: "0.51", invoice_vat: "1.52" }))).toBe("1.52");
    expect(await vatOf(pegs(3))).toBe("1.52");
  });

  test("may be rounded half to even", async () => {
    const { invoice } = await first(pegs(3, { line_vat: "0.50" }));
    expect([invoice.totals.taxTotalAmount, invoice.lines[0].vatLineAmountAed]).toEqual(["1.50", "0.50"]);
  });

  test.each([[{ invoice_vat: "5.10" }], [{ line_vat: "0.51" }]])(
    "is refused beyond the rules' tolerance, with that cause: %j",
    async (cells) => {
      expect((await first(pegs(10, cells))).violations).toMatchObject([
        {
          rule: "CSV_TOTAL_MISMATCH",
          message: expect.stringMatching(/round VAT on each line/),
          detail: { expected: "5.05", actual: "5.10" },
        },
      ]);
    },
  );

  test("excuses no other difference", async () => {
    expect(placesOf((await first(pegs(3, { invoice_vat: "1.51" }))).violations)).toEqual([
      "CSV_TOTAL_MISMATCH 2 invoice_vat",
    ]);
    expect((await first(pegs(2, { line_total: "11.10" }))).violations).toMatchObject([
      { path: "line_total", detail: { expected: "21.22", actual: "22.20" } },
    ]);
  });
});

test("the lines under a heading in the number's column do not join the invoice above", async () => {
  const blank = Object.fromEntries(Object.keys(aRow()).map((column) => [column, ""]));
  const line = { ...blank, item_name: "Hose", quantity: "1", unit_price: "100", tax_category: "S" };
  const { items } = await read([aRow(), { ...blank, invoice_id: "Cancelled invoice below" }, line]);
  expect(items.map(({ invoice }) => invoice?.totals.lineNetTotal)).toEqual(["200.00", undefined]);
});
