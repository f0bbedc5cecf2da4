import { expect, test } from "vitest";
import { accessPointOf, receiptsOf, send } from "../index.ts";
import { localServer } from "../testing/index.ts";

const LONGEST_MS = 120_000;

/** Behaves as phoss-ap does: every submit sends, and what it has taken can be polled. `fault` takes over a submit. */
async function phoss({ fault, token = "token" } = {}) {
  const state = { sent: [], rows: new Map(), fault, unreadable: new Set() };
  const server = await localServer(({ url, headers, body }, response) => {
    const answer = (status, json) => response.writeHead(status).end(JSON.stringify(json));
    if (headers["x-token"] !== "token") return answer(401, "Unauthorized");
    if (url === "/api/inbound/status/in-1?includeArchive=true") {
      return answer(200, { status: "forwarded", c2SeatID: "POP000306" });
    }
    if (url === "/api/outbound/submit-sbd") {
      const take = (status) => {
        state.sent.push(body.toString());
        state.rows.set(body.toString(), { status, mlsStatus: "pending", errorDetails: null });
      };
      if (state.fault) return state.fault({ take, answer, response });
      take("sent");
      return answer(200, { overallSuccess: true, sbdhInstanceIdentifier: body.toString() });
    }
    const id = decodeURIComponent(/^\/api\/outbound\/status\/(.+)\?includeArchive=true$/.exec(url)?.[1]);
    if (state.unreadable.has(id)) return answer(500, "The row cannot be read");
    const row = state.rows.get(id);
    return row ? answer(200, row) : answer(404, "Unknown");
  });
  const env = {
    FALAJ_NETWORK: "peppol",
    FALAJ_ACCESS_POINT_URL: server.url,
    FALAJ_ACCESS_POINT_TOKEN: token,
    FALAJ_ACCESS_POINT_LONGEST_REQUEST_MS: String(LONGEST_MS),
  };
  const accessPoint = accessPointOf({ env });
  const sendOne = async (sendingForMs = null) => (await send(accessPoint, [outgoing("tx/1", sendingForMs)]))[0];
  const impatient = accessPointOf({ env: { ...env, FALAJ_ACCESS_POINT_LONGEST_REQUEST_MS: "4000" } });
  return Object.assign(state, { accessPoint, impatient, sendOne, stop: server.stop });
}

const outgoing = (instanceId, sendingForMs = null) => ({ instanceId, bytes: Buffer.from(instanceId), sendingForMs });
const delivered = { kind: "transport", backendTxId: "tx/1", terminal: true, outcome: "success", state: "sent" };

test("a submit that succeeds is its own transport receipt", async () => {
  const ap = await phoss();
  expect(await ap.sendOne()).toEqual({ kind: "handed-over", receipts: [delivered] });
  expect(ap.sent).toEqual(["tx/1"]);
});

test.each([
  ["a broken connection", ({ take, response }) => [take("sent"), response.destroy()]],
  ["a 502", ({ take, answer }) => [take("sent"), answer(502, "Bad gateway")]],
  ["a 422 with a report", ({ take, answer }) => [take("sent"), answer(422, { overallSuccess: false })]],
  ["a 200 that is no report", ({ take, response }) => [take("sent"), response.end("<html>")]],
])("after %s the transmission is polled, and never sent twice", async (_, fault) => {
  const ap = await phoss({ fault });
  expect(await ap.sendOne()).toMatchObject({ kind: "unconfirmed" });
  expect(await ap.sendOne(LONGEST_MS * 10)).toEqual({ kind: "handed-over", receipts: [delivered] });
  expect(ap.sent).toEqual(["tx/1"]);
});

test("a transmission that the access point does not know is unsent only after its longest request", async () => {
  const ap = await phoss();
  expect(await ap.sendOne(LONGEST_MS)).toMatchObject({ kind: "unconfirmed" });
  expect(await ap.sendOne(LONGEST_MS + 1)).toMatchObject({ kind: "unsent" });
  expect(ap.sent).toEqual([]);
});

test("a poll that fails is never taken for not knowing", async () => {
  const ap = await phoss();
  ap.unreadable.add("tx/1");
  expect(await ap.sendOne(LONGEST_MS * 10)).toMatchObject({ kind: "unconfirmed" });
  await ap.stop();
  expect(await ap.sendOne(LONGEST_MS * 10)).toMatchObject({ kind: "unconfirmed" });
});

test("a transmission whose status cannot be read holds up no other", async () => {
  const ap = await phoss();
  await ap.sendOne();
  ap.unreadable.add("broken");
  const batch = ["broken", "tx/1", "lost"].map((id) => outgoing(id, LONGEST_MS * 10));
  expect((await send(ap.accessPoint, batch)).map(({ kind }) => kind)).toEqual(["unconfirmed", "handed-over", "unsent"]);
});

test("a wrong token, sending switched off or a stopped access point fails no document", async () => {
  const stopped = await phoss();
  await stopped.stop();
  const all = [
    stopped,
    await phoss({ token: "wrong" }),
    await phoss({ fault: ({ answer }) => answer(404, "Disabled") }),
  ];
  for (const ap of all) expect(await ap.sendOne()).toMatchObject({ kind: "unsent" });
});

test.each([400, 422])("a refusal before sending (%i) fails the transmission with its reason", async (status) => {
  const ap = await phoss({ fault: ({ answer }) => answer(status, "Invalid receiver") });
  expect(await ap.sendOne()).toMatchObject({
    kind: "refused",
    receipts: [{ terminal: true, outcome: "failure", detail: "Invalid receiver" }],
  });
});

test("after a timeout, what had begun is polled, and the rest of the batch is known to be unsent", async () => {
  const ap = await phoss({ fault: ({ take }) => take("sending") });
  const results = await send(
    ap.impatient,
    Array.from({ length: 20 }, (_, index) => outgoing(`tx-${index}`)),
  );
  expect(results.map(({ kind }) => kind)).toEqual([...Array(16).fill("unconfirmed"), ...Array(4).fill("unsent")]);
  await expect.poll(() => ap.sent, { timeout: 20_000 }).toHaveLength(16);
  expect(await send(ap.accessPoint, [outgoing("tx-0", LONGEST_MS * 10)])).toEqual([
    { kind: "handed-over", receipts: [] },
  ]);
  expect(ap.sent).toHaveLength(16);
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
  ap.rows.set("tx/1", { status, mlsStatus });
  const [poll] = await ap.accessPoint.poll(["tx/1"]);
  const receipts = receiptsOf(poll.status);
  expect(receipts.map(({ outcome }) => outcome)).toEqual(outcomes);
  expect(receipts.some(({ evidence }) => evidence)).toBe(mlsStatus === "received_re");
});

test("the sender's provider is read from its seat", async () => {
  const { accessPoint } = await phoss();
  expect(await accessPoint.senderProviderOf("in-1")).toBe("0242:000306");
  expect(await accessPoint.senderProviderOf("in-2")).toBeUndefined();
});
