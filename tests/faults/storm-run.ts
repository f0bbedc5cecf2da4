import { groupBy } from "@falaj/platform";
import type { Deployment } from "../real/deployment/index.ts";
import { checkWhenSettled } from "./checker.ts";
import type { Dice } from "./dice.ts";
import { planRounds } from "./faults.ts";
import { proveChecker } from "./sabotage.ts";
import { storm } from "./storm.ts";
import { planSubmissions } from "./submissions.ts";
import { tell, tellBreaches } from "./tell.ts";
import { worldAround } from "./world.ts";

const SETTLING_MS = 240_000;

/** On the sandbox, every process and server fails in the middle of traffic. True if every promise held. */
export async function runStorm(deployment: Deployment, count: number, isShort: boolean, dice: Dice): Promise<boolean> {
  const world = await worldAround(deployment.gateways);
  const submissions = [...planSubmissions(world, "INV", count, dice.for("invoices"))];
  const rounds = planRounds(deployment, isShort, dice.for("faults"));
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
