// The time to start, each process's memory over 50,000 invoices, and the bytes that an invoice leaves in the database.
import { figure, table, target } from "../table.ts";
import { exchangeWith } from "./exchange.ts";
import { chosenStage, embedded, withCleanUp } from "./stages.ts";
import { bytesPerInvoice, type Usage, usageOf } from "./usage.ts";

const stage = chosenStage();
const [steps, invoicesPerStep] = process.argv.includes("--quick") ? [4, 500] : [10, 5000];

await withCleanUp(async (atEnd) => {
  const startedAt = performance.now();
  const product = await stage.start(atEnd);
  const startSeconds = (performance.now() - startedAt) / 1000;

  const exchange = await exchangeWith(atEnd, product);
  const processes = Object.entries(product.metricsUrls).map(([name, url]) => ({ name, url, samples: [] as Usage[] }));
  for (let step = 0; step < steps; step++) {
    await exchange(invoicesPerStep);
    for (const { url, samples } of processes) samples.push(await usageOf(url));
  }
  const counts = Array.from({ length: steps }, (_, step) => figure((step + 1) * invoicesPerStep));
  const cellOf = (usage: Usage): string => `${figure(usage.megabytes)} (${figure(usage.heapMegabytes)})`;
  const rows = processes.map(({ name, samples }) => [name, ...samples.map(cellOf)]);
  console.log(table(`${stage.title}: resident MB (of which JavaScript's heap)`, ["Invoices", ...counts], rows));

  if (product.databaseUrl) {
    const { kept, pruned } = await bytesPerInvoice(product.databaseUrl);
    const header = ["Kept", "Events, pruned after 30 to 75 days"];
    console.log(table("Bytes for each invoice", header, [[kept, pruned].map(figure)]));
  }

  const targets = processes.flatMap(({ name, samples }) => {
    const sizes = samples.map(({ megabytes }) => megabytes);
    const growth = Math.max(...sizes.slice(steps / 2)) / Math.max(...sizes.slice(0, steps / 2));
    return [
      target(`${name}: peak MB`, Math.max(...sizes), "at most", stage.megabytesPerProcess),
      target(`${name}: peak of the second half ÷ the first`, growth, "at most", 1.1),
    ];
  });
  if (stage === embedded) targets.push(target("First start, s", startSeconds, "at most", 10));
  console.log(table("Targets", ["Measure", "Target", "Measured", ""], targets));
});
