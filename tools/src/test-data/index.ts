import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** Where `npm run test-data` writes, and where tests look unless FALAJ_TEST_DATA names another folder. */
export const BUILT_TEST_DATA = fileURLToPath(new URL("../../../.cache/test-data", import.meta.url));

/** The test data's folders. None may ship with the project. */
const PARTS = {
  standards: "the official packs (see `npm run test-data`)",
  conformance: "the official packs' recorded verdicts (see `npm run test-data`)",
  inputs: "the maintainers' sample files, which are not published",
};

/**
 * Whether a suite that needs something beyond Node can run. Where it cannot, the suite says so;
 * with all of the test data `.ci/run` sets FALAJ_REQUIRE_ALL, so that nothing is ever skipped.
 */
export function canRun(suite: string, need: string, found: boolean): boolean {
  if (found) return true;
  if (process.env.FALAJ_REQUIRE_ALL === "1") throw new Error(`${suite} needs ${need}.`);
  process.stderr.write(`Skipped: ${suite} needs ${need}.\n`);
  return false;
}

/** For `describe.runIf`. */
export function hasTestData(suite: string, part: keyof typeof PARTS = "standards"): boolean {
  return canRun(suite, PARTS[part], existsSync(testDataPath(part)));
}

/** Ends a command that can do nothing without the official packs. */
export function requireStandards(command: string): void {
  if (existsSync(testDataPath("standards"))) return;
  console.error(`${command} needs ${PARTS.standards}, and ${testDataPath("standards")} does not exist.`);
  process.exit(1);
}

export function testDataPath(...parts: string[]): string {
  return join(resolve(process.env.FALAJ_TEST_DATA || BUILT_TEST_DATA), ...parts);
}

/** What a pack's zip may be called: as published or, failing that, as a transcription of the published rules. */
export function zipNamesOf(pack: "pint-ae" | "pint-ae-sb" | "ae-tdd", version: string): [string, string] {
  return [`${pack}-resources-dev-${version}.zip`, `${pack}-resources-${version}-transcribed.zip`];
}

/** The name of a pack's zip in `standards`. */
export function zipOf(...pack: Parameters<typeof zipNamesOf>): string {
  const names = zipNamesOf(...pack);
  return names.find((name) => existsSync(testDataPath("standards", name))) ?? names[0];
}
