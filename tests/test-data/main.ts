// `npm run test-data -- <folder or zip>...` builds the test data from the official files.
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { messageOf } from "@falaj/platform";
import { hasReference } from "@falaj/tools/reference";
import { BUILT_TEST_DATA } from "@falaj/tools/test-data";
import { standardsIn } from "./standards.ts";
import { recordings, recordVerdicts } from "./verdicts.ts";

// Made aside, so that an interrupted run leaves nothing that looks whole.
const draft = `${BUILT_TEST_DATA}.new`;
process.env.FALAJ_TEST_DATA = draft;

try {
  // npm runs a script in the project's root, wherever it was typed.
  const standards = standardsIn(process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? "", path)));
  rmSync(draft, { recursive: true, force: true });
  for (const [name, bytes] of standards) {
    const path = join(draft, "standards", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  if (hasReference("Recording the official packs' verdicts")) {
    mkdirSync(join(draft, "conformance"));
    for (const { rulePack, file, count } of recordings) {
      console.log(`Recording the verdicts of ${rulePack} on ${count} documents...`);
      await recordVerdicts(rulePack, count, join(draft, "conformance", file));
    }
  }
  rmSync(BUILT_TEST_DATA, { recursive: true, force: true });
  renameSync(draft, BUILT_TEST_DATA);
  console.log(`The test data is in ${BUILT_TEST_DATA}, where the tests look unless FALAJ_TEST_DATA is set.`);
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
