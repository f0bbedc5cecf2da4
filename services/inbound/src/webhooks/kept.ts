import type { KeptWebhook } from "@falaj/contracts/inbound";
import { anyOf, type Database, dbNowPlus, isoTimestamp, type Write } from "@falaj/platform";
import { tables } from "#tables";

const KEEP_MS = 30 * 86_400_000;
const kept = tables.selectFrom("webhooks").where("problem", "is not", null);

export function listKeptWebhooks(db: Database, limit: number): Promise<KeptWebhook[]> {
  return db.query(
    kept
      .select(({ ref }) => ["id", "webhook", "problem", isoTimestamp(ref("receivedAt")).as("receivedAt")])
      .$narrowType<{ problem: string }>()
      .orderBy("id", "desc")
      .limit(limit),
  );
}

export async function getKeptWebhookBody(db: Database, id: string): Promise<Uint8Array | null> {
  const [row] = await db.query(kept.select("body").where("id", "=", id));
  return row?.body ?? null;
}

/** Only an id's first document is delivered. Senders choose these ids, so another must not vanish unseen. */
export function keepConflictingAnnouncements(backendTxIds: readonly string[]): Write {
  const [before, after] = ["Another body has already announced a document as ", ", so this one was not delivered."];
  return tables
    .updateTable("webhooks as later")
    .set((eb) => ({
      problem: eb(eb(eb.val(before), "||", eb.ref("carries").$notNull()), "||", after).$castTo<string>(),
    }))
    .where("carries", "=", anyOf(backendTxIds))
    .where("problem", "is", null)
    .where(({ exists, selectFrom }) => {
      const earliest = selectFrom("webhooks").select(["id", "body"]).whereRef("carries", "=", "later.carries");
      return exists(
        selectFrom(earliest.orderBy("id").limit(1).as("earliest"))
          .select("earliest.id")
          .whereRef("earliest.id", "<>", "later.id")
          .whereRef("earliest.body", "<>", "later.body"),
      );
    });
}

/** The ledger has long had what these bodies said. */
export function purgeWebhooks(db: Database): Promise<void> {
  return db.write(
    tables
      .deleteFrom("webhooks")
      .where("receivedAt", "<", dbNowPlus(-KEEP_MS))
      .where("problem", "is", null)
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom("deliveries")
              .select("state")
              .whereRef("backendTxId", "=", "carries")
              .where("state", "in", ["queued", "missing"]),
          ),
        ),
      ),
  );
}
