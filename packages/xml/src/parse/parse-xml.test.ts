import { describe, expect, test } from "vitest";
import { NAMESPACES, parseXml, pathOf, sourceTextOf, textNodesOf, XmlError } from "../index.ts";

function refusalOf(input) {
  try {
    parseXml(input);
  } catch (error) {
    if (error instanceof XmlError) return error;
  }
  throw new Error("The document was not refused with an XmlError.");
}

describe("the tree", () => {
  test("names carry the fixed prefixes, whatever the document used", () => {
    const root = parseXml(
      `<cbc:Invoice xmlns:cbc="${NAMESPACES.ubl}" xmlns:x="urn:x"><ID xmlns="${NAMESPACES.cbc}" a="1" x:a="2"/><x:ID/><ID/></cbc:Invoice>`,
    );
    expect([root, ...root.children].map(({ name }) => name)).toEqual(["ubl:Invoice", "cbc:ID", "{urn:x}ID", "ID"]);
    expect(root.child("cbc:ID").attributes).toEqual({ a: "1", "{urn:x}a": "2" });
  });

  test("references, CDATA and line ends become one value", () => {
    const root = parseXml(`<a b=" 1\t2\r\n3&#10;&quot;"> x\r\ny\r&#13;&#x1F600;&lt;<![CDATA[&amp;<\r\n]]> </a>`);
    expect(textNodesOf(root)).toEqual([" x\ny\n\r😀<&amp;<\n "]);
    expect(root.attributes.b).toBe(' 1 2 3\n"');
  });

  test("a comment or a processing instruction splits a value into text nodes", () => {
    const root = parseXml("<a>2026<!-- c -->-12<?p x?>-14</a>");
    expect(root.text).toBe("2026-12-14");
    expect(textNodesOf(root)).toEqual(["2026", "-12", "-14"]);
  });

  test("indentation is not text, but a blank value and stray words are", () => {
    expect(parseXml("<a>\n <b/> <!-- c --> <b/>\n</a>").text).toBe("");
    expect(parseXml("<a> </a>").text).toBe(" ");
    expect(parseXml("<a><b/>stray<b/></a>").text).toBe("stray");
  });

  test("an element knows its line under any line ends, and its path", () => {
    const root = parseXml('<a>\r\n<b/>\r<c xmlns="urn:x"/>\n<b/></a>');
    expect(root.children.map((child) => [child.line, pathOf(child)])).toEqual([
      [2, "/a[1]/b[1]"],
      [3, "/a[1]/*:c[namespace-uri()='urn:x'][1]"],
      [4, "/a[1]/b[2]"],
    ]);
  });

  test("an attribute may be called __proto__", () => {
    expect(Object.entries(parseXml('<a __proto__="1"/>').attributes)).toEqual([["__proto__", "1"]]);
  });

  test("a payload is cut out as it was written, with the namespaces that it inherited", () => {
    const envelope = parseXml(
      `<?xml version="1.0"?><e xmlns:p="urn:p" xmlns:q="urn:1"><p:d  xmlns:q='urn:2'>\r\n&#65;<!--c--></p:d></e>`,
    );
    expect(sourceTextOf(envelope.children[0])).toBe(`<p:d xmlns:p="urn:p"  xmlns:q='urn:2'>\r\n&#65;<!--c--></p:d>`);
  });
});

