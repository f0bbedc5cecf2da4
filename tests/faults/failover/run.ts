import { setTimeout as sleep } from "node:timers/promises";
import { checkWhenSettled } from "../checker.ts";
import type { Dice } from "../dice.ts";
import { planSubmissions, type Sent } from "../submissions.ts";
import { tell, tellBreaches } from "../tell.ts";
import { type World, worldAround } from "../world.ts";
import { Load } from "./load.ts";
import { timeRecovery } from "./recovery.ts";
import { proveCheckerAfterLosses } from "./sabotage.ts";
import { type Scenario, scenarios } from "./scenarios.ts";
import type { Site } from "./site.ts";

/** A small share of invoices is spread over this long, so that it outlasts the fault. */
const LEAST_LOAD_MS = 50_000;
const STRIKE_AT_SHARE = 0.15;
const SETTLING_MS = 240_000;
/** The proof checks many times, and each check lists every document. */
const MOST_FOR_PROOF = 10_000;

/** Each scenario strikes in the middle of its share of the invoices. True if every promise held. */
export async function runFailover(site: Site, names: readonly string[], count: number, dice: Dice): Promise<boolean> {
  const world = await worldAround(site.deployment.gateways);
  let invoices: Sent[] = [];
  const stuck: string[] = [];
  for (const [index, name] of names.entries()) {
    const share = Math.ceil((count - invoices.length) / (names.length - index));
    tell(`${name}, among ${share} invoices.`);
    const series = `${index + 1}-${name}`;
    const own = dice.for(series);
    const { sent, hasRecovered } = await underLoad(site, world, scenarios[name] as Scenario, series, share, own);
    invoices = invoices.concat(sent);
    if (!hasRecovered) stuck.push(name);
  }
  tell(`All are acknowledged. Answers: ${JSON.stringify(world.callers.tally)}`);

  // All are checked last, since a later loss could take what an earlier one left.
  await untilConsumed(site);
  const breaches = await checkWhenSettled(world, invoices, SETTLING_MS);
  tellBreaches(breaches);
  if (stuck.length > 0) tell(`NO RECOVERY from ${stuck.join(", ")}.`);
  if (breaches.length > 0 || stuck.length > 0) return false;
  const unanswered = invoices.filter(({ answers }) => !answers.includes("created")).length;
  tell(`Every promise holds for ${count} invoices. ${unanswered} were stored by a request whose answer was lost.`);
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const seconds = ((userCPUTime + systemCPUTime) / 1e6).toFixed(0);
  tell(`The driver, its proxies and the checker took ${seconds} s of CPU and ${(maxRSS / 1024).toFixed(0)} MB.`);
  if (count <= MOST_FOR_PROOF) await proveCheckerAfterLosses(site, world, dice.for("sabotage"));
  else tell(`That the checker can fail is shown only in runs of up to ${MOST_FOR_PROOF} invoices.`);
  return true;
}

async function underLoad(
  site: Site,
  world: World,
  scenario: Scenario,
  series: string,
  count: number,
  dice: Dice,
): Promise<{ sent: Sent[]; hasRecovered: boolean }> {
  const load = new Load(world);
  const submissions = planSubmissions(world, series, count, dice.for("invoices"));
  const flow = load.send(submissions, LEAST_LOAD_MS / count, dice.for("clients"));
  const tooLate = async (): Promise<never> => {
    await flow;
    await sleep(LEAST_LOAD_MS);
    throw new Error("The invoices ran out before the fault could strike. Send more.");
  };
  const disturb = async (): Promise<boolean> => {
    while (load.invoices.length < count * STRIKE_AT_SHARE) await sleep(100);
    const loss = await Promise.race([scenario(site, dice.for("fault")), tooLate()]);
    const hasRecovered = await timeRecovery(world, load, loss);
    await loss.heal();
    return hasRecovered;
  };
  const [, hasRecovered] = await Promise.all([flow, disturb()]);
  return { sent: load.invoices, hasRecovered };
}

/** Search and audit may be behind the callbacks, and a large check is too long to be begun early. */
async function untilConsumed({ deployment }: Site): Promise<void> {
  const deadline = Date.now() + SETTLING_MS;
  for (const [{ privateUrl }] of Object.values(deployment.services)) {
    const metrics = async (): Promise<string> => (await fetch(`${privateUrl}/metrics`)).text();
    while (Date.now() < deadline && /^falaj_consumer_lag\{.*\} [1-9]/m.test(await metrics())) await sleep(1000);
  }
}
