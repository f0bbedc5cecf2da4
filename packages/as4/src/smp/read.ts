import type { X509Certificate } from "node:crypto";
import { intern } from "@falaj/xml";
import type { Document } from "@xmldom/xmldom";
import { isSameParticipant } from "../identifiers.ts";
import type { Routing } from "../message/user-message.ts";
import { commonNameOf } from "../pki/index.ts";
import { EXCLUSIVE, exclusiveForm, INCLUSIVE, inclusiveForm } from "../xml/canonical.ts";
import {
  attributeOf,
  certificateOf,
  childOf,
  childrenOf,
  domOfStranger,
  type Element,
  isNamed,
  Malformed,
  optionalChild,
  textOf,
} from "../xml/dom.ts";
import { algorithmOf, DS, demandAlgorithm, demandSignedBy, digestOf, readSignature } from "../xml/signature.ts";
import { AS4_PROFILE, ENVELOPED, IDS, SMP, WSA } from "./names.ts";

export interface Endpoint {
  readonly address: string;
  readonly certificate: X509Certificate;
}

type Content =
  | ({ readonly kind: "endpoint" } & Endpoint)
  /** `subject` names the certificate of the other SMP. */
  | { readonly kind: "redirect"; readonly address: string; readonly subject: string }
  /** Nothing for this process over AS4, at this time. */
  | { readonly kind: "none" };

/** The signature holds. Whether `signer` is to be trusted is the caller's to check. */
export type ServiceMetadata =
  (Content & { readonly signer: X509Certificate }) | { readonly kind: "invalid"; readonly reason: string };

const LONGEST_ADDRESS = 2048;

export function readServiceMetadata(xml: Uint8Array, wanted: Omit<Routing, "sender">, now: Date): ServiceMetadata {
  try {
    const root = domOfStranger(xml);
    if (!isNamed(root, SMP, "SignedServiceMetadata")) throw new Malformed("It is no SignedServiceMetadata.");
    const signer = verify(root);
    return { ...contentOf(childOf(root, SMP, "ServiceMetadata"), wanted, now), signer };
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    return { kind: "invalid", reason: error.message };
  }
}

/** Libraries write a subject's parts in different orders and forms. Its common name is the SMP's seat id. */
export function isSubjectOf(subject: string, certificate: X509Certificate): boolean {
  const named = /(?:^|[,/])\s*CN\s*=([^,/]+)/i.exec(subject)?.[1] ?? subject;
  return named.trim() === commonNameOf(certificate);
}

function verify(root: Element): X509Certificate {
  const signature = readSignature(childOf(root, DS, "Signature"));
  const { element, signedInfo, canonicalization, references } = signature;
  const [carried] = childrenOf(childOf(element, DS, "KeyInfo", "X509Data"), DS, "X509Certificate");
  if (!carried) throw new Malformed("The signature has no certificate.");
  const signer = certificateOf(carried);
  demandSignedBy(signature, canonicalForm(signedInfo, canonicalization), signer.publicKey);

  const [reference, another] = references;
  const [enveloped, method, third] = reference?.transforms ?? [];
  if (reference?.uri !== "" || another || third || algorithmOf(enveloped) !== ENVELOPED) {
    throw new Malformed("The signature must have one reference, to the whole document.");
  }
  root.removeChild(element);
  const signed = method ? canonicalForm(root, method) : inclusiveForm(root.ownerDocument as Document);
  if (digestOf(signed) !== reference.value) throw new Malformed("It has changed since it was signed.");
  return signer;
}

/** Older versions of the specification named the exclusive form, and some SMPs still use it. */
function canonicalForm(element: Element, method: Element): string {
  demandAlgorithm(method, "The canonicalisation", INCLUSIVE, EXCLUSIVE);
  return algorithmOf(method) === INCLUSIVE ? inclusiveForm(element) : exclusiveForm(element, method);
}

function contentOf(metadata: Element, wanted: Omit<Routing, "sender">, now: Date): Content {
  const redirect = optionalChild(metadata, SMP, "Redirect");
  if (redirect) {
    const subject = textOf(childOf(redirect, SMP, "CertificateUID"));
    return { kind: "redirect", address: attributeOf(redirect, "href"), subject };
  }
  const information = childOf(metadata, SMP, "ServiceInformation");
  // Or the signed answer about one participant could be passed off as another's.
  const isAsAsked =
    isSameParticipant(identifierIn(information, "Participant"), wanted.receiver) &&
    identifierIn(information, "Document") === wanted.documentType;
  if (!isAsAsked) throw new Malformed("It is about another participant or type of document.");
  const endpoint = childrenOf(childOf(information, SMP, "ProcessList"), SMP, "Process")
    .filter((process) => identifierIn(process, "Process") === wanted.process)
    .flatMap((process) => childrenOf(optionalChild(process, SMP, "ServiceEndpointList"), SMP, "Endpoint"))
    .find((each) => attributeOf(each, "transportProfile") === AS4_PROFILE && isActive(each, now.getTime()));
  if (!endpoint) return { kind: "none" };
  const address = textOf(childOf(endpoint, WSA, "EndpointReference", "Address"));
  if (address.length > LONGEST_ADDRESS) throw new Malformed("The endpoint's address is too long.");
  // The address is cached, and a slice would keep the whole answer alive.
  return {
    kind: "endpoint",
    address: intern(address),
    certificate: certificateOf(childOf(endpoint, SMP, "Certificate")),
  };
}

function identifierIn(parent: Element, kind: string): string {
  const element = childOf(parent, IDS, `${kind}Identifier`);
  return `${attributeOf(element, "scheme")}::${textOf(element)}`;
}

function isActive(endpoint: Element, now: number): boolean {
  const timeOf = (name: string): number => {
    const text = textOf(optionalChild(endpoint, SMP, name));
    return Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
  };
  // A date that is absent is NaN, and so sets no limit.
  return !(timeOf("ServiceActivationDate") > now || timeOf("ServiceExpirationDate") < now);
}
