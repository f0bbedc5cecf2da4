import { aCreditNote, aLine, anInvoice, withLines } from "@falaj/invoice/testing";
import { parseXml, serializeXml } from "@falaj/xml";
import { describe, expect, test } from "vitest";
import { fieldOf, readInvoice, writeInvoice } from "../index.ts";

const ublOf = (invoice) => serializeXml(writeInvoice(invoice)).replace(/>\s+</g, "><");
const read = (xml) => readInvoice(parseXml(xml));
const all = (element, name) => [
  ...(element.name === name ? [element] : []),
  ...element.children.flatMap((child) => all(child, name)),
];

describe("writing", () => {
  test.each([
    ["tax-invoice", undefined, "Invoice", "380", "billing"],
    ["tax-credit-note", "standard", "CreditNote", "381", "billing"],
    ["commercial-invoice", undefined, "Invoice", "480", "billing"],
    ["commercial-credit-note", undefined, "CreditNote", "81", "billing"],
    ["tax-invoice", "self-billing", "Invoice", "389", "selfbilling"],
    ["tax-credit-note", "self-billing", "CreditNote", "261", "selfbilling"],
  ])("a %s, billed %s, is a UBL %s of type %s", (documentKind, billingMode, root, typeCode, process) => {
    const ubl = ublOf(anInvoice({ documentKind, billingMode }));
    expect(ubl).toContain(`<cbc:${root}TypeCode>${typeCode}<`);
    expect(ubl).toContain(`<cbc:CustomizationID>urn:peppol:pint:${process}-1@ae-1<`);
    expect(read(ubl).invoice).toMatchObject({ documentKind, billingMode: billingMode ?? "standard" });
  });

  test("a tax scheme without a TRN writes nothing", () => {
    const invoice = anInvoice({ buyer: { taxRegistrationId: undefined, taxSchemeCode: "VAT" } });
    expect(all(writeInvoice(invoice), "cac:PartyTaxScheme").map((scheme) => fieldOf(scheme))).toEqual([
      "seller.taxRegistrationId",
    ]);
  });

  test("a price's discount is its gross less its net, exactly", () => {
    const ubl = ublOf(anInvoice({ lines: [aLine({ itemGrossPrice: "0.3", itemNetPrice: "0.1005" })] }));
    expect(ubl).toContain('<cbc:Amount currencyID="AED">0.1995</cbc:Amount><cbc:BaseAmount currencyID="AED">0.3<');
  });

  test("a foreign-currency document gets its totals in AED, and the invoice itself is not changed", () => {
    const invoice = anInvoice({ currencyCode: "USD", exchangeRate: "3.6725" });
    const before = structuredClone(invoice);
    expect(read(ublOf(invoice)).invoice).toMatchObject({
      taxCurrencyCode: "AED",
      totals: { taxTotalAmount: "10.00", taxTotalAmountAed: "36.73", taxInclusiveAmountAed: "771.23" },
    });
    expect(invoice).toEqual(before);
  });

  test("a credit note keeps a due date that comes without a way to pay", () => {
    expect(ublOf(aCreditNote({ paymentDueDate: "2026-12-01" }))).toContain(
      "<cbc:PaymentMeansCode>1</cbc:PaymentMeansCode><cbc:PaymentDueDate>2026-12-01<",
    );
  });

  test("text stays text", () => {
    const text = ' <b>"R&D"</b>\r\n\t]]> ';
    const { invoice } = read(
      serializeXml(writeInvoice(anInvoice({ note: text, seller: { legalRegistrationAuthority: text } }))),
    );
    expect([invoice.note, invoice.seller.legalRegistrationAuthority]).toEqual([text, text]);
  });
});

