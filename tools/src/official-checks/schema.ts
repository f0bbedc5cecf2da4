import { readdirSync, readFileSync } from "node:fs";
import { memoryPages, validateXML, type XMLFileInfo } from "xmllint-wasm";
import { testDataPath } from "../test-data/index.ts";

/** The invoice schemas are left out: a type F report quotes a document that may break them. */
const ALL_SCHEMAS = `<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
  <xs:import namespace="urn:peppol:schema:taxdata:1.0" schemaLocation="tdd.xsd"/>
  <xs:import namespace="urn:oasis:names:specification:ubl:schema:xsd:ApplicationResponse-2"
    schemaLocation="UBL-ApplicationResponse-2.1.xsd"/>
  <xs:import namespace="http://www.unece.org/cefact/namespaces/StandardBusinessDocumentHeader"
    schemaLocation="StandardBusinessDocumentHeader.xsd"/>
</xs:schema>`;

export async function schemaProblems(documents: readonly string[], tddSchema: string): Promise<string[]> {
  const schemas = [
    { fileName: "tdd.xsd", contents: tddSchema },
    ...["ubl-2.1/common", "ubl-2.1/maindoc", "sbdh"].flatMap(schemasIn),
  ];
  const result = await validateXML({
    xml: documents.map((contents, index) => ({ fileName: `document-${index}.xml`, contents })),
    schema: [{ fileName: "all.xsd", contents: ALL_SCHEMAS }],
    preload: schemas.map(withLocalImports),
    maxMemoryPages: memoryPages.GiB,
  });
  return result.valid ? [] : result.errors.map(({ rawMessage }) => rawMessage);
}

function schemasIn(folder: string): { fileName: string; contents: string }[] {
  return readdirSync(testDataPath("standards", folder)).map((fileName) => ({
    fileName,
    contents: readFileSync(testDataPath("standards", folder, fileName), "utf8"),
  }));
}

/** All schemas lie side by side in the validator's memory, wherever their imports point. */
function withLocalImports({ fileName, contents }: { fileName: string; contents: string }): XMLFileInfo {
  return { fileName, contents: contents.replace(/schemaLocation="[^" ]*\//g, 'schemaLocation="') };
}
