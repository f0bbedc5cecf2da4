import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { template } from "../index.ts";
import { aRow, csvOf, read, STYLE, workbookOf } from "../testing/index.ts";

const rows = [
  aRow({ invoice_id: "00042", unit_price: "1200.5" }),
  aRow({ invoice_id: "00042", item_name: 'Hose 1/2", 3 m' }),
];
const plain = csvOf(rows);
const header = Object.keys(aRow());
const invoicesOf = async (content, options) => (await read(content, options)).items.map((item) => item.invoice);
const refusalOf = async (content, options) => (await read(content, options)).violations[0];
const styled = (style, value) => ({ attributes: `s="${style}"`, xml: `<v>${value}</v>` });

function encode(text, encoding) {
  const page = new TextDecoder(encoding).decode(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
    { stream: true },
  );
  return Uint8Array.from([...text], (character) => page.indexOf(character));
}

describe("a file gives the same invoices however it was saved", () => {
  test.each([
    ["with a byte-order mark and CRLF", `\ufeff${plain.replaceAll("\n", "\r\n")}`],
    ["with old Mac line ends", plain.replaceAll("\n", "\r")],
    ["as UTF-16 with tabs", Buffer.from(`\ufeff${csvOf(rows, "\t")}`, "utf16le")],
    ["as big-endian UTF-16 without a mark", Buffer.from(plain, "utf16le").swap16()],
    ["as Windows-1256", encode(plain, "windows-1256")],
    ["with semicolons and decimal commas", csvOf(rows, ";").replace("1200.5", "1.200,50")],
    ["with a sep= line", `sep=|\n${csvOf(rows, "|")}`],
    [
      "under a title, with other header spelling",
      `Sales; by day, in AED\n\n${plain.replace("invoice_id", " Invoice ID ")}`,
    ],
    ["with its columns in another order", csvOf(rows.map((row) => Object.fromEntries(Object.entries(row).reverse())))],
    ["with defaults spelt out", csvOf(rows.map((row) => ({ ...row, currency: "aed", discount: "0.00" })))],
    ["with a total row and a footnote", `${plain}Total,,,,,,,,,8,,\nPrinted on 3 January\n`],
  ])("%s", async (_, content) => {
    expect(await invoicesOf(content)).toEqual([{ ...(await invoicesOf(plain))[0], id: "00042" }]);
  });

  test("as a workbook, with typed cells on its second sheet", async () => {
    const typed = rows.map((row) => ({
      ...row,
      invoice_id: styled(STYLE.fiveDigits, 42),
      issue_date: styled(STYLE.date, 46342.75),
      buyer_trn: { xml: "<v>1.00000000200003E14</v>" },
      unit_price: Number(row.unit_price) + 2e-13 * (row.unit_price === "1200.5"),
    }));
    const book = workbookOf({ Cover: [["Sales", "November"]], Data: [header, ...typed.map(Object.values)] });
    expect(await invoicesOf(book, { format: "xlsx" })).toEqual(await invoicesOf(plain));
  });
});

