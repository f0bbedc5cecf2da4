import type { X509Certificate } from "node:crypto";
import { isInDate, isIssuedBy, isStrongRsa, quotedName, readCertificates } from "./certificates.ts";

/** Each certificate is signed by the next, and the last by itself. */
export type Chain = readonly [X509Certificate, ...X509Certificate[]];

/** The chains of the issuing CAs: those with no CA below them in the file. */
export function readChains(pem: string): Chain[] {
  const authorities = readCertificates(pem).filter((certificate) => certificate.ca);
  if (authorities.length === 0) throw new Error("No CA certificate was found. Give the issuing CA and its root.");

  const chains = authorities.flatMap((authority) => {
    const found = chainsOf(authority, authorities);
    if (found.length > 0) return found;
    throw new Error(`The CA ${quotedName(authority)} does not lead to a root. Add the CAs that signed it.`);
  });
  // Compared by key, so that a repeated or renewed root is still known as a root.
  const upperKeys = chains.flatMap(([, ...above]) => above.map((authority) => authority.publicKey));
  return chains.filter(([lowest]) => !upperKeys.some((key) => key.equals(lowest.publicKey)));
}

function chainsOf(authority: X509Certificate, candidates: readonly X509Certificate[]): Chain[] {
  if (isIssuedBy(authority, authority)) return [[authority]];
  const others = candidates.filter((candidate) => candidate !== authority);
  return others
    .filter((parent) => isIssuedBy(authority, parent))
    .flatMap((parent) => chainsOf(parent, others))
    .map((above) => [authority, ...above]);
}

/** The chain from an end-entity certificate up to a root, or why it has none. */
export function chainFor(certificate: X509Certificate, chains: readonly Chain[], now: number): Chain | string {
  const refusal = (cause: string): string => `The certificate ${quotedName(certificate)} ${cause}.`;
  if (certificate.ca) return refusal("is a CA's own certificate");

  const candidates = chains.filter(([issuer]) => isIssuedBy(certificate, issuer));
  // A renewed CA may stand beside its expired certificate.
  const above = candidates.find((chain) => chain.every((authority) => isInDate(authority, now))) ?? candidates[0];
  if (!above) {
    const issuers = new Set(chains.map(([issuer]) => quotedName(issuer)));
    return refusal(`was not issued by the trusted CA ${[...issuers].join(" or ")}`);
  }
  if (!isStrongRsa(certificate.publicKey)) return refusal("does not have an RSA key of at least 2048 bits");
  if (!isInDate(certificate, now)) return refusal(dateProblem(certificate, now));
  const lapsed = above.find((authority) => !isInDate(authority, now));
  if (lapsed) return refusal(`depends on the CA ${quotedName(lapsed)}, which ${dateProblem(lapsed, now)}`);
  return [certificate, ...above];
}

function dateProblem(certificate: X509Certificate, now: number): string {
  return now < Date.parse(certificate.validFrom)
    ? `is not valid before ${new Date(certificate.validFrom).toJSON()}`
    : `expired at ${new Date(certificate.validTo).toJSON()}`;
}
