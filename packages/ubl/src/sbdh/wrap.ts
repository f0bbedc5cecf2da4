import {
  element,
  localNameOf,
  NAMESPACES,
  namespaceOf,
  parseXml,
  serializeXml,
  sourceTextOf,
  XML_DECLARATION,
  type XmlElement,
} from "@falaj/xml";
import { type DocumentType, documentTypeId } from "./document-types.ts";
import { PARTICIPANT_SCHEME } from "./read.ts";

export interface Addressing {
  /** The envelope's own identifier, which receipts refer to. It is not the invoice's UUID. */
  readonly instanceId: string;
  /** Participants, such as `0235:1000000001`. */
  readonly sender: string;
  readonly receiver: string;
  readonly documentType: DocumentType;
  readonly createdAt: Date;
  /** The provider that the MLS should go to, such as `0242:000001`. */
  readonly mlsTo?: string;
}

export interface Wrapped {
  readonly bytes: Buffer;
  /** `bytes.subarray(payloadStart, payloadEnd)` is the payload: a whole UTF-8 document, less its XML declaration. */
  readonly payloadStart: number;
  readonly payloadEnd: number;
}

const PROLOG = /^(?:\xEF\xBB\xBF)?(?:<\?xml\s[^>]*>)?\s*(?=<(?!\?xml\s)[ -~])/;
const OTHER_ENCODING = /encoding\s*=\s*["'](?!utf-8["'])/i;

/** Puts a document into an envelope as it is. Only its XML declaration goes, and another encoding becomes UTF-8. */
export function wrapInSbdh(document: Uint8Array | string, addressing: Addressing): Wrapped {
  const payload = payloadOf(document);
  const ownRoot = `<${localNameOf(addressing.documentType.root)}`;
  // A payload that may not declare a default namespace of its own must not inherit the envelope's.
  const [tag, xmlns] =
    payload.toString("latin1", 0, ownRoot.length) === ownRoot
      ? ["StandardBusinessDocument", "xmlns"]
      : ["sh:StandardBusinessDocument", "xmlns:sh"];
  const header = serializeXml(headerOf(addressing), { declaration: false });
  const before = Buffer.from(`${XML_DECLARATION}<${tag} ${xmlns}="${NAMESPACES.sh}">\n${header}\n`);
  const bytes = Buffer.concat([before, payload, Buffer.from(`\n</${tag}>\n`)]);
  return { bytes, payloadStart: before.length, payloadEnd: before.length + payload.length };
}

/** UTF-8 is never parsed. */
function payloadOf(document: Uint8Array | string): Buffer {
  const bytes = Buffer.from(document);
  const prolog = PROLOG.exec(bytes.toString("latin1", 0, 256))?.[0];
  if (prolog !== undefined && !OTHER_ENCODING.test(prolog)) return bytes.subarray(prolog.length);
  return Buffer.from(sourceTextOf(parseXml(document)));
}

function headerOf({ instanceId, sender, receiver, documentType, createdAt, mlsTo }: Addressing): XmlElement {
  const wantsMls = !documentType.unanswered;
  return element("sh:StandardBusinessDocumentHeader", [
    element("sh:HeaderVersion", "1.0"),
    element("sh:Sender", [element("sh:Identifier", sender, { Authority: PARTICIPANT_SCHEME })]),
    element("sh:Receiver", [element("sh:Identifier", receiver, { Authority: PARTICIPANT_SCHEME })]),
    element("sh:DocumentIdentification", [
      element("sh:Standard", namespaceOf(documentType.root)),
      element("sh:TypeVersion", documentType.version),
      element("sh:InstanceIdentifier", instanceId),
      element("sh:Type", localNameOf(documentType.root)),
      element("sh:CreationDateAndTime", createdAt.toISOString()),
    ]),
    element("sh:BusinessScope", [
      scope("DOCUMENTID", documentTypeId(documentType), documentType.scheme),
      scope("PROCESSID", documentType.processId, "cenbii-procid-ubl"),
      scope("COUNTRY_C1", "AE"),
      wantsMls && mlsTo !== undefined && scope("MLS_TO", mlsTo, PARTICIPANT_SCHEME),
      // Unless asked, a receiver answers only when it rejects.
      wantsMls && scope("MLS_TYPE", "ALWAYS_SEND"),
    ]),
  ]);
}

function scope(type: string, value: string, scheme?: string): XmlElement {
  return element("sh:Scope", [
    element("sh:Type", type),
    element("sh:InstanceIdentifier", value),
    scheme !== undefined && element("sh:Identifier", scheme),
  ]);
}
