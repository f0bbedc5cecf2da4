import { localNameOf, parseXml, resolveName, type XmlElement } from "@falaj/xml";
import { schemaProblems, schemasIn } from "./schema.ts";

const SOAP = "http://schemas.xmlsoap.org/soap/envelope/";

/** As much of SOAP 1.1 as the SML uses. Unlike SOAP's own schema, it demands that the content be declared. */
const ENVELOPE = `<schema xmlns="http://www.w3.org/2001/XMLSchema" xmlns:soap="${SOAP}" targetNamespace="${SOAP}">
  <complexType name="Content"><sequence><any minOccurs="0" processContents="strict"/></sequence></complexType>
  <element name="Envelope"><complexType><sequence>
    <element name="Body" form="qualified" type="soap:Content"/>
  </sequence></complexType></element>
  <element name="Fault"><complexType><sequence>
    <element name="faultcode" type="QName"/>
    <element name="faultstring" type="string"/>
    <element name="detail" type="soap:Content"/>
  </sequence></complexType></element>
</schema>`;

/** What the SML's WSDLs find wrong with requests, their SOAPAction headers and their answers. Needs the test data. */
export async function smlProblems(
  calls: readonly { readonly action: string; readonly body: string; readonly answer: string }[],
): Promise<string[]> {
  if (calls.length === 0) throw new Error("There are no calls to check.");
  const files = [{ fileName: "soap.xsd", contents: ENVELOPE }, ...schemasIn("sml-smp")];
  const wsdls = files.filter(({ fileName }) => fileName.endsWith(".wsdl"));
  const actions = new Map(wsdls.flatMap(({ contents }) => actionsIn(parseXml(contents))));
  const wrongActions = calls.flatMap(({ action, body }) => {
    const content = parseXml(body).child(`{${SOAP}}Body`)?.children[0]?.name;
    return action === `"${actions.get(content)}"` ? [] : [`${action} is not the SOAPAction for ${content}.`];
  });
  const documents = calls.flatMap(({ body, answer }) => [body, answer]);
  return [...wrongActions, ...(await schemaProblems(documents, ["soap.xsd", "BDMSLService-1.0.xsd"], files))];
}

/** Each operation's request element, with its SOAPAction. */
function actionsIn(wsdl: XmlElement): [string | undefined, string | undefined][] {
  const operations = (section: string): XmlElement[] => childrenOf(childrenOf(wsdl, section)[0], "operation");
  return operations("binding").map((bound) => {
    const operation = operations("portType").find(({ attributes }) => attributes.name === bound.attributes.name);
    const input = childrenOf(operation, "input")[0]?.attributes.message;
    const message = childrenOf(wsdl, "message").find(({ attributes }) => `tns:${attributes.name}` === input);
    const [part] = childrenOf(message, "part");
    const content = part && resolveName(part, part.attributes.element ?? "");
    return [content, childrenOf(bound, "operation")[0]?.attributes.soapAction];
  });
}

function childrenOf(parent: XmlElement | undefined, localName: string): XmlElement[] {
  return parent?.children.filter(({ name }) => localNameOf(name) === localName) ?? [];
}
