import { setImmediate, setTimeout } from "node:timers/promises";
import { currentTenant, MANY_TENANTS } from "./current-tenant.ts";
import { FairQueue } from "./fair-queue.ts";

/** A request that takes longer is waiting for something else than this process. */
const URGENT_MS = 100;
/** A heavy tenant's step is taken to announce another. */
const CROWDED_MS = 1000;
/** Rests take at most two thirds of the time, however many light tenants there are. */
const REST_PER_WORK = 2;
const LONGEST_REST_MS = 100;
/** Work that has waited so long goes on without its turn, since it may hold a lease. */
const PATIENCE_MS = 1000;

export interface LoopClock {
  now(): number;
  rest(): Promise<void>;
}

/** Has work that can wait take the event loop one step at a time, and leave it free while an urgent request is in hand. */
export class Headroom {
  readonly clock: LoopClock;
  readonly #steps = new FairQueue({ concurrency: 1 });
  readonly #urgent = new Set<{ tenantId: string; until: number }>();
  #crowdedUntil = -Infinity;
  #allowedRestMs = 0;
  #restedAt = 0;

  constructor(clock: LoopClock) {
    this.clock = clock;
  }

  async keptFor<Result>(tenantId: string, work: () => Promise<Result>): Promise<Result> {
    const request = { tenantId, until: this.clock.now() + URGENT_MS };
    this.#urgent.add(request);
    try {
      return await work();
    } finally {
      this.#urgent.delete(request);
    }
  }

  /** For a heavy tenant. The lanes take turns. */
  step(lane: string, mayRest: () => boolean): Promise<void> {
    this.#crowdedUntil = this.clock.now() + CROWDED_MS;
    return this.#steps.run(lane, () => this.#rest(mayRest));
  }

  /** For any work that holds no connection and no lock. It waits only in a crowd, and never if it serves a light request. */
  async giveWay(): Promise<void> {
    if (!this.isCrowded) return;
    const tenantId = currentTenant();
    if (tenantId === MANY_TENANTS || [...this.#urgent].some((request) => request.tenantId === tenantId)) return;
    const turn = this.#steps.run(`work of ${tenantId}`, () => this.#rest(() => true), AbortSignal.timeout(PATIENCE_MS));
    await turn.catch(() => {});
  }

  /** A batch holds the event loop for all of its items, so in a crowd it is a quarter of its usual size. */
  batchSize(usual: number): number {
    return this.isCrowded ? Math.ceil(usual / 4) : usual;
  }

  /** A heavy tenant is beside light ones. */
  get isCrowded(): boolean {
    return this.clock.now() < this.#crowdedUntil;
  }

  /** It always lets the event loop turn, which takes in what has arrived. */
  async #rest(mayRest: () => boolean): Promise<void> {
    await setImmediate();
    const { now, rest } = this.clock;
    const start = now();
    const allowedMs = Math.min(this.#allowedRestMs + (start - this.#restedAt) * REST_PER_WORK, LONGEST_REST_MS);
    const isNeeded = (): boolean => [...this.#urgent].some(({ until }) => until > now());
    while (isNeeded() && mayRest() && now() - start < allowedMs) await rest();
    this.#restedAt = now();
    this.#allowedRestMs = allowedMs - (this.#restedAt - start);
  }
}

/** One for the whole process, like its event loop. */
export const headroom = new Headroom({ now: () => performance.now(), rest: () => setTimeout(1) });
