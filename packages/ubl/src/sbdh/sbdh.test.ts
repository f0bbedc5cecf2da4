import { NAMESPACES, parseXml, sourceTextOf } from "@falaj/xml";
import { expect, test } from "vitest";
import { documentTypeOf, MLS, readPayload, readSbdh, wrapInSbdh } from "./index.ts";

const INVOICE = `<Invoice xmlns="${NAMESPACES.ubl}">\r\n <!-- as sent --><Note  a='1'>Café &amp; $&amp; شاي</Note></Invoice>`;
const addressing = {
  instanceId: "6f1c1f0e-0b0a-4c55-8d0e-1f2a3b4c5d6e",
  sender: "0235:1000000001",
  receiver: "0235:1000000002",
  documentType: documentTypeOf({ documentKind: "tax-invoice" }),
  createdAt: new Date("2026-12-14T08:00:00Z"),
};

test.each([
  ["no declaration", Buffer.from(INVOICE)],
  ["a byte-order mark and a declaration", Buffer.from(`\uFEFF<?xml version="1.0" encoding="UTF-8"?>\n${INVOICE}`)],
  ["UTF-16", Buffer.from(`\uFEFF<?xml version="1.0" encoding="UTF-16"?>${INVOICE}`, "utf16le")],
])("a document with %s lies unchanged where the envelope says", (_, document) => {
  const { bytes, payloadStart, payloadEnd } = wrapInSbdh(document, addressing);
  expect(bytes.toString("utf8", payloadStart, payloadEnd)).toBe(INVOICE);
  expect(sourceTextOf(readSbdh(bytes).payload)).toBe(INVOICE);
});

test("blank identifiers in a stored invoice give the default document type", () => {
  const blank = { documentKind: "tax-invoice", specificationIdentifier: " ", businessProcessType: " " };
  expect(documentTypeOf(blank)).toEqual(addressing.documentType);
});

test("an envelope names its parties and document type, and always asks for an MLS", () => {
  const documentType = documentTypeOf({ documentKind: "tax-credit-note", billingMode: "self-billing" });
  expect(readSbdh(wrapInSbdh(INVOICE, { ...addressing, documentType, mlsTo: "0242:000001" }).bytes)).toMatchObject({
    instanceId: addressing.instanceId,
    sender: "0235:1000000001",
    receiver: "0235:1000000002",
    documentTypeId: `${NAMESPACES.cn}::CreditNote##urn:peppol:pint:selfbilling-1@ae-1::2.1`,
    processId: "urn:peppol:bis:selfbilling",
    mlsTo: "0242:000001",
    mlsType: "ALWAYS_SEND",
  });
});

test("an MLS asks for no MLS", () => {
  expect(`${wrapInSbdh(INVOICE, { ...addressing, documentType: MLS }).bytes}`).not.toContain("MLS_T");
});

test.each([
  ["MLS_TYPE", "OTHER", { mlsType: "FAILURE_ONLY" }],
  ["ALWAYS_SEND", "always_send", { mlsType: "FAILURE_ONLY" }],
  [">iso6523-actorid-upis<", ">other<", { mlsTo: undefined }],
])("an envelope with %s changed to %s is read as %o", (from, to, read) => {
  const xml = `${wrapInSbdh(INVOICE, { ...addressing, mlsTo: "0242:000001" }).bytes}`;
  expect(readSbdh(xml.replace(from, to))).toMatchObject(read);
});

test("an element in no namespace does not fall into the envelope's", () => {
  const prefixed = `<u:Invoice xmlns:u="${NAMESPACES.ubl}"><plain/></u:Invoice>`;
  expect(parseXml(wrapInSbdh(prefixed, addressing).bytes).child("ubl:Invoice").children[0].name).toBe("plain");
});

test.each([
  ["text", () => "hello", /Line 1/, 1],
  ["a bare invoice", () => INVOICE, /StandardBusinessDocument/],
  ["no receiver", (xml) => xml.replace("0235:1000000002", " "), /Receiver/],
  ["no payload", (xml) => xml.replace(INVOICE, ""), /exactly one/],
])("reading %s says what is wrong", (_, change, reason, line) => {
  const xml = change(wrapInSbdh(INVOICE, addressing).bytes.toString());
  expect(readSbdh(xml)).toEqual({ kind: "unreadable", reason: expect.stringMatching(reason), line });
});

test("an envelope with two documents has no payload", () => {
  const xml = wrapInSbdh(INVOICE, addressing)
    .bytes.toString()
    .replace(/<\/[\w:]+>\s*$/, "<Second/>$&");
  expect(readPayload(xml)).toMatchObject({ kind: "unreadable", reason: "Put exactly one document in the envelope." });
});
