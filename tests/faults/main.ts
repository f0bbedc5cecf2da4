import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { type Deployment, type DeploymentOptions, startDeployment } from "../real/deployment/index.ts";
import { startNetwork } from "./as4/network.ts";
import { runOverAs4 } from "./as4/run.ts";
import { Dice } from "./dice.ts";
import { runFailover } from "./failover/run.ts";
import { scenarios } from "./failover/scenarios.ts";
import { prepareSite } from "./failover/site.ts";
import { runStorm } from "./storm-run.ts";
import { tell } from "./tell.ts";

const { values: options } = parseArgs({
  options: {
    seed: { type: "string" },
    invoices: { type: "string" },
    short: { type: "boolean", default: false },
    only: { type: "string" },
    scenario: { type: "string", multiple: true, default: Object.keys(scenarios) },
  },
});
const seed = options.seed ?? String(randomInt(1_000_000));
const count = Number(options.invoices ?? (options.short ? 200 : 2000));
if (!Number.isInteger(count) || count < 1) throw new Error("--invoices takes a whole number above 0.");
if (!options.scenario.every((name) => Object.hasOwn(scenarios, name)))
  throw new Error(`--scenario takes ${Object.keys(scenarios).join(", ")}.`);

async function onDeployment(plan: DeploymentOptions, run: (deployment: Deployment) => Promise<boolean>) {
  const deployment = await startDeployment(plan);
  const passed = await run(deployment).catch((error: unknown) => {
    console.error(error);
    return false;
  });
  await deployment.stop({ keepFolder: !passed });
  return passed;
}

// A database stays on one network, so each part has a deployment of its own.
const parts = {
  sandbox: (dice: Dice) =>
    onDeployment(
      { replicas: { gateway: 2, ledger: 2 }, settings: { FALAJ_SANDBOX_STRANGERS: "accept" } },
      (deployment) => runStorm(deployment, count, options.short, dice),
    ),
  as4: async (dice: Dice) => {
    const network = await startNetwork();
    return onDeployment({ testNetwork: network }, (deployment) => runOverAs4(deployment, network, dice)).finally(
      network.close,
    );
  },
  failover: async (dice: Dice) => {
    const site = await prepareSite();
    const passed = await onDeployment(site.plan, (deployment) =>
      runFailover({ ...site, deployment }, options.scenario, count, dice),
    );
    await site.clear({ keepFolder: !passed });
    return passed;
  },
};
// Losing servers takes too long to be run unasked.
const chosen = Object.entries(parts).filter(([name]) => (options.only ? name === options.only : name !== "failover"));
if (chosen.length === 0) throw new Error(`--only takes ${Object.keys(parts).join(", ")}.`);

// Each exit is explicit, since clients may still be retrying.
for (const [name, run] of chosen) {
  tell(`Seed ${seed}, part "${name}". Starting PostgreSQL, Kafka, Keycloak, clamd and the services.`);
  if (await run(new Dice(seed))) continue;
  tell(`Failed, with --only ${name} --seed ${seed}.`);
  process.exit(1);
}
tell("Passed.");
process.exit(0);
