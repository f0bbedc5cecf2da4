import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { until } from "../../harness/index.ts";
import { type Breach, breaking, check, checkWhenSettled } from "../checker.ts";
import { whileBroken } from "../sabotage.ts";
import type { Sent } from "../submissions.ts";
import { tell } from "../tell.ts";
import type { World } from "../world.ts";
import { PATIENCE_MS, type Stage } from "./faults.ts";

/** The access point gives a receipt for an invoice that it has not kept. */
const brokenStore = {
  table: '"access-point".incoming',
  body: "IF NEW.document_type LIKE '%::Invoice##%' THEN NEW.envelope := NULL; END IF;",
};

/** Loses invoices and doubles a report, and throws unless the checker sees both. It leaves the data damaged. */
export async function proveCheckerOverAs4(world: World, stage: Stage, sound: readonly Sent[]): Promise<void> {
  const { network, databaseUrl, send } = stage;
  const lost = await whileBroken(databaseUrl, brokenStore, async () => {
    const invoices = await send("LOST");
    // Once the seller is done, the receipt has been given.
    const isSellerDone = (found: Breach[]): boolean => breaking("has settled", found).length === 0;
    await until(() => check(world, invoices), isSellerDone, PATIENCE_MS);
    return invoices;
  });
  // Invoices that were sent later pass, so what the earlier ones lack is not merely late.
  assert.deepEqual(await checkWhenSettled(world, [...sound, ...(await send("LATER"))], PATIENCE_MS), []);
  assert.deepEqual(
    breaking("has settled at the buyer", await check(world, lost)).map(({ subject, found }) => [subject, found]),
    lost.map(({ id }) => [id, []]),
  );
  tell(`With receipts for what was not kept, the checker finds ${lost.length} of ${lost.length} missing at the buyer.`);

  const report = network.reports.find(({ subject }) => subject === sound[0]?.id);
  assert.ok(report);
  await network.send(Buffer.from(String(report.envelope).replace(report.instanceId, randomUUID())));
  const doubled = breaking("was reported once by each party", await check(world, sound));
  assert.deepEqual(
    doubled.map(({ subject }) => subject),
    [report.subject],
  );
  tell("With a report sent again under a new id, it finds that one doubled.");
}
