import { createHash } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { saysNotRegistered } from "@falaj/peppol";
import { Queue, sql } from "@falaj/platform";
import { eventually } from "@falaj/platform/testing";
import { afterAll, expect, test } from "vitest";
import { anEnvelope, startWorld, TAX_AUTHORITY } from "../testing/world.ts";

const world = await startWorld();
const { ask, aProvider, db } = world;
afterAll(world.stop);

let buyers = 0;
const aBuyer = () => `0235:${1_100_000_000 + ++buyers}`;
const submit = (...envelopes) => ask("submit", { envelopes });
const statusOf = async ({ instanceId }) => (await ask("status", { instanceIds: [instanceId] }))[0].transport;
/** Skips the waits between tries. */
const reaches = (envelope, expected) =>
  eventually(async () => {
    await db.write(new Queue({ name: "access-point", db }, "sending").runNow());
    const status = await statusOf(envelope);
    expect(status).toMatchObject(expected);
    return status;
  });
const delivered = { outcome: "success" };
const waitingFor = (reason) => ({ state: "as4-waiting", detail: expect.stringContaining(reason) });
const makeOld = ({ instanceId }) =>
  db.query(
    sql`UPDATE "access-point".outgoing SET created_at = now() - interval '4 days' WHERE instance_id = ${instanceId}`,
  );

async function oneSent(prepare = (_provider) => {}, receiver = aBuyer()) {
  const provider = await aProvider(receiver);
  prepare(provider);
  const envelope = anEnvelope({ receiver });
  await submit(envelope);
  return { provider, envelope, receiver };
}

test("an envelope goes once however often it is given, and its receipt is kept with the bytes that it covers", async () => {
  const receiver = aBuyer();
  const [provider, envelope] = [await aProvider(receiver), anEnvelope({ receiver, note: "شاي" })];
  expect(await Promise.all([submit(envelope, envelope), submit(envelope)])).toEqual([
    [{ kind: "accepted" }, { kind: "accepted" }],
    [{ kind: "accepted" }],
  ]);
  await reaches(envelope, delivered);
  await submit(envelope);
  const next = anEnvelope({ receiver });
  await submit(next);
  await reaches(next, delivered);
  expect(provider.received).toEqual([envelope.bytes, next.bytes]);

  const [{ receipt, payload }] = await ask("proofsOf", { instanceIds: [envelope.instanceId] });
  expect(gunzipSync(payload)).toEqual(envelope.bytes);
  expect(`${receipt}`).toContain(createHash("sha256").update(payload).digest("base64"));
  const announced = { webhook: "receipt", backendTxId: envelope.instanceId, terminal: true, outcome: "success" };
  await eventually(() => expect(world.posted).toContainEqual({ ...announced, state: "as4-delivered" }));
});

test("what is no envelope is refused, and stops no other", async () => {
  const [sound, other] = [anEnvelope({ receiver: aBuyer() }), anEnvelope({})];
  expect(
    await submit({ instanceId: "a", bytes: Buffer.from("<a") }, { ...other, instanceId: "b" }, sound),
  ).toMatchObject([
    { kind: "refused" },
    { kind: "refused", reason: "The envelope has another InstanceIdentifier." },
    { kind: "accepted" },
  ]);
});

test("a failure of DNS is waited out, and only then is a receiver not registered", async () => {
  const envelope = anEnvelope({ receiver: aBuyer() });
  world.isDnsDown = true;
  await submit(envelope);
  await reaches(envelope, waitingFor("DNS failed")).finally(() => (world.isDnsDown = false));
  expect(saysNotRegistered(await reaches(envelope, { outcome: "failure" }))).toBe(true);
});

test("a receiver whose certificate is revoked is sent nothing", async () => {
  const { provider, envelope } = await oneSent(({ issued }) => world.revoked.push(issued));
  await reaches(envelope, { outcome: "failure", detail: expect.stringContaining("revoked") });
  expect(provider.requests).toBe(0);
});

test("after a lost receipt the same bytes go again", async () => {
  const { provider, envelope } = await oneSent((each) => {
    each.answer = (rightly) =>
      rightly().then((answer) => (each.requests > 1 ? answer : Promise.reject(new Error("reset"))));
  });
  await reaches(envelope, delivered);
  expect(provider.received).toEqual([envelope.bytes, envelope.bytes]);
});

test("a refusal is final at the third time", async () => {
  const { provider, envelope } = await oneSent((each) => (each.capabilitiesOf = async () => []));
  const { detail } = await reaches(envelope, { outcome: "failure" });
  expect(detail).toBe("The receiver's access point answered EBMS:0004: PEPPOL:NOT_SERVICED");
  expect(provider.requests).toBe(3);
});

test.each([
  [503, false],
  [504, true],
])("a receiver that answers %i is given up after three days, with a doubt if there is one", async (status, inDoubt) => {
  const { envelope } = await oneSent((each) => (each.answer = () => new Response("", { status })));
  await reaches(envelope, waitingFor(`answered ${status}`));
  await makeOld(envelope);
  const { detail } = await reaches(envelope, { outcome: "failure" });
  expect(detail.includes("may have arrived")).toBe(inDoubt);
});

test("the tax authority is never given up, and its outage shows until it ends", async () => {
  const down = (each) => (each.answer = () => new Response("", { status: 503 }));
  const { provider, envelope, receiver } = await oneSent(down, TAX_AUTHORITY);
  await makeOld(envelope);
  const before = provider.requests;
  await eventually(async () => {
    await reaches(envelope, waitingFor("503"));
    expect(provider.requests).toBeGreaterThan(before + 2);
  });
  expect(await ask("problemWith", { receiver })).toContain("503");
  expect((await ask("describe")).waiting).toMatchObject([{ receiver, count: 1 }]);
  expect(await world.metrics.render()).toMatch(/^falaj_as4_oldest_waiting_seconds 3456\d\d/m);

  provider.answer = (rightly) => rightly();
  await reaches(envelope, delivered);
  expect(await ask("problemWith", { receiver })).toBeNull();
});

test("a provider that hangs gets a bounded share, however many receivers it has, and holds up no other", async () => {
  const receivers = Array.from({ length: 60 }, aBuyer);
  const slow = await aProvider(...receivers);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  slow.answer = (rightly) => released.then(rightly);
  const stuck = receivers.map((receiver) => anEnvelope({ receiver }));
  await submit(...stuck);
  await eventually(async () => {
    const turns = await db.query(sql`SELECT DISTINCT tenant_id AS id FROM "access-point".jobs WHERE queue = 'sending'`);
    expect([turns, slow.requests > 0]).toEqual([[{ id: slow.seatId }], true]);
  });

  await reaches((await oneSent()).envelope, delivered).finally(() => {
    expect(slow.requests).toBeLessThanOrEqual(32);
    release();
  });
  for (const envelope of stuck) await reaches(envelope, delivered);
  expect(slow.received).toHaveLength(60);
});

test("nothing leaves while sending is paused", async () => {
  let questions = 0;
  Object.defineProperty(world, "isPaused", { configurable: true, get: () => ++questions > 0 });
  const { provider, envelope } = await oneSent();
  const before = questions;
  await eventually(() => expect(questions).toBeGreaterThan(before + 3));
  expect(provider.requests).toBe(0);
  Object.defineProperty(world, "isPaused", { value: false });
  await reaches(envelope, delivered);
});
