import { once } from "node:events";
import { createServer } from "node:http";
import { Unavailable } from "@falaj/platform";
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import { afterAll, expect, test } from "vitest";
import { createGuard } from "./guard.ts";
import { tokenVerifier } from "./tokens.ts";

const [known, unknown] = await Promise.all([generateKeyPair("RS256"), generateKeyPair("RS256")]);
const keys = [{ ...(await exportJWK(known.publicKey)), kid: "known" }];
const provider = createServer((_, response) => response.end(JSON.stringify({ keys }))).listen(0, "127.0.0.1");
await once(provider, "listening");
afterAll(() => provider.close());

const issuer = `http://127.0.0.1:${provider.address().port}/realms/falaj`;
const verify = tokenVerifier({ issuer, audience: "api" });
const now = Math.floor(Date.now() / 1000);
const machine = {
  iss: issuer,
  aud: "api",
  exp: now + 3600,
  azp: "erp",
  svc_principal_kind: "machine",
  tenant: "a",
  scope: "svc:ingest",
};
const signed = (claims, { key = known.privateKey, kid = "known", alg = "RS256" } = {}) =>
  new SignJWT({ ...machine, ...claims }).setProtectedHeader({ alg, kid }).sign(key);

test.each([
  ["has expired", signed({ exp: now - 1 })],
  ["never expires", signed({ exp: undefined })],
  ["is another issuer's", signed({ iss: "http://127.0.0.1/realms/other" })],
  ["is for another audience", signed({ aud: "other" })],
  ["has a wrong signature", signed({}, { key: unknown.privateKey })],
  ["names an unknown key", signed({}, { key: unknown.privateKey, kid: "other" })],
  ["is signed with HS256", signed({}, { key: Buffer.alloc(32), alg: "HS256" })],
  ["is not signed", new UnsecuredJWT(machine).encode()],
])("a token that %s is invalid", async (_, token) => {
  expect(await verify(await token)).toBeUndefined();
});

test("when the provider's keys cannot be fetched, a token is neither valid nor invalid", async () => {
  const closed = createServer().listen(0, "127.0.0.1");
  await once(closed, "listening");
  const realmUrl = `http://127.0.0.1:${closed.address().port}`;
  closed.close();
  await expect(tokenVerifier({ issuer, realmUrl, audience: "api" })(await signed({}))).rejects.toBeInstanceOf(
    Unavailable,
  );
});

test.each([
  ["submit", {}, "b", "principal is not entitled to this tenant"],
  ["read", { tenant: ["a", "b"] }, "a", "principal is not entitled to this tenant"],
  ["read", { scope: "svc:audit-read" }, "a", "missing required scope: svc:ingest"],
  ["admin", { realm_access: { roles: ["tenant-admin"] } }, "a", "this route is for a human with the role tenant-admin"],
  ["submit", { tenant: "missing" }, "missing", "tenant is suspended or does not exist"],
])("%s is forbidden to a machine with %j", async (access, claims, tenantId, message) => {
  const guard = createGuard(verify, async (caller) => ({ isActive: caller.tenantId === "a" }));
  const headersWith = async (given, tenant) => ({
    authorization: `Bearer ${await signed(given)}`,
    "x-tenant-id": tenant,
  });
  expect(await guard({ access: "submit", method: "POST" }, await headersWith({}, "a"), "r")).toMatchObject({
    tenantId: "a",
    actor: "erp",
  });
  await expect(guard({ access, method: "POST" }, await headersWith(claims, tenantId), "r")).rejects.toMatchObject({
    statusCode: 403,
    message,
  });
});
