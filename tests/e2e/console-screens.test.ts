import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findChromium } from "@falaj/platform/chromium";
import { canRun } from "@falaj/tools/test-data";
import { unzipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { aConsoleUser } from "../harness/console-user.ts";
import { sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const chromium = await findChromium(process.env.FALAJ_CHROMIUM);

describe.runIf(canRun("The console's screens", "Chromium", chromium.kind === "found"))("a screen", () => {
  const user = aConsoleUser(falaj, chromium.path);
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

  test.each(["99", "99999", "0", "two"])("shows the nearest page for page %s", async (page) => {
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
});
