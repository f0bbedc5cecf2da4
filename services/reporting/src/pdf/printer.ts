import { findChromium } from "./chromium.ts";
import type { Html } from "./html.ts";
import { openPress, type Press } from "./press.ts";

export type Printed =
  { kind: "printed"; pdf: Uint8Array } | { kind: "busy" } | { kind: "failed"; reason: string; cause?: unknown };

export interface PrinterOptions {
  chromium?: string | undefined;
  /** How many PDFs may be in hand at once, the one being printed included. */
  queueLimit?: number;
}

/** Queues PDFs for one browser, which starts with the first of them and again whenever it has died. */
export class Printer {
  readonly #chromium: string | undefined;
  readonly #queueLimit: number;
  #press: Press | undefined;
  #inHand = 0;
  #last: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor({ chromium, queueLimit = 64 }: PrinterOptions = {}) {
    this.#chromium = chromium;
    this.#queueLimit = queueLimit;
  }

  get browserPid(): number | undefined {
    return this.#press?.pid;
  }

  print(body: Html): Promise<Printed> {
    if (this.#inHand >= this.#queueLimit) return Promise.resolve({ kind: "busy" });
    this.#inHand++;
    const printed = this.#last.then(() => this.#printOrRestart(body)).finally(() => this.#inHand--);
    this.#last = printed;
    return printed;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#last;
    await this.#discardPress();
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
