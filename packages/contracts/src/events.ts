import type { DocumentSummary, LegName, LegState, Network, Receipt } from "./documents.ts";

interface DocumentStored {
  readonly document: DocumentSummary;
  /** Who sent it: a client id, a user name, or the sending participant of an inbound document. */
  readonly actor: string;
  /** Of the wire artifact that `GET /documents/{id}/ubl` serves. */
  readonly xmlSha256: string;
  /** Of that artifact, in bytes. */
  readonly size: number;
  readonly rulePackId: string;
}

interface ParticipantChanged {
  readonly participantId: string;
  /** Rises with each registration. A release carries the number of the registration that it ends. */
  readonly registration: number;
}

/** Every event's name and payload, for its producer and its consumers. */
export interface EventData {
  "participant.registered": ParticipantChanged;
  "participant.released": ParticipantChanged;
  "document.admitted": DocumentStored;
  "document.received": DocumentStored;
  "document.rejected": DocumentStored;
  /** Once for each change of a leg's state. `previousState` is null when the leg opens after admission. */
  "leg.changed": {
    readonly document: DocumentSummary;
    readonly leg: LegName;
    readonly state: LegState;
    readonly previousState: LegState | null;
    readonly reopenEpoch: number;
    readonly actor: string;
  };
  /** Comes again, with the same `backendTxId`, for as long as the report is overdue. */
  "report.requested": {
    readonly integrationId: string;
    readonly backendTxId: string;
    readonly leg: Exclude<LegName, "TRANSPORT">;
    /** The tenant's participant: the issuer for `C5_C2`, the receiver for `C5_C3`. */
    readonly reporterId: string;
    /** The SBDH instance identifier that the document itself travelled under, if it travelled. */
    readonly documentTxId: string | null;
    readonly rejected: boolean;
    /** Of the document, in bytes. */
    readonly size: number;
    /** True when asked before: the access point may already know the transmission. */
    readonly overdue: boolean;
  };
  "report.submitted": {
    readonly integrationId: string;
    readonly backendTxId: string;
    readonly network: Network;
    readonly attempts: number;
    readonly sentAt: string;
  };
  /** Has no tenant: only the ledger knows whose transmission it is. */
  "receipt.received": Receipt;
  /** One for each tenant with reports waiting. */
  "outage.declared": { readonly outageId: string; readonly reason: string };
  /** Anything else that belongs in a tenant's audit chain. It holds no secret. */
  "action.performed": {
    readonly actor: string;
    readonly action: string;
    readonly resource: string;
    /** `unknown` when a change was asked of the identity provider and no answer was recorded. */
    readonly outcome: "success" | "failure" | "unknown";
    readonly details: Readonly<Record<string, unknown>>;
  };
}

export type EventType = keyof EventData;

export type TenantOf<Type extends EventType> = Type extends "receipt.received" ? null : string;

/** Events come at least once and in any order. */
export type Event<Type extends EventType = EventType> = {
  [Each in Type]: {
    readonly schemaVersion: 1;
    /** A UUID that sorts by time. */
    readonly id: string;
    readonly type: Each;
    readonly tenantId: TenantOf<Each>;
    /** What the event is about, such as a document or a transmission. With the tenant, it picks the partition. */
    readonly subject: string;
    readonly occurredAt: string;
    readonly requestId: string;
    readonly data: EventData[Each];
  };
}[Type];
