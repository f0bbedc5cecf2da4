import { readdirSync, readFileSync } from "node:fs";
import { memoryPages, validateXML, type XMLFileInfo } from "xmllint-wasm";
import { testDataPath } from "../test-data/index.ts";

interface SchemaFile {
  readonly fileName: string;
  readonly contents: string;
}

/** Checks documents against the schemas named in `entries`, which may import any of `files`. */
export async function schemaProblems(
  documents: readonly string[],
  entries: readonly string[],
  files: readonly SchemaFile[],
): Promise<string[]> {
  const imports = entries.map((entry) => {
    const namespace = files.find(({ fileName }) => fileName === entry)?.contents.match(/targetNamespace="(.*?)"/)?.[1];
    return `<import namespace="${namespace}" schemaLocation="${entry}"/>`;
  });
  const all = `<schema xmlns="http://www.w3.org/2001/XMLSchema">${imports.join("")}</schema>`;
  const result = await validateXML({
    xml: documents.map((contents, index) => ({ fileName: `document-${index}.xml`, contents })),
    schema: [{ fileName: "all.xsd", contents: all }],
    preload: files.map(withLocalImports),
    maxMemoryPages: memoryPages.GiB,
  });
  return result.valid ? [] : result.errors.map(({ rawMessage }) => rawMessage);
}

export function schemasIn(folder: string): SchemaFile[] {
  return readdirSync(testDataPath("standards", folder)).map((fileName) => ({
    fileName,
    contents: readFileSync(testDataPath("standards", folder, fileName), "utf8"),
  }));
}

/** All schemas lie side by side in the validator's memory, wherever their imports point. */
function withLocalImports({ fileName, contents }: SchemaFile): XMLFileInfo {
  return { fileName, contents: contents.replace(/schemaLocation="[^" ]*\//g, 'schemaLocation="') };
}
