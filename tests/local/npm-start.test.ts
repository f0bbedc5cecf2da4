import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { productPath } from "@falaj/platform";
import { expect, test } from "vitest";

test("npm start logs requests only after its welcome, and a SIGTERM stops the product", async () => {
  const FALAJ_DATA_DIR = mkdtempSync(join(tmpdir(), "falaj-"));
  const env = { ...process.env, FALAJ_DATA_DIR, FALAJ_PORT: "0", FALAJ_OPS_PORT: "0", FALAJ_LOG_LEVEL: "info" };
  const npm = spawn("npm", ["start"], { cwd: productPath(), env });
  let output = "";
  npm.stdout.on("data", (chunk) => (output += chunk));
  await expect.poll(() => output).toContain("/documents/INV-1");
  const health = `${/API +(\S+)/.exec(output)[1]}/health`;
  expect((await fetch(health)).ok).toBe(true);
  expect(output).not.toContain('"answered"');
  await fetch(health.replace("/health", "/me"));
  await expect.poll(() => output).toContain('"answered"');

  npm.kill("SIGTERM");
  expect(await once(npm, "exit")).toEqual([0, null]);
  await expect(fetch(health)).rejects.toThrow();
  rmSync(FALAJ_DATA_DIR, { recursive: true });
});
