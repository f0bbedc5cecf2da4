// A small tenant's answers, alone and beside a tenant that floods every kind of route. The rate limit is off.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { serviceNames } from "@falaj/contracts";
import { type Session, type Tenant, until } from "@falaj/tests/harness";
import { Pool } from "undici";
import { query } from "../../tests/real/servers/postgres.ts";
import { figure, table, target } from "../table.ts";
import { envelopeTo, percentile, post, targetOf } from "../throughput/load.ts";
import { chosenStage, withCleanUp } from "../throughput/stages.ts";
import type { Tally } from "./flooder.ts";
import { invoices, type Request, type Sender, send } from "./requests.ts";

const PER_SECOND = 25;
const BULK = 1500;
const [rounds, seconds] = process.argv.includes("--quick") ? [1, 8] : [3, 8];

async function senderOf({ party }: Tenant, session: Session): Promise<Sender> {
  const { body } = await session.ingest(invoices(party, 2)());
  await session.settled(body.integrationId);
  return { url: session.url, headers: await session.headers(), party, invoiceId: body.integrationId };
}

/** Sends by the clock, not after the last answer, so that a stall counts for every request that it holds up. */
async function sendSteadily(pool: Pool, sender: Sender, count: number): Promise<number[]> {
  const invoice = invoices(sender.party, 2);
  const ingest = (): Request => ({ path: "/ingest", body: invoice() });
  const reads = [`/documents/${sender.invoiceId}`, "/documents?limit=20"].map((path) => () => ({ path }));
  const timed = async (request: Request): Promise<number> => {
    const sentAt = performance.now();
    assert.equal(await send(pool, sender, request), "served", "The small tenant was turned away.");
    return performance.now() - sentAt;
  };
  const startedAt = performance.now();
  return Promise.all(
    Array.from({ length: count }, async (_, at) => {
      await sleep(startedAt + (at * 1000) / PER_SECOND - performance.now());
      return timed(([ingest, ...reads][at % 3] as () => Request)());
    }),
  );
}

/** Otherwise the flood's backlog would slow the next round alone, and flatter the ratio. */
function backlogEnds(databaseUrl: string): Promise<unknown> {
  const due = serviceNames.map((name) => `SELECT FROM ${name}.jobs WHERE run_at <= now() OR claim IS NOT NULL`);
  const read = (): Promise<unknown[]> => query(databaseUrl, `${due.join(" UNION ALL ")} LIMIT 1`);
  return until(read, (jobs) => jobs.length === 0, 600_000);
}

const stage = chosenStage();
await withCleanUp(async (atEnd) => {
  const flooder = fork(new URL("flooder.ts", import.meta.url));
  atEnd(() => flooder.kill());
  const isReady = once(flooder, "message");
  const failure = once(flooder, "exit").then(() => new Error("The flooder ended."));
  const { falaj, databaseUrl = "" } = await stage.start(atEnd);
  const [large, small] = [falaj.tenant("demo"), await falaj.newTenant()];
  // An auditor may do all that the flood does.
  const [flooding, steady] = [await senderOf(large, large.auditor), await senderOf(small, small.erp)];
  const pool = new Pool(steady.url);
  atEnd(() => pool.destroy());
  await isReady;

  const inFlood = async <Result>(work: () => Promise<Result>): Promise<[Result, Tally]> => {
    flooder.send(flooding);
    const result = await work();
    flooder.send("stop");
    const answer = await Promise.race([once(flooder, "message"), failure]);
    if (answer instanceof Error) throw answer;
    return [result, answer[0]];
  };

  // This warms the product up, and starts its browser and its threads.
  await inFlood(() => sendSteadily(pool, steady, 2 * PER_SECOND));
  const times = { Alone: [] as number[], "Beside the flood": [] as number[] };
  const tallies: Tally[] = [];
  for (let round = 0; round < rounds; round++) {
    await backlogEnds(databaseUrl);
    times.Alone.push(...(await sendSteadily(pool, steady, seconds * PER_SECOND)));
    const [beside, tally] = await inFlood(() => sendSteadily(pool, steady, seconds * PER_SECOND));
    times["Beside the flood"].push(...beside);
    tallies.push(tally);
  }

  const rows = Object.entries(times).map(([name, ms]) => [
    name,
    `${ms.length}`,
    ...[0.5, 0.9, 0.99, 1].map((share) => figure(percentile(ms, share))),
  ]);
  const title = `${stage.title}: ${PER_SECOND} requests a second, in turn an invoice, a read and a search`;
  console.log(table(title, ["", "Answers", "p50, ms", "p90, ms", "p99, ms", "Slowest, ms"], rows));

  const kinds = Object.entries(tallies[0] ?? {}).map(([kind, { connections }]) => {
    const sum = (key: "served" | "shed"): number => tallies.reduce((all, tally) => all + (tally[kind]?.[key] ?? 0), 0);
    assert.ok(sum("served") > 0, `The flood was served nothing of: ${kind}.`);
    return [kind, ...[connections, sum("served"), sum("shed")].map(figure)];
  });
  console.log(table(`The flood, in ${rounds * seconds} s`, ["", "Connections", "Served", "503"], kinds));

  const inBulk = async (hasCompany: boolean): Promise<string[]> => {
    await backlogEnds(databaseUrl);
    let isOver = false;
    const bulk = post(targetOf(falaj), envelopeTo("stranger"), BULK).finally(() => (isOver = true));
    while (hasCompany && !isOver) await sendSteadily(pool, steady, PER_SECOND);
    return [hasCompany ? "Beside the small tenant" : "Alone", figure((await bulk).perSecond)];
  };
  const bulks = [await inBulk(false), await inBulk(true)];
  console.log(table(`A bulk sender of ${BULK} invoices on 32 connections`, ["", "Admitted a second"], bulks));

  const ratio = percentile(times["Beside the flood"], 0.99) / percentile(times.Alone, 0.99);
  const met = target("A small tenant's p99 beside the flood ÷ alone", ratio, "at most", 3);
  console.log(table("Targets", ["Ratio", "Target", "Measured", ""], [met]));
});
