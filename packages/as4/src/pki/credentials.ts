import { createPrivateKey, type KeyObject, type X509Certificate } from "node:crypto";
import { isStrongRsa, pemBlocks, quotedName, readCertificates } from "./certificates.ts";

export interface Credential {
  readonly key: KeyObject;
  readonly certificate: X509Certificate;
}

/** In the order of the certificates: the first is in use, and the rest are kept for a rollover. CAs are ignored. */
export function readCredentials(keyPem: string, certificatePem: string): [Credential, ...Credential[]] {
  const keys = pemBlocks(keyPem, /PRIVATE KEY$/).map(readKey);
  if (keys.length === 0) throw new Error('No private key was found. Expected PEM, with a "BEGIN PRIVATE KEY" line.');

  const certificates = readCertificates(certificatePem).filter((certificate) => !certificate.ca);
  const [first, ...rest] = certificates.map((certificate) => {
    const key = keys.find((candidate) => certificate.checkPrivateKey(candidate));
    if (!key) throw new Error(`No private key matches the certificate ${quotedName(certificate)}.`);
    return { key, certificate };
  });
  if (!first) throw new Error("Only CA certificates were found. Add the certificate of the private key.");

  const spare = keys.findIndex((key) => !certificates.some((certificate) => certificate.checkPrivateKey(key)));
  if (spare >= 0) throw new Error(`Private key ${spare + 1} has no certificate.`);
  return [first, ...rest];
}

function readKey(block: string, index: number): KeyObject {
  const name = `Private key ${index + 1}`;
  if (/^-----BEGIN ENCRYPTED|^Proc-Type: 4,ENCRYPTED/m.test(block)) {
    throw new Error(`${name} is encrypted. Remove its passphrase with "openssl pkey".`);
  }
  let key: KeyObject;
  try {
    key = createPrivateKey(block);
  } catch (cause) {
    throw new Error(`${name} is broken and cannot be read.`, { cause });
  }
  if (!isStrongRsa(key)) throw new Error(`${name} is not an RSA key of at least 2048 bits.`);
  return key;
}
