import { type Network, reportLegs, type SendingLeg } from "@falaj/contracts";
import { sbdhOf } from "@falaj/invoice";
import { anyOf, type Claim, msSince, type Param, prepared } from "@falaj/platform";
import { documentTypeOf, wrapInSbdh } from "@falaj/ubl/sbdh";
import { tables } from "#tables";
import { artifactsOf, bytesIn, envelopeIn, invoiceIn, reportsOf } from "../documents/bodies.ts";
import type { Ledger } from "../ledger.ts";

/** A transmission that the access point is not known to have. */
export interface Unsent {
  readonly instanceId: string;
  readonly integrationId: string;
  readonly leg: SendingLeg;
  /** That of its document's first transmission. */
  readonly network: Network;
  /** Null for a report that could not be written. */
  readonly bytes: Uint8Array | null;
  readonly failure: string | null;
  /** If it may have been submitted: how long ago, at the latest. */
  readonly inDoubtForMs: number | null;
}

/** Time enough for ERPs and the access point to bring again what was lost with the old system. */
const DOUBT_AFTER_RESTORE_MS = 30 * 86_400_000;

const unsentAmong = prepared((param: Param<{ tenantId: string; ids: readonly string[] }>) =>
  tables
    .with("own", (query) =>
      query
        .selectFrom("transmissions")
        .selectAll()
        .where("backendTxId", "=", anyOf(param("ids")))
        .where("tenantId", "=", param("tenantId"))
        .where("state", "in", ["queued", "sending"]),
    )
    .selectFrom("own")
    .innerJoinLateral(
      ({ selectFrom }) =>
        selectFrom("transmissions")
          .select(["network", "envelope", "fallback"])
          .where("tenantId", "=", param("tenantId"))
          .whereRef("integrationId", "=", "own.integrationId")
          .orderBy("leg", "desc")
          .orderBy("ordinal")
          .limit(1)
          .as("first"),
      (join) => join.onTrue(),
    )
    .leftJoin(
      ({ selectFrom }) =>
        reportsOf(param("tenantId"), selectFrom("own").select("integrationId").where("leg", "in", reportLegs)),
      (join) =>
        join
          .on("own.leg", "in", reportLegs)
          .onRef("reports.integrationId", "=", "own.integrationId")
          .onRef("reports.ordinal", "=", "own.ordinal"),
    )
    .leftJoin(
      ({ selectFrom }) => artifactsOf(param("tenantId"), selectFrom("own").select("integrationId")),
      (join) =>
        join
          .on((eb) => eb("own.leg", "=", "TRANSPORT").or("reports.packed", "is not", null))
          .onRef("artifacts.integrationId", "=", "own.integrationId"),
    )
    .select([
      "own.backendTxId",
      "own.integrationId",
      "own.leg",
      "own.ordinal",
      "own.state",
      "own.failure",
      "own.createdAt",
    ])
    .select(["first.network", "artifacts.payloadStart", "artifacts.payloadEnd"])
    .select(["artifacts.packed", "plainBytes as bytes", "reports.packed as packedReport"])
    .select((eb) => [
      eb.fn.coalesce("reports.bytes", "own.envelope").as("envelope"),
      eb.case().when("own.ordinal", ">", 1).then(eb.ref("plainInvoice")).end().as("invoice"),
      eb
        .case()
        .when("own.leg", "=", "ANSWER")
        .then(eb.fn.coalesce("first.fallback", "first.envelope"))
        .end()
        .as("resentAnswer"),
      msSince(eb.ref("own.stateSince")).as("inStateForMs"),
      eb
        .selectFrom("controls")
        .select(({ ref }) => msSince(ref("restoredAt")).as("ms"))
        .as("restoredForMs"),
    ])
    .orderBy("own.createdAt"),
);

export async function loadUnsent(
  { db, providerId: mlsTo }: Ledger,
  { tenantId, jobs }: Claim<unknown>,
): Promise<Unsent[]> {
  const rows = await db.query(unsentAmong({ tenantId, ids: jobs.map(({ id }) => id) }));

  /** A resend has an envelope of its own. */
  const envelopeOf = (row: (typeof rows)[number]): Uint8Array | null => {
    const { backendTxId: instanceId, integrationId, resentAnswer, createdAt } = row;
    const bytes = row.leg === "TRANSPORT" ? bytesIn(row) : envelopeIn(row);
    if (!bytes) return resentAnswer && Buffer.from(resentAnswer.toString().replaceAll(integrationId, instanceId));
    const resentInvoice = row.leg === "TRANSPORT" && row.ordinal > 1 && invoiceIn(row);
    if (!resentInvoice) return bytes;
    const addressing = {
      ...sbdhOf(resentInvoice),
      instanceId,
      createdAt,
      documentType: documentTypeOf(resentInvoice),
      mlsTo,
    };
    return wrapInSbdh(bytes.subarray(row.payloadStart ?? 0, row.payloadEnd ?? 0), addressing).bytes;
  };

  return rows.map((row) => {
    const { backendTxId: instanceId, integrationId, leg, network, failure, inStateForMs, restoredForMs } = row;
    // The lost system may have sent anything, up to the moment of the restore.
    const restoreIsRecent = restoredForMs !== null && restoredForMs - inStateForMs < DOUBT_AFTER_RESTORE_MS;
    const doubts = [...(row.state === "sending" ? [inStateForMs] : []), ...(restoreIsRecent ? [restoredForMs] : [])];
    const inDoubtForMs = doubts.length > 0 ? Math.min(...doubts) : null;
    return { instanceId, integrationId, leg, network, failure, bytes: envelopeOf(row), inDoubtForMs };
  });
}
