import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { replicasAt } from "./replicas.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const never = new Promise<never>(() => {});

test.each([
  ["hangs", () => never],
  ["fails", () => Promise.reject(new Error("reset"))],
  ["gets 503", async () => ({ status: 503 })],
])("a replica where a call %s comes last until it is ready", async (_, call) => {
  let isReady = false;
  const replicas = replicasAt(["a", "b"], async () => isReady);
  const firstChoices = async () => {
    const choices = [replicas.inTurn()[0], replicas.inTurn()[0]].sort();
    await vi.advanceTimersByTimeAsync(1000);
    return choices;
  };
  replicas.watch("a", call()).catch(() => {});
  await vi.advanceTimersByTimeAsync(1000);
  for (let second = 0; second < 30; second++) expect(await firstChoices()).toEqual(["b", "b"]);
  isReady = true;
  await firstChoices();
  expect(await firstChoices()).toEqual(["a", "b"]);
});

test("a replica that is only slow keeps its turn, and one that is silent is asked once at a time", async () => {
  const isReady = vi.fn(async (url) => url === "slow" || never);
  const replicas = replicasAt(["silent", "slow"], isReady);
  for (const url of ["silent", "silent", "slow"]) void replicas.watch(url, never);
  await vi.advanceTimersByTimeAsync(5000);
  expect(replicas.inTurn()).toEqual(["slow", "silent"]);
  expect(isReady.mock.calls).toEqual([["silent"], ["slow"]]);
});

test("a replica that is busy with the share of a lost one still comes before it", async () => {
  const replicas = replicasAt(["lost", "busy"], () => never);
  for (const url of ["lost", "busy"]) {
    void replicas.watch(url, never);
    await vi.advanceTimersByTimeAsync(2000);
  }
  expect([replicas.inTurn()[0], replicas.inTurn()[0]]).toEqual(["busy", "busy"]);
});
