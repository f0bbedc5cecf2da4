import { archived } from "./archives.ts";
import { schemaProblems } from "./schema.ts";
import { schematronProblems } from "./schematron.ts";

const TDD_ARCHIVE = "ae-tdd-resources-dev-1.0.4.zip";
const TDD_RULES = "trn-tdd/schematron/peppol-ae-tdd.xslt";
const MLS_ARCHIVE = "mls-resources-1.1.0.zip";

const STYLESHEETS = {
  "tdd-1.0.4": (): string => archived(TDD_ARCHIVE, TDD_RULES),
  // A transcription: the published archive was not to be had.
  "tdd-1.0.5": (): string => archived("ae-tdd-resources-1.0.5-transcribed.zip", TDD_RULES),
  mls: (): string => archived(MLS_ARCHIVE, "trn-mls/schematron/peppol-mls-1.0.1.xslt"),
};

/**
 * What the official XSD and Schematron find wrong with tax reports or MLS, bare or in their SBDH: nothing, if all
 * are valid. Loading the schemas takes most of the time, so check many at once. Needs FALAJ_TEST_DATA.
 */
export async function officialProblems(
  kind: keyof typeof STYLESHEETS,
  documents: readonly (string | Uint8Array)[],
): Promise<string[]> {
  if (documents.length === 0) throw new Error("There are no documents to check.");
  const texts = documents.map((document) => Buffer.from(document).toString());
  const [schema, rules] = await Promise.all([
    schemaProblems(texts, archived(TDD_ARCHIVE, "common/peppol-tdd-1.0.0.xsd")),
    schematronProblems(texts, STYLESHEETS[kind]()),
  ]);
  return [...schema, ...rules];
}
