import type { X509Certificate } from "node:crypto";
import { quotedName } from "./certificates.ts";
import { type Chain, chainFor, readChains } from "./chains.ts";
import type { Download } from "./revocation-answer.ts";
import { type DatedStanding, type Standing, StandingCache } from "./standing.ts";

export interface Trust {
  /** Never throws. */
  check(certificate: X509Certificate): Promise<Standing>;
}

/** Trusts what the lowest CAs of `chainPem` issued. Without `download`, revocation is not checked. */
export function trustIn(chainPem: string, options: { download?: Download; now?: () => Date } = {}): Trust {
  const chains = readChains(chainPem);
  const now = (): number => options.now?.().getTime() ?? Date.now();
  const standings = new StandingCache(now);
  // Kept apart so that all the certificates of a CA share one answer about it.
  const revocations = new StandingCache(now);

  async function revocationOf(
    certificate: X509Certificate,
    issuer: X509Certificate,
    download: Download,
  ): Promise<DatedStanding> {
    // Loaded on first use, because pkijs is large.
    const { checkRevocation } = await import("./revocation.ts");
    const key = certificate.fingerprint256;
    return revocations.get(key) ?? revocations.keep(key, checkRevocation(certificate, issuer, download, now));
  }

  async function standingOf(chain: Chain): Promise<DatedStanding> {
    const results = await Promise.all(
      chain.flatMap((certificate, index) => {
        const issuer = chain[index + 1];
        return issuer && options.download ? [revocationOf(certificate, issuer, options.download)] : [];
      }),
    );
    const first = (kind: Standing["kind"]): Standing | undefined =>
      results.find(({ standing }) => standing.kind === kind)?.standing;
    return {
      standing: first("untrusted") ?? first("unchecked") ?? { kind: "trusted" },
      until: Math.min(...results.map(({ until }) => until), ...chain.map(({ validTo }) => Date.parse(validTo))),
    };
  }

  return {
    async check(certificate: X509Certificate): Promise<Standing> {
      try {
        const key = certificate.fingerprint256;
        const known = standings.get(key);
        if (known) return (await known).standing;
        const chain = chainFor(certificate, chains, now());
        // Not cached, or strangers could push the good certificates out.
        if (typeof chain === "string") return { kind: "untrusted", reason: chain };
        return (await standings.keep(key, standingOf(chain))).standing;
      } catch (error) {
        return { kind: "unchecked", reason: `Could not check the certificate ${quotedName(certificate)}: ${error}.` };
      }
    },
  };
}
