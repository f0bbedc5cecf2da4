import { findChromium } from "@falaj/platform/chromium";
import { FairQueue, NO_TENANT } from "@falaj/platform/fairness";
import { openBrowser, type PdfBrowser } from "./browser.ts";
import type { Html } from "./html.ts";

export type Printed =
  { kind: "printed"; pdf: Uint8Array } | { kind: "busy" } | { kind: "failed"; reason: string; cause?: unknown };

export interface PdfQueueOptions {
  readonly chromium?: string | undefined;
  /** How many of a tenant's PDFs may wait. */
  readonly queueLimit?: number;
  readonly deadlineMsFor?: (body: Html) => number;
}

/** A page takes a tenth of a second, and 10,000 lines some ten seconds. A browser that takes far longer has hung. */
function usualDeadlineMs({ markup }: Html): number {
  return Math.min(15_000 + markup.length / 25, 90_000);
}

/** Tenants take turns at one browser, which starts with the first PDF and again whenever it has failed. */
export class PdfQueue {
  readonly #options: PdfQueueOptions;
  readonly #turns = new FairQueue({ concurrency: 1 });
  #browser: PdfBrowser | undefined;
  #isClosed = false;

  constructor(options: PdfQueueOptions = {}) {
    this.#options = options;
  }

  get browserPid(): number | undefined {
    return this.#browser?.pid;
  }

  async print(body: Html, tenantId = NO_TENANT): Promise<Printed> {
    if (this.#turns.waiting(tenantId) >= (this.#options.queueLimit ?? 64)) return { kind: "busy" };
    return this.#turns.run(tenantId, async () => {
      const printed = await this.#attempt(body);
      return printed.kind === "failed" ? this.#attempt(body) : printed;
    });
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#turns.run(NO_TENANT, () => this.#discardBrowser());
  }

  async #attempt(body: Html): Promise<Printed> {
    if (this.#isClosed) return { kind: "busy" };
    try {
      if (!this.#browser) {
        const chromium = await findChromium(this.#options.chromium);
        if (chromium.kind === "missing") return { kind: "failed", reason: chromium.advice };
        this.#browser = await openBrowser(chromium.path);
      }
      const { deadlineMsFor = usualDeadlineMs } = this.#options;
      return { kind: "printed", pdf: await this.#browser.print(body, deadlineMsFor(body)) };
    } catch (cause) {
      await this.#discardBrowser();
      return { kind: "failed", reason: "The browser could not render this PDF. The service's log says why.", cause };
    }
  }

  async #discardBrowser(): Promise<void> {
    const browser = this.#browser;
    this.#browser = undefined;
    await browser?.close();
  }
}
