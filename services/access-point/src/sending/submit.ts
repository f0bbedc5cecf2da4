import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Routing } from "@falaj/as4";
import type { Envelope, Submission } from "@falaj/contracts/network";
import { routingOf } from "@falaj/peppol/as4";
import { BYTES_PER_CLAIM, insertSelected, type NewJob, type Queryable } from "@falaj/platform";
import { readSbdh } from "@falaj/ubl/sbdh";
import { tables } from "#tables";
import type { OwnAccessPoint } from "../access-point.ts";

export interface Packed extends Routing {
  readonly instanceId: string;
  readonly country: string | undefined;
  readonly payload: Buffer;
}

export async function submit(
  point: OwnAccessPoint,
  envelopes: readonly Envelope[],
  requestId: string,
): Promise<Submission[]> {
  const packed = await Promise.all(envelopes.map(pack));
  const sound = packed.filter((each) => typeof each !== "string");
  await point.db.transaction((tx) => enqueue(point, tx, sound, requestId));
  return packed.map((each) => (typeof each === "string" ? { kind: "refused", reason: each } : { kind: "accepted" }));
}

/** Or why it cannot be sent. */
export async function pack({ instanceId, bytes }: Envelope): Promise<Packed | string> {
  const sbdh = readSbdh(bytes);
  if (sbdh.kind === "unreadable") return sbdh.reason;
  if (sbdh.instanceId !== instanceId) return "The envelope has another InstanceIdentifier.";
  const about = { instanceId, ...routingOf(sbdh), country: sbdh.country };
  return { ...about, payload: await promisify(gzip)(bytes) };
}

/** An envelope that is already here stays as it is, and gets no second job. */
export async function enqueue(
  { sending, endpoints }: OwnAccessPoint,
  tx: Queryable,
  packed: readonly Packed[],
  requestId: string,
): Promise<void> {
  const columns = ["instanceId", "payload", "sender", "receiver", "documentType", "process", "country"] as const;
  const rows = tables.selectFrom(tables.rowsOf("outgoing", "given", packed, columns)).select(columns);
  const insert = insertSelected(tables.insertInto("outgoing"), rows).onConflict((conflict) => conflict.doNothing());
  const added = new Set((await tx.query(insert.returning("instanceId"))).map((row) => row.instanceId));
  const fresh = packed.filter(({ instanceId }) => added.has(instanceId));
  // Until its provider is known, a receiver has a turn of its own.
  await tx.write(
    sending.add(fresh.map((each) => jobOf(each, endpoints.knownSeatOf(each) ?? each.receiver, requestId))),
  );
}

export function jobOf(
  { instanceId: id, payload }: Pick<Packed, "instanceId" | "payload">,
  tenantId: string,
  requestId: string,
): NewJob<null> {
  // Larger jobs run one at a time in the whole process, where one slow provider would hold up the rest.
  return { tenantId, id, payload: null, requestId, bytes: Math.min(payload.length, BYTES_PER_CLAIM) };
}
