import { readdirSync, readFileSync } from "node:fs";
import { officialProblems } from "@falaj/tools/official-checks";
import { hasTestData, testDataPath } from "@falaj/tools/test-data";
import { NAMESPACES, parseXml, sourceTextOf } from "@falaj/xml";
import { expect, test } from "vitest";
import { documentTypeOf, TAX_REPORT, textAt, wrapInSbdh } from "../sbdh/index.ts";
import { writeTdd } from "./index.ts";

const party = (role, scheme, address, name, trn) => `<cac:Accounting${role}Party><cac:Party>
  <cbc:EndpointID schemeID="${scheme}">${address}</cbc:EndpointID>
  ${trn ? `<cac:PartyTaxScheme><cbc:CompanyID>${trn}</cbc:CompanyID><cac:TaxScheme><cbc:ID>VAT</cbc:ID></cac:TaxScheme></cac:PartyTaxScheme>` : ""}
  <cac:PartyLegalEntity><cbc:RegistrationName>${name}</cbc:RegistrationName></cac:PartyLegalEntity>
</cac:Party></cac:Accounting${role}Party>`;

const ATTACHMENT = `<cac:Attachment><cbc:EmbeddedDocumentBinaryObject mimeCode="text/csv" filename="a.csv">YSxi</cbc:EmbeddedDocumentBinaryObject></cac:Attachment>`;

const invoice = ({ buyer = ["0235", "1000000002"], sellerTrn = "100000000100003" } = {}) =>
  `<Invoice xmlns="${NAMESPACES.ubl}" xmlns:cac="${NAMESPACES.cac}" xmlns:cbc="${NAMESPACES.cbc}">
  <cbc:CustomizationID>urn:peppol:pint:billing-1@ae-1</cbc:CustomizationID>
  <cbc:ProfileID>urn:peppol:bis:billing</cbc:ProfileID>
  <cbc:ID>A$&amp;1</cbc:ID><cbc:UUID>0b9d3c1e-58f4-4c0e-9a55-3f2f7c6d1e10</cbc:UUID>
  <cbc:IssueDate>2026-12-14</cbc:IssueDate><cbc:InvoiceTypeCode>380</cbc:InvoiceTypeCode>
  <cbc:DocumentCurrencyCode>USD</cbc:DocumentCurrencyCode><cbc:TaxCurrencyCode>AED</cbc:TaxCurrencyCode>
  <cac:AdditionalDocumentReference><cbc:ID>Timesheet</cbc:ID>${ATTACHMENT}</cac:AdditionalDocumentReference>
  <cac:AdditionalDocumentReference><cbc:ID>AED</cbc:ID><cbc:DocumentTypeCode>aedtotal-incl-vat</cbc:DocumentTypeCode>
    <cbc:DocumentDescription>AED 3,856.13</cbc:DocumentDescription></cac:AdditionalDocumentReference>
  ${party("Supplier", "0235", "1000000001", "Seller", sellerTrn)}${party("Customer", ...buyer, "Buyer", "100000000200003")}
  <cac:TaxTotal><cbc:TaxAmount currencyID="USD">50.00</cbc:TaxAmount></cac:TaxTotal>
  <cac:TaxTotal><cbc:TaxAmount currencyID="AED">183.63</cbc:TaxAmount></cac:TaxTotal>
  <cac:LegalMonetaryTotal><cbc:TaxExclusiveAmount currencyID="USD">1000.00</cbc:TaxExclusiveAmount>
    <cbc:PayableAmount currencyID="USD">1050.00</cbc:PayableAmount></cac:LegalMonetaryTotal>
</Invoice>`;

const addressing = { instanceId: "e-1", sender: "0235:1000000001", receiver: "0242:000002", createdAt: new Date(0) };
const report = (changes = {}) =>
  writeTdd({
    document: invoice(),
    type: "submit",
    role: "issuer",
    reporter: "0235:1000000001",
    provider: "0242:000001",
    taxAuthority: "0242:000002",
    transportHeaderId: "e-0",
    issuedAt: new Date("2026-12-14T08:00:00Z"),
    version: "1.0.4",
    ...changes,
  });
