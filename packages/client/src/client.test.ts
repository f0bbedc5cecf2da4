import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { anEnvelope } from "@falaj/invoice/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { FalajClient, verifyCallback } from "./index.ts";

/** A gateway that gives these answers in turn, and then 201. `"drop"` closes the connection, and a function is run in place of an answer. */
async function aGateway(answers, options = {}) {
  const seen = { tokens: 0, requests: [] };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const answer = (status, json, headers) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(json));
    if (request.url === "/info") return answer(200, { issuer: `${baseUrl}/auth` });
    if (request.url === "/auth/protocol/openid-connect/token") {
      if (!body.includes("client_secret=right")) return answer(401, { error: "invalid_client" });
      return answer(200, { access_token: `token-${++seen.tokens}`, expires_in: 300 });
    }
    seen.requests.push({ body, authorization: request.headers.authorization, at: performance.now() });
    const next = answers.shift() ?? 201;
    if (next === "drop") return request.socket.destroy();
    if (typeof next === "function") return next();
    const [status, headers] = [next].flat();
    return answer(status, { message: "as scripted", requestId: "r-1" }, headers);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  const given = { baseUrl: `${baseUrl}/`, tenantId: "demo", clientId: "erp", clientSecret: "right", backoffMs: 1 };
  return { seen, client: new FalajClient({ ...given, ...options }) };
}

describe("retry decisions", () => {
  test("429, 5xx and a lost answer are retried with identical input", async () => {
    const { client, seen } = await aGateway([429, 500, 503, "drop"]);
    const envelope = anEnvelope();
    expect(await client.ingest(envelope)).toMatchObject({ kind: "created" });
    expect(seen.requests.map(({ body }) => body)).toEqual(Array(5).fill(JSON.stringify(envelope)));
  });

  test.each([
    [[429, 503], { status: 503 }, 2],
    [["drop"], { status: undefined }, 1],
  ])("a POST that might take effect twice is sent again only after a 429: %j", async (answers, error, tries) => {
    const { client, seen } = await aGateway(answers);
    const mailed = client.call("POST /documents/{integrationId}/email", { params: { integrationId: "1" }, body: {} });
    await expect(mailed).rejects.toMatchObject(error);
    expect(seen.requests).toHaveLength(tries);
  });

  test("a try that gets no answer is given up, even after a garbage collection", async () => {
    setFlagsFromString("--expose-gc");
    const { client } = await aGateway([runInNewContext("gc")], { timeoutMs: 500 });
    expect(await client.ingest(anEnvelope())).toMatchObject({ kind: "created" });
  });

  test("Retry-After is honoured", async () => {
    const { client, seen } = await aGateway([[429, { "retry-after": "1" }]]);
    await client.ingest(anEnvelope());
    expect(seen.requests[1].at - seen.requests[0].at).toBeGreaterThan(990);
  });

  test.each([
    [503, 503],
    ["drop", undefined],
  ])("an outage (%s) that outlasts the attempts throws", async (answer, status) => {
    const { client, seen } = await aGateway(Array(9).fill(answer), { maxAttempts: 3 });
    await expect(client.ingest(anEnvelope())).rejects.toMatchObject({ name: "FalajError", status });
    expect(seen.requests).toHaveLength(3);
  });

  test.each([307, 400, 403, 413, 415])("%i is thrown at once", async (status) => {
    const { client, seen } = await aGateway([[status, { location: "/elsewhere" }]]);
    await expect(client.ingest(anEnvelope())).rejects.toMatchObject({ status, requestId: "r-1" });
    expect(seen.requests).toHaveLength(1);
  });

  test("a 401 renews the token once", async () => {
    const { client, seen } = await aGateway([401, 401]);
    await expect(client.ingest(anEnvelope())).rejects.toMatchObject({ status: 401 });
    expect(seen.requests.map(({ authorization }) => authorization)).toEqual(["Bearer token-1", "Bearer token-2"]);
  });
});

describe("tokens", () => {
  test("requests share one token, which is renewed shortly before it expires", async () => {
    const { client, seen } = await aGateway([]);
    await Promise.all([client.me(), client.me(), client.me()]);
    expect(seen.tokens).toBe(1);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 270_000 });
    onTestFinished(() => vi.useRealTimers());
    await client.me();
    expect(seen.requests.at(-1).authorization).toBe("Bearer token-2");
  });

  test("a wrong secret is refused without being repeated in the error", async () => {
    const { client } = await aGateway([], { clientSecret: "hunter2" });
    await expect(client.me()).rejects.toThrow(/^Signing in as erp answered 401: invalid_client$/);
  });

  test("plain http is for loopback only", () => {
    const options = { baseUrl: "http://falaj.invalid", tenantId: "demo", clientId: "erp", clientSecret: "right" };
    expect(() => new FalajClient(options)).toThrow("must use https");
  });
});

describe("verifyCallback", () => {
  const body = JSON.stringify({ id: "e-1", type: "a-type-of-next-year", integrationId: "فاتورة/1" });
  const signed = (ageSeconds = 0) => {
    const timestamp = String(Math.floor(Date.now() / 1000) - ageSeconds);
    const signature = `sha256=${createHmac("sha256", "secret").update(`${timestamp}.${body}`).digest("hex")}`;
    return { "x-svc-event-id": "e-1", "x-svc-timestamp": timestamp, "x-svc-signature": signature };
  };

  test.each([
    ["text", {}],
    ["bytes and a Headers object", { body: Buffer.from(body), headers: new Headers(signed()) }],
    ["one of two secrets", { secret: ["newer", "secret"] }],
  ])("accepts %s", (_, change) => {
    const verdict = verifyCallback({ body, headers: signed(), secret: "secret", ...change });
    expect(verdict).toEqual({ valid: true, event: JSON.parse(body) });
  });

  test.each([
    ["a changed body", { body: `${body} ` }, "signature"],
    ["another secret", { secret: "other" }, "signature"],
    ["no headers", { headers: {} }, "signature"],
    ["a replay after five minutes", { headers: signed(310) }, "timestamp"],
    ["a timestamp from the future", { headers: signed(-600) }, "timestamp"],
    ["another event's id", { headers: { ...signed(), "x-svc-event-id": "e-2" } }, "event-id"],
  ])("refuses %s", (_, change, reason) => {
    expect(verifyCallback({ body, headers: signed(), secret: "secret", ...change })).toEqual({ valid: false, reason });
  });

  test("an empty secret is a mistake of the receiver, not a key", () => {
    expect(() => verifyCallback({ body, headers: signed(), secret: "" })).toThrow("needs the secret");
  });
});
