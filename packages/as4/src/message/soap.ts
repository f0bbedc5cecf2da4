import { randomUUID, type X509Certificate } from "node:crypto";
import { escapeText } from "@falaj/xml";
import type { Credential } from "../pki/index.ts";
import { EXCLUSIVE, exclusiveForm } from "../xml/canonical.ts";
import {
  attributeOf,
  certificateOf,
  childOf,
  domOf,
  domOfStranger,
  type Element,
  elementsIn,
  isNamed,
  Malformed,
  optionalChild,
} from "../xml/dom.ts";
import {
  type Digest,
  DS,
  demandAlgorithm,
  demandSignedBy,
  digestOf,
  type Reference,
  type Signature,
  writeSignature,
  writeSignedInfo,
} from "../xml/signature.ts";
import { EB, SOAP, SWA, WSS, WSSE, WSU } from "./names.ts";

/** A SOAP envelope. None of it can be believed before its signature is checked. */
export interface Soap {
  readonly messaging: Element;
  readonly body: Element;
  readonly security: Element | undefined;
  /** By `#` and their id. */
  readonly elements: ReadonlyMap<string, Element>;
}

/** Peers write about 10 KB. Anybody may send one, so the work that it can cause is bounded. */
const LARGEST_SOAP = 64 * 1024;
const MOST_REFERENCES = 8;

const X509 = `${WSS}x509-token-profile-1.0#X509v3`;
const ATTACHMENT_TRANSFORM = `${SWA}Attachment-Content-Signature-Transform`;
const SIGNED_PART = `xmlns:env="${SOAP}" xmlns:wsu="${WSU}"`;
const BODY = `<env:Body ${SIGNED_PART} wsu:Id="body"/>`;
const BODY_DIGEST = digestOfOwn("body", BODY);

export function newMessageId(): string {
  return `${randomUUID()}@falaj`;
}

export function writeMessageInfo(messageId: string, refersTo?: string): string {
  return (
    `<eb:MessageInfo><eb:Timestamp>${new Date().toISOString()}</eb:Timestamp><eb:MessageId>${messageId}</eb:MessageId>` +
    `${refersTo ? `<eb:RefToMessageId>${escapeText(refersTo)}</eb:RefToMessageId>` : ""}</eb:MessageInfo>`
  );
}

/** A certificate for the Security header, and what points at it from a KeyInfo. */
export function writeToken(id: string, certificate: X509Certificate): { token: string; pointer: string } {
  const types = `EncodingType="${WSS}soap-message-security-1.0#Base64Binary" ValueType="${X509}"`;
  return {
    token: `<wsse:BinarySecurityToken ${types} wsu:Id="${id}">${certificate.raw.toString("base64")}</wsse:BinarySecurityToken>`,
    pointer: `<wsse:SecurityTokenReference><wsse:Reference URI="#${id}" ValueType="${X509}"/></wsse:SecurityTokenReference>`,
  };
}

/** Puts a user message or a signal into an envelope, and signs it, the empty Body and any attachment. */
export async function writeSoap(
  message: string,
  signer: Credential,
  attachment?: { readonly digest: Digest; readonly encryption: string },
): Promise<{ xml: string; digests: Digest[] }> {
  const messaging = `<eb:Messaging xmlns:eb="${EB}" ${SIGNED_PART} env:mustUnderstand="true" wsu:Id="messaging">${message}</eb:Messaging>`;
  const attached = attachment ? [{ ...attachment.digest, transform: ATTACHMENT_TRANSFORM }] : [];
  const digests = [digestOfOwn("messaging", messaging), BODY_DIGEST, ...attached];
  const signedInfo = writeSignedInfo(EXCLUSIVE, digests);
  const { token, pointer } = writeToken("signer", signer.certificate);
  const signature = await writeSignature(
    { signedInfo, canonical: exclusiveForm(domOf(signedInfo)) },
    signer.key,
    pointer,
  );
  const security =
    `<wsse:Security xmlns:wsse="${WSSE}" xmlns:wsu="${WSU}" env:mustUnderstand="true">` +
    `${attachment?.encryption ?? ""}${token}${signature}</wsse:Security>`;
  const envelope = `<env:Envelope xmlns:env="${SOAP}"><env:Header>${security}${messaging}</env:Header>${BODY}</env:Envelope>`;
  return { xml: `<?xml version="1.0" encoding="UTF-8"?>${envelope}`, digests };
}

