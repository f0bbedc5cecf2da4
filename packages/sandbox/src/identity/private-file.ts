import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

export function readPrivateFile<T>(path: string): T | undefined {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

/** A rename is atomic, so a killed process leaves the old file or the new one, never half of either. */
export function writePrivateFile(path: string, content: unknown): void {
  const draft = `${path}.draft`;
  writeFileSync(draft, JSON.stringify(content, null, 2), { mode: 0o600, flush: true });
  renameSync(draft, path);
}
