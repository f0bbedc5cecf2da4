import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { groupBy } from "@falaj/platform";
import { type Deployment, startDeployment } from "../real/deployment/index.ts";
import { type Breach, checkWhenSettled } from "./checker.ts";
import { Dice } from "./dice.ts";
import { planRounds } from "./faults.ts";
import { proveChecker } from "./sabotage.ts";
import { storm } from "./storm.ts";
import { planSubmissions } from "./submissions.ts";
import { worldAround } from "./world.ts";

const SETTLING_MS = 240_000;

const { values: options } = parseArgs({
  options: { seed: { type: "string" }, invoices: { type: "string" }, short: { type: "boolean", default: false } },
});
const seed = options.seed ?? String(randomInt(1_000_000));
const count = Number(options.invoices ?? (options.short ? 200 : 2000));
if (!Number.isInteger(count) || count < 1) throw new Error("--invoices takes a whole number above 0.");

function tell(news: string): void {
  console.log(`${process.uptime().toFixed(0).padStart(4)} s  ${news}`);
}

function tellBreaches(breaches: readonly Breach[]): void {
  for (const [promise, broken] of groupBy(breaches, (breach) => breach.promise)) {
    tell(`BROKEN ${broken.length} times: "${promise}"`);
    for (const { subject, expected, found } of broken.slice(0, 5))
      tell(`  ${subject}: expected ${JSON.stringify(expected)}, found ${JSON.stringify(found).slice(0, 2000)}`);
  }
}

async function run(deployment: Deployment, dice: Dice): Promise<boolean> {
  const world = await worldAround(deployment.gateways);
  const submissions = planSubmissions(world.companies, "INV", count, dice.for("invoices"));
  const rounds = planRounds(deployment, options.short, dice.for("faults"));
  const ways = [...groupBy(submissions, ({ way }) => way)].map(
    ([way, some]) => `${some.flatMap(({ invoices }) => invoices).length} ${way}`,
  );
  tell(`Sending ${count} invoices (${ways.sort().join(", ")}) through ${rounds.flat().length} faults.`);
  const repeats = await storm(world, submissions, rounds, dice.for("storm"), tell);
  tell(`All are acknowledged, and ${repeats} receipts were repeated. Answers: ${JSON.stringify(world.callers.tally)}`);

  const invoices = submissions.flatMap((submission) => submission.invoices);
  const breaches = await checkWhenSettled(world, invoices, SETTLING_MS);
  tellBreaches(breaches);
  if (breaches.length > 0) return false;
  const unanswered = invoices.filter(({ answers }) => !answers.includes("created")).length;
  tell(`Every promise holds for ${count} invoices. ${unanswered} were stored by a request whose answer was lost.`);
  await proveChecker(world, deployment.servers.postgres.url, dice.for("sabotage"), tell);
  return true;
}

// Exiting ends the child processes, which the default action of a signal would leave running.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

tell(`Seed ${seed}. Starting PostgreSQL, Kafka, Keycloak, clamd and the services.`);
const deployment = await startDeployment({
  replicas: { gateway: 2, ledger: 2 },
  settings: { FALAJ_SANDBOX_STRANGERS: "accept" },
});
const passed = await run(deployment, new Dice(seed)).catch((error: unknown) => {
  console.error(error);
  return false;
});
await deployment.stop({ keepFolder: !passed });
tell(passed ? "Passed." : `Failed, with --seed ${seed}.`);
// Clients may still be retrying.
process.exit(passed ? 0 : 1);
