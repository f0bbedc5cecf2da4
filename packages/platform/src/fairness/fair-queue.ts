import { NO_TENANT } from "./current-tenant.ts";

export interface FairLimits {
  readonly concurrency: number;
  /** Below `concurrency`, it keeps a slot free for other tenants. Work of no tenant is not held to it. */
  readonly perTenant?: number;
}

interface Lane {
  running: number;
  readonly waiting: Set<() => void>;
}

/** Limits how much runs at once. A free slot goes to the tenant with least running, and among equals in rotation. */
export class FairQueue {
  readonly #concurrency: number;
  readonly #perTenant: number;
  /** In the order of rotation. */
  readonly #lanes = new Map<string, Lane>();
  #running = 0;

  constructor({ concurrency, perTenant = concurrency }: FairLimits) {
    this.#concurrency = concurrency;
    this.#perTenant = perTenant;
  }

  /** How many of a tenant's tasks have not started. */
  waiting(tenantId: string): number {
    return this.#lanes.get(tenantId)?.waiting.size ?? 0;
  }

  /** `signal` ends the wait with its reason. It does not stop work that has started. */
  async run<Result>(tenantId: string, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const release = await this.acquire(tenantId, signal);
    try {
      return await work();
    } finally {
      release();
    }
  }

  /** Waits for a slot. The caller must release it, once. */
  acquire(tenantId: string, signal?: AbortSignal): Promise<() => void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const lane = this.#lanes.get(tenantId) ?? { running: 0, waiting: new Set() };
      const start = (): void => {
        signal?.removeEventListener("abort", giveUp);
        resolve(() => this.#release(tenantId, lane));
      };
      const giveUp = (): void => {
        lane.waiting.delete(start);
        if (isIdle(lane)) this.#lanes.delete(tenantId);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", giveUp, { once: true });
      lane.waiting.add(start);
      this.#lanes.set(tenantId, lane);
      this.#startNext();
    });
  }

  #release(tenantId: string, lane: Lane): void {
    lane.running--;
    this.#running--;
    this.#lanes.delete(tenantId);
    if (!isIdle(lane)) this.#lanes.set(tenantId, lane);
    this.#startNext();
  }

  #startNext(): void {
    if (this.#running >= this.#concurrency) return;
    let next: Lane | undefined;
    for (const [tenantId, lane] of this.#lanes) {
      const mayStart = lane.waiting.size > 0 && (lane.running < this.#perTenant || tenantId === NO_TENANT);
      if (mayStart && lane.running < (next?.running ?? Infinity)) next = lane;
    }
    const [start] = next?.waiting ?? [];
    if (!next || !start) return;
    next.waiting.delete(start);
    next.running++;
    this.#running++;
    start();
  }
}

function isIdle({ running, waiting }: Lane): boolean {
  return running === 0 && waiting.size === 0;
}
