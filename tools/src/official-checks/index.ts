import { zipOf } from "../test-data/index.ts";
import { archived } from "./archives.ts";
import { schemaProblems, schemasIn } from "./schema.ts";
import { schematronProblems } from "./schematron.ts";
import { stylesheetOf } from "./schxslt.ts";

export { hasReportRules } from "./schxslt.ts";
export { smlProblems } from "./sml.ts";

const TDD_ARCHIVE = "ae-tdd-resources-dev-1.0.4.zip";
const TDD_RULES = "trn-tdd/schematron/peppol-ae-tdd.xslt";
const MLS_ARCHIVE = "mls-resources-1.1.0.zip";

const STYLESHEETS = {
  "tdd-1.0.4": (): string => archived(TDD_ARCHIVE, TDD_RULES),
  "tdd-1.0.5": (): string => archived(zipOf("ae-tdd", "1.0.5"), TDD_RULES),
  mls: (): string => archived(MLS_ARCHIVE, "trn-mls/schematron/peppol-mls-1.0.1.xslt"),
  tsr: (): Promise<string> => stylesheetOf("peppol-reporting/peppol-transaction-statistics-reporting-1.0.5.sch"),
  eusr: (): Promise<string> => stylesheetOf("peppol-reporting/peppol-end-user-statistics-reporting-1.1.5.sch"),
};

const SBDH_SCHEMA = "StandardBusinessDocumentHeader.xsd";
const REPORT_SCHEMAS = {
  tsr: "peppol-transaction-statistics-reporting-1.0.1.xsd",
  eusr: "peppol-end-user-statistics-reporting-1.1.xsd",
};

/**
 * What the official XSD and Schematron find wrong with tax reports, MLS or monthly reports, bare or in their SBDH:
 * nothing, if all are valid. Loading the schemas takes most of the time, so check many at once. Needs the test data,
 * and for the monthly reports `hasReportRules`.
 */
export async function officialProblems(
  kind: keyof typeof STYLESHEETS,
  documents: readonly (string | Uint8Array)[],
): Promise<string[]> {
  if (documents.length === 0) throw new Error("There are no documents to check.");
  const texts = documents.map((document) => Buffer.from(document).toString());
  const stylesheet = await STYLESHEETS[kind]();
  const [schema, rules] = await Promise.all([problemsInSchema(kind, texts), schematronProblems(texts, stylesheet)]);
  return [...schema, ...rules];
}

function problemsInSchema(kind: keyof typeof STYLESHEETS, texts: readonly string[]): Promise<string[]> {
  if (kind === "tsr" || kind === "eusr") {
    return schemaProblems(texts, [REPORT_SCHEMAS[kind], SBDH_SCHEMA], ["peppol-reporting", "sbdh"].flatMap(schemasIn));
  }
  const tdd = { fileName: "tdd.xsd", contents: archived(TDD_ARCHIVE, "common/peppol-tdd-1.0.0.xsd") };
  const others = ["ubl-2.1/common", "ubl-2.1/maindoc", "sbdh"].flatMap(schemasIn);
  // The invoice schemas are left out: a type F report quotes a document that may break them.
  return schemaProblems(texts, [tdd.fileName, "UBL-ApplicationResponse-2.1.xsd", SBDH_SCHEMA], [tdd, ...others]);
}
