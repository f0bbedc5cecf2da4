import fc from "fast-check";
import { expect, test } from "vitest";
import { element, NAMESPACES, parseXml, pathOf, resolveName, serializeXml, textNodesOf } from "./index.ts";

test("a built tree is written indented, without what is absent", () => {
  const invoice = element("ubl:Invoice", [
    element("cbc:ID", "A&B", { schemeID: undefined }),
    undefined,
    element("cac:TaxTotal", [element("cbc:TaxAmount", "5.00", { currencyID: "AED" })]),
  ]);
  expect(serializeXml(invoice)).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<Invoice xmlns="${NAMESPACES.ubl}" xmlns:cbc="${NAMESPACES.cbc}" xmlns:cac="${NAMESPACES.cac}">
  <cbc:ID>A&amp;B</cbc:ID>
  <cac:TaxTotal>
    <cbc:TaxAmount currencyID="AED">5.00</cbc:TaxAmount>
  </cac:TaxTotal>
</Invoice>`);
});

test("any text comes back as it was, from an element and from an attribute", () => {
  const unit = fc.constantFrom(..."<>&\"' \t\r\n]a;#د😀\u0085\u2028", "]]>", "&amp;", "\r\n");
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const read = parseXml(serializeXml(element("cbc:Note", text, { a: text })));
      expect([read.text, read.attributes.a]).toEqual([text, text]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("text that XML cannot carry is never written", () => {
  expect(() => serializeXml(element("cbc:Note", "a\u0001"))).toThrow("U+0001");
});

test("an extension keeps its namespaces, its mixed text and the type that it names", () => {
  const written = serializeXml(
    parseXml(
      `<Invoice xmlns="${NAMESPACES.ubl}" xmlns:i="${NAMESPACES.xsi}"><cbc:p xmlns:cbc="urn:x" xmlns:t="urn:t" t:a="1" i:type="t:T" xml:lang="ar">` +
        `<cbc:b>x</cbc:b> <plain xmlns="">1<!-- c -->2</plain>tail</cbc:p></Invoice>`,
    ),
  );
  const [extension] = parseXml(written).children;
  expect(extension.attributes).toMatchObject({ "{urn:t}a": "1", "xml:lang": "ar" });
  expect(resolveName(extension, extension.attributes["xsi:type"])).toBe("{urn:t}T");
  expect(extension.mixed.map((node) => node.name ?? node)).toEqual(["{urn:x}b", " ", "plain", "tail"]);
  expect(textNodesOf(extension.child("plain"))).toEqual(["1", "2"]);
});

test("a child taken from another tree is copied, so both trees stay whole", () => {
  const original = parseXml("<a><b><c>1</c></b></a>");
  const borrower = element("z", [original.child("b")]);
  expect(pathOf(borrower.child("b").child("c"))).toBe("/z[1]/b[1]/c[1]");
  expect(pathOf(original.child("b").child("c"))).toBe("/a[1]/b[1]/c[1]");
});
