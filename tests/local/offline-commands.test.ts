import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { template } from "@falaj/csv";
import { aLine, anEnvelope, anInvoice } from "@falaj/invoice/testing";
import { productPath, productVersion } from "@falaj/platform";
import { writeInvoice } from "@falaj/ubl";
import { serializeXml } from "@falaj/xml";
import { describe, expect, test } from "vitest";
import { aFolder, runFalaj } from "../harness/index.ts";

const profile = productPath("examples", "profile.json");
const sheet = readFileSync(productPath("examples", "invoices.csv"), "utf8");
const ublOf = (overrides) => serializeXml(writeInvoice(anInvoice(overrides)));
const lineOf = (text, part) => text.split("\n").findIndex((line) => line.includes(part)) + 1;

describe("falaj validate", () => {
  test("takes a folder of UBL, JSON, CSV and xlsx, and leaves other files alone", async () => {
    const cwd = aFolder({
      "a.xml": ublOf(),
      "b.json": anEnvelope(),
      "bare.JSON": anInvoice(),
      "c.csv": sheet,
      "d.xlsx": template("xlsx"),
      "~$d.xlsx": "Excel's lock",
      "notes.txt": "not an invoice",
      "seller.json": readFileSync(profile),
    });
    const { code, stdout } = await runFalaj(["validate", ".", "--profile", "seller.json", "--json"], { cwd });
    const { valid, files } = JSON.parse(stdout);
    expect(files.map(({ file }) => file)).toEqual(["a.xml", "b.json", "bare.JSON", "c.csv", "d.xlsx"]);
    expect({ code, valid }).toEqual({ code: 0, valid: true });
  });

  test("reads an ERP's export by its preset, with partners from a spreadsheet", async () => {
    const cwd = aFolder({
      "sales.csv":
        "Date,Particulars,Voucher Type,Voucher No.,Quantity,Value\n2026-11-16,PALM FARMS,Sales,7,2 Ctn,100 Cr\n",
      "partners.csv": "name,trn,address,city,emirate\nPalm Farms,100000000200003,7 Oasis Road,Al Ain,AUH\n",
      "own.json": { defaults: { item_name: "Dates", tax_category: "S" }, preset: "tally" },
    });
    const validate = (...more) =>
      runFalaj(["validate", "sales.csv", "--profile", profile, "--partners", "partners.csv", ...more], { cwd });
    expect((await validate()).stdout).toContain("add --preset tally.");
    expect((await validate("--preset", "tally")).stdout).toContain("What was sold?");
    expect(await validate("--mapping", "own.json")).toMatchObject({ code: 0 });
  });

  test("shows the file, the line or row, the text and what to change, without colour", async () => {
    const wrongTotal = { totals: { amountDueForPayment: "211.00" } };
    const xml = ublOf(wrongTotal);
    const json = JSON.stringify(anEnvelope({ lines: [aLine({ netAmount: "201.00" })] }), null, 2);
    const cwd = aFolder({ "a.xml": xml, "b.json": json, "c.csv": sheet.replace(",20,", ",twenty,") });
    const { code, stdout } = await runFalaj(["validate", ".", "--profile", profile], { cwd });

    expect(code).toBe(1);
    expect(stdout).toContain(`a.xml:${lineOf(xml, "PayableAmount")}: error ibr-co-16: Set the amount due`);
    expect(stdout).toMatch(/>211\.00<\/cbc:PayableAmount>\n +\| +\^{6}\n/);
    expect(stdout).toContain(`b.json:${lineOf(json, '"netAmount"')}: error ibr-147-ae`);
    expect(stdout).toMatch(/c\.csv:3: error CSV_ROW.*\n +row 3 \| quantity: twenty/);
    expect(stdout).toContain("4 invoices: 1 valid, 3 invalid");
    expect(stdout).not.toContain("\x1b");
  });

  test.each([
    ["UTF-16 XML", Buffer.from(`\ufeff${ublOf().replace("UTF-8", "UTF-16")}`, "utf16le"), 0, "1 valid"],
    ["JSON with a byte-order mark", `\ufeff${JSON.stringify(anInvoice())}`, 0, "1 valid"],
    ["broken JSON", '{\n"id": "1"\n"uuid": ""}', 1, "<stdin>:3: error FILE_PARSE"],
    ["JSON with a key twice", '{\n"id": "1",\n"id": "2"}', 1, "<stdin>:3: error FILE_PARSE: The key id stands twice"],
    ["broken XML", "<a>\n<b>\n</a>", 1, "<stdin>:3: error FILE_PARSE"],
    ["a terminal's escape code", "<a>\x1b[2J</a>", 1, "<a>\ufffd[2J</a>"],
  ])("reads %s from standard input", async (_, stdin, code, printed) => {
    expect(await runFalaj(["validate"], { stdin })).toMatchObject({ code, stdout: expect.stringContaining(printed) });
  });

  test("reads an ERP's own layout through a mapping file", async () => {
    const headers = sheet.split("\n")[0].split(",");
    const columns = Object.fromEntries(headers.map((name) => [name === "invoice_id" ? "Voucher" : name, name]));
    const cwd = aFolder({ "a.csv": sheet.replace("invoice_id", "Voucher"), "erp.json": { columns } });
    const { stdout } = await runFalaj(["validate", "a.csv", "--profile", profile, "--mapping", "erp.json"], { cwd });
    expect(stdout).toBe("2 invoices: 2 valid.\n");
  });

  test.each([
    [
      "a missing file, even beside a valid one",
      ["validate", "examples/invoice.json", "no.xml"],
      "no.xml does not exist",
    ],
    ["a spreadsheet without a seller", ["validate", "examples/invoices.csv"], "--profile"],
    [
      "a profile that is none",
      ["validate", "examples/invoices.csv", "--profile", "examples/invoice.json"],
      "name is required",
    ],
    ["a folder in place of a file", ["convert", "examples"], "examples is a folder"],
    ["a file in place of a folder", ["convert", "examples/invoice.json", "--out", "LICENSE"], "LICENSE is a file"],
    ["an unknown option", ["validate", "--jsno"], "unknown option"],
    ["a subcommand's missing argument", ["rulepack", "install"], "missing required argument"],
    ["sending with nothing to send to", ["send", "examples/invoice.json"], "falaj start"],
  ])("%s exits with 2", async (_, args, reason) => {
    const env = { FALAJ_DATA_DIR: aFolder() };
    expect(await runFalaj(args, { env })).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
  });
});

