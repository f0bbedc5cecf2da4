import { Type } from "@sinclair/typebox";
import { route } from "../routes.ts";
import { Closed, ErrorBody, File, ListOf, NoContent } from "../schemas.ts";
import { Month, ProviderStatus, SentStatistics, SmlRegistration, StatisticsKind } from "./schemas.ts";

const forPeers = {
  access: "peer",
  tag: "Access point",
  description: "For other Peppol providers. 404 unless Falaj is its own access point.",
} as const;
const participant = Type.String({ description: "Such as `iso6523-actorid-upis::0235:1000000001`." });
const published = { 200: File("text/xml"), 404: ErrorBody };

export const receiveAs4 = route({
  ...forPeers,
  id: "receiveAs4",
  method: "POST",
  path: "/as4",
  summary: "Take a Peppol AS4 message, and answer with a receipt or an ebMS error",
  body: { bytes: { "multipart/related": Type.String({ format: "binary" }) } },
  responses: { 200: File("application/soap+xml"), 404: ErrorBody },
});

export const getServiceGroup = route({
  ...forPeers,
  id: "getServiceGroup",
  method: "GET",
  path: "/smp/{participant}",
  summary: "List what a participant receives",
  params: Type.Object({ participant }),
  responses: published,
});

export const getServiceMetadata = route({
  ...forPeers,
  id: "getServiceMetadata",
  method: "GET",
  path: "/smp/{participant}/services/{documentType}",
  summary: "Say, signed, where a participant receives a type of document",
  params: Type.Object({ participant, documentType: Type.String() }),
  responses: published,
});

const ops = { access: "operator", tag: "Access point" } as const;
const refusals = { 404: ErrorBody, 409: ErrorBody };
const ofParticipant = Type.Object({ participantId: Type.String() });

export const getProviderStatus = route({
  ...ops,
  id: "getProviderStatus",
  method: "GET",
  path: "/ops/peppol",
  summary: "Show the access point's certificates, and what waits or has failed",
  responses: { 200: ProviderStatus, 404: ErrorBody },
});

export const registerWithSml = route({
  ...ops,
  id: "registerWithSml",
  method: "POST",
  path: "/ops/peppol/participants/{participantId}/register",
  summary: "Register a tenant's participant with the SML now, or with a key take it over from another provider",
  params: ofParticipant,
  body: { json: Closed({ migrationKey: Type.Optional(Type.String()) }), isOptional: true },
  responses: { 200: SmlRegistration, ...refusals },
});

export const moveParticipantOut = route({
  ...ops,
  id: "moveParticipantOut",
  method: "POST",
  path: "/ops/peppol/participants/{participantId}/move-out",
  summary: "Get the key with which another provider takes a participant over",
  params: ofParticipant,
  responses: { 200: SmlRegistration, ...refusals },
});

export const announceSmpCertificate = route({
  ...ops,
  id: "announceSmpCertificate",
  method: "POST",
  path: "/ops/peppol/smp/next-certificate",
  summary: "Tell the SML from which day the SMP uses the second certificate of FALAJ_SMP_CERT",
  body: { json: Closed({ date: Type.String({ format: "date" }) }) },
  responses: { 204: NoContent, ...refusals },
});

export const getStatistics = route({
  ...ops,
  id: "getPeppolReport",
  method: "GET",
  path: "/ops/peppol/reports/{month}/{kind}",
  summary: "Read a month's report to OpenPeppol: as it was sent, or else as it would go now",
  params: Type.Object({ month: Month, kind: StatisticsKind }),
  responses: { 200: File("application/xml"), 404: ErrorBody },
});

export const sendStatistics = route({
  ...ops,
  id: "sendPeppolReports",
  method: "POST",
  path: "/ops/peppol/reports/{month}/send",
  summary: "Send those of a month's two reports that have not gone, or have failed",
  params: Type.Object({ month: Month }),
  responses: { 202: ListOf(SentStatistics), ...refusals },
});
