import { createServer } from "node:http";
import { aLine, anInvoice } from "@falaj/invoice/testing";
import { eventually } from "@falaj/platform/testing";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { Html, html } from "./html.ts";
import { invoicePage } from "./layout/page.ts";
import { PdfQueue } from "./pdf-queue.ts";
import { canReadPdfs, leftOf, pagesOf } from "./testing/read-pdf.ts";
import { reverseCharged, samples } from "./testing/samples.ts";

test("without a browser, printing says how to get one", async () => {
  const printed = await new PdfQueue({ chromium: "/no/such/browser" }).print(html`<p>Hello`);
  expect(printed).toMatchObject({ kind: "failed", reason: expect.stringMatching(/FALAJ_CHROMIUM.*install-browser/) });
});

test("a figure of a million digits is laid out as it came", () => {
  const netAmount = `${"1".repeat(500_000)}.${"0".repeat(500_000)}1`;
  expect(invoicePage(anInvoice({ lines: [aLine({ netAmount })] }), {}).markup.includes(netAmount)).toBe(true);
});

describe.runIf(await canReadPdfs("PDFs"))("with a browser", () => {
  const pdfs = new PdfQueue({ chromium: process.env.FALAJ_CHROMIUM, queueLimit: 2 });
  afterAll(() => pdfs.close());

  async function print(body) {
    const printed = await pdfs.print(body);
    expect(printed.kind).toBe("printed");
    return printed.pdf;
  }
  const pdfOf = (invoice, standing = {}) => print(invoicePage(invoice, standing));
  const textOf = async (invoice, standing) => pagesOf(await pdfOf(invoice, standing)).join(" ");

  test("each payment term has its amount and date, and a derived price is for one unit", async () => {
    const text = await textOf(
      anInvoice({
        ...{ contractReference: "C-7", projectReference: "P-9" },
        paymentTerms: [{ note: "Retention", amount: "10500", dueDate: "2027-12-10" }],
        lines: [aLine({ itemNetPrice: "26778.19", itemGrossPrice: "26778.19", itemPriceBaseQuantity: "1261.15" })],
      }),
    );
    for (const part of ["C-7", "P-9", "Retention", "10 Dec 2027", "AED 10,500.00", "~21.2332"])
      expect(text).toContain(part);
    expect(text).not.toContain("1,261.15");
  });

  test.each([
    ["taxInvoice", "Tax Invoice"],
    ["taxCreditNote", "Tax Credit Note"],
    ["selfBilledInvoice", "Tax Invoice raised by buyer"],
    ["selfBilledCreditNote", "Tax Credit Note created by buyer"],
    ["commercialInvoice", "Commercial Invoice"],
    ["commercialCreditNote", "Commercial Credit Note"],
  ])("a %s is one page, titled %s", async (sample, title) => {
    const pages = pagesOf(await pdfOf(samples[sample]));
    expect(pages).toEqual([expect.stringContaining(`${title} ${samples[sample].id}`)]);
  });

  test("a foreign-currency invoice shows what the law asks for, with its AED amounts", async () => {
    const text = await textOf(samples.inDollars);
    const parties = ["Oasis Irrigation", "14 Al Quoz Street", "100000000100003", "100000000200003"];
    const supply = ["16 Nov 2026", "12 Nov 2026", "3,000.00", "Returning customer", "5%", "USD 10,705.00"];
    const inAed = ["1 USD = 3.6725 AED", "45,502.28", "AED 2,221.86", "AED 46,659.11"];
    for (const part of [...parties, ...supply, ...inAed, "Buyer identifier", "CUST-7731"]) {
      expect(text).toContain(part);
    }
    expect(text).not.toContain("sandbox");
    // pdftotext sees gaps inside Arabic words.
    expect(text.replaceAll(" ", "")).toContain("فاتورةضريبية");
  });

  test("a credit note names its reason and the invoice that it corrects", async () => {
    expect(await textOf(samples.taxCreditNote)).toMatch(/(?=.*INV-EARLIER)(?=.*The supply was cancelled)/);
  });

  test.each([
    ["DL8.48.3.2", /recipient must account for the VAT on natural gas, under Article 48\(3\)/],
    ["DL8.48.8.2", /electronic devices, under Article 48\(8\).* No\. 91 of 2023/],
    ["DL8.48.8.3", /metal scrap, under Article 48\(8\).* No\. 153 of 2025/],
  ])("goods code %s selects its reverse-charge statement", async (code, statement) => {
    expect(await textOf(reverseCharged(code))).toMatch(statement);
  });

  test("amounts in dinars keep their three decimals, and those in AED their two", async () => {
    const line = aLine({ itemNetPrice: "50.125", itemGrossPrice: "50.125", netAmount: "200.500" });
    const totals = { amountDueForPayment: "210.500", taxInclusiveAmountAed: "2515.50" };
    const text = await textOf(anInvoice({ currencyCode: "KWD", exchangeRate: "11.95", lines: [line], totals }));
    expect(text).toMatch(/(?=.* 200\.500)(?=.*KWD 210\.500)(?=.*AED 2,515\.50(?!0))/);
  });

  test("a margin-scheme invoice says so and shows no amount of tax", async () => {
    const text = await textOf(samples.marginScheme);
    expect(text).toContain("VAT was charged on the profit margin");
    expect(text).not.toMatch(/Total VAT|before VAT|VAT \(AED\)|\b0\.00|5%/);
  });

  test("a rejected document says so, and one without lines claims no margin scheme", async () => {
    const text = await textOf(anInvoice({ lines: [] }), { rejected: true });
    expect(text).toContain("rejected on receipt");
    expect(text).not.toContain("profit margin");
  });

  test("every page of a long invoice has the column heads, its number and the sandbox mark", async () => {
    const pages = pagesOf(await pdfOf(samples.long, { sandbox: true }));
    const withLines = pages.filter((page) => page.includes("Drip valve"));
    expect(withLines.length).toBeGreaterThan(2);
    for (const [index, page] of withLines.entries()) {
      for (const part of ["Unit price", samples.long.id, "sandbox", `Page ${index + 1} of ${pages.length}`]) {
        expect(page).toContain(part);
      }
    }
  });

  test("Latin words run from right to left in an Arabic name, and from left to right in an English one", async () => {
    const lines = [aLine({ itemName: "مضخة Alpha مع Beta" }), aLine({ itemName: "Gamma مضخة Delta" })];
    const pdf = await pdfOf(anInvoice({ lines }));
    expect(leftOf("Beta", pdf)).toBeLessThan(leftOf("Alpha", pdf));
    expect(leftOf("Gamma", pdf)).toBeLessThan(leftOf("Delta", pdf));
  });

  test("angle brackets stay round a Latin word that ends an Arabic name", async () => {
    const pdf = await pdfOf(anInvoice({ lines: [aLine({ itemName: "مضخة Alpha <Gulf>" })] }));
    expect(leftOf("Alpha", pdf)).toBeLessThan(leftOf("&lt;Gulf&gt;", pdf));
  });

  test("a heading is on the same page as what it heads", async () => {
    const pages = pagesOf(await pdfOf(samples.inDollars, { sandbox: true }));
    expect(pages.find((page) => page.includes("Note"))).toContain("Order PO-88213");
  });

  test("the longest figures are printed whole, and a date that is none as it came", async () => {
    const [long, total] = ["1".repeat(28), "7".repeat(28)];
    const figures = { quantity: long, itemNetPrice: long, netAmount: long, vatLineAmountAed: long };
    const line = aLine({ ...figures, lineAmountAed: total });
    const text = await textOf(anInvoice({ paymentDueDate: "2026-13-45", lines: [line] }));
    expect(text.match(/(?<=[7,])7|7(?=[7,])/g).length).toBeGreaterThanOrEqual(total.length);
    expect(text).toContain("2026-13-45");
  });

  test("markup in an invoice is printed as text", async () => {
    const text = await textOf(anInvoice({ id: '"}</style><b>1', note: "<i>a</i> &amp; b" }));
    expect(text).toContain('Tax Invoice "}</style><b>1');
    expect(text).toContain("<i>a</i> &amp; b");
  });

  test("the page runs no script and loads nothing", async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(++requests)));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const url = `http://127.0.0.1:${server.address().port}/`;
    const pdf = await print(new Html(`<p>Before</p><img src="${url}" onerror="document.body.textContent='After'">`));
    server.close();
    expect(pagesOf(pdf)[0]).toContain("Before");
    expect(requests).toBe(0);
  });

  test("PDFs asked for at once each get their own content, and those beyond the queue are refused", async () => {
    const results = await Promise.all(["one", "two", "three", "four"].map((word) => pdfs.print(html`${word}`)));
    const seen = results.map((result) => (result.pdf ? pagesOf(result.pdf)[0].split(" ")[0] : result.kind));
    expect(seen).toEqual(["one", "two", "three", "busy"]);
  });

  test("a tenant with a full queue keeps another waiting for one PDF only", async () => {
    const done = [];
    const printFor = async (tenantId) => done.push(`${tenantId} ${(await pdfs.print(html`page`, tenantId)).kind}`);
    await Promise.all(["many", "many", "many", "one"].map(printFor));
    expect(done).toEqual(["many printed", "one printed", "many printed", "many printed"]);
  });

  test.each(["SIGKILL", "SIGSTOP"])("after %s in mid-print, the PDF comes from a new browser", async (signal) => {
    const browsers = [];
    const deadlineMsFor = () => {
      if (browsers.push(own.browserPid) > 1) return 60_000;
      process.kill(own.browserPid, signal);
      return 500;
    };
    const own = new PdfQueue({ chromium: process.env.FALAJ_CHROMIUM, deadlineMsFor });
    onTestFinished(() => own.close());
    expect(pagesOf((await own.print(html`again`)).pdf)[0]).toContain("again");
    expect(new Set(browsers).size).toBe(2);
    await eventually(() => expect(() => process.kill(browsers[0], 0)).toThrow(/ESRCH/));
  });

  test("a browser that died is replaced, and the last one ends with the queue", async () => {
    await print(html`warm`);
    process.kill(pdfs.browserPid, "SIGKILL");
    expect(await textOf(samples.taxInvoice)).toContain(samples.taxInvoice.id);
    const { browserPid } = pdfs;
    await pdfs.close();
    expect(() => process.kill(browserPid, 0)).toThrow(/ESRCH/);
  });
});
