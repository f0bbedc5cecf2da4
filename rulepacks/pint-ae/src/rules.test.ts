import { invoiceFields } from "@falaj/invoice";
import { write } from "@falaj/tools/mutator";
import { writeInvoice } from "@falaj/ubl";
import { describe, expect, test } from "vitest";
import { rulePack, validateUbl } from "./index.ts";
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

describe.each([
  ["pint-ae-1.0.4", 170, 132, "reverseCharged", ["ibr-098", "ibr-102", "ibr-sr-22"]],
  ["pint-ae-1.0.5", 176, 132, "reverseChargedUnder104", []],
])("%s", (id, shared, ofUae, ofOtherPack, hiddenByAnError) => {
  const { catalogue, validateTree } = rulePack(id);
  const broken = brokenDocuments[id];

  test(`has ${shared} shared rules and ${ofUae} of the UAE, once each`, () => {
    expect(new Set(catalogue.map((rule) => rule.id)).size).toBe(shared + ofUae);
    expect(catalogue.filter(({ layer }) => layer === "pint")).toHaveLength(shared);
    expect(catalogue.filter(({ layer }) => layer === "pint-ae")).toHaveLength(ofUae);
  });

  test("every rule names a field of the model, and says in plain words what to change", () => {
    expect(catalogue.filter(({ field }) => !isFieldOfTheModel(field))).toEqual([]);
    const isPlain = (message) => /^[A-Z].{12,}\.$/.test(message) && !/MUST|\b(ibt|ibg|btae)-|c[ab]c:/.test(message);
    expect(catalogue.filter(({ message }) => !isPlain(message))).toEqual([]);
  });

  const valid = Object.entries(documents).filter(([name]) => name !== ofOtherPack);
  test.each(valid)("the %s document is valid, as a tree and as XML", async (_, invoice) => {
    expect(validateTree(writeInvoice(invoice)).findings).toEqual([]);
    expect(await validateUbl(write(edited(invoice)), { rulePack: id })).toMatchObject({ valid: true, findings: [] });
  });

  test("only the rules that the official pack cannot report have no document that breaks them", () => {
    const unbroken = catalogue.map((rule) => rule.id).filter((rule) => !broken.has(rule));
    expect(unbroken.sort()).toEqual(["ibr-011-ae", "ibr-013-ae", "ibr-187-ae", ...hiddenByAnError].sort());
  });

  test.each(catalogue.filter((rule) => broken.has(rule.id)))("a breach of $id names $field", async (rule) => {
    const report = await validateUbl(write(broken.get(rule.id)), { rulePack: id });
    const finding = report.findings.find((each) => each.rule === rule.id);
    expect(finding).toMatchObject({ severity: "fatal", layer: rule.layer, detail: { line: expect.any(Number) } });
    expect(finding.message).toContain(rule.message);
    expect(finding.detail.field.replace(/\[\d+\]/g, "[]").slice(0, rule.field.length)).toBe(rule.field);
    expect(report.layers).toContainEqual({ id: rule.layer, valid: false });
    const ofRules = report.findings.filter(({ layer }) => layer !== "xsd");
    expect(ofRules.filter(({ detail }) => !isFieldOfTheModel(detail.field))).toEqual([]);
  });
});
