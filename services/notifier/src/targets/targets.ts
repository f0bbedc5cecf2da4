import type { CallbackChange, CallbackConfiguration, Saving } from "@falaj/contracts/callbacks";
import {
  type Acting,
  actionEvent,
  anyOf,
  type Database,
  newSecret,
  type Outbox,
  type Queryable,
  Unavailable,
  type Vault,
} from "@falaj/platform";
import { tables } from "#tables";
import type { Guard } from "./guard.ts";

export interface Target {
  readonly tenantId: string;
  readonly url: string;
  readonly enabled: boolean;
  readonly version: number;
  readonly sealedSecret: Uint8Array;
  readonly savedAt: Date;
}

export const UNREADABLE_SECRET =
  "FALAJ_ENCRYPTION_KEY does not open the signing secret. Tell your operator, or save the target with rotateSecret.";

export function findTargets(db: Queryable, tenantIds: readonly string[]): Promise<Target[]> {
  return db.query(tables.selectFrom("targets").selectAll().where("tenantId", "=", anyOf(tenantIds)));
}

export async function readTarget(db: Queryable, tenantId: string): Promise<CallbackConfiguration> {
  const [target] = await findTargets(db, [tenantId]);
  return {
    available: true,
    url: target?.url ?? null,
    enabled: target?.enabled ?? false,
    version: target?.version ?? 0,
  };
}

/** Raising the version is all that it takes to cancel the old version's deliveries, however many there are. */
export async function saveTarget(
  { db, outbox, vault, guard }: { db: Database; outbox: Outbox; vault: Vault; guard: Guard },
  acting: Acting,
  { url, expectedVersion, enabled = true, rotateSecret = false }: CallbackChange,
): Promise<Saving> {
  // A name that does not resolve yet is admitted: the guard is asked again before every attempt.
  const verdict = await guard(url);
  if (verdict.kind === "refused") return { kind: "refused", reason: verdict.reason };

  const { tenantId } = acting;
  const [current] = await findTargets(db, [tenantId]);
  if ((current?.version ?? 0) !== expectedVersion) return { kind: "stale" };
  const version = expectedVersion + 1;
  const isNewSecret = rotateSecret || !current;
  const secret = isNewSecret ? newSecret() : vault.open(current.sealedSecret, tenantId);
  if (secret === undefined) throw new Unavailable(UNREADABLE_SECRET);

  return db.transaction(async (tx) => {
    const target = { url, enabled, version, sealedSecret: vault.seal(secret, tenantId), savedAt: new Date() };
    const saved = await tx.query(
      tables
        .insertInto("targets")
        .values({ tenantId, ...target })
        .onConflict((conflict) =>
          conflict.column("tenantId").doUpdateSet(target).where("targets.version", "=", expectedVersion),
        )
        .returning("version"),
    );
    if (saved.length === 0) return { kind: "stale" };
    const details = { url, enabled, version, keyChanged: isNewSecret };
    await tx.write(outbox.add([actionEvent(acting, "callbacks.saved", "callbacks", details)]));
    return { kind: "saved", configuration: { available: true, url, enabled, version, ...(isNewSecret && { secret }) } };
  });
}
