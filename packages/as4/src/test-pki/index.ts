import { type CertificateOptions, certify, type Issued } from "./certify.ts";

export type { CertificateOptions, Issued };

/** A CA under `parent`, or a root without one. */
export function newAuthority(commonName: string, parent?: Issued): Promise<Issued> {
  return certify(commonName, parent, { ca: true });
}

export function issueCertificate(
  authority: Issued,
  commonName: string,
  options: CertificateOptions = {},
): Promise<Issued> {
  return certify(commonName, authority, options);
}

/** Shaped like Peppol's: one root, with a CA for access points and another for SMPs. */
export async function newTestPki(): Promise<{ accessPointAuthority: Issued; smpAuthority: Issued }> {
  const root = await newAuthority("Falaj Root CA - TESTS ONLY");
  const [accessPointAuthority, smpAuthority] = await Promise.all([
    newAuthority("Falaj Access Point CA - TESTS ONLY", root),
    newAuthority("Falaj SMP CA - TESTS ONLY", root),
  ]);
  return { accessPointAuthority, smpAuthority };
}
