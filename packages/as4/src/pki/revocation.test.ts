import { X509Certificate } from "node:crypto";
import { Integer } from "asn1js";
import * as pkijs from "pkijs";
import { describe, expect, test, vi } from "vitest";
import { certify } from "../test-pki/certify.ts";
import { type Issued, issueCertificate, newAuthority } from "../test-pki/index.ts";
import { type Download, trustIn } from "./index.ts";
import { revocationService } from "./testing/index.ts";

const MINUTE = 60_000;
const inMinutes = (minutes: number) => new Date(Date.now() + minutes * MINUTE);
const addresses = { ocspUrl: "http://ca.invalid/ocsp", crlUrl: "http://ca.invalid/crl" };
const root = await newAuthority("Root");
const authority = await newAuthority("CA", root);
const stranger = await newAuthority("CA");
const accessPoint = await issueCertificate(authority, "PAE000001", addresses);
const neighbour = await issueCertificate(authority, "PAE000002", addresses);

const trusted = { kind: "trusted" };
const revoked = { kind: "untrusted", reason: 'The certificate "PAE000001" has been revoked.' };
const unchecked = (reason: string) => ({ kind: "unchecked", reason: expect.stringContaining(reason) });
const x509 = (issued: Issued) => new X509Certificate(issued.certificate);
const check = (download: Download, issued = accessPoint) => trustIn(issued.chain, { download }).check(x509(issued));
const down: Download = () => Promise.reject(new Error("no connection"));
const byOcsp =
  (service: Download): Download =>
  (url, request) =>
    (request ? service : down)(url, request);
const byCrl =
  (service: Download): Download =>
  (url, request) =>
    (request ? down : service)(url, request);

describe.each([
  ["OCSP", byOcsp],
  ["the CRL, while OCSP is down", byCrl],
])("by %s", (_, only) => {
  test("a certificate is trusted unless it is revoked", async () => {
    expect(await check(only(revocationService(authority, [])))).toEqual(trusted);
    expect(await check(only(revocationService(authority, [neighbour])))).toEqual(trusted);
    expect(await check(only(revocationService(authority, [neighbour, accessPoint])))).toEqual(revoked);
  });

  test.each([
    ["signed by a stranger", { signer: stranger }, "not signed by the CA"],
    ["signed by the certificate's holder", { signer: accessPoint }, "not signed by the CA"],
    ["that is stale", { thisUpdate: inMinutes(-60), nextUpdate: inMinutes(-1) }, "out of date"],
    ["from the future", { thisUpdate: inMinutes(60) }, "in the future"],
  ])("an answer %s leaves it unchecked", async (_, options, reason) => {
    expect(await check(only(revocationService(authority, [], options)))).toEqual(unchecked(reason));
  });

  test("an error page leaves it unchecked", async () => {
    expect(await check(only(async () => Buffer.from("<html>Busy</html>")))).toEqual(unchecked('"PAE000001"'));
  });
});

test("a delegated responder must be the CA's own, and in date", async () => {
  const signedBy = async (issuer: Issued, notAfter = inMinutes(60)) => {
    const signer = await certify("Responder", issuer, { extendedKeyUsage: "1.3.6.1.5.5.7.3.9", notAfter });
    return check(byOcsp(revocationService(authority, [], { signer })));
  };
  expect(await signedBy(authority)).toEqual(trusted);
  expect(await signedBy(stranger)).toEqual(unchecked("not signed"));
  expect(await signedBy(authority, inMinutes(-1))).toEqual(unchecked("not signed"));
});

test("an OCSP answer about another certificate is passed over", async () => {
  const service = revocationService(authority, [accessPoint], { about: neighbour });
  expect(await check(byOcsp(service))).toEqual(unchecked("about another certificate"));
  expect(await check(service)).toEqual(revoked);
});

