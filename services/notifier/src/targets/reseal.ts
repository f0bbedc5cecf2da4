import { type Database, sql, type Vault } from "@falaj/platform";
import type { Target } from "./targets.ts";

/** Brings every callback secret under the first encryption key, so that the others can be dropped after this start. */
export async function resealSecrets(db: Database, vault: Vault): Promise<void> {
  const targets = await db.query<Pick<Target, "tenantId" | "sealedSecret">>(
    sql`SELECT tenant_id, sealed_secret FROM notifier.targets`,
  );
  for (const { tenantId, sealedSecret } of targets) {
    const resealed = vault.reseal(sealedSecret, tenantId);
    if (!resealed) continue;
    await db.write(sql`
      UPDATE notifier.targets SET sealed_secret = ${resealed}
      WHERE tenant_id = ${tenantId} AND sealed_secret = ${sealedSecret}`);
  }
}
