import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { productPath } from "@falaj/platform";
import { onTestFinished } from "vitest";

export interface Ended {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

interface Surroundings {
  readonly env?: Record<string, string | undefined>;
  readonly cwd?: string;
  readonly stdin?: string | Uint8Array;
}

/** Runs a script with none of the tests' own settings. */
export function runNode(
  args: readonly string[],
  { env, cwd = productPath(), stdin }: Surroundings = {},
): Promise<Ended> {
  return new Promise((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, ...env }, maxBuffer: 2 ** 26 };
    const child = execFile(process.execPath, args, options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.end(stdin);
  });
}

export function runFalaj(args: readonly string[], surroundings?: Surroundings): Promise<Ended> {
  return runNode([productPath("dist", "falaj.js"), ...args], surroundings);
}

/** Goes when the test ends. A file's content is written as JSON unless it is text or bytes. */
export function aFolder(files: Record<string, unknown> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "falaj-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}
