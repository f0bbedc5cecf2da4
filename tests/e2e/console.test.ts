import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isPasswordOf } from "@falaj/identity/testing";
import { findChromium } from "@falaj/platform/chromium";
import { canRun } from "@falaj/tools/test-data";
import type { Browser } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { ConsoleTab, openBrowser } from "../harness/console-tab.ts";
import { documentPath, sharedFalaj, type Tenant } from "../harness/index.ts";
import { aReceiver } from "../harness/receiver.ts";

const falaj = await sharedFalaj();
const { baseUrl, tokenUrl } = falaj.credentials;
const chromium = await findChromium(process.env.FALAJ_CHROMIUM);

describe("the gateway", () => {
  test("leads from / to the console", async () => {
    const { url, status } = await fetch(baseUrl);
    expect({ url, status }).toEqual({ url: `${baseUrl}/console/`, status: 200 });
  });

  test("lets the console reach no host but itself and the identity provider, and run no inline script", async () => {
    const policy = (await fetch(`${baseUrl}/console/documents`)).headers.get("content-security-policy") ?? "";
    expect(policy).toContain("default-src 'none'; script-src 'self';");
    expect(policy).not.toMatch(/unsafe|\*|data:/);
    expect(policy.match(/https?:[^ ;]*/g)).toEqual([new URL(tokenUrl).origin]);
  });
});

