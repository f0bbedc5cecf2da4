import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { template } from "../index.ts";
import { aRow, formatted, gridOf, read, workbookOf } from "../testing/index.ts";

const readBook = (sheets, options, parts) => read(workbookOf(sheets, parts), { format: "xlsx", ...options });
const itemOf = async (cells) => (await readBook({ Data: gridOf([aRow(cells)]) })).items[0];
const placesOf = (findings) => findings.map(({ rule, detail }) => `${rule} ${detail.row} ${detail.column}`);

describe("a workbook's cell means what it shows", () => {
  test.each([
    [{ invoice_id: formatted(451, '"DXB-"0000') }, { id: "DXB-0451" }],
    [{ invoice_id: formatted("A7", '"INV/"@') }, { id: "INV/A7" }],
    [{ invoice_id: formatted(2026451, "0000-000") }, { id: "2026-451" }],
    [{ invoice_id: formatted(7101, "#,##0.00") }, { id: "7101" }],
    [
      { buyer_trn: formatted(100000000200003, "000-0000-0000-0000") },
      { buyer: { taxRegistrationId: "100000000200003" } },
    ],
    [{ discount: formatted(10, '0"%"') }, { totals: { lineNetTotal: "180.00" } }],
    [{ quantity: formatted(2.5, '0.000" m2"') }, { lines: [{ quantity: "2.5", unitOfMeasureCode: "MTK" }] }],
    [{ unit_price: formatted(50, "AED #,##0.00") }, { totals: { lineNetTotal: "200.00" } }],
    [{ unit_price: formatted(50, "[$$-409]0.00"), currency: "CAD", exchange_rate: 2.7 }, { currencyCode: "CAD" }],
    [{ quantity: formatted(-4, "0;[Red]0") }, { totals: { lineNetTotal: "-200.00" } }],
    [{ quantity: -4, line_net: formatted(200, '0.00" Dr"') }, { totals: { lineNetTotal: "-200.00" } }],
    [{ line_net: formatted(-200, '0.00" Dr";0.00" Cr"') }, { totals: { lineNetTotal: "200.00" } }],
    [{ invoice_id: formatted(2026001, "0000\\/000") }, { id: "2026/001" }],
    ...['"AED."#,##0.00', "[$AED.]0.00", '"aed "0', '"DHS: "0', '#,##0.00"/-"'].map((format) => [
      { unit_price: formatted(500, format) },
      { totals: { lineNetTotal: "2000.00" } },
    ]),
    [{ currency: "USD", exchange_rate: formatted(3.6725, '"AED "0.0000') }, { exchangeRate: "3.6725" }],
    [{ issue_date: formatted(46342.5, "yyyy-mm-dd hh:mm:ss.000") }, { issueDate: "2026-11-16" }],
    [{ quantity: "20 pcs", unit: "EA" }, { lines: [{ quantity: "20", unitOfMeasureCode: "EA" }] }],
    // The sheet's own sums use the digits that are not shown.
    [{ quantity: 3, unit_price: formatted(100 / 3, "0.00") }, { totals: { lineNetTotal: "100.00" } }],
  ])("%j gives %j", async (cells, invoice) => {
    expect(await itemOf(cells)).toMatchObject({ violations: [], invoice });
  });

  test.each([
    ["unit_price", formatted(50, '"$"#,##0.00'), /is in \$/],
    ["unit_price", formatted(12500, '#,##0,"K"'), /thousands/],
    ["unit_price", formatted(50, ";;;"), /hides/],
    ["quantity", formatted(1.5625, "[h]:mm"), /"37:30" is a time/],
    ["quantity", formatted(1.5625, "[h].mm"), /"37:30" is a time/],
    ["quantity", formatted(1.5625, '[h]" hrs"'), /"37:30" is a time/],
    ["line_net", formatted(-50, '0.00" Dr"'), /both a minus/],
    ["unit", formatted(120, '0" Rm"'), /running metres or reams/],
    ["unit", formatted(4, '0" Ad"'), /not a unit/],
  ])("%s %j is refused", async (column, cell, message) => {
    const { violations } = await itemOf({ [column === "unit" ? "quantity" : column]: cell });
    expect(violations).toMatchObject([{ path: column, message: expect.stringMatching(message) }]);
  });

  test("a number that zeros fill was read without them by 0.2.0", async () => {
    expect(await itemOf({ invoice_id: formatted(451, "00000_)") })).toMatchObject({
      invoiceId: "00451",
      facts: { formerIds: ["451"] },
    });
  });

  // What a spreadsheet shows is written out here, apart from the library that the reader uses.
  const grouped = (value) => Math.abs(value).toLocaleString("en", { minimumFractionDigits: 2 });
  const signed = (value, text) => (value < 0 ? `-${text}` : text);
  const MONEY = {
    "#,##0.00": (v) => signed(v, grouped(v)),
    '"$"#,##0.00': (v) => signed(v, `$${grouped(v)}`),
    "[$AED] #,##0.00": (v) => signed(v, `AED ${grouped(v)}`),
    '#,##0.00 "€"': (v) => signed(v, `${grouped(v)} €`),
    "#,##0.00;(#,##0.00)": (v) => (v < 0 ? `(${grouped(v)})` : grouped(v)),
    '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_)': (v) =>
      v === 0 ? "$ -" : v < 0 ? `$ (${grouped(v)})` : `$ ${grouped(v)}`,
    '#,##0.00" Cr";#,##0.00" Dr"': (v) => `${grouped(v)} ${v < 0 ? "Dr" : "Cr"}`,
    '#,##0.00" Dr"': (v) => signed(v, `${grouped(v)} Dr`),
    '#,##0.00"/kg"': (v) => signed(v, `${grouped(v)}/kg`),
    '#,##0.00"%"': (v) => signed(v, `${grouped(v)}%`),
    "#,##0.00%": (v) => signed(v, `${grouped(Math.round(v * 100))}%`),
  };
  const COUNTS = {
    General: String,
    '0.00" kg"': (v) => `${v.toFixed(2)} kg`,
    '0.00" Ctn"': (v) => `${v.toFixed(2)} Ctn`,
    "[h]:mm": (v) => `${v * 24}:00`,
  };
  const IDS = { "00000": (v) => `${v}`.padStart(5, "0"), '"DXB-"0': (v) => `DXB-${v}`, '0"/26"': (v) => `${v}/26` };
  const cell = (values, formats) =>
    fc
      .tuple(values, fc.constantFrom(...Object.keys(formats)))
      .map(([value, format]) => ({ stored: formatted(value, format), shown: formats[format](value) }));
  const mostlyPlain = (values, formats) =>
    fc.oneof(cell(values, formats), cell(values, Object.fromEntries(Object.entries(formats).slice(0, 1))));
  const cents = (min, max) => fc.integer({ min, max }).map((count) => count / 100);
  const row = fc.record(
    {
      invoice_id: cell(fc.integer({ min: 1, max: 3 }), IDS),
      quantity: mostlyPlain(
        fc.integer({ min: 1, max: 40 }).map((count) => count / 4),
        COUNTS,
      ),
      unit_price: mostlyPlain(cents(0, 900_000), MONEY),
      discount: cell(cents(-5, 90), MONEY),
      line_net: cell(cents(-20_000, 900_000), MONEY),
    },
    { requiredKeys: ["invoice_id", "quantity", "unit_price"] },
  );

  test("so a workbook and its CSV give the same invoices, or the same refusals", async () => {
    const outcomeOf = ({ items }) =>
      items.map(({ invoiceId, invoice, violations, warnings }) => [
        invoiceId,
        invoice,
        placesOf(violations),
        placesOf(warnings),
      ]);
    const seen = { issued: 0, refused: 0 };
    const property = fc.asyncProperty(
      fc.array(row, { minLength: 1, maxLength: 3 }),
      fc.boolean(),
      async (rows, inDollars) => {
        const money = inDollars ? { currency: "USD", exchange_rate: "3.6725" } : {};
        const as = (form) =>
          rows.map((cells) =>
            aRow({ ...money, ...Object.fromEntries(Object.entries(cells).map(([name, each]) => [name, each[form]])) }),
          );
        const fromCsv = await read(as("shown"));
        expect(outcomeOf(await readBook({ Data: gridOf(as("stored")) }))).toEqual(outcomeOf(fromCsv));
        for (const { invoice } of fromCsv.items) seen[invoice ? "issued" : "refused"]++;
      },
    );
    await fc.assert(property, { seed: 15, numRuns: Number(process.env.FALAJ_PROPERTY_RUNS ?? 300) });
    expect(Math.min(seen.issued, seen.refused)).toBeGreaterThan(80);
  });
});

