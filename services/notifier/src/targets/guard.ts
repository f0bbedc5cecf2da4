import { pinPublicAddress, type Resolve } from "@falaj/platform/addresses";
import { faultInUrl, type TargetPolicy } from "./target-rules.ts";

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
    const pinning = await pinPublicAddress(url.hostname, resolve);
    return pinning.kind === "pinned" ? { ...pinning, url } : pinning;
  };
}
