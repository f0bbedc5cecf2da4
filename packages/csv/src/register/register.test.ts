import { newestRulePackId } from "@falaj/invoice";
import { expect, test } from "vitest";
import { aRow, csvOf } from "../testing/index.ts";
import { readRegister } from "./read-register.ts";

const read = (content, { products = [], ...options } = {}) =>
  readRegister({
    file: { bytes: Buffer.from(Array.isArray(content) ? csvOf(content) : content), format: "csv", ...options },
    products,
    rulePackId: newestRulePackId,
  });
const totalsOf = async (...given) =>
  (await read(...given)).entries.map(({ invoiceId, total }) => `${invoiceId} ${total}`);
const line = (cells) => aRow({ invoice_total: "420", ...cells });

test.each([
  ["our own names", "invoice_id,invoice_total\nA,210\nB,(10.50)", ["A 210", "B -10.5"]],
  ["usual names under a title", "Sales\n\nInvoice No.;Total\nA;1.250,50\nTotal;1.250,50", ["A 1250.5"]],
  ["Arabic names", "رقم الفاتورة,الإجمالي\nA,٢١٠", ["A 210"]],
  ["the totals of rows", "invoice_id,line_total\nA,105\nA,105", ["A 210"]],
  ["net amounts and VAT", "invoice_id,line_net,line_vat\nA,100,5\nA,50,0", ["A 155"]],
  ["lines without a total", [aRow(), aRow({ discount: "10%", tax_category: "Z" })], ["S-1 390"]],
  ["a stated total, whatever its lines hold", [line({ quantity: "many", tax_category: "?" })], ["S-1 420"]],
  ["equal lines under one total", [line(), line()], ["S-1 420"]],
  ["lines whose columns are not read", "Number,Goods,Total\nA,Valve,210\nA,Hose,210", ["A 210"]],
  ["a number that stands twice", "Sl,Number,Total\n1,A,210\n2,A,210\n3,A,5", ["A 210", "A 210", "A 5"]],
  ["a whole document that stands twice", "invoice_id,line_net,invoice_total\nA,200,210\nA,200,210", ["A 210", "A 210"]],
  ["exports that overlap", [aRow(), aRow({ invoice_id: "S-2" }), aRow()], ["S-1 210", "S-1 210", "S-2 210"]],
])("a register gives its totals from %s", async (_, content, totals) => {
  expect(await totalsOf(content)).toEqual(totals);
});

test("every row is an entry, unreadable or skipped", async () => {
  const { entries, unreadable, skipped } = await read("Number,Total\nA,$10\nB,ten\n,30\nC-1,\nNumber,Total\nD,5\n,45");
  expect(entries.map(({ row, currency }) => [row, currency])).toEqual([
    [2, "USD"],
    [7, null],
  ]);
  expect(unreadable.map(({ row, invoiceId, violations }) => [row, invoiceId, violations[0].path]).sort()).toEqual([
    [3, "B", "invoice_total"],
    [4, null, "invoice_id"],
    [5, "C-1", "invoice_total"],
  ]);
  expect(skipped.map(({ row, reason }) => [row, reason])).toEqual([
    [6, "header"],
    [8, "total"],
  ]);
});

test("rows that have lost their numbers are not all taken for totals", async () => {
  expect((await read("Number,Total\n,10\n,20\n,30")).unreadable.map(({ row }) => row)).toEqual([2, 3]);
});

test("a saved product gives the price and the category that a line lacks", async () => {
  const content = "invoice_id,item_code,quantity\nA,V-1,4";
  expect(await read(content)).toMatchObject({ productCodes: ["V-1"], unreadable: [{ invoiceId: "A" }] });
  const products = [{ code: "V-1", name: "Valve", unitPrice: "50", taxCategory: "S" }];
  expect(await totalsOf(content, { products })).toEqual(["A 210"]);
});

test("a prefix with the year needs dates", async () => {
  const mapping = { columns: { No: "invoice_id", Day: "issue_date", Sum: "invoice_total" }, idPrefix: "D-{year}-" };
  expect(await totalsOf("No,Day,Sum\n7,2026-11-16,5", { mapping })).toEqual(["D-2026-7 5"]);
  expect((await read("No,Sum\n7,5", { mapping })).violations[0].detail.missing).toEqual(["issue_date"]);
});

test.each([
  ["Number,Amount\nA,5", { missing: ["invoice_total"] }],
  ["Number,Invoice/Bill Date,Untaxed Amount,Tax,Total\nA,2026-11-16,1,0,1", { preset: "odoo" }],
  [`Number,Total\n${"A,1\n".repeat(5001)}`, { limit: 5000 }],
])("a file that cannot be read as a register is refused (%#)", async (content, detail) => {
  expect((await read(content)).violations).toMatchObject([{ detail }]);
});
