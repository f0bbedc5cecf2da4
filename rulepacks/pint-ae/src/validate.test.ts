import { aCreditNote, aLine, anInvoice, withLines } from "@falaj/invoice/testing";
import { write } from "@falaj/tools/mutator";
import { writeInvoice } from "@falaj/ubl";
import { describe, expect, test } from "vitest";
import { rulePack, validateUbl } from "./index.ts";
import { brokenDocuments } from "./testing/breaches.ts";
import { adjusted, detailed, plain } from "./testing/documents.ts";
import { drop, edited, put, twice } from "./testing/edit.ts";
import { ALLOWANCE, LINE, PRICE, SELLER, TOTALS } from "./testing/paths.ts";
import { quirks, quirksUnder105 } from "./testing/quirks.ts";

const { validateTree } = rulePack("pint-ae-1.0.5");
const textOf = (root, style) => Buffer.from(write(root, style)).toString();
const findingsOf = async (invoice, ...edits) => (await validateUbl(write(edited(invoice, ...edits)))).findings;

describe("a report", () => {
  test("names the pack and its three layers", async () => {
    expect(await validateUbl(textOf(edited(plain)))).toEqual({
      rulePackId: "pint-ae-1.0.5",
      valid: true,
      layers: ["xsd", "pint", "pint-ae"].map((id) => ({ id, valid: true })),
      findings: [],
    });
  });

  test("lists 200 findings at most, and still judges every layer", () => {
    const invoice = anInvoice(withLines(300));
    for (const line of invoice.lines) Object.assign(line, { unitOfMeasureCode: "PCS", itemDescription: undefined });
    const report = validateTree(writeInvoice(invoice));
    expect(report.findings).toHaveLength(200);
    expect(report.layers.map(({ valid }) => valid)).toEqual([true, false, false]);
  });

  test("on a document that breaks the schema has the rules' findings too, unless the document is long", async () => {
    const rulesBrokenBy = async (note) =>
      (await findingsOf(plain, drop(`${TOTALS}/cbc:PayableAmount`), put("cbc:Note", note))).map(({ rule }) => rule);
    expect(await rulesBrokenBy("Short")).toEqual(["UBL_SCHEMA", "ibr-015", "ibr-co-16"]);
    expect(await rulesBrokenBy("Long ".repeat(50_000))).toEqual(["UBL_SCHEMA"]);
  });

  test("on an amount of endless digits is invalid, and quotes only its start", async () => {
    const [finding] = await findingsOf(plain, put(`${LINE}/cbc:LineExtensionAmount`, `200.${"0".repeat(5000)}`));
    expect(finding).toMatchObject({ rule: "EVALUATION_ERROR", detail: { field: "lines[0].netAmount" } });
    expect(finding.message).toMatch(/^.{50,150}too long/);
  });

  test.each([
    ["nothing", "", /Line 1/],
    ["malformed XML", "<Invoice>\n<ID></Invoice>", /Line 2/],
    ["bytes that are no text", new Uint8Array([0x3c, 0xff, 0xfe, 0x00]), /Line 1/],
    ["a DOCTYPE", '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', /DOCTYPE/],
    ["another root", "<Order/>", /Invoice.*CreditNote/],
    [
      "an envelope with two documents",
      textOf(edited(plain), { envelope: true }).replace(/<Invoice.*<\/Invoice>/s, "$&$&"),
      /exactly one document/,
    ],
  ])("on %s is invalid, and says why", async (_, xml, reason) => {
    expect(await validateUbl(xml)).toMatchObject({
      valid: false,
      layers: [{ id: "xsd", valid: false }],
      findings: [{ rule: "UBL_SCHEMA", message: expect.stringMatching(reason), detail: { line: expect.any(Number) } }],
    });
  });
});

