import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { aBuyer, aSeller } from "@falaj/invoice/testing";
import { findChromium } from "@falaj/platform/chromium";
import { canRun } from "@falaj/tools/test-data";
import { beforeAll, describe, expect, test } from "vitest";
import { aDraftLine, booksOf, supplier } from "../harness/books.ts";
import { aConsoleUser } from "../harness/console-user.ts";
import { documentPath, sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const chromium = await findChromium(process.env.FALAJ_CHROMIUM);

describe.runIf(canRun("Closing a quarter in the console", "Chromium", chromium.kind === "found"))(
  "a controller",
  () => {
    const user = aConsoleUser(falaj, chromium.path, ["tenant-admin", "auditor"]);
    const quarter = "from=2026-10-01&to=2026-12-31";
    const ids = {};
    let books;
    const view = (id) => user.tab.visit(`/documents/view?id=${id}`);
    const downloaded = async (name) => {
      await expect.poll(() => existsSync(join(user.folder, name))).toBe(true);
      return readFileSync(join(user.folder, name), "utf8");
    };
    const row = (box) =>
      user.tab.page.evaluate(
        (name) => [...document.querySelectorAll("tr")].find((each) => each.cells[0].textContent === name)?.textContent,
        box,
      );
    const confirm = async (button) => {
      await user.tab.page.waitForSelector("[role=dialog]");
      await user.tab.press(button);
      await user.tab.dialogCloses();
    };

    beforeAll(async () => {
      books = booksOf(falaj, user.tenant);
      const embedded = { mimeCode: "text/csv", filename: "hours.csv", content: Buffer.from("a,b").toString("base64") };
      await books.buy({ id: "R-100" });
      ids.again = await books.buy({
        id: "R-100",
        payeeFinancialAccountId: "AE110000000000000000001",
        attachments: [{ id: "1", embedded }],
      });
      const broken = await books.aPurchase({ id: "R-101" });
      ids.rejected = await books.receive({ ...broken, totals: { ...broken.totals, taxInclusiveAmount: "1.00" } });
      await books.buy({ id: "R-101", lines: [aDraftLine("1000")] });
      await books.sell({ id: "S-1", lines: [aDraftLine("10000")] });
      await books.sell({
        id: "SB-1",
        billingMode: "self-billing",
        seller: aSeller(supplier),
        buyer: aBuyer(user.tenant.party),
        lines: [aDraftLine("100")],
      });
      await until(
        () => user.tenant.erp.get("/documents"),
        ({ body }) => body.total === 6,
      );
    });

    test("sees why a purchase is flagged, opens its attachment and finds its audit records", async () => {
      const { tab } = user;
      await view(ids.again);
      for (const text of ["has sent this number before", "AE110000000000000000001"]) await tab.sees(text);
      expect(await tab.barriers()).toEqual([]);
      await tab.press("hours.csv");
      expect(await downloaded("hours.csv")).toBe("a,b");
      await tab.press("Audit records");
      await tab.sees("R-100");
      expect(await tab.text()).not.toContain("in-");
    });

    test("is led from a rejected invoice to its corrected copy, and is not shown a self-billed purchase as a sale", async () => {
      const { tab } = user;
      await view(ids.rejected);
      await tab.press("Open the corrected copy");
      await tab.sees("1,050.00");
      await tab.visit("/documents?q=SB-1");
      await tab.sees("Tax invoice · Self-billed purchase");
    });

    test("drafts the return, adds to it, and opens a box, in a period that survives a reload", async () => {
      const { tab } = user;
      await tab.visit(`/vat?from=2026-07-01&to=2026-09-30`);
      await tab.press("Later");
      await tab.sees("Duplicates, left out until you approve them");
      await tab.page.reload();
      await expect.poll(() => row("14")).toContain("245.00");
      expect([await tab.valueIn("From"), await tab.valueIn("To")]).toEqual(["2026-10-01", "2026-12-31"]);

      await tab.press("Add to a box");
      await tab.fillAll({ Box: "2", Amount: "1,000", VAT: "50", Reason: "Shop sales" });
      await tab.press("Save");
      await tab.sees("Refunds to tourists are negative.");
      await tab.fill("Box", "1a");
      await confirm("Save");
      await expect.poll(() => row("14")).toContain("295.00");
      expect(await tab.barriers()).toEqual([]);
      await tab.press("Export the lines");
      expect(await downloaded("2026-10-01-2026-12-31-lines.csv")).toContain("Shop sales");

      await tab.press("Standard-rated sales in Dubai");
      await tab.sees("S-1");
      await tab.press("Change the emirate");
      await tab.fill("The emirate of your establishment that is closest to this sale", "SHJ");
      await confirm("Save");
      await tab.press("Back to the return");
      await expect.poll(() => row("1c")).toContain("10,000.00");
    });

    test("closes it, empties the inbox, and is shown what that has changed", async () => {
      const { tab, tenant } = user;
      await tab.press("Close the period");
      await confirm("Close the period");
      await tab.sees("Closed by");

      await tab.visit("/purchases?flagged=1");
      await tab.sees("New bank account");
      await tab.visit("/purchases");
      await tab.sees("3 found");
      await tab.tick("All on this page");
      expect(await tab.barriers()).toEqual([]);
      await tab.press("Approve");
      await tab.fill("Note", "Checked by phone");
      await confirm("Approve");
      await tab.sees("There is nothing to deal with.");
      expect((await tenant.erp.get(documentPath(ids.again))).body.review).toMatchObject({
        status: "approved",
        note: "Checked by phone",
      });

      await tab.visit("/vat?from=2027-01-01&to=2027-03-31");
      await tab.press("The period from 1 Oct 2026 to 31 Dec 2026 has changed since it was closed.");
      await tab.sees("Box 14 was 295.00, and is now 95.00.");
      await tab.sees("R-100");
      expect(tab.page.url()).toContain(quarter);
      await tab.press("العربية");
      await tab.sees("الإقفال");
      expect(await tab.barriers()).toEqual([]);
    });
  },
);
