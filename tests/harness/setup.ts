import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { startLocalProcess } from "./local-process.ts";

/** Starts the product that the end-to-end suite shares, unless FALAJ_TEST_CREDENTIALS names a running one. */
export default async function setup(project: TestProject): Promise<(() => Promise<void>) | undefined> {
  if (process.env.FALAJ_TEST_CREDENTIALS) return undefined;
  let local = await startLocalProcess();
  process.env.FALAJ_TEST_CREDENTIALS = join(local.dataDir, "credentials.json");
  // In watch mode, the next run must meet the new build.
  project.onTestsRerun(async () => {
    await local.kill("SIGTERM");
    local = await startLocalProcess({ FALAJ_DATA_DIR: local.dataDir });
  });
  return () => local.stop();
}
