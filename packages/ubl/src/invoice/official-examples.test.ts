import { readdirSync, readFileSync } from "node:fs";
import { hasTestData, testDataPath } from "@falaj/tools/test-data";
import { localNameOf, parseXml, serializeXml } from "@falaj/xml";
import { describe, expect, test } from "vitest";
import { readInvoice, writeInvoice } from "../index.ts";

/** An element's whole content, with siblings sorted: UBL gives allowances and charges no order among themselves. */
function contentOf(element) {
  const attributes = Object.entries(element.attributes).filter(([name]) => localNameOf(name) !== "schemaLocation");
  const children = element.children.map(contentOf).sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  return { name: element.name, text: element.text.trim(), attributes: attributes.sort(), children };
}

const available = hasTestData("The round trip of the official examples");

describe.runIf(available)("the official examples", () => {
  const folder = testDataPath("standards", "examples");
  const names = available ? readdirSync(folder) : [];

  test("are all there", () => {
    expect(names).toHaveLength(32);
  });

  test.each(names)("%s goes from UBL to canonical JSON to UBL with every value kept", (name) => {
    const original = parseXml(readFileSync(`${folder}/${name}`));
    const { invoice, unmapped } = readInvoice(original);
    const written = parseXml(serializeXml(writeInvoice(JSON.parse(JSON.stringify(invoice)))));
    expect(unmapped).toEqual([]);
    expect(contentOf(written)).toEqual(contentOf(original));
  });

  const hasSamples = available && hasTestData("The comparison of XML with JSON", "inputs");

  test.runIf(hasSamples)("an invoice sent as XML and as JSON is one canonical invoice", () => {
    const { invoice } = JSON.parse(readFileSync(testDataPath("inputs", "standard-invoice.json"), "utf8"));
    const root = parseXml(readFileSync(testDataPath("inputs", "standard-invoice.xml")));
    expect(readInvoice(root).invoice).toEqual(invoice);
    expect(serializeXml(writeInvoice(invoice))).toBe(serializeXml(root));
  });
});
