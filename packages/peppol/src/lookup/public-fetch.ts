import type { LookupFunction } from "node:net";
import { pinPublicAddress, type Resolve } from "@falaj/platform/addresses";
import { Agent, type Dispatcher, request } from "undici";

export interface Sending {
  readonly signal: AbortSignal;
  /** With it, the request is a POST. */
  readonly content?: { readonly contentType: string; readonly body: Uint8Array } | undefined;
}

interface Fetched {
  readonly status: number;
  readonly headers: { get(name: string): string | null };
  readonly body: AsyncIterable<Uint8Array> | null;
}

/** Follows no redirect. */
export type Fetch = (url: URL, sending: Sending) => Promise<Fetched>;

/** No connection was made, so nothing was sent. */
export class Unreachable extends Error {}

const CONNECT_MS = 5000;

/** For hosts that strangers name. The check is the connection's own look-up, so DNS cannot change between. */
export function publicFetch(resolve: Resolve): Fetch {
  return fetchThrough(new Agent({ connect: { lookup: publicLookup(resolve), timeout: CONNECT_MS } }));
}

export function loopbackFetch(): Fetch {
  return fetchThrough(new Agent({ connect: { timeout: CONNECT_MS } }));
}

function fetchThrough(dispatcher: Dispatcher): Fetch {
  return async (url, { signal, content }) => {
    const post = content && { method: "POST", headers: { "content-type": content.contentType }, body: content.body };
    const { statusCode: status, headers, body } = await request(url, { ...post, signal, dispatcher });
    return { status, headers: { get: (name) => String(headers[name] ?? "") }, body };
  };
}

export function publicLookup(resolve: Resolve): LookupFunction {
  return async (hostname, { all }, done) => {
    const pinning = await pinPublicAddress(hostname, resolve);
    if (pinning.kind !== "pinned") return done(new Unreachable(pinning.reason), []);
    const { address } = pinning;
    return all ? done(null, [{ address, family: 4 }]) : done(null, address, 4);
  };
}
