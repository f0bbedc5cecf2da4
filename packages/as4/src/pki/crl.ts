import { fromBER } from "asn1js";
import * as pkijs from "pkijs";
import type { Download, RevocationAnswer } from "./revocation-answer.ts";

// The parser's default of 10,000 would refuse a list of some 1,300 certificates.
const MAX_NODES = 200_000;

export function crlAddresses(certificate: pkijs.Certificate): pkijs.GeneralName[] {
  const points: unknown = certificate.extensions?.find((e) => e.extnID === pkijs.id_CRLDistributionPoints)?.parsedValue;
  return points instanceof pkijs.CRLDistributionPoints ? points.distributionPoints.flatMap(namesOf) : [];
}

/** Throws unless the list is the issuer's and would name this certificate if it were revoked. */
export async function askCrl(
  url: URL,
  certificate: pkijs.Certificate,
  issuer: pkijs.Certificate,
  download: Download,
): Promise<RevocationAnswer> {
  const { offset, result } = fromBER(await download(url), { maxNodes: MAX_NODES });
  if (offset === -1) throw new Error(`the list cannot be read (${result.error})`);
  const list = new pkijs.CertificateRevocationList({ schema: result });
  if (!(await list.verify({ issuerCertificate: issuer }))) throw new Error("the list is not signed by the CA");
  if (!covers(list, certificate)) throw new Error("the list does not cover the certificate");
  return {
    revoked: list.isCertificateRevoked(certificate),
    thisUpdate: list.thisUpdate.value,
    nextUpdate: list.nextUpdate?.value,
  };
}

/** A CA may also sign partial lists, such as deltas. pkijs accepts them, but absence from one proves nothing. */
function covers(list: pkijs.CertificateRevocationList, certificate: pkijs.Certificate): boolean {
  return (list.crlExtensions?.extensions ?? []).every((extension) => {
    if (extension.extnID !== pkijs.id_IssuingDistributionPoint) return !extension.critical;
    const scope: unknown = extension.parsedValue;
    if (!(scope instanceof pkijs.IssuingDistributionPoint) || "parsingError" in scope) return false;
    if (scope.indirectCRL || scope.onlyContainsAttributeCerts || scope.onlySomeReasons !== undefined) return false;
    if (pkijs.checkCA(certificate) ? scope.onlyContainsUserCerts : scope.onlyContainsCACerts) return false;
    const own = crlAddresses(certificate).map((name) => name.toString());
    return !scope.distributionPoint || namesOf(scope).some((name) => own.includes(name.toString()));
  });
}

function namesOf({ distributionPoint }: pkijs.DistributionPoint | pkijs.IssuingDistributionPoint): pkijs.GeneralName[] {
  return Array.isArray(distributionPoint) ? distributionPoint : [];
}
