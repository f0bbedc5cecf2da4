import { randomUUID } from "node:crypto";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { call } from "@falaj/contracts";
import { upkeepContract } from "@falaj/contracts/upkeep";
import { Type } from "@sinclair/typebox";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { currentTenant, onBehalfOf } from "./fairness/index.ts";
import { createHttpCalls } from "./http-calls/index.ts";
import {
  actionEvent,
  batched,
  createLogger,
  createMetrics,
  createVault,
  forms,
  implement,
  prepared,
  Queue,
  readSettings,
  rowsAs,
  setting,
  sql,
  subscription,
  Unavailable,
} from "./index.ts";
import { JobTable } from "./jobs/table.ts";
import { startForTest } from "./testing/index.ts";

const context = { requestId: "test" };
const soon = { timeout: 30_000 };
const anAction = (resource) => actionEvent({ tenantId: "a", actor: "someone", ...context }, "test.done", resource);
const aJob = (tenantId, id) => ({ tenantId, id, payload: { id }, ...context });

let platform;
let service;
let queue;
let handle = async () => {};
const refusals = new Map();

beforeAll(async () => {
  const create = async (given) => {
    service = given;
    await given.db.query(sql`CREATE TABLE audit.effects (name text, bytes bytea, data json)`);
    queue = new Queue(given, "test");
    const effects = subscription({
      name: "effects",
      types: ["action.performed"],
      apply: async (tx, events) => {
        await tx.write(effect(...events.map(({ data }) => data.resource)));
        for (const { data } of events) if (refusals.has(data.resource)) throw refusals.get(data.resource);
      },
    });
    return { subscriptions: [effects], workers: [queue.worker({ batchSize: 10, handle: (claim) => handle(claim) })] };
  };
  platform = await startForTest([{ name: "audit", folder: "packages/contracts", create }]);
});
afterAll(() => platform.stop());

function effect(...names) {
  const rows = names.map((name) => ({ name }));
  return sql`INSERT INTO audit.effects (name) SELECT * FROM ${rowsAs("rows", rows, { name: "text" })}`;
}

async function timesOf(name) {
  return (await platform.db.query(sql`SELECT FROM audit.effects WHERE name = ${name}`)).length;
}

describe("the database", () => {
  test("keeps nothing of the rows that it has given", async () => {
    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc");
    const heapUsed = () => collect() ?? process.memoryUsage().heapUsed;
    const before = heapUsed();
    for (let round = 0; round < 40; round++) await platform.db.query(sql`SELECT repeat('x', 500000)`);
    expect(heapUsed() - before).toBeLessThan(8_000_000);
  });

  test("a batch keeps text, bytes, JSON and nulls as they are", async () => {
    const rows = [
      { name: `شركة '"\\{},`, bytes: Buffer.from([0, 255]), data: { text: "\0" } },
      { name: "nulls", bytes: null, data: null },
    ];
    await platform.db.write(
      sql`INSERT INTO audit.effects SELECT * FROM ${rowsAs("rows", rows, { name: "text", bytes: "bytea", data: "json" })}`,
    );
    expect(await platform.db.query(sql`SELECT * FROM audit.effects`)).toEqual(rows);
  });

  test("callers get their own answers while others fail and roll back", async () => {
    const ask = (n) => {
      if (n % 3 === 0) return platform.db.query(sql`SELECT ${n}::int / 0`).catch(() => n);
      const read = async (db) => (await db.query(sql`SELECT ${n}::int AS own_number`))[0].ownNumber;
      return n % 3 === 1 ? read(platform.db) : platform.db.transaction(read);
    };
    const numbers = Array.from({ length: 150 }, (_, n) => n);
    expect(await Promise.all(numbers.map(ask))).toEqual(numbers);
  });

  test("a statement whose plan is kept runs again after a failure has ended its connection", async () => {
    const insert = prepared((param) => sql`INSERT INTO audit.effects (name) VALUES (${param("name")})`, {
      readsNoTable: true,
    });
    for (const name of ["planned", "planned"]) {
      await platform.db.write(insert({ name }), insert({ name: "$1 '" }));
      await expect(platform.db.query(sql`SELECT 1 / 0`)).rejects.toThrow("division by zero");
    }
    expect([await timesOf("planned"), await timesOf("$1 '")]).toEqual([2, 2]);
  });

  test("a transaction that swallowed an error does not pass for committed", async () => {
    const swallowing = platform.db.transaction((tx) => tx.query(sql`SELECT 1 / 0`).catch(() => {}));
    await expect(swallowing).rejects.toThrow("rolled back");
  });
});

