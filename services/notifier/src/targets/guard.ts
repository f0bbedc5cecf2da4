import { randomInt } from "node:crypto";
import { Resolver } from "node:dns/promises";
import { isPublicIpv4 } from "./public-address.ts";
import { faultInUrl, type TargetPolicy } from "./target-rules.ts";

export type Resolve = (hostname: string) => Promise<string[]>;

/** A target with the one address, already checked, that its connections go to. */
export interface PinnedTarget {
  readonly url: URL;
  readonly address: string;
}

export type Verdict =
  ({ readonly kind: "pinned" } & PinnedTarget) | { readonly kind: "refused" | "unresolved"; readonly reason: string };

export type Guard = (url: string) => Promise<Verdict>;

/** The one way from a tenant's URL to an address. DNS changes, so it is asked on saving and again before sending. */
export function guardOf(resolve: Resolve, policy: TargetPolicy): Guard {
  return async (text) => {
    const reason = faultInUrl(text, policy);
    if (reason) return { kind: "refused", reason };
    const url = new URL(text);
    if (url.protocol === "http:") return { kind: "pinned", url, address: url.hostname };

    const addresses = await resolve(url.hostname).catch(() => []);
    // The reason leaves the address out: a tenant is not to learn our internal DNS from it.
    if (!addresses.every(isPublicIpv4)) {
      return { kind: "refused", reason: `${url.hostname} resolves to an address that is not public IPv4.` };
    }
    const address = addresses.length > 0 && addresses[randomInt(addresses.length)];
    if (!address) return { kind: "unresolved", reason: `DNS gave no IPv4 address for ${url.hostname}.` };
    return { kind: "pinned", url, address };
  };
}

/** Asks DNS directly. The system's look-up runs on four shared threads, which one slow name server could fill. */
export function dnsResolver(): Resolve {
  const resolver = new Resolver({ timeout: 1000, tries: 2 });
  return (hostname) => resolver.resolve4(hostname);
}
