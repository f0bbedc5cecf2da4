import type { AdmissionResult, Identity } from "@falaj/contracts/ledger";
import { jsonList, jsonObject, type Param, prepared, type Queryable, rowsAs } from "@falaj/platform";
import { tables } from "#tables";
import { type Leg, outcomeOf } from "../legs/transition.ts";

export interface KnownDocument {
  readonly tenantId: string;
  readonly integrationId: string;
  readonly uuid?: string | null;
  readonly contentHash: string;
  readonly messageId?: string | null;
  readonly routeClass: string;
  readonly routeStamp: string;
  readonly legs: readonly Pick<Leg, "state">[];
}

const conflicting = prepared((param: Param<{ identities: readonly Identity[] }>) =>
  tables
    .selectFrom(rowsAs("asked", param("identities"), { tenantId: "text", invoiceId: "text", uuid: "text" }))
    .crossJoinLateral(({ selectFrom, fn }) => {
      const own = selectFrom("documents")
        .select(["tenantId", "integrationId", "uuid", "contentHash", "messageId", "routeClass", "routeStamp"])
        .whereRef("documents.tenantId", "=", "asked.tenantId");
      const sameUuid = own.where("documents.uuid", "=", fn<string>("lower", ["asked.uuid"]));
      return own.whereRef("integrationId", "=", "asked.invoiceId").unionAll(sameUuid).as("known");
    })
    .selectAll("known")
    .select(({ selectFrom }) =>
      jsonList(
        selectFrom("legs")
          .select(({ ref }) => jsonObject({ state: ref("state") }).as("item"))
          .whereRef("legs.tenantId", "=", "known.tenantId")
          .whereRef("legs.integrationId", "=", "known.integrationId"),
      ).as("legs"),
    ),
);

/** The documents that share an id or a UUID with any of these. */
export function readConflicting(db: Queryable, identities: readonly Identity[]): Promise<KnownDocument[]> {
  return db.query(conflicting({ identities }));
}

/** Null for a new document. A UUID under another id is a violation, and so comes before a conflict. */
export function recognise(identity: Identity, documents: readonly KnownDocument[]): AdmissionResult | null {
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
  { integrationId, legs, routeClass, routeStamp }: KnownDocument,
): AdmissionResult {
  return { kind, integrationId, outcome: outcomeOf(legs), routeClass, rulePackId: routeStamp };
}
