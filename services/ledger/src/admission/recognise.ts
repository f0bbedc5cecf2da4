import type { AdmissionResult, Identity } from "@falaj/contracts/ledger";
import { type Queryable, rowsAs, sql } from "@falaj/platform";
import { type Leg, outcomeOf } from "../legs/transition.ts";

export interface Known {
  readonly tenantId: string;
  readonly integrationId: string;
  readonly uuid?: string | null;
  readonly contentHash: string;
  readonly messageId?: string | null;
  readonly routeClass: string;
  readonly routeStamp: string;
  readonly legs: readonly Pick<Leg, "state">[];
}

/** The documents that share an id or a UUID with any of these. */
export function readRivals(db: Queryable, identities: readonly Identity[]): Promise<Known[]> {
  return db.query(sql`
    SELECT known.tenant_id, integration_id, known.uuid, content_hash, message_id, route_class, route_stamp,
      (SELECT json_agg(json_build_object('state', state)) FROM ledger.legs
       WHERE tenant_id = known.tenant_id AND integration_id = known.integration_id) AS legs
    FROM ${rowsAs("asked", identities, { tenantId: "text", invoiceId: "text", uuid: "text" })}, LATERAL (
      SELECT * FROM ledger.documents WHERE tenant_id = asked.tenant_id AND integration_id = asked.invoice_id
      UNION ALL
      SELECT * FROM ledger.documents WHERE tenant_id = asked.tenant_id AND uuid = lower(asked.uuid)) known`);
}

/** Null for a new document. A UUID under another id is a violation, and so comes before a conflict. */
export function recognise(identity: Identity, documents: readonly Known[]): AdmissionResult | null {
  const own = documents.filter(({ tenantId }) => tenantId === identity.tenantId);
  const sameId = own.find(({ integrationId }) => integrationId === identity.invoiceId);
  const sameUuid = own.find(({ uuid }) => uuid === identity.uuid.toLowerCase());
  if (sameUuid && sameUuid.integrationId !== identity.invoiceId) {
    return { kind: "uuid-taken", integrationId: sameUuid.integrationId };
  }
  if (!sameId) return null;

  const isReplay = sameId.contentHash === identity.contentHash || (identity.uuidProvesContent && sameUuid);
  if (!isReplay) return { kind: "conflict", integrationId: sameId.integrationId };
  const isOwnRetry = identity.messageId !== undefined && identity.messageId === sameId.messageId;
  return admitted(isOwnRetry ? "created" : "duplicate", sameId);
}

export function admitted(
  kind: "created" | "duplicate",
  { integrationId, legs, routeClass, routeStamp }: Known,
): AdmissionResult {
  return { kind, integrationId, outcome: outcomeOf(legs), routeClass, rulePackId: routeStamp };
}
