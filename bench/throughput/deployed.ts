// The same measures for the seven services as processes of their own, on Kafka, Keycloak and clamd.
import { startDeployment } from "../../tests/real/deployment/index.ts";
import { figure, table, target } from "../table.ts";
import { exchangeWith, targetOf } from "./exchange.ts";
import { envelopeTo, post } from "./load.ts";
import { startFloor } from "./one-process.ts";
import { interleaved, roundsTable } from "./rounds.ts";
import { megabytesOf } from "./usage.ts";

const [rounds, invoices] = process.argv.includes("--quick") ? [3, 4000] : [4, 10_000];

const deployment = await startDeployment({ settings: { FALAJ_LOG_LEVEL: "warn", FALAJ_SANDBOX_STRANGERS: "accept" } });
try {
  const [falaj] = deployment.gateways;
  const databaseUrl = deployment.servers.postgres.url;
  const floor = await startFloor(databaseUrl, (await falaj.anonymous.get("/info")).body.issuer);
  const exchange = await exchangeWith(falaj, databaseUrl);
  const floorTarget = { ...(await targetOf(falaj)), url: floor.url };

  const results = await interleaved(rounds, {
    Floor: () => post(floorTarget, envelopeTo("stranger"), 6000),
    "All the way": () => exchange.round(invoices),
  });
  const memory = await Promise.all(
    Object.entries(deployment.services).map(async ([service, [{ privateUrl }]]) =>
      target(service, await megabytesOf(`${privateUrl}/metrics`), "at most", 300),
    ),
  );
  exchange.close();
  floor.stop();

  console.log(roundsTable("Seven processes on Kafka", results));
  console.log(
    table(`MB after ${figure((rounds + 1) * invoices)} invoices`, ["Service", "Target", "Measured", ""], memory),
  );
} finally {
  await deployment.stop();
}
