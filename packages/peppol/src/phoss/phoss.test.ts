import { documentTypeOf, wrapInSbdh } from "@falaj/ubl/sbdh";
import { expect, test } from "vitest";
import { receiptsOf } from "../index.ts";
import { standInPhoss } from "../testing/index.ts";
import { phossAccessPoint } from "./phoss.ts";

const RECEIVER = "0235:2";

async function phoss({ fault, found = "registered", ...options } = {}) {
  const standIn = Object.assign(await standInPhoss(), { fault });
  const directory = { network: "peppol", lookUp: async (id) => ({ kind: id === RECEIVER ? found : "another" }) };
  const accessPoint = phossAccessPoint({ ...standIn, longestRequestMs: 120_000, ...options }, directory);
  const submitOne = async () => (await accessPoint.submit([envelope("tx/1")]))[0];
  const pollOne = async () => (await accessPoint.poll(["tx/1"]))[0];
  return Object.assign(standIn, { accessPoint, submitOne, pollOne });
}

function envelope(instanceId) {
  const documentType = documentTypeOf({ documentKind: "tax-invoice" });
  const addressing = { instanceId, sender: "0235:1", receiver: RECEIVER, documentType, createdAt: new Date() };
  return { instanceId, bytes: wrapInSbdh("<Invoice/>", addressing).bytes };
}

const delivered = { kind: "transport", backendTxId: "tx/1", terminal: true, outcome: "success", state: "sent" };

test("a submit that succeeds is its own transport receipt", async () => {
  const ap = await phoss();
  expect(receiptsOf((await ap.submitOne()).status)).toEqual([delivered]);
  expect(ap.sent).toMatchObject([{ instanceId: "tx/1" }]);
});

test.each([
  ["a broken connection", ({ take, response }) => [take("sent"), response.destroy()]],
  ["a 502", ({ take, answer }) => [take("sent"), answer(502, "Bad gateway")]],
  ["a 422 with a report", ({ take, answer }) => [take("sent"), answer(422, { overallSuccess: false })]],
  ["a 200 that is no report", ({ take, response }) => [take("sent"), response.end("<html>")]],
])("%s leaves a transmission unconfirmed, until a poll finds it", async (_, fault) => {
  const ap = await phoss({ fault });
  expect(await ap.submitOne()).toMatchObject({ kind: "unconfirmed" });
  expect(receiptsOf((await ap.pollOne()).status)).toEqual([delivered]);
});

test("a poll that fails is never taken for not knowing, and holds up no other", async () => {
  const ap = await phoss();
  await ap.submitOne();
  ap.unreadable.add("broken");
  const kinds = async () => (await ap.accessPoint.poll(["broken", "tx/1", "lost"])).map(({ kind }) => kind);
  expect(await kinds()).toEqual(["no-answer", "known", "unknown"]);
  await ap.stop();
  expect(await kinds()).toEqual(["no-answer", "no-answer", "no-answer"]);
});

test("a wrong token, sending switched off or a stopped access point fails no document", async () => {
  const stopped = await phoss();
  await stopped.stop();
  const all = [
    stopped,
    await phoss({ token: "wrong" }),
    await phoss({ fault: ({ answer }) => answer(404, "Disabled") }),
  ];
  for (const ap of all) expect(await ap.submitOne()).toMatchObject({ kind: "unsent" });
});

test.each([400, 422])("a refusal before sending (%i) gives its reason", async (status) => {
  const ap = await phoss({ fault: ({ answer }) => answer(status, "Invalid receiver") });
  expect(await ap.submitOne()).toEqual({ kind: "refused", reason: "Invalid receiver" });
});

test("after a timeout, what had begun is unconfirmed, and the rest of the batch is known to be unsent", async () => {
  const ap = await phoss({ fault: ({ take }) => take("sending"), longestRequestMs: 4000 });
  const results = await ap.accessPoint.submit(Array.from({ length: 20 }, (_, index) => envelope(`tx-${index}`)));
  expect(results.map(({ kind }) => kind)).toEqual([...Array(16).fill("unconfirmed"), ...Array(4).fill("unsent")]);
  await expect.poll(() => ap.sent).toHaveLength(16);
});

test.each([
  ["pending", "pending", []],
  ["failed", "pending", []],
  ["permanently_failed", "not_applicable", ["failure"]],
  ["rejected", "not_applicable", ["failure"]],
  ["sent", "received_ab", ["success", "POSITIVE"]],
  ["sent", "received_re", ["success", "NEGATIVE"]],
])("the status %s with the MLS %s gives the receipts %j", async (status, mlsStatus, outcomes) => {
  const ap = await phoss();
  ap.outbound.set("tx/1", { status, mlsStatus });
  const receipts = receiptsOf((await ap.pollOne()).status);
  expect(receipts.map(({ outcome }) => outcome)).toEqual(outcomes);
  expect(receipts.some(({ evidence }) => evidence)).toBe(mlsStatus === "received_re");
});

test.each([
  ["not-registered", [{ outcome: "failure", state: "permanently_failed" }]],
  ["registered", [{ outcome: "failure", state: "lookup-failed" }]],
  ["no-answer", [{ outcome: "failure", state: "lookup-failed" }]],
])('its "not registered" is checked: if our look-up says %s, the receipts are %j', async (found, receipts) => {
  const ap = await phoss({ found });
  ap.unfound.add(RECEIVER);
  await ap.submitOne();
  expect(receiptsOf((await ap.pollOne()).status)).toMatchObject(receipts);
});

test("what it received and did not forward is found on any page of its history, and fetched", async () => {
  const ap = await phoss();
  const { bytes } = envelope("in/lost");
  ap.inbound = [
    ...Array.from({ length: 600 }, (_, index) => ({ sbdhInstanceID: `in-${index}`, status: "forwarded" })),
    { sbdhInstanceID: "in-refused", status: "rejected" },
    { sbdhInstanceID: "in/lost", status: "permanently_failed", bytes },
  ];
  expect(await ap.accessPoint.listUnforwarded()).toEqual(["in/lost"]);
  expect(await ap.accessPoint.fetchInbound("in/lost")).toEqual(bytes);
  expect(await ap.accessPoint.fetchInbound("unknown")).toBeUndefined();
});

test("the sender's provider is read from its seat, although the inbound status answers 500", async () => {
  const ap = await phoss();
  ap.inbound.push({ sbdhInstanceID: "in-1", status: "forwarded", c2SeatID: "POP000306" });
  expect(await ap.accessPoint.senderProviderOf("in-1")).toBe("0242:000306");
  expect(await ap.accessPoint.senderProviderOf("in-2")).toBeUndefined();
});
