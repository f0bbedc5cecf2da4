import assert from "node:assert/strict";
import { until } from "../harness/index.ts";
import { query } from "../real/servers/postgres.ts";
import { type Breach, check, checkWhenSettled } from "./checker.ts";
import type { Dice } from "./dice.ts";
import { sendSeries } from "./submit.ts";
import type { World } from "./world.ts";

const INVOICES = 6;
const PATIENCE_MS = 120_000;

/** The ledger's events vanish, as they would if they were not written in the transaction of their change. */
const brokenOutbox = {
  table: "ledger.jobs",
  body: "IF NEW.queue = 'outbox' THEN RETURN NULL; END IF;",
};

/** The audit service never knows an event again. */
const brokenDeduplication = {
  table: "audit.consumed_events",
  body: "NEW.subscription := gen_random_uuid();",
};

/** Breaks the deployment from outside, and throws unless the checker sees it. It leaves the data damaged. */
export async function proveChecker(
  world: World,
  databaseUrl: string,
  dice: Dice,
  tell: (news: string) => void,
): Promise<void> {
  const lost = await whileBroken(databaseUrl, brokenOutbox, () => sendSeries(world, "LOST", INVOICES, dice));
  // Invoices that were sent later pass, so what the earlier ones lack is not merely late.
  const since = new Date().toISOString();
  const later = await sendSeries(world, "LATER", INVOICES, dice);
  assert.deepEqual(await checkWhenSettled(world, later, PATIENCE_MS), []);
  assert.equal(withAdmissionRecords(0, await check(world, lost)), INVOICES, "The checker missed the broken outbox.");
  tell(`With the outbox broken, the checker finds ${INVOICES} of ${INVOICES} invoices without an admission record.`);

  await whileBroken(databaseUrl, brokenDeduplication, async () => {
    await world.operator.send("POST", "/ops/events/republish", { since });
    await until(
      () => check(world, later),
      (breaches) => withAdmissionRecords(2, breaches) === INVOICES,
      PATIENCE_MS,
    );
  });
  tell(`With deduplication broken and events repeated, it finds ${INVOICES} of ${INVOICES} with two.`);
}

/** `body` runs before each insert into `table`, for as long as the work takes. */
export async function whileBroken<Result>(
  databaseUrl: string,
  { table, body }: typeof brokenOutbox,
  work: () => Promise<Result>,
): Promise<Result> {
  await query(
    databaseUrl,
    `CREATE FUNCTION public.sabotage() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${body} RETURN NEW; END $$;
     CREATE TRIGGER sabotage BEFORE INSERT ON ${table} FOR EACH ROW EXECUTE FUNCTION public.sabotage()`,
  );
  return work().finally(() => query(databaseUrl, "DROP FUNCTION public.sabotage CASCADE"));
}

export function withAdmissionRecords(count: number, breaches: readonly Breach[]): number {
  const isMatch = ({ promise, found }: Breach): boolean =>
    promise === "has one admission record" && Math.max(...(found as number[])) === count;
  return breaches.filter(isMatch).length;
}
