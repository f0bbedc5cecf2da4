import { findChromium } from "@falaj/platform/chromium";
import { canRun } from "@falaj/tools/test-data";
import { describe, expect, test } from "vitest";
import { ConsoleTab } from "../harness/console-tab.ts";
import { aConsoleUser } from "../harness/console-user.ts";
import { sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();
const { baseUrl } = falaj.credentials;
const chromium = await findChromium(process.env.FALAJ_CHROMIUM);

// In order: each journey starts where the one before it ended.
describe.runIf(canRun("The console's people", "Chromium", chromium.kind === "found"))("an admin", () => {
  const user = aConsoleUser(falaj, chromium.path);
  const userNamed = async (name) =>
    (await user.tenant.admin.get("/users")).body.items.find(({ username }) => username.startsWith(name));
  const buttons = () => user.tab.page.$$eval("main button", (all) => all.map((button) => button.textContent));
  let auditor: { username: string; password: string };

  /** Ends when the page that `step` asked for has been loaded, whatever was loaded on the way. */
  async function loading(step, { page } = user.tab) {
    await page.evaluate("window.isOld = true");
    await step();
    await page.waitForFunction("!window.isOld && document.querySelector('main#content')", { polling: 100 });
  }

  test("is still in the console after pressing Back from signing in", async () => {
    const { page } = user.tab;
    await loading(() => page.evaluate("setTimeout(() => history.back())"));
    expect(page.url()).toBe(`${baseUrl}/console/`);
  });

  test("adds an auditor, who is read only by default, and changes roles", async () => {
    const { tab, tenant } = user;
    await tab.visit("/users");
    await tab.press("Add a user");
    await tab.fill("Username or email", `outside-${tenant.id}`);
    await tab.tick("Auditor");
    await tab.press("Save");
    await tab.sees("Keep this safe");
    const [username, password] = await tab.page.$$eval("[role=dialog] code", (all) => all.map((c) => c.textContent));
    auditor = { username, password };
    await tab.press("Done");
    await tab.dialogCloses();
    expect((await userNamed("outside")).roles).toEqual(["auditor", "viewer"]);

    await tab.pressIn(username, "Change roles");
    await tab.sees("or within 60 minutes.");
    await tab.tick("Administrator");
    await tab.press("Save");
    await tab.sees("Administrator · Auditor · Read only");
    await tab.dialogCloses();
    await tab.pressIn(username, "Remove");
    await tab.sees("they can go on working for up to 60 minutes");
    await tab.press("Cancel");
    await tab.dialogCloses();

    await tab.pressIn("(You)", "Change roles");
    await tab.tick("Auditor");
    await loading(() => tab.press("Save"));
    await tab.sees("Legal holds");
  });

  test("switches company, and finds nothing of one under the other, even after a reload", async () => {
    const { tab, tenant } = user;
    const other = await falaj.newTenant();
    const { body: profile } = await tenant.erp.get("/profile");
    await other.erp.put("/profile", { ...profile, trn: other.trn, tin: undefined });
    await tenant.erp.post("/products", { name: "Sluice gate" });
    await falaj.operator.put(`/ops/tenants/${other.id}/users/clerk-${tenant.id}`);

    // The next token names both companies.
    await tab.page.evaluate(() => {
      const key = Object.keys(sessionStorage).find((name) => name.startsWith("oidc.user"));
      sessionStorage.setItem(key, JSON.stringify({ ...JSON.parse(sessionStorage[key]), access_token: "expired" }));
    });
    await tab.page.goto(`${baseUrl}/console/products`);
    await tab.sees("Sluice gate");
    await tab.visit("/new");
    await tab.fill("Note", "Half typed");

    await loading(() => tab.page.select("header select", other.id));
    await tab.visit("/products");
    await tab.sees("No products to show.");
    await loading(() => tab.page.reload());
    await tab.sees("No products to show.");
    await tab.visit("/new");
    expect(await tab.valueIn("Note")).toBe("");
    await tab.visit("/users");
    await tab.sees("Also works for another company.");
    expect(await tab.barriers()).toEqual([]);

    await loading(() => tab.page.select("header select", tenant.id));
    await tab.visit("/new");
    expect(await tab.valueIn("Note")).toBe("Half typed");
  });

  test("signs out of every tab, also of one that was elsewhere at the time", async () => {
    const { tab } = user;
    const another = async () => {
      const opened = new ConsoleTab(await tab.page.browserContext().newPage(), baseUrl);
      await opened.page.goto(baseUrl);
      await loading(() => opened.press("Sign in"), opened);
      return opened;
    };
    const [open, away] = [await another(), await another()];
    await away.page.goto(`${baseUrl}/health`);
    await tab.page.bringToFront();
    await tab.press("Sign out");
    await tab.sees("Electronic invoicing");

    await away.page.goto(baseUrl);
    for (const each of [open, away]) {
      await each.page.bringToFront();
      await each.sees("Electronic invoicing");
      expect(await each.page.evaluate("Object.keys(sessionStorage).join()")).not.toContain("oidc.user");
      await each.page.close();
    }
  });

  test("who is read only is offered nothing that changes", async () => {
    const { tab } = user;
    await tab.signIn(auditor);
    await tab.sees("Read only");
    for (const path of ["/new", "/upload", "/documents/credit?id=1", "/documents/reissue?id=1"]) {
      await tab.page.evaluate(`history.pushState(null, "", "/console${path}"), dispatchEvent(new Event("popstate"))`);
      await tab.sees("your role does not include it");
      await tab.page.click("nav a[href$='/products']");
      await tab.sees("Sluice gate");
    }
    for (const path of ["/partners", "/products", "/preferences", "/users", "/api-clients", "/profile"]) {
      await tab.visit(path);
      expect([path, await buttons()]).toEqual([path, path === "/preferences" ? ["Download the export"] : []]);
    }
    expect(await tab.valueIn("Tax registration number (TRN)")).toBe(user.tenant.trn);
    expect(await tab.page.$$("main :is(input, select):enabled")).toEqual([]);
  });
});
