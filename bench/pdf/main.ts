import { anInvoice, withLines } from "@falaj/invoice/testing";
import { type Html, html } from "../../services/reporting/src/pdf/html.ts";
import { invoicePage } from "../../services/reporting/src/pdf/layout/page.ts";
import { PdfQueue } from "../../services/reporting/src/pdf/pdf-queue.ts";
import { race, type Timer, timerOf } from "../measure.ts";
import { figure, table, target } from "../table.ts";

const pdfs = new PdfQueue({ chromium: process.env.FALAJ_CHROMIUM });

async function print(page: Html): Promise<void> {
  const printed = await pdfs.print(page);
  if (printed.kind !== "printed") throw new Error(printed.kind === "failed" ? printed.reason : "The pdfs is busy.");
}

/** Each run lays out another invoice, so that the browser has nothing of it in a cache. */
function invoiceOf(lines: number): Timer {
  return timerOf(() => print(invoicePage(anInvoice(withLines(lines)), { sandbox: false, rejected: false })));
}

// Without even its page number, a blank page embeds no font.
const blank = timerOf(() => print(html`<style>@page { @bottom-right { content: none; } }</style>`));

try {
  const ms = await race({ blank, short: invoiceOf(3), long: invoiceOf(200) }, { rounds: 7, budgetMs: 700 });
  const times = [
    ["A blank page", figure(ms.blank)],
    ["An invoice of 3 lines, on one page", figure(ms.short)],
    ["An invoice of 200 lines", figure(ms.long)],
  ];
  console.log(table("PDFs from a warm browser", ["Page", "Median ms"], times));
  const ratio = target("A one-page PDF, in blank pages of the same browser", ms.short / ms.blank, "at most", 3);
  console.log(table("PDF targets", ["Measure", "Target", "Measured", "Result"], [ratio]));
} finally {
  await pdfs.close();
}
