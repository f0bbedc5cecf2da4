import type { Envelope, Submission } from "@falaj/contracts/network";
import { type Database, insertRows, type Queue, sha256Of, sql } from "@falaj/platform";
import { readSbdh, TAX_REPORT } from "@falaj/ubl/sbdh";

const TAX_AUTHORITY = "tax-authority";

/** Stores envelopes together with the answers that they are owed. Like a real access point, it takes one twice. */
export function submit(
  { db, owed }: { db: Database; owed: Queue<null> },
  { envelopes, expiresAt }: { envelopes: readonly Envelope[]; expiresAt: Date },
  requestId: string,
): Promise<Submission[]> {
  return db.transaction(async (tx) => {
    const [now] = await tx.query<{ isLate: boolean; isDown: boolean }>(sql`
      SELECT clock_timestamp() > ${expiresAt} AS is_late,
             EXISTS (SELECT FROM sandbox.outages WHERE part = ${TAX_AUTHORITY}) AS is_down`);
    const submissions = envelopes.map(({ bytes }): Submission => {
      if (now?.isLate) return { kind: "unsent", reason: "The sandbox access point was too busy." };
      if (now?.isDown && isTaxReport(bytes)) return { kind: "unsent", reason: "The sandbox tax authority is down." };
      return { kind: "accepted" };
    });
    const taken = envelopes.filter((_, index) => submissions[index]?.kind === "accepted");
    await tx.write(
      insertRows(
        sql`sandbox.transmissions`,
        taken.map(({ instanceId, bytes }) => ({ instanceId, envelope: bytes, sha256: sha256Of(bytes) })),
        { instanceId: "text", envelope: "bytea", sha256: "text" },
        sql`ON CONFLICT (instance_id) DO UPDATE SET submissions = transmissions.submissions + 1`,
      ),
      owed.add(
        taken.map(({ instanceId: id, bytes }) => ({ tenantId: "", id, payload: null, bytes: bytes.length, requestId })),
      ),
    );
    return submissions;
  });
}

export async function setTaxAuthority(
  db: Database,
  { available }: { available: boolean },
): Promise<{ available: boolean }> {
  await db.write(
    available
      ? sql`DELETE FROM sandbox.outages WHERE part = ${TAX_AUTHORITY}`
      : sql`INSERT INTO sandbox.outages (part) VALUES (${TAX_AUTHORITY}) ON CONFLICT DO NOTHING`,
  );
  return { available };
}

function isTaxReport(bytes: Uint8Array): boolean {
  const envelope = readSbdh(bytes);
  return envelope.kind === "envelope" && envelope.payload.name === TAX_REPORT.root;
}