describe("reading", () => {
  test.each([
    [" +200.5 ", "200.5"],
    ["-.5", "-0.5"],
    ["200.", "200"],
    ["199.99999", "199.99999"],
  ])("the amount %j is %s, whatever the line adds up to", (written, amount) => {
    const xml = ublOf(anInvoice({ lines: [aLine({ netAmount: "1.23" })] })).replace(">1.23<", `>${written}<`);
    expect(read(xml).invoice.lines[0].netAmount).toBe(amount);
  });

  test("a price with a million decimals is read, and nothing is computed from it", () => {
    const price = `7.${"1".repeat(1_000_001)}`;
    const xml = ublOf(anInvoice({ lines: [aLine({ itemNetPrice: "7.77" })] })).replace(">7.77<", `>${price}<`);
    expect(read(xml).invoice.lines[0].itemPriceDiscount).toBe("42.23");
  });

  test("wrapped base64 is joined, and a boolean may be a digit", () => {
    const embedded = { content: "JVBERi0x", mimeCode: "application/pdf", filename: "a.pdf" };
    const xml = ublOf(anInvoice({ attachments: [{ id: "1", embedded }], charges: [{ amount: "5" }] }));
    const { invoice } = read(xml.replace("JVBERi0x", "\n JVBE\r\n Ri0x\n").replace(">true<", ">1<"));
    expect(invoice).toMatchObject({ attachments: [{ embedded }], charges: [{ amount: "5" }] });
  });

  test("what the model cannot hold is listed: an element, a repeat, an attribute, another currency", () => {
    const xml = ublOf(anInvoice({ note: "First" }))
      .replace("<cbc:UUID>", "<cbc:CopyIndicator>false</cbc:CopyIndicator><cbc:UUID>")
      .replace("<cbc:Note>First</cbc:Note>", '<cbc:Note languageID="en">First</cbc:Note><cbc:Note>Second</cbc:Note>')
      .replace('<cbc:PayableAmount currencyID="AED"', '<cbc:PayableAmount currencyID="EUR"');
    expect(read(xml).unmapped.map(({ path }) => path)).toEqual([
      "/ubl:Invoice[1]/cbc:CopyIndicator[1]",
      "/ubl:Invoice[1]/cbc:Note[1]/@languageID",
      "/ubl:Invoice[1]/cbc:Note[2]",
      "/ubl:Invoice[1]/cac:LegalMonetaryTotal[1]/cbc:PayableAmount[1]/@currencyID",
    ]);
  });

  test("an empty document still has the model's shape", () => {
    const { invoice } = read('<CreditNote xmlns="urn:oasis:names:specification:ubl:schema:xsd:CreditNote-2"/>');
    expect(invoice).toMatchObject({
      id: "",
      documentKind: "tax-credit-note",
      seller: { endpoint: { value: "" } },
      lines: [],
    });
  });
});

describe.each([
  ["built", (invoice) => writeInvoice(invoice)],
  ["parsed", (invoice) => parseXml(ublOf(invoice))],
])("the way back from a %s tree", (_how, treeOf) => {
  const root = treeOf(
    anInvoice({ ...withLines(3), allowances: [{ amount: "1" }], charges: [{ amount: "2" }, { amount: "3" }] }),
  );
  const thirdLine = root.childrenNamed("cac:InvoiceLine")[2];

  test("leads from a value to its field", () => {
    expect(fieldOf(thirdLine.child("cbc:LineExtensionAmount"))).toBe("lines[2].netAmount");
    expect(root.childrenNamed("cac:AllowanceCharge").map((each) => fieldOf(each.child("cbc:Amount")))).toEqual([
      "allowances[0].amount",
      "charges[0].amount",
      "charges[1].amount",
    ]);
  });

  test("leads from a group to what its fields share", () => {
    const groups = [root, thirdLine, thirdLine.child("cac:Price"), all(root, "cac:PostalAddress")[1]];
    expect(groups.map((group) => fieldOf(group))).toEqual(["", "lines[2]", "lines[2]", "buyer.address"]);
  });

  test("leads on to a field that is missing", () => {
    expect(fieldOf(thirdLine, "cac:Item/cac:StandardItemIdentification/cbc:ID")).toBe("lines[2].itemGtin");
    expect(fieldOf(thirdLine, "cbc:InvoicedQuantity/@unitCode")).toBe("lines[2].unitOfMeasureCode");
  });
});
