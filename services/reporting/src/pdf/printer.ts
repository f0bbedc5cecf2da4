import { findChromium } from "./chromium.ts";
import type { Html } from "./html.ts";
import { openPress, type Press } from "./press.ts";

export type Printed =
  { kind: "printed"; pdf: Uint8Array } | { kind: "busy" } | { kind: "failed"; reason: string; cause?: unknown };

export interface PrinterOptions {
  chromium?: string | undefined;
  /** How many of a tenant's PDFs may be in hand at once, the one being printed included. */
  queueLimit?: number;
}

interface TenantQueue {
  inHand: number;
  last: Promise<unknown>;
}

/** Queues PDFs for one browser, which starts with the first of them and again whenever it has died. */
export class Printer {
  readonly #chromium: string | undefined;
  readonly #queueLimit: number;
  readonly #queues = new Map<string, TenantQueue>();
  #press: Press | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor({ chromium, queueLimit = 64 }: PrinterOptions = {}) {
    this.#chromium = chromium;
    this.#queueLimit = queueLimit;
  }

  get browserPid(): number | undefined {
    return this.#press?.pid;
  }

  /** Only the first of each tenant's PDFs waits for the browser, so tenants take turns. */
  async print(body: Html, tenantId = ""): Promise<Printed> {
    const queue = this.#queues.get(tenantId) ?? { inHand: 0, last: Promise.resolve() };
    if (queue.inHand >= this.#queueLimit) return { kind: "busy" };
    const printed = queue.last.then(() => this.#printInTurn(body));
    queue.inHand++;
    queue.last = printed;
    this.#queues.set(tenantId, queue);
    return printed.finally(() => {
      if (--queue.inHand === 0) this.#queues.delete(tenantId);
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#last;
    await this.#discardPress();
  }

  #printInTurn(body: Html): Promise<Printed> {
    const printed = this.#last.then(() => this.#printOrRestart(body));
    this.#last = printed;
    return printed;
  }

  /** Only a browser that was already running earns a second try: it may have died while idle. */
  async #printOrRestart(body: Html): Promise<Printed> {
    const wasRunning = this.#press !== undefined;
    const printed = await this.#attempt(body);
    return printed.kind === "failed" && wasRunning ? this.#attempt(body) : printed;
  }

  async #attempt(body: Html): Promise<Printed> {
    if (this.#closed) return { kind: "busy" };
    try {
      if (!this.#press) {
        const chromium = await findChromium(this.#chromium);
        if (chromium.kind === "missing") return { kind: "failed", reason: chromium.advice };
        this.#press = await openPress(chromium.path);
      }
      return { kind: "printed", pdf: await this.#press.print(body) };
    } catch (cause) {
      await this.#discardPress();
      return { kind: "failed", reason: "The browser could not render this PDF. The service's log says why.", cause };
    }
  }

  async #discardPress(): Promise<void> {
    const press = this.#press;
    this.#press = undefined;
    await press?.close().catch(() => undefined);
  }
}