describe("events", () => {
  test("an event has its effect once, however often it comes, and none if its change rolls back", async () => {
    const failing = platform.db.transaction(async (tx) => {
      await tx.write(service.outbox.add([anAction("rolled back")]));
      throw new Error("no");
    });
    await expect(failing).rejects.toThrow("no");
    const event = anAction("repeated");
    await platform.db.write(service.outbox.add([event, event]));
    await expect.poll(() => timesOf("repeated"), soon).toBe(1);
    await platform.publish(event, anAction("after"));
    await expect.poll(() => timesOf("after"), soon).toBe(1);
    expect([await timesOf("repeated"), await timesOf("rolled back")]).toEqual([1, 0]);
  });

  const upkeep = () => platform.calls.to(upkeepContract("audit"));
  /** Skips the waits between retries. */
  const deadLetters = async (page = {}) => {
    await platform.db.write(new Queue(service, "replays").runNow());
    return upkeep().listDeadLetters({ kind: "event", limit: 100, ...page }, context);
  };

  test("an event that faults once is tried again, and needs no operator", async () => {
    refusals.set("flaky", new Error("Not now."));
    await platform.publish(anAction("flaky"));
    await expect
      .poll(() => platform.db.query(sql`SELECT FROM audit.jobs WHERE queue = 'replays'`), soon)
      .toHaveLength(1);
    refusals.clear();
    await expect.poll(() => timesOf("flaky"), soon).toBe(1);
    expect(await deadLetters()).toEqual([]);
  });

  test("events that keep failing block nothing, are listed in pages, and are replayed by id or by filter", async () => {
    const poisons = ["a", "a", "b", "b", "b"].map((tenantId) => ({ ...anAction("poison"), tenantId }));
    refusals.set("poison", new Error("It cannot be applied."));
    await platform.publish(...poisons, anAction("innocent"));
    await expect.poll(() => timesOf("innocent"), soon).toBe(1);
    await expect.poll(deadLetters, soon).toHaveLength(5);
    const first = await deadLetters({ limit: 3 });
    const letters = [...first, ...(await deadLetters({ before: first.at(-1) }))];
    expect(letters.map(({ payload }) => payload.id).sort()).toEqual(poisons.map(({ id }) => id));
    expect(letters[0]).toMatchObject({ kind: "event", source: "effects", error: "It cannot be applied." });

    refusals.clear();
    const { count, until } = await upkeep().countDeadLetters({ tenantId: "b" }, context);
    expect(count).toBe(3);
    expect(await upkeep().replayDeadLetters({ until: "2020-01-01T00:00:00Z" }, context)).toBe(0);
    expect(await upkeep().replayDeadLetters({ tenantId: "b", source: "effects", until }, context)).toBe(3);
    expect(await upkeep().replayDeadLetters({ since: "2999-01-01T00:00:00Z" }, context)).toBe(0);
    for (const letter of await deadLetters()) await upkeep().replayDeadLetter(letter, context);
    await expect.poll(() => timesOf("poison"), soon).toBe(5);
    expect(await deadLetters()).toEqual([]);
  });

  test("an event that breaks its contract has no effect and names the field, while a new field does no harm", async () => {
    const [broken, newer] = [anAction("broken"), anAction("newer")];
    await platform.publish(
      { ...broken, data: { ...broken.data, actor: 7 } },
      { ...newer, data: { ...newer.data, more: 1 } },
    );
    await expect
      .poll(deadLetters, soon)
      .toMatchObject([{ error: "action.performed: event.data.actor must be string." }]);
    expect([await timesOf("broken"), await timesOf("newer")]).toEqual([0, 1]);
    await platform.db.write(sql`DELETE FROM audit.dead_letters`);
  });

  test("an outage is waited out", async () => {
    refusals.set("waiting", new Unavailable("The ledger is down."));
    await platform.publish(anAction("waiting"));
    const postponed = () => platform.db.query(sql`SELECT last_error FROM audit.jobs WHERE queue = 'inbox'`);
    await expect.poll(postponed, soon).toEqual([{ lastError: "The ledger is down." }]);
    refusals.clear();
    await expect.poll(() => timesOf("waiting"), soon).toBe(1);
  });
});

