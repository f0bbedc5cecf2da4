import { fieldOf } from "@falaj/ubl";
import { NAMESPACES, nameIn, parseXml, pathOf, type XmlElement } from "@falaj/xml";
import { type Finding, type LayerId, MAX_FINDINGS, SCHEMA_RULE, shortened } from "../report.ts";

const SVRL = "http://purl.oclc.org/dsdl/svrl";
const OUTCOMES = [nameIn(SVRL, "failed-assert"), nameIn(SVRL, "successful-report")];
const STEP = /\/(?:\*:([^[/]+)\[namespace-uri\(\)='([^']*)'\]|([^[/@]+))\[(\d+)\]/g;

/** xmllint and saxon-js quote a value in full. */
export const LONGEST_MESSAGE = 2000;

export function findingAt(root: XmlElement, element: XmlElement, found: Omit<Finding, "path" | "detail">): Finding {
  return { ...found, path: pathOf(element, root), detail: { field: fieldOf(element), line: element.line } };
}

/** Reads the report that a Schematron stylesheet writes. */
export function findingsInSvrl(svrl: string, layer: LayerId, root: XmlElement): Finding[] {
  const outcomes = parseXml(svrl).children.filter(({ name }) => OUTCOMES.includes(name));
  return outcomes.map((outcome) => {
    const { id = "", flag, location = "" } = outcome.attributes;
    const text = outcome.child(nameIn(SVRL, "text"))?.text ?? "";
    return findingAt(root, elementAt(root, location), {
      rule: id,
      severity: flag === "warning" || flag === "error" ? flag : "fatal",
      layer,
      message: text
        .replace(/^\s*\[[^\]]*]\s*-?/, "")
        .replace(/\s+/g, " ")
        .trim(),
    });
  });
}

function elementAt(root: XmlElement, location: string): XmlElement {
  let element = root;
  for (const [, localName, namespace = "", plainName = "", position] of [...location.matchAll(STEP)].slice(1)) {
    element = element.childrenNamed(nameIn(namespace, localName ?? plainName))[Number(position) - 1] ?? element;
  }
  return element;
}

/** Reads what xmllint prints of a file named `document`. A value that it quotes can span lines. */
export function findingsOfXmllint(output: string, root: XmlElement): Finding[] {
  const errors = [...output.matchAll(/^document:(\d+):.*?Schemas validity error : ([\s\S]*?)\n(?=document[: ])/gm)];
  return errors.slice(0, MAX_FINDINGS).map(([, line, message = ""]) => schemaFinding(message, Number(line), root));
}

/** xmllint gives a line and names an element, from which the path is found. */
export function schemaFinding(message: string, line: number, root: XmlElement): Finding {
  let plain = shortened(message, LONGEST_MESSAGE).replace(/\s+/g, " ");
  for (const [prefix, namespace] of Object.entries(NAMESPACES)) {
    plain = plain.replaceAll(`{${namespace}}`, `${prefix}:`);
  }
  const name = /^Element '([^']+)'/.exec(plain)?.[1];
  const element = findElement(root, (each) => each.name === name && each.line === line) ?? root;
  return findingAt(root, element, { rule: SCHEMA_RULE, severity: "fatal", layer: "xsd", message: plain });
}

function findElement(element: XmlElement, matches: (element: XmlElement) => boolean): XmlElement | undefined {
  if (matches(element)) return element;
  for (const child of element.children) {
    const found = findElement(child, matches);
    if (found) return found;
  }
  return undefined;
}