describe("a merged cell", () => {
  const merged = async (first, second, column) => {
    const rows = gridOf([aRow(first), aRow({ item_name: "Hose", ...second, [column]: "" })]);
    const letter = String.fromCharCode(65 + rows[0].indexOf(column));
    return (await readBook({ Data: { rows, merged: [`${letter}2:${letter}3`] } })).items;
  };

  test("holds in each of its rows", async () => {
    const items = await merged(
      { currency: "USD", exchange_rate: 3.6725 },
      { invoice_id: "S-2", exchange_rate: 3.6725 },
      "currency",
    );
    expect(items.map(({ invoice }) => invoice.currencyCode)).toEqual(["USD", "USD"]);
    expect((await merged({ shipping_charge: 10 }, {}, "shipping_charge"))[0].invoice.totals.taxExclusiveAmount).toBe(
      "410.00",
    );
  });

  test("does not make a line of the subtotal that it reaches over", async () => {
    const blank = Object.fromEntries(Object.keys(aRow()).map((column) => [column, ""]));
    const subtotal = { ...blank, item_name: "Subtotal", quantity: 4, line_net: 200 };
    const sheets = { Data: { rows: gridOf([aRow(), subtotal]), merged: ["A2:A3", "L2:L3"] } };
    const { items, skipped } = await readBook(sheets);
    expect([items[0].invoice.totals.lineNetTotal, skipped[0].reason]).toEqual(["200.00", "total"]);
  });

  test("among a mapping's amounts is not charged on each row", async () => {
    const rows = gridOf(
      [500, ""].map((Labour, at) => ({ Labour, ...aRow({ item_name: `Ring ${at}`, unit_price: "" }), Goods: 100 })),
    );
    const columns = Object.fromEntries(Object.keys(aRow()).map((name) => [name, name]));
    const mapping = { columns, amounts: [{ header: "Goods" }, { header: "Labour" }] };
    const { items } = await readBook({ Data: { rows, merged: ["A2:A3"] } }, { mapping });
    expect(placesOf(items[0].violations)).toEqual(["CSV_ROW 3 line_net"]);
  });

  test("is never counted twice", async () => {
    expect(placesOf((await merged({ line_net: 200 }, {}, "line_net"))[0].violations)).toEqual(["CSV_ROW 3 line_net"]);
    const [, second] = await merged({ shipping_charge: 10 }, { invoice_id: "S-2" }, "shipping_charge");
    expect(placesOf(second.violations)).toEqual(["CSV_ROW 3 shipping_charge"]);
  });
});

