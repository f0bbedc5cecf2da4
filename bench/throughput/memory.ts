// Memory over 50,000 invoices, the bytes that each leaves in the database, and local mode's start.
import { startLocalProcess } from "@falaj/tests/harness";
import { figure, table, target } from "../table.ts";
import { targetOf } from "./exchange.ts";
import { envelopeTo, post } from "./load.ts";
import { onPostgres } from "./one-process.ts";
import { bytesPerInvoice, megabytesOf } from "./usage.ts";

const isQuick = process.argv.includes("--quick");
const [steps, invoicesPerStep] = isQuick ? [4, 500] : [10, 5000];

async function embedded(): Promise<string[][]> {
  const startedAt = performance.now();
  const local = await startLocalProcess({ FALAJ_LOG_LEVEL: "warn", FALAJ_SANDBOX_STRANGERS: "accept" });
  try {
    const seconds = (performance.now() - startedAt) / 1000;
    const { erp, anEnvelope } = local.falaj.tenant("demo");
    await post(await targetOf(local.falaj), envelopeTo("stranger"), invoicesPerStep);
    await erp.settled((await erp.ingest(anEnvelope())).body.integrationId);
    const megabytes = await megabytesOf(`${local.falaj.credentials.opsUrl}/ops/metrics`);
    return [
      target("First local start, s", seconds, "at most", 10),
      target(`MB on the embedded database after ${figure(invoicesPerStep)} invoices`, megabytes, "at most", 1000),
    ];
  } finally {
    await local.stop();
  }
}

await onPostgres(async (bench) => {
  const product = await bench.product("memory");
  const exchange = await bench.exchange(product);
  const samples: number[] = [];
  for (let step = 0; step < steps; step++) {
    await exchange.round(invoicesPerStep);
    samples.push(await megabytesOf(`${product.falaj.credentials.opsUrl}/ops/metrics`));
  }
  const counts = samples.map((_, step) => figure((step + 1) * invoicesPerStep));
  console.log(
    table("Resident memory of one process on PostgreSQL", ["Invoices", ...counts], [["MB", ...samples.map(figure)]]),
  );

  const { kept, pruned } = await bytesPerInvoice(product.databaseUrl);
  console.log(
    table("Bytes for each invoice", ["Kept", "Events, pruned after 30 to 75 days"], [[kept, pruned].map(figure)]),
  );

  const [early, late] = [samples.slice(0, steps / 2), samples.slice(steps / 2)].map((half) => Math.max(...half));
  const targets = [
    target("Peak of the second half ÷ the first", Number(late) / Number(early), "at most", 1.1),
    target("MB at the end", samples.at(-1), "at most", 1000),
    ...(await embedded()),
  ];
  console.log(table("Targets", ["Measure", "Target", "Measured", ""], targets));
});
