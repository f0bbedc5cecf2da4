import { smlProblems } from "@falaj/tools/official-checks";
import { hasTestData } from "@falaj/tools/test-data";
import { describe, expect, onTestFinished, test } from "vitest";
import { localServer } from "../testing/local-server.ts";
import { newMigrationKey, smlClient } from "./index.ts";
import { aCredential, standInSml } from "./testing/index.ts";

const PARTICIPANT = "0235:1000000001";
const ADDRESS = "https://smp.example.com";
const DONE = { kind: "done" };
const NO_ANSWER = { kind: "no-answer" };
const refused = (fault) => ({ kind: "refused", fault });

async function aClient({ url, ca }, options = {}) {
  const client = smlClient({ url, ca, smpId: "OURS", credential: await aCredential(), ...options });
  onTestFinished(client.close);
  return client;
}

/** An SML that knows two SMPs. */
async function aNetwork() {
  const sml = await standInSml();
  onTestFinished(sml.stop);
  const [ours, theirs] = [await aClient(sml), await aClient(sml, { smpId: "THEIRS" })];
  expect([await ours.saveSmp(ADDRESS), await theirs.saveSmp(ADDRESS)]).toEqual([DONE, DONE]);
  return { sml, ours, theirs };
}

test("saving an SMP again updates it, but only with its own certificate", async () => {
  const { sml, ours } = await aNetwork();
  expect(await ours.saveSmp(`${ADDRESS}/?a=1&b=<2>`)).toEqual(DONE);
  expect(await (await aClient(sml)).saveSmp(ADDRESS)).toMatchObject(refused("unauthorized"));
  expect(sml.smps.get("OURS").address).toBe(`${ADDRESS}/?a=1&b=<2>`);
});

test("a participant is created once, and removed once by its own SMP", async () => {
  const { sml, ours, theirs } = await aNetwork();
  expect(await ours.create(PARTICIPANT)).toEqual(DONE);
  expect(await theirs.create(PARTICIPANT)).toMatchObject(refused("already-there"));
  expect(await theirs.remove(PARTICIPANT)).toMatchObject(refused("unauthorized"));
  expect([...sml.owners]).toEqual([[PARTICIPANT, "OURS"]]);
  expect(await ours.remove(PARTICIPANT)).toEqual(DONE);
  expect(await ours.remove(PARTICIPANT)).toMatchObject(refused("not-found"));
});

test("a participant moves with the right key only", async () => {
  const { sml, ours, theirs } = await aNetwork();
  const key = "AAbb11$$<&>";
  await theirs.create(PARTICIPANT);
  expect(await theirs.prepareToMigrate(PARTICIPANT, "weak")).toMatchObject(refused("bad-request"));
  expect(await theirs.prepareToMigrate(PARTICIPANT, key)).toEqual(DONE);
  expect(await ours.migrate(PARTICIPANT, newMigrationKey())).toMatchObject(refused("not-found"));
  expect(await ours.migrate(PARTICIPANT, key)).toEqual(DONE);
  expect(sml.owners.get(PARTICIPANT)).toBe("OURS");
});

test("a new certificate is announced without the key that lies beside it", async () => {
  const { sml, ours } = await aNetwork();
  const { key, cert } = await aCredential();
  expect(await ours.changeCertificate(`${key}\n${cert}`, "2027-03-01")).toEqual(DONE);
  expect(sml.certificateChanges).toEqual([{ certificate: `${cert.trim()}\n`, date: "2027-03-01" }]);
});

test("what cannot be written is refused without a request", async () => {
  const { sml, ours } = await aNetwork();
  sml.requests.length = 0;
  expect(await ours.create("0235:\0")).toMatchObject(refused("bad-request"));
  expect(await ours.changeCertificate("none", "2027-03-01")).toMatchObject(refused("bad-request"));
  expect(sml.requests).toEqual([]);
});

test.each(["off", "failing", "losing-answers"])("an SML that is %s gives no answer, and later does", async (mode) => {
  const { sml, ours } = await aNetwork();
  sml.mode = mode;
  expect(await ours.create(PARTICIPANT)).toMatchObject(NO_ANSWER);
  sml.mode = "on";
  expect(await ours.create(PARTICIPANT)).toMatchObject(mode === "losing-answers" ? refused("already-there") : DONE);
});

