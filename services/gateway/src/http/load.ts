import { HttpError } from "./errors.ts";

const maxRequests = 1024;
const maxBytes = 64 * 2 ** 20;
/** Ordinary invoices are never turned away because of other people's uploads. */
const smallBytes = 32 * 2 ** 10;

/** Bounds the requests and bytes in hand, so that overload is shed at the door and memory never runs out. */
export class Load {
  #requests = 0;
  #bytes = 0;

  /** Returns the function that gives the room back. */
  take(bodyBytes: number): () => void {
    const bytes = bodyBytes > smallBytes ? bodyBytes : 0;
    if (this.#requests >= maxRequests || this.#bytes + bytes > maxBytes) {
      throw new HttpError(503, "The service is at its capacity. Send the same request again shortly.");
    }
    this.#requests++;
    this.#bytes += bytes;
    return () => {
      this.#requests--;
      this.#bytes -= bytes;
    };
  }
}
