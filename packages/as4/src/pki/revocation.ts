import type { X509Certificate } from "node:crypto";
import { Certificate } from "pkijs";
import { quotedName } from "./certificates.ts";
import { askCrl, crlAddresses } from "./crl.ts";
import { askOcsp, ocspAddresses } from "./ocsp.ts";
import { currentUntil, type Download } from "./revocation-answer.ts";
import type { DatedStanding } from "./standing.ts";

/** Takes the first usable answer: OCSP's, then the CRL's. */
export async function checkRevocation(
  certificate: X509Certificate,
  issuer: X509Certificate,
  download: Download,
  now: () => number,
): Promise<DatedStanding> {
  const subject = Certificate.fromBER(certificate.raw);
  const authority = Certificate.fromBER(issuer.raw);
  const sources = [
    ...ocspAddresses(subject).map((address) => ({ label: "OCSP", address, ask: askOcsp })),
    ...crlAddresses(subject).map((address) => ({ label: "CRL", address, ask: askCrl })),
  ];
  if (sources.length === 0 && certificate.ca) return { standing: { kind: "trusted" }, until: Infinity };

  const name = `${certificate.ca ? "CA" : "certificate"} ${quotedName(certificate)}`;
  const failures: string[] = [];
  for (const { label, address, ask } of sources) {
    const url: unknown = address.value;
    if (typeof url !== "string" || !/^https?:\/\//i.test(url)) continue;
    try {
      const answer = await ask(new URL(url), subject, authority, download, now());
      const until = currentUntil(answer, now());
      if (!answer.revoked) return { standing: { kind: "trusted" }, until };
      return { standing: { kind: "untrusted", reason: `The ${name} has been revoked.` }, until };
    } catch (error) {
      failures.push(`${label} at ${url}: ${error instanceof Error ? error.message : error}`);
    }
  }
  const cause = failures.join("; ") || "it names no OCSP or CRL address over HTTP";
  return {
    standing: { kind: "unchecked", reason: `Could not check whether the ${name} is revoked: ${cause}.` },
    until: Infinity,
  };
}
