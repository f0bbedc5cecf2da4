import { setTimeout as sleep } from "node:timers/promises";
import { chunks } from "@falaj/platform";
import { lackingEvents } from "../checker.ts";
import type { Dice } from "../dice.ts";
import type { Sent, Submission } from "../submissions.ts";
import { submitAsSomeDo } from "../submit.ts";
import type { World } from "../world.ts";

const MOST_REQUESTS = 64;
/** Sending waits for the backlog, so that a fault finds none but its own, and recovery is not timed under overload. */
const MOST_UNFINISHED = { usually: 400, inFault: 1200 };
/** With so many unfinished and none finishing, the run is stuck. */
const PATIENCE_MS = 300_000;

/** Sends at a steady rate, whether or not earlier requests have had their answers. */
export class Load {
  readonly invoices: Sent[] = [];
  isInFault = false;
  readonly #world: World;
  /** When each was first sent, until its last callback has come. The oldest is first. */
  readonly #unfinished = new Map<Sent, number>();

  constructor(world: World) {
    this.#world = world;
  }

  /** Resolves when each has had its answer. */
  async send(submissions: Iterable<Submission>, msPerInvoice: number, dice: Dice): Promise<void> {
    const results: (() => Promise<void>)[] = [];
    const requests = new Set<Promise<unknown>>();
    const failures: unknown[] = [];
    let dueAt = performance.now();
    for (const submission of submissions) {
      if (dueAt > performance.now()) await sleep(dueAt - performance.now());
      if (requests.size >= MOST_REQUESTS) await Promise.race(requests);
      await this.#waitForBacklog();
      if (failures.length > 0) break;
      const now = performance.now();
      dueAt = Math.max(dueAt, now - 100) + msPerInvoice * submission.invoices.length;
      for (const sent of submission.invoices) this.#unfinished.set(sent, now);
      this.invoices.push(...submission.invoices);
      const request: Promise<unknown> = submitAsSomeDo(submission, dice)
        .then((reads) => results.push(...reads))
        .catch((error: unknown) => failures.push(error))
        .finally(() => requests.delete(request));
      requests.add(request);
    }
    await Promise.all(requests);
    if (failures.length > 0) throw failures[0];
    for (const some of chunks(results, 16)) await Promise.all(some.map((read) => read()));
  }

  /** When the oldest invoice that still lacks a callback was sent. */
  async oldestUnfinished(): Promise<number> {
    const asked = [...this.#unfinished.keys()];
    const lacking = new Set(await lackingEvents(this.#world, asked));
    for (const sent of asked) if (!lacking.has(sent)) this.#unfinished.delete(sent);
    return this.#unfinished.values().next().value ?? Number.POSITIVE_INFINITY;
  }

  async #waitForBacklog(): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    while (this.#unfinished.size >= MOST_UNFINISHED[this.isInFault ? "inFault" : "usually"]) {
      if (performance.now() > deadline) throw new Error(`${this.#unfinished.size} invoices make no progress.`);
      await sleep(100);
      await this.oldestUnfinished();
    }
  }
}
