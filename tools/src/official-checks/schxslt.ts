import { execFile, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { canRun, hasTestData, testDataPath } from "../test-data/index.ts";
import { CACHE, xslt3 } from "./schematron.ts";

const VERSION = "1.10.1";

/** For `describe.runIf`. Maven only fetches SchXslt; its stylesheets run in Node. */
export function hasReportRules(suite: string): boolean {
  return hasTestData(suite) && canRun(suite, "Maven", spawnSync("mvn", ["-version"]).status === 0);
}

/** The XSLT that SchXslt makes of a Schematron file among the standards. It is kept under the file's hash. */
export async function stylesheetOf(schematron: string): Promise<string> {
  const source = testDataPath("standards", schematron);
  const hash = createHash("sha256").update(await readFile(source));
  const path = join(CACHE, `${hash.update(VERSION).digest("hex")}.xslt`);
  if (!existsSync(path)) {
    await mkdir(CACHE, { recursive: true });
    const folder = await mkdtemp(join(CACHE, "schxslt-"));
    try {
      await unpackSchxslt(folder);
      await xslt3(`-xsl:${folder}/xslt/2.0/pipeline-for-svrl.xsl`, `-s:${source}`, `-o:${folder}/rules.xslt`);
      await rename(join(folder, "rules.xslt"), path);
    } finally {
      await rm(folder, { recursive: true });
    }
  }
  return readFile(path, "utf8");
}

async function unpackSchxslt(folder: string): Promise<void> {
  const goal = ["dependency:copy", `-Dartifact=name.dmaus.schxslt:schxslt:${VERSION}`, `-DoutputDirectory=${folder}`];
  await promisify(execFile)("mvn", ["--quiet", "--batch-mode", ...goal], { cwd: folder });
  const jar = await readFile(join(folder, `schxslt-${VERSION}.jar`));
  for (const [name, bytes] of Object.entries(unzipSync(jar, { filter: ({ name }) => name.endsWith(".xsl") }))) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes);
  }
}
