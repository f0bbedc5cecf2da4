import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { evidenceSet } from "./evidence-set.ts";

test("a document whose evidence cannot be made is listed with the reason, and the others follow", async () => {
  const evidence = { OLD: { kind: "dropped" }, LOST: null, GOOD: { kind: "sealed", zip: Buffer.from("zip") } };
  const page = Object.keys(evidence).map((id) => ({
    integrationId: id,
    invoiceId: id,
    direction: "outbound",
    createdAt: "2026-11-16",
  }));
  const zip = evidenceSet(
    { tenantId: "demo", search: {} },
    {
      pages: Readable.from([page]),
      evidenceOf: async (id) => evidence[id],
      endingFor: async () => Buffer.of(0, 0),
      hold() {},
    },
  );
  const { "contents.json": list, ...members } = unzipSync(await buffer(Readable.from(zip)));
  expect(Object.keys(members)).toEqual(["outbound/GOOD.zip"]);
  expect(JSON.parse(Buffer.from(list)).withoutEvidence).toMatchObject([
    { invoiceId: "OLD", reason: expect.stringContaining("Retention") },
    { invoiceId: "LOST", reason: expect.stringContaining("ledger") },
  ]);
});
