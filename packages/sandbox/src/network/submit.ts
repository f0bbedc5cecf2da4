import type { Envelope, Submission } from "@falaj/contracts/network";
import { type Database, dbClock, type Queue, sha256Of } from "@falaj/platform";
import { readSbdh, TAX_REPORT } from "@falaj/ubl/sbdh";
import { tables } from "#tables";

const TAX_AUTHORITY = "tax-authority";

/** Stores envelopes together with the answers that they are owed. Like a real access point, it takes one twice. */
export function submit(
  { db, owed }: { db: Database; owed: Queue<null> },
  { envelopes, expiresAt }: { envelopes: readonly Envelope[]; expiresAt: Date },
  requestId: string,
): Promise<Submission[]> {
  return db.transaction(async (tx) => {
    const outage = tables.selectFrom("outages").select("part").where("part", "=", TAX_AUTHORITY);
    const [now] = await tx.query(
      tables.selectNoFrom((eb) => [eb(dbClock, ">", expiresAt).as("isLate"), eb.exists(outage).as("isDown")]),
    );
    const submissions = envelopes.map(({ bytes }): Submission => {
      if (now?.isLate) return { kind: "unsent", reason: "The sandbox access point was too busy." };
      if (now?.isDown && isTaxReport(bytes)) return { kind: "unsent", reason: "The sandbox tax authority is down." };
      return { kind: "accepted" };
    });
    const taken = envelopes.filter((_, index) => submissions[index]?.kind === "accepted");
    await tx.write(
      tables.insertRows(
        "transmissions",
        taken.map(({ instanceId, bytes }) => ({ instanceId, envelope: bytes, sha256: sha256Of(bytes) })),
        ["instanceId", "envelope", "sha256"],
        {
          onConflict: (conflict) =>
            conflict
              .column("instanceId")
              .doUpdateSet((eb) => ({ submissions: eb("transmissions.submissions", "+", 1) })),
        },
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
      ? tables.deleteFrom("outages").where("part", "=", TAX_AUTHORITY)
      : tables
          .insertInto("outages")
          .values({ part: TAX_AUTHORITY })
          .onConflict((conflict) => conflict.doNothing()),
  );
  return { available };
}

function isTaxReport(bytes: Uint8Array): boolean {
  const envelope = readSbdh(bytes);
  return envelope.kind === "envelope" && envelope.payload.name === TAX_REPORT.root;
}
