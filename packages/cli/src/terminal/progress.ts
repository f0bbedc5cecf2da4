const WIDTH = 30;
const QUIET_MS = 400;
const REDRAW_MS = 80;

/** A bar on standard error, for a terminal only, which appears once the work has turned out to be long. */
export class Progress {
  #nextDrawAt = performance.now() + QUIET_MS;
  #isShown = false;

  /** `share` is from 0 to 1. */
  show(share: number): void {
    if (!process.stderr.isTTY || performance.now() < this.#nextDrawAt) return;
    this.#nextDrawAt = performance.now() + REDRAW_MS;
    this.#isShown = true;
    process.stderr.write(`\r${"█".repeat(share * WIDTH).padEnd(WIDTH, "░")} ${Math.floor(share * 100)}%`);
  }

  /** Before anything else is printed. */
  clear(): void {
    if (this.#isShown) process.stderr.write("\r\x1b[K");
    this.#isShown = false;
  }
}