const transactionOf = (xml) => parseXml(xml).child("pxs:ReportedTransaction");
const sellerOf = (xml) =>
  transactionOf(xml).child("pxs:ReportedDocument").child("cac:AccountingSupplierParty").child("cac:Party");

test("a report holds the stored document as it was written, less its embedded files", () => {
  const documentType = documentTypeOf({ documentKind: "tax-invoice" });
  const xml = report({ document: wrapInSbdh(invoice(), { ...addressing, documentType }).bytes });
  const [source] = transactionOf(xml).child("pxs:SourceDocument").child("ext:ExtensionContent").children;
  expect(xml).toContain(invoice().replace(ATTACHMENT, ""));
  expect(sourceTextOf(source)).not.toContain("YSxi");
});

test("a foreign-currency report gives the VAT in both currencies and the AED total as a bare number", () => {
  const transaction = transactionOf(report());
  const totals = transaction.child("pxs:ReportedDocument").childrenNamed("cac:TaxTotal");
  expect(totals.map((total) => textAt(total, "cbc:TaxAmount"))).toEqual(["50.00", "183.63"]);
  expect(textAt(transaction, "pxs:CustomContent", "cbc:Value")).toBe("3856.13");
});

test.each(["With 5% VAT: AED 3,856.13", "With 5% VAT: 3856.13 AED", "3856.13"])(
  "the AED total in %j is found",
  (text) => {
    const transaction = transactionOf(report({ document: invoice().replace("AED 3,856.13", text) }));
    expect(textAt(transaction, "pxs:CustomContent", "cbc:Value")).toBe("3856.13");
  },
);

test.each([
  [["0235", "1000000002"], "D"],
  [["0235", "9900000098"], "D"],
  [["0235", "9900000099"], "INP"],
  [["0151", "51824753556"], "IP"],
])("an invoice to %j has the scope %s", (buyer, scope) => {
  expect(textAt(parseXml(report({ document: invoice({ buyer }) })), "pxs:DocumentScope")).toBe(scope);
});

test("only the 1.0.5 form names the parties", () => {
  const nameIn = (version) => textAt(sellerOf(report({ version })), "cac:PartyLegalEntity", "cbc:RegistrationName");
  expect([nameIn("1.0.4"), nameIn("1.0.5")]).toEqual([undefined, "Seller"]);
});

test("a seller without a TRN is reported under its TIN", () => {
  const seller = sellerOf(report({ document: invoice({ sellerTrn: "" }) }));
  expect(textAt(seller, "cac:PartyTaxScheme", "cbc:CompanyID")).toBe("1000000001");
});

test("the receiver's report of a rejected document is of type F and relies on nothing in it", () => {
  const root = parseXml(report({ document: `<Invoice xmlns="${NAMESPACES.ubl}"/>`, type: "failed", role: "receiver" }));
  expect([textAt(root, "pxs:DocumentTypeCode"), textAt(root, "pxs:ReporterRole")]).toEqual(["F", "02"]);
  expect(root.child("pxs:ReportedTransaction").child("pxs:ReportedDocument")).toBeUndefined();
});

test.runIf(hasTestData("The official TDD check")).each(["1.0.4", "1.0.5"])(
  "reports of every official example pass the official checks of %s",
  async (version) => {
    const folder = testDataPath("standards", "examples");
    const names = readdirSync(folder);
    const reports = [
      ...names.map((name, index) =>
        report({
          version,
          document: readFileSync(`${folder}/${name}`),
          role: index % 2 ? "issuer" : "receiver",
          ...(name === "volume-discount-credit-note.xml" && { type: "failed", breaksSchema: () => true }),
        }),
      ),
      report({ version, document: invoice({ sellerTrn: "" }), type: "resubmit", transportHeaderId: undefined }),
      report({ version, document: `<CreditNote xmlns="${NAMESPACES.cn}"><nonsense/></CreditNote>`, type: "failed" }),
    ];
    const envelopes = reports.map((xml) => wrapInSbdh(xml, { ...addressing, documentType: TAX_REPORT }).bytes);
    expect(names).toHaveLength(32);
    expect(await officialProblems(`tdd-${version}`, envelopes)).toEqual([]);
  },
);