describe("a finding", () => {
  test("of arithmetic has the field, both amounts and the line of the file", async () => {
    const invoice = anInvoice(withLines(3));
    invoice.lines[2] = aLine({ id: "third", quantity: "5" });
    const xml = textOf(edited(invoice));
    const line = xml.split("\n").findLastIndex((text) => text.startsWith("<cac:InvoiceLine>")) + 1;
    expect((await validateUbl(xml)).findings).toEqual([
      {
        rule: "ibr-147-ae",
        severity: "fatal",
        layer: "pint-ae",
        path: "/ubl:Invoice[1]/cac:InvoiceLine[3]",
        message: expect.stringContaining("Expected 250.00, found 200.00."),
        detail: { field: "lines[2].netAmount", line, expected: "250.00", actual: "200.00" },
      },
    ]);
  });

  test("at the root names the field to change", () => {
    const invoice = anInvoice({ totals: { taxInclusiveAmount: "211.00", amountDueForPayment: "211.00" } });
    expect(validateTree(writeInvoice(invoice)).findings.map(({ path, detail }) => [path, detail])).toEqual([
      ["/ubl:Invoice[1]", { field: "totals.taxInclusiveAmount", expected: "210.00", actual: "211.00" }],
    ]);
  });

  const withLine = (line) => ({ lines: [aLine(line)] });
  const withBreakdown = (changes) => ({ taxBreakdown: [{ ...plain.taxBreakdown[0], ...changes }] });
  const { countrySubdivision: _, ...withoutRegion } = detailed.delivery.address;

  test.each([
    ["aligned-ibrp-s-08", "lines[0].itemTaxCategoryCode", aCreditNote(withLine({ itemTaxCategoryCode: undefined }))],
    ["aligned-ibrp-s-08", "taxBreakdown[0].rate", anInvoice(withBreakdown({ rate: "15" }))],
    ["aligned-ibrp-s-09", "taxBreakdown[0].rate", anInvoice(withBreakdown({ rate: undefined }))],
    ["ibr-147-ae", "lines[0].quantity", aCreditNote(withLine({ quantity: undefined }))],
    ["ibr-147-ae", "lines[0].itemNetPrice", anInvoice(withLine({ itemNetPrice: undefined }))],
    ["ibr-147-ae", "lines[0].itemPriceBaseQuantity", anInvoice(withLine({ itemPriceBaseQuantity: undefined }))],
    ["ibr-co-13", "totals.lineNetTotal", anInvoice({ totals: { lineNetTotal: undefined } })],
    ["ibr-co-15", "totals.taxExclusiveAmount", anInvoice({ totals: { taxExclusiveAmount: undefined } })],
    ["ibr-co-15", "totals.taxTotalAmount", anInvoice({ totals: { taxTotalAmount: undefined } })],
    ["ibr-co-16", "totals.taxInclusiveAmount", anInvoice({ totals: { taxInclusiveAmount: undefined } })],
    [
      "ibr-cl-01",
      "specificationIdentifier",
      anInvoice({ billingMode: "self-billing", specificationIdentifier: "urn:peppol:pint:billing-1@ae-1" }),
    ],
    ["ibr-055-ae", "creditNoteReasonCode", aCreditNote({ creditNoteReasonCode: undefined })],
    ["ibr-cl-03", "lines[0].lineAmountCurrencyCode", anInvoice(withLine({ lineAmountCurrencyCode: "DHS" }))],
    ["ibr-142-ae", "delivery.address", anInvoice({ transactionTypeCode: "00000010" })],
    [
      "ibr-142-ae",
      "delivery.address.countrySubdivision",
      anInvoice({ transactionTypeCode: "00000010", delivery: { address: withoutRegion } }),
    ],
  ])("of %s names %s where that is the mistake", (rule, field, invoice) => {
    const { findings } = validateTree(writeInvoice(invoice));
    expect(findings.find((finding) => finding.rule === rule)?.detail.field).toBe(field);
  });

  test("on a breakdown that a line's rate keeps it out of names that rate", () => {
    expect(validateTree(writeInvoice(anInvoice(withLine({ itemTaxRate: "0.05" })))).findings).toMatchObject([
      { rule: "aligned-ibrp-s-08", detail: { field: "lines[0].itemTaxRate", expected: "5", actual: "0.05" } },
    ]);
  });

  test("on a line's charge counts charges apart from allowances", async () => {
    const findings = await findingsOf(
      detailed,
      put(`${LINE}/cac:AllowanceCharge[2]/cbc:MultiplierFactorNumeric`, "11"),
    );
    expect(findings).toMatchObject([{ detail: { field: "lines[0].charges[0].amount", expected: "22.00" } }]);
  });

  test("on an address names the part that is missing", async () => {
    const findings = await findingsOf(plain, drop(`${SELLER}/cac:PostalAddress/cbc:CityName`));
    expect(findings).toMatchObject([{ detail: { field: "seller.address.city" } }]);
  });

  test("of the schema names its field too", async () => {
    const [finding] = await findingsOf(plain, put(`${TOTALS}/cbc:PayableAmount`, "210,00"));
    expect(finding).toMatchObject({ rule: "UBL_SCHEMA", detail: { field: "totals.amountDueForPayment" } });
  });

  test("of an evaluation error names the value and the rule", async () => {
    const root = edited(plain, put(`${SELLER}/cac:PartyLegalEntity[2]/cbc:RegistrationName`, "Oasis Two"));
    const { findings } = await validateUbl(write(root), { rulePack: "pint-ae-1.0.4" });
    expect(findings).toMatchObject([
      { message: expect.stringMatching(/"Oasis Two".*ibr-006/), detail: { field: "seller.name", actual: "Oasis Two" } },
    ]);
  });

  test("on a debit note or a negative price says what to do instead", async () => {
    const [debitNote] = await findingsOf(plain, put("cbc:InvoiceTypeCode", "383"));
    const [negativePrice] = await findingsOf(plain, put(`${PRICE}/cbc:PriceAmount`, "-50.00"));
    expect(debitNote.message).toMatch(/debit note.*use a tax invoice/);
    expect(negativePrice.message).toMatch(/put the sign on the quantity/);
  });
});

