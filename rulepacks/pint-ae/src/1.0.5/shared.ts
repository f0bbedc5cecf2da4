import { normalizeSpace, type Path, some, type Test } from "@falaj/rules/vocabulary";
import { isBlank, type XmlElement } from "@falaj/xml";

export const PARTY_ID = "cac:PartyIdentification/cbc:ID";

export function anyFilled(path: Path): Test {
  return (element) => some(element, path, ({ text }) => !isBlank(text));
}

export function schemeOf(id: XmlElement): string {
  return normalizeSpace(id.attributes.schemeID ?? "").toUpperCase();
}

export function isSepa(id: XmlElement): boolean {
  return schemeOf(id) === "SEPA";
}
