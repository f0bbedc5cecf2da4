import { gzipSync } from "node:zlib";
import { smpAddressOf, writeServiceGroup, writeServiceMetadata } from "@falaj/as4/smp";
import { member, ROUTING, signServiceMetadata, swap, testNetwork } from "@falaj/as4/testing";
import { describe, expect, test, vi } from "vitest";
import { revocationService } from "../../../as4/src/pki/testing/index.ts";
import { publicFetch } from "../lookup/public-fetch.ts";
import { localServer } from "../testing/local-server.ts";
import { endpointFinder, reachOf, readKeys, sendMessage, smpPublisher } from "./index.ts";

const { accessPointAuthority, smpAuthority, sender, receiver, smp } = await testNetwork();
const [otherSmp, expired] = await Promise.all([
  member(smpAuthority, "PAE000004"),
  member(accessPointAuthority, "PAE000002", { notAfter: new Date(Date.now() - 60_000) }),
]);
const ENV = {
  FALAJ_AS4_KEY: sender.issued.key,
  FALAJ_AS4_CERT: sender.issued.certificate,
  FALAJ_AS4_TRUST: accessPointAuthority.chain,
  FALAJ_SMP_TRUST: smpAuthority.chain,
};

const SMP = "https://smp.invalid";
const GROUP = smpAddressOf(SMP, ROUTING.receiver);
const METADATA = smpAddressOf(SMP, ROUTING.receiver, ROUTING.documentType);
const ELSEWHERE = "https://other.invalid/moved";
const FOUND = { kind: "found", address: "https://ap.invalid/as4", seatId: "PAE000002" };

const metadataOf = (changes, signer = smp) => {
  const endpoint = { address: FOUND.address, certificate: receiver.certificate, description: "A", contact: SMP };
  return writeServiceMetadata({ ...ROUTING, participant: ROUTING.receiver, ...endpoint, ...changes }, signer);
};
const USUAL = await metadataOf();
const signedWith = (from, to) =>
  signServiceMetadata(swap(from, to)(/<ServiceInformation>.*Information>/.exec(USUAL)[0]), smp);
const dated = (name, date) => signedWith("<Certificate>", `<Service${name}Date>${date}</Service${name}Date>$&`);
const redirect = (href, subject = "CN=PAE000004,O=Falaj tests only,C=AE") =>
  signServiceMetadata(`<Redirect href="${href}"><CertificateUID>${subject}</CertificateUID></Redirect>`, smp);
const serving = (xml, moved) => ({ pages: { [METADATA]: xml, [ELSEWHERE]: moved } });
const pointingAt = (address) => async () => [{ service: "Meta:SMP", regexp: `!.*!${address}!` }];
const failing = (code) => () => Promise.reject(Object.assign(new Error(code), { code }));

/** DNS, SMPs and CAs in memory. A page is a text, its promise, a status or a function. */
function network({ dns = pointingAt(SMP), pages: given, revoked = [], testSmp } = {}) {
  const pages = {
    [GROUP]: writeServiceGroup(SMP, ROUTING.receiver, [ROUTING.documentType]),
    [METADATA]: USUAL,
    "http://ca.invalid/PAE000002.crl": revocationService(accessPointAuthority, revoked),
    "http://ca.invalid/PAE000003.crl": revocationService(smpAuthority, revoked),
    "http://ca.invalid/PAE000004.crl": revocationService(smpAuthority, revoked),
    ...given,
  };
  const asked = [];
  const get = async ({ href }) => {
    asked.push(href);
    const page = (await pages[href]) ?? 404;
    if (typeof page === "number") return new Response("", { status: page });
    return new Response(typeof page === "function" ? await page() : page);
  };
  const resolve = vi.fn(dns);
  const reach = reachOf({ zone: "sml.invalid", testSmp, resolve, get });
  const finder = endpointFinder(reach, readKeys(ENV, reach));
  return { ...finder, find: () => finder.find(ROUTING), reach, resolve, asked, pages };
}

