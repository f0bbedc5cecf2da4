import { expect, onTestFinished, test } from "vitest";
import { documentPath, startLocalProcess, until } from "../harness/index.ts";

test("the sandbox gives no result while manual, pays what it owes after a crash, and can play an outage", async () => {
  const manual = await startLocalProcess({ FALAJ_SANDBOX: "manual" });
  onTestFinished(manual.stop);
  const before = manual.falaj.tenant("demo");
  const [owed, delayed] = [before.anEnvelope(), before.anEnvelope()];
  await before.erp.ingest(owed);
  await until(
    () => before.erp.get(documentPath(owed.invoice.id)),
    ({ body }) => body.dispatch.reporting[0]?.sentAt,
  );
  expect(await before.erp.legsOf(owed.invoice.id)).toEqual({ TRANSPORT: "PENDING", C5_C2: "PENDING" });
  await manual.kill("SIGKILL");

  const auto = await startLocalProcess({ FALAJ_DATA_DIR: manual.dataDir });
  onTestFinished(auto.stop);
  const { operator } = auto.falaj;
  const { erp } = auto.falaj.tenant("demo");
  await erp.settled(owed.invoice.id);
  expect(await erp.legsOf(owed.invoice.id)).toEqual({ TRANSPORT: "DELIVERED", C5_C2: "REPORTED" });

  await operator.put("/ops/sandbox/tax-authority", { available: false });
  await erp.ingest(delayed);
  const legs = await until(
    () => erp.legsOf(delayed.invoice.id),
    ({ TRANSPORT }) => TRANSPORT === "DELIVERED",
  );
  expect(legs.C5_C2).toBe("PENDING");
  await operator.put("/ops/sandbox/tax-authority", { available: true });

  // Each invoice, its buyer's MLS and both reports: once.
  const records = async () => (await operator.get("/ops/sandbox/transmissions")).body.items;
  const all = await until(records, (items) => items.filter(({ outcome }) => outcome === "accepted").length === 8);
  expect(all.map(({ submissions }) => submissions)).toEqual(Array(8).fill(1));
});
