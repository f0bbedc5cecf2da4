import { hash, randomBytes, randomUUID } from "node:crypto";
import { createRemoteJWKSet, jwtVerify } from "jose";
import { describe, expect, test } from "vitest";
import { generatePassword } from "../admin.ts";
import { grantsIn } from "../claims.ts";
import { CONSOLE_CLIENT_ID } from "../realm.ts";
import { Browser } from "./browser.ts";
import { isPasswordOf, machineToken, requestToken, userToken } from "./tokens.ts";

const unique = (prefix) => `${prefix}-${randomBytes(4).toString("hex")}`;

/** What every identity provider must do. `provider()` gives `{admin, issuer, audience, consoleUrl}`. */
export function describeIdentityProvider(provider) {
  async function claimsOf({ access_token }) {
    const { issuer, audience } = provider();
    const keys = createRemoteJWKSet(new URL(`${issuer}/protocol/openid-connect/certs`));
    return (await jwtVerify(access_token, keys, { issuer, audience, algorithms: ["RS256"] })).payload;
  }

  async function aClient(scopes = ["svc:ingest"]) {
    const client = { clientId: unique("erp"), tenantId: unique("tenant"), scopes };
    return { client, clientId: client.clientId, clientSecret: await provider().admin.provisionClient(client) };
  }

  async function aUser(fields = {}) {
    const user = {
      username: unique("user"),
      password: generatePassword(),
      tenantId: unique("tenant"),
      roles: [],
      ...fields,
    };
    return { ...user, ...(await provider().admin.createUser(user)).user };
  }

  const signsIn = async (client) => (await machineToken(provider().issuer, client)).ok;

  describe("machine clients", () => {
    test("a token names the client, its one tenant and its scope", async () => {
      const erp = await aClient();
      const answer = await machineToken(provider().issuer, erp);
      expect(answer).toMatchObject({ token_type: "Bearer", expires_in: expect.any(Number) });
      expect(answer.refresh_token).toBeUndefined();
      const claims = await claimsOf(answer);
      expect(claims).toMatchObject({
        svc_principal_kind: "machine",
        azp: erp.clientId,
        tenant: erp.client.tenantId,
        scope: "svc:ingest",
      });
      expect(claims.realm_access).toBeUndefined();
    });

    test("a client gets no scope that it was not given", async () => {
      const reader = await aClient(["svc:audit-read"]);
      expect((await claimsOf(await machineToken(provider().issuer, reader, "svc:audit-read"))).scope).toBe(
        "svc:audit-read",
      );
      const greedy = await machineToken(provider().issuer, reader, "svc:ingest svc:audit-read");
      expect(greedy.ok ? (await claimsOf(greedy)).scope : greedy.error).toMatch(/^(svc:audit-read|invalid_scope)$/);
    });

    test("provisioning again resumes the client, and only the newer secret works", async () => {
      const erp = await aClient();
      const clientSecret = await provider().admin.provisionClient(erp.client);
      expect([await signsIn(erp), await signsIn({ ...erp, clientSecret })]).toEqual([false, true]);
    });

    test("a rotation ends the old secret at once", async () => {
      const erp = await aClient();
      expect(await signsIn(erp)).toBe(true);
      const clientSecret = await provider().admin.rotateSecret(erp.clientId);
      expect([await signsIn(erp), await signsIn({ ...erp, clientSecret })]).toEqual([false, true]);
    });

    test("nothing brings a disabled client back", async () => {
      const { admin } = provider();
      const erp = await aClient();
      await admin.disableClient(erp.clientId);
      expect(await signsIn(erp)).toBe(false);
      expect(await signsIn({ ...erp, clientSecret: await admin.rotateSecret(erp.clientId) })).toBe(false);
      expect(await signsIn({ ...erp, clientSecret: await admin.provisionClient(erp.client) })).toBe(false);
    });

    test("an unknown client has no secret to rotate, and is disabled already", async () => {
      expect(await provider().admin.rotateSecret("nobody")).toBeUndefined();
      await expect(provider().admin.disableClient("nobody")).resolves.toBeUndefined();
    });
  });

  describe("users", () => {
    test("a token carries the tenant and the roles, and is not a machine's", async () => {
      const user = await aUser({ roles: ["auditor"] });
      const claims = await claimsOf(await userToken(provider().issuer, user));
      expect(claims).toMatchObject({ sub: user.id, preferred_username: user.username, tenant: user.tenantId });
      expect(claims.realm_access.roles).toEqual(["auditor"]);
      expect(claims.svc_principal_kind).toBeUndefined();
      expect(await userToken(provider().issuer, { ...user, password: "wrong" })).toMatchObject({
        error: "invalid_grant",
      });
    });

    test("an operator belongs to no tenant", async () => {
      const claims = await claimsOf(
        await userToken(provider().issuer, await aUser({ tenantId: null, roles: ["operator"] })),
      );
      expect([claims.tenant, claims.realm_access.roles]).toEqual([undefined, ["operator"]]);
    });

    test("a username is taken whatever its case and tenant", async () => {
      const { username, password } = await aUser();
      const twin = { username: username.toUpperCase(), password, tenantId: "other", roles: [] };
      expect(await provider().admin.createUser(twin)).toEqual({ kind: "username-taken" });
    });

    test("a tenant lists its own users, and not those of a tenant with a similar id", async () => {
      const tenantId = unique("tenant");
      const second = await aUser({ tenantId, username: unique("b") });
      const first = await aUser({ tenantId, username: `${unique("a")}@example.ae`, roles: ["tenant-admin"] });
      await aUser({ tenantId: `${tenantId}-2` });
      await aUser({ tenantId: tenantId.toUpperCase() });
      expect(await provider().admin.listUsers(tenantId)).toEqual(
        [first, second].map(({ id, username, roles }) => ({ id, username, roles, tenantIds: [tenantId] })),
      );
    });

    test("only a user's own tenant finds them by id", async () => {
      const { admin } = provider();
      const tenantId = unique("tenant");
      const { id, username, roles } = await aUser({ tenantId });
      expect(await admin.findMember(tenantId, id)).toEqual({ id, username, roles, tenantIds: [tenantId] });
      expect(await admin.findMember(tenantId.toUpperCase(), id)).toBeUndefined();
      expect(await admin.findMember(tenantId, "../clients")).toBeUndefined();
    });

    test("only a user's own tenant resets their password, and the old one ends", async () => {
      const { admin, issuer } = provider();
      const user = await aUser();
      const renewed = { ...user, password: generatePassword() };
      const working = async () => [await isPasswordOf(issuer, user), await isPasswordOf(issuer, renewed)];
      expect(await admin.resetPassword("other", user.id, renewed.password)).toBe(false);
      expect(await working()).toEqual([true, false]);
      expect(await admin.resetPassword(user.tenantId, user.id, renewed.password)).toBe(true);
      expect(await working()).toEqual([false, true]);
    });

    test("only a user's own tenant removes them", async () => {
      const { admin, issuer } = provider();
      const user = await aUser();
      for (const id of [randomUUID(), "../clients", ".."]) {
        expect(await admin.removeUser(user.tenantId, id)).toBe(false);
      }
      expect(await admin.removeUser("other", user.id)).toBe(false);
      expect(await admin.removeUser(user.tenantId, user.id)).toBe(true);
      expect((await userToken(issuer, user)).ok).toBe(false);
    });
  });

  describe("roles and tenants", () => {
    /** What a new token grants, once the provider is seen to say the same when asked. */
    async function grantsOf(user) {
      const { admin, issuer } = provider();
      const { roles, tenantIds } = grantsIn(await claimsOf(await userToken(issuer, user)));
      for (const account of [await admin.standingOf(user.id), await admin.findUser(user.username.toUpperCase())]) {
        expect([account.roles.toSorted(), account.tenantIds.toSorted()]).toEqual([roles.sort(), tenantIds.sort()]);
      }
      return { roles, tenantIds };
    }

    test("a user is a viewer from the start, and each change of roles is in their next token", async () => {
      const user = await aUser({ roles: ["auditor", "viewer"] });
      expect((await grantsOf(user)).roles).toEqual(["auditor", "viewer"]);
      expect(await provider().admin.setRoles("other", user.id, [])).toBe(false);
      for (const roles of [["tenant-admin"], ["auditor", "tenant-admin", "viewer"], []]) {
        expect(await provider().admin.setRoles(user.tenantId, user.id, roles)).toBe(true);
        expect((await grantsOf(user)).roles).toEqual(roles);
      }
    });

    test.each([
      ["first", [0, 1, 2]],
      ["newest", [2, 1, 0]],
    ])("a user of three tenants loses them one by one, the %s first, and goes with the last", async (_, order) => {
      const { admin, issuer } = provider();
      const tenants = ["a", "b", "c"].map(unique);
      const user = await aUser({ tenantId: tenants[0], roles: ["auditor"] });
      for (const tenantId of [...tenants, tenants[1]]) expect(await admin.addTenant(tenantId, user.id)).toBe(true);
      expect(await admin.listUsers(tenants[1].toUpperCase())).toEqual([]);

      let left = tenants;
      for (const tenantId of order.map((index) => tenants[index])) {
        expect(await grantsOf(user)).toEqual({ roles: ["auditor"], tenantIds: left });
        expect(await admin.listUsers(tenantId)).toMatchObject([{ id: user.id }]);
        expect(await admin.removeUser(tenantId, user.id)).toBe(true);
        expect(await admin.listUsers(tenantId)).toEqual([]);
        left = left.filter((each) => each !== tenantId);
      }
      expect((await userToken(issuer, user)).ok).toBe(false);
      expect([await admin.standingOf(user.id), await admin.findUser(user.username)]).toEqual([undefined, undefined]);
    });

    test("no tenant is given to a user who has none", async () => {
      const operator = await aUser({ tenantId: null, roles: ["operator"] });
      expect(await provider().admin.addTenant("demo", operator.id)).toBe(false);
      expect(await grantsOf(operator)).toEqual({ roles: ["operator"], tenantIds: [] });
    });

    test("a new password dates the end of the user's sessions", async () => {
      const { admin, issuer } = provider();
      const user = await aUser();
      const issuedAt = (await claimsOf(await userToken(issuer, user))).iat * 1000;
      expect((await admin.standingOf(user.id)).notBefore.getTime()).toBe(0);
      await admin.resetPassword(user.tenantId, user.id, generatePassword());
      expect((await admin.standingOf(user.id)).notBefore.getTime()).toBeGreaterThanOrEqual(issuedAt);
    });
  });

  describe("the console", () => {
    const verifier = randomBytes(32).toString("base64url");
    const redirect = () => `${provider().consoleUrl}/`;
    const endpoint = (name, query) =>
      `${provider().issuer}/protocol/openid-connect/${name}?${new URLSearchParams(query)}`;
    const authorize = (
      pkce = { code_challenge: hash("sha256", verifier, "base64url"), code_challenge_method: "S256" },
      to = redirect(),
    ) =>
      endpoint("auth", {
        client_id: CONSOLE_CLIENT_ID,
        response_type: "code",
        scope: "openid profile",
        redirect_uri: to,
        ...pkce,
      });
    const exchange = (form) =>
      requestToken(
        provider().issuer,
        { client_id: CONSOLE_CLIENT_ID, ...form },
        { origin: new URL(redirect()).origin },
      );
    const refresh = ({ refresh_token }) => exchange({ grant_type: "refresh_token", refresh_token });

    async function signIn(user, code_verifier = verifier) {
      const browser = new Browser(provider().issuer);
      const { url } = await browser.submit(await browser.open(authorize()), {
        username: user.username,
        password: user.password,
      });
      const code = url.searchParams.get("code");
      return {
        browser,
        tokens: await exchange({ grant_type: "authorization_code", code, code_verifier, redirect_uri: redirect() }),
      };
    }

    test("signs a user in with PKCE from its own origin, refreshes, and signs out", async () => {
      const user = await aUser({ roles: ["tenant-admin"] });
      const { browser, tokens } = await signIn(user);
      expect(tokens.headers.get("access-control-allow-origin")).toBe(new URL(redirect()).origin);
      const renewed = await refresh(tokens);
      expect(await claimsOf(renewed)).toMatchObject({
        tenant: user.tenantId,
        realm_access: { roles: ["tenant-admin"] },
      });
      expect((await browser.open(authorize())).url.searchParams.has("code")).toBe(true);

      const page = await browser.open(
        endpoint("logout", { id_token_hint: tokens.id_token, post_logout_redirect_uri: redirect() }),
      );
      expect((page.html ? await browser.submit(page, { logout: "yes" }) : page).url.href).toBe(redirect());
      expect(await refresh(renewed)).toMatchObject({ error: "invalid_grant" });
    });

    test("gets no token without PKCE or with the wrong verifier, and no code goes to another address", async () => {
      const browser = new Browser(provider().issuer);
      expect((await browser.open(authorize({}))).url.searchParams.get("error")).toBe("invalid_request");
      expect((await signIn(await aUser(), "x".repeat(43))).tokens).toMatchObject({ error: "invalid_grant" });
      expect((await browser.open(authorize(undefined, "https://elsewhere.example/"))).status).toBe(400);
    });

    test.each(["removeUser", "resetPassword"])("%s ends the user's session", async (change) => {
      const user = await aUser();
      const { browser, tokens } = await signIn(user);
      await provider().admin[change](user.tenantId, user.id, generatePassword());
      expect(await refresh(tokens)).toMatchObject({ error: "invalid_grant" });
      expect((await browser.open(authorize())).html).toContain('name="password"');
    });
  });
}
