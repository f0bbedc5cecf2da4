import { createLogger } from "@falaj/platform";
import { writeMls } from "@falaj/ubl/mls";
import { MLS, wrapInSbdh } from "@falaj/ubl/sbdh";
import { expect, onTestFinished, test } from "vitest";
import { signWebhook } from "../index.ts";
import { localServer, secrets, webhookEnv } from "../testing/index.ts";
import { startBridge } from "./index.ts";

const TOKEN = "bridge-0123456789abcdef0123456789abcdef";

async function bridgeTo(status) {
  const received = [];
  const gateway = await localServer((request, response) => {
    received.push(request);
    response.writeHead(status).end();
  });
  const env = {
    ...webhookEnv,
    FALAJ_BRIDGE_PORT: "0",
    FALAJ_BRIDGE_TOKEN: TOKEN,
    FALAJ_BRIDGE_GATEWAY_URL: gateway.url,
  };
  const bridge = await startBridge(env, createLogger("silent"));
  onTestFinished(bridge.stop);
  const forward = (body, headers = {}) =>
    fetch(bridge.url, {
      method: "POST",
      body,
      headers: { "content-type": "application/xml", "x-token": TOKEN, "x-sbdh-instance-id": "e-1", ...headers },
    });
  return { received, forward };
}

test("a document goes to the inbound webhook, byte for byte and signed", async () => {
  const { received, forward } = await bridgeTo(202);
  const envelope = Buffer.from("\uFEFF<any>é</any>", "utf16le");
  expect(await (await forward(envelope)).json()).toEqual({ countryCodeC4: "AE" });
  const [{ url, body, headers }] = received;
  expect(url).toBe("/inbound/webhook");
  expect(JSON.parse(body)).toEqual({ backendTxId: "e-1", document: envelope.toString("base64") });
  expect(headers["x-svc-signature"]).toBe(signWebhook(body, secrets.inbound));
});

test("an MLS goes to the MLS webhook, under that webhook's secret", async () => {
  const { received, forward } = await bridgeTo(202);
  const parties = { sender: "0242:000002", receiver: "0242:000001" };
  const mls = writeMls({ ...parties, id: "m-1", answers: "e-0", code: "AP", issues: [] }, new Date());
  const { bytes } = wrapInSbdh(mls, { ...parties, instanceId: "e-1", documentType: MLS, createdAt: new Date() });
  await forward(bytes);
  const signed = { "x-svc-signature": signWebhook(bytes, secrets.mls) };
  expect(received).toMatchObject([{ url: "/reporting/mls/webhook", body: bytes, headers: signed }]);
});

test("nothing is signed for a caller without the token or without an id", async () => {
  const { received, forward } = await bridgeTo(202);
  expect((await forward("<any/>", { "x-token": "wrong" })).status).toBe(401);
  expect((await forward("<any/>", { "x-sbdh-instance-id": "" })).status).toBe(400);
  expect(received).toEqual([]);
});

test.each([401, 503])("the access point is told to try again when the gateway answers %i", async (status) => {
  const { forward } = await bridgeTo(status);
  expect((await forward("<any/>")).status).toBe(503);
});
