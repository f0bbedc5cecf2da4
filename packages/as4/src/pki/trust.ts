import type { X509Certificate } from "node:crypto";
import { chainFor, readChains } from "./chains.ts";

export type Standing =
  | { readonly kind: "trusted" }
  | { readonly kind: "untrusted"; readonly reason: string }
  | { readonly kind: "unchecked"; readonly reason: string };

export interface Trust {
  /** Never throws. */
  check(certificate: X509Certificate): Promise<Standing>;
}

/** A GET, or with `request` a POST. Throws on failure. */
export type Download = (url: URL, request?: { type: string; body: Uint8Array }) => Promise<Uint8Array>;

export function trustIn(chainPem: string, options: { download?: Download; now?: () => Date } = {}): Trust {
  const chains = readChains(chainPem);
  return {
    async check(certificate: X509Certificate): Promise<Standing> {
      const chain = chainFor(certificate, chains, options.now?.().getTime() ?? Date.now());
      if (typeof chain === "string") return { kind: "untrusted", reason: chain };
      return options.download
        ? { kind: "unchecked", reason: "Revocation cannot be checked yet." }
        : { kind: "trusted" };
    },
  };
}
