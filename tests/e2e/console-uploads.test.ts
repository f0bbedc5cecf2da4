import { template } from "@falaj/csv";
import { aRow, csvOf, formatted, gridOf, workbookOf } from "@falaj/csv/testing";
import { findChromium } from "@falaj/platform/chromium";
import { canRun } from "@falaj/tools/test-data";
import { describe, expect, test } from "vitest";
import { aConsoleUser } from "../harness/console-user.ts";
import { documentPath, sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();
const chromium = await findChromium(process.env.FALAJ_CHROMIUM);

describe.runIf(canRun("The upload page's journeys", "Chromium", chromium.kind === "found"))(
  "on the upload page",
  () => {
    const user = aConsoleUser(falaj, chromium.path);
    const invoiceOf = async (id) => (await user.tenant.erp.get(documentPath(id, "/invoice"))).body;
    const layoutNames = async () => (await user.tenant.erp.get("/csv-mappings")).body.items.map(({ name }) => name);
    const upload = async (name, content, seen = name) => {
      await user.tab.visit("/upload");
      await user.upload(name, Array.isArray(content) ? csvOf(content) : content);
      await user.tab.sees(seen);
    };
    const saveAndSee = async (text) => {
      await user.tab.press("Save and check again");
      await user.tab.dialogCloses();
      await user.tab.sees(text);
    };
    const issue = async (count) => {
      await user.tab.sees(`Ready to issue: ${count}`);
      await user.tab.press("Issue them");
      await user.tab.sees(`handled. Issued: ${count}. Not issued: 0.`);
    };

    const exportOf = (number) =>
      [
        "Invoice ID,Invoice Number,Invoice Date,Status,Customer,Goods,Qty,Rate,Levy,Note",
        `881,${number}1,2026-11-16,Sent,PALM FARMS,Valve,2,52.50,Normal levy,chase Omar`,
        `882,${number}2,2026-11-16,Draft,PALM FARMS,Valve,1,52.50,Normal levy,`,
        `883,${number}3,2026-11-17,Sent,palm farms,Hose,1,21,Normal levy,`,
      ].join("\n");

    test("an export is matched from guesses and samples, its words are explained and its drafts left out", async () => {
      const { tab, tenant } = user;
      const address = { addressLine1: "7 Oasis Road", city: "Al Ain", countrySubdivision: "AUH" };
      await tenant.erp.post("/partners", { name: "Palm Farms", trn: "100000000200003", address });
      await upload("export.csv", exportOf("X-"), "Falaj could not find");
      await tab.press("Match the columns");
      await tab.sees("Valve · Hose");
      expect(
        await Promise.all(["Invoice ID", "Invoice Number", "Invoice Date", "Qty"].map((label) => tab.valueIn(label))),
      ).toEqual(["", "invoice_id", "issue_date", "quantity"]);
      expect(await tab.barriers()).toEqual([]);
      await tab.fillAll({ Goods: "item_name", Levy: "tax_category", Note: "", "Prices include VAT": "true" });
      await saveAndSee("With problems: 3");

      await tab.press("Explain");
      await tab.fill("VAT treatment", "S");
      await saveAndSee("Some rows have “Draft” under Status");
      await tab.press("Leave rows out");
      await saveAndSee("1 row was left out");
      expect(await tab.text()).toMatch(/AED\s+2\s+120\.00\s+6\.00\s+126\.00.*X-1\s+PALM FARMS\s+100000000200003/s);
      expect(await tab.barriers()).toEqual([]);
      await tab.tick("X-3");
      await issue(1);
      expect([(await invoiceOf("X-1")).totals.taxInclusiveAmount, (await invoiceOf("X-3")).statusCode]).toEqual([
        "105.00",
        404,
      ]);
    });

    test("a column that was left out stays out, and what is issued does not count again", async () => {
      const { tab } = user;
      await upload("again.csv", exportOf("X-"), "Will not be issued again: 1");
      await tab.press("Match the columns");
      expect(await tab.valueIn("Note")).toBe("");
      await saveAndSee("Already issued");
      await issue(1);
      expect((await invoiceOf("X-1")).note).toBeUndefined();
    });

    test("a mistaken explanation is changed, and then removed", async () => {
      const { tab } = user;
      await upload("later.csv", exportOf("Y-"), "Levy is “Normal levy”");
      await tab.pressIn("Normal levy", "Edit");
      await tab.fill("VAT treatment", "Z");
      await saveAndSee("VAT treatment: Zero-rated");
      await tab.pressIn("Normal levy", "Remove");
      await tab.sees("With problems: 2");
    });

    const own = (buyer_name) => [aRow({ invoice_id: "F-1", buyer_name, buyer_trn: "" })];

    test("what is filled in for an invoice in our own columns holds next time, and lapses when its buyer changes", async () => {
      const { tab } = user;
      await upload("own.csv", own("Dune Stores"), "With problems: 1");
      await tab.press("Fill in");
      await tab.fill("Buyer's TRN", "100000000300003");
      await saveAndSee("Ready to issue: 1");
      await upload("renamed.csv", own("Dune Stores"), "100000000300003");
      await upload("own.csv", own("Reef Stores"), "Lapsed");
      expect(await tab.text()).toMatch(/rows have changed since you filled it in/);
      expect(await tab.text()).not.toContain("Ready to issue");
    });

    test("a layout is renamed, never over another, and deleted", async () => {
      const { tab } = user;
      await tab.press("Rename");
      await tab.fill("Name of this layout", "export");
      await tab.press("Save");
      await tab.sees("Another layout has this name.");
      await tab.fill("Name of this layout", "Mine");
      await tab.press("Save");
      await tab.sees("Saved with the layout “Mine”");
      expect((await layoutNames()).sort()).toEqual(["Mine", "export"]);
      await tab.press("Delete the layout");
      await tab.page.waitForSelector("[role=dialog]");
      await tab.press("Delete the layout");
      await expect.poll(layoutNames).toEqual(["export"]);
    });

    test("a workbook's other sheet is named, and can be chosen", async () => {
      const sheet = (invoice_id) => gridOf([aRow({ invoice_id })]);
      await upload(
        "months.xlsx",
        workbookOf({ May: sheet("M-1"), June: sheet("J-1") }),
        "No invoices were read from the sheet June.",
      );
      await user.tab.fill("Sheet", "June");
      await user.tab.sees("J-1");
      await issue(1);
    });

    test("an ERP's workbook is recognised, and a rule makes an export of what is in one ledger", async () => {
      const { tab, tenant } = user;
      const address = { addressLine1: "5 Quay Road", city: "Mombasa", countrySubdivision: "Coast", countryCode: "KE" };
      await tenant.erp.post("/partners", { name: "Farshore", tin: "9900000099", address });
      const header = [
        "Date",
        "Particulars",
        "Voucher Type",
        "Voucher No.",
        "Quantity",
        "Value",
        "Gross Total",
        "Overseas",
      ];
      const row = [
        "2026-11-16",
        "Farshore",
        "Sales",
        "T-1",
        formatted(3, '0" Ctn"'),
        90,
        formatted(90, '0.00" Dr"'),
        90,
      ];
      await upload("register.xlsx", workbookOf({ Register: [header, row] }), "This looks like an export from Tally.");
      await tab.press("Read it that way");
      await tab.sees("What was sold?");
      await tab.pressIn("What was sold?", "Fill in");
      await tab.fillAll({ Item: "Dates", "This holds for": "all" });
      await saveAndSee("The layout fills in every invoice with: Item: Dates.");
      await tab.press("Add a rule");
      await tab.fillAll({
        Where: "Overseas",
        Condition: "filled",
        "VAT treatment": "Z",
        "Kind of sale": "00000001",
        "Delivered to the buyer's address": "true",
      });
      await saveAndSee("Overseas is filled");
      await issue(1);
      expect(await invoiceOf("T-1")).toMatchObject({
        transactionTypeCode: "00000001",
        lines: [{ itemName: "Dates", unitOfMeasureCode: "XCT" }],
      });
    });

    test("the template's example is not ready to issue", async () => {
      await upload("template.xlsx", template("xlsx"), "The template's example");
      await user.tab.sees("Ready to issue: 0");
    });

    test("nothing is issued if a partner has changed since the check", async () => {
      const { tab, tenant } = user;
      await upload(
        "changed.csv",
        [aRow({ invoice_id: "C-1", buyer_name: "Palm Farms", buyer_trn: "" })],
        "Ready to issue: 1",
      );
      const [{ id, ...partner }] = (await tenant.erp.get("/partners?q=Palm")).body.items;
      await tenant.erp.put(`/partners/${id}`, { ...partner, trn: "100000000400003", tin: undefined });
      await tab.press("Issue them");
      await tab.sees("Nothing was issued");
      await tab.sees("100000000400003");
    });

    test("a reload in mid-batch loses nothing, and the result is found later", async () => {
      const { tab } = user;
      await upload(
        "batch.csv",
        Array.from({ length: 120 }, (_, at) => aRow({ invoice_id: `B-${at}` })),
        "Ready to issue: 120",
      );
      await tab.press("Issue them");
      await tab.page.waitForFunction("location.search.includes('job=')");
      await tab.page.reload();
      await tab.sees("120 of 120 handled");
      await tab.visit("/upload");
      await tab.press("batch.csv");
      await tab.sees("120 of 120 handled");
    });

    test("messages are an accountant's, and XML goes as it came", async () => {
      const { tab, tenant } = user;
      await upload("dates.csv", [aRow({ invoice_id: "A-1", issue_date: "03/04/2026" })], "is ambiguous");
      expect(await tab.text("main")).not.toMatch(/dateOrder|issue_date/);

      const { ubl } = (await tenant.erp.post("/validate/invoice", tenant.anEnvelope({ id: "UBL-1" }).invoice)).body;
      await upload("wrong.xml", ubl.replace(/(?<=<cbc:IssueDate>)[^<]+/, "16/11/2026"), "Line of the file");
      expect(await tab.text("main")).not.toMatch(/cbc:|canonical|Row/);
      expect(await tab.page.$$("tbody tr")).toHaveLength(1);

      await upload("own.XML", ubl.replace("</Invoice>", "<!-- as it came --></Invoice>"), "UBL-1");
      await issue(1);
      expect((await tenant.erp.get(documentPath("UBL-1", "/ubl"))).body.xml).toContain("<!-- as it came -->");
    });

    test("a list of partners is imported from their page", async () => {
      await user.tab.visit("/partners");
      await user.upload("partners.csv", "name,trn,city\nGulf Reeds,100000000500003,Ajman\nShort,123,Dubai\n");
      await user.tab.sees("Added: 1. Updated: 0. Refused: 1.");
      await user.tab.sees("Gulf Reeds");
    });

    test("an unticked invoice stays out under a new prefix, and a layout that nearly fits is named", async () => {
      const { tab } = user;
      const rows = ["901", "902"].map((invoice_id) => aRow({ invoice_id, order_reference: "PO-1", hs_code: "" }));
      await upload("branch.csv", rows, "Ready to issue: 2");
      await tab.tick("902");
      await tab.press("Match the columns");
      await tab.fill("Before each invoice number", "BR-");
      await saveAndSee("BR-902");
      await tab.sees("Ready to issue: 1");
      await upload(
        "more.csv",
        rows.map((row) => ({ ...row, discount: "" })),
        "The layout “branch” nearly fits",
      );
    });
  },
);
