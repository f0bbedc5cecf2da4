import { describe, expect, test } from "vitest";
import { listPresets, mappingViolations, outlineSpreadsheet } from "../index.ts";
import { aRow, csvOf, gridOf, read, workbookOf } from "../testing/index.ts";

const columns = Object.fromEntries(Object.keys(aRow()).map((name) => [name, name]));
const items = async (rows, mapping, options) =>
  (await read(rows, { mapping: { columns, ...mapping }, ...options })).items;
const categoriesOf = ({ invoice }) => invoice?.lines.map((line) => line.itemTaxCategoryCode).join();

describe("a rule", () => {
  test("gives a value by which column is filled", async () => {
    const rules = [
      { when: { Local: "*", VAT: "*" }, set: { tax_category: "S" } },
      { when: { Overseas: "*" }, set: { tax_category: "Z" } },
    ];
    const ledgers = [
      { Local: "200", VAT: "10" },
      { Overseas: "200", VAT: "0.00" },
      { Local: "200", VAT: "-" },
    ];
    const rows = ledgers.map((cells, at) => aRow({ invoice_id: `V-${at}`, tax_category: "", ...cells }));
    expect((await items(rows, { rules })).map(categoriesOf)).toEqual(["S", "Z", undefined]);
  });

  test("replaces only a cell that it tests, and sees the buyer on an invoice's later rows", async () => {
    const line = { item_name: "Hose", quantity: "1", unit_price: "1", tax_category: "0" };
    const rules = [
      { when: { buyer_name: "مزارع*", tax_category: "0" }, set: { tax_category: "Z" } },
      { when: { item_name: "*" }, set: { tax_category: "E" } },
    ];
    expect((await items([aRow(), line], { rules })).map(categoriesOf)).toEqual(["S,Z"]);
  });

  test("that tests a header which the file lacks is a warning", async () => {
    const [{ warnings }] = await items([aRow()], { rules: [{ when: { Ledger: "*" }, set: { note: "x" } }] });
    expect(warnings).toMatchObject([{ rule: "CSV_ABSENT_COLUMN", path: "Ledger" }]);
  });
});

test("several amounts in a row give a line each, and the row's VAT shows which is taxed", async () => {
  const mapping = {
    columns: { ...columns, VAT: "line_vat" },
    values: { tax_category: { "0": "Z" } },
    amounts: [{ header: "Metal", name: "Metal", untaxed: "0" }, { header: "Work" }],
  };
  const rows = ["5", "55", "30"].map((VAT) =>
    aRow({ invoice_id: VAT, unit_price: "", Metal: "1000", Work: "100", VAT }),
  );
  const [one, both, neither] = await items(rows, mapping);
  expect([one, both].map(categoriesOf)).toEqual(["Z,S", "S,S"]);
  expect(one.invoice.lines.map(({ itemName, netAmount }) => `${itemName} ${netAmount}`)).toEqual([
    "Drip valve (Metal) 1000.00",
    "Drip valve 100.00",
  ]);
  expect(neither.violations).toMatchObject([
    { rule: "CSV_TOTAL_MISMATCH", detail: { expected: "55.00", actual: "30.00" } },
  ]);
});

test("a look-up takes a value from another sheet, unless that has several", async () => {
  const journal = [
    ["invoice_id", "Memo"],
    ["S-1", "Order: PO-7, urgent"],
    ["S-2", "Order: PO-8"],
    ["S-2", "Order: PO-9"],
    ["S-3", "none"],
  ];
  const book = workbookOf({
    Sales: gridOf(["S-1", "S-2", "S-3"].map((invoice_id) => aRow({ invoice_id }))),
    Journal: journal,
  });
  const lookups = [{ column: "order_reference", key: "invoice_id", header: "Memo", after: "Order:", before: "," }];
  const [one, two, three] = await items(book, { lookups }, { format: "xlsx" });
  expect([one.invoice.orderReference, two.violations[0].path, three.invoice.orderReference]).toEqual([
    "PO-7",
    "order_reference",
    undefined,
  ]);
});

describe("a number prefix", () => {
  const mapping = {
    idPrefix: "DXB-{year}-",
    columns: { ...columns, kind: "document_kind", of: "preceding_invoice_id" },
  };
  const voucher = (invoice_id, issue_date, more) => aRow({ invoice_id, issue_date, due_date: "", ...more });
  const credit = (of) => voucher("C1", "2027-01-05", { kind: "381", of });

  test("keeps apart the numbers of two years", async () => {
    const rows = [voucher("1", "2026-12-30"), voucher("1", "2027-01-02"), voucher("1", "", { item_name: "Hose" })];
    expect((await items(rows, mapping)).map(({ invoice }) => [invoice.id, invoice.lines.length])).toEqual([
      ["DXB-2026-1", 1],
      ["DXB-2027-1", 2],
    ]);
  });

  test("goes before the credited invoice's number too, with a warning where its year is not known", async () => {
    const citing = async (rows) => {
      const { invoice, warnings } = (await items(rows, mapping)).at(-1);
      return [invoice.precedingInvoices[0].id, warnings.length];
    };
    expect(await citing([voucher("9", "2026-12-30"), credit("9")])).toEqual(["DXB-2026-9", 0]);
    expect(await citing([credit("DXB-2025-9")])).toEqual(["DXB-2025-9", 0]);
    expect(await citing([credit("9")])).toEqual(["DXB-2027-9", 1]);
  });
});

