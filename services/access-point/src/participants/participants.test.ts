import { newMigrationKey } from "@falaj/peppol/sml";
import { Queue, sql, Unavailable } from "@falaj/platform";
import { eventually } from "@falaj/platform/testing";
import { afterAll, expect, test } from "vitest";
import { OUR_SMP, startWorld, TENANT } from "../testing/world.ts";

const world = await startWorld({ FALAJ_PROVIDER_ID: "0242:000101-Falaj" });
const { ask, sml, setServed, db } = world;
afterAll(world.stop);
sml.smps.set("OTHER", { address: "https://other.example", fingerprint: "another" });

let count = 0;
const aParticipant = () => `0235:${1_300_000_000 + ++count}`;
const skipTheWait = () => db.write(new Queue({ name: "access-point", db }, "registrations").runNow());
const inStep = () =>
  eventually(async () => {
    await skipTheWait();
    expect(await db.query(sql`SELECT id FROM "access-point".jobs`)).toEqual([]);
  });
const unsettled = async () => (await ask("describe")).registrations;
/** Waits until the SML has been asked about it. */
async function change(participantId, isServed) {
  const before = sml.requests.length;
  await setServed(participantId, isServed);
  await eventually(() =>
    expect(sml.requests.slice(before).some(({ body }) => body.includes(participantId))).toBe(true),
  );
}

test("the SMP and our own ids are registered at the start", async () => {
  await inStep();
  expect(sml.smps.get("PAE000101").address).toBe(OUR_SMP);
  expect([...sml.owners.keys()].sort()).toEqual(["0242:000101", "0242:000101-falaj"]);
});

test("the SMP publishes PINT-AE for a tenant, MLS for us, and nothing for others", async () => {
  const typesOf = async (participant) =>
    (await ask("publish", { participant }))?.match(/(?<=%23%23)[^"]+/g).map(decodeURIComponent);
  expect(new Set(await typesOf(`iso6523-actorid-upis::${TENANT}`))).toEqual(
    new Set(
      ["billing", "selfbilling"].flatMap((kind) => ["", "*"].map((end) => `urn:peppol:pint:${kind}-1@ae-1${end}::2.1`)),
    ),
  );
  expect(await typesOf("iso6523-actorid-upis::0242:000101-FALAJ")).toEqual(["urn:peppol:edec:mls:1.0::2.1"]);
  for (const other of [
    "iso6523-actorid-upis::0235:1999999999",
    `other::${TENANT}`,
    TENANT,
    "iso6523-actorid-upis::\0",
  ]) {
    expect(await typesOf(other)).toBeUndefined();
  }
});

test("onboarding registers and release removes, although the SML's answers get lost", async () => {
  const participantId = aParticipant();
  for (const isServed of [true, false]) {
    sml.mode = "losing-answers";
    await change(participantId, isServed);
    expect(await unsettled()).toHaveLength(Number(isServed));
    sml.mode = "on";
    await inStep();
    expect([sml.owners.get(participantId), await unsettled()]).toEqual([isServed ? "PAE000101" : undefined, []]);
  }
});

test("another provider's participant is not taken without its key, and moves in with it", async () => {
  const [participantId, migrationKey] = [aParticipant(), newMigrationKey()];
  sml.owners.set(participantId, "OTHER");
  await change(participantId, true);
  await inStep();
  expect(await unsettled()).toMatchObject([
    { participantId, state: "refused", problem: expect.stringContaining("migration key") },
  ]);
  expect(await world.metrics.render()).toContain("falaj_sml_unsettled 1");
  expect(await ask("register", { participantId, migrationKey: "typo" })).toMatchObject({
    reason: expect.stringContaining("8 to 24"),
  });
  expect(await ask("register", { participantId, migrationKey })).toMatchObject({ kind: "conflict" });

  sml.migrationKeys.set(participantId, migrationKey);
  sml.mode = "losing-answers";
  await expect(ask("register", { participantId, migrationKey })).rejects.toThrow(Unavailable);
  sml.mode = "on";
  expect(await ask("register", { participantId, migrationKey })).toMatchObject({ value: { state: "registered" } });
  expect([sml.owners.get(participantId), await unsettled()]).toEqual(["PAE000101", []]);
});

test("one that moves out keeps its key, and its release leaves it on the network", async () => {
  const participantId = aParticipant();
  expect(await ask("moveOut", { participantId })).toMatchObject({ kind: "conflict" });
  expect(await ask("register", { participantId })).toMatchObject({ reason: expect.stringContaining("No tenant") });
  await change(participantId, true);
  await inStep();
  const moving = await ask("moveOut", { participantId });
  expect(moving.value).toMatchObject({ state: "moving-out", migrationKey: sml.migrationKeys.get(participantId) });
  expect(await ask("moveOut", { participantId })).toEqual(moving);

  const before = sml.requests.length;
  await setServed(participantId, false);
  await eventually(async () => expect(await unsettled()).toEqual([]));
  expect(sml.requests).toHaveLength(before);
});

test("the SMP's next certificate is announced", async () => {
  expect(await ask("announceCertificate", { date: "2031-03-01" })).toEqual({ kind: "done", value: null });
  const [{ certificate, date }] = sml.certificateChanges;
  expect([certificate.replace(/\s/g, ""), date]).toEqual([world.nextSmp.certificate.replace(/\s/g, ""), "2031-03-01"]);
});

test("each certificate's expiry shows", async () => {
  const { certificates } = await ask("describe");
  expect(certificates.map(({ use, inUse }) => `${use} ${inUse}`)).toEqual([
    "as4 true",
    "as4 false",
    "smp true",
    "smp false",
  ]);
  const [, seconds] = /^falaj_certificate_seconds_left{use="as4"} (\d+)/m.exec(await world.metrics.render());
  expect(Math.abs(Date.now() + seconds * 1000 - Date.parse(certificates[0].expiresAt))).toBeLessThan(3_600_000);
});

test.each([
  [{ FALAJ_PROVIDER_ID: "0242:000102" }, "FALAJ_PROVIDER_ID must be 0242:000101"],
  [{ FALAJ_PUBLIC_URL: "http://falaj.example" }, "FALAJ_PUBLIC_URL must be the gateway's public HTTPS origin"],
  [{ FALAJ_AS4_KEY: world.nextSmp.key }, "FALAJ_AS4_KEY and FALAJ_AS4_CERT: "],
  [{ FALAJ_AS4_TRUST: "/etc/ca.pem" }, "FALAJ_AS4_TRUST must be the text of a PEM file"],
])("a wrong setting is named at the start: %#", async (settings, message) => {
  await expect(startWorld(settings)).rejects.toThrow(message);
});
