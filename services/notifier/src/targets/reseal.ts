import type { Database, Vault } from "@falaj/platform";
import { tables } from "#tables";

/** Brings every callback secret under the first encryption key, so that the others can be dropped after this start. */
export async function resealSecrets(db: Database, vault: Vault): Promise<void> {
  for (const target of await db.query(tables.selectFrom("targets").select(["tenantId", "sealedSecret"]))) {
    const sealedSecret = vault.reseal(target.sealedSecret, target.tenantId);
    if (sealedSecret)
      await db.write(
        tables
          .updateTable("targets")
          .set({ sealedSecret })
          .where((eb) => eb.and(target)),
      );
  }
}
