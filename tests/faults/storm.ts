import { setTimeout as sleep } from "node:timers/promises";
import type { Dice } from "./dice.ts";
import { type Fault, heal } from "./faults.ts";
import { repeatReceipts } from "./receipts.ts";
import type { Submission } from "./submissions.ts";
import { submitAsSomeDo } from "./submit.ts";
import type { World } from "./world.ts";

const CLIENTS = 8;

/**
 * Sends the submissions in as many waves as there are rounds. A round strikes in the middle of its wave, with
 * requests in flight and the work of earlier waves unfinished. Gives the number of repeated receipts.
 */
export async function storm(
  world: World,
  submissions: readonly Submission[],
  rounds: readonly (readonly Fault[])[],
  dice: Dice,
  tell: (news: string) => void,
): Promise<number> {
  const results: (() => Promise<void>)[] = [];
  const repeats: Promise<number>[] = [];

  const send = async (submission: Submission): Promise<void> => {
    const own = dice.for(submission.invoices[0]?.id ?? "");
    results.push(...(await submitAsSomeDo(submission, own)));
    for (const sent of submission.invoices)
      if (own.below(5) === 0) repeats.push(repeatReceipts(world, sent, dice.for(`receipts of ${sent.id}`)));
  };

  for (const [index, round] of rounds.entries()) {
    const wave = submissions.filter((_, at) => at % rounds.length === index);
    const { moment, flow } = startFlow(wave, Math.floor((wave.length * (20 + dice.below(40))) / 100), send);
    const downMs = 500 + dice.below(2500);
    const disturbance = async (): Promise<void> => {
      await moment;
      tell(round.map(({ name }) => name).join(", "));
      await Promise.all(round.map((fault) => fault.strike()));
      await sleep(downMs);
      await heal(round);
    };
    await Promise.all([flow, disturbance()]);
  }
  for (const read of results) await read();
  return (await Promise.all(repeats)).reduce((sum, count) => sum + count, 0);
}

/** `moment` comes with the acknowledgement after the first `before`. */
function startFlow(
  wave: Submission[],
  before: number,
  send: (submission: Submission) => Promise<void>,
): { moment: Promise<void>; flow: Promise<unknown> } {
  let reach = (): void => {};
  const moment = new Promise<void>((resolve) => {
    reach = resolve;
  });
  let acknowledged = 0;
  const client = async (): Promise<void> => {
    for (let next = wave.shift(); next; next = wave.shift()) {
      await send(next);
      if (acknowledged++ === before) reach();
    }
  };
  return { moment, flow: Promise.all(Array.from({ length: CLIENTS }, client)).then(reach) };
}
