import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();
const { erp, admin } = falaj.tenant("demo");
const MiB = 2 ** 20;

test("a key that stands twice is refused on every kind of JSON route", async () => {
  const answers = [
    await erp.post("/ingest/async", '{"name":"a","name":"b"}'),
    await erp.post("/partners", '{"name":"a","name":"b"}'),
    await admin.post("/api-clients", '{"name":"a","name":"b"}'),
    await falaj.operator.post("/ops/tenants", '{"name":"a","name":"b"}'),
  ];
  for (const { body } of answers) {
    expect(body).toMatchObject({ statusCode: 400, message: "The body has the key name twice. Send it once." });
  }
});

test.each([
  ["limit=1.5", "limit must be a whole number."],
  ["limit=101", "limit must be at most 100."],
  ["reportOnly=yes", "reportOnly must be true or false."],
  ["issueDateFrom=2026-02-30", "issueDateFrom must be a date that exists, such as 2026-07-01."],
])("?%s is refused in plain words", async (query, message) => {
  expect((await erp.get(`/documents?${query}`)).body).toMatchObject({ statusCode: 400, message });
});

/** Sends `start` with no stated length, once the gateway has taken the request. The result ends it, for its status. */
async function begin(path, start) {
  const headers = { ...(await erp.headers()), "content-type": "application/json", expect: "100-continue" };
  const sending = request(erp.url + path, { method: "POST", headers, agent: false });
  const answered = once(sending, "response");
  await once(sending, "continue");
  sending.write(start);
  return async (rest) => {
    sending.end(rest);
    const [response] = await answered;
    return response.resume().statusCode;
  };
}

test("small bodies of no stated length take no more room than they fill", async () => {
  const paths = [...Array(70).fill("/validate/invoice"), ...Array(5).fill("/outbound/receipt/webhook")];
  const ends = await Promise.all(paths.map((path) => begin(path, "{")));
  expect(new Set(await Promise.all(ends.map((end) => end("}"))))).toEqual(new Set([422, 401]));
});

test("a body of no stated length is held to its route's limit", async () => {
  const end = await begin("/validate/invoice", " ".repeat(MiB));
  expect(await end("{}")).toBe(413);
});
