import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { RulePackError } from "./store.ts";

/** Saxonica offers its compiler only as a command, so it runs as one. */
export async function compileStylesheet(name: string, stylesheet: Uint8Array): Promise<Uint8Array> {
  const compiler = createRequire(import.meta.url).resolve("xslt3");
  const folder = await mkdtemp(join(tmpdir(), "falaj-rulepack-"));
  try {
    await writeFile(join(folder, "rules.xslt"), stylesheet);
    const options = ["-xsl:rules.xslt", "-export:rules.sef.json", "-nogo", "-relocate:on"];
    await promisify(execFile)(process.execPath, [compiler, ...options], { cwd: folder });
    return await readFile(join(folder, "rules.sef.json"));
  } catch (cause) {
    const { stderr, message } = cause as Error & { stderr?: string };
    throw new RulePackError(`${name} does not compile: ${(stderr || message).trim().slice(0, 500)}`, { cause });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