describe("the encoding", () => {
  const named = (buyer_name, encoding) => encode(csvOf([aRow({ buyer_name })]), encoding);
  const readingOf = async (bytes, options) => {
    const [{ invoice, warnings }] = (await read(bytes, options)).items;
    return [invoice.buyer.name, ...warnings.map(({ rule, detail }) => `${rule} ${detail.encoding}`)];
  };

  test.each([
    ["Größe Señor’s", "windows-1252"],
    ["Pipe Ø 110", "windows-1252"],
    ["دبي", "windows-1256"],
    ["Gulf Star - نجمة الخليج", "windows-1256"],
    ["Drip irrigation valve with brass fitting and pressure regulator / صمام", "windows-1256"],
  ])("of %s is found to be %s, with a warning", async (name, encoding) => {
    expect(await readingOf(named(name, encoding))).toEqual([name, `CSV_ENCODING ${encoding}`]);
  });

  test("is found where the first such name stands far down", async () => {
    const english = Array.from({ length: 3000 }, (_, at) => aRow({ invoice_id: `E-${at}`, buyer_name: "Palm Farms" }));
    const { items } = await read(encode(csvOf([...english, aRow()]), "windows-1256"));
    expect(items.at(-1).invoice.buyer.name).toBe(aRow().buyer_name);
  });

  const utf8 = csvOf([aRow({ buyer_name: "ÅÖ Trading" })]);
  test.each([
    ["the charset", named("ÅÖ Trading", "windows-1252"), { charset: "windows-1252" }],
    [
      "the option, over the charset",
      named("ÅÖ Trading", "macintosh"),
      { encoding: "macintosh", charset: "windows-1256" },
    ],
    ["a byte-order mark, over the option", `\ufeff${utf8}`, { encoding: "windows-1256" }],
    ["valid UTF-8, over the charset", utf8, { charset: "iso-8859-1" }],
  ])("is what is said by %s", async (_, bytes, options) => {
    expect(await readingOf(bytes, options)).toEqual(["ÅÖ Trading"]);
  });

  test("is not UTF-8 merely because a client says that of everything", async () => {
    expect(await readingOf(named("دبي", "windows-1256"), { charset: "UTF-8" })).toEqual([
      "دبي",
      "CSV_ENCODING windows-1256",
    ]);
  });

  test("must be one that exists", async () => {
    expect((await refusalOf(plain, { encoding: "klingon" })).message).toMatch(/"klingon" is not an encoding/);
  });
});

test("row numbers are those that a spreadsheet shows", async () => {
  const text = csvOf([aRow({ note: "two\nlines" }), {}, aRow({ invoice_id: "S-2" })]);
  const { items } = await read(`sep=,\nTitle\n\n${text}`);
  expect(items.map(({ sourceRef }) => sourceRef.from)).toEqual([4, 6]);
});

describe("a workbook", () => {
  const sheet = (cells) => [Object.keys(aRow(cells)), Object.values(aRow(cells))];
  const itemOf = async (cells) => (await read(workbookOf({ Data: sheet(cells) }), { format: "xlsx" })).items[0];

  test("gives the sheet that is asked for, or lists those it has", async () => {
    const book = workbookOf({ May: sheet({ invoice_id: "M" }), June: sheet({ invoice_id: "J" }) });
    expect(await invoicesOf(book, { format: "xlsx", sheet: "june" })).toMatchObject([{ id: "J" }]);
    expect(await refusalOf(book, { format: "xlsx", sheet: "July" })).toMatchObject({
      detail: { sheets: ["May", "June"] },
    });
  });

  test("has no ambiguous numbers, and its percentages are as shown", async () => {
    const { invoice } = await itemOf({
      quantity: 1.125,
      unit_price: 800,
      discount_percent: styled(STYLE.percent, 0.1),
    });
    expect(invoice.totals.lineNetTotal).toBe("810.00");
  });

  test.each([
    ["unit_price", { attributes: 't="e"', xml: "<v>#REF!</v>" }],
    ["discount", { xml: "<f>A1*2</f>" }],
    ["invoice_id", { xml: "<v>6.1000100000000102E+18</v>" }],
    ["quantity", styled(STYLE.date, 46342)],
  ])("with a damaged %s spoils only that invoice", async (column, cell) => {
    expect((await itemOf({ [column]: cell })).violations).toMatchObject([
      { rule: "CSV_ROW", detail: { row: 2, column } },
    ]);
  });

  test("that would unpack to more than 200 MiB is refused unread", async () => {
    const book = Buffer.from(workbookOf({ Data: sheet() }));
    book.writeUInt32LE(201 * 2 ** 20, book.indexOf("PK\x01\x02", 0, "latin1") + 24);
    expect((await refusalOf(book, { format: "xlsx" })).message).toMatch(/200 MiB/);
  });

  test("that unpacks to more than it declares is refused", async () => {
    const book = Buffer.from(workbookOf({ Data: sheet() }));
    book.writeUInt32LE(10, book.indexOf("PK\x01\x02", 0, "latin1") + 24);
    expect((await refusalOf(book, { format: "xlsx" })).message).toMatch(/too many bytes/);
  });
});

