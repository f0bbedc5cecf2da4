import { Resolver } from "node:dns/promises";
import { isIP } from "node:net";
import { dnsResolver } from "@falaj/platform/addresses";
import { isOnLoopback } from "./loopback.ts";
import { type Fetch, loopbackFetch, publicFetch, type Sending, Unreachable } from "./public-fetch.ts";
import { type ResolveNaptr, smpOf } from "./sml.ts";

export interface HttpAnswer {
  readonly status: number;
  readonly contentType: string;
  readonly body: Buffer;
}

/** The one way out to other providers. Each call throws when it gets no answer. */
export interface Reach {
  readonly isPrivate: boolean;
  /** The address of a participant's SMP, or nothing if it is not registered. */
  smpOf(participantId: string): Promise<string | undefined>;
  /** To an SMP or an access point. */
  request(address: string, sending: Sending): Promise<HttpAnswer>;
  /** To a CA, whose answers are signed and come over plain HTTP. */
  askAuthority(url: URL, sending: Sending): Promise<HttpAnswer>;
}

export interface ReachOptions {
  readonly zone: string;
  readonly testSmp?: string | undefined;
  readonly resolve?: ResolveNaptr;
  readonly get?: Fetch;
}

const LARGEST_ANSWER = 2 ** 20;
const LARGEST_REVOCATION_LIST = 8 * 2 ** 20;

export function reachOf({ zone, testSmp, resolve = systemResolver(), get: given }: ReachOptions): Reach {
  const isPrivate = testSmp !== undefined;
  const get = given ?? (isPrivate ? loopbackFetch() : publicFetch(dnsResolver()));
  const exchange = async (address: string, protocols: RegExp, sending: Sending, limit: number): Promise<HttpAnswer> => {
    if (isPrivate && !isOnLoopback(address)) throw new Unreachable(`A test network does not reach ${address}.`);
    if (!isPrivate && !isAtHostName(address, protocols))
      throw new Unreachable(`${address} is not at an HTTPS host name.`);
    const { status, headers, body } = await get(new URL(address), sending);
    return { status, contentType: headers.get("content-type") ?? "", body: await readAtMost(body, limit) };
  };
  return {
    isPrivate,
    smpOf: async (participantId) => testSmp ?? smpOf(participantId, zone, resolve),
    request: (address, sending) => exchange(address, /^https:$/, sending, LARGEST_ANSWER),
    askAuthority: ({ href }, sending) => exchange(href, /^https?:$/, sending, LARGEST_REVOCATION_LIST),
  };
}

/** Strangers write these addresses, and an IP address would pass by the guard in the look-up. */
function isAtHostName(address: string, protocols: RegExp): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname, username } = new URL(address);
  return protocols.test(protocol) && !isIP(hostname.replace(/^\[|]$/g, "")) && !username;
}

async function readAtMost(body: AsyncIterable<Uint8Array> | null, limit: number): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const part of body ?? []) {
    size += part.length;
    if (size > limit) throw new Error("The answer is too large.");
    parts.push(part);
  }
  return Buffer.concat(parts);
}

function systemResolver(): ResolveNaptr {
  const resolver = new Resolver({ timeout: 1500, tries: 2 });
  return (name) => resolver.resolveNaptr(name);
}
