import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { TestProject } from "vitest/node";

function build(): void {
  const script = fileURLToPath(new URL("../../scripts/prepare.mjs", import.meta.url));
  execFileSync(process.execPath, [script], { stdio: "inherit" });
}

/** Worker threads and the product run from `dist`, which must be as new as the source however Vitest was started. */
export default function setup(project: TestProject): void {
  build();
  project.onTestsRerun(build);
}