describe("jobs", () => {
  test("that were in crash after crash come back apart, and within 30 s each time", async () => {
    const table = new JobTable(service.db, service.name, "abandoned");
    await service.db.write(table.insert(Array.from({ length: 50 }, (_, id) => aJob("a", `${id}`))));
    for (let crash = 0; crash < 4; crash++) {
      await service.db.write(sql`UPDATE audit.jobs SET run_at = now() WHERE queue = 'abandoned'`);
      await table.claim({ token: randomUUID(), tenants: 1, jobs: 50, except: [] });
    }
    const [leases] = await service.db.query(sql`
      SELECT extract(epoch FROM max(run_at) - now())::float8 AS longest,
             extract(epoch FROM max(run_at) - min(run_at))::float8 AS spread
      FROM audit.jobs WHERE queue = 'abandoned'`);
    await service.db.write(sql`DELETE FROM audit.jobs WHERE queue = 'abandoned'`);
    expect(leases.longest).toBeLessThan(29);
    expect(leases.spread).toBeGreaterThan(5);
  });

  test("one tenant's stuck backlog holds up no other", async () => {
    let release;
    const stuck = new Promise((resolve) => (release = resolve));
    handle = ({ tenantId, jobs }) => (tenantId === "big" ? stuck : platform.db.write(effect(jobs[0].id)));
    await platform.db.write(queue.add(Array.from({ length: 50 }, (_, n) => aJob("big", `${n}`))));
    await platform.db.write(queue.add([aJob("small", "small job")]));
    await expect.poll(() => timesOf("small job"), soon).toBe(1);
    release();
    await expect.poll(() => platform.db.query(sql`SELECT FROM audit.jobs`), soon).toEqual([]);
  });

  test("a claim holds few large documents, and any one however large", async () => {
    const claims = [];
    handle = async ({ jobs }) => claims.push(jobs.length);
    const weighing = (bytes, count) => Array.from({ length: count }, (_, n) => ({ ...aJob("heavy", `${n}`), bytes }));
    await platform.db.write(queue.add(weighing(400_000, 7)));
    await expect.poll(() => claims, soon).toEqual([3, 3, 1]);
    await expect.poll(() => platform.db.query(sql`SELECT FROM audit.jobs`), soon).toEqual([]);
    await platform.db.write(queue.add(weighing(20_000_000, 2)));
    await expect.poll(() => claims.slice(3), soon).toEqual([1, 1]);
    await expect.poll(() => platform.db.query(sql`SELECT FROM audit.jobs`), soon).toEqual([]);
  });

  test("large documents take turns, even those of different tenants, and small ones pass them", async () => {
    const begun = [];
    let release;
    const stuck = new Promise((resolve) => (release = resolve));
    handle = async ({ jobs: [{ id }] }) => begun.push(id) && id === "large" && stuck;
    await platform.db.write(queue.add(["one", "two"].map((tenant) => ({ ...aJob(tenant, "large"), bytes: 9e6 }))));
    await expect.poll(() => begun, soon).toContain("large");
    await platform.db.write(queue.add([aJob("three", "small")]));
    await expect.poll(() => begun, soon).toEqual(["large", "small"]);
    release();
    await expect.poll(() => begun, soon).toEqual(["large", "small", "large"]);
  });

  test("a worker that has lost its lease can write nothing", async () => {
    let outcome;
    handle = async (claim) => {
      await platform.db.write(sql`UPDATE audit.jobs SET claim = gen_random_uuid() WHERE id = 'taken'`);
      outcome = await claim.transaction((tx) => tx.write(effect("taken"))).catch((error) => error);
    };
    await platform.db.write(queue.add([aJob("a", "taken")]));
    await expect.poll(() => outcome, soon).toBeInstanceOf(Unavailable);
    expect(await timesOf("taken")).toBe(0);
  });

  test("a job whose handler never returns is taken from it at its deadline, and done by another", async () => {
    const hanging = new Queue(service, "hanging");
    const handle = ({ jobs: [{ attempts }] }) =>
      attempts === 1 ? new Promise(() => {}) : platform.db.write(effect("unstuck"));
    const { stop } = hanging.worker({ handle, deadlineMs: 300 })();
    await platform.db.write(hanging.add([aJob("a", "1")]));
    await expect.poll(() => timesOf("unstuck"), soon).toBe(1);
    await stop();
  });

  test("a job that keeps failing becomes a dead letter, and its batch goes on", async () => {
    handle = async ({ jobs }) => {
      if (jobs.some(({ id }) => id === "culprit")) throw new Error("Always.");
      await platform.db.write(effect(...jobs.map(({ id }) => id)));
    };
    await platform.db.write(queue.add([aJob("b", "culprit"), aJob("b", "bystander")]));
    const letters = async () => {
      await platform.db.write(queue.runNow("b"));
      return platform.calls.to(upkeepContract("audit")).listDeadLetters(null, context);
    };
    await expect.poll(letters, soon).toMatchObject([{ kind: "job", payload: { id: "culprit" }, error: "Always." }]);
    expect(await timesOf("bystander")).toBe(1);
  });
});

