import { expect, test } from "vitest";
import { EXCLUSIVE, exclusiveForm, inclusiveForm } from "./canonical.ts";
import { domOf, domOfStranger } from "./dom.ts";

const innerOf = (xml) => domOfStranger(Buffer.from(xml)).firstChild;
const keeping = (list) => domOf(`<m><InclusiveNamespaces xmlns="${EXCLUSIVE}" PrefixList="${list}"/></m>`);

// The expected forms are written by hand, from the two standards.
// biome-ignore format: one case a line
test.each([
  ["declares only what is used", '<r xmlns="u:d" xmlns:a="u:a" xmlns:b="u:b"><a:e><f/></a:e></r>', "", '<a:e xmlns:a="u:a"><f xmlns="u:d"></f></a:e>'],
  ["sorts prefixes by code point", '<r xmlns:S12="u:s" xmlns:eb="u:e"><eb:e/></r>', "S12", '<eb:e xmlns:S12="u:s" xmlns:eb="u:e"></eb:e>'],
  ["keeps a listed default namespace", '<r xmlns="u:d"><a:e xmlns:a="u:a"/></r>', "#default absent", '<a:e xmlns="u:d" xmlns:a="u:a"></a:e>'],
  ["declares a prefix again when it changes back", '<r><a:e xmlns:a="u:1"><a:f xmlns:a="u:2"><a:g xmlns:a="u:1"/></a:f></a:e></r>', "", '<a:e xmlns:a="u:1"><a:f xmlns:a="u:2"><a:g xmlns:a="u:1"></a:g></a:f></a:e>'],
  ["sorts attributes by namespace and then by name", '<r xmlns:a="u:x" xmlns:b="u:xa"><e b:a="" a:z="" y=""/></r>', "", '<e xmlns:a="u:x" xmlns:b="u:xa" y="" a:z="" b:a=""></e>'],
  ["normalises white space in attributes", '<r><e a="1\r\n2\t&#9;&#10;&quot;>"/></r>', "", '<e a="1 2 &#x9;&#xA;&quot;>"></e>'],
  ["keeps line ends that only XML 1.1 has", "<r><e>a\r\nb\r\u0085\u2028&#13;</e></r>", "", "<e>a\nb\n\u0085\u2028&#xD;</e>"],
  ["drops comments and keeps instructions", "<r><e>a<!--b--><![CDATA[<&>]]><![CDATA[]]><?c  d?></e></r>", "", "<e>a&lt;&amp;&gt;<?c d?></e>"],
  ["takes no list from the element itself", '<r xmlns:a="u:a"><e><CanonicalizationMethod><InclusiveNamespaces PrefixList="a"/></CanonicalizationMethod></e></r>', "", '<e><CanonicalizationMethod><InclusiveNamespaces PrefixList="a"></InclusiveNamespaces></CanonicalizationMethod></e>'],
])("the exclusive form %s", (_, xml, list, expected) => {
  expect(exclusiveForm(innerOf(xml), keeping(list))).toBe(expected);
});

// biome-ignore format: one case a line
test.each([
  ["inherits every namespace", '<r xmlns="u:d" xmlns:a="u:a" xmlns:Z="u:z"><a:e><f/></a:e></r>', '<a:e xmlns="u:d" xmlns:Z="u:z" xmlns:a="u:a"><f></f></a:e>'],
  ["inherits the element's default namespace", '<r xmlns="u:d" xmlns:a="u:a"><e a:b=""><f xmlns:a="u:a"/></e></r>', '<e xmlns="u:d" xmlns:a="u:a" a:b=""><f></f></e>'],
  ["inherits xml:lang", '<r xml:lang="ar"><e/></r>', '<e xml:lang="ar"></e>'],
])("the inclusive form %s", (_, xml, expected) => {
  expect(inclusiveForm(innerOf(xml))).toBe(expected);
});
