import { HttpError } from "./errors.ts";

const MAX_REQUESTS = 1536;
const MAX_BYTES = 96 * 2 ** 20;
/** A tenant may hold twice what it leaves free: two thirds when it is alone, and less among others. */
const SHARE = 2;
const TENANT_BYTES = (MAX_BYTES * SHARE) / (SHARE + 1);
/** Ordinary invoices and answers are never turned away because of large ones. */
export const SMALL_BYTES = 64 * 2 ** 10;

/** What one request holds, from its first byte until its answer has been taken. */
export interface Reservation {
  /** Throws a 503 if there is no capacity for that many more bytes. */
  grow(bytes: number): void;
  /** Counts this many bytes from now on, whether or not they fit. */
  hold(bytes: number): void;
  /** Throws a 503 if what it holds does not fit. */
  demandFit(): void;
  /** Throws a 503 while the tenant holds more than its share, as it may after `hold`. */
  demandWithinShare(): void;
  /** Gives it all back. From then on it holds nothing. */
  release(): void;
}

interface Usage {
  requests: number;
  bytes: number;
}

/** Bounds the requests, bodies and answers in hand, so that overload is shed and no tenant can shut another out. */
export class Capacity {
  readonly #tenants = new Map<string, Usage>();
  #requests = 0;

  /** Throws a 503 if too many requests are in hand. */
  reserve(tenantId: string): Reservation {
    const usage = this.#tenants.get(tenantId) ?? { requests: 0, bytes: 0 };
    if (usage.requests > SHARE * (MAX_REQUESTS - this.#requests - 1)) throw atCapacity();
    this.#tenants.set(tenantId, usage);
    usage.requests++;
    this.#requests++;

    let size = 0;
    let isReleased = false;
    const hold = (bytes: number): void => {
      if (isReleased) return;
      usage.bytes += counted(bytes) - counted(size);
      size = bytes;
    };
    const demandSpaceFor = (bytes: number): void => {
      if (counted(bytes) > 0 && !this.#fits(usage, usage.bytes - counted(size), bytes)) throw atCapacity();
    };
    return {
      hold,
      grow: (bytes) => {
        demandSpaceFor(size + bytes);
        hold(size + bytes);
      },
      demandFit: () => demandSpaceFor(size),
      demandWithinShare: () => {
        if (usage.bytes > TENANT_BYTES) throw atCapacity();
      },
      release: () => {
        if (isReleased) return;
        hold(0);
        isReleased = true;
        this.#requests--;
        if (--usage.requests === 0) this.#tenants.delete(tenantId);
      },
    };
  }

  /** An answer that is larger than a share fits when it is its tenant's only one, and counts for no more than a share. */
  #fits(usage: Usage, held: number, more: number): boolean {
    if (held > 0 && held + more > TENANT_BYTES) return false;
    let free = MAX_BYTES;
    for (const each of this.#tenants.values())
      free -= Math.min(each === usage ? held + more : each.bytes, TENANT_BYTES);
    return held <= SHARE * free;
  }
}

function counted(size: number): number {
  return size > SMALL_BYTES ? size : 0;
}

export function atCapacity(): HttpError {
  return new HttpError(503, "The service is at its capacity. Send the same request again shortly.");
}
