import assert from "node:assert/strict";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import pg from "pg";
import { until } from "../../harness/index.ts";
import { type Breach, breaking, check, checkWhenSettled, lackingEvents } from "../checker.ts";
import type { Dice } from "../dice.ts";
import { withAdmissionRecords } from "../sabotage.ts";
import type { Sent } from "../submissions.ts";
import { sendSeries } from "../submit.ts";
import { tell } from "../tell.ts";
import type { World } from "../world.ts";
import { failOver } from "./scenarios.ts";
import type { Site } from "./site.ts";

const INVOICES = 12;
const PATIENCE_MS = 240_000;

type Send = (series: string) => Promise<Sent[]>;

/** Makes each kind of loss on a set-up that cannot bear it, and throws unless the checker sees the harm. */
export async function proveCheckerAfterLosses(site: Site, world: World, dice: Dice): Promise<void> {
  const send: Send = (series) => sendSeries(world, series, INVOICES, dice);
  for (const sabotage of [lockNeverFreed, singleCopyLost, laggingStandbyPromoted])
    tell(await sabotage(site, world, send));
}

/** As a lost replica's session would, if nothing ended it. */
async function lockNeverFreed({ postgres }: Site, world: World, send: Send): Promise<string> {
  const holder = new pg.Client(postgres.primary.url);
  await holder.connect();
  for (const { id } of world.companies) await holder.query("SELECT pg_advisory_lock(hashtext($1))", [`arrivals ${id}`]);
  const invoices = await send("LOCKED");
  const isSellerDone = (found: Breach[]): boolean => breaking("has settled", found).length === 0;
  const breaches = await until(() => check(world, invoices), isSellerDone, PATIENCE_MS);
  await holder.end();
  const held = invoices.filter(({ buyer }) => buyer).length;
  assert.equal(breaking("has settled at the buyer", breaches).length, held, "The checker missed the held documents.");
  assert.deepEqual(await checkWhenSettled(world, invoices, PATIENCE_MS), []);
  return `With a lock that is not freed, the checker finds ${held} of ${held} invoices missing at the buyer.`;
}

async function singleCopyLost({ kafka, deployment }: Site, world: World, send: Send): Promise<string> {
  const [node] = kafka.nodes;
  const [audit] = deployment.services.audit;
  assert.ok(node);
  const partitions = (await kafka.partitions()).filter(({ topic }) => topic === "falaj.documents");
  await kafka.move(partitions, [node.id]);
  await audit.stop();
  const lost = await send("ONE-COPY");
  await until(
    () => lackingEvents(world, lost),
    ({ length }) => length === 0,
    PATIENCE_MS,
  );
  // After a kill, Kafka would not let the emptied copy lead without an operator.
  await node.stop();
  for (const { topic, partitionId } of partitions)
    await rm(join(node.dataFolder, `${topic}-${partitionId}`), { recursive: true });
  await Promise.all([node.start(), audit.start()]);
  // Invoices that were sent later pass, so what the earlier ones lack is not merely late.
  assert.deepEqual(await checkWhenSettled(world, await send("LATER"), PATIENCE_MS), []);
  assert.equal(withAdmissionRecords(0, await check(world, lost)), INVOICES, "The checker missed the lost events.");
  return `With one copy of a topic, lost with its broker's disk, it finds ${INVOICES} of ${INVOICES} without an admission record.`;
}

async function laggingStandbyPromoted({ postgres }: Site, world: World, send: Send): Promise<string> {
  await postgres.setSynchronous(false);
  postgres.replication.isDeaf = true;
  postgres.replication.silence();
  const lost = await send("LAGGING");
  await postgres.primary.kill();
  await failOver(postgres);
  assert.equal(
    breaking("can be read", await check(world, lost)).length,
    INVOICES,
    "The checker missed the lost invoices.",
  );
  return `With an asynchronous standby that lags, it finds ${INVOICES} of ${INVOICES} acknowledged invoices gone.`;
}
