import { Readable } from "node:stream";
import type { Route } from "@falaj/contracts";
import { currentTenant, onBehalfOf } from "@falaj/platform/fairness";
import { type Reservation, SMALL_BYTES } from "./capacity.ts";
import type { Reply } from "./serve.ts";

/** A write is known to have moved only once it is done, so small ones tell a slow reader from a stalled one. */
const SLICE_BYTES = 64 * 2 ** 10;

/** A page of an export, with what is made from it. */
export const STREAM_BYTES = 2 * 2 ** 20;

type Chunk = Uint8Array | string;

/** A reply as it goes out. */
export interface Payload {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Chunk | Readable | undefined;
}

/** Encodes a reply, and has the reservation hold its bytes in place of the request's. */
export async function payloadOf({ status, body, headers = {} }: Reply<Route>, held?: Reservation): Promise<Payload> {
  if (body instanceof Readable) {
    held?.hold(STREAM_BYTES);
    return { status, headers, body: await begun(body) };
  }
  const isJson = body !== undefined && !(body instanceof Uint8Array);
  const typed = isJson ? { "content-type": "application/json; charset=utf-8", ...headers } : headers;
  const encoded = isJson ? JSON.stringify(body) : body;
  const size = Buffer.byteLength(encoded ?? "");
  held?.hold(size);
  if (encoded === undefined || size <= SMALL_BYTES) return { status, headers: typed, body: encoded };
  const sliced = Readable.from(slicesOf(bytesOf(encoded)), { objectMode: false });
  return { status, headers: { ...typed, "content-length": `${size}` }, body: sliced };
}

/** Reads the first chunk now, in the request's turn, and the rest as the client takes them. */
async function begun(source: Readable): Promise<Readable> {
  const tenantId = currentTenant();
  const chunks: AsyncIterator<Chunk> = source[Symbol.asyncIterator]();
  let next = await chunks.next();
  async function* slices(): AsyncGenerator<Uint8Array> {
    for (; !next.done; next = await onBehalfOf(tenantId, () => chunks.next())) yield* slicesOf(bytesOf(next.value));
  }
  return Readable.from(slices(), { objectMode: false }).once("close", () => source.destroy());
}

function bytesOf(chunk: Chunk): Uint8Array {
  return typeof chunk === "string" ? Buffer.from(chunk) : chunk;
}

function* slicesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) yield bytes.subarray(at, at + SLICE_BYTES);
}
