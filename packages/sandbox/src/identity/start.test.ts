import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Browser, describeIdentityProvider, machineToken, userToken } from "@falaj/identity/testing";
import { createRemoteJWKSet, jwtVerify } from "jose";
import { afterAll, expect, test, vi } from "vitest";
import { Directory } from "./directory.ts";
import { startSandboxIdentity } from "./index.ts";

const dataDir = mkdtempSync(join(tmpdir(), "falaj-identity-"));
const audience = "falaj-api";
const consoleUrl = "http://127.0.0.1:8080/console";
const start = (port) => startSandboxIdentity({ dataDir, port, audience, consoleUrl: () => consoleUrl });
const printed = [vi.spyOn(console, "warn"), vi.spyOn(console, "info")];
let sandbox = await start(0);

afterAll(async () => {
  await sandbox.close();
  rmSync(dataDir, { recursive: true });
});

describeIdentityProvider(() => ({ ...sandbox, audience, consoleUrl }));

test("the sign-in page says sandbox, may load nothing from elsewhere and shows a refused name as text", async () => {
  const browser = new Browser(sandbox.issuer);
  const { authorization_endpoint } = await (await fetch(`${sandbox.issuer}/.well-known/openid-configuration`)).json();
  const query = new URLSearchParams({
    client_id: "falaj-console",
    response_type: "code",
    scope: "openid",
    redirect_uri: "http://localhost:8080/console/",
    code_challenge: "x".repeat(43),
    code_challenge_method: "S256",
  });
  const page = await browser.submit(await browser.open(`${authorization_endpoint}?${query}`), {
    username: '"><b>',
    password: "x",
  });
  expect(page.html).toMatch(/sandbox.*The username or the password is wrong/s);
  expect(page.html).not.toContain("<b>");
  expect(page.headers.get("content-security-policy")).toContain("default-src 'none'");

  // A sign-in that is over leads back to the console, and to nowhere else.
  expect((await new Browser(sandbox.issuer).open(page.url)).url.href).toBe("http://localhost:8080/console/");
  page.url.searchParams.set("back", "https://elsewhere.example/");
  expect((await new Browser(sandbox.issuer).open(page.url)).html).toContain("This sign-in has expired");
});

test("a port that is taken is an error", async () => {
  await expect(start(sandbox.port)).rejects.toMatchObject({ code: "EADDRINUSE" });
});

test("tokens, clients and users outlive a restart, in private files that hold no secret or password", async () => {
  const erp = { clientId: "erp", tenantId: "demo", scopes: ["svc:ingest"] };
  const user = { username: "mariam", password: "correct horse", tenantId: "demo", roles: [] };
  const clientSecret = await sandbox.admin.provisionClient(erp);
  await sandbox.admin.createUser(user);
  const { access_token } = await machineToken(sandbox.issuer, { ...erp, clientSecret });

  await sandbox.close();
  sandbox = await start(0);

  const keys = createRemoteJWKSet(new URL(`${sandbox.issuer}/protocol/openid-connect/certs`));
  expect((await jwtVerify(access_token, keys)).payload.tenant).toBe("demo");
  expect((await machineToken(sandbox.issuer, { ...erp, clientSecret })).ok).toBe(true);
  expect((await userToken(sandbox.issuer, user)).ok).toBe(true);
  for (const name of readdirSync(join(dataDir, "identity"))) {
    const path = join(dataDir, "identity", name);
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect(readFileSync(path, "utf8")).not.toMatch(new RegExp(`${clientSecret}|${user.password}`));
  }
});

test("a user stored with a single tenant is read, and can be given another", async () => {
  const path = join(dataDir, "released.json");
  const user = { id: "u-1", username: "mariam", roles: ["auditor"] };
  writeFileSync(path, JSON.stringify({ clients: [], users: [{ ...user, tenantId: "demo", passwordHash: {} }] }));
  await new Directory(path).addTenant("other", user.id);
  expect(await new Directory(path).listUsers("demo")).toEqual([{ ...user, tenantIds: ["demo", "other"] }]);
});

test("no flow prints a warning", () => {
  expect(printed.flatMap((spy) => spy.mock.calls)).toEqual([]);
});
