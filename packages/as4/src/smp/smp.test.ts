import { hasTestData } from "@falaj/tools/test-data";
import { describe, expect, test } from "vitest";
import { schemaProblems, schemasIn } from "../../../../tools/src/official-checks/schema.ts";
import { isSignedBy, ROUTING, signedByLibrary, swap, testNetwork } from "../testing/index.ts";
import { EXCLUSIVE } from "../xml/canonical.ts";
import { DS } from "../xml/signature.ts";
import { isSubjectOf, readServiceMetadata, writeServiceGroup, writeServiceMetadata } from "./index.ts";
import { WSA } from "./names.ts";

const { receiver, smp } = await testNetwork();
const address = "https://ap.invalid/as4?a=1&b=2";
const about = { description: "فلج <&> \uFFFD\r\n", contact: "https://ap.invalid" };
const SIGNED = await writeServiceMetadata(
  { ...ROUTING, participant: ROUTING.receiver, address, certificate: receiver.certificate, ...about },
  smp,
);
const UNSIGNED = swap(/<ds:Signature .*<\/ds:Signature>/, "")(SIGNED);
const PREFIXED = swap(/<(\/?)(?=[A-Z])/g, "<$1smp:")(UNSIGNED).replace("xmlns=", "xmlns:smp=");
const read = (xml) => readServiceMetadata(Buffer.from(xml), ROUTING, new Date());

test("xml-crypto verifies our metadata, unless it is altered", () => {
  expect(isSignedBy(SIGNED, smp)).toBe(true);
  expect(isSignedBy(swap("a=1", "a=2")(SIGNED), smp)).toBe(false);
});

test.each([
  ["in the default namespace", UNSIGNED, {}],
  ["with a prefix", UNSIGNED, { prefix: "ds" }],
  ["in the default namespace, under a prefixed root", PREFIXED, {}],
  ["with a prefix that the root declares", PREFIXED.replace("xmlns:smp", `xmlns:ds="${DS}" $&`), { prefix: "ds" }],
  ["over indented XML with comments", UNSIGNED.replaceAll("><", ">\n  <!-- a --><"), {}],
  ["in the exclusive form", UNSIGNED, { canonicalization: EXCLUSIVE, transforms: [EXCLUSIVE] }],
])("we verify xml-crypto's signature %s", (_, xml, options) => {
  const metadata = read(signedByLibrary(xml, smp, options));
  expect(metadata).toMatchObject({ kind: "endpoint", address });
  expect(metadata.signer.raw).toEqual(smp.certificate.raw);
});

test.each([
  ["RSA-SHA1", signedByLibrary(UNSIGNED, smp, { signatureAlgorithm: `${DS}rsa-sha1` }), "SignatureMethod"],
  ["a SHA-1 digest", signedByLibrary(UNSIGNED, smp, { digestAlgorithm: `${DS}sha1` }), "DigestMethod"],
  ["a signature over one part", signedByLibrary(UNSIGNED, smp, { xpath: "/*/*" }), "whole document"],
  ["a second signature", swap(/<ds:Signature .*<\/ds:Signature>/, "$&$&")(SIGNED), "only one"],
  ["an address cut short by an instruction", swap("/as4", "<?a /as4?>")(SIGNED), "has changed"],
  ["a DOCTYPE", swap("?>", "?><!DOCTYPE a>")(SIGNED), "DOCTYPE"],
  ["thousands of elements", swap("</ds:SignedInfo>", `${"<a/>".repeat(5000)}$&`)(SIGNED), "too many"],
])("metadata with %s is invalid", (_, xml, reason) => {
  expect(read(xml)).toEqual({ kind: "invalid", reason: expect.stringContaining(reason) });
});

test("metadata smuggled into the signature is not read", () => {
  const forged = swap("ap.invalid", "thief.invalid")(/<ServiceMetadata>.*<\/ServiceMetadata>/s.exec(SIGNED)[0]);
  expect(read(swap("</ds:Signature>", `<ds:Object>${forged}</ds:Object>$&`)(SIGNED))).toMatchObject({ address });
});

test.each([
  ["C=AE, O=Falaj, CN=PAE000003", true],
  ["/C=AE/cn=PAE000003", true],
  ["CN=PAE0000031", false],
  ["O=PAE000003,CN=PAE000004", false],
  ["", false],
])("that %j names the SMP PAE000003 is %s", (subject, expected) => {
  expect(isSubjectOf(subject, smp.certificate)).toBe(expected);
});

describe.runIf(hasTestData("The check of SMP documents against their schema"))("the official schema", () => {
  // It imports two schemas of the W3C, which the test data lacks. Any content passes for their elements.
  const standIn = (namespace, name) => ({
    fileName: `${name}.xsd`,
    contents: `<schema xmlns="http://www.w3.org/2001/XMLSchema" targetNamespace="${namespace}"><element name="${name}"/></schema>`,
  });
  const problemsOf = (...documents) =>
    schemaProblems(
      documents,
      ["Signature.xsd", "EndpointReference.xsd", "peppol-identifiers-v1.xsd", "peppol-smp-types-v1-ext.xsd"],
      [...schemasIn("sml-smp"), standIn(DS, "Signature"), standIn(WSA, "EndpointReference")],
    );

  test("accepts our group and our metadata, but not without its signature", async () => {
    const group = writeServiceGroup("https://smp.invalid", ROUTING.receiver, [ROUTING.documentType]);
    expect(await problemsOf(group, SIGNED)).toEqual([]);
    expect(await problemsOf(UNSIGNED)).toContainEqual(expect.stringContaining("Signature"));
  });
});
