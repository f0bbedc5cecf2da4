import { base64, code, date, group, list, NOT_APPLICABLE, required, text } from "./field.ts";

const REFERENCE = "cac:AdditionalDocumentReference";
const OBJECT = `${REFERENCE}[cbc:DocumentTypeCode=130]/cbc:ID`;

const attachments = list("IBG-24", REFERENCE, "Supporting documents: at most 10, and 512 KiB in all.", {
  id: text("IBT-122", "cbc:ID", "The document's identifier. Every attachment needs one."),
  description: text("IBT-123", "cbc:DocumentDescription", "What it is."),
  embedded: group("IBT-125", "cac:Attachment/cbc:EmbeddedDocumentBinaryObject", "The file itself.", {
    content: base64("", "", "Standard base64."),
    mimeCode: text("", "@mimeCode", "The media type of a PDF, CSV, XML, XLSX or ODS file."),
    filename: text("", "@filename", "The file's name."),
  }),
  externalUri: text("IBT-124", "cac:Attachment/cac:ExternalReference/cbc:URI", "An http or https link to it."),
});

export const referenceFields = {
  buyerReference: text("IBT-010", "cbc:BuyerReference", "What the buyer asked to have quoted."),
  accountingReference: text("IBT-019", "cbc:AccountingCost", "Where the buyer books the document."),
  orderReference: text("IBT-013", "cac:OrderReference/cbc:ID", "The buyer's purchase order.", NOT_APPLICABLE),
  salesOrderReference: text("IBT-014", "cac:OrderReference/cbc:SalesOrderID", "The seller's sales order."),
  precedingInvoices: list("IBG-03", "cac:BillingReference", "The invoices that this document corrects or follows.", {
    id: required(text("IBT-025", "cac:InvoiceDocumentReference/cbc:ID", "That invoice's number.")),
    issueDate: date("IBT-026", "cac:InvoiceDocumentReference/cbc:IssueDate", "Its issue date."),
  }),
  despatchAdviceReference: text("IBT-016", "cac:DespatchDocumentReference/cbc:ID", "The despatch advice."),
  receivingAdviceReference: text("IBT-015", "cac:ReceiptDocumentReference/cbc:ID", "The receiving advice."),
  customsReference: text("BTAE-21", "cac:StatementDocumentReference/cbc:ID", "The customs declaration."),
  tenderReference: text("IBT-017", "cac:OriginatorDocumentReference/cbc:ID", "The tender or lot."),
  contractReference: text("IBT-012", "cac:ContractDocumentReference/cbc:ID", "The contract.", NOT_APPLICABLE),
  contractValue: text("BTAE-05", "cac:ContractDocumentReference/cbc:DocumentDescription", "Such as `AED 250000`."),
  projectReference: text(
    "IBT-011",
    { invoice: "cac:ProjectReference/cbc:ID", creditNote: `${REFERENCE}[cbc:DocumentTypeCode=50]/cbc:ID` },
    "The project.",
  ),
  invoicedObjectId: text("IBT-018", OBJECT, "What the document is for, such as a meter or a subscription."),
  invoicedObjectScheme: code("", `${OBJECT}/@schemeID`, "UNCL 1153 scheme of `invoicedObjectId`."),
  attachments: { ...attachments, keepsBlanks: true },
};
