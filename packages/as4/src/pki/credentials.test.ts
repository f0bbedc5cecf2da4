import { createPrivateKey, generateKeyPairSync, X509Certificate } from "node:crypto";
import { expect, test } from "vitest";
import { issueCertificate, newAuthority } from "../test-pki/index.ts";
import { commonNameOf, providerIdOf, readCertificates, readCredentials } from "./index.ts";

const authority = await newAuthority("Test CA");
const current = await issueCertificate(authority, "PAE000001");
const previous = await issueCertificate(authority, "PAE000002");
const pkcs8 = { type: "pkcs8", format: "pem" } as const;
const encrypted = (type) =>
  createPrivateKey(current.key).export({ type, format: "pem", cipher: "aes-256-cbc", passphrase: "secret" });

test("certificates are read despite a BOM, CRLF and text between them", () => {
  const pem = `\uFEFF${current.certificate}Bag Attributes\n  friendlyName: ca\nsubject=CN = Test CA\n${current.chain}`;
  expect(readCertificates(pem.replaceAll("\n", "\r\n")).map(commonNameOf)).toEqual(["PAE000001", "Test CA"]);
});

test("a file with no certificate, or with one cut short, is refused", () => {
  expect(() => readCertificates(current.key)).toThrow("No certificate was found");
  expect(() => readCertificates(current.certificate.slice(0, 300) + current.chain)).toThrow("1 of 2 is broken");
});

test("credentials come in the order of the certificates, without the pasted chain", () => {
  const read = readCredentials(previous.key + current.key, current.certificate + current.chain + previous.certificate);
  expect(read.map(({ certificate }) => commonNameOf(certificate))).toEqual(["PAE000001", "PAE000002"]);
  expect(read.map(({ key }) => key.export(pkcs8))).toEqual([current.key, previous.key]);
});

test("one key may serve two certificates, and may be given twice", () => {
  expect(readCredentials(current.key, current.certificate.repeat(2))).toHaveLength(2);
  expect(readCredentials(current.key.repeat(2), current.certificate.repeat(2))).toHaveLength(2);
});

test.each([
  ["no key", current.certificate, "No private key was found"],
  ["a broken key", current.key.slice(0, 300), "Private key 1 is broken"],
  ["an encrypted key", encrypted("pkcs8"), "is encrypted"],
  ["an encrypted key in the older format", encrypted("pkcs1"), "is encrypted"],
  ["a short key", generateKeyPairSync("rsa", { modulusLength: 1024 }).privateKey.export(pkcs8), "at least 2048"],
  ["an EC key", generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export(pkcs8), "not an RSA key"],
  ["another certificate's key", previous.key, 'No private key matches the certificate "PAE000001"'],
  ["a key too many", current.key + previous.key, "Private key 2 has no certificate"],
])("credentials with %s are refused", (_, key, message) => {
  expect(() => readCredentials(key.toString(), current.certificate)).toThrow(message);
});

test("a CA is no credential", () => {
  expect(() => readCredentials(authority.key, authority.chain)).toThrow("Only CA certificates");
});

test("a subject with no CN, or with two, has no common name", () => {
  const withType = (from: string, to: string) =>
    new X509Certificate(
      Buffer.from(new X509Certificate(current.certificate).raw.toString("hex").replaceAll(from, to), "hex"),
    );
  const [organisation, commonName] = ["060355040a", "0603550403"];
  expect(commonNameOf(withType(commonName, organisation))).toBeUndefined();
  expect(commonNameOf(withType(organisation, commonName))).toBeUndefined();
});

test("only a seat id gives a provider id", () => {
  expect(providerIdOf("PAE000123")).toBe("0242:000123");
  for (const id of ["PAE00123", "XAE000123", "P1E000123", "PAE000123\n"]) expect(providerIdOf(id)).toBeUndefined();
});
