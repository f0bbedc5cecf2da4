import { setImmediate as nextTurn } from "node:timers/promises";
import { Headroom, MANY_TENANTS, NO_TENANT, onBehalfOf } from "@falaj/platform/fairness";
import { expect, onTestFinished, test, vi } from "vitest";
import { Pacing } from "./pacing.ts";
import { turnsFor } from "./turns.ts";

/** A gateway whose clock moves only when it works or rests. */
function aGateway() {
  const time = { busy: 0, idle: 0 };
  const headroom = new Headroom({ now: () => time.busy + time.idle, rest: async () => void time.idle++ });
  const pacing = new Pacing(headroom);
  const { run } = pacing.paced({ to: () => ({ run: (work) => work() }) }).to({});
  const times = (count, start) => Promise.all(Array.from({ length: count }, start));
  const workFor = (ms) => async () => {
    time.busy += ms;
  };
  const visit = (tenantId, work = workFor(0)) => pacing.request(tenantId, undefined, work);
  return {
    headroom,
    pacing,
    time,
    workFor,
    visit,
    flood: (count, work) => times(count, () => visit("large", work)),
    calls: (count, work, context = {}) => onBehalfOf("large", () => times(count, () => run(work, context))),
    read: (reader, work) => pacing.request("large", reader, work),
  };
}

function aLatch() {
  const latch = { waiting: 0 };
  const opened = new Promise((open) => Object.assign(latch, { open }));
  const wait = () => {
    latch.waiting++;
    return opened;
  };
  return Object.assign(latch, { wait });
}

test("a tenant who is alone starts everything at once, and so does one whose company has left", async () => {
  const { time, visit, flood, calls } = aGateway();
  for (const hadCompany of [false, true]) {
    if (hadCompany) await visit("small");
    time.idle += 1000;
    const latch = aLatch();
    const all = [flood(100, latch.wait), calls(100, latch.wait)];
    expect(latch.waiting).toBe(200);
    latch.open();
    await Promise.all(all);
  }
});

test.each(["flood", "calls"])("a light tenant goes before a heavy one's %s, which all runs in the end", async (way) => {
  const gateway = aGateway();
  await gateway.visit("small");
  const latch = aLatch();
  const heavy = gateway[way](100, latch.wait);
  await nextTurn();
  const startedBefore = await gateway.visit("small", async () => latch.waiting);
  expect(startedBefore).toBeLessThanOrEqual(10);
  await expect.poll(() => latch.waiting).toBe(100);
  latch.open();
  await heavy;
});

test("a tenant whose requests pile up behind a much larger flood stays light", async () => {
  const { visit, flood } = aGateway();
  const [large, small] = [aLatch(), aLatch()];
  const all = [flood(100, large.wait), ...Array.from({ length: 30 }, () => visit("small", small.wait))];
  all.push(flood(1, large.wait));
  expect([large.waiting, small.waiting]).toEqual([100, 30]);
  for (const latch of [large, small]) latch.open();
  await Promise.all(all);
});

test("a heavy tenant does not rest between a light one's requests", async () => {
  const { time, visit, flood, workFor } = aGateway();
  await visit("small");
  await flood(200, workFor(2));
  expect(time).toEqual({ busy: 400, idle: 0 });
});

test("in a crowd, and only then, batches are small and all work but a light request's waits for that", async () => {
  const { headroom, time, visit, flood } = aGateway();
  const restOf = async (tenantId) => {
    const before = time.idle;
    time.busy += 5;
    await onBehalfOf(tenantId, () => headroom.giveWay());
    return time.idle - before;
  };
  const lightRequestBegins = () => void visit("small", aLatch().wait);
  lightRequestBegins();
  expect([await restOf("other"), headroom.batchSize(100)]).toEqual([0, 100]);

  await flood(20, async () => {});
  lightRequestBegins();
  expect([await restOf("small"), await restOf(MANY_TENANTS), headroom.batchSize(100)]).toEqual([0, 0, 25]);
  expect(await restOf("other")).toBeGreaterThan(0);
  expect(await restOf(NO_TENANT)).toBeGreaterThan(0);

  time.idle += 1000;
  lightRequestBegins();
  expect([await restOf("other"), headroom.batchSize(100)]).toEqual([0, 100]);
});

test("work that gives way goes on in the end, even if its turn never comes", async () => {
  const rest = aLatch();
  let now = 0;
  const headroom = new Headroom({ now: () => ++now, rest: rest.wait });
  headroom.keptFor("small", aLatch().wait);
  headroom.step("large", () => true);
  await headroom.giveWay();
  expect(rest.waiting).toBe(1);
});

test("a heavy tenant rests while light requests are in hand, but keeps a third of the time", async () => {
  const { time, visit, flood, workFor } = aGateway();
  const latch = aLatch();
  await visit("small");
  let visits = 0;
  await flood(200, () => {
    visit(`small-${visits++}`, latch.wait);
    return workFor(1)();
  });
  latch.open();
  expect(time.idle / time.busy).toBeGreaterThan(1.8);
  expect(time.idle / time.busy).toBeLessThanOrEqual(2);
});

test("a tenant does not rest while its backlog nears the gateway's capacity", async () => {
  const { time, visit, flood, workFor } = aGateway();
  visit("small", aLatch().wait);
  const rested = [];
  await flood(1000, () => {
    rested.push(time.idle);
    return workFor(0.1)();
  });
  expect(rested[400]).toBe(0);
  expect(rested[600]).toBeGreaterThan(0);
});

test("a heavy tenant's reads take two turns at a time, and its changes do not wait for them", async () => {
  const { visit, flood, calls, read } = aGateway();
  const [busy, reads, reader] = [aLatch(), aLatch(), {}];
  const all = [flood(20, busy.wait)];
  await visit("small");
  await read(reader, async () => all.push(calls(5, reads.wait, reader)));
  await calls(20, async () => {});
  expect(reads.waiting).toBe(2);
  for (const latch of [busy, reads]) latch.open();
  await Promise.all(all);
  expect(reads.waiting).toBe(5);
});

test("a read that waits too long for its turn is refused, but not if its tenant was giving way", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const { pacing, visit, flood } = aGateway();
  const takeTurn = turnsFor({ method: "GET" }, pacing);
  const latch = aLatch();
  await visit("small");
  flood(20, latch.wait);
  const reads = ["large", "other"].map((tenantId) =>
    Promise.all(Array.from({ length: 5 }, () => takeTurn(tenantId, new AbortController(), latch.wait))),
  );
  vi.advanceTimersByTime(30_000);
  latch.open();
  expect(await Promise.allSettled(reads)).toMatchObject([{ status: "fulfilled" }, { status: "rejected" }]);
});
