import { LRUCache } from "lru-cache";

export type Standing =
  | { readonly kind: "trusted" }
  | { readonly kind: "untrusted"; readonly reason: string }
  | { readonly kind: "unchecked"; readonly reason: string };

export interface DatedStanding {
  readonly standing: Standing;
  /** When the evidence runs out, in epoch milliseconds. The cache may forget it sooner. */
  readonly until: number;
}

const MAX_AGE_MS = { trusted: 3_600_000, untrusted: 3_600_000, unchecked: 3_000 };

/** Keeps promises, so that concurrent checks share one. Entries age by the injected clock, not by lru-cache's. */
export class StandingCache {
  readonly #entries = new LRUCache<string, { result: Promise<DatedStanding>; until: number }>({ max: 5_000 });
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  get(key: string): Promise<DatedStanding> | undefined {
    const entry = this.#entries.get(key);
    return entry && this.#now() < entry.until ? entry.result : undefined;
  }

  keep(key: string, pending: Promise<DatedStanding>): Promise<DatedStanding> {
    const result: Promise<DatedStanding> = pending.then(
      ({ standing, until }) => {
        entry.until = Math.min(until, this.#now() + MAX_AGE_MS[standing.kind]);
        return { standing, until: entry.until };
      },
      (error: unknown) => {
        entry.until = -Infinity;
        throw error;
      },
    );
    const entry = { result, until: Infinity };
    this.#entries.set(key, entry);
    return result;
  }
}
