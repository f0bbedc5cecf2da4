import { HttpError } from "./errors.ts";

const MAX_REQUESTS = 1024;
const MAX_BYTES = 64 * 2 ** 20;
/** Ordinary invoices are never turned away because of other people's uploads. */
const SMALL_BYTES = 64 * 2 ** 10;

/** One request's share of the load. */
export interface Room {
  /** Throws a 503 if there is no space for that many more. */
  grow(bytes: number): void;
  /** Gives it all back. From then on the room holds nothing. */
  leave(): void;
}

/** Bounds the requests and bytes in hand, so that overload is shed at the door and memory never runs out. */
export class Load {
  #requests = 0;
  #bytes = 0;

  /** Throws a 503 if too many requests are in hand. */
  enter(): Room {
    if (this.#requests >= MAX_REQUESTS) throw atCapacity();
    this.#requests++;
    let size = 0;
    let hasLeft = false;
    return {
      grow: (bytes) => {
        if (hasLeft) return;
        const more = counted(size + bytes) - counted(size);
        if (this.#bytes + more > MAX_BYTES) throw atCapacity();
        this.#bytes += more;
        size += bytes;
      },
      leave: () => {
        if (hasLeft) return;
        hasLeft = true;
        this.#requests--;
        this.#bytes -= counted(size);
      },
    };
  }
}

function counted(size: number): number {
  return size > SMALL_BYTES ? size : 0;
}

function atCapacity(): HttpError {
  return new HttpError(503, "The service is at its capacity. Send the same request again shortly.");
}
