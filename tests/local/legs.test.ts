import { sha256Of } from "@falaj/platform";
import { afterAll, expect, test } from "vitest";
import { documentPath, startLocalProcess, until } from "../harness/index.ts";

// The manual sandbox never answers, so every receipt here is the test's own.
const local = await startLocalProcess({
  FALAJ_SANDBOX: "manual",
  FALAJ_OVERDUE_SECONDS: "1",
  FALAJ_ASK_AFTER_SECONDS: "1",
});
afterAll(local.stop);
const { falaj } = local;
const { operator } = falaj;
const { erp, anEnvelope } = falaj.tenant("demo");

const documentWhen = async (id, holds) =>
  (
    await until(
      () => erp.get(documentPath(id)),
      ({ body }) => holds(body),
    )
  ).body;
const receipt = (backendTxId, outcome) => falaj.webhook("receipt", { backendTxId, terminal: true, outcome });
const mls = (backendTxId, outcome, more) => falaj.webhook("mls", { backendTxId, messageId: outcome, outcome, ...more });
const retry = (leg, integrationId) => operator.post("/ops/legs/retry", { leg, tenantId: "demo", integrationId });
const submissionsOf = async (...backendTxIds) =>
  (await operator.get("/ops/sandbox/transmissions")).body.items.filter(({ instanceId }) =>
    backendTxIds.includes(instanceId),
  );

async function aSentInvoice() {
  const id = (await erp.ingest(anEnvelope())).body.integrationId;
  const { dispatch } = await documentWhen(id, (body) => body.dispatch.reporting[0]?.sentAt);
  return { id, invoiceTx: dispatch.outbound[0].backendTxId, reportTx: dispatch.reporting[0].backendTxId };
}

test("late evidence reopens a reported leg, and a re-report mends it", async () => {
  const { id, invoiceTx, reportTx } = await aSentInvoice();
  await Promise.all([receipt(invoiceTx, "success"), mls(reportTx, "POSITIVE")]);
  await expect.poll(() => erp.legsOf(id)).toEqual({ TRANSPORT: "DELIVERED", C5_C2: "REPORTED" });
  expect((await retry("C5_C2", id)).status).toBe(409);

  await mls(reportTx, "NEGATIVE", { messageId: "late", evidence: "The TRN is not registered." });
  const { legs } = await documentWhen(id, (body) => body.legs[1].rank === 1);
  expect(legs[1]).toMatchObject({ state: "REPORTING_FAILED", reopenEpoch: 1, appliedReopenIds: ["late"] });
  expect((await operator.get("/ops/failures")).body.items).toMatchObject([
    { tenantId: "demo", leg: "C5_C2", documents: 1 },
  ]);

  expect((await operator.post("/ops/legs/retry", { leg: "C5_C2" })).body.items).toEqual([
    { tenantId: "demo", integrationId: id },
  ]);
  const { dispatch } = await documentWhen(id, (body) => body.dispatch.reporting[1]?.sentAt);
  await mls(dispatch.reporting[1].backendTxId, "POSITIVE");
  await expect.poll(() => erp.legsOf(id)).toEqual({ TRANSPORT: "DELIVERED", C5_C2: "REPORTED" });
});

test("a resend is the same UBL in a new envelope", async () => {
  const { id, invoiceTx } = await aSentInvoice();
  await receipt(invoiceTx, "failure");
  await expect.poll(() => erp.legsOf(id)).toMatchObject({ TRANSPORT: "TRANSMISSION_FAILED" });
  expect((await retry("TRANSPORT", id)).status).toBe(202);

  const { legs, dispatch } = await documentWhen(id, (body) => body.dispatch.outbound[1].sentAt);
  expect(legs[0].state).toBe("PENDING");
  const resentTx = dispatch.outbound[1].backendTxId;
  const resent = `${(await operator.get(`/ops/sandbox/transmissions/${resentTx}/envelope`)).bytes}`;
  const stored = (await erp.get(documentPath(id, "/ubl"))).body.xml;
  expect(resent).toContain(resentTx);
  expect(resent.slice(resent.indexOf("<Invoice"))).toBe(stored.slice(stored.indexOf("<Invoice")));
});

test("operators see what is overdue and what matches nothing, and asking after a leg sends nothing twice", async () => {
  const { id, invoiceTx, reportTx } = await aSentInvoice();
  await falaj.webhook("receipt", { backendTxId: invoiceTx, terminal: true });
  await receipt("nobody's", "success");

  const listed = async (path) => (await operator.get(path)).body.items.map(({ backendTxId }) => backendTxId);
  await expect.poll(() => listed("/ops/transmissions/overdue")).toEqual(expect.arrayContaining([invoiceTx, reportTx]));
  await expect.poll(() => listed("/ops/receipts/unmatched")).toEqual(["nobody's"]);
  expect(await erp.legsOf(id)).toEqual({ TRANSPORT: "PENDING", C5_C2: "PENDING" });
  expect(await submissionsOf(invoiceTx, reportTx)).toMatchObject([{ submissions: 1 }, { submissions: 1 }]);
});

test("while dispatch is paused, invoices are admitted and wait", async () => {
  await operator.put("/ops/dispatch", { paused: true });
  const id = (await erp.ingest(anEnvelope())).body.integrationId;
  await until(
    () => operator.get("/ops/transmissions/overdue"),
    ({ body }) => body.items.some((item) => item.integrationId === id),
  );
  const { dispatch } = (await erp.get(documentPath(id))).body;
  expect(await submissionsOf(dispatch.outbound[0].backendTxId)).toEqual([]);
  expect((await retry("TRANSPORT", id)).status).toBe(409);

  await operator.put("/ops/dispatch", { paused: false });
  expect((await documentWhen(id, (body) => body.dispatch.outbound[0].sentAt)).dispatch.outbound).toMatchObject([
    { attempts: 1 },
  ]);
});

test("a buyer, who sees the envelope's id, cannot work out the tax report's and answer for the authority", async () => {
  const { invoiceTx, reportTx } = await aSentInvoice();
  const randomPart = reportTx.slice(-12);
  expect(invoiceTx).not.toContain(randomPart);
  expect(sha256Of(`report of ${invoiceTx}`)).not.toContain(randomPart);
});
