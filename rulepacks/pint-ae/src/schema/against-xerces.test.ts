import { deriveContentModel } from "@falaj/tools/content-model";
import { filesInTestData, hasReference, startReference } from "@falaj/tools/reference";
import { testDataPath } from "@falaj/tools/test-data";
import { parseXml } from "@falaj/xml";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { checkSchema } from "./index.ts";
import { randomDocuments } from "./testing/random-documents.ts";
import table from "./ubl-2.1.json" with { type: "json" };

const DOCUMENTS = Number(process.env.FALAJ_SCHEMA_DOCUMENTS ?? 1000);

describe.runIf(hasReference("The comparison of the schema layer with Xerces"))("the schema layer", () => {
  let reference: ReturnType<typeof startReference>;
  beforeAll(() => {
    reference = startReference(filesInTestData("pint-ae-1.0.5"), { brief: true });
  });
  afterAll(() => reference.stop());

  test("its table is what the schemas of UBL 2.1 say", () => {
    expect(table).toEqual(deriveContentModel(testDataPath("standards", "ubl-2.1")));
  });

  test("it gives Xerces's verdict on random documents", { timeout: 120_000 + DOCUMENTS * 20 }, async () => {
    const differences = [];
    let valid = 0;
    for (const xml of randomDocuments(DOCUMENTS)) {
      const findings = checkSchema(parseXml(xml));
      const { xsdValid } = await reference.judge(xml);
      if (xsdValid) valid++;
      if (xsdValid !== (findings.length === 0)) differences.push({ findings, xml });
    }
    expect(differences.slice(0, 3)).toEqual([]);
    expect(Math.min(valid, DOCUMENTS - valid)).toBeGreaterThan(DOCUMENTS / 5);
  });
});
