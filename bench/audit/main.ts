import { randomInt } from "node:crypto";
import { rm } from "node:fs/promises";
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Event } from "@falaj/contracts";
import { sha256 } from "@falaj/evidence";
import { actionEvent, newSecret } from "@falaj/platform";
import { type Replica, startReplica } from "../../services/audit/src/testing/replica.ts";
import { postgresServer, query } from "../../tests/real/servers/postgres.ts";
import { scratchFolder } from "../../tests/real/servers/scratch-folder.ts";
import { mean, race, timerOf } from "../measure.ts";
import { figure, table, target } from "../table.ts";

interface Chain extends Replica {
  readonly length: number;
}

const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;
const SHORT = quick ? 2000 : 100_000;
const LONG = SHORT * 10;
const acting = { tenantId: "bench", actor: "erp-client", requestId: "bench" };
const { tenantId } = acting;

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

let eventCount = 0;

/** The size of an admission's record, four to a document. */
function someEvents(count: number): Event[] {
  return Array.from({ length: count }, () => {
    const invoiceId = `INV-2026-${++eventCount >> 2}`;
    const details = { invoiceId, docType: "tax-invoice", rulePackId: "pint-ae-1.0.4", xmlSha256: sha256(invoiceId) };
    return actionEvent(acting, "document.admitted", invoiceId, details);
  });
}

/** Each chain has a database to itself, so that the tables and indexes are as long as it is. */
async function fill(serverUrl: string, length: number): Promise<Chain> {
  await query(serverUrl, `CREATE DATABASE audit_${length}`);
  const url = new URL(`audit_${length}`, serverUrl).href;
  const replica = await startReplica(url, { FALAJ_ENCRYPTION_KEY: newSecret() });
  const fillHalf = async (): Promise<void> => {
    for (let done = 0; done < length / 2; done += 500) await replica.deliver(someEvents(500));
  };
  await Promise.all([fillHalf(), fillHalf()]);
  // What autovacuum would have done meanwhile.
  await query(url, "VACUUM ANALYZE");
  return { ...replica, length };
}

/** The memory is the most that the heap held after a collection, sampled while it ran. */
async function verify({ audit, length }: Chain): Promise<{ ms: number; megabytes: number }> {
  let [bytes, samplingMs] = [0, 0];
  const sampler = setInterval(
    () => {
      const start = performance.now();
      collectGarbage();
      bytes = Math.max(bytes, process.memoryUsage().heapUsed);
      samplingMs += performance.now() - start;
    },
    quick ? 10 : 200,
  );
  const start = performance.now();
  const result = await audit.verifyChain({ tenantId }, acting).finally(() => clearInterval(sampler));
  if (!result.valid || result.length !== length) throw new Error(`The chain is wrong: ${JSON.stringify(result)}`);
  return { ms: performance.now() - start - samplingMs, megabytes: bytes / 1e6 };
}

function row(what: string, short: number, long: number, bound: number): string[] {
  return [what, figure(short), figure(long), ...target(what, long / short, "at most", bound).slice(1)];
}

async function verifyRows(short: Chain, long: Chain): Promise<string[][]> {
  await verify(short);
  const [before, whole, after] = [await verify(short), await verify(long), await verify(short)];
  return [
    row("Verify the chain, ms", mean([before.ms, after.ms]), whole.ms, 12),
    row("Heap while verifying, MB", Math.max(before.megabytes, after.megabytes), whole.megabytes, 1.2),
  ];
}

function proved(answer: object): void {
  if (!("proof" in answer)) throw new Error(`No proof: ${JSON.stringify(answer)}`);
}

const operations: Record<string, (chain: Chain) => Promise<void>> = {
  "Inclusion proof, ms": ({ audit, length }) =>
    audit.proveInclusion({ tenantId, sequence: randomInt(1, length) }, acting).then(proved),
  "Consistency proof, ms": ({ audit, length }) =>
    audit.proveConsistency({ tenantId, from: randomInt(1, length) }, acting).then(proved),
  "Append 1 record, ms": ({ deliver }) => deliver(someEvents(1)),
  "Append 100 records, ms": ({ deliver }) => deliver(someEvents(100)),
};

const folder = await scratchFolder();
const postgres = await postgresServer(folder);
await postgres.start();
try {
  const [short, long] = await Promise.all([fill(postgres.url, SHORT), fill(postgres.url, LONG)]);
  const rows = await verifyRows(short, long);
  for (const [name, operation] of Object.entries(operations)) {
    const timers = { short: timerOf(() => operation(short)), long: timerOf(() => operation(long)) };
    const ms = await race(timers, { rounds: 7, budgetMs: 100 });
    rows.push(row(name, ms.short, ms.long, 1.25));
  }
  const lengths = [SHORT, LONG].map((length) => `${figure(length)} records`);
  console.log(table("Audit chain on PostgreSQL", ["Measure", ...lengths, "Target ratio", "Ratio", "Result"], rows));
  await Promise.all([short.stop(), long.stop()]);
} finally {
  await postgres.stop();
  await rm(folder, { recursive: true, force: true });
}
