import { aSummary, withLegs } from "@falaj/contracts/testing";
import { usageContract } from "@falaj/contracts/usage";
import { afterAll, expect, test } from "vitest";
import { changed, startReporting } from "../testing/reporting.ts";

const reporting = await startReporting({});
afterAll(() => reporting.stop());

const usageIn = (from, to) =>
  reporting.calls.to(usageContract).countUsage({ from, to, tenantIds: ["a", "b"] }, { requestId: "test" });

test("a document counts once, in the UAE's month of its storing", async () => {
  const stored = (tenantId, createdAt, more) =>
    changed(tenantId, aSummary({ integrationId: createdAt, createdAt, ...more }));
  await reporting.publish(
    stored("a", "2026-11-30T19:59:59.999Z"),
    stored("a", "2026-11-30T20:00:00.000Z"),
    stored("a", "2026-11-30T20:00:00.000Z", withLegs("failed", "TRANSMISSION_FAILED", "REPORTED")),
    stored("a", "2026-12-31T19:59:59.999Z", { direction: "inbound", rejected: true }),
    stored("not asked for", "2026-12-15T00:00:00.000Z"),
    stored("b", "2026-12-31T20:00:00.000Z"),
  );
  const december = { month: "2026-12", tenantId: "a", sent: 1, received: 1 };
  await expect
    .poll(() => usageIn("2026-11", "2027-01"))
    .toEqual([
      { month: "2026-11", tenantId: "a", sent: 1, received: 0 },
      december,
      { month: "2027-01", tenantId: "b", sent: 1, received: 0 },
    ]);
  expect(await usageIn("2026-12", "2026-12")).toEqual([december]);
});
