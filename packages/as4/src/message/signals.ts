import { escapeAttribute, escapeText } from "@falaj/xml";
import { XMLSerializer } from "@xmldom/xmldom";
import type { Credential } from "../pki/index.ts";
import { attributeOf, childOf, childrenOf, type Element, Malformed, optionalChild, textOf } from "../xml/dom.ts";
import { DS, readReference, readSignature } from "../xml/signature.ts";
import { ERRORS } from "./errors.ts";
import { type HttpBody, readMime } from "./mime.ts";
import { EB, EBBP, SOAP_TYPE } from "./names.ts";
import type { OpenedMessage, RefusedMessage } from "./open.ts";
import type { PackedMessage } from "./pack.ts";
import { newMessageId, readSoap, type Soap, verifySoap, writeMessageInfo, writeSoap } from "./soap.ts";

export type Signal =
  /** `xml` is the receiver's signed word that it has this very message. */
  | { readonly kind: "receipt"; readonly xml: Buffer }
  | { readonly kind: "error"; readonly code: string; readonly detail: string }
  /** It claims to be a receipt, and proves nothing. */
  | { readonly kind: "bad-receipt"; readonly reason: string }
  /** It is no AS4 at all, such as a proxy's page. */
  | { readonly kind: "unreadable"; readonly reason: string };

export function writeReceipt({ messageId, references, credential }: OpenedMessage): Promise<HttpBody> {
  const copies = references.map(({ element }) => new XMLSerializer().serializeToString(element));
  const parts = copies.map((copy) => `<ebbp:MessagePartNRInformation>${copy}</ebbp:MessagePartNRInformation>`);
  const proof = `<ebbp:NonRepudiationInformation xmlns:ebbp="${EBBP}">${parts.join("")}</ebbp:NonRepudiationInformation>`;
  return writeSignal(`<eb:Receipt>${proof}</eb:Receipt>`, messageId, credential);
}

export function writeError(
  { error, detail, messageId }: Omit<RefusedMessage, "kind">,
  signer: Credential,
): Promise<HttpBody> {
  const { code, category, origin } = ERRORS[error];
  const about = messageId ? ` refToMessageInError="${escapeAttribute(messageId)}"` : "";
  // A parser's message may quote a character that XML cannot carry.
  const text = escapeText(detail.slice(0, 1000).replace(/[^ -\uD7FF]/g, "?"));
  const content =
    `<eb:Error category="${category}" errorCode="${code}" origin="${origin}"${about} severity="failure" shortDescription="${error}">` +
    `<eb:Description xml:lang="en">${text}</eb:Description><eb:ErrorDetail>${text}</eb:ErrorDetail></eb:Error>`;
  return writeSignal(content, messageId, signer);
}

async function writeSignal(content: string, refersTo: string | undefined, signer: Credential): Promise<HttpBody> {
  const signal = `<eb:SignalMessage>${writeMessageInfo(newMessageId(), refersTo)}${content}</eb:SignalMessage>`;
  return { contentType: `${SOAP_TYPE}; charset=UTF-8`, body: Buffer.from((await writeSoap(signal, signer)).xml) };
}

/** An error need not be signed: a peer that cannot read a message often does not sign its answer. */
export function readSignal(answer: HttpBody, sent: PackedMessage): Signal {
  let failure: "unreadable" | "bad-receipt" = "unreadable";
  try {
    const xml = readMime(answer).soap;
    const soap = readSoap(xml);
    const signal = childOf(soap.messaging, EB, "SignalMessage");
    const errors = childrenOf(signal, EB, "Error");
    const receipt = optionalChild(signal, EB, "Receipt");
    const error = errors.find((each) => !receipt || attributeOf(each, "severity") !== "warning");
    if (error) return { kind: "error", code: attributeOf(error, "errorCode"), detail: detailOf(error) };
    failure = "bad-receipt";
    demandProof(soap, signal, sent);
    return { kind: "receipt", xml };
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    return { kind: failure, reason: error.message };
  }
}

function detailOf(error: Element): string {
  const texts = ["Description", "ErrorDetail"].map((name) => textOf(childrenOf(error, EB, name)[0]));
  return [...new Set(texts)].filter(Boolean).join(" ") || attributeOf(error, "shortDescription");
}

function demandProof(soap: Soap, signal: Element, { messageId, digests, receiver }: PackedMessage): void {
  const signature = optionalChild(soap.security, DS, "Signature");
  if (!signature) throw new Malformed("It is not signed.");
  verifySoap(soap, readSignature(signature), receiver);
  if (textOf(childOf(signal, EB, "MessageInfo", "RefToMessageId")) !== messageId) {
    throw new Malformed("It is for another message.");
  }
  const proof = childOf(childOf(signal, EB, "Receipt"), EBBP, "NonRepudiationInformation");
  const repeated = childrenOf(proof, EBBP, "MessagePartNRInformation")
    .flatMap((part) => childrenOf(part, DS, "Reference"))
    .map(readReference);
  const missing = digests.find(({ uri, value }) => !repeated.some((each) => each.uri === uri && each.value === value));
  if (missing) throw new Malformed(`It does not repeat the digest of ${missing.uri}.`);
}
