import {
  all,
  atMostOne,
  attributePresent,
  codeFrom,
  codes,
  double,
  filled,
  has,
  is,
  on,
  rule,
  second,
  subject,
  type Test,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { objectSchemes } from "../code-lists/untdid.ts";
import { everywhere } from "../facts.ts";
import * as at from "../places.ts";

const INVOICED_OBJECT = "130";
const PROJECT = "50";

const MEDIA_TYPES = codes(`
  application/pdf application/xml text/csv image/png image/jpeg
  application/vnd.openxmlformats-officedocument.spreadsheetml.sheet application/vnd.oasis.opendocument.spreadsheet
`);

function referencesOfType(invoice: XmlElement, type: string): XmlElement[] {
  return all(invoice, "cac:AdditionalDocumentReference").filter((each) => is(each, "cbc:DocumentTypeCode", type));
}

function noInvoicedObjectHas(path: string): Test {
  return (invoice) =>
    !everywhere(invoice, "cac:AdditionalDocumentReference").some(
      (reference) => is(reference, "cbc:DocumentTypeCode", INVOICED_OBJECT) && has(reference, path),
    );
}

/** On a line, the official pack reads the type as a number, and stops at one that is not. */
function invoicedObjectsOf(line: XmlElement): XmlElement[] {
  return all(line, "cac:DocumentReference/cbc:DocumentTypeCode").filter(
    (type) => double(type) === Number(INVOICED_OBJECT),
  );
}

export const referenceRules = subject(
  "References and attachments",
  on(
    at.invoice,
    rule("ibr-094", atMostOne("cac:ContractDocumentReference/cbc:ID", "contractReference", "contract reference")),
    rule("ibr-095", atMostOne("cac:ReceiptDocumentReference/cbc:ID", "receivingAdviceReference", "receiving advice")),
    rule("ibr-096", atMostOne("cac:DespatchDocumentReference/cbc:ID", "despatchAdviceReference", "despatch advice")),
    rule("ibr-sr-52", atMostOne("cac:OriginatorDocumentReference/cbc:ID", "tenderReference", "tender or lot")),
    rule("ibr-sr-39", atMostOne("cac:ProjectReference/cbc:ID", "projectReference", "project identifier")),
    rule("ibr-090", {
      holds: (invoice) => !second(invoice, "cac:ProjectReference") && referencesOfType(invoice, PROJECT).length <= 1,
      field: "projectReference",
      message: "Refer to only one project.",
    }),
    rule("ibr-078", {
      holds: (invoice) => referencesOfType(invoice, INVOICED_OBJECT).length <= 1,
      field: "invoicedObjectId",
      message: "Give only one invoiced object (a reference of type 130) on the document.",
    }),
    rule("ibr-071", {
      holds: noInvoicedObjectHas("cac:Attachment"),
      field: "invoicedObjectId",
      message: "Move the attachment from the invoiced object (type 130) to a reference of its own.",
    }),
    rule("ibr-072", {
      holds: noInvoicedObjectHas("cbc:DocumentDescription"),
      field: "invoicedObjectId",
      message: "Remove the description from the invoiced object (type 130).",
    }),
  ),
  on(
    at.invoicedObjectId,
    rule("ibr-cl-07", {
      ...codeFrom(objectSchemes, "schemeID"),
      field: "invoicedObjectScheme",
      ownField: "@schemeID",
      message: "Use a UNTDID 1153 code as the scheme of the invoiced object, or leave the scheme out.",
    }),
  ),
  on(
    at.supportingDocument,
    rule("ibr-052", {
      holds: filled("cbc:ID"),
      field: "attachments[].id",
      message: "Give the supporting document an identifier.",
    }),
    rule(
      "ibr-sr-33",
      atMostOne("cbc:DocumentDescription", "attachments[].description", "description of each supporting document"),
    ),
  ),
  on(
    at.binaryObject,
    rule("ibr-074", {
      holds: attributePresent("mimeCode"),
      field: "attachments[].embedded.mimeCode",
      message: "Give the embedded file's media type.",
    }),
    rule("ibr-075", {
      holds: attributePresent("filename"),
      field: "attachments[].embedded.filename",
      message: "Give the embedded file's name.",
    }),
  ),
  on(
    at.typedAttachment,
    rule("ibr-cl-24", {
      holds: (file) => MEDIA_TYPES.has(file.attributes.mimeCode ?? ""),
      figures: (file) => ({ actual: file.attributes.mimeCode }),
      field: "attachments[].embedded.mimeCode",
      message: "Embed a PDF, XML, CSV, XLSX, ODS, PNG or JPEG file, with its exact media type in lower case.",
    }),
  ),
  on(
    at.line,
    rule("ibr-089", {
      holds: (line) => invoicedObjectsOf(line).length <= 1,
      field: "lines[].invoicedObjectId",
      message: "Give only one invoiced object (a reference of type 130) on each line.",
    }),
    rule(
      "ibr-109",
      atMostOne("cac:OrderLineReference/cbc:LineID", "lines[].orderLineReference", "order line on each line"),
    ),
  ),
  on(
    at.lineDespatch,
    rule(
      "ibr-sr-62",
      atMostOne("cac:DocumentReference", "lines[].despatchAdviceReference", "despatch advice in each reference"),
    ),
  ),
  on(
    at.lineDespatchId,
    rule("ibr-092", {
      holds: (_, invoice) => everywhere(invoice, "cac:DespatchDocumentReference").length === 0,
      field: "lines[].despatchAdviceReference",
      message: "Name the despatch advice either on the lines or on the document, not on both.",
    }),
  ),
);
