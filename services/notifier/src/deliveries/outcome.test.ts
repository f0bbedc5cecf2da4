import { expect, test } from "vitest";
import { outcomeOf } from "./outcome.ts";

test.each([
  ["DELIVERED", [200, 202, 204, 299]],
  ["PENDING", [408, 429, 500, 503, 599]],
  ["DEAD", [301, 304, 307, 400, 401, 404, 409, 422]],
])("a first attempt is %s after %j", (state, statuses) => {
  for (const status of statuses) expect(outcomeOf({ status }, 1, 5000)).toMatchObject({ state, lastStatus: status });
});

test("retries wait 5 s and then ten times longer each time, with jitter, until the sixth attempt", () => {
  const failed = (attempt) => outcomeOf({ error: "No answer." }, attempt, 5000);
  for (const [index, seconds] of [5, 50, 500, 5000, 50_000].entries()) {
    const waits = Array.from({ length: 50 }, () => failed(index + 1).delayMs / 1000 / seconds);
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(0.9);
    expect(Math.max(...waits)).toBeLessThanOrEqual(1.1);
    expect(new Set(waits).size).toBeGreaterThan(1);
  }
  expect(failed(6)).toEqual({ state: "DEAD", lastError: "No answer." });
  expect(outcomeOf({ status: 200 }, 6, 5000).state).toBe("DELIVERED");
});
