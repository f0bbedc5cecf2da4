import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { machineToken, userToken } from "@falaj/identity/testing";
import { sql, Unavailable } from "@falaj/platform";
import { eventually, startForTest } from "@falaj/platform/testing";
import { startSandboxIdentity } from "@falaj/sandbox/identity";
import { afterAll, expect, test, vi } from "vitest";
import { gatewayService } from "../service.ts";

// The real gateway and the real sandbox provider, with faults put between them.
const dataDir = mkdtempSync(join(tmpdir(), "falaj-clients-"));
const urls = { baseUrl: "" };
const provider = await startSandboxIdentity({
  dataDir,
  port: 0,
  audience: "falaj-api",
  consoleUrl: () => urls.baseUrl,
});
const { admin: identity, issuer } = provider;
const provision = identity.provisionClient.bind(identity);
const platform = await startForTest(
  [gatewayService({ identity, onListening: (given) => Object.assign(urls, given) })],
  {
    env: { FALAJ_ISSUER: issuer, FALAJ_NETWORK: "sandbox", FALAJ_PORT: "0", FALAJ_OPS_PORT: "0" },
  },
);
afterAll(async () => {
  await platform.stop();
  await provider.close();
  rmSync(dataDir, { recursive: true });
});

const mariam = { username: "mariam", password: "secret", tenantId: "demo", roles: ["tenant-admin"] };
const { user: admin } = await identity.createUser(mariam);
const { access_token } = await userToken(issuer, mariam);

async function send(method, path, body?) {
  const headers = {
    authorization: `Bearer ${access_token}`,
    "x-tenant-id": "demo",
    "content-type": "application/json",
  };
  const response = await fetch(`${urls.baseUrl}${path}`, { method, headers, body: JSON.stringify(body) });
  return { status: response.status, body: await response.json() };
}

const ask = (method, path, body?) => send(method, `/api-clients${path}`, body);
const named = async (name) => (await ask("GET", "")).body.items.find((client) => client.name === name);
const outage = () => Promise.reject(new Unavailable("No answer."));

/** Once all that waits has come due, as it does after a restart. */
async function eventsAbout(resource) {
  await platform.db.write(sql`UPDATE gateway.jobs SET run_at = now() WHERE claim IS NULL`);
  await eventually(async () => expect(await platform.db.query(sql`SELECT id FROM gateway.jobs`)).toEqual([]));
  return platform.events.filter(({ subject }) => subject === resource);
}

test.each([
  ["before", outage],
  ["after", (client) => provision(client).then(outage)],
])(
  "a failure %s the provider has made the client leaves it PENDING, to be resumed and not recreated",
  async (name, fault) => {
    vi.spyOn(identity, "provisionClient").mockImplementationOnce(fault);
    const failed = await ask("POST", "", { name });
    const { clientId, state } = await named(name);
    expect([failed.status, state]).toEqual([503, "PENDING"]);
    expect(failed.body.message).toContain(`/api-clients/${clientId}/resume`);
    expect((await ask("POST", `/${clientId}/rotate`)).status).toBe(409);
    await platform.db.write(sql`UPDATE gateway.api_clients SET created_at = now() - interval '1 minute'`);
    expect((await ask("POST", "", { name })).status).toBe(409);

    const resumed = await ask("POST", `/${clientId}/resume`);
    expect(resumed).toMatchObject({ status: 200, body: { clientId, state: "ACTIVE" } });
    expect((await machineToken(issuer, resumed.body)).ok).toBe(true);
    expect((await ask("POST", `/${clientId}/resume`)).status).toBe(409);
  },
);

test("a client is not shown as revoked until the provider has disabled it", async () => {
  const { body: client } = await ask("POST", "", { name: "stubborn" });
  vi.spyOn(identity, "disableClient").mockImplementationOnce(outage);
  expect((await ask("DELETE", `/${client.clientId}`)).status).toBe(503);
  expect((await named("stubborn")).state).toBe("ACTIVE");
});

test("a client that is revoked while it is being created gets no token", async () => {
  const made = {};
  vi.spyOn(identity, "provisionClient").mockImplementationOnce(async (client) => {
    await ask("DELETE", `/${client.clientId}`);
    return Object.assign(made, client, { clientSecret: await provision(client) }).clientSecret;
  });
  expect((await ask("POST", "", { name: "raced" })).status).toBe(409);
  expect((await named("raced")).state).toBe("REVOKED");
  expect(await machineToken(issuer, made)).toMatchObject({ error: "invalid_client" });
});

test("each change is audited once with its actor, and no secret is stored", async () => {
  const { body: created } = await ask("POST", "", { name: "audited" });
  const { body: rotated } = await ask("POST", `/${created.clientId}/rotate`);
  await ask("DELETE", `/${created.clientId}`);
  await ask("DELETE", `/${created.clientId}`);

  const events = await eventsAbout(created.clientId);
  expect(events.map(({ data }) => `${data.actor} ${data.action}`)).toEqual(
    ["created", "activated", "rotated", "revoked"].map((change) => `mariam api-client.${change}`),
  );
  const stored = JSON.stringify([events, await platform.db.query(sql`SELECT * FROM gateway.api_clients`)]);
  expect(stored).not.toMatch(new RegExp(`${created.clientSecret}|${rotated.clientSecret}`));
});

