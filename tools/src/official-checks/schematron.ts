import { execFile } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { CACHE as TOOLS_CACHE } from "../reference/cache.ts";

interface Saxon {
  transform(options: object): { principalResult: unknown };
  XPath: { evaluate(xpath: string, context: unknown, options: object): unknown };
}

const require = createRequire(import.meta.url);
export const CACHE = join(TOOLS_CACHE, `schematron-xslt3-${require("xslt3/package.json").version}`);

/** The rules expect the payload as the root of its own document. */
const PAYLOAD = "parse-xml($xml)!(*:StandardBusinessDocument/*[2], *)[1] => serialize()";
const FAILURES = "//*:failed-assert/normalize-space()";

export async function schematronProblems(documents: readonly string[], stylesheet: string): Promise<string[]> {
  const saxon: Saxon = require("saxon-js");
  const stylesheetInternal = await compiled(stylesheet);
  return documents.flatMap((xml, index) => {
    const sourceText = saxon.XPath.evaluate(PAYLOAD, null, { params: { xml } });
    const report = saxon.transform({ stylesheetInternal, sourceText, destination: "document" }).principalResult;
    const fired = saxon.XPath.evaluate("exists(//*:fired-rule)", report, {});
    const failures = saxon.XPath.evaluate(FAILURES, report, { resultForm: "array" }) as string[];
    return (fired ? failures : ["No rule applies to its root."]).map((text) => `document-${index}.xml: ${text}`);
  });
}

/** Compiling takes seconds, so the result is kept under the stylesheet's hash. */
async function compiled(stylesheet: string): Promise<unknown> {
  const path = join(CACHE, `${createHash("sha256").update(stylesheet).digest("hex")}.sef.json`);
  if (!existsSync(path)) {
    await mkdir(CACHE, { recursive: true });
    const draft = join(CACHE, randomUUID());
    await writeFile(`${draft}.xslt`, stylesheet);
    await xslt3(`-xsl:${draft}.xslt`, `-export:${draft}.json`, "-nogo");
    await Promise.all([rename(`${draft}.json`, path), rm(`${draft}.xslt`)]);
  }
  return JSON.parse(await readFile(path, "utf8"));
}

export async function xslt3(...options: string[]): Promise<void> {
  await promisify(execFile)(process.execPath, [require.resolve("xslt3"), ...options]);
}
