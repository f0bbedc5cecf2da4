// What each deployed service costs while nothing happens, after it has worked. Needs a build: `npm run build`.
import { setTimeout as sleep } from "node:timers/promises";
import { type Deployment, type Replica, startDeployment } from "../../tests/real/deployment/index.ts";

const invoices = 200;
const settleMs = 20_000;
const windowMs = 60_000;
const targets = { corePercent: 2, megabytes: 300 };

interface Usage {
  readonly at: number;
  readonly cpuSeconds: number;
  readonly bytes: number;
}

/** The process's own account of itself. The scrape is counted too, as it would be in production. */
async function usageOf({ privateUrl }: Replica): Promise<Usage> {
  const page = await (await fetch(`${privateUrl}/metrics`)).text();
  const metric = (name: string): number => Number(new RegExp(`^${name} (\\S+)`, "m").exec(page)?.[1]);
  return {
    at: performance.now(),
    cpuSeconds: metric("process_cpu_seconds_total"),
    bytes: metric("process_resident_memory_bytes"),
  };
}

async function work({ gateways: [falaj] }: Deployment): Promise<void> {
  const { erp, anEnvelope } = falaj.tenant("demo");
  const envelopes = Array.from({ length: invoices }, () => anEnvelope());
  for (const envelope of envelopes) await erp.ingest(envelope);
  for (const { invoice } of envelopes) await erp.settled(invoice.id);
}

async function measure(service: string, replica: Replica): Promise<object> {
  const before = await usageOf(replica);
  await sleep(windowMs);
  const after = await usageOf(replica);
  const corePercent = (100_000 * (after.cpuSeconds - before.cpuSeconds)) / (after.at - before.at);
  const megabytes = after.bytes / 1e6;
  const isMet = corePercent < targets.corePercent && megabytes < targets.megabytes;
  return {
    service,
    "% of a core": +corePercent.toFixed(2),
    MB: Math.round(megabytes),
    target: isMet ? "met" : "MISSED",
  };
}

const deployment = await startDeployment();
try {
  await work(deployment);
  await sleep(settleMs);
  console.log(`Idle for ${windowMs / 1000} s after ${invoices} invoices, on Node ${process.version}.`);
  console.log(`Target: under ${targets.corePercent}% of a core and under ${targets.megabytes} MB.`);
  const replicas = Object.entries(deployment.services);
  console.table(await Promise.all(replicas.map(([service, [replica]]) => measure(service, replica))));
} finally {
  await deployment.stop();
}
