import type { X509Certificate } from "node:crypto";
import { escapeAttribute, escapeText } from "@falaj/xml";
import { splitIdentifier } from "../identifiers.ts";
import type { Credential } from "../pki/index.ts";
import { INCLUSIVE, inclusiveForm } from "../xml/canonical.ts";
import { domOf, type Element } from "../xml/dom.ts";
import { digestOf, writeSignature, writeSignedInfo } from "../xml/signature.ts";
import { AS4_PROFILE, ENVELOPED, IDS, SMP, WSA } from "./names.ts";

/** That a participant receives one type of document at an access point. Identifiers are `scheme::value`. */
export interface Publication {
  readonly participant: string;
  readonly documentType: string;
  readonly process: string;
  readonly address: string;
  readonly certificate: X509Certificate;
  readonly description: string;
  readonly contact: string;
}

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';
const NAMESPACES = `xmlns="${SMP}" xmlns:ids="${IDS}" xmlns:wsa="${WSA}"`;

/** Where an SMP serves a participant's group or, with a document type, its metadata. */
export function smpAddressOf(smp: string, participant: string, documentType?: string): string {
  const group = `${smp}/${encodeURIComponent(participant)}`;
  return documentType ? `${group}/services/${encodeURIComponent(documentType)}` : group;
}

export function writeServiceGroup(smp: string, participant: string, documentTypes: readonly string[]): string {
  const references = documentTypes.map(
    (type) => `<ServiceMetadataReference href="${escapeAttribute(smpAddressOf(smp, participant, type))}"/>`,
  );
  return (
    `${DECLARATION}<ServiceGroup ${NAMESPACES}>${identifier("Participant", participant)}` +
    `<ServiceMetadataReferenceCollection>${references.join("")}</ServiceMetadataReferenceCollection></ServiceGroup>`
  );
}

export function writeServiceMetadata(published: Publication, signer: Credential): Promise<string> {
  const endpoint =
    `<Endpoint transportProfile="${AS4_PROFILE}">` +
    `<wsa:EndpointReference><wsa:Address>${escapeText(published.address)}</wsa:Address></wsa:EndpointReference>` +
    "<RequireBusinessLevelSignature>false</RequireBusinessLevelSignature>" +
    `<Certificate>${published.certificate.raw.toString("base64")}</Certificate>` +
    `<ServiceDescription>${escapeText(published.description)}</ServiceDescription>` +
    `<TechnicalContactUrl>${escapeText(published.contact)}</TechnicalContactUrl></Endpoint>`;
  const information =
    `<ServiceInformation>${identifier("Participant", published.participant)}` +
    `${identifier("Document", published.documentType)}<ProcessList><Process>${identifier("Process", published.process)}` +
    `<ServiceEndpointList>${endpoint}</ServiceEndpointList></Process></ProcessList></ServiceInformation>`;
  return signServiceMetadata(information, signer);
}

export async function signServiceMetadata(content: string, { key, certificate }: Credential): Promise<string> {
  const inRoot = (xml: string): string => `<SignedServiceMetadata ${NAMESPACES}>${xml}</SignedServiceMetadata>`;
  const metadata = `<ServiceMetadata>${content}</ServiceMetadata>`;
  const value = digestOf(inclusiveForm(domOf(inRoot(metadata))));
  const signedInfo = writeSignedInfo(INCLUSIVE, [{ uri: "", transform: ENVELOPED, value }]);
  // The inclusive form of an element has the namespaces of its ancestors.
  const canonical = inclusiveForm(domOf(inRoot(signedInfo)).firstChild as Element);
  const subject = escapeText(certificate.subject.split("\n").reverse().join(","));
  const keyInfo =
    `<ds:X509Data><ds:X509SubjectName>${subject}</ds:X509SubjectName>` +
    `<ds:X509Certificate>${certificate.raw.toString("base64")}</ds:X509Certificate></ds:X509Data>`;
  return DECLARATION + inRoot(metadata + (await writeSignature({ signedInfo, canonical }, key, keyInfo)));
}

function identifier(kind: string, qualified: string): string {
  const [scheme, value] = splitIdentifier(qualified);
  return `<ids:${kind}Identifier scheme="${escapeAttribute(scheme)}">${escapeText(value)}</ids:${kind}Identifier>`;
}