test("calls over HTTP carry bytes, the request id and the turn, are checked both ways, need the secret, and tell a fault from an outage", async () => {
  const contract = {
    service: "ledger",
    calls: { echo: call(Type.Uint8Array(), Type.Unknown()), count: call(Type.Null(), Type.Integer()) },
  };
  const common = { log: createLogger("silent"), metrics: createMetrics(), isReady: async () => true };
  const ledger = createHttpCalls({ ...common, service: "ledger", secret: "right", urlsOf: () => [] });
  const echo = async (input, { requestId }) => ({ first: input[0], input, requestId, turn: currentTenant() });
  ledger.serve(implement(contract, { echo, count: async () => "seven" }));
  const url = await ledger.server.listen({ host: "127.0.0.1", port: 0 });
  const [good, bad] = ["right", "wrong"].map((secret) =>
    createHttpCalls({ ...common, service: "gateway", secret, urlsOf: () => [url] }),
  );

  const input = Buffer.from([0, 200]);
  const echoed = await onBehalfOf("noor", () => good.to(contract).echo(input, context));
  expect(echoed).toEqual({ first: 0, input, ...context, turn: "noor" });
  await expect(good.to(contract).echo("text", context)).rejects.toThrow("input must be Uint8Array");
  await expect(good.to(contract).count(null, context)).rejects.toThrow("output must be integer");
  await expect(bad.to(contract).echo(input, context)).rejects.toThrow("status 401");
  await expect(good.to(contract).echo(null, context)).rejects.not.toBeInstanceOf(Unavailable);
  await ledger.server.close();
  await expect(good.to(contract).echo(input, context)).rejects.toBeInstanceOf(Unavailable);
  await Promise.all([good.close(), bad.close()]);
});

test("calls that arrive together go as one batch, and one's fault is its own", async () => {
  const sizes = [];
  const invert = batched(async (numbers) => {
    sizes.push(numbers.length);
    if (numbers.includes(0)) throw new Error("zero");
    return numbers.map((n) => 1 / n);
  });
  expect(await Promise.all([1, 0, 4].map((n) => invert(n).catch(() => "failed")))).toEqual([1, "failed", 0.25]);
  expect(sizes).toEqual([3, 1, 1, 1]);
});

test("every wrong setting is named, and no value is repeated", () => {
  const settings = { port: setting("PORT", forms.port, "", "80"), secret: setting("SECRET", forms.secret, "") };
  expect(() => readSettings(settings, { PORT: "http", SECRET: "hunter2" })).toThrow(
    /^PORT must.*\nSECRET must(?!.*hunter2)/,
  );
  expect(() => readSettings(settings, {})).toThrow(/^SECRET is not set/);
});

test("a sealed secret opens after a key rotation, and only for its owner", () => {
  const sealed = createVault(["old"]).seal("s3cret", "tenant-a");
  expect(createVault(["new", "old"]).open(sealed, "tenant-a")).toBe("s3cret");
  expect(createVault(["old"]).open(sealed, "tenant-b")).toBeUndefined();
});
