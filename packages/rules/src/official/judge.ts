import { createRequire } from "node:module";
import { isInvoiceDocument } from "@falaj/ubl";
import { readPayload } from "@falaj/ubl/sbdh";
import { sourceTextOf, type XmlElement } from "@falaj/xml";
import { memoryPages, validateXML } from "xmllint-wasm";
import {
  EVALUATION_RULE,
  type Finding,
  type LayerId,
  type Report,
  reportOf,
  SCHEMA_RULE,
  shortened,
  unreadableReport,
} from "../report.ts";
import { findingAt, findingsInSvrl, findingsOfXmllint, LONGEST_MESSAGE, schemaFinding } from "./findings.ts";
import { type InstalledPack, type Part, readStoredFile } from "./store.ts";

export type Judge = (xml: string | Uint8Array) => Promise<Report>;

interface SaxonJs {
  setLogLevel(level: number): void;
  getResource(options: { text: string; type: "xml" }): Promise<object>;
  transform(options: { stylesheetInternal: object; sourceNode: object; destination: "serialized" }): {
    principalResult: string;
  };
}

interface Stylesheet {
  readonly source: string;
  readonly layer: LayerId;
  readonly compiled: object;
}

interface Schema {
  readonly fileName: string;
  readonly contents: Uint8Array;
}

/** Runs a complete pack on this thread, which it can hold for minutes. A server uses `startOfficialEngine`. */
export function loadPack({ id, schemas: schemaPart, profiles }: InstalledPack): Judge {
  // saxon-js is not open source, so nothing loads it until an operator has chosen to install a pack.
  const saxon: SaxonJs = createRequire(import.meta.url)("saxon-js");
  saxon.setLogLevel(0);
  const schemas = schemasIn(schemaPart as Part);
  const billing = stylesheetsIn(profiles.billing as Part);
  const selfBilling = stylesheetsIn(profiles["self-billing"] as Part);

  return async (xml) => {
    const payload = readPayload(xml);
    if (payload.kind === "unreadable") return unreadableReport(id, payload.reason, payload.line);
    const { root } = payload;
    // The padding keeps the lines of a document in an envelope as they are in the file.
    const text = "\n".repeat((root.line ?? 1) - 1) + sourceTextOf(root);
    const schemaFindings = await checkSchema(schemas, text, root);
    if (schemaFindings.length > 0) return reportOf(id, ["xsd"], schemaFindings);

    const folder = root.name === "cn:CreditNote" ? "trn-creditnote/" : "trn-invoice/";
    const stylesheets = (isSelfBilled(root) ? selfBilling : billing).filter(({ source }) => source.startsWith(folder));
    if (stylesheets.length === 0) throw new Error(`The rule pack ${id} has no stylesheets in ${folder}.`);
    const document = await saxon.getResource({ text, type: "xml" });
    const findings = stylesheets.flatMap((stylesheet) => applyRules(saxon, stylesheet, document, root));
    return reportOf(id, ["xsd", ...new Set(stylesheets.map(({ layer }) => layer))], findings);
  };
}

function schemasIn(part: Part): Schema[] {
  return part.files.map((file) => ({ fileName: file.name, contents: readStoredFile(part, file) }));
}

function stylesheetsIn(part: Part): Stylesheet[] {
  const stylesheets = part.files.map(
    (file): Stylesheet => ({
      source: file.source,
      layer: /jurisdiction/i.test(file.source) ? "pint-ae" : "pint",
      compiled: JSON.parse(readStoredFile(part, file).toString()),
    }),
  );
  return stylesheets.sort((left, right) => left.layer.localeCompare(right.layer));
}

function isSelfBilled(root: XmlElement): boolean {
  return root.child("cbc:CustomizationID")?.text.trimStart().startsWith("urn:peppol:pint:selfbilling-") === true;
}

async function checkSchema(schemas: readonly Schema[], text: string, root: XmlElement): Promise<Finding[]> {
  if (!isInvoiceDocument(root)) {
    const message = `The document must be a UBL Invoice or CreditNote, not ${root.name}.`;
    return [findingAt(root, root, { rule: SCHEMA_RULE, severity: "fatal", layer: "xsd", message })];
  }
  const main = root.name === "ubl:Invoice" ? "maindoc/UBL-Invoice-" : "maindoc/UBL-CreditNote-";
  const { valid, rawOutput } = await validateXML({
    xml: { fileName: "document", contents: text },
    schema: schemas.filter(({ fileName }) => fileName.startsWith(main)),
    preload: schemas.filter(({ fileName }) => fileName.startsWith("common/")),
    maxMemoryPages: memoryPages.GiB,
    // An attachment can be longer than the 10 MB that libxml2 otherwise allows a text.
    modifyArguments: (options) => ["--huge", ...options],
  });
  if (valid) return [];
  const findings = findingsOfXmllint(rawOutput, root);
  return findings.length > 0 ? findings : [schemaFinding(rawOutput, 1, root)];
}

function applyRules(saxon: SaxonJs, { layer, compiled }: Stylesheet, document: object, root: XmlElement): Finding[] {
  try {
    const result = saxon.transform({ stylesheetInternal: compiled, sourceNode: document, destination: "serialized" });
    return findingsInSvrl(result.principalResult, layer, root);
  } catch (error) {
    // Only an XPath error is the document's fault. Any other means that it could not be checked.
    const { name, message } = error as Error;
    if (name !== "XError") throw error;
    const reason = `The official rules stop at a value that they cannot evaluate: ${shortened(message, LONGEST_MESSAGE)}`;
    return [findingAt(root, root, { rule: EVALUATION_RULE, severity: "fatal", layer, message: reason })];
  }
}
