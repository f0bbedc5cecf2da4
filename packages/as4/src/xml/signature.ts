import { createHash, type KeyObject, sign, verify } from "node:crypto";
import { promisify } from "node:util";
import { escapeAttribute } from "@falaj/xml";
import { attributeOf, bytesOf, childOf, childrenOf, type Element, Malformed, optionalChild } from "./dom.ts";

export const DS = "http://www.w3.org/2000/09/xmldsig#";
export const SHA256 = "http://www.w3.org/2001/04/xmlenc#sha256";
const RSA_SHA256 = "http://www.w3.org/2001/04/xmldsig-more#rsa-sha256";

/** Sound XML that names an algorithm outside the profile. */
export class OtherAlgorithm extends Malformed {}

/** One thing that a signature covers. */
export interface Digest {
  readonly uri: string;
  /** SHA-256, in base64. */
  readonly value: string;
}

export interface Reference extends Digest {
  readonly element: Element;
  readonly transforms: readonly Element[];
}

export interface Signature {
  readonly element: Element;
  readonly signedInfo: Element;
  readonly canonicalization: Element;
  readonly references: readonly Reference[];
}

export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("base64");
}

export function algorithmOf(element: Element | undefined): string {
  return attributeOf(element, "Algorithm");
}

export function demandAlgorithm(element: Element | undefined, name: string, ...allowed: string[]): void {
  if (!allowed.includes(algorithmOf(element))) throw new OtherAlgorithm(`${name} must be ${allowed.join(" or ")}.`);
}

export function readSignature(element: Element): Signature {
  const signedInfo = childOf(element, DS, "SignedInfo");
  demandAlgorithm(childOf(signedInfo, DS, "SignatureMethod"), "SignatureMethod", RSA_SHA256);
  const canonicalization = childOf(signedInfo, DS, "CanonicalizationMethod");
  return {
    element,
    signedInfo,
    canonicalization,
    references: childrenOf(signedInfo, DS, "Reference").map(readReference),
  };
}

export function readReference(element: Element): Reference {
  demandAlgorithm(childOf(element, DS, "DigestMethod"), "DigestMethod", SHA256);
  return {
    element,
    uri: attributeOf(element, "URI"),
    value: bytesOf(childOf(element, DS, "DigestValue")).toString("base64"),
    transforms: childrenOf(optionalChild(element, DS, "Transforms"), DS, "Transform"),
  };
}

/** Says nothing yet of what the references point at. */
export function demandSignedBy({ element }: Signature, canonicalSignedInfo: string, key: KeyObject): void {
  const value = bytesOf(childOf(element, DS, "SignatureValue"));
  if (!verify("sha256", Buffer.from(canonicalSignedInfo), key, value)) throw new Malformed("The signature is wrong.");
}

export function writeSignedInfo(
  canonicalization: string,
  digests: readonly (Digest & { readonly transform: string })[],
): string {
  const references = digests.map(
    ({ uri, transform, value }) =>
      `<ds:Reference URI="${escapeAttribute(uri)}"><ds:Transforms><ds:Transform Algorithm="${transform}"/></ds:Transforms>` +
      `<ds:DigestMethod Algorithm="${SHA256}"/><ds:DigestValue>${value}</ds:DigestValue></ds:Reference>`,
  );
  return (
    `<ds:SignedInfo xmlns:ds="${DS}"><ds:CanonicalizationMethod Algorithm="${canonicalization}"/>` +
    `<ds:SignatureMethod Algorithm="${RSA_SHA256}"/>${references.join("")}</ds:SignedInfo>`
  );
}

/** RSA is a third of a message's cost, so it runs on the thread pool. */
export async function writeSignature(
  { signedInfo, canonical }: { signedInfo: string; canonical: string },
  key: KeyObject,
  keyInfo: string,
): Promise<string> {
  const value = (await promisify(sign)("sha256", Buffer.from(canonical), key)).toString("base64");
  return (
    `<ds:Signature xmlns:ds="${DS}">${signedInfo}<ds:SignatureValue>${value}</ds:SignatureValue>` +
    `<ds:KeyInfo>${keyInfo}</ds:KeyInfo></ds:Signature>`
  );
}