describe("falaj convert", () => {
  test("JSON to UBL and back is the same invoice", async () => {
    const envelope = anEnvelope();
    const ubl = await runFalaj(["convert", "-"], { stdin: JSON.stringify(envelope) });
    expect(JSON.parse((await runFalaj(["convert", "-"], { stdin: ubl.stdout })).stdout)).toMatchObject(envelope);
  });

  test("a spreadsheet gives a file for each valid invoice, whatever its number", async () => {
    const rows = `${sheet.replaceAll("SHEET-1", "../1").replace("SHEET-2", "..:1")}BAD,2026-11-17,Palm Farms\n`;
    const cwd = aFolder({ "a.csv": rows });
    const { code, stderr } = await runFalaj(["convert", "a.csv", "--profile", profile, "--to", "ubl", "--out", "out"], {
      cwd,
    });
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("Wrote 2 of 3 invoices") });
    expect(readdirSync(join(cwd, "out"))).toEqual(["___1.xml", "___1~2.xml"]);
  });
});

test("falaj --version is the package's", async () => {
  expect(await runFalaj(["--version"])).toMatchObject({ code: 0, stdout: `${productVersion()}\n` });
});

test("falaj doctor names what would stop a start", async () => {
  const env = { FALAJ_DATA_DIR: productPath("package.json"), FALAJ_PORT: "eighty" };
  const { code, stdout } = await runFalaj(["doctor"], { env });
  expect(code).toBe(1);
  expect(stdout).toMatch(/problem +Data folder .*is a file/);
  expect(stdout).toMatch(/problem +Ports +FALAJ_PORT must be/);
});

test("a damaged credentials file is named, and not quoted", async () => {
  const env = { FALAJ_DATA_DIR: aFolder({ "credentials.json": '{"password": hunter2}' }) };
  const { code, stderr } = await runFalaj(["status"], { env });
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining("credentials.json is not valid JSON") });
  expect(stderr).not.toContain("hunter2");
});
