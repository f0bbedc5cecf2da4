import fc from "fast-check";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { nameIn, parseXml, XmlError } from "../index.ts";

const DOCUMENT = `<?xml version="1.0" encoding="UTF-8"?><!-- c --><r xmlns="urn:r" xmlns:p="urn:p">
  <p:a b="1&amp;2" p:c='x'>t&#65;<![CDATA[<&]]>u</p:a><?pi d?>
  <e/><m xmlns="">one<i>two</i><!---->three</m>
</r>`;

const PIECES = [
  ..."<>/&;'\"=:?!-[] \t\r\n#x1aé\u00A0\u0301\0😀",
  ...["<e>", "</e>", "<e/>", "<!--", "-->", "<?", "?>", "<![CDATA[", "]]>", "&lt;", "&#x9;", "&#xFFFE;", "&#1114112;"],
  ...[' b="2"', ' p:b="2"', ' xml:lang="en"', ' xmlns:q="urn:p" q:c=""', ' xmlns:p=""', ' xmlns:xml="urn:x"', "\r\n"],
];

/** saxes trims namespaces, lets a local name begin with any name character, and needs no space after a target. */
const LAX_IN_SAXES = [/xmlns[^=]*=\s*"(\s|&#x9;|[^"]*(\s|&#x9;)")/, /:(?:[-\d.]|\u0301)/, /<\?[^\s?]+\?(?!>)/];

const edit = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom("", ...PIECES));

function edited(edits) {
  const characters = [...DOCUMENT];
  for (const [at, removed, piece] of edits) characters.splice(at % characters.length, removed, piece);
  return characters.join("");
}

function outline({ name, attributes, children, text }) {
  // Both forget how children were indented.
  const words = children.length > 0 ? text.replace(/[ \t\r\n]/g, "") : text;
  return { name, attributes: { ...attributes }, words, children: children.map(outline) };
}

function readByUs(xml) {
  try {
    return outline(parseXml(xml));
  } catch (error) {
    if (error instanceof XmlError) return "refused";
    throw error;
  }
}

function readBySaxes(xml) {
  const parser = new SaxesParser({ xmlns: true });
  const open = [{ children: [], text: "" }];
  const addText = (text) => {
    open.at(-1).text += text;
  };
  parser.on("opentag", (tag) => {
    const own = Object.values(tag.attributes).filter(({ uri }) => uri !== "http://www.w3.org/2000/xmlns/");
    const attributes = Object.fromEntries(own.map(({ uri, local, value }) => [nameIn(uri, local), value]));
    const element = { name: nameIn(tag.uri, tag.local), attributes, children: [], text: "" };
    open.at(-1).children.push(element);
    open.push(element);
  });
  parser.on("closetag", () => open.pop());
  parser.on("text", addText);
  parser.on("cdata", addText);
  try {
    parser.write(xml).close();
    return outline(open[0].children[0]);
  } catch {
    return "refused";
  }
}

test("an edited document is refused or read just as saxes does", () => {
  const outcomes = { refused: 0, read: 0 };
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const xml = edited(edits);
      fc.pre(!LAX_IN_SAXES.some((pattern) => pattern.test(xml)));
      const ours = readByUs(xml);
      expect(ours, xml).toEqual(readBySaxes(xml));
      outcomes[ours === "refused" ? "refused" : "read"]++;
    }),
    { seed: 4, numRuns: 10_000 },
  );
  expect(Math.min(outcomes.refused, outcomes.read)).toBeGreaterThan(500);
});
