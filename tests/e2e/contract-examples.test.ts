import { aRow, csvOf, profile } from "@falaj/csv/testing";
import { expect, test } from "vitest";
import { sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const { erp } = falaj.tenant("demo");
const contract = (await falaj.anonymous.get("/docs-json")).body;

const BYTES = "application/octet-stream";
const DIFFERS_EACH_TIME = /^\d{4}-\d\d-\d\dT|[0-9a-f]{8}-[0-9a-f]{4}-|^[0-9a-f]{64}$/;

/** An answer may say more than its example, and have other times and ids. An invoice's UUID is held to. */
function like(example, key) {
  if (typeof example === "string")
    return key !== "uuid" && DIFFERS_EACH_TIME.test(example) ? expect.any(String) : example;
  if (Array.isArray(example))
    return example.length > 0 ? expect.arrayContaining(example.map((item) => like(item))) : [];
  if (typeof example !== "object" || example === null) return example;
  return expect.objectContaining(
    Object.fromEntries(Object.entries(example).map(([name, value]) => [name, like(value, name)])),
  );
}

/** In the contract's order, which for one operation is that of its `x-tenant-id` examples. */
const examples = Object.entries(contract.paths).flatMap(([path, operations]) =>
  Object.entries(operations).flatMap(([method, operation]) =>
    Object.keys(operation.parameters[0]?.examples ?? {}).map((name) => ({
      path,
      method: method.toUpperCase(),
      name,
      operation,
    })),
  ),
);

test("the main routes have examples, and so have the main errors", () => {
  expect(examples.map(({ method, path }) => `${method} ${path}`)).toEqual(
    expect.arrayContaining(["POST /invoices", "POST /ingest", "POST /ingest/file", "GET /documents/{integrationId}"]),
  );
  expect([...new Set(examples.map((each) => answerOf(each).status))].sort()).toEqual([
    200, 201, 400, 401, 403, 404, 409, 422,
  ]);
});

function answerOf({ name, operation }) {
  const exampleIn = ({ content }) => content?.["application/json"]?.examples?.[name];
  const [status, response] = Object.entries(operation.responses).find(([, each]) => exampleIn(each));
  return { status: Number(status), body: exampleIn(response).value };
}

test.each(examples)("the example $name of $method $path is true", async (example) => {
  const { path, method, name, operation } = example;
  const given = (place) =>
    Object.fromEntries(
      operation.parameters.flatMap((each) =>
        each.in === place && each.examples?.[name] ? [[each.name, each.examples[name].value]] : [],
      ),
    );
  const [type, content] =
    Object.entries(operation.requestBody?.content ?? {}).find(([, each]) => each.examples?.[name]) ?? [];
  const url = path.replace(/\{(\w+)\}/g, (_, key) => given("path")[key]);
  const expected = answerOf(example);
  const session = expected.status === 401 ? falaj.anonymous : erp;
  const send = async () => {
    const { status, body } = await session.send(method, url, content?.examples[name].value, {
      ...given("header"),
      "content-type": type,
    });
    return { status, body };
  };
  // These show a document whose receipts have all come.
  if (["retry", "compliant"].includes(name)) await expect.poll(send, { timeout: 90_000 }).toEqual(like(expected));
  else expect(await send()).toEqual(like(expected));
});

test("the callback's example is an event of the example invoice", async () => {
  const { requestBody } = contract.paths["/callbacks"].put.callbacks.event["{$request.body#/url}"].post;
  const { example } = requestBody.content["application/json"];
  const isIt = ({ integrationId, type }) => integrationId === example.integrationId && type === example.type;
  let after = 0;
  const nextPage = async () => {
    const { body } = await erp.get(`/events?after=${after}&limit=100`);
    after = body.nextAfter;
    return body.items.find(isIt);
  };
  expect(await until(nextPage, Boolean)).toEqual(like(example));
});

test("the OAuth flow gives a token for a route that asks for its scope", async () => {
  const { tokenUrl, scopes } = contract.components.securitySchemes.oauth.flows.clientCredentials;
  const [scope] = contract.paths["/profile"].get.security.find(({ oauth }) => oauth).oauth;
  expect(scopes).toHaveProperty([scope]);
  const { clientId: client_id, clientSecret: client_secret } = falaj.tenant("demo").client;
  const form = new URLSearchParams({ grant_type: "client_credentials", client_id, client_secret, scope });
  const { access_token: token } = await (await fetch(tokenUrl, { method: "POST", body: form })).json();
  expect((await erp.get("/profile", { authorization: `Bearer ${token}` })).status).toBe(200);
  expect(contract.paths["/users"].get.security).toEqual([{ bearer: [] }]);
});

test("plain bytes are an upload only when ?contentType= says what they are", async () => {
  const { erp, trn } = await falaj.newTenant();
  await erp.put("/profile", { ...profile, trn, tin: undefined });
  const upload = (query, type = BYTES) => erp.post(`/validate/file${query}`, csvOf([aRow()]), { "content-type": type });
  expect((await upload("?contentType=text/csv")).body.summary.valid).toBe(1);
  expect((await upload("?contentType=application/xml", "text/csv")).body.summary.valid).toBe(1);
  for (const query of ["", "?contentType=image/png", "?contentType=text/csv%0A", "?contentType=a&contentType=b"]) {
    expect((await upload(query)).body.violations).toMatchObject([{ rule: "FILE_CONTENT_TYPE" }]);
  }
});
