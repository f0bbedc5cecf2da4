import { hash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { generatePassword, keycloakAdmin, signInByDevice } from "@falaj/identity";
import { Browser, describeIdentityProvider, machineToken, requestToken, userToken } from "@falaj/identity/testing";
import { productPath } from "@falaj/platform";
import { decodeJwt } from "jose";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { testRealm } from "../../infra/keycloak/test-realm.ts";
import { adminApi, adminApiAs } from "../../packages/identity/src/keycloak/admin-api.ts";
import { falaj } from "./deployment/replica.ts";
import { codeOf, describeOneTimeCodes } from "./one-time-codes.ts";
import { keycloakServer } from "./servers/keycloak.ts";
import { scratchFolder } from "./servers/scratch-folder.ts";

const folder = await scratchFolder();
// Stands in for both consoles, to which a browser returns.
const consoles = createServer((_request, response) => response.end()).listen(0, "127.0.0.1");
await once(consoles, "listening");
const env = {
  FALAJ_PUBLIC_URL: `http://127.0.0.1:${consoles.address().port}`,
  FALAJ_OPS_URL: `http://localhost:${consoles.address().port}`,
  FALAJ_KEYCLOAK_SECRET: generatePassword(),
  FALAJ_OPERATOR_PASSWORD: generatePassword(),
};

// One server holds the tests' realm and, under another name, the one that operators get.
const realmFiles = Object.entries({
  falaj: JSON.stringify(testRealm),
  shipped: readFileSync(productPath("infra/keycloak/falaj-realm.json"), "utf8").replace(
    /("realm": "|default-roles-)falaj"/g,
    '$1shipped"',
  ),
}).map(([name, text]) => {
  const file = join(folder, `${name}-realm.json`);
  writeFileSync(file, text);
  return file;
});
const keycloak = await keycloakServer(folder, realmFiles, env);
beforeAll(() => keycloak.start(), 240_000);
afterAll(async () => {
  consoles.close();
  await keycloak.stop();
  rmSync(folder, { recursive: true });
});

function realm(name) {
  const issuer = `${keycloak.url}/realms/${name}`;
  const options = { realmUrl: issuer, clientSecret: env.FALAJ_KEYCLOAK_SECRET };
  return { issuer, admin: keycloakAdmin(options), api: adminApi(options) };
}

const forTests = realm("falaj");
describeIdentityProvider(() => ({ ...forTests, audience: "falaj-api", consoleUrl: env.FALAJ_PUBLIC_URL }));

test("what Keycloak will never accept is no outage, and the refusal says why", async () => {
  const wrong = keycloakAdmin({ realmUrl: forTests.issuer, clientSecret: "wrong" });
  await expect(wrong.listUsers("demo")).rejects.toMatchObject({
    blame: "set-up",
    message: expect.stringContaining("FALAJ_KEYCLOAK_SECRET"),
  });
  const user = { username: "n".repeat(300), password: generatePassword(), tenantId: "demo", roles: [] };
  await expect(forTests.admin.createUser(user)).rejects.toMatchObject({
    blame: "request",
    message: expect.stringMatching(/^Keycloak refused this: Could not/),
  });
});

describe("what the realm's own administrator did", () => {
  const { admin, api } = forTests;
  const aUser = async (username) =>
    (await admin.createUser({ username, password: generatePassword(), tenantId: "demo", roles: [] })).user;

  test("a disabled user no longer stands", async () => {
    const { id } = await aUser("disabled");
    expect(await admin.standingOf(id)).toMatchObject({ id });
    await api("PUT", `/users/${id}`, { body: { enabled: false } });
    expect(await admin.standingOf(id)).toBeUndefined();
  });

  test("a role that was given directly is taken away too", async () => {
    const { id } = await aUser("direct");
    const path = `/users/${id}/role-mappings/realm`;
    const body = (await api("GET", `${path}/available`)).body.filter(({ name }) => name === "tenant-admin");
    await api("POST", path, { body });
    expect((await admin.standingOf(id)).roles).toEqual(["tenant-admin"]);
    await admin.setRoles("demo", id, ["viewer"]);
    expect((await admin.standingOf(id)).roles).toEqual(["viewer"]);
  });
});

describe("the shipped realm", () => {
  const { issuer, admin } = realm("shipped");
  describeOneTimeCodes(realm("shipped"), `${env.FALAJ_OPS_URL}/console/`);

  async function signInFirstTime(browser, url, { username, password }) {
    let page = await browser.submit(await browser.open(url), { username, password });
    if (username === "operator") {
      const [, totpSecret] = /name="totpSecret" value="(\w+)"/.exec(page.html);
      page = await browser.submit(page, { totpSecret, totp: codeOf(totpSecret), userLabel: "Phone" });
    }
    expect(page.html).toContain('name="password-new"');
    const chosen = generatePassword();
    return browser.submit(page, { "password-new": chosen, "password-confirm": chosen });
  }

  test("gives machines their tokens, and offers no password grant", async () => {
    const client = { clientId: "erp", tenantId: "demo", scopes: ["svc:ingest"] };
    expect((await machineToken(issuer, { ...client, clientSecret: await admin.provisionClient(client) })).ok).toBe(
      true,
    );
    const operator = { username: "operator", password: env.FALAJ_OPERATOR_PASSWORD };
    expect(await userToken(issuer, operator)).toMatchObject({ error: "unauthorized_client" });
  });

  test("signs the operator in from a terminal, once they have set up a code and chosen a password", async () => {
    const token = await signInByDevice(issuer, async (url) => {
      const browser = new Browser(issuer);
      const consent = await signInFirstTime(browser, url, {
        username: "operator",
        password: env.FALAJ_OPERATOR_PASSWORD,
      });
      await browser.submit(consent, { accept: "Yes" });
    });
    expect(decodeJwt(token)).toMatchObject({ aud: "falaj-api", realm_access: { roles: ["operator"] } });
  });

  test("makes a new user choose a password, and does not let them change their tenant", async () => {
    const user = { username: "mariam", password: generatePassword(), tenantId: "demo", roles: [] };
    await admin.createUser(user);
    const account = { client_id: "account-console", redirect_uri: `${issuer}/account/` };
    const code_verifier = "x".repeat(43);
    const pkce = { code_challenge: hash("sha256", code_verifier, "base64url"), code_challenge_method: "S256" };
    const query = new URLSearchParams({ ...account, ...pkce, response_type: "code", scope: "openid" });
    const { url } = await signInFirstTime(new Browser(issuer), `${issuer}/protocol/openid-connect/auth?${query}`, user);
    const code = url.searchParams.get("code");
    const { access_token } = await requestToken(issuer, {
      ...account,
      grant_type: "authorization_code",
      code,
      code_verifier,
    });

    const edit = await fetch(`${issuer}/account/`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${access_token}`,
        accept: "application/json",
        "content-type": "application/json",
      },
      body: JSON.stringify({ username: user.username, attributes: { tenant: ["other"] } }),
    });
    expect(await edit.json()).toMatchObject({ field: "tenant", errorMessage: "error-user-attribute-read-only" });
  });
});

// Last, because it changes the tests' realm, which until now has Keycloak's own flows as a realm of 0.2.0 has.
test("falaj require-codes gives an existing realm the shipped one's flows, once", async () => {
  const requireCodes = (password = keycloak.admin.password) =>
    falaj(["require-codes"], { FALAJ_ISSUER: forTests.issuer, FALAJ_KEYCLOAK_ADMIN_PASSWORD: password });
  const flowsOf = async ({ issuer }) => {
    const form = { grant_type: "password", client_id: "admin-cli", ...keycloak.admin };
    const api = adminApiAs(issuer, { issuer: realm("master").issuer, form });
    const read = async (path) => (await api("GET", path)).body;
    const stepOf = async ({ level, displayName, requirement, authenticationConfig: id }) => {
      return { level, displayName, requirement, ...(id && (await read(`/authentication/config/${id}`)).config) };
    };
    const stepsOf = async (flow) => Promise.all((await read(`/authentication/flows/${flow}/executions`)).map(stepOf));
    const { browserFlow, directGrantFlow } = await read("");
    return [await stepsOf(browserFlow), await stepsOf(directGrantFlow)];
  };

  await expect(requireCodes("wrong")).rejects.toThrow("Check FALAJ_KEYCLOAK_ADMIN and FALAJ_KEYCLOAK_ADMIN_PASSWORD");
  expect((await requireCodes()).stdout).toContain("at their next sign-in");
  expect(await flowsOf(forTests)).toEqual(await flowsOf(realm("shipped")));
  expect((await requireCodes()).stdout).toContain("Nothing was changed");
});