describe("as in the official pack", () => {
  test.each(quirks)("$sentence", async ({ sentence, root, rules }) => {
    const under105 = quirksUnder105[sentence] ?? rules;
    const brokenUnder = async (rulePack) =>
      (await validateUbl(write(root), { rulePack })).findings.map(({ rule }) => rule);
    expect([await brokenUnder("pint-ae-1.0.4"), await brokenUnder("pint-ae-1.0.5")]).toEqual([rules, under105]);
  });
});

describe("the findings are the same", () => {
  const essence = async (xml) =>
    (await validateUbl(xml)).findings.map(({ detail, ...finding }) => ({ ...finding, ...detail, line: 0 }));
  const documents = [...brokenDocuments["pint-ae-1.0.5"].values()].filter((_, index) => index % 4 === 0);

  test.each([
    ["inside an SBDH", { envelope: true }],
    ["with other prefixes", { prefixes: "other" }],
    ["with default namespaces alone", { prefixes: "none" }],
    ["with CDATA", { text: "cdata" }],
    ["with character references", { text: "references" }],
    ["with comments and processing instructions", { comments: true }],
    ["in UTF-16", { encoding: "UTF-16" }],
    ["in ISO-8859-1", { encoding: "ISO-8859-1" }],
  ])("%s", async (_, style) => {
    for (const root of documents) expect(await essence(write(root, style))).toEqual(await essence(write(root)));
  });
});

const inExtension = (content) => (xml) =>
  xml.replace(
    "<cbc:CustomizationID>",
    `<ext:UBLExtensions><ext:UBLExtension><ext:ExtensionContent><a xmlns="urn:x">${content}</a>` +
      "</ext:ExtensionContent></ext:UBLExtension></ext:UBLExtensions>$&",
  );

describe("a long value is read once, however many elements depend on it: else these would take minutes", () => {
  const padded = (value) => " ".repeat(4_000_000) + value;
  const many = (name, value) => `<${name}>${value}</${name}>`.repeat(20_000);

  test.each([
    [
      "a charge indicator",
      [put(`${ALLOWANCE}/cbc:ChargeIndicator`, padded("false"))],
      (xml) => xml.replace(/<cac:TaxCategory>.*?<\/cac:TaxCategory>/s, (category) => category.repeat(20_000)),
    ],
    [
      "the specification identifier",
      [put("cbc:CustomizationID", padded("urn:peppol:pint:billing-1@ae-1"))],
      inExtension(many("cbc:InvoiceTypeCode", "380")),
    ],
    [
      "a currency",
      [],
      inExtension(
        `<cbc:DocumentCurrencyCode>${padded("AED")}</cbc:DocumentCurrencyCode>${many("cbc:TaxCurrencyCode", "USD")}`,
      ),
    ],
  ])("%s", async (_, edits, repeat) => {
    expect((await validateUbl(repeat(textOf(edited(adjusted, ...edits))))).layers).toEqual(
      ["xsd", "pint", "pint-ae"].map((id) => ({ id, valid: true })),
    );
  });
});

test("among many lines, the one that is wrong is found", async () => {
  const invoice = anInvoice(withLines(500));
  const findings = await findingsOf(invoice, twice(`${LINE}[321]/cbc:Note`, ""));
  expect(findings).toMatchObject([
    { path: "/ubl:Invoice[1]/cac:InvoiceLine[321]", detail: { field: "lines[320].note" } },
  ]);
});

test("an extension with thousands of names hides no mistake, in its own document or the next", async () => {
  const broken = textOf(edited(plain, drop(`${LINE}/cac:Item/cbc:Description`)));
  const invented = Array.from({ length: 5000 }, (_, index) => `<n${index}>1</n${index}>`).join("");
  const { findings } = await validateUbl(broken);
  expect(findings).toHaveLength(1);
  for (const xml of [inExtension(invented)(broken), broken])
    expect((await validateUbl(xml)).findings).toEqual(findings);
});
