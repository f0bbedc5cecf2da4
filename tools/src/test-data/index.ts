import { join } from "node:path";

/**
 * Whether a suite that needs something beyond Node can run. Where it cannot, the suite says so;
 * `.ci/run` sets FALAJ_REQUIRE_ALL, so that there nothing is ever skipped.
 */
export function canRun(suite: string, need: string, found: boolean): boolean {
  if (found) return true;
  if (process.env.FALAJ_REQUIRE_ALL === "1") throw new Error(`${suite} needs ${need}.`);
  process.stderr.write(`Skipped: ${suite} needs ${need}.\n`);
  return false;
}

/** For `describe.runIf`: the official packs, examples and verdicts cannot ship with the project. */
export function hasTestData(suite: string): boolean {
  return canRun(suite, "the folder named by FALAJ_TEST_DATA", Boolean(process.env.FALAJ_TEST_DATA));
}

export function testDataPath(...parts: string[]): string {
  return join(process.env.FALAJ_TEST_DATA ?? "", ...parts);
}
