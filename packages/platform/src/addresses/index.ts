import { randomInt } from "node:crypto";
import { Resolver } from "node:dns/promises";
import { isPublicIpv4 } from "./public-ipv4.ts";

export type Resolve = (hostname: string) => Promise<string[]>;

export type Pinning =
  | { readonly kind: "pinned"; readonly address: string }
  | { readonly kind: "refused" | "unresolved"; readonly reason: string };

/** The one address to connect to for a host that a stranger named. Every address of the host must be public. */
export async function pinPublicAddress(hostname: string, resolve: Resolve): Promise<Pinning> {
  const addresses = await resolve(hostname).catch(() => []);
  // The reason leaves the address out: a tenant is not to learn our internal DNS from it.
  if (!addresses.every(isPublicIpv4)) {
    return { kind: "refused", reason: `${hostname} resolves to an address that is not public IPv4.` };
  }
  const address = addresses.length > 0 && addresses[randomInt(addresses.length)];
  if (!address) return { kind: "unresolved", reason: `DNS gave no IPv4 address for ${hostname}.` };
  return { kind: "pinned", address };
}

/** Asks DNS directly. The system's look-up runs on four shared threads, which one slow name server could fill. */
export function dnsResolver(): Resolve {
  const resolver = new Resolver({ timeout: 1000, tries: 2 });
  return (hostname) => resolver.resolve4(hostname);
}
