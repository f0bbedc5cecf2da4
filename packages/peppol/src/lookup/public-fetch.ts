import type { LookupFunction } from "node:net";
import { pinPublicAddress, type Resolve } from "@falaj/platform/addresses";
import { Agent, fetch } from "undici";
import type { Fetch } from "./smp.ts";

/** A `fetch` for hosts that strangers name. The check is the connection's own look-up, so DNS cannot change between. */
export function publicFetch(resolve: Resolve): Fetch {
  const dispatcher = new Agent({ connect: { lookup: publicLookup(resolve) } });
  return (url, options) =>
    fetch(url, { ...options, dispatcher }).catch((error: unknown) => {
      throw (error instanceof Error && error.cause) || error;
    });
}

export function publicLookup(resolve: Resolve): LookupFunction {
  return async (hostname, { all }, done) => {
    const pinning = await pinPublicAddress(hostname, resolve);
    if (pinning.kind !== "pinned") return done(new Error(pinning.reason), []);
    const { address } = pinning;
    return all ? done(null, [{ address, family: 4 }]) : done(null, address, 4);
  };
}
