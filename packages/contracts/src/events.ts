import { type Static, type TObject, Type } from "@sinclair/typebox";
import { DocumentSummary, Failure, legNames, legStates, networks, Receipt, reportLegs } from "./documents.ts";
import { Nullable, OneOf, Opaque } from "./schemas.ts";

const DocumentStored = Type.Object({
  document: DocumentSummary,
  /** Who sent it: a client id, a user name, or the sending participant of an inbound document. */
  actor: Type.String(),
  /** Of the wire artifact that `GET /documents/{id}/ubl` serves. */
  xmlSha256: Type.String(),
  /** Of that artifact, in bytes. */
  size: Type.Integer(),
  rulePackId: Type.String(),
});

const ParticipantChanged = Type.Object({
  participantId: Type.String(),
  /** Rises with each registration. A release carries the number of the registration that it ends. */
  registration: Type.Integer(),
});

/** Every event's name and payload, for its producer and its consumers. */
const eventData = {
  "participant.registered": ParticipantChanged,
  "participant.released": ParticipantChanged,
  "document.admitted": DocumentStored,
  "document.received": DocumentStored,
  "document.rejected": DocumentStored,
  /** Once for each change of a leg's state. `previousState` is null when the leg opens after admission. */
  "leg.changed": Type.Object({
    document: DocumentSummary,
    leg: OneOf(legNames),
    state: OneOf(legStates),
    previousState: Nullable(OneOf(legStates)),
    reopenEpoch: Type.Integer(),
    actor: Type.String(),
    failure: Type.Optional(Failure),
  }),
  /** Its review, its flags or its emirate has changed. */
  "document.marked": Type.Object({ document: DocumentSummary }),
  /** Written with the document, for a tenant that has PDFs mailed. */
  "mail.requested": Type.Object({ integrationId: Type.String(), to: Type.String() }),
  "mail.settled": Type.Object({ integrationId: Type.String(), state: OneOf(["SENT", "FAILED"]) }),
  /** Comes again, with the same `backendTxId`, until the ledger has the report's bytes. */
  "report.requested": Type.Object({
    integrationId: Type.String(),
    backendTxId: Type.String(),
    leg: OneOf(reportLegs),
    /** The tenant's participant: the issuer for `C5_C2`, the receiver for `C5_C3`. */
    reporterId: Type.String(),
    /** The SBDH instance identifier that the document itself travelled under, if it travelled. */
    documentTxId: Nullable(Type.String()),
    rejected: Type.Boolean(),
    /** Of the document, in bytes. */
    size: Type.Integer(),
    /** Always true. A reporting service of 0.2.0 sends the report itself, and with this asks the access point first. */
    overdue: Type.Boolean(),
  }),
  /** Only a reporting service of 0.2.0 writes it. */
  "report.submitted": Type.Object({
    integrationId: Type.String(),
    backendTxId: Type.String(),
    network: OneOf(networks),
    attempts: Type.Integer(),
    sentAt: Type.String(),
  }),
  /** Has no tenant: only the ledger knows whose transmission it is. */
  "receipt.received": Receipt,
  /** One for each tenant with reports waiting. */
  "outage.declared": Type.Object({ outageId: Type.String(), reason: Type.String() }),
  /** Anything else that belongs in a tenant's audit chain. It holds no secret. */
  "action.performed": Type.Object({
    actor: Type.String(),
    action: Type.String(),
    resource: Type.String(),
    /** `unknown` when a change was asked of the identity provider and no answer was recorded. */
    outcome: OneOf(["success", "failure", "unknown"]),
    details: Opaque<Readonly<Record<string, unknown>>>(),
  }),
};

export type EventType = keyof typeof eventData;

export type EventData = { [Name in EventType]: Static<(typeof eventData)[Name]> };

export type TenantOf<Name extends EventType> = Name extends "receipt.received" ? null : string;

const EventHeader = Type.Object({
  schemaVersion: Type.Literal(1),
  /** A UUID that sorts by time. */
  id: Type.String(),
  /** What the event is about, such as a document or a transmission. With the tenant, it picks the partition. */
  subject: Type.String(),
  occurredAt: Type.String(),
  requestId: Type.String(),
});

/** Events come at least once and in any order. */
export type Event<Name extends EventType = EventType> = {
  [Each in Name]: Readonly<
    Static<typeof EventHeader> & { type: Each; tenantId: TenantOf<Each>; data: EventData[Each] }
  >;
}[Name];

/** Whole events, as a consumer checks them. */
export const eventSchemas = Object.fromEntries<TObject>(
  Object.entries(eventData).map(([type, data]) => {
    const tenantId = type === "receipt.received" ? Type.Null() : Type.String();
    return [type, Type.Object({ ...EventHeader.properties, tenantId, data })];
  }),
) as Readonly<Record<EventType, TObject>>;
