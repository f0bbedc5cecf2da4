import * as asn1 from "asn1js";
import * as pkijs from "pkijs";
import { decoded, type Issued, signingKey, timeOf } from "../../test-pki/certify.ts";
import type { Download } from "../index.ts";

export interface RevocationServiceOptions {
  /** Signs in the authority's place. OCSP answers carry its certificate. */
  readonly signer?: Issued;
  /** OCSP answers are about this certificate, whichever was asked for. */
  readonly about?: Issued;
  readonly thisUpdate?: Date;
  /** A day from now by default. */
  readonly nextUpdate?: Date;
  readonly crlExtensions?: pkijs.Extension[];
}

/** A CA's CRL (any GET) and OCSP responder (any POST), in memory. `revoked` is read anew for each download. */
export function revocationService(
  authority: Issued,
  revoked: readonly Issued[],
  options: RevocationServiceOptions = {},
): Download {
  const issuer = decoded(authority);
  const signer = options.signer ?? authority;
  const thisUpdate = (): pkijs.Time => timeOf(options.thisUpdate ?? new Date());
  const nextUpdate = (): pkijs.Time => timeOf(options.nextUpdate ?? new Date(Date.now() + 86_400_000));
  const serials = (): asn1.Integer[] => revoked.map((issued) => decoded(issued).serialNumber);

  async function crl(): Promise<asn1.Sequence> {
    const list = new pkijs.CertificateRevocationList({
      version: 1,
      issuer: issuer.subject,
      thisUpdate: thisUpdate(),
      nextUpdate: nextUpdate(),
    });
    if (revoked.length > 0) {
      list.revokedCertificates = serials().map(
        (userCertificate) => new pkijs.RevokedCertificate({ userCertificate, revocationDate: thisUpdate() }),
      );
    }
    if (options.crlExtensions) list.crlExtensions = new pkijs.Extensions({ extensions: options.crlExtensions });
    await list.sign(await signingKey(signer.key), "SHA-256");
    return list.toSchema();
  }

  function singleResponse(certID: pkijs.CertID): pkijs.SingleResponse {
    if (options.about) certID.serialNumber = decoded(options.about).serialNumber;
    const certStatus = serials().some((serial) => serial.isEqual(certID.serialNumber))
      ? new asn1.Constructed({
          idBlock: { tagClass: 3, tagNumber: 1 },
          value: [new asn1.GeneralizedTime({ valueDate: thisUpdate().value })],
        })
      : new asn1.Primitive({ idBlock: { tagClass: 3, tagNumber: 0 } });
    return new pkijs.SingleResponse({
      certID,
      certStatus,
      thisUpdate: thisUpdate().value,
      nextUpdate: nextUpdate().value,
    });
  }

  async function ocsp(request: Uint8Array): Promise<asn1.Sequence> {
    const basic = new pkijs.BasicOCSPResponse(options.signer ? { certs: [decoded(signer)] } : {});
    basic.tbsResponseData.responderID = decoded(signer).subject;
    basic.tbsResponseData.producedAt = thisUpdate().value;
    basic.tbsResponseData.responses = pkijs.OCSPRequest.fromBER(request).tbsRequest.requestList.map(({ reqCert }) =>
      singleResponse(reqCert),
    );
    await basic.sign(await signingKey(signer.key), "SHA-256");
    const response = new asn1.OctetString({ valueHex: basic.toSchema().toBER() });
    return new pkijs.OCSPResponse({
      responseStatus: new asn1.Enumerated({ value: 0 }),
      responseBytes: new pkijs.ResponseBytes({ responseType: pkijs.id_PKIX_OCSP_Basic, response }),
    }).toSchema();
  }

  return async (_url, request) => new Uint8Array((await (request ? ocsp(request.body) : crl())).toBER());
}
