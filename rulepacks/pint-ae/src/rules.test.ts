import { invoiceFields } from "@falaj/invoice";
import { write } from "@falaj/tools/mutator";
import { writeInvoice } from "@falaj/ubl";
import { expect, test } from "vitest";
import { ruleCatalogue, validateTree, validateUbl } from "./index.ts";
import { brokenDocuments } from "./testing/breaches.ts";
import * as documents from "./testing/documents.ts";
import { edited } from "./testing/edit.ts";

function isFieldOfTheModel(field) {
  let fields = invoiceFields;
  const steps = field.split(".");
  return steps.every((step, depth) => {
    const [, name, index] = step.match(/^(\w*)(\[\d*\])?$/) ?? [];
    const found = fields?.[name];
    fields = found?.fields;
    return found && (index ? found.kind === "list" : found.kind !== "list" || depth === steps.length - 1);
  });
}

test("the catalogue has the 170 shared rules and the 132 of the UAE, once each", () => {
  expect(new Set(ruleCatalogue.map(({ id }) => id)).size).toBe(302);
  expect(ruleCatalogue.filter(({ layer }) => layer === "pint")).toHaveLength(170);
  expect(ruleCatalogue.filter(({ layer }) => layer === "pint-ae")).toHaveLength(132);
});

test("every rule names a field of the model, and says in plain words what to change", () => {
  expect(ruleCatalogue.filter(({ field }) => !isFieldOfTheModel(field))).toEqual([]);
  const isPlain = (message) => /^[A-Z].{12,}\.$/.test(message) && !/MUST|\b(ibt|ibg|btae)-|c[ab]c:/.test(message);
  expect(ruleCatalogue.filter(({ message }) => !isPlain(message))).toEqual([]);
});

test.each(Object.entries(documents))("the %s document is valid, as a tree and as XML", async (_, invoice) => {
  expect(validateTree(writeInvoice(invoice)).findings).toEqual([]);
  expect(await validateUbl(write(edited(invoice)))).toMatchObject({ valid: true, findings: [] });
});

test("only the six rules that the official pack cannot report have no document that breaks them", () => {
  const unbroken = ruleCatalogue.map(({ id }) => id).filter((id) => !brokenDocuments.has(id));
  expect(unbroken.sort()).toEqual(["ibr-011-ae", "ibr-013-ae", "ibr-098", "ibr-102", "ibr-187-ae", "ibr-sr-22"]);
});

test.each(ruleCatalogue.filter(({ id }) => brokenDocuments.has(id)))("a breach of $id names $field", async (rule) => {
  const report = await validateUbl(write(brokenDocuments.get(rule.id)));
  const finding = report.findings.find((each) => each.rule === rule.id);
  expect(finding).toMatchObject({ severity: "fatal", layer: rule.layer, detail: { line: expect.any(Number) } });
  expect(finding.message).toContain(rule.message);
  expect(finding.detail.field.replace(/\[\d+\]/g, "[]").slice(0, rule.field.length)).toBe(rule.field);
  expect(report.layers).toContainEqual({ id: rule.layer, valid: false });
  const ofRules = report.findings.filter(({ layer }) => layer !== "xsd");
  expect(ofRules.filter(({ detail }) => !isFieldOfTheModel(detail.field))).toEqual([]);
});
