import { element, NAMESPACES, parseXml } from "@falaj/xml";
import { expect, test } from "vitest";
import { checkSchema } from "./index.ts";

const DECLARATIONS = ["cac", "cbc", "ext", "xsi"].map((prefix) => `xmlns:${prefix}="${NAMESPACES[prefix]}"`).join(" ");
const ID = "<cbc:ID>1</cbc:ID>";
const DATE = "<cbc:IssueDate>2026-12-14</cbc:IssueDate>";
const REST = `<cac:AccountingSupplierParty/><cac:AccountingCustomerParty/>
  <cac:LegalMonetaryTotal><cbc:PayableAmount currencyID="AED">1</cbc:PayableAmount></cac:LegalMonetaryTotal>
  <cac:InvoiceLine>${ID}<cbc:LineExtensionAmount currencyID="AED">1</cbc:LineExtensionAmount><cac:Item/></cac:InvoiceLine>`;

const invoice = (head, rest = REST) => `<Invoice xmlns="${NAMESPACES.ubl}" ${DECLARATIONS}>\n${head}${rest}</Invoice>`;
const extended = (content) =>
  invoice(
    `<ext:UBLExtensions><ext:UBLExtension><ext:ExtensionContent>${content}</ext:ExtensionContent></ext:UBLExtension></ext:UBLExtensions>${ID}${DATE}`,
  );
const messagesOf = (xml) => checkSchema(parseXml(xml)).map(({ message }) => message);

test.each([
  ["the least that UBL asks", invoice(ID + DATE)],
  ["its own type named", invoice(`<cbc:ID xsi:type="cbc:IDType" xsi:schemaLocation="urn:a a.xsd">1</cbc:ID>${DATE}`)],
  ["a padded date with a zone", invoice(`${ID}<cbc:IssueDate> 2024-02-29+04:00\n</cbc:IssueDate>`)],
  ["an extension of any shape", extended('<x:a xmlns:x="urn:x" b="1">text<c xmlns=""/></x:a>')],
])("an invoice with %s passes", (_, xml) => {
  expect(messagesOf(xml)).toEqual([]);
});

test.each([
  [invoice(DATE), "ubl:Invoice lacks cbc:ID. Add it before cbc:IssueDate."],
  [invoice(ID + DATE, REST.replace("<cac:Item/>", "")), "cac:InvoiceLine lacks cac:Item. Add it."],
  [invoice(ID + ID + DATE), "cbc:ID may appear only once in ubl:Invoice. Remove one."],
  [invoice(DATE + ID), "cbc:IssueDate is out of order in ubl:Invoice. Move it after cbc:ID."],
  [
    invoice(ID + DATE, `${REST}<cbc:Note/>`),
    "cbc:Note is out of order in ubl:Invoice. Move it before cac:AccountingSupplierParty.",
  ],
  [invoice(`${ID + DATE}<cac:note/>`), "Write cbc:Note: check the spelling and the namespace."],
  [invoice(`${ID + DATE}<cbc:Colour/>`), "cbc:Colour is not allowed in ubl:Invoice."],
  [invoice(`${ID + DATE}stray`), 'ubl:Invoice may hold only elements. Remove the text "stray".'],
  [invoice(`<cbc:ID>${ID}</cbc:ID>${DATE}`), "cbc:ID may hold only a value."],
  [invoice(`<cbc:ID schemeId="a">1</cbc:ID>${DATE}`), "may not have the attribute schemeId. Write schemeID."],
  [invoice(`<cbc:ID xsi:nil="false">1</cbc:ID>${DATE}`), "may not have the attribute xsi:nil."],
  [invoice(`<cbc:ID xsi:type="cbc:UUIDType">1</cbc:ID>${DATE}`), "is not a type that cbc:ID can have."],
  [invoice(ID + DATE, REST.replace(' currencyID="AED"', "")), "cbc:PayableAmount needs the attribute currencyID."],
  [invoice(ID + DATE, REST.replace(">1<", ">1,250<")), "cbc:PayableAmount must be a decimal number"],
  [extended('<a xmlns="urn:x"/><a xmlns="urn:x"/>'), "has no room"],
  [extended('<a xmlns="urn:x"><cbc:DueDate>soon</cbc:DueDate></a>'), "cbc:DueDate must be a date that exists"],
  ["<Invoice/>", `The document must be an Invoice in ${NAMESPACES.ubl}`],
])("one mistake gets one message that says what to change (%#)", (xml, message) => {
  expect(messagesOf(xml)).toEqual([expect.stringContaining(message)]);
});

test("a finding points to the element and its line, from the document's own root in an envelope", () => {
  const envelope = parseXml(`<envelope>\n${invoice(`${ID}\n<cbc:IssueDate>2026-02-30</cbc:IssueDate>`)}</envelope>`);
  expect(checkSchema(envelope.children[0])).toMatchObject([
    {
      rule: "UBL_SCHEMA",
      severity: "fatal",
      layer: "xsd",
      path: "/ubl:Invoice[1]/cbc:IssueDate[1]",
      detail: { field: "issueDate", line: 4, actual: "2026-02-30" },
    },
  ]);
});

test("a finding for a missing element names the field that would hold it", () => {
  expect(checkSchema(parseXml(invoice(ID)))).toMatchObject([
    { path: "/ubl:Invoice[1]", detail: { field: "issueDate" } },
  ]);
});

test("a value of many megabytes is judged like any other", () => {
  const long = (unit) => unit.repeat(12_000_000);
  const values = `<cbc:Amount currencyID="د">${long("1")}x</cbc:Amount><cbc:ID schemeURI="//${long("a")}##"/>`;
  expect(messagesOf(extended(`<a xmlns="urn:x">${values}</a>`))).toEqual([
    expect.stringContaining("must be a decimal number"),
    expect.stringContaining("must be a URI"),
  ]);
});

test("a built tree is checked like a parsed one, and its findings stop at 200", () => {
  const findings = checkSchema(
    element(
      "cn:CreditNote",
      Array.from({ length: 500 }, () => element("cbc:Colour")),
    ),
  );
  expect(findings).toHaveLength(200);
  expect(findings[199].path).toBe("/cn:CreditNote[1]/cbc:Colour[200]");
});
