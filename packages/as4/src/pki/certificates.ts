import { type KeyObject, X509Certificate } from "node:crypto";

/** Cuts before each BEGIN line, so that a block that lacks its end is reported and not skipped. */
export function pemBlocks(pem: string, label: RegExp): string[] {
  return pem.split(/(?=-----BEGIN )/).filter((block) => label.test(/^-----BEGIN ([A-Z0-9 ]+)/.exec(block)?.[1] ?? ""));
}

export function readCertificates(pem: string): X509Certificate[] {
  const blocks = pemBlocks(pem, /^CERTIFICATE$/);
  if (blocks.length === 0) throw new Error('No certificate was found. Expected PEM, with a "BEGIN CERTIFICATE" line.');
  return blocks.map((block, index) => {
    try {
      return new X509Certificate(block);
    } catch (cause) {
      throw new Error(`Certificate ${index + 1} of ${blocks.length} is broken and cannot be read.`, { cause });
    }
  });
}

const commonNames = new WeakMap<X509Certificate, unknown>();

/** Undefined unless the subject has exactly one CN. */
export function commonNameOf(certificate: X509Certificate): string | undefined {
  // Unlike the `subject` text, this is not escaped. A repeated attribute comes as an array.
  const name = commonNames.get(certificate) ?? certificate.toLegacyObject().subject?.CN;
  commonNames.set(certificate, name);
  return typeof name === "string" ? name : undefined;
}

/** The Peppol id of the provider that holds a seat: PAE000123 gives 0242:000123. */
export function providerIdOf(seatId: string): string | undefined {
  return /^P[A-Z]{2}\d{6}$/.test(seatId) ? `0242:${seatId.slice(3)}` : undefined;
}

/** For messages. A stranger may have chosen the name, so it is cut short and escaped. */
export function quotedName(certificate: X509Certificate): string {
  return JSON.stringify((commonNameOf(certificate) ?? certificate.subject ?? "").slice(0, 100));
}

export function isStrongRsa(key: KeyObject): boolean {
  return key.asymmetricKeyType === "rsa" && (key.asymmetricKeyDetails?.modulusLength ?? 0) >= 2048;
}

export function isIssuedBy(certificate: X509Certificate, issuer: X509Certificate): boolean {
  return certificate.checkIssued(issuer) && certificate.verify(issuer.publicKey);
}

export function isInDate(certificate: X509Certificate, now: number): boolean {
  return Date.parse(certificate.validFrom) <= now && now <= Date.parse(certificate.validTo);
}