function digestOfOwn(id: string, xml: string): Digest & { transform: string } {
  return { uri: `#${id}`, transform: EXCLUSIVE, value: digestOf(exclusiveForm(domOf(xml))) };
}

export function readSoap(bytes: Uint8Array): Soap {
  if (bytes.length > LARGEST_SOAP) throw new Malformed(`The SOAP envelope may have at most ${LARGEST_SOAP} bytes.`);
  const envelope = domOfStranger(bytes);
  if (!isNamed(envelope, SOAP, "Envelope")) throw new Malformed("The XML is no SOAP 1.2 envelope.");
  const header = childOf(envelope, SOAP, "Header");
  const messaging = childOf(header, EB, "Messaging");
  const security = optionalChild(header, WSSE, "Security");
  const unknown = elementsIn(header)
    .filter((block) => block !== messaging && block !== security)
    .find((block) => /^(true|1)$/.test(block.getAttributeNS(SOAP, "mustUnderstand") ?? ""));
  if (unknown) throw new Malformed(`The header ${unknown.localName} is not understood.`);
  return { messaging, security, body: childOf(envelope, SOAP, "Body"), elements: byId(envelope, new Map()) };
}

function byId(element: Element, found: Map<string, Element>): Map<string, Element> {
  for (const { prefix, localName, value } of element.attributes) {
    if (prefix === "xmlns" || localName?.toLowerCase() !== "id") continue;
    if ((found.get(`#${value}`) ?? element) !== element) throw new Malformed("Two elements have the same id.");
    found.set(`#${value}`, element);
  }
  for (const child of elementsIn(element)) byId(child, found);
  return found;
}

/** The certificate that a Signature or an EncryptedKey points at, if the message carries it. */
export function tokenOf({ elements }: Soap, user: Element): X509Certificate | undefined {
  const pointer = optionalChild(optionalChild(user, DS, "KeyInfo"), WSSE, "SecurityTokenReference");
  const reference = optionalChild(pointer, WSSE, "Reference");
  if (!reference) return undefined;
  const token = elements.get(attributeOf(reference, "URI"));
  if (token && isNamed(token, WSSE, "BinarySecurityToken") && attributeOf(token, "ValueType") === X509) {
    return certificateOf(token);
  }
  throw new Malformed(`${user.localName} points at no X509v3 token.`);
}

/**
 * Demands that the very Messaging and Body that we read are signed, not copies of them that stand elsewhere.
 * Returns the references to attachments, which can be checked only after decryption.
 */
export function verifySoap(soap: Soap, signature: Signature, signer: X509Certificate): Reference[] {
  const { signedInfo, canonicalization, references } = signature;
  demandAlgorithm(canonicalization, "CanonicalizationMethod", EXCLUSIVE);
  demandSignedBy(signature, exclusiveForm(signedInfo, canonicalization), signer.publicKey);
  if (references.length > MOST_REFERENCES) throw new Malformed("The signature has too many references.");
  const isAttached = ({ uri }: Reference): boolean => uri.startsWith("cid:");
  const unsigned = new Set([soap.messaging, soap.body]);
  for (const reference of references) {
    const [transform, another] = reference.transforms;
    const algorithm = isAttached(reference) ? ATTACHMENT_TRANSFORM : EXCLUSIVE;
    demandAlgorithm(another ? undefined : transform, "A reference's one Transform", algorithm);
    if (isAttached(reference)) continue;
    const target = soap.elements.get(reference.uri);
    if (!target) throw new Malformed("A signed element is missing.");
    if (digestOf(exclusiveForm(target, transform)) !== reference.value) {
      throw new Malformed(`${target.localName} has changed since it was signed.`);
    }
    unsigned.delete(target);
  }
  const [left] = unsigned;
  if (left) throw new Malformed(`The signature does not cover ${left.localName}.`);
  return references.filter(isAttached);
}
