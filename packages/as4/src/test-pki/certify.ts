import type { webcrypto } from "node:crypto";
import { createHash, createPrivateKey, generateKeyPair, randomBytes, subtle, X509Certificate } from "node:crypto";
import { promisify } from "node:util";
import * as asn1 from "asn1js";
import * as pkijs from "pkijs";

/** All three are PEM. */
export interface Issued {
  /** PKCS#8, not encrypted. */
  readonly key: string;
  readonly certificate: string;
  /** CAs only, the root last. A CA's chain begins with its own certificate. */
  readonly chain: string;
}

export interface CertificateOptions {
  readonly notBefore?: Date;
  readonly notAfter?: Date;
  readonly crlUrl?: string;
  readonly ocspUrl?: string;
}

interface CertificateProfile extends CertificateOptions {
  readonly ca?: boolean;
  readonly keyBits?: number;
  readonly extendedKeyUsage?: string;
}

const DAY_MS = 86_400_000;
const CERTIFICATE_AND_CRL_SIGNING = { valueHex: Uint8Array.of(0x06), unusedBits: 1 };
const SIGNING_AND_KEY_ENCIPHERMENT = { valueHex: Uint8Array.of(0xa0), unusedBits: 5 };

/** Makes a key and its certificate, which is self-signed if there is no issuer. */
export async function certify(name: string, issuer: Issued | undefined, profile: CertificateProfile): Promise<Issued> {
  const pair = await promisify(generateKeyPair)("rsa", { modulusLength: profile.keyBits ?? 2048 });
  const key = pair.privateKey.export({ type: "pkcs8", format: "pem" }).toString();
  const notAfter = profile.notAfter ?? new Date(Date.now() + (profile.ca ? 3650 : 730) * DAY_MS);
  const draft = new pkijs.Certificate({
    version: 2,
    // The leading 1 keeps the number positive and its encoding minimal.
    serialNumber: new asn1.Integer({ valueHex: Uint8Array.of(1, ...randomBytes(15)) }),
    subject: subjectNamed(name),
    notBefore: timeOf(profile.notBefore ?? new Date(Math.min(Date.now(), notAfter.getTime()) - DAY_MS)),
    notAfter: timeOf(notAfter),
    subjectPublicKeyInfo: pkijs.PublicKeyInfo.fromBER(pair.publicKey.export({ type: "spki", format: "der" })),
  });
  const signer = issuer ? decoded(issuer) : draft;
  draft.issuer = signer.subject;
  draft.extensions = extensionsOf(draft, signer, profile);
  await draft.sign(await signingKey(issuer?.key ?? key), "SHA-256");
  const certificate = new X509Certificate(Buffer.from(draft.toSchema().toBER())).toString();
  return { key, certificate, chain: (profile.ca ? certificate : "") + (issuer?.chain ?? "") };
}

export function decoded(issued: Issued): pkijs.Certificate {
  return pkijs.Certificate.fromBER(new X509Certificate(issued.certificate).raw);
}

export function signingKey(pem: string): Promise<webcrypto.CryptoKey> {
  const der = createPrivateKey(pem).export({ type: "pkcs8", format: "der" });
  return subtle.importKey("pkcs8", der, { name: "RSASSA-PKCS1-v1_5", hash: "SHA-256" }, false, ["sign"]);
}

/** RFC 5280 wants whole seconds, and four-digit years from 2050. */
export function timeOf(date: Date): pkijs.Time {
  const type = date.getUTCFullYear() < 2050 ? pkijs.TimeType.UTCTime : pkijs.TimeType.GeneralizedTime;
  return new pkijs.Time({ type, value: new Date(Math.floor(date.getTime() / 1000) * 1000) });
}

/** Encoded here because pkijs would put all the attributes into one RDN. */
function subjectNamed(commonName: string): pkijs.RelativeDistinguishedNames {
  const rdn = (type: string, value: asn1.BaseBlock): asn1.Set =>
    new asn1.Set({ value: [new asn1.Sequence({ value: [new asn1.ObjectIdentifier({ value: type }), value] })] });
  const value = [
    rdn("2.5.4.6", new asn1.PrintableString({ value: "AE" })),
    rdn("2.5.4.10", new asn1.Utf8String({ value: "Falaj tests only" })),
    rdn("2.5.4.3", new asn1.Utf8String({ value: commonName })),
  ];
  return pkijs.RelativeDistinguishedNames.fromBER(new asn1.Sequence({ value }).toBER());
}

function extensionsOf(
  own: pkijs.Certificate,
  signer: pkijs.Certificate,
  profile: CertificateProfile,
): pkijs.Extension[] {
  const extensions: pkijs.Extension[] = [];
  const add = (extnID: string, value: asn1.BaseBlock, critical = false): void => {
    extensions.push(new pkijs.Extension({ extnID, critical, extnValue: value.toBER() }));
  };
  const uri = (value: string): pkijs.GeneralName => new pkijs.GeneralName({ type: 6, value });

  const usage = profile.ca ? CERTIFICATE_AND_CRL_SIGNING : SIGNING_AND_KEY_ENCIPHERMENT;
  add(pkijs.id_BasicConstraints, new pkijs.BasicConstraints({ cA: profile.ca ?? false }).toSchema(), true);
  add(pkijs.id_KeyUsage, new asn1.BitString(usage), true);
  add(pkijs.id_SubjectKeyIdentifier, keyIdOf(own));
  add(pkijs.id_AuthorityKeyIdentifier, new pkijs.AuthorityKeyIdentifier({ keyIdentifier: keyIdOf(signer) }).toSchema());
  if (profile.extendedKeyUsage) {
    add(pkijs.id_ExtKeyUsage, new pkijs.ExtKeyUsage({ keyPurposes: [profile.extendedKeyUsage] }).toSchema());
  }
  if (profile.crlUrl) {
    const point = new pkijs.DistributionPoint({ distributionPoint: [uri(profile.crlUrl)] });
    add(pkijs.id_CRLDistributionPoints, new pkijs.CRLDistributionPoints({ distributionPoints: [point] }).toSchema());
  }
  if (profile.ocspUrl) {
    const access = new pkijs.AccessDescription({
      accessMethod: pkijs.id_ad_ocsp,
      accessLocation: uri(profile.ocspUrl),
    });
    add(pkijs.id_AuthorityInfoAccess, new pkijs.InfoAccess({ accessDescriptions: [access] }).toSchema());
  }
  return extensions;
}

function keyIdOf(certificate: pkijs.Certificate): asn1.OctetString {
  const key = certificate.subjectPublicKeyInfo.subjectPublicKey.valueBlock.valueHexView;
  return new asn1.OctetString({ valueHex: createHash("sha1").update(key).digest() });
}