test("a receiver is found by NAPTR and a signed answer, and both certificates are checked", async () => {
  const { find, asked, resolve } = network();
  const found = await find();
  expect(found).toMatchObject(FOUND);
  expect(found.certificate.raw).toEqual(receiver.certificate.raw);
  expect(resolve).toHaveBeenCalledWith(expect.stringMatching(/^[a-z2-7]{52}\.iso6523-actorid-upis\.sml\.invalid$/));
  expect(asked).toEqual([GROUP, METADATA, "http://ca.invalid/PAE000003.crl", "http://ca.invalid/PAE000002.crl"]);
});

test.each([
  [["*", "@ae-1*", "@ae-1"], "@ae-1"],
  [["*", "@ae-1*"], "@ae-1*"],
  [["@sg-1*", "@ae-1@more", "", "*"], "*"],
])("of the customizations %j, %s is taken", async (published, taken) => {
  const typeOf = (ending) => ROUTING.documentType.replace("@ae-1", ending);
  const pages = { [GROUP]: writeServiceGroup(SMP, ROUTING.receiver, published.map(typeOf)) };
  for (const ending of published) {
    const documentType = typeOf(ending);
    pages[smpAddressOf(SMP, ROUTING.receiver, documentType)] = metadataOf({
      documentType,
      address: `${SMP}/${ending}`,
    });
  }
  expect(await network({ pages }).find()).toMatchObject({ kind: "found", address: `${SMP}/${taken}` });
});

const twoEndpoints = (endpoint) => endpoint.replace("as4-v2_0", "as2-v1_0").replace("/as4", "/as2") + endpoint;
test.each([
  ["through one redirect", serving(redirect(ELSEWHERE), metadataOf({}, otherSmp))],
  ["through a redirect with a bare seat id", serving(redirect(ELSEWHERE, "PAE000004"), metadataOf({}, otherSmp))],
  ["after its activation", serving(dated("Activation", "2020-01-01T00:00:00"))],
  ["before its expiry", serving(dated("Expiration", "2999-01-01T00:00:00+04:00"))],
  ["behind one for another transport", serving(signedWith(/<Endpoint .*<\/Endpoint>/, twoEndpoints))],
  ["with its certificate in PEM", serving(signedWith(/(?<=<Certificate>)[^<]+/, receiver.issued.certificate))],
  ["with a participant in upper case", serving(metadataOf({ participant: ROUTING.receiver.toUpperCase() }))],
])("an endpoint is found %s", async (_, parts) => {
  expect(await network(parts).find()).toMatchObject(FOUND);
});

