import { publicEncrypt, randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { LARGEST_ENVELOPE, packMessage, readSignal } from "@falaj/as4";
import { trustIn } from "@falaj/as4/pki";
import { newAuthority } from "@falaj/as4/test-pki";
import {
  changed,
  isSignedBy,
  member,
  partsOf,
  ROUTING,
  reencrypted,
  requestOf,
  swap,
  testNetwork,
  wrappings,
} from "@falaj/as4/testing";
import { Unavailable } from "@falaj/platform";
import { INVOICE_TYPES, wrapInSbdh } from "@falaj/ubl/sbdh";
import { describe, expect, test, vi } from "vitest";
import { revocationService } from "../../../as4/src/pki/testing/index.ts";
import { receiveMessage } from "./index.ts";

const { accessPointAuthority: authority, sender, receiver, smp, keys } = await testNetwork();
const [renewed, expired, foreign] = await Promise.all([
  member(authority, "PAE000002"),
  member(authority, "PAE000001", { notAfter: new Date(Date.now() - 60_000) }),
  newAuthority("Falaj Access Point CA - TESTS ONLY").then((lookalike) => member(lookalike, "PAE000001")),
]);

const envelopeOf = (addressing) =>
  wrapInSbdh('<Invoice xmlns="urn:example">درهم</Invoice>', {
    instanceId: "first",
    sender: "0235:1000000001",
    receiver: "0235:1000000002",
    documentType: INVOICE_TYPES[0],
    createdAt: new Date(),
    ...addressing,
  }).bytes;
const ENVELOPE = envelopeOf();
const pack = ({ routing, payload = gzipSync(ENVELOPE), from = sender, to = receiver } = {}) =>
  packMessage({ ...ROUTING, ...routing }, payload, from, to.certificate);
const SENT = await pack();
const PARTS = partsOf(SENT);

const tampered = (from, to) => changed(SENT, swap(from, to));
const signedWith = (from, to) => changed(SENT, swap(from, to), sender);
const withBytes = (bytes) => requestOf({ ...PARTS, bytes });
const inMime = (from, to) => {
  const { contentType, body } = SENT;
  return { contentType, body: Buffer.from(swap(from, to)(body.toString("latin1")), "latin1") };
};
const referenceTo = (uri) => new RegExp(`<ds:Reference URI="${uri}.*?</ds:Reference>`);
const byIssuerAndSerial = ({ certificate }) =>
  swap(
    /<wsse:BinarySecurityToken .*?Token>(.*?)<wsse:Reference URI="#receiver"[^>]*>/,
    `$1<ds:X509Data><ds:X509IssuerSerial><ds:X509IssuerName>${certificate.issuer}</ds:X509IssuerName>` +
      `<ds:X509SerialNumber>${BigInt(`0x${certificate.serialNumber}`)}</ds:X509SerialNumber></ds:X509IssuerSerial></ds:X509Data>`,
  );

async function receive(request, { served = [ROUTING], isNew = true, ...own } = {}) {
  const store = vi.fn(async () => isNew);
  const capabilitiesOf = async (id) => (id === "0235:1000000002" ? served : []);
  const reply = await receiveMessage(await request, { ...keys, ...own }, { capabilitiesOf, store });
  return { store, reply, xml: reply.body.toString() };
}

async function expectRefusal(request, code, detail, options) {
  const { store, reply, xml } = await receive(request, options);
  const expected = { kind: "error", code: `EBMS:${code}`, detail: expect.stringContaining(detail) };
  expect(readSignal(reply, SENT)).toEqual(expected);
  expect(isSignedBy(xml, receiver)).toBe(true);
  expect(store).not.toHaveBeenCalled();
  return { reply, xml };
}

describe("a good message", () => {
  test("is stored as it was sent, and gets a receipt that its sender accepts", async () => {
    const { store, reply, xml } = await receive(SENT);
    expect(store.mock.calls).toMatchObject([
      [
        { ...ROUTING, messageId: SENT.messageId, from: "PAE000001", to: "PAE000002", envelope: ENVELOPE },
        { instanceId: "first" },
      ],
    ]);
    expect(readSignal(reply, SENT)).toEqual({ kind: "receipt", xml: reply.body });
    expect(isSignedBy(xml, receiver)).toBe(true);
  });

  const keepingPrefix = (soap) =>
    soap
      .replace(/\benv(?=[:=])/g, "S12")
      .replace(
        /<(ds:\w+) (Algorithm="([^"]*exc-c14n#)")\/>/g,
        '<$1 $2><ec:InclusiveNamespaces xmlns:ec="$3" PrefixList="S12 #default"/></$1>',
      );
  test.each([
    ["the prefix S12 in InclusiveNamespaces lists", changed(SENT, keepingPrefix, sender)],
    ["default namespaces", signedWith(/(?<=<\/?)(eb|ds):|(?<=xmlns):(eb|ds)/g, "")],
    ["indentation and CRLF", signedWith(/>(?=<(?!\/env:Body))/g, ">\r\n\t")],
    ["a namespace whose prefix is id", signedWith(/<eb:(From|To)\b/g, '$& xmlns:id="urn:example"')],
    ["a comment within a signed value", tampered("0235:1000000002", "0235:1<!-- 9 -->000000002")],
    ["a CDATA section", tampered("0235:1000000002", "<![CDATA[$&]]>")],
    ["a replacement character in a signed value", signedWith("</eb:ConversationId>", "\uFFFD$&")],
    ["a header that need not be understood", tampered("<env:Header>", "$&<Trace/>")],
    ["a scheme within the text", signedWith(/ type="(iso6523-actorid-upis)">/g, ">$1::")],
    ["a preamble and an epilogue", inMime(/^.*$/s, "This is MIME.\r\n$&Goodbye.")],
    ["folded MIME headers", inMime(/(Content-ID:|soap\+xml;) /g, "$1\r\n\t")],
    ["lower-case MIME headers", inMime(/^Content-[\w-]+:/gm, (name) => name.toLowerCase())],
    ["a percent-encoded cid", signedWith(/("cid:[^@]*)@/g, "$1%40")],
    ["a key named by issuer and serial", changed(SENT, byIssuerAndSerial(receiver))],
    ["an unquoted boundary", { ...SENT, contentType: SENT.contentType.replaceAll('"', "").replace("m", "M") }],
  ])("may have %s", async (_, request) => {
    const { store, reply, xml } = await receive(request);
    expect(reply.refusal).toBeUndefined();
    expect(store.mock.calls).toMatchObject([[{ ...ROUTING, envelope: ENVELOPE }, {}]]);
    expect(xml.match(/<ebbp:MessagePartNRInformation>/g)).toHaveLength(3);
    expect(isSignedBy(xml, receiver)).toBe(true);
  });

  test("is served under a wildcard", async () => {
    const served = [{ ...ROUTING, documentType: ROUTING.documentType.replace("@ae-1", "*") }];
    expect((await receive(SENT, { served })).store).toHaveBeenCalledOnce();
  });

  test("gets an error if other bytes have its id", async () => {
    const { reply } = await receive(SENT, { isNew: false });
    expect(readSignal(reply, SENT)).toMatchObject({
      code: "EBMS:0004",
      detail: expect.stringContaining("InstanceIdentifier"),
    });
  });

  test("gets no answer if it cannot be stored", async () => {
    const recipient = { capabilitiesOf: async () => [ROUTING], store: () => Promise.reject(new Error("disk full")) };
    await expect(receiveMessage(SENT, keys, recipient)).rejects.toThrow("disk full");
  });

  test.each([
    ["old", "carried", receiver],
    ["new", "carried", renewed],
    ["old", "only named", receiver],
    ["new", "only named", renewed],
  ])("in a rollover is answered by the %s certificate, if that was %s", async (_, how, to) => {
    const sent = await pack({ to });
    const request = how === "carried" ? sent : changed(sent, byIssuerAndSerial(to));
    const { reply, xml } = await receive(request, { credentials: [renewed, receiver] });
    expect(readSignal(reply, sent).kind).toBe("receipt");
    expect(xml).toContain(to.certificate.raw.toString("base64"));
  });
});

describe("a signed error is given, and nothing is stored,", () => {
  const other = gzipSync(envelopeOf({ instanceId: "other" }));
  const boundary = /boundary="(.*?)"/.exec(SENT.contentType)[1];
  const EXCLUSIVE = "2001/10/xml-exc-c14n#";
  const INCLUSIVE = "TR/2001/REC-xml-c14n-20010315";
  const SHA1 = "2000/09/xmldsig#sha1";
  const unlike = (field, from, to) => pack({ routing: { [field]: swap(from, to)(ROUTING[field]) } });

  // biome-ignore format: one case a line
  test.each([
    ["no signature", "0103", "must be signed", tampered(/<ds:Signature .*<\/ds:Signature>/, "")],
    ["no Security header", "0103", "must be signed", tampered(/<wsse:Security .*<\/wsse:Security>/, "")],
    ["no encryption", "0103", "must be encrypted", changed(withBytes(gzipSync(ENVELOPE)), swap(/<xenc:EncryptedKey .*Data>/, ""))],
    ["an altered header", "0101", "Messaging has changed", tampered("1000000002", "1000000003")],
    ["a value split by a processing instruction", "0101", "Messaging has changed", tampered("1000000002", "1<?x 00000000?>2")],
    ["a value cut short by a comment", "0101", "Messaging has changed", tampered("1000000002", "100000000<!--2-->")],
    ["an altered Body", "0101", "Body has changed", tampered('wsu:Id="body"', '$& a=""')],
    ["another key's signature", "0101", "signature is wrong", changed(SENT, String, foreign)],
    ["an altered attachment", "0102", "decrypted", withBytes(PARTS.bytes.map((byte, at) => (at === 20 ? ~byte : byte)))],
    ["a payload swapped under the old signature", "0101", "this payload", reencrypted(SENT, other, receiver.certificate)],
    ["two signatures", "0101", "only one Signature", tampered(/<ds:Signature .*<\/ds:Signature>/, "$&$&")],
    ["two Messaging headers", "0009", "only one Messaging", tampered(/<eb:Messaging .*<\/eb:Messaging>/, "$&$&")],
    ["a duplicate id", "0009", "same id", tampered("<env:Header>", '$&<a Id="messaging"/>')],
    ["a duplicate id in another spelling", "0009", "same id", tampered("</env:Header>", '<a xml:id="body"/>$&')],
    ["an unsigned Messaging", "0101", "not cover Messaging", signedWith(referenceTo("#messaging"), "")],
    ["an unsigned Body", "0101", "not cover Body", signedWith(referenceTo("#body"), "")],
    ["an unsigned attachment", "0101", "this payload", signedWith(referenceTo("cid:"), "")],
    ["a reference to the web", "0101", "is missing", signedWith('URI="#body"', 'URI="https://peer.invalid/"')],
    ["too many references", "0101", "too many", signedWith(referenceTo("#body"), "$&".repeat(7))],
    ["no certificate", "0101", "BinarySecurityToken", tampered(/<wsse:Reference URI="#signer"[^>]*>/, "")],
    ["RSA-SHA1", "0103", "SignatureMethod", signedWith("2001/04/xmldsig-more#rsa-sha256", "2000/09/xmldsig#rsa-sha1")],
    ["a SHA-1 digest", "0103", "DigestMethod", signedWith(/2001\/04\/xmlenc#sha256(?="\/><ds:DigestValue)/, SHA1)],
    ["AES-CBC", "0103", "payload's EncryptionMethod", tampered("2009/xmlenc11#aes128-gcm", "2001/04/xmlenc#aes128-cbc")],
    ["RSA 1.5", "0103", "key's EncryptionMethod", tampered("2009/xmlenc11#rsa-oaep", "2001/04/xmlenc#rsa-1_5")],
    ["OAEP with SHA-1", "0103", "key's DigestMethod", tampered("2001/04/xmlenc#sha256", SHA1)],
    ["OAEP with a SHA-1 mask", "0103", "MGF", tampered("mgf1sha256", "mgf1sha1")],
    ["OAEP with its default mask", "0103", "MGF", tampered(/<xenc11:MGF [^>]*>/, "")],
    ["inclusive canonicalisation", "0103", "CanonicalizationMethod", signedWith(EXCLUSIVE, INCLUSIVE)],
    ["a transform that keeps comments", "0103", "Transform", signedWith(/(?<=<ds:Transform [^>]*c14n#)/, "WithComments")],
    ["a second transform", "0103", "Transform", signedWith("</ds:Transforms>", '<ds:Transform Algorithm="urn:xslt"/>$&')],
    ["another attachment transform", "0103", "Transform", signedWith("Content-Signature", "Complete-Signature")],
    ["encrypted MIME headers", "0103", "EncryptedData", tampered("Attachment-Content-Only", "Attachment-Complete")],
    ["a certificate of another CA", "0101", "PAE000001", pack({ from: foreign })],
    ["an SMP's certificate", "0101", "PAE000003", pack({ from: smp })],
    ["an expired certificate", "0101", "expired", pack({ from: expired })],
    ["a From unlike the certificate", "0101", "From must", signedWith(">PAE000001<", ">PAE000009<")],
    ["a To unlike the certificate", "0010", "To must", signedWith(">PAE000002<", ">PAE000009<")],
    ["a sender unlike the envelope's", "0003", "originalSender", unlike("sender", /1$/, "9")],
    ["a receiver unlike the envelope's", "0003", "finalRecipient", unlike("receiver", /2$/, "9")],
    ["a receiver in another scheme", "0003", "finalRecipient", unlike("receiver", "iso6523", "other")],
    ["a document type unlike the envelope's", "0003", "Action", unlike("documentType", "billing", "selfbilling")],
    ["a process unlike the envelope's", "0003", "Service", unlike("process", "billing", "selfbilling")],
    ["another agreement", "0010", "AgreementRef", signedWith("tia:ap_provider", "other")],
    ["another sender's role", "0010", "Role of From", signedWith("initiator", "responder")],
    ["another receiver's role", "0010", "Role of To", signedWith("responder", "initiator")],
    ["another party type", "0010", "PartyId's type", signedWith("identifiers:ap", "other")],
    ["another channel", "0010", "MPC", signedWith("<eb:UserMessage", '$& mpc="urn:other"')],
    ["another compression", "0010", "CompressionType", signedWith(">application/gzip<", ">application/zip<")],
    ["two final recipients", "0009", "twice", signedWith(/<eb:Property name="final.*?Property>/, "$&$&")],
    ["a header that must be understood", "0009", "not understood", tampered("<env:Header>", '$&<a env:mustUnderstand="1"/>')],
    ["a second attachment", "0007", "one attachment", inMime(/--\r\n$/, `\r\nContent-ID: <b>\r\n\r\nb\r\n--${boundary}--`)],
    ["no attachment", "0011", "no attachment", { contentType: "application/soap+xml", body: Buffer.from(PARTS.soap) }],
    ["an attachment with another id", "0011", "no attachment", requestOf({ ...PARTS, uri: "cid:other" })],
    ["a body that is cut short", "0007", "boundary", { ...SENT, body: SENT.body.subarray(0, -10) }],
    ["no Content-Type", "0007", "Content-Type", { ...SENT, contentType: "" }],
    ["an element in the Body", "0003", "Body must be empty", signedWith('"body"/>', '"body"><a/></env:Body>')],
    ["text in the Body", "0003", "Body must be empty", signedWith('"body"/>', '"body">a</env:Body>')],
    ["a DOCTYPE", "0009", "DOCTYPE", tampered("<env:Envelope", '<!DOCTYPE a [<!ENTITY b "c">]>$&')],
    ["an unknown encoding", "0009", "encoding", tampered('"UTF-8"', '"constructor"')],
    ["a MessageId with a replacement character", "0101", "has changed", tampered("</eb:MessageId>", "&#xFFFD;$&")],
    ["a MessageId with markup", "0101", "has changed", tampered("</eb:MessageId>", "&lt;&quot;&#13;&#9;]]&gt;😀$&")],
    ["a gzip bomb", "0303", "gzip", pack({ payload: gzipSync(Buffer.alloc(LARGEST_ENVELOPE + 1), { level: 1 }) })],
    ["a payload that is not gzip", "0303", "gzip", pack({ payload: ENVELOPE })],
    ["an empty payload", "0303", "gzip", pack({ payload: Buffer.alloc(0) })],
    ["a payload without an envelope", "0004", "StandardBusinessDocument", pack({ payload: gzipSync("<a/>") })],
    ["an overlong envelope id", "0004", "at most", pack({ payload: gzipSync(envelopeOf({ instanceId: "a".repeat(257) })) })],
  ])("for %s: %s", (_, code, detail, request) => expectRefusal(request, code, detail));

  // Each would cost an anonymous sender little, and us much.
  // biome-ignore format: one case a line
  test.each([
    ["a large SOAP envelope", "0009", "bytes", tampered("<env:Header>", `$&${" ".repeat(2 ** 16)}`)],
    ["thousands of elements", "0009", "too many", tampered("</ds:SignedInfo>", `${"<a/>".repeat(5000)}$&`)],
    ["a long namespace", "0009", "namespace", tampered("<env:Header", `$& xmlns:a="${"a".repeat(1000)}"`)],
    ["a long PrefixList", "0101", "PrefixList", tampered(/(http[^"]*c14n#)"\/>/, `$1"><InclusiveNamespaces xmlns="$1" PrefixList="${"a ".repeat(33)}"/></ds:CanonicalizationMethod>`)],
    ["a large certificate", "0101", "certificate", tampered(sender.certificate.raw.toString("base64"), Buffer.concat([sender.certificate.raw, Buffer.alloc(9000)]).toString("base64"))],
    ["a long Content-Type", "0007", "Content-Type", { ...SENT, contentType: `${SENT.contentType};${" ".repeat(2000)}a=b` }],
    ["many parts", "0007", "too many", inMime(/--\r\n$/, `${`\r\n\r\n\r\n--${boundary}`.repeat(8)}--`)],
  ])("for %s: %s", (_, code, detail, request) => expectRefusal(request, code, detail));

  test.each(wrappings)("for %s", (_, wrap) => expectRefusal(changed(SENT, wrap), "0101", "does not cover"));

  const unknown = {
    routing: { receiver: ROUTING.sender },
    payload: gzipSync(envelopeOf({ receiver: "0235:1000000001" })),
  };
  test.each([
    ["participant", pack(unknown), ROUTING],
    ["document type", SENT, { ...ROUTING, documentType: ROUTING.documentType.replace("@ae-1", "@sg-1*") }],
    ["process", SENT, { ...ROUTING, process: "cenbii-procid-ubl::urn:other" }],
  ])("for a %s that is not served", async (_, request, capability) => {
    const { xml } = await expectRefusal(request, "0004", "PEPPOL:NOT_SERVICED", { served: [capability] });
    expect(xml).toContain(`refToMessageInError="${(await request).messageId}" severity="failure"`);
  });

  test("for a revoked certificate", async () => {
    const trust = trustIn(authority.chain, { download: revocationService(authority, [sender.issued]) });
    await expectRefusal(SENT, "0101", "revoked", { trust });
  });

  test("in the same words for every failure of decryption", async () => {
    const withKey = (wrapped) => tampered(/(?<=<xenc:CipherValue>)[^<]+/, wrapped.toString("base64"));
    const wrap = (length) =>
      publicEncrypt({ key: receiver.certificate.publicKey, oaepHash: "sha256" }, randomBytes(length));
    const requests = [
      ...[Buffer.alloc(256, 1), Buffer.alloc(256, 255), Buffer.alloc(3), wrap(16), wrap(32), wrap(0)].map(withKey),
      ...[Buffer.concat([PARTS.bytes.subarray(0, -16), Buffer.alloc(16)]), Buffer.alloc(27)].map(withBytes),
      reencrypted(SENT, gzipSync(ENVELOPE), renewed.certificate),
    ];
    const errors = new Set();
    for (const request of requests) {
      const { xml } = await expectRefusal(request, "0102", "decrypted");
      errors.add(`${xml.length} ${/<eb:Error .*<\/eb:Error>/.exec(xml)[0]}`);
    }
    expect(errors.size).toBe(1);
  });
});

test("revocation that cannot be checked is an outage, not a refusal", async () => {
  const trust = trustIn(authority.chain, { download: () => Promise.reject(new Error("down")) });
  const store = vi.fn();
  const reply = receiveMessage(SENT, { ...keys, trust }, { capabilitiesOf: async () => [ROUTING], store });
  await expect(reply).rejects.toThrow(Unavailable);
  expect(store).not.toHaveBeenCalled();
});
