import { aRow, csvOf } from "@falaj/csv/testing";
import { findChromium } from "@falaj/platform/chromium";
import { canRun } from "@falaj/tools/test-data";
import { describe, expect, test } from "vitest";
import { aConsoleUser } from "../harness/console-user.ts";
import { sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const chromium = await findChromium(process.env.FALAJ_CHROMIUM);

describe.runIf(canRun("The reconciliation page", "Chromium", chromium.kind === "found"))("reconciling", () => {
  const user = aConsoleUser(falaj, chromium.path);

  test("a register shows what differs and what is missing, for the period in the address", async () => {
    const { tab, tenant } = user;
    const rows = ["R-1", "R-2", "R-3", "R-4"].map((invoice_id) => aRow({ invoice_id }));
    await tenant.erp.post("/ingest/file", csvOf(rows), { "content-type": "text/csv" });
    await until(
      () => tenant.erp.get("/documents"),
      ({ body }) => body.total === 4,
    );
    await tab.visit("/reconcile?from=2026-11-01&to=2026-11-30");
    await user.upload("amounts.csv", "Ref,Amount\nR-1,210");
    await tab.sees("Falaj could not find the numbers and the totals.");

    const register = [
      "Number,Date,VAT,Total",
      "R-1,04/11/2026,10,210",
      "R-2,2026-11-16,9.50,199.50",
      "R-3,2026-11-16,10,210",
      "<b>R-9</b>,2026-11-17,5,105",
      "R-0,2026-10-17,5,105",
      "Total,,39.50,829.50",
    ];
    await user.upload("register.csv", register.join("\n"));
    await tab.sees("Rows that could not be read");
    expect(await tab.text("main")).not.toMatch(/dateOrder|issue_date/);
    await tab.fill("Dates", "dmy");
    await tab.sees("The dates differ.");
    expect(await tab.text("main")).toMatch(
      /R-2\s+The totals differ.*199\.50.*210\.00.*Only in your books.*<b>R-9<\/b>.*Only in Falaj.*R-4.*outside the period.*R-0/s,
    );
    expect(await tab.barriers()).toEqual([]);
  });

  test("an ERP's export is recognised, and a period that runs backwards is refused in words", async () => {
    const { tab } = user;
    await tab.visit("/reconcile?from=2026-09-01&to=2026-09-30");
    await user.upload("odoo.csv", "Number,Invoice/Bill Date,Untaxed Amount,Tax,Total\nO-1,2026-09-16,100,5,105");
    await tab.press("Read it that way");
    await tab.sees("O-1");
    await tab.visit("/reconcile?from=2026-12-01&to=2026-11-30");
    await tab.sees("The first day of the period is after its last.");
  });
});
