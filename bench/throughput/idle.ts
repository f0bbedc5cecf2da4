// What each deployed service costs while nothing happens, after it has worked.
import { setTimeout as sleep } from "node:timers/promises";
import { table, target } from "../table.ts";
import { exchangeWith } from "./exchange.ts";
import { deployed, withCleanUp } from "./stages.ts";
import { usageOf } from "./usage.ts";

const SETTLE_MS = 20_000;
const WINDOW_MS = 60_000;

async function percentOfCore(metricsUrl: string): Promise<number> {
  const before = await usageOf(metricsUrl);
  await sleep(WINDOW_MS);
  const after = await usageOf(metricsUrl);
  return (100_000 * (after.cpuSeconds - before.cpuSeconds)) / WINDOW_MS;
}

await withCleanUp(async (atEnd) => {
  const product = await deployed.start(atEnd);
  const exchange = await exchangeWith(atEnd, product);
  await exchange(200, "demo-buyer");
  await sleep(SETTLE_MS);
  const rows = Object.entries(product.metricsUrls).map(async ([service, url]) =>
    target(service, await percentOfCore(url), "at most", 2),
  );
  console.log(table("% of a core, idle for a minute", ["Service", "Target", "Measured", ""], await Promise.all(rows)));
});
