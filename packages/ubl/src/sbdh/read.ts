import { intern, parseXml, type XmlElement, XmlError } from "@falaj/xml";

export interface Unreadable {
  readonly kind: "unreadable";
  readonly reason: string;
  /** Where the XML goes wrong, if one line can be named. */
  readonly line?: number;
}

export interface Sbdh {
  readonly kind: "envelope";
  readonly instanceId: string;
  readonly sender: string;
  readonly receiver: string;
  readonly documentTypeId: string | undefined;
  readonly documentScheme: string | undefined;
  readonly processId: string | undefined;
  readonly processScheme: string | undefined;
  /** The sender's country. */
  readonly country: string | undefined;
  readonly mlsTo: string | undefined;
  /** `FAILURE_ONLY` also when the envelope has no valid `MLS_TYPE`. */
  readonly mlsType: "ALWAYS_SEND" | "FAILURE_ONLY";
  /** `sourceTextOf(payload)` gives the document as it was written. */
  readonly payload: XmlElement;
}

export const PARTICIPANT_SCHEME = "iso6523-actorid-upis";
const ENVELOPE = "sh:StandardBusinessDocument";
const HEADER = "sh:StandardBusinessDocumentHeader";

export function readSbdh(xml: Uint8Array | string): Sbdh | Unreadable {
  const parsed = parse(xml);
  if (parsed.kind === "unreadable") return parsed;
  const header = parsed.root.name === ENVELOPE ? parsed.root.child(HEADER) : undefined;
  if (!header) return unreadable("The document is not in a StandardBusinessDocument with a header.");
  const sender = textAt(header, "sh:Sender", "sh:Identifier");
  const receiver = textAt(header, "sh:Receiver", "sh:Identifier");
  const instanceId = textAt(header, "sh:DocumentIdentification", "sh:InstanceIdentifier");
  const [payload, ...others] = parsed.root.children.filter((child) => child !== header);
  if (!sender) return unreadable("The envelope names no Sender.");
  if (!receiver) return unreadable("The envelope names no Receiver.");
  if (!instanceId) return unreadable("The envelope has no InstanceIdentifier.");
  if (!payload || others.length > 0) return unreadable("The envelope must hold exactly one document.");
  const scopes = header.child("sh:BusinessScope")?.children ?? [];
  const scope = (type: string, part = "sh:InstanceIdentifier"): string | undefined =>
    textAt(
      scopes.find((each) => textAt(each, "sh:Type") === type),
      part,
    );
  return {
    kind: "envelope",
    // These outlive the document, in caches and in Prisma's list of recent queries, and a slice would keep all of it.
    instanceId: intern(instanceId),
    sender: intern(sender),
    receiver: intern(receiver),
    documentTypeId: scope("DOCUMENTID"),
    documentScheme: scope("DOCUMENTID", "sh:Identifier"),
    processId: scope("PROCESSID"),
    processScheme: scope("PROCESSID", "sh:Identifier"),
    country: scope("COUNTRY_C1"),
    mlsTo: scope("MLS_TO", "sh:Identifier") === PARTICIPANT_SCHEME ? scope("MLS_TO") : undefined,
    mlsType: scope("MLS_TYPE") === "ALWAYS_SEND" ? "ALWAYS_SEND" : "FAILURE_ONLY",
    payload,
  };
}

/** The business document in some XML, whether it is bare or in an envelope. */
export function readPayload(
  xml: Uint8Array | string,
): { readonly kind: "payload"; readonly root: XmlElement } | Unreadable {
  const parsed = parse(xml);
  if (parsed.kind === "unreadable" || parsed.root.name !== ENVELOPE) return parsed;
  const [root, extra] = parsed.root.children.filter(({ name }) => name !== HEADER);
  if (root && !extra) return { kind: "payload", root };
  return unreadable("Put exactly one document in the envelope.", parsed.root.line);
}

/** The trimmed text at the end of a path of first children, unless it is absent or blank. */
export function textAt(start: XmlElement | undefined, ...path: string[]): string | undefined {
  return path.reduce((parent, name) => parent?.child(name), start)?.text.trim() || undefined;
}

export function unreadable(reason: string, line?: number): Unreadable {
  return { kind: "unreadable", reason, line };
}

function parse(xml: Uint8Array | string): { kind: "payload"; root: XmlElement } | Unreadable {
  try {
    return { kind: "payload", root: parseXml(xml) };
  } catch (error) {
    if (error instanceof XmlError) return unreadable(error.message, error.line);
    throw error;
  }
}
