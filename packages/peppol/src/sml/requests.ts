import { X509Certificate } from "node:crypto";
import { PARTICIPANT_SCHEME } from "@falaj/ubl/sbdh";
import { element, type XmlElement } from "@falaj/xml";
import { BDMSL, envelopeOf, IDENTIFIERS, LOCATOR } from "./soap.ts";

export interface SmlRequest {
  readonly service: "manageservicemetadata" | "manageparticipantidentifier" | "bdmslservice";
  readonly action: string;
  readonly body: string;
}

const SMP_ACTION = "http://busdox.org/serviceMetadata/ManageServiceMetadataService/1.0/:";
// The nine spaces are in the WSDL, and the SML expects them.
const PARTICIPANT_ACTION = `http://busdox.org/serviceMetadata/ManageBusinessIdentifierService/1.0/${" ".repeat(9)}:`;

const SMP_ROOTS = {
  create: "CreateServiceMetadataPublisherService",
  update: "UpdateServiceMetadataPublisherService",
};
const PARTICIPANT_ROOTS = {
  create: "CreateParticipantIdentifier",
  delete: "DeleteParticipantIdentifier",
  prepareMigrate: "PrepareMigrationRecord",
  migrate: "CompleteMigrationRecord",
};

export function smpRequest(operation: keyof typeof SMP_ROOTS, smpId: string, address: string): SmlRequest {
  const content = element(LOCATOR + SMP_ROOTS[operation], [
    element(`${LOCATOR}PublisherEndpoint`, [
      element(`${LOCATOR}LogicalAddress`, address),
      // The schema demands an IP address, but NAPTR records hold only the logical one.
      element(`${LOCATOR}PhysicalAddress`, "0.0.0.0"),
    ]),
    publisher(smpId),
  ]);
  return { service: "manageservicemetadata", action: `${SMP_ACTION}${operation}In`, body: envelopeOf(content) };
}

export function participantRequest(
  operation: keyof typeof PARTICIPANT_ROOTS,
  smpId: string,
  participantId: string,
  migrationKey?: string,
): SmlRequest {
  const content = element(LOCATOR + PARTICIPANT_ROOTS[operation], [
    publisher(smpId),
    element(`${IDENTIFIERS}ParticipantIdentifier`, participantId, { scheme: PARTICIPANT_SCHEME }),
    migrationKey !== undefined && element(`${LOCATOR}MigrationKey`, migrationKey),
  ]);
  const action = `${PARTICIPANT_ACTION}${operation}In`;
  return { service: "manageparticipantidentifier", action, body: envelopeOf(content) };
}

export function certificateRequest(certificatePem: string, date: string): SmlRequest {
  const content = element(`${BDMSL}PrepareChangeCertificate`, [
    // Read and written again, so that a private key in the same file never leaves.
    element(`${BDMSL}newCertificatePublicKey`, new X509Certificate(certificatePem).toString()),
    element(`${BDMSL}migrationDate`, date),
  ]);
  const action = "ec:services:wsdl:BDMSL:1.0:prepareChangeCertificateIn";
  return { service: "bdmslservice", action, body: envelopeOf(content) };
}

function publisher(smpId: string): XmlElement {
  return element(`${LOCATOR}ServiceMetadataPublisherID`, smpId);
}
