import { setImmediate, setTimeout } from "node:timers/promises";

/** A request that takes longer is waiting for something else than this process. */
const URGENT_MS = 50;
/** How far the event loop's busy time is remembered to be ahead of its idle time, or behind. */
const MOST_OWED_MS = 20;
const MOST_SPARE_MS = 2;
/** Rests take at most two thirds of the time, however many light tenants there are. */
const REST_PER_WORK = 2;
const LONGEST_REST_MS = 50;

export interface LoopClock {
  now(): number;
  /** How long the event loop has had nothing to do, since it began. */
  idleMs(): number;
  rest(): Promise<void>;
}

export const loopClock: LoopClock = {
  now: () => performance.now(),
  idleMs: () => performance.nodeTiming.idleTime,
  rest: () => setTimeout(1),
};

/** Makes work that can wait leave the event loop idle half of the time, and free while an urgent request is in hand. */
export class Headroom {
  readonly #clock: LoopClock;
  readonly #urgent = new Set<{ until: number }>();
  /** Idle time less busy time: since the loop began, and of late. */
  #balanceMs = 0;
  #spareMs = 0;
  #allowedRestMs = 0;
  #restedAt = 0;

  constructor(clock: LoopClock) {
    this.#clock = clock;
  }

  async keptFor<Result>(work: () => Promise<Result>): Promise<Result> {
    const request = { until: this.#clock.now() + URGENT_MS };
    this.#urgent.add(request);
    try {
      return await work();
    } finally {
      this.#urgent.delete(request);
    }
  }

  /** For one caller at a time. It always lets the event loop turn, which takes in what has arrived. */
  async wait(mayRest: () => boolean): Promise<void> {
    await setImmediate();
    const { now, rest } = this.#clock;
    const start = now();
    const allowedMs = Math.min(this.#allowedRestMs + (start - this.#restedAt) * REST_PER_WORK, LONGEST_REST_MS);
    while (this.#isNeeded() && mayRest() && now() - start < allowedMs) await rest();
    this.#restedAt = now();
    this.#allowedRestMs = allowedMs - (this.#restedAt - start);
  }

  #isNeeded(): boolean {
    const now = this.#clock.now();
    const balanceMs = 2 * this.#clock.idleMs() - now;
    this.#spareMs = Math.min(Math.max(this.#spareMs + balanceMs - this.#balanceMs, -MOST_OWED_MS), MOST_SPARE_MS);
    this.#balanceMs = balanceMs;
    return this.#spareMs < 0 || [...this.#urgent].some(({ until }) => until > now);
  }
}
