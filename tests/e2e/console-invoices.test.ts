import { findChromium } from "@falaj/platform/chromium";
import { canRun } from "@falaj/tools/test-data";
import { beforeAll, describe, expect, test } from "vitest";
import { aConsoleUser } from "../harness/console-user.ts";
import { documentPath, sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();
const chromium = await findChromium(process.env.FALAJ_CHROMIUM);

describe.runIf(canRun("The invoice form", "Chromium", chromium.kind === "found"))("the invoice form", () => {
  const user = aConsoleUser(falaj, chromium.path);
  const address = { addressLine1: "1 Wadi Road", city: "Hatta", countrySubdivision: "DXB" };
  const place = { Street: "1 Wadi Road", City: "Hatta", "Emirate or region": "DXB" };
  const CONFIRM = "I have read the warnings, and want to issue it";
  let tab;
  let erp;

  const count = async () => (await erp.get("/documents")).body.total;
  const begin = async (buyer, line = {}) => {
    await tab.visit("/new");
    await tab.pick("Buyer", buyer);
    await tab.fillAll({ Item: "Valve", "Unit price": "100", ...line });
  };
  const review = async () => {
    await tab.press("Review and issue");
    await tab.sees("Coming number");
  };
  const issued = async () => {
    await tab.sees("Checked and stored");
    return (await erp.get(documentPath(await tab.text("h1"), "/invoice"))).body;
  };
  const issue = async () => {
    await review();
    await tab.press("Issue");
    return issued();
  };

  beforeAll(async () => {
    [tab, erp] = [user.tab, user.tenant.erp];
    await erp.post("/partners", { name: "مزارع الأمل", code: "A-1", trn: "100000000200003", address });
    await erp.post("/partners", { name: "مزارع الأمل", code: "A-2", trn: "100970000100003", address });
    await erp.post("/products", { name: "Pump", unitPrice: "367.25" });
  });

  test("carries on an old system's numbers, and takes figures as people type them", async () => {
    await begin("A-1", { Quantity: ".5", "Unit price": "١,٢٠٠.50" });
    await review();
    await tab.press("New series");
    await tab.fill("The next number, in full", "OLD-2026-1001");
    await tab.press("Save");
    for (const text of ["OLD-2026-1001", "TRN 100000000200003", "Due date", "AED 630.26"]) await tab.sees(text);
    await tab.press("Issue");
    expect(await issued()).toMatchObject({
      id: "OLD-2026-1001",
      lines: [{ quantity: "0.5", itemNetPrice: "1200.50" }],
    });
    expect((await erp.get("/preferences")).body.numberSeries).toMatchObject([
      { prefix: "OLD-2026-", firstNumber: 1001 },
    ]);
  });

  test("keeps an unsent invoice over a visit to another page, and not one that was issued", async () => {
    await tab.visit("/new");
    expect(await tab.valueIn("Item")).toBe("");
    await tab.fill("Buyer", "الامل");
    await tab.sees("A-2 · 100970000100003");
    await begin("100000000200003", { Note: "Kept" });
    await tab.visit("/partners");
    await tab.visit("/new");
    expect(await issue()).toMatchObject({ note: "Kept", buyer: { taxRegistrationId: "100000000200003" } });
  });

  test("takes no year 26, and no negative total on a quick Enter", async () => {
    await begin("A-1", { Quantity: "-1" });
    const date = await tab.page.waitForSelector("[name=issueDate]");
    const isValid = (input, day) => {
      const typed = input.value;
      input.value = day;
      const { valid } = input.validity;
      input.value = typed;
      return valid;
    };
    expect(await date.evaluate(isValid, "0026-12-26")).toBe(false);
    await review();
    await tab.press("Issue");
    await tab.sees("The total with VAT is -105.00");
    expect(await tab.page.$eval("[name=isConfirmed]", (box) => box === document.activeElement)).toBe(true);
    await tab.press("Cancel");
    await tab.dialogCloses();
    await tab.fill("Quantity", "1");
  });

  test("cannot be cancelled while it is being issued, and finds the invoice after a lost answer", async () => {
    const before = await count();
    await begin("A-1");
    await review();
    await tab.page.evaluate(() => {
      const send = fetch;
      window.fetch = async (url, init) => {
        const answer = await send(url, init);
        if (url !== "/ingest") return answer;
        window.fetch = send;
        await new Promise((resolve) => Object.assign(window, { loseIt: resolve }));
        throw new TypeError("The connection broke.");
      };
    });
    await tab.press("Issue");
    await tab.page.waitForFunction("window.loseIt");
    await tab.page.keyboard.press("Escape");
    expect(
      await tab.page.$eval("[role=dialog] form button::-p-text(Cancel)", (each) => each.closest("button").disabled),
    ).toBe(true);
    await tab.page.evaluate("loseIt()");
    await issued();
    await expect.poll(count).toBe(before + 1);
  });

  test("adds a German customer once, converts a product's price, and asks about the rate on an export", async () => {
    await tab.visit("/new");
    await tab.press("Add a partner");
    await tab.fillAll({
      "Legal name": "Nordwind GmbH",
      "Where they are": "abroad",
      "VAT number": "DE123456789",
      "Country, in two letters": "UK",
    });
    await tab.fillAll({ ...place, "Days to pay": "٤٥" });
    await tab.press("Save");
    await tab.sees("Save it all the same");
    await tab.fill("Country, in two letters", "DE");
    await tab.page.click("[role=dialog] [type=submit]", { count: 2 });
    await tab.dialogCloses();
    expect((await erp.get("/partners?q=Nordwind")).body.items).toMatchObject([
      { tin: "9900000099", paymentTermsDays: 45 },
    ]);
    await tab.pick("Item", "Pum");
    await tab.fillAll({ Currency: "USD", "Exchange rate to AED": "3.6725" });
    await tab.press("Make it a zero-rated export");
    await review();
    await tab.sees("AED 367.25");
    await tab.press("Issue");
    expect(await issued()).toMatchObject({ transactionTypeCode: "00000001", totals: { taxInclusiveAmount: "100.00" } });
  });

  test("takes a discount on the whole invoice, an attachment and the flags", async () => {
    await begin("A-1", { "Discount on the whole invoice": "10%" });
    for (const flag of [
      "A supply in a free zone",
      "We bill as a disclosed agent",
      "An online sale, delivered to the buyer's address",
    ])
      await tab.tick(flag);
    await tab.fillAll({ "The beneficiary's TRN": "100000000300003", "The principal's TRN": "100000000400003" });
    await user.upload("hours.csv", "day,hours");
    await tab.sees("hours.csv");
    expect(await tab.barriers()).toEqual([]);
    expect(await issue()).toMatchObject({
      transactionTypeCode: "10000110",
      attachments: [{ embedded: { content: btoa("day,hours"), mimeCode: "text/csv" } }],
      totals: { allowanceTotalAmount: "10.00", taxInclusiveAmount: "94.50" },
    });
  });

  test("credits from what remains, and lists the notes on the invoice's page", async () => {
    await begin("A-1", { Quantity: "10", Discount: "200" });
    const { id } = await issue();
    for (const [quantity, total] of [
      ["9", "756.00"],
      [undefined, "84.00"],
    ]) {
      await tab.visit(`/documents/credit?id=${id}`);
      await tab.fillAll({
        "Reason for the credit": "DL8.61.1.D",
        ...(quantity && { "Quantity to credit: Valve": quantity }),
      });
      expect((await issue()).totals.taxInclusiveAmount).toBe(total);
    }
    await tab.visit(`/documents/view?id=${id}`);
    expect(await tab.text()).toMatch(/Credited in full.*CN-\d+-1.*756.00.*CN-\d+-2.*84.00/s);
  });

  test("credits an undelivered invoice and issues it again in one step, once", async () => {
    await begin("A-2");
    await review();
    await tab.tick(CONFIRM);
    await tab.press("Issue");
    const { id } = await issued();
    await tab.sees("The buyer is not on the network, so this was not delivered.");
    await tab.press("Credit and issue again");
    await review();
    expect(await tab.barriers()).toEqual([]);
    await tab.press("Issue");
    const copy = await issued();
    expect(copy).toMatchObject({ documentKind: "tax-invoice", buyer: { endpoint: { value: "9900000098" } } });
    expect((await erp.get(documentPath(id))).body.credits.remaining).toBe("0.00");
    await tab.press("Mail the PDF");
    await tab.fill("Email address", "pay@amal.example");
    await tab.press("Send");
    await tab.sees("Mailed to pay@amal.example");

    await tab.visit(`/documents/reissue?id=${id}`);
    await tab.press("Review and issue");
    await tab.sees(`This was already issued, as ${copy.id}`);
    await tab.press("Cancel");
  });

  test("re-addresses by the tenant's preference, and says so first", async () => {
    await tab.visit("/preferences");
    await tab.tick("Only report their invoices, and do not try to send them");
    await tab.press("Save");
    await tab.sees("Saved.");
    await begin("A-2");
    await review();
    await tab.sees("so this is only reported");
    await tab.tick(CONFIRM);
    await tab.press("Issue");
    expect((await issued()).buyer.endpoint.value).toBe("9900000098");
  });

  test("warns of a wrong IBAN, and saves it only when told to", async () => {
    await tab.visit("/profile");
    await tab.fill("Bank account (IBAN)", "AE12");
    await tab.press("Save");
    await tab.sees("check digits");
    expect((await erp.get("/profile")).body.payeeFinancialAccountId).not.toBe("AE12");
    await tab.tick("Save it all the same");
    await tab.press("Save");
    await tab.sees("Saved.");
  });
});