test.each([
  ["an untrusted server", { ca: undefined }],
  ["no client certificate", { credential: { key: "", cert: "" } }],
  ["an unreadable client certificate", { credential: { key: "none", cert: "none" } }],
])("%s gives no answer", async (_, options) => {
  const { sml } = await aNetwork();
  expect(await (await aClient(sml, options)).create(PARTICIPANT)).toMatchObject(NO_ANSWER);
});

const soap = (body) =>
  `<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>${body}</s:Body></s:Envelope>`;
const NOT_FOUND = soap(`<s:Fault><faultstring>Gone</faultstring><detail>
  <l:NotFoundFault xmlns:l="http://busdox.org/serviceMetadata/locator/1.0/"/>
</detail></s:Fault>`);

test.each([
  ["an empty result", 200, soap(""), DONE],
  ["a known fault under 500", 500, NOT_FOUND, { ...refused("not-found"), reason: "Gone" }],
  ["an unknown fault", 500, soap("<s:Fault><faultstring>Odd</faultstring></s:Fault>"), { ...NO_ANSWER, reason: "Odd" }],
  ["an empty result under 503", 503, soap(""), NO_ANSWER],
  ["a maintenance page", 200, "<html><body>Back soon</body></html>", NO_ANSWER],
  ["a web server's 404", 404, "Not found", NO_ANSWER],
  ["a proxy's 403", 403, "Forbidden", refused("unauthorized")],
  ["an oversized result", 200, soap(" ".repeat(300_000)), NO_ANSWER],
])("%s is told apart", async (_, status, body, result) => {
  const server = await localServer((_request, response) => response.writeHead(status).end(body));
  expect(await (await aClient(server)).remove(PARTICIPANT)).toMatchObject(result);
});

test("an answer that never ends meets the deadline", async () => {
  const server = await localServer((_request, response) => response.write("<"));
  expect(await (await aClient(server, { timeoutMs: 100 })).create(PARTICIPANT)).toMatchObject(NO_ANSWER);
});

describe.runIf(hasTestData("The SML's WSDLs"))("the WSDLs", () => {
  test("take every request, its SOAPAction, and every kind of answer", async () => {
    const { sml, ours, theirs } = await aNetwork();
    const key = newMigrationKey();
    await ours.saveSmp(ADDRESS);
    await ours.remove(PARTICIPANT);
    await ours.create(PARTICIPANT);
    await theirs.remove(PARTICIPANT);
    await ours.prepareToMigrate(PARTICIPANT, key);
    await theirs.migrate(PARTICIPANT, key);
    sml.mode = "failing";
    await ours.changeCertificate((await aCredential()).cert, "2027-03-01");
    expect(Object.fromEntries(sml.requests.map(({ operation, path }) => [operation, path]))).toEqual({
      CreateServiceMetadataPublisherService: "/edelivery-sml/manageservicemetadata",
      UpdateServiceMetadataPublisherService: "/edelivery-sml/manageservicemetadata",
      CreateParticipantIdentifier: "/edelivery-sml/manageparticipantidentifier",
      DeleteParticipantIdentifier: "/edelivery-sml/manageparticipantidentifier",
      PrepareMigrationRecord: "/edelivery-sml/manageparticipantidentifier",
      CompleteMigrationRecord: "/edelivery-sml/manageparticipantidentifier",
      PrepareChangeCertificate: "/edelivery-sml/bdmslservice",
    });
    expect(new Set(sml.requests.flatMap(({ answer }) => answer.match(/\w+Fault\b/) ?? [])).size).toBe(4);
    expect(await smlProblems(sml.requests)).toEqual([]);
  });

  test("notice a missing space, a wrong request and a wrong fault", async () => {
    const { sml, ours } = await aNetwork();
    await ours.remove(PARTICIPANT);
    const { action, body, answer } = sml.requests.at(-1);
    const wrong = {
      action: action.replace(" ", ""),
      body: body.replaceAll("PublisherID", "PublisherId"),
      answer: answer.replaceAll("NotFoundFault", "MissingFault"),
    };
    expect((await smlProblems([wrong])).join("\n")).toMatch(/not the SOAPAction.*PublisherId.*MissingFault/s);
  });
});
