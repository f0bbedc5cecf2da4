import { element, serializeXml, type XmlElement } from "@falaj/xml";

/** Each goes before a local name, to name an element in a tree. */
export const SOAP = "{http://schemas.xmlsoap.org/soap/envelope/}";
export const LOCATOR = "{http://busdox.org/serviceMetadata/locator/1.0/}";
export const IDENTIFIERS = "{http://busdox.org/transport/identifiers/1.0/}";
export const BDMSL = "{ec:services:wsdl:BDMSL:data:1.0}";

export function envelopeOf(content?: XmlElement): string {
  return serializeXml(element(`${SOAP}Envelope`, [element(`${SOAP}Body`, [content])]));
}
