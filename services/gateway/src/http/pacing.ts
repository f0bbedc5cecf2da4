import type { Api, Contract } from "@falaj/contracts";
import type { Calls } from "@falaj/platform";
import { currentTenant, FairQueue, type Headroom, NO_TENANT } from "@falaj/platform/fairness";

/** With more requests than this in hand, or more calls, a tenant is heavy, unless another has twice as many. */
const LIGHT = 8;
/** A light tenant's request is taken to announce another. */
const COMPANY_MS = 1000;
/** With half of its capacity in hand a tenant no longer rests, so that resting never costs it a 503. */
const BACKLOG = 512;
/** A search or a report can hold a database connection and a core for seconds. */
const READS_AT_ONCE = 2;

interface Load {
  requests: number;
  calls: number;
  gaveWayAt: number;
}

/**
 * Keeps a heavy tenant from slowing the light ones. Limits on what is in hand cannot: all of it shares one event loop.
 * So beside a light tenant, each request and call of a heavy one waits for a turn of that loop to itself, as all
 * background work then does. Nothing is refused, and a tenant who is alone never waits.
 */
export class Pacing {
  readonly #loads = new Map<string, Load>();
  readonly #reads = new FairQueue({ concurrency: Infinity, perTenant: READS_AT_ONCE });
  readonly #readers = new WeakSet<object>();
  readonly #headroom: Headroom;
  /** The latest two tenants to send while light, newest first: one of them is not the tenant who asks. */
  #lately: { tenantId: string; at: number }[] = [];
  readonly #now: () => number;

  constructor(headroom: Headroom) {
    this.#now = headroom.clock.now;
    this.#headroom = headroom;
  }

  hasGivenWay(tenantId: string, withinMs: number): boolean {
    return this.#now() - (this.#loads.get(tenantId)?.gaveWayAt ?? -Infinity) < withinMs;
  }

  /** Counts a request while `work` runs. The calls that name `reader` as their context are those of a read. */
  request<Result>(tenantId: string, reader: object | undefined, work: () => Promise<Result>): Promise<Result> {
    if (reader) this.#readers.add(reader);
    return this.#counting(tenantId, "requests", async (load) => {
      if (this.#isHeavy(load)) {
        if (this.#givesWay(tenantId, load)) await this.#step(tenantId, load, "requests");
        return work();
      }
      const other = this.#lately.filter((light) => light.tenantId !== tenantId).slice(0, 1);
      this.#lately = [{ tenantId, at: this.#now() }, ...other];
      return this.#headroom.keptFor(tenantId, work);
    });
  }

  /** Files, exports and async jobs are paced through these, since one request makes thousands. */
  paced(calls: Pick<Calls, "to">): Pick<Calls, "to"> {
    const apis = new WeakMap<Contract, object>();
    return {
      to: <C extends Contract>(contract: C) => {
        if (!apis.has(contract)) apis.set(contract, this.#pacedApi(calls.to(contract)));
        return apis.get(contract) as Api<C>;
      },
    };
  }

  #pacedApi(api: object): object {
    const calls = Object.entries(api as Record<string, (input: unknown, context: object) => Promise<unknown>>);
    return Object.fromEntries(
      calls.map(([name, call]) => [
        name,
        (input: unknown, context: object) => this.#call(context, () => call(input, context)),
      ]),
    );
  }

  #call<Result>(context: object, call: () => Promise<Result>): Promise<Result> {
    const tenantId = currentTenant();
    if (tenantId === NO_TENANT) return call();
    return this.#counting(tenantId, "calls", (load) => {
      if (!this.#givesWay(tenantId, load)) return call();
      if (!this.#readers.has(context)) return this.#step(tenantId, load, "changes").then(call);
      return this.#reads.run(tenantId, () => this.#step(tenantId, load, "reads").then(call));
    });
  }

  /** The lanes take turns, so that a tenant's search does not wait behind the invoices of its file. */
  #step(tenantId: string, load: Load, lane: "requests" | "changes" | "reads"): Promise<void> {
    load.gaveWayAt = this.#now();
    const mayRest = (): boolean => this.#givesWay(tenantId, load) && load.requests < BACKLOG;
    return this.#headroom.step(`${lane} of ${tenantId}`, mayRest);
  }

  #givesWay(tenantId: string, load: Load): boolean {
    const other = this.#lately.find((light) => light.tenantId !== tenantId);
    return other !== undefined && this.#isHeavy(load) && this.#now() - other.at < COMPANY_MS;
  }

  /** A light tenant's requests pile up during a stall. Were it heavy for that, the flood would no longer give way. */
  #isHeavy(load: Load): boolean {
    const size = sizeOf(load);
    return size > LIGHT && [...this.#loads.values()].every((other) => sizeOf(other) < 2 * size);
  }

  async #counting<Result>(
    tenantId: string,
    kind: "requests" | "calls",
    work: (load: Load) => Promise<Result>,
  ): Promise<Result> {
    const load = this.#loads.get(tenantId) ?? { requests: 0, calls: 0, gaveWayAt: -Infinity };
    this.#loads.set(tenantId, load);
    load[kind]++;
    try {
      return await work(load);
    } finally {
      load[kind]--;
      if (load.requests + load.calls === 0) this.#loads.delete(tenantId);
    }
  }
}

function sizeOf({ requests, calls }: Load): number {
  return Math.max(requests, calls);
}
