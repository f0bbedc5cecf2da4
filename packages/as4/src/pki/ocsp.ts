import { X509Certificate } from "node:crypto";
import * as pkijs from "pkijs";
import { isInDate, isIssuedBy } from "./certificates.ts";
import type { Download, RevocationAnswer } from "./revocation-answer.ts";

const OCSP_SIGNING = "1.3.6.1.5.5.7.3.9";
const GOOD = 0;
const REVOKED = 1;

export function ocspAddresses(certificate: pkijs.Certificate): pkijs.GeneralName[] {
  const access: unknown = certificate.extensions?.find((e) => e.extnID === pkijs.id_AuthorityInfoAccess)?.parsedValue;
  if (!(access instanceof pkijs.InfoAccess)) return [];
  return access.accessDescriptions.filter((d) => d.accessMethod === pkijs.id_ad_ocsp).map((d) => d.accessLocation);
}

/** Throws unless the answer is the issuer's and is about this certificate. */
export async function askOcsp(
  url: URL,
  certificate: pkijs.Certificate,
  issuer: pkijs.Certificate,
  download: Download,
  now: number,
): Promise<RevocationAnswer> {
  // SHA-1 only names the issuer here, and is the one hash that every responder knows.
  const id = await pkijs.CertID.create(certificate, { hashAlgorithm: "SHA-1", issuerCertificate: issuer });
  const request = new pkijs.OCSPRequest();
  request.tbsRequest.requestList = [new pkijs.Request({ reqCert: id })];
  const body = new Uint8Array(request.toSchema(true).toBER());

  const envelope = pkijs.OCSPResponse.fromBER(await download(url, { type: "application/ocsp-request", body }));
  const status = envelope.responseStatus.valueBlock.valueDec;
  if (status !== 0 || envelope.responseBytes?.responseType !== pkijs.id_PKIX_OCSP_Basic) {
    throw new Error(`the responder gave no answer (status ${status})`);
  }
  const response = pkijs.BasicOCSPResponse.fromBER(envelope.responseBytes.response.valueBlock.valueHexView);
  if (!(await isSignedFor(issuer, response, now)))
    throw new Error("the answer is not signed by the CA or its responder");

  const single = response.tbsResponseData.responses.find(({ certID }) => certID.isEqual(id));
  if (!single) throw new Error("the answer is about another certificate");
  const state: unknown = single.certStatus.idBlock.tagNumber;
  if (state !== GOOD && state !== REVOKED) throw new Error("the responder does not know the certificate");
  return { revoked: state === REVOKED, thisUpdate: single.thisUpdate, nextUpdate: single.nextUpdate };
}

/** pkijs's own `verify` refuses an answer with no certificate attached, which is how a CA often signs. */
async function isSignedFor(
  issuer: pkijs.Certificate,
  response: pkijs.BasicOCSPResponse,
  now: number,
): Promise<boolean> {
  const native = (certificate: pkijs.Certificate): X509Certificate =>
    new X509Certificate(Buffer.from(certificate.toSchema().toBER()));
  const responders = (response.certs ?? []).filter((attached) => {
    const responder = native(attached);
    // Node's `keyUsage` is the extended key usage.
    return (
      responder.keyUsage?.includes(OCSP_SIGNING) && isInDate(responder, now) && isIssuedBy(responder, native(issuer))
    );
  });
  const { tbsResponseData, signature, signatureAlgorithm } = response;
  for (const signer of [...responders, issuer]) {
    const verified = pkijs
      .getCrypto(true)
      .verifyWithPublicKey(tbsResponseData.tbsView, signature, signer.subjectPublicKeyInfo, signatureAlgorithm);
    if (await verified.catch(() => false)) return true;
  }
  return false;
}