// One person's day, in order: each journey uses what the ones before it saved.
describe.runIf(canRun("The console's journeys", "Chromium", chromium.kind === "found"))("a finance user", () => {
  const buyer = "<img src=x onerror=alert(1)> مزارع";
  const failedId = "OLD/7-FAIL-TRANSPORT";
  let folder: string;
  let browser: Browser;
  let tab: ConsoleTab;
  let tenant: Tenant;

  const invoiceOf = async (id: string) => (await tenant.erp.get(documentPath(id, "/invoice"))).body;
  const downloaded = async (ending: string) => {
    const find = () => readdirSync(folder).find((name) => name.endsWith(ending));
    await expect.poll(find).toBeDefined();
    return readFileSync(join(folder, find() ?? ""), "utf8");
  };
  const place = { Street: "1 Wadi Road", City: "Hatta", "Emirate or region": "DXB" };

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "falaj-console-"));
    [tenant, browser] = await Promise.all([falaj.newTenant(), openBrowser(chromium.path)]);
    tab = await ConsoleTab.open(browser, baseUrl, folder);
  });
  afterEach(() => expect(tab.faults.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  test("signs in at the provider, and comes back to the page that was asked for", async () => {
    const user = { username: `finance-${tenant.id}`, roles: ["tenant-admin", "auditor"] };
    await tab.signIn((await tenant.admin.post("/users", user)).body, "/console/documents?direction=inbound");
    await tab.sees("No document matches.");
    expect(tab.page.url()).toBe(`${baseUrl}/console/documents?direction=inbound`);
    expect(await tab.text("header")).toContain("Sandbox");
  });

  test("is led to the profile, and told which field is wrong", async () => {
    await tab.visit("/new");
    await tab.press("Fill in the company profile");
    await tab.fillAll({
      "Legal name": "Wadi Supplies LLC",
      "Tax registration number (TRN)": "123",
      ...place,
      "Licence or ID number": "TL-1",
      "Kind of registration": "TL",
      "Issued by": "Dubai",
      "Bank account (IBAN)": "AE460090000000123456789",
      "Days to pay": "30",
    });
    await tab.press("Save");
    await tab.sees("A TRN is exactly 15 digits.");
    expect(await tab.page.$eval("[aria-invalid=true]", (field) => field.name)).toBe("trn");
    await tab.fill("Tax registration number (TRN)", tenant.trn);
    await tab.press("Save");
    await tab.sees("Saved.");
    expect((await tenant.erp.get("/profile")).body).toMatchObject({ trn: tenant.trn, paymentTermsDays: 30 });
  });

  test("writes an invoice from a partner and a product, and sees it delivered and reported", async () => {
    await tab.visit("/products");
    await tab.press("Add a product");
    await tab.fillAll({ Name: "Sluice gate", "Unit price": "33.35" });
    await tab.press("Save");
    await tab.sees("33.35");

    await tab.visit("/new");
    await tab.press("Add a partner");
    await tab.fillAll({ "Legal name": buyer, "Tax registration number (TRN)": "100000000200003", ...place });
    await tab.press("Save");
    await tab.dialogCloses();
    await tab.pick("Item", "Slu");
    await tab.fillAll({ Discount: "20%", Quantity: "٣", Note: "Gate 4" });
    await tab.sees("AED 84.04");
    await tab.press("العربية");
    await tab.sees("الخصم 20.01");
    await tab.press("English");
    await tab.sees("Discount 20.01");
    await tab.press("Review and issue");
    await tab.press("New series");
    await tab.fill("The next number, in full", "W/1");
    await tab.press("Save");
    await tab.sees("W/1");
    expect(await tab.barriers()).toEqual([]);
    await tab.press("Issue");

    await tab.sees("Reported to the tax authority");
    await tab.sees(buyer);
    const id = await tab.text("h1");
    expect(id).toMatch(/^W\/0*1$/);
    expect(await invoiceOf(id)).toMatchObject({
      buyer: { name: buyer },
      note: "Gate 4",
      totals: { taxInclusiveAmount: "84.04" },
    });
  });

  test("downloads its XML, its PDF and its evidence", async () => {
    for (const name of ["XML", "PDF", "Evidence"]) await tab.press(name);
    const { xml } = (await tenant.erp.get(documentPath(await tab.text("h1"), "/ubl"))).body;
    expect(await downloaded(".xml")).toBe(xml);
    expect(await downloaded(".pdf")).toMatch(/^%PDF/);
    expect(await downloaded("-evidence.zip")).toContain("manifest.json");
  });

  test("credits part of it from its page", async () => {
    const id = await tab.text("h1");
    await tab.press("Credit this invoice");
    await tab.fillAll({ "Reason for the credit": "DL8.61.1.D", "Quantity to credit: Sluice gate": "1" });
    await tab.sees("AED 28.01");
    expect(await tab.barriers()).toEqual([]);
    await tab.press("Review and issue");
    await tab.press("Issue");
    await tab.sees("Checked and stored");
    expect(await invoiceOf(await tab.text("h1"))).toMatchObject({
      documentKind: "tax-credit-note",
      precedingInvoices: [{ id }],
      totals: { taxInclusiveAmount: "28.01" },
    });
  });

  test("does not overwrite what a colleague changed while a partner's form was open", async () => {
    const [{ id, ...partner }] = (await tenant.erp.get("/partners")).body.items;
    await tab.visit("/partners");
    await tab.press("Edit");
    await tab.fill("Your code for them", "MINE");
    await tenant.erp.put(`/partners/${id}`, { ...partner, aliases: ["Theirs"] });
    await tab.press("Save");
    await tab.sees("Someone has changed this since you opened it.");
    await tab.press("Cancel");
    await tab.dialogCloses();
    await tab.press("Edit");
    await tab.fill("Your code for them", "MINE");
    await tab.press("Save");
    await tab.dialogCloses();
    expect((await tenant.erp.get(`/partners/${id}`)).body).toMatchObject({ code: "MINE", aliases: ["Theirs"] });
  });

  test("goes from the overview to what failed, and exports that list", async () => {
    await tenant.erp.ingest(tenant.anEnvelope({ id: failedId }));
    await expect.poll(async () => (await tenant.erp.get("/reports/attention")).body.failed).toBe(1);
    await tab.visit("/");
    await tab.click("a::-p-text(Not delivered, reported or mailed)");
    await tab.sees("1 found");
    await tab.press("Export as a spreadsheet");
    expect((await downloaded("documents.csv")).trim().split("\n")).toEqual([
      expect.any(String),
      expect.stringContaining(failedId),
    ]);
    await tab.press("Export the XML");
    expect(await downloaded("documents.zip")).toContain("FAIL-TRANSPORT");
    await tab.press(failedId);
    await tab.sees("This document was not delivered.");
  });

  test("credits it in full, and it needs no more action", async () => {
    await tab.press("Credit this invoice");
    await tab.fill("Reason for the credit", "DL8.61.1.A");
    await tab.press("Review and issue");
    await tab.press("Issue");
    await tab.sees("Checked and stored");
    await expect.poll(async () => (await tenant.erp.get("/reports/attention")).body.failed).toBe(0);
  });

  const secretsShown = async () => {
    await tab.sees("shown only this once");
    const secrets = await tab.page.$$eval("code", (all) => all.map((code) => code.textContent));
    await tab.press("Done");
    await tab.dialogCloses();
    return secrets;
  };
  const confirm = async (action: string, row: string) => {
    await tab.pressIn(row, action);
    await tab.page.waitForSelector("[role=dialog]");
    await tab.press(action);
  };

  test("makes an API client, replaces its secret, and revokes it", async () => {
    await tab.visit("/api-clients");
    await tab.press("Add a client");
    await tab.fill("Name", "Till");
    await tab.press("Save");
    const [clientId, first] = await secretsShown();
    await confirm("New secret", "Till");
    const [, clientSecret] = await secretsShown();
    expect(clientSecret).not.toBe(first);
    expect((await falaj.signIn({ clientId, clientSecret }, tenant.id).get("/documents")).status).toBe(200);
    await confirm("Revoke", "Till");
    await tab.sees("Revoked");
  });

  test("adds a user, replaces their password, and removes them", async () => {
    await tab.visit("/users");
    await tab.press("Add a user");
    await tab.fill("Username or email", `temp-${tenant.id}`);
    await tab.press("Save");
    const [username, first] = await secretsShown();
    await confirm("New password", username);
    const [, password] = await secretsShown();
    expect(password).not.toBe(first);
    const { issuer } = (await falaj.anonymous.get("/info")).body;
    expect(await isPasswordOf(issuer, { username, password })).toBe(true);
    await confirm("Remove", username);
    await expect.poll(() => tab.text("table")).not.toContain(username);
  });

  test("is shown another admin's callback target before replacing it, and sends a test", async () => {
    const receiver = await aReceiver();
    await tab.visit("/callbacks");
    await tab.fill("Your system's address", receiver.url);
    await tenant.admin.put("/callbacks", { url: `${receiver.url}/old`, expectedVersion: 0 });
    await tab.press("Save");
    await tab.sees("This conflicts with what is already saved.");
    await expect.poll(() => tab.page.$eval("[name=url]", (field) => field.value)).toBe(`${receiver.url}/old`);
    await tab.fill("Your system's address", receiver.url);
    await tab.page.click("[name=rotateSecret]");
    await tab.press("Save");
    expect(await secretsShown()).toHaveLength(1);
    await tab.press("Send a test");
    await expect
      .poll(async () => (await tenant.admin.get("/callbacks/deliveries")).body.items)
      .toMatchObject([{ type: "ping", state: "DELIVERED" }]);
  });

  test("verifies the audit chain, and places and releases a hold", async () => {
    await tab.visit("/audit");
    await tab.press("Verify the chain");
    await tab.sees("The chain is intact.");
    await tab.visit("/holds");
    await tab.press("Place a hold");
    await tab.fill("Reference", "Case 12/B");
    await tab.press("Save");
    await tab.dialogCloses();
    await tab.press("Release");
    await tab.sees("Release Case 12/B?");
    await tab.press("Release");
    await tab.sees("No hold is in place.");
  });

  test("is told when the gateway cannot be reached, and can try again", async () => {
    await tab.page.setOfflineMode(true);
    await tab.visit("/partners");
    await tab.sees("Check your connection.");
    await tab.page.setOfflineMode(false);
    await tab.press("Try again");
    await tab.sees(buyer);
  });

  test("goes on working when the token is no longer accepted", async () => {
    await tab.page.evaluate(() => {
      const key = Object.keys(sessionStorage).find((name) => name.startsWith("oidc.user")) ?? "";
      sessionStorage.setItem(key, JSON.stringify({ ...JSON.parse(sessionStorage[key]), access_token: "expired" }));
    });
    await tab.visit("/documents?q=OLD");
    await tab.sees("1 found");
  });

  const menu = () => tab.page.$$eval("nav a", (links) => links.map((link) => link.pathname.replace("/console", "")));
  const barriersOnEveryPage = async () => {
    const found = [];
    for (const path of [...(await menu()), `/documents/view?id=${encodeURIComponent(failedId)}`]) {
      await tab.visit(path);
      found.push(...(await tab.barriers()).map((barrier) => `${path} ${barrier}`));
    }
    return found;
  };

  test("meets no barrier on any page in English", async () => {
    expect(await menu()).toHaveLength(16);
    expect(await barriersOnEveryPage()).toEqual([]);
  });

  test("meets none in Arabic, right to left, on a phone", async () => {
    await tab.press("العربية");
    await tab.page.waitForSelector("html[lang=ar][dir=rtl] nav a");
    await tab.page.setViewport({ width: 360, height: 740 });
    expect(await barriersOnEveryPage()).toEqual([]);
  });

  test("signs out, and a colleague without a role sees no administration", async () => {
    await tab.page.setViewport({ width: 1280, height: 860 });
    await tab.press("English");
    await tab.press("Sign out");
    await tab.sees("Electronic invoicing");
    await tab.signIn((await tenant.admin.post("/users", { username: `clerk-${tenant.id}` })).body, "/console/users");
    await tab.sees("your role does not include it");
    expect(await menu()).toHaveLength(10);
  });
});