// biome-ignore format: one case a line
test.each([
  ["no such name", "not-registered", "on the network.", { dns: failing("ENOTFOUND") }],
  ["no group", "not-registered", "on the network.", { pages: { [GROUP]: 404 } }],
  ["a group without the type", "not-registered", "this type", { pages: { [GROUP]: writeServiceGroup(SMP, ROUTING.receiver, ["a::b"]) } }],
  ["no metadata", "not-registered", "this type", serving(404)],
  ["another process", "not-registered", "this type", serving(metadataOf({ process: "cenbii-procid-ubl::urn:other" }))],
  ["an endpoint not yet active", "not-registered", "this type", serving(dated("Activation", "2999-01-01T00:00:00Z"))],
  ["an endpoint no longer active", "not-registered", "this type", serving(dated("Expiration", "2020-01-01T00:00:00.000"))],
  ["a DNS failure", "no-answer", "ESERVFAIL", { dns: failing("ESERVFAIL") }],
  ["an SMP whose host is not found", "no-answer", "ENOTFOUND", { pages: { [GROUP]: failing("ENOTFOUND") } }],
  ["a failing SMP", "no-answer", "503", serving(503)],
  ["an HTTP redirect", "no-answer", "302", serving(302)],
  ["two redirects", "no-answer", "twice", serving(redirect(ELSEWHERE, "CN=PAE000003"), redirect(METADATA))],
  ["a redirect that names another SMP", "no-answer", "another SMP", serving(redirect(ELSEWHERE), USUAL)],
  ["unsigned metadata", "no-answer", "no Signature", serving(swap(/<ds:Signature .*<\/ds:Signature>/, "")(USUAL))],
  ["altered metadata", "no-answer", "has changed", serving(swap("ap.invalid", "thief.invalid")(USUAL))],
  ["metadata signed by another key", "no-answer", "is wrong", serving(metadataOf({}, { ...smp, key: otherSmp.key }))],
  ["metadata signed by an access point", "no-answer", "SMP's signer", serving(metadataOf({}, receiver))],
  ["a revoked SMP", "no-answer", "been revoked", { revoked: [smp.issued] }],
  ["an answer about another participant", "no-answer", "another participant", serving(metadataOf({ participant: ROUTING.sender }))],
  ["an answer about another type", "no-answer", "another participant", serving(metadataOf({ documentType: "a::b" }))],
  ["an overlong address", "no-answer", "too long", serving(metadataOf({ address: `${SMP}/${"a".repeat(3000)}` }))],
  ["a failing CA", "no-answer", "Could not check", { pages: { "http://ca.invalid/PAE000002.crl": 500 } }],
  ["an expired endpoint certificate", "untrusted", "expired", serving(metadataOf({ certificate: expired.certificate }))],
  ["a revoked endpoint certificate", "untrusted", "been revoked", { revoked: [receiver.issued] }],
  ["an SMP's certificate at the endpoint", "untrusted", "PAE000003", serving(metadataOf({ certificate: smp.certificate }))],
])("%s gives %s, and is not remembered", async (_, kind, reason, parts) => {
  const { find, resolve, knownSeatOf } = network(parts);
  expect([await find(), await find()]).toEqual(Array(2).fill({ kind, reason: expect.stringContaining(reason) }));
  expect(resolve).toHaveBeenCalledTimes(2);
  expect(knownSeatOf(ROUTING)).toBeUndefined();
});

describe("an endpoint that was found", () => {
  test("is shared by senders, and remembered until it is forgotten", async () => {
    const { find, forget, knownSeatOf, resolve, pages } = network();
    expect(knownSeatOf(ROUTING)).toBeUndefined();
    await Promise.all([find(), find()]);
    pages[METADATA] = metadataOf({ address: ELSEWHERE });
    expect(await find()).toMatchObject(FOUND);
    expect(knownSeatOf(ROUTING)).toBe("PAE000002");
    expect(resolve).toHaveBeenCalledOnce();
    forget(ROUTING);
    expect(await find()).toMatchObject({ address: ELSEWHERE });
  });

  test.each([
    ["before", false],
    ["after", true],
  ])("is not remembered if forgotten during a look-up that ends %s the next", async (_, isOvertaken) => {
    const waiting = [];
    const { find, forget, pages } = network(serving(() => new Promise((answer) => waiting.push(answer))));
    const first = find();
    await expect.poll(() => waiting).toHaveLength(1);
    forget(ROUTING);
    pages[METADATA] = metadataOf({ address: ELSEWHERE });
    if (isOvertaken) await find();
    waiting[0](USUAL);
    expect(await first).toMatchObject(FOUND);
    expect(await find()).toMatchObject({ address: ELSEWHERE });
  });
});

