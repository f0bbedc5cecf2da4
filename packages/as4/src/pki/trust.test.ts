import { X509Certificate } from "node:crypto";
import { expect, test } from "vitest";
import { certify } from "../test-pki/certify.ts";
import { type Issued, issueCertificate, newAuthority, newTestPki } from "../test-pki/index.ts";
import { readCertificates, trustIn } from "./index.ts";

const { accessPointAuthority: authority, smpAuthority } = await newTestPki();
const accessPoint = await issueCertificate(authority, "PAE000001");
const check = (issued: Issued, chain = authority.chain) =>
  trustIn(chain, {}).check(new X509Certificate(issued.certificate));
const untrusted = (reason: string) => ({ kind: "untrusted", reason: expect.stringContaining(reason) });
const past = new Date("2020-01-01");

function withBadSignature(pem: string) {
  const der = Buffer.from(new X509Certificate(pem).raw);
  return new X509Certificate(der.fill(0, der.length - 8)).toString();
}

test("a certificate of the issuing CA is trusted, whatever the order and company of its chain", async () => {
  const other = await newAuthority("Other CA");
  const reversed = readCertificates(authority.chain).reverse().join("");
  for (const chain of [authority.chain, reversed, other.chain + reversed, accessPoint.certificate + reversed]) {
    expect(await check(accessPoint, chain)).toEqual({ kind: "trusted" });
  }
  expect(await check(await issueCertificate(other, "PAE000002"), other.chain + reversed)).toEqual({ kind: "trusted" });
});

test("an SMP certificate under the same root is untrusted", async () => {
  expect(await check(await issueCertificate(smpAuthority, "PAE000001"))).toEqual(
    untrusted('"PAE000001" was not issued by the trusted CA "Falaj Access Point CA - TESTS ONLY"'),
  );
});

test("a certificate straight from the root is untrusted, even if the root is repeated", async () => {
  const root = await newAuthority("Root");
  const { chain } = await newAuthority("CA", root);
  expect(await check(await issueCertificate(root, "PAE000001"), chain + root.chain)).toEqual(untrusted("not issued"));
});

test("the issuer's name without its signature is not enough", async () => {
  const namesake = await newAuthority("Falaj Access Point CA - TESTS ONLY");
  expect(await check(await issueCertificate(namesake, "PAE000001"))).toEqual(untrusted("not issued"));
  const altered = { ...accessPoint, certificate: withBadSignature(accessPoint.certificate) };
  expect(await check(altered)).toEqual(untrusted("not issued"));
});

test.each([
  [{ ca: true }, "is a CA's own certificate"],
  [{ keyBits: 1024 }, "does not have an RSA key of at least 2048 bits"],
  [{ notAfter: past }, "expired at 2020-01-01"],
  [{ notBefore: new Date("2090-01-01"), notAfter: new Date("2091-01-01") }, "is not valid before 2090-01-01"],
])("a certificate with %j is untrusted", async (profile, reason) => {
  expect(await check(await certify("PAE000001", authority, profile))).toEqual(untrusted(`"PAE000001" ${reason}`));
});

test("a certificate under an expired CA or root is untrusted", async () => {
  const expired = await certify("Old CA", undefined, { ca: true, notAfter: past });
  for (const issuer of [expired, await newAuthority("CA", expired)]) {
    expect(await check(await issueCertificate(issuer, "PAE000001"), issuer.chain)).toEqual(
      untrusted('"Old CA", which expired'),
    );
  }
});

test("a file without a whole chain is refused at once", () => {
  const root = authority.chain.replace(authority.certificate, "");
  expect(() => trustIn(accessPoint.certificate, {})).toThrow("No CA certificate");
  expect(() => trustIn(authority.certificate, {})).toThrow("does not lead to a root");
  expect(() => trustIn(withBadSignature(authority.certificate) + root, {})).toThrow("does not lead to a root");
});