test("a formula's 0 is refused only in a workbook that was never calculated", async () => {
  const sheets = { Data: gridOf([aRow({ discount: { xml: "<f>A1*2</f><v>0</v>" } })]) };
  const uncalculated =
    '<workbook xmlns:r="r"><sheets><sheet name="Data" r:id="s0"/></sheets><calcPr fullCalcOnLoad="1"/></workbook>';
  expect((await readBook(sheets)).items[0].violations).toEqual([]);
  expect((await readBook(sheets, {}, { "xl/workbook.xml": uncalculated })).items[0].violations[0].message).toMatch(
    /never calculated/,
  );
});

test("a row that is filtered out is read, with a warning", async () => {
  const { items } = await readBook({ Data: { rows: gridOf([aRow(), aRow({ invoice_id: "S-2" })]), hidden: [3] } });
  expect(items.map(({ warnings }) => placesOf(warnings))).toEqual([[], ["CSV_ROW_HIDDEN 3 invoice_id"]]);
});

describe("sheets", () => {
  const sheets = {
    Cover: [["Sales"], ["2026"]],
    May: gridOf([aRow({ invoice_id: "M" })]),
    June: gridOf([aRow({ invoice_id: "J", quantity: "" })]),
    Stock: [
      ["Item", "Count"],
      ["Valve", 4],
    ],
  };

  test("that hold a table and were not read are named", async () => {
    expect((await readBook(sheets)).skipped.map(({ reason, sheet }) => [reason, sheet])).toEqual([
      ["sheet", "June"],
      ["sheet", "Stock"],
    ]);
    expect((await read(template("xlsx"), { format: "xlsx" })).skipped).toEqual([]);
  });

  test("of one kind can be read together, and a finding names its own", async () => {
    expect(await readBook(sheets, { sheet: "*" })).toMatchObject({
      items: [{ sourceRef: { sheet: "May" }, violations: [] }, { violations: [{ detail: { sheet: "June", row: 2 } }] }],
      skipped: [{ sheet: "Stock" }],
    });
  });

  test("never share an invoice", async () => {
    const { items } = await readBook({ May: sheets.May, Copy: sheets.May }, { sheet: "*" });
    expect(items.map(({ violations }) => placesOf(violations))).toEqual([
      ["CSV_ROW 2 invoice_id"],
      ["CSV_ROW 2 invoice_id"],
    ]);
  });

  test("that are damaged do not hold up the one that is read", async () => {
    const book = await readBook({ May: sheets.May, June: [] }, {}, { "xl/1.xml": "<worksheet><row>" });
    expect(book).toMatchObject({ items: [{ violations: [] }], skipped: [{ sheet: "June" }] });
  });
});
