import type { TransmissionStatus } from "@falaj/contracts/network";
import type { SandboxRecord } from "@falaj/contracts/sandbox";
import { anyOf, type Database } from "@falaj/platform";
import { tables } from "#tables";

const transmissions = tables.selectFrom("transmissions");

export async function statusesOf(
  db: Database,
  instanceIds: readonly string[],
  mode: "auto" | "manual",
): Promise<TransmissionStatus[]> {
  const rows = await db.query(
    transmissions.select(["instanceId", "transport", "mls"]).where("instanceId", "=", anyOf(instanceIds)),
  );
  return rows.map(({ instanceId, transport, mls }) =>
    mode === "auto" && transport
      ? { instanceId, transport, ...(mls && { mls }) }
      : { instanceId, transport: { state: "sandbox-pending" } },
  );
}

export async function fetchEnvelope(db: Database, instanceId: string): Promise<Uint8Array | undefined> {
  const [row] = await db.query(transmissions.select("envelope").where("instanceId", "=", instanceId));
  return row?.envelope;
}

export async function listRecords(
  db: Database,
  { subject, after = "", limit }: { subject?: string; after?: string; limit: number },
): Promise<{ items: SandboxRecord[]; nextAfter: string | null }> {
  const rows = await db.query(
    transmissions
      .select([
        "instanceId",
        "submissions",
        "sha256",
        "submittedAt",
        "kind",
        "sender",
        "receiver",
        "subject",
        "transport",
        "mls",
      ])
      .where("instanceId", ">", after)
      .where((eb) => eb.and({ subject }))
      .orderBy("instanceId")
      .limit(limit),
  );
  const items = rows.map(({ transport, mls, submittedAt, ...row }): SandboxRecord => {
    const answered = mls?.outcome === "NEGATIVE" ? "rejected" : mls || row.kind === "mls" ? "accepted" : null;
    const outcome = transport?.outcome === "failure" ? "undelivered" : answered;
    return {
      ...row,
      submittedAt: submittedAt.toISOString(),
      outcome,
      detail: mls?.evidence ?? transport?.detail ?? null,
    };
  });
  return { items, nextAfter: items[limit - 1]?.instanceId ?? null };
}
