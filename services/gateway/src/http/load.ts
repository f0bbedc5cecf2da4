import { countJsonMarks } from "@falaj/invoice";
import { HttpError } from "./errors.ts";

const maxRequests = 1024;
const maxBytes = 64 * 2 ** 20;
/** Ordinary invoices are never turned away because of other people's uploads. */
const smallBytes = 32 * 2 ** 10;
const bytesPerJsonMark = 32;

/** Bounds the requests and bytes in hand, so that overload is shed at the door and memory never runs out. */
export class Load {
  #requests = 0;
  #bytes = 0;

  /** Returns the function that gives the room back. */
  take(bodyBytes: number): () => void {
    return this.#take(1, bodyBytes);
  }

  /** Parsed, a body of tiny values takes twenty times its size. */
  takeForParsing(json: Uint8Array): () => void {
    return this.#take(0, countJsonMarks(json) * bytesPerJsonMark);
  }

  #take(requests: number, size: number): () => void {
    const bytes = size > smallBytes ? size : 0;
    if (this.#requests + requests > maxRequests || this.#bytes + bytes > maxBytes) {
      throw new HttpError(503, "The service is at its capacity. Send the same request again shortly.");
    }
    this.#requests += requests;
    this.#bytes += bytes;
    return () => {
      this.#requests -= requests;
      this.#bytes -= bytes;
    };
  }
}