test("a partial CRL counts only for the certificates that it covers", async () => {
  const withExtension = (extnID: string, extnValue: ArrayBuffer) =>
    check(
      byCrl(
        revocationService(authority, [], {
          crlExtensions: [new pkijs.Extension({ extnID, extnValue, critical: true })],
        }),
      ),
    );
  const scoped = (scope) =>
    withExtension(pkijs.id_IssuingDistributionPoint, new pkijs.IssuingDistributionPoint(scope).toSchema().toBER());
  const at = (value: string) => ({ distributionPoint: [new pkijs.GeneralName({ type: 6, value })] });
  const uncovered = unchecked("does not cover");
  expect(await scoped({ ...at(addresses.crlUrl), onlyContainsUserCerts: true })).toEqual(trusted);
  expect(await scoped(at("http://ca.invalid/other"))).toEqual(uncovered);
  expect(await scoped({ onlyContainsCACerts: true })).toEqual(uncovered);
  expect(await withExtension(pkijs.id_BaseCRLNumber, new Integer({ value: 1 }).toBER())).toEqual(uncovered);
});

test("a certificate that names no HTTP address is unchecked", async () => {
  for (const options of [{}, { crlUrl: "ldap://ca.invalid/crl" }]) {
    expect(await check(down, await issueCertificate(authority, "PAE000003", options))).toEqual(
      unchecked("names no OCSP or CRL"),
    );
  }
});

test("nothing is downloaded for a certificate whose chain fails", async () => {
  const download = vi.fn(down);
  const forged = await issueCertificate(stranger, "PAE000001", addresses);
  expect(await trustIn(authority.chain, { download }).check(x509(forged))).toMatchObject({ kind: "untrusted" });
  expect(download).not.toHaveBeenCalled();
});

test("a CA that names an address is checked against its root", async () => {
  const issuer = await certify("Listed CA", root, { ca: true, crlUrl: "http://root.invalid/crl" });
  const issued = await issueCertificate(issuer, "PAE000001", addresses);
  const given = (atRoot: Download, atIssuer = revocationService(issuer, [])) =>
    check((url, request) => (url.host === "root.invalid" ? atRoot : atIssuer)(url, request), issued);
  expect(await given(revocationService(root, []))).toEqual(trusted);
  expect(await given(down)).toEqual(unchecked('the CA "Listed CA"'));
  expect(await given(revocationService(root, [issuer]), down)).toEqual({
    kind: "untrusted",
    reason: 'The CA "Listed CA" has been revoked.',
  });
});

describe("the cache", () => {
  function cached(service: Download, issued = accessPoint) {
    const download = vi.fn(service);
    let time = new Date();
    const trust = trustIn(authority.chain, { download, now: () => time });
    const after = (minutes: number) => {
      time = new Date(time.getTime() + minutes * MINUTE);
      return trust.check(x509(issued));
    };
    return { download, after };
  }

  test("shares one download among concurrent checks, and keeps it for an hour at most", async () => {
    const list: Issued[] = [];
    const { download, after } = cached(revocationService(authority, list));
    expect(await Promise.all([after(0), after(0), after(0)])).toEqual([trusted, trusted, trusted]);
    list.push(accessPoint);
    expect(await after(59)).toEqual(trusted);
    expect(download).toHaveBeenCalledOnce();
    expect(await after(2)).toEqual(revoked);
  });

  test("keeps no answer past its next update", async () => {
    const { after } = cached(revocationService(authority, [], { nextUpdate: inMinutes(10) }));
    expect(await after(0)).toEqual(trusted);
    expect(await after(11)).toEqual(unchecked("out of date"));
  });

  test("keeps no answer past the certificate's expiry", async () => {
    const issued = await issueCertificate(authority, "PAE000003", { ...addresses, notAfter: inMinutes(10) });
    const { after } = cached(revocationService(authority, []), issued);
    expect(await after(0)).toEqual(trusted);
    expect(await after(11)).toMatchObject({ kind: "untrusted" });
  });

  test("keeps a failure for seconds only", async () => {
    const { download, after } = cached(down);
    expect(await after(0)).toEqual(unchecked("no connection"));
    download.mockImplementation(revocationService(authority, []));
    expect(await after(0)).toEqual(unchecked("no connection"));
    expect(await after(0.1)).toEqual(trusted);
  });
});
