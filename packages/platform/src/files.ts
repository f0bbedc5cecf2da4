import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A file of the `falaj` package, whether this code runs from source or from the bundle. */
export function productPath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "services", "ledger"))) {
    if (folder === dirname(folder)) throw new Error("The falaj package is incomplete: its services folder is missing.");
    folder = dirname(folder);
  }
  return join(folder, ...parts);
}

/** Node cannot start a thread on TypeScript, so `<name>.worker.ts` always runs from the bundle. */
export function workerPath(name: string): string {
  return productPath("dist", `${name}.worker.js`);
}

export function productVersion(): string {
  return (JSON.parse(readFileSync(productPath("package.json"), "utf8")) as { version: string }).version;
}