describe("encodings", () => {
  const declaring = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>`;
  const holding = (encoding, ...bytes) =>
    Buffer.concat([Buffer.from(`${declaring(encoding)}\n<a>`), Buffer.from(bytes), Buffer.from("</a>")]);
  const utf32 = (text) => Buffer.from(Uint32Array.from([...text], (character) => character.codePointAt(0)).buffer);

  test.each([
    ["UTF-8 with a mark", Buffer.from("\uFEFF<a>دبي\uFFFD</a>"), "دبي\uFFFD"],
    ["a string with a mark", `\uFEFF${declaring("UTF-16")}<a>دبي</a>`, "دبي"],
    ["UTF-16LE with a mark", Buffer.from("\uFEFF<a>دبي</a>", "utf16le"), "دبي"],
    ["UTF-16BE without one", Buffer.from(`${declaring("UTF-16")}<a>دبي</a>`, "utf16le").swap16(), "دبي"],
    ["UTF-32", utf32("\uFEFF<a>😀</a>"), "😀"],
    ["windows-1256", holding("windows-1256", 0xcf, 0xc8, 0xed), "دبي"],
    ["windows-1252", holding("windows-1252", 0x80, 0xe9), "€é"],
    ["ISO-8859-1", holding("iso-8859-1", 0x80, 0xe9), "\x80é"],
  ])("%s is read", (_, input, text) => {
    expect(parseXml(input).text).toBe(text);
  });

  test.each([
    ["is not valid UTF-8", holding("UTF-8", 0xe9), 2],
    ["is not valid US-ASCII", holding("US-ASCII", 0xe9), 2],
    ["is not valid", Buffer.from(Uint32Array.of(0xfeff, 0x3c, 0x110000).buffer), 1],
    ["says that it is UTF-16", holding("utf-16"), 1],
    ["KLINGON is not known", holding("klingon"), 1],
  ])("a file is refused when it %s", (cause, input, line) => {
    expect(refusalOf(input)).toMatchObject({ kind: "encoding", line, message: expect.stringContaining(cause) });
  });
});

describe("refusals", () => {
  test("a DOCTYPE is refused, with its line", () => {
    expect(refusalOf('\n<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>')).toMatchObject({ kind: "doctype", line: 2 });
  });

  test("elements may be nested 64 deep, and no deeper", () => {
    const nested = (depth) => "<a>\n".repeat(depth) + "</a>".repeat(depth);
    expect(parseXml(nested(64)).name).toBe("a");
    expect(refusalOf(nested(65))).toMatchObject({ kind: "too-deep", line: 65 });
  });

  test.each([
    ["depth", (extra) => "<a>".repeat(63 + extra) + "</a>".repeat(63 + extra), "too-deep"],
    ["size", (extra) => "<!---->".repeat(750_000 + extra), "too-large"],
  ])("an invoice has the same limit of %s in an envelope as by itself", (_, content, kind) => {
    const invoice = (extra) => `<Invoice xmlns="${NAMESPACES.ubl}">${content(extra)}</Invoice>`;
    const wrapped = (extra) => `<envelope><header/><report>${invoice(extra)}</report></envelope>`;
    expect([parseXml(invoice(0)).name, parseXml(wrapped(0)).name]).toEqual(["ubl:Invoice", "envelope"]);
    expect([refusalOf(invoice(1)).kind, refusalOf(wrapped(1)).kind]).toEqual([kind, kind]);
  });

  test("an invoice within an invoice gets no fresh limit", () => {
    expect(refusalOf(`<Invoice xmlns="${NAMESPACES.ubl}">`.repeat(65)).kind).toBe("too-deep");
  });

  test.each([
    ["", "an XML element is expected"],
    ['{"id": 1}', "an XML element is expected"],
    ["<a>\n<b>\n</a>", "Line 3: </b> is expected, to close the element that begins on line 2."],
    ["<a>\n<b>cut", "the file ends before <b> of line 2 is closed"],
    ["<a>Smith & Sons</a>", "write & as &amp;"],
    ["<a>1 < 2</a>", "write < as &lt;"],
    ["<a>&nbsp;</a>", "&nbsp; stands for no character"],
    ["<a>&#0;</a>", "&#0; stands for no character"],
    ["<a>\0</a>", "U+0000"],
    ["<a>\uD800</a>", "U+D800"],
    ["<p:a/>", "Add xmlns:p"],
    ['<a xmlns:p="u" xmlns:q="u" p:b="" q:b=""/>', "q:b is given twice"],
    ['\n<?xml version="1.0"?><a/>', "the XML declaration must come first"],
    [`<a><${"b".repeat(1001)}/></a>`, "at most 1000 characters"],
    ["\n\uFEFF<a/>", 'not "<U+FEFF><a/>"'],
    ["<a/><a/>", "the document has ended"],
  ])("malformed XML is refused with its cause (%#)", (input, cause) => {
    expect(refusalOf(input)).toMatchObject({ kind: "malformed", message: expect.stringContaining(cause) });
  });
});

test("a name or an attribute that only begins like the one before it is read as itself", () => {
  const lines = ['<a u="A">1</a>', '<a u="A">2</a>', '<ab u="A">3</ab>', '<a u="A" v="B">4</a>', '<a u="AB"/>'];
  const { children } = parseXml(`<r>${lines.map((line) => `<l>${line}</l>`).join("")}</r>`);
  expect(children.map(({ children: [{ name, attributes, text }] }) => [name, attributes, text])).toEqual([
    ["a", { u: "A" }, "1"],
    ["a", { u: "A" }, "2"],
    ["ab", { u: "A" }, "3"],
    ["a", { u: "A", v: "B" }, "4"],
    ["a", { u: "AB" }, ""],
  ]);
  expect(refusalOf("<r><a>1</ab></r>").message).toContain("</a> is expected");
});

test.each(["\n", "\r\n", "\r"])("lines that end in %j are counted right, in whatever order they are asked", (end) => {
  const { children } = parseXml(`<r>${`${end}<abcd/>`.repeat(600)}</r>`);
  expect(children.toReversed().map(({ line }) => line)).toEqual(children.map((_, index) => 601 - index));
});
