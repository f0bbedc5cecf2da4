import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { profile } from "@falaj/csv/testing";
import type { Browser } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { ConsoleTab, openBrowser } from "./console-tab.ts";
import type { Falaj, Tenant } from "./falaj.ts";

export interface ConsoleUser {
  tab: ConsoleTab;
  tenant: Tenant;
  /** Where downloads go. */
  folder: string;
  /** Chooses a file with this content on the page that is open. */
  upload(name: string, content: string | Uint8Array): Promise<void>;
}

/** For a suite: the signed-in admin of a new tenant that has a profile. It is filled in before the first test. */
export function aConsoleUser(falaj: Falaj, chromiumPath: string, roles = ["tenant-admin"]): ConsoleUser {
  let browser: Browser;
  const user = {
    async upload(name, content) {
      writeFileSync(join(user.folder, name), content);
      await user.tab.upload(join(user.folder, name));
    },
  } as ConsoleUser;
  beforeAll(async () => {
    user.folder = mkdtempSync(join(tmpdir(), "falaj-console-"));
    [user.tenant, browser] = await Promise.all([falaj.newTenant(), openBrowser(chromiumPath)]);
    const { id, trn, erp, admin } = user.tenant;
    await erp.put("/profile", { ...profile, trn, tin: undefined, paymentTermsDays: 30 });
    user.tab = await ConsoleTab.open(browser, falaj.credentials.baseUrl, user.folder);
    await user.tab.signIn((await admin.post("/users", { username: `clerk-${id}`, roles })).body);
  });
  afterEach(() => expect(user.tab.faults.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    rmSync(user.folder, { recursive: true, force: true });
  });
  return user;
}
