// The time to start, each process's memory over 50,000 invoices, and the bytes that an invoice leaves in the database.
import { figure, table, target } from "../table.ts";
import { exchangeWith } from "./exchange.ts";
import { chosenStage, embedded, withCleanUp } from "./stages.ts";
import { growthOf, type TableSize, tableSizes, type Usage, usageOf } from "./usage.ts";

const stage = chosenStage();
const [steps, invoicesPerStep] = process.argv.includes("--quick") ? [4, 500] : [10, 5000];

await withCleanUp(async (atEnd) => {
  const startedAt = performance.now();
  const product = await stage.start(atEnd);
  const startSeconds = (performance.now() - startedAt) / 1000;

  const exchange = await exchangeWith(atEnd, product);
  const processes = Object.entries(product.metricsUrls).map(([name, url]) => ({ name, url, samples: [] as Usage[] }));
  const sizes = async (): Promise<TableSize[]> => (product.databaseUrl ? tableSizes(product.databaseUrl) : []);
  let afterFirstStep: TableSize[] = [];
  for (let step = 0; step < steps; step++) {
    await exchange(invoicesPerStep);
    for (const { url, samples } of processes) samples.push(await usageOf(url));
    if (step === 0) afterFirstStep = await sizes();
  }
  const counts = Array.from({ length: steps }, (_, step) => figure((step + 1) * invoicesPerStep));
  const cellOf = (usage: Usage): string => `${figure(usage.megabytes)} (${figure(usage.heapMegabytes)})`;
  const rows = processes.map(({ name, samples }) => [name, ...samples.map(cellOf)]);
  console.log(table(`${stage.title}: resident MB (of which JavaScript's heap)`, ["Invoices", ...counts], rows));

  const grown = growthOf(afterFirstStep, await sizes(), (steps - 1) * invoicesPerStep);
  const kept = grown.filter(({ isPruned }) => !isPruned);
  if (product.databaseUrl) {
    const lines = [
      ...kept.map((each) => lineOf(each.name, [each])),
      lineOf("All that is kept", kept),
      lineOf(
        "Events, pruned after 30 to 75 days",
        grown.filter(({ isPruned }) => isPruned),
      ),
    ];
    console.log(table("Bytes for each invoice, after VACUUM FULL", ["Table", "Rows", "Indexes", "Both"], lines));
  }

  const targets = processes.flatMap(({ name, samples }) => {
    const peaks = samples.map(({ megabytes }) => megabytes);
    const growth = Math.max(...peaks.slice(steps / 2)) / Math.max(...peaks.slice(0, steps / 2));
    return [
      target(`${name}: peak MB`, Math.max(...peaks), "at most", stage.megabytesPerProcess),
      target(`${name}: peak of the second half ÷ the first`, growth, "at most", 1.1),
    ];
  });
  if (product.databaseUrl) targets.push(target("Bytes kept for each invoice", bytesOf(kept).both, "at most", 7000));
  if (stage === embedded) targets.push(target("First start, s", startSeconds, "at most", 10));
  console.log(table("Targets", ["Measure", "Target", "Measured", ""], targets));
});

function bytesOf(tables: readonly TableSize[]): Record<"rows" | "indexes" | "both", number> {
  const total = (part: "rows" | "indexes"): number => tables.reduce((sum, each) => sum + each[part], 0);
  return { rows: total("rows"), indexes: total("indexes"), both: total("rows") + total("indexes") };
}

function lineOf(title: string, tables: readonly TableSize[]): string[] {
  return [title, ...Object.values(bytesOf(tables)).map((bytes) => figure(Math.round(bytes)))];
}
