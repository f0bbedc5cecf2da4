import { gunzipSync } from "node:zlib";
import { AS4_DELIVERED, type DeliveryProof } from "@falaj/contracts/access-point";
import type { TransmissionStatus } from "@falaj/contracts/network";
import { withScheme } from "@falaj/peppol/as4";
import { anyOf, dbNowPlus, type Queryable } from "@falaj/platform";
import { tables } from "#tables";
import type { Outcome } from "./outcome.ts";

const outgoing = tables.selectFrom("outgoing");

export function transportOf({ state, problem }: Pick<Outcome, "state" | "problem">): TransmissionStatus["transport"] {
  if (state === "delivered") return { state: AS4_DELIVERED, outcome: "success" };
  return {
    state: `as4-${state}`,
    ...(state === "failed" && { outcome: "failure" }),
    ...(problem && { detail: problem }),
  };
}

export async function statusesOf(db: Queryable, instanceIds: readonly string[]): Promise<TransmissionStatus[]> {
  const rows = await db.query(
    outgoing.select(["instanceId", "state", "problem", "mls"]).where("instanceId", "=", anyOf(instanceIds)),
  );
  return rows.map(({ instanceId, mls, ...row }) => ({ instanceId, transport: transportOf(row), ...(mls && { mls }) }));
}

export async function proofsOf(db: Queryable, instanceIds: readonly string[]): Promise<DeliveryProof[]> {
  const rows = await db.query(
    outgoing
      .select(["instanceId", "receipt", "payload"])
      .where("instanceId", "=", anyOf(instanceIds))
      .orderBy("createdAt"),
  );
  return rows.flatMap(({ instanceId: backendTxId, receipt, payload }) =>
    receipt ? { backendTxId, receipt: gunzipSync(receipt), payload } : [],
  );
}

/** One envelope that is stuck while others pass is no outage. */
export async function problemWith(db: Queryable, participantId: string): Promise<string | null> {
  const theirs = outgoing.where("receiver", "=", withScheme(participantId));
  const [stuck] = await db.query(
    theirs.select("problem").where("state", "=", "waiting").where("problem", "is not", null).limit(1),
  );
  if (!stuck) return null;
  const passed = await db.query(
    theirs.select("instanceId").where("state", "=", "delivered").where("settledAt", ">", dbNowPlus(-60_000)).limit(1),
  );
  return passed.length > 0 ? null : stuck.problem;
}
