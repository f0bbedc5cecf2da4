import { invoiceFields } from "@falaj/invoice";
import { rulePack } from "@falaj/rulepacks";
import { fieldOf, readInvoice, writeInvoice } from "@falaj/ubl";
import { parseXml, serializeXml } from "@falaj/xml";
import { describe, expect, test } from "vitest";

const sampleOf = {
  text: (path) => path,
  code: (path) => path,
  decimal: (path) => `${path.length}.5`,
  date: () => "2026-11-16",
  time: () => "09:30:00+04:00",
  uuid: () => "0e5f3c1a-62b7-4d09-8a44-9c1d7e20b6f3",
  base64: () => "QUJD",
  boolean: () => false,
};

/** Gives every field that the syntax carries a value, and every list two items. Text names its own field. */
function filled(fields, syntax, prefix = "") {
  const carried = Object.entries(fields).filter(([, { path }]) => typeof path === "string" || path?.[syntax]);
  return Object.fromEntries(
    carried.map(([name, field]) => {
      const path = prefix + name;
      if (field.kind === "group") return [name, filled(field.fields, syntax, `${path}.`)];
      if (field.kind === "list") {
        return [name, [0, 1].map((index) => filled(field.fields, syntax, `${path}[${index}].`))];
      }
      if (name === "externalUri") return [name, "https://example.com/order"];
      return [name, name === "taxSchemeCode" ? "VAT" : sampleOf[field.type](path)];
    }),
  );
}

const leavesOf = (element) => (element.children.length > 0 ? element.children.flatMap(leavesOf) : [element]);

describe.each([
  ["invoice", "tax-invoice"],
  ["creditNote", "tax-credit-note"],
])("an %s with every field of the model", (syntax, documentKind) => {
  const invoice = { ...filled(invoiceFields, syntax), documentKind, billingMode: "standard", currencyCode: "USD" };
  const root = parseXml(serializeXml(writeInvoice(invoice)));

  test("is written in UBL's order", () => {
    const { layers, findings } = rulePack("pint-ae-1.0.5").validateTree(root);
    expect(findings.filter(({ layer }) => layer === "xsd")).toEqual([]);
    expect(layers[0]).toEqual({ id: "xsd", valid: true });
  });

  test("is read back whole", () => {
    expect(readInvoice(root)).toEqual({ invoice, unmapped: [] });
  });

  test("has a way back from each text in a line to its field", () => {
    const named = leavesOf(root).filter(({ text }) => text.startsWith("lines["));
    expect(named.length).toBeGreaterThan(50);
    expect(named.map((leaf) => fieldOf(leaf))).toEqual(named.map(({ text }) => text));
  });
});
