import { createHmac, hash, randomUUID } from "node:crypto";
import { generatePassword, signInByDevice } from "@falaj/identity";
import { requestToken } from "@falaj/identity/testing";
import { findChromium } from "@falaj/platform/chromium";
import { canRun } from "@falaj/tools/test-data";
import { decodeJwt } from "jose";
import type { Browser } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openBrowser } from "../harness/console-tab.ts";

const chromium = await findChromium(process.env.FALAJ_CHROMIUM);
const code_verifier = "x".repeat(43);

/** What an authenticator app shows (RFC 6238). Keycloak takes each code once, and also takes the next period's. */
export function codeOf(secret: string, periodsAhead = 0): string {
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(Date.now() / 30_000) + periodsAhead));
  const digest = createHmac("sha1", secret).update(counter).digest();
  const number = digest.readUInt32BE(digest.readUInt8(19) & 0xf) & 0x7fffffff;
  return String(number % 1e6).padStart(6, "0");
}

/** Somebody at Keycloak's pages. Each step gives the name of what is asked of them next. */
class Person {
  constructor(page, issuer, user, returnUrl) {
    Object.assign(this, { page, issuer, user, client: { client_id: "falaj-console", redirect_uri: returnUrl } });
  }

  async open(url = this.#consoleSignIn()) {
    await this.page.goto(url);
    return this.#asked();
  }

  async signIn(url?) {
    expect(await this.open(url)).toBe("password");
    return this.#submit({ "#username": this.user.username, "#password": this.user.password });
  }

  async setUpCode() {
    this.secret = await this.page.$eval("#totpSecret", (input) => input.value);
    return this.#submit({ "#totp": codeOf(this.secret), "#userLabel": "Phone" });
  }

  giveCode(code = codeOf(this.secret, 1)) {
    return this.#submit({ "#otp": code });
  }

  async closeBrowser() {
    await (await this.page.createCDPSession()).send("Network.clearBrowserCookies");
  }

  tokens() {
    const code = new URL(this.page.url()).searchParams.get("code");
    return requestToken(this.issuer, { ...this.client, grant_type: "authorization_code", code, code_verifier });
  }

  #consoleSignIn() {
    const pkce = { code_challenge: hash("sha256", code_verifier, "base64url"), code_challenge_method: "S256" };
    const query = new URLSearchParams({ ...this.client, ...pkce, response_type: "code", scope: "openid" });
    return `${this.issuer}/protocol/openid-connect/auth?${query}`;
  }

  async #submit(fields) {
    for (const [selector, text] of Object.entries(fields)) {
      await this.page.focus(selector);
      await this.page.keyboard.sendCharacter(text);
    }
    await Promise.all([this.page.waitForNavigation(), this.page.keyboard.press("Enter")]);
    return this.#asked();
  }

  async #asked() {
    if (this.page.url().startsWith(this.client.redirect_uri)) return "nothing";
    if (await this.page.$("#password-new")) {
      this.user.password = generatePassword();
      return this.#submit({ "#password-new": this.user.password, "#password-confirm": this.user.password });
    }
    const pages = { "#username": "password", "#totp": "a new code", "#otp": "the code", "[name=accept]": "consent" };
    for (const [selector, name] of Object.entries(pages)) if (await this.page.$(selector)) return name;
    return this.page.$eval("body", (body) => body.textContent);
  }
}

/** What holds of a realm that requires one-time codes. Something must answer at `returnUrl`. */
export function describeOneTimeCodes({ issuer, admin, api }, returnUrl) {
  describe.runIf(canRun("One-time codes", "Chromium", chromium.kind === "found"))("in a browser", () => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await openBrowser(chromium.path);
    });
    afterAll(() => browser.close());

    async function aPerson(roles) {
      const login = { username: randomUUID(), password: generatePassword() };
      const { user } = await admin.createUser({ ...login, tenantId: "demo", roles });
      const page = await (await browser.createBrowserContext()).newPage();
      return new Person(page, issuer, { ...login, id: user.id }, returnUrl);
    }

    test("an admin sets up a code at the first sign-in, and gives it once in each later session", async () => {
      const person = await aPerson(["tenant-admin"]);
      expect(await person.signIn()).toBe("a new code");
      expect(await person.setUpCode()).toBe("nothing");
      expect(decodeJwt((await person.tokens()).access_token).realm_access.roles).toEqual(["tenant-admin"]);
      expect(await person.open()).toBe("nothing");

      await person.closeBrowser();
      expect(await person.signIn()).toBe("the code");
      expect(await person.giveCode(codeOf(person.secret, 1000))).toBe("the code");
      expect(await person.giveCode()).toBe("nothing");
      expect(await person.open()).toBe("nothing");
    });

    test("an operator who is an admin too is asked for one code by the command line's link", async () => {
      const person = await aPerson(["operator", "tenant-admin"]);
      expect(await person.signIn()).toBe("a new code");
      await person.setUpCode();
      await person.closeBrowser();
      const token = await signInByDevice(issuer, async (url) => {
        expect(await person.signIn(url)).toBe("the code");
        expect(await person.giveCode()).toBe("consent");
        await Promise.all([person.page.waitForNavigation(), person.page.click("[name=accept]")]);
      });
      expect(decodeJwt(token).realm_access.roles).toContain("operator");
    });

    test("another user needs no code, until they are given a role in the middle of a session", async () => {
      const person = await aPerson(["auditor"]);
      expect(await person.signIn()).toBe("nothing");
      expect(await person.open()).toBe("nothing");

      const path = `/users/${person.user.id}/role-mappings/realm`;
      const body = (await api("GET", `${path}/available`)).body.filter(({ name }) => name === "operator");
      await api("POST", path, { body });
      expect(await person.open()).toBe("a new code");
      // Leaving the page is no way round it.
      expect(await person.open()).toBe("a new code");
      expect(await person.setUpCode()).toBe("nothing");

      // Whoever has a code is asked for it, whatever their roles.
      await api("DELETE", path, { body });
      await person.closeBrowser();
      expect(await person.signIn()).toBe("the code");
    });

    test("a session that began without a code cannot refresh its token into an admin's", async () => {
      const person = await aPerson([]);
      await person.signIn();
      const { refresh_token } = await person.tokens();
      const refresh = () => requestToken(issuer, { ...person.client, grant_type: "refresh_token", refresh_token });
      expect(await refresh()).toHaveProperty("access_token");
      await admin.setRoles("demo", person.user.id, ["tenant-admin"]);
      expect(await refresh()).toMatchObject({ error: "invalid_grant" });
    });

    test("Keycloak's own client gives no token for a password", async () => {
      const person = await aPerson([]);
      await person.signIn();
      await admin.setRoles("demo", person.user.id, ["tenant-admin"]);
      const { username, password } = person.user;
      const body = new URLSearchParams({ client_id: "admin-cli", grant_type: "password", username, password });
      const answer = await fetch(`${issuer}/protocol/openid-connect/token`, { method: "POST", body });
      expect(answer.status).toBe(401);
    });
  });
}