describe("a repair", () => {
  const rows = [aRow({ buyer_trn: "" }), aRow({ buyer_trn: "", item_name: "Hose", tax_category: "nil" })];
  const repaired = async (changed) => {
    const [{ facts }] = await items(rows);
    const set = { buyer_trn: "100000000300003", buyer_city: "Dubai", tax_category: "Z" };
    return (await items(changed, { repairs: [{ invoiceId: "S-1", fingerprint: facts.fingerprint, set }] }))[0];
  };

  test("fills blank cells and unknown words alone, wherever the invoice has moved", async () => {
    const item = await repaired(`Title\n\n${csvOf(rows)}`);
    expect(item.invoice.buyer).toMatchObject({ taxRegistrationId: "100000000300003", address: { city: "Al Ain" } });
    expect(categoriesOf(item)).toBe("S,Z");
  });

  test("lapses when the buyer is corrected", async () => {
    const item = await repaired(rows.map((row) => ({ ...row, buyer_name: "Another LLC" })));
    expect([item.invoice, item.warnings[0].rule]).toEqual([undefined, "CSV_REPAIR_LAPSED"]);
  });
});

test("a partner is found in any case, but its exact name comes first", async () => {
  const address = { addressLine1: "1 Road", city: "Dubai", countrySubdivision: "DXB" };
  const partners = [
    { name: "Émile Trading", trn: "100000000300003", address },
    { name: "ÉMILE TRADING", trn: "100000000400003", address },
  ];
  const trnOf = async (buyer_name, saved) =>
    (await read([aRow({ buyer_name, buyer_trn: "" })], { partners: saved })).items[0].invoice?.buyer.taxRegistrationId;
  expect(await trnOf("émile  trading", partners.slice(0, 1))).toBe("100000000300003");
  expect(await trnOf("ÉMILE TRADING", partners)).toBe("100000000400003");
  expect(await trnOf("émile trading", partners)).toBeUndefined();
});

describe.each(listPresets())("the preset $id", ({ id, mapping }) => {
  const sample = { invoice_id: "P-1", issue_date: "2026-11-16", quantity: "1", line_net: "100" };
  const cells = Object.entries(mapping.columns).map(([header, column]) => [header, sample[column] ?? ""]);
  const others = [...Object.keys(mapping.skip ?? {}), ...(mapping.amounts ?? []).map(({ header }) => header)].map(
    (header) => [header, ""],
  );
  const file = [Object.fromEntries([...others, ...cells].reverse())];

  test("is a sound mapping", () => expect(mappingViolations(mapping)).toEqual([]));

  test("is suggested from its headers in any order, and never applied unasked", async () => {
    expect(await read(file)).toMatchObject({ violations: [{ rule: "FILE_PARSE", detail: { preset: id } }] });
  });

  test("finds an invoice, and asks for its tax category", async () => {
    const [{ invoiceId, violations }] = (await read(file, { preset: id })).items;
    expect([invoiceId, violations.find(({ path }) => path === "tax_category").message]).toEqual([
      "P-1",
      expect.stringMatching(/\?$/),
    ]);
  });
});

describe("a mapping on a preset", () => {
  const row = {
    Date: "2026-11-16",
    Particulars: "Palm",
    "Voucher Type": "Sales",
    "Voucher No.": "7",
    Ref: "T-7",
    Quantity: "2",
    Value: "100",
  };
  const defaults = Object.fromEntries(Object.entries(aRow()).filter(([name]) => /^(buyer|item|tax)_/.test(name)));

  test("replaces where a column comes from, and adds to what is skipped", async () => {
    const mapping = { preset: "tally", columns: { Ref: "invoice_id" }, skip: { Particulars: ["Cash"] }, defaults };
    const { items, skipped } = await read(
      [row, { ...row, Ref: "T-8", Particulars: "cash" }, { ...row, Ref: "T-9", Particulars: "(cancelled)" }],
      { mapping },
    );
    expect([items, skipped.length]).toMatchObject([[{ warnings: [], invoice: { id: "T-7" } }], 2]);
  });

  test("asks whether a zero-rated sale to a buyer abroad is an export", async () => {
    const abroad = { ...defaults, tax_category: "Z", buyer_country: "KE" };
    const { items } = await read([row], { mapping: { preset: "tally", columns: {}, defaults: abroad } });
    expect(items[0].violations).toMatchObject([{ path: "transaction_type" }]);
  });

  test("is checked when it is saved", () => {
    const wrong = {
      columns,
      idPrefix: "{yyyy}-",
      rules: [{ when: {}, set: { invoice_id: "1" } }],
      lookups: [{ column: "nte" }],
    };
    expect(mappingViolations(wrong).map(({ path }) => path)).toEqual([
      "rules[0].set.invoice_id",
      "lookups[0].column",
      "idPrefix",
    ]);
    expect(mappingViolations({ preset: "sage", columns: {} })[0].message).toMatch(/zoho-books, tally/);
  });
});

test("an outline has samples and guesses, and takes no ERP's key for the number", async () => {
  const bytes = Buffer.from(
    "Invoice ID,Invoice Number,Invoice Date,Qty,Memo\n881,A-1,2026-11-16,2,x\n882,A-2,2026-11-16,3,\n",
  );
  const { outline } = await outlineSpreadsheet({ bytes, format: "csv" });
  expect(outline.columns.map(({ guess }) => guess)).toEqual([null, "invoice_id", "issue_date", "quantity", null]);
  expect(outline.columns[3].words).toEqual(["2", "3"]);
});
