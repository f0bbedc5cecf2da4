import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findChromium } from "@falaj/platform/chromium";
import { canRun } from "@falaj/tools/test-data";
import { unzipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { aConsoleUser } from "../harness/console-user.ts";
import { sharedFalaj, until } from "../harness/index.ts";
import { aReceiver } from "../harness/receiver.ts";

const falaj = await sharedFalaj();
const chromium = await findChromium(process.env.FALAJ_CHROMIUM);

describe.runIf(canRun("The console's screens", "Chromium", chromium.kind === "found"))("a screen", () => {
  const user = aConsoleUser(falaj, chromium.path, ["tenant-admin", "auditor"]);
  const numbers = ["CON", "con", "Nul.", "LPT¹", "Σ-σ", "Σ-ς"];
  const downloaded = async (name: string) => {
    await expect.poll(() => existsSync(join(user.folder, name))).toBe(true);
    return readFileSync(join(user.folder, name));
  };

  beforeAll(async () => {
    const { erp, anEnvelope } = user.tenant;
    for (const id of numbers) expect((await erp.ingest(anEnvelope({ id }))).status).toBe(201);
    await until(
      () => erp.get("/documents?state=compliant"),
      ({ body }) => body.total === numbers.length,
    );
  });

  test("exports what was typed a moment before", async () => {
    const { tab } = user;
    await tab.visit("/documents");
    // In one turn of the page's event loop, so that no pause after typing can have ended.
    await tab.page.evaluate(async () => {
      const button = [...document.querySelectorAll("button")].find((each) => each.textContent.includes("spreadsheet"));
      document.querySelector("[name=q]").focus();
      document.execCommand("insertText", false, "Nul");
      await Promise.resolve();
      button.focus();
      button.click();
    });
    const [, ...rows] = String(await downloaded("documents.csv"))
      .trim()
      .split("\n");
    expect(rows).toEqual([expect.stringContaining("Nul.")]);
  });

  test.each(["99", "99999", "two"])("shows the nearest page for page %s", async (page) => {
    const { tab } = user;
    await tab.visit(`/documents?direction=outbound&page=${page}`);
    await tab.sees("LPT¹");
    expect(await tab.text("main")).not.toMatch(/No document matches|did not work/);
  });

  test("exports a zip whose every name Windows takes", async () => {
    await user.tab.press("Export the XML");
    const names = Object.keys(unzipSync(await downloaded("documents.zip"))).map((name) => name.toUpperCase());
    expect(names.sort()).toEqual(
      ["CON_", "CON_ (2)", "NUL_", "LPT¹_", "Σ-Σ", "Σ-Σ (2)"].map((name) => `OUTBOUND/${name}.XML`).sort(),
    );
  });

  const rows = () => user.tab.page.$$eval("tbody tr", (all) => all.map((row) => row.textContent));

  test("counts dead callbacks, finds them behind newer ones, and offers them before a new address ends them", async () => {
    const { tab, tenant } = user;
    const [receiver, supplier] = [await aReceiver(400), await falaj.newTenant()];
    const deliveries = async () => (await tenant.admin.get("/callbacks/deliveries")).body;
    await tenant.admin.put("/callbacks", { url: receiver.url, expectedVersion: 0 });
    await supplier.erp.ingest(supplier.anEnvelope({ id: "SUP/77", buyer: tenant.party }));
    await until(deliveries, ({ undelivered }) => undelivered.retryable === 2);
    receiver.status = 204;
    await Promise.all(Array.from({ length: 25 }, () => tenant.admin.post("/callbacks/test")));
    await until(deliveries, ({ undelivered }) => undelivered.pending === 0);

    await tab.visit("/callbacks");
    await tab.press("Older");
    await tab.sees("SUP/77");
    await tab.visit("/");
    await tab.sees("Failed callbacks");
    expect(await tab.text("a[href*=callbacks].attention")).toMatch(/^2\s+Failed callbacks/);
    await tab.click("a::-p-text(Failed callbacks)");
    await expect.poll(rows).toEqual(Array(2).fill(expect.stringMatching(/SUP\/77Gave up.*Try again/)));

    const canSave = () => tab.page.$eval("[type=submit]", (button) => !button.disabled);
    expect(await canSave()).toBe(false);
    await tab.fill("Your system's address", `${receiver.url}/new`);
    await tab.sees("Events not yet delivered: 2.");
    await tab.fill("Your system's address", receiver.url);
    await expect.poll(canSave).toBe(false);
    await tab.fill("Your system's address", `${receiver.url}/new`);
    await tab.press("Save");
    await tab.sees("never sent again: 2.");
    expect(await rows()).toEqual(Array(2).fill(expect.stringMatching(/From before the last save$/)));
    await tab.press("Download what was not delivered");
    const refused = receiver.requests.slice(0, 2).map(({ body }) => JSON.parse(body));
    expect(new Set(JSON.parse(await downloaded("undelivered-events.json")))).toEqual(new Set(refused));
  });

  test("tells one document's audit records in sentences, by its number", async () => {
    const { tab, tenant } = user;
    const [{ integrationId }] = (
      await until(
        () => tenant.erp.get("/documents?q=SUP/77"),
        ({ body }) => body.total > 0,
      )
    ).body.items;
    await tenant.erp.put(`/documents/${integrationId}/review`, { status: "approved", note: "Goods counted" });
    const login = await tenant.admin.post("/users", { username: `auditor-${tenant.id}`, roles: ["auditor"] });
    const auditor = falaj.signIn(login.body, tenant.id);
    await until(
      async () => JSON.stringify((await auditor.get(`/audit?document=${integrationId}`)).body),
      (records) => ["document.received", "document.reviewed", "REPORTED"].every((each) => records.includes(each)),
    );
    await tab.visit("/audit");
    await tab.pick("Document", "SUP/77");
    await tab.sees("Only the records of SUP/77");
    expect(new URL(tab.page.url()).search).toBe(`?document=${integrationId}`);
    await tab.sees("SUP/77 was received.");
    await tab.sees("SUP/77 was approved.");
    await tab.sees("Goods counted");
    await tab.sees("The tax authority accepted the report on SUP/77.");
    await expect.poll(async () => (await rows()).filter((row) => !row.includes("SUP/77"))).toEqual([]);
    await tab.fill("What", "leg");
    await expect.poll(() => tab.text("table")).not.toContain("was received");
    await tab.sees("Only the records of SUP/77");
    expect(await tab.text("main")).not.toContain(integrationId);
  });

  test("refuses a hold's days in plain words, and does not list a hold among deliveries", async () => {
    const { tab } = user;
    const enter = (name, day) =>
      tab.page.$eval(`[name=${name}]`, (field, value) => Object.assign(field, { value }).name, day);
    await tab.visit("/holds");
    await tab.press("Place a hold");
    await tab.fill("Reference", "Case 9");
    await enter("fromOccurredAt", "2026-07-02");
    await enter("toOccurredAt", "2026-07-01");
    await tab.press("Save");
    await tab.sees("The first day must not be after the last.");
    await enter("toOccurredAt", "2026-07-31");
    await tab.press("Save");
    await tab.sees("31 Jul 2026");

    await tab.visit("/audit?action=leg");
    await tab.sees("The tax authority accepted the report");
    expect(await tab.text("table")).not.toContain("Case 9");
  });

  test("filters the audit chain by the days that its rows show", async () => {
    const { tab } = user;
    await tab.visit("/audit?action=legal-hold");
    await tab.pressIn("The legal hold Case 9 was placed.", "Technical record");
    await tab.page.waitForSelector("pre");
    const at = new Date(JSON.parse(await tab.text("pre")).occurredAt);
    // A place where it was another day than in UTC.
    const timeZone = at.getUTCHours() < 12 ? "Etc/GMT+12" : "Etc/GMT-14";
    await tab.page.emulateTimezone(timeZone);
    const [there, inUtc] = [timeZone, "UTC"].map((zone) => at.toLocaleDateString("sv", { timeZone: zone }));
    await tab.visit(`/audit?action=legal-hold&from=${there}&to=${there}`);
    await tab.sees("Case 9");
    await tab.visit(`/audit?action=legal-hold&from=${inUtc}&to=${inUtc}`);
    await tab.sees("No record matches.");
  });

  test("says in Arabic why a document failed, and names no setting", async () => {
    const { tab, tenant } = user;
    const stranger = { endpoint: { scheme: "0235", value: "1009999999" }, taxRegistrationId: "100999999900003" };
    await tenant.erp.ingest(tenant.anEnvelope({ id: "LOST-1", buyer: stranger }));
    await until(
      () => tenant.erp.get("/documents/LOST-1"),
      ({ body }) => body.failures?.[0]?.reason.includes("FALAJ_"),
    );
    await tab.press("العربية");
    await tab.page.waitForSelector("html[lang=ar] nav a");
    await tab.visit("/documents/view?id=LOST-1");
    await tab.sees("في البيئة التجريبية لا توجد عليها إلا الشركات المسجّلة");
    expect(await tab.text("main")).not.toContain("FALAJ_");
  });
});