test("a change whose answer is lost is audited all the same, as unknown, and a refused one is not", async () => {
  const { clientId } = (await ask("POST", "", { name: "interrupted" })).body;
  const { id } = (await send("POST", "/users", { username: "layla" })).body;
  expect((await send("POST", "/users", { username: "layla" })).status).toBe(409);
  const changes = {
    rotateSecret: () => ask("POST", `/${clientId}/rotate`),
    disableClient: () => ask("DELETE", `/${clientId}`),
    createUser: () => send("POST", "/users", { username: "Omar" }),
    resetPassword: () => send("POST", `/users/${id}/reset-password`),
    removeUser: () => send("DELETE", `/users/${id}`),
  };
  for (const [name, request] of Object.entries(changes)) {
    const change = identity[name].bind(identity);
    vi.spyOn(identity, name).mockImplementationOnce((...given) => change(...given).then(outage));
    expect((await request()).status).toBe(503);
  }

  const recordsOf = async (resource) =>
    (await eventsAbout(resource)).map(({ data }) => `${data.action} ${data.outcome}`).sort();
  expect((await recordsOf(clientId)).slice(2)).toEqual(["api-client.revoked unknown", "api-client.rotated unknown"]);
  expect(await recordsOf(id)).toEqual(["user.added success", "user.password-reset unknown", "user.removed unknown"]);
  expect([await recordsOf("omar"), await recordsOf("layla")]).toEqual([["user.added unknown"], []]);
});

test("an admin cannot take over an operator who is also a user of the tenant", async () => {
  const operator = { username: "noura", password: "secret", tenantId: "demo", roles: ["operator"] };
  const { user } = await identity.createUser(operator);
  expect((await send("POST", `/users/${user.id}/reset-password`)).status).toBe(409);
  expect((await send("PATCH", `/users/${user.id}`, { roles: ["viewer"] })).status).toBe(409);
  expect((await userToken(issuer, operator)).ok).toBe(true);
});

test("while the provider cannot say whether the caller stands, nothing is done", async () => {
  for (const [path, body] of Object.entries({
    "/api-clients": { name: "unasked" },
    "/users": { username: "unasked" },
  })) {
    vi.spyOn(identity, "standingOf").mockImplementationOnce(outage);
    expect((await send("POST", path, body)).status).toBe(503);
  }
  expect([await named("unasked"), await identity.findUser("unasked")]).toEqual([undefined, undefined]);
});

test("a token from before its holder's password was reset manages no access", async () => {
  vi.spyOn(identity, "standingOf").mockResolvedValueOnce({ ...admin, notBefore: new Date(Date.now() + 1000) });
  expect((await send("GET", "/users")).status).toBe(401);
});

test("an operator who has lost the role makes no admin", async () => {
  const operator = { username: "former", password: "secret", tenantId: null, roles: ["operator"] };
  const { user } = await identity.createUser(operator);
  const headers = { authorization: `Bearer ${(await userToken(issuer, operator)).access_token}` };
  const addAdmin = () =>
    fetch(`${urls.opsUrl}/ops/tenants/unknown/admins`, {
      method: "POST",
      headers: { ...headers, "content-type": "application/json" },
      body: JSON.stringify({ username: "crony" }),
    });
  expect((await addAdmin()).status).toBe(404);
  vi.spyOn(identity, "standingOf").mockResolvedValueOnce({ ...user, roles: [], notBefore: new Date(0) });
  expect((await addAdmin()).status).toBe(403);
});

test("of two admins who step down at once, one stays", async () => {
  const { id } = (await send("POST", "/users", { username: "deputy", roles: ["tenant-admin"] })).body;
  const setRoles = identity.setRoles.bind(identity);
  vi.spyOn(identity, "setRoles").mockImplementationOnce(async (...given) => {
    await setRoles("demo", id, []);
    return setRoles(...given);
  });
  expect((await send("PATCH", `/users/${admin.id}`, { roles: [] })).status).toBe(409);
  expect((await identity.standingOf(admin.id)).roles).toEqual(["tenant-admin"]);
});

test("a database that shuts down under one of Prisma's queries is a 503", async () => {
  await platform.db.query(sql`
    CREATE FUNCTION gateway.shut_down() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN RAISE 'terminating connection' USING ERRCODE = 'admin_shutdown'; END $$`);
  await platform.db.query(
    sql`CREATE TRIGGER shut_down BEFORE INSERT ON gateway.api_clients EXECUTE FUNCTION gateway.shut_down()`,
  );
  expect(await ask("POST", "", { name: "During a restart" })).toMatchObject({ status: 503 });
  await platform.db.query(sql`DROP FUNCTION gateway.shut_down CASCADE`);
});