describe("addresses that strangers write", () => {
  const send = (reach, address) => {
    const message = { routing: ROUTING, gzipped: gzipSync("a"), signal: new AbortController().signal };
    return sendMessage(reach, sender, { address, certificate: receiver.certificate }, message);
  };
  const UNSENT = { kind: "no-answer", mayHaveArrived: false };

  test.each([
    "http://peer.invalid",
    "https://127.0.0.1",
    "https://0x7f.1",
    "https://[::1]",
    "https://a@peer.invalid",
    "file:///a",
  ])("%s is not asked as an SMP, a redirect or an endpoint", async (address) => {
    const [asSmp, asRedirect] = [network({ dns: pointingAt(address) }), network(serving(redirect(address)))];
    const refused = { kind: "no-answer", reason: expect.stringContaining("not at an HTTPS host name") };
    expect([await asSmp.find(), await asRedirect.find()]).toEqual([refused, refused]);
    expect(await send(asSmp.reach, address)).toMatchObject(UNSENT);
    expect(asSmp.asked).toEqual([]);
    expect(asRedirect.asked).toEqual([GROUP, METADATA, "http://ca.invalid/PAE000003.crl"]);
  });

  test("a revocation list at an IP address is not fetched", async () => {
    const { certificate } = await member(accessPointAuthority, "PAE000002", { crlUrl: "http://127.0.0.1/a.crl" });
    const { find, asked } = network(serving(metadataOf({ certificate })));
    expect(await find()).toMatchObject({ kind: "no-answer", reason: expect.stringContaining("host name") });
    expect(asked).not.toContain("http://127.0.0.1/a.crl");
  });

  test("a name that leads to loopback is reached neither as an endpoint nor as a CA", async () => {
    const handle = vi.fn((_request, response) => response.end());
    const { port } = new URL((await localServer(handle)).url);
    const reach = reachOf({
      zone: "sml.invalid",
      resolve: async () => [],
      get: publicFetch(async () => ["127.0.0.1"]),
    });
    const reason = expect.stringContaining("not public");
    expect(await send(reach, `https://localhost:${port}`)).toEqual({ ...UNSENT, reason });
    const sending = { signal: new AbortController().signal };
    await expect(reach.askAuthority(new URL(`http://localhost:${port}`), sending)).rejects.toThrow("not public");
    expect(handle).not.toHaveBeenCalled();
  });

  test.each(["https://ap.invalid", "http://127.0.0.1.ap.invalid", "http://127.0.0.1@ap.invalid"])(
    "a private test network does not reach %s",
    async (address) => {
      const { reach, asked } = network({ testSmp: "http://127.0.0.1" });
      expect(await send(reach, address)).toMatchObject(UNSENT);
      expect(asked).toEqual([]);
    },
  );
});

describe("our own SMP", () => {
  const published = (publicUrl) =>
    smpPublisher({
      signer: smp,
      certificate: receiver.certificate,
      description: "Falaj",
      publicUrl,
      capabilitiesOf: async (id) => (id === "0235:1000000002" ? [ROUTING] : []),
    });

  test("is all that a private test network asks", async () => {
    const answer = published(() => url);
    const { url } = await localServer(async (request, response) => {
      const [participant, documentType] = request.url.slice("/smp/".length).split("/services/").map(decodeURIComponent);
      response.end(await answer({ participant, documentType }));
    });
    const resolve = vi.fn();
    const reach = reachOf({ zone: "sml.invalid", testSmp: `${url}/smp`, resolve });
    const found = await endpointFinder(reach, readKeys(ENV, reach)).find(ROUTING);
    expect(found).toMatchObject({ ...FOUND, address: `${url}/as4` });
    expect(resolve).not.toHaveBeenCalled();
  });

  test.each([
    { participant: ROUTING.sender },
    { participant: "other::0235:1000000002" },
    { participant: ROUTING.receiver, documentType: "a::b" },
  ])("has nothing for %j", async (query) => {
    expect(await published(() => SMP)(query)).toBeUndefined();
  });

  test("publishes its address as it is now", async () => {
    const answer = published(vi.fn(() => ELSEWHERE).mockReturnValueOnce(SMP));
    const query = { participant: ROUTING.receiver, documentType: ROUTING.documentType };
    expect(await answer(query)).toContain(`${SMP}/as4`);
    expect(await answer(query)).toContain(`${ELSEWHERE}/as4`);
  });
});
