import { setImmediate as tick } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { currentTenant, FairQueue, NO_TENANT, onBehalfOf } from "./index.ts";

test("a tenant waits for the task in hand, not for another tenant's backlog", async () => {
  const queue = new FairQueue({ concurrency: 1 });
  const order = [];
  const tasks = ["a1", "a2", "a3", "a4", "b1", "b2", "c1"];
  await Promise.all(tasks.map((task) => queue.run(task[0], async () => order.push(task))));
  expect(order).toEqual(["a1", "b1", "c1", "a2", "b2", "a3", "a4"]);
});

test("one tenant leaves a slot free, which work of no tenant may use too", async () => {
  const queue = new FairQueue({ concurrency: 4, perTenant: 1 });
  for (const tenant of ["a", "a", "a", "b", NO_TENANT, NO_TENANT]) void queue.acquire(tenant);
  expect(["a", "b", NO_TENANT].map((tenant) => queue.waiting(tenant))).toEqual([2, 0, 0]);
});

test("a task that is given up never starts, and takes no slot", async () => {
  const queue = new FairQueue({ concurrency: 1 });
  const release = await queue.acquire("a");
  const caller = new AbortController();
  const givenUp = queue.run("b", () => expect.unreachable(), caller.signal);
  caller.abort(new Error("gone"));
  await expect(givenUp).rejects.toThrow("gone");
  await expect(queue.acquire("b", caller.signal)).rejects.toThrow("gone");
  release();
  expect(await queue.run("c", async () => "ran")).toBe("ran");
});

test("a task keeps its own tenant, though another's task gave it the slot", async () => {
  const queue = new FairQueue({ concurrency: 1 });
  const seenBy = (tenant) => onBehalfOf(tenant, () => queue.run(tenant, async () => currentTenant()));
  expect(await Promise.all(["a", "b"].map(seenBy))).toEqual(["a", "b"]);
  expect(currentTenant()).toBe(NO_TENANT);
});

test("every task runs, within both limits, whichever of them fail", async () => {
  const task = fc.record({ tenant: fc.constantFrom("a", "b", "c"), ticks: fc.nat(3), fails: fc.boolean() });
  const limit = fc.integer({ min: 1, max: 4 });
  const property = fc.asyncProperty(fc.array(task, { maxLength: 30 }), limit, limit, async (tasks, all, each) => {
    const queue = new FairQueue({ concurrency: all, perTenant: each });
    const running = { a: 0, b: 0, c: 0 };
    const work = async ({ tenant, ticks, fails }) => {
      const isWithin = ++running[tenant] <= each && running.a + running.b + running.c <= all;
      for (let left = ticks; left > 0; left--) await tick();
      running[tenant]--;
      if (fails) throw isWithin;
      return isWithin;
    };
    const results = await Promise.all(tasks.map((one) => queue.run(one.tenant, () => work(one)).catch((is) => is)));
    expect(results).toEqual(tasks.map(() => true));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