test.each([
  ["that is empty", "", "csv", /empty/],
  ["with only a header", header.join(), "csv", /no rows/],
  ["with an open quotation mark", `${plain}"S-2,2026-11-16\n`, "csv", /Row 4 opens a quotation mark/],
  ["with a column twice", plain.replace("due_date", "Quantity"), "csv", /quantity twice/],
  ["with 1,001 columns", `${plain}${",".repeat(1000)}`, "csv", /Row 4 has more than 1000 columns/],
  ["with a far cell", workbookOf({ A: [[{ attributes: 'r="XFD1"', xml: "<v>1</v>" }]] }), "xlsx", /1000 columns/],
  ["with a DOCTYPE", workbookOf({ A: [] }, { "xl/0.xml": "<!DOCTYPE a><a/>" }), "xlsx", /DOCTYPE/],
  ["that is a workbook sent as CSV", template("xlsx"), "csv", /workbook, not CSV/],
  ["that is a web page", "\r\n<HTML><body><table>", "xlsx", /web page.*save it as .xlsx/],
  ["that is CSV sent as a workbook", plain, "xlsx", /not a readable .xlsx/],
])("a file %s is FILE_PARSE", async (_, content, format, message) => {
  expect(await refusalOf(content, { format })).toMatchObject({
    rule: "FILE_PARSE",
    message: expect.stringMatching(message),
  });
});

test("both templates hold the same valid invoice", async () => {
  const { items } = await read(template("csv"));
  expect(items).toMatchObject([{ warnings: [], invoice: { totals: { taxInclusiveAmount: "1173.90" } } }]);
  expect(await invoicesOf(template("xlsx"), { format: "xlsx" })).toEqual([items[0].invoice]);
});

describe("no damage makes a reader throw", () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('",;\n\r0.-<>/')))), {
    maxLength: 6,
  });
  const damage = (content, changes) => {
    const bytes = Buffer.from(content);
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    return bytes;
  };
  const expectAnswer = ({ items = [], violations }) => {
    for (const { rule } of violations ?? []) expect(rule).toBe("FILE_PARSE");
    for (const item of items) expect(item.invoice ?? item.violations[0].detail.row).toBeTruthy();
  };
  const sheetXml = `<worksheet><sheetData>${[header, Object.values(aRow())].map((cells, row) => `<row r="${row + 1}">${cells.map((cell) => `<c ${/^[\d.]+$/.test(cell) ? 's="0"' : 't="str"'}><v>${cell}</v></c>`).join("")}</row>`).join("")}</sheetData></worksheet>`;

  test.each([
    ["CSV", "csv", (changes) => damage(plain, changes)],
    ["an archive", "xlsx", (changes) => damage(workbookOf({ A: [header, Object.values(aRow())] }), changes)],
    ["a sheet", "xlsx", (changes) => workbookOf({ A: [] }, { "xl/0.xml": damage(sheetXml, changes).toString() })],
  ])("in %s", async (_, format, damaged) => {
    const property = fc.asyncProperty(edits, async (changes) => expectAnswer(await read(damaged(changes), { format })));
    await fc.assert(property, { seed: 1256, numRuns: Number(process.env.FALAJ_PROPERTY_RUNS ?? 150) });
  });

  test("in any cell", async () => {
    const names = new TextDecoder().decode(template("csv")).split("\r\n")[0].split(",");
    const odd = fc.constantFrom(
      "0",
      "-1",
      "-",
      "100%",
      "-5%",
      "1e9",
      "9".repeat(30),
      "0.000000001",
      "true",
      "N",
      "E",
      "USD",
      "381",
      "2999-12-31",
      "__proto__",
    );
    const cells = fc.dictionary(
      fc.constantFrom(...names),
      fc.oneof(odd, odd, fc.string({ unit: "binary", maxLength: 5 })),
      { maxKeys: 3 },
    );
    const property = fc.asyncProperty(cells, async (changed) => expectAnswer(await read([aRow(changed)])));
    await fc.assert(property, { seed: 1256, numRuns: Number(process.env.FALAJ_PROPERTY_RUNS ?? 300) });
  });
});
