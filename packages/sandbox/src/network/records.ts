import type { TransmissionStatus } from "@falaj/contracts/network";
import type { SandboxRecord } from "@falaj/contracts/sandbox";
import { type Database, sql } from "@falaj/platform";

interface Results {
  readonly instanceId: string;
  readonly transport: TransmissionStatus["transport"] | null;
  readonly mls: TransmissionStatus["mls"] | null;
}

export async function statusesOf(
  db: Database,
  instanceIds: readonly string[],
  mode: "auto" | "manual",
): Promise<TransmissionStatus[]> {
  const rows = await db.query<Results>(sql`
    SELECT instance_id, transport, mls FROM sandbox.transmissions WHERE instance_id = ANY(${instanceIds})`);
  return rows.map(({ instanceId, transport, mls }) =>
    mode === "auto" && transport
      ? { instanceId, transport, ...(mls && { mls }) }
      : { instanceId, transport: { state: "sandbox-pending" } },
  );
}

export async function fetchEnvelope(db: Database, instanceId: string): Promise<Uint8Array | undefined> {
  const [row] = await db.query<{ envelope: Uint8Array }>(sql`
    SELECT envelope FROM sandbox.transmissions WHERE instance_id = ${instanceId}`);
  return row?.envelope;
}

export async function listRecords(
  db: Database,
  { subject, after = "", limit }: { subject?: string; after?: string; limit: number },
): Promise<{ items: SandboxRecord[]; nextAfter: string | null }> {
  const rows = await db.query<Omit<SandboxRecord, "submittedAt"> & { submittedAt: Date }>(sql`
    SELECT instance_id, submissions, sha256, submitted_at, kind, sender, receiver, subject,
           CASE WHEN transport->>'outcome' = 'failure' THEN 'undelivered'
                WHEN mls->>'outcome' = 'NEGATIVE' THEN 'rejected'
                WHEN mls IS NOT NULL OR kind = 'mls' THEN 'accepted' END AS outcome,
           coalesce(mls->>'evidence', transport->>'detail') AS detail
    FROM sandbox.transmissions
    WHERE instance_id > ${after} ${subject === undefined ? sql`` : sql`AND subject = ${subject}`}
    ORDER BY instance_id LIMIT ${limit}`);
  const items = rows.map((row) => ({ ...row, submittedAt: row.submittedAt.toISOString() }));
  return { items, nextAfter: items[limit - 1]?.instanceId ?? null };
}
