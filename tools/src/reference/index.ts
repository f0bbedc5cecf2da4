import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { RulePackId } from "@falaj/invoice";
import { canRun, hasTestData, testDataPath, zipOf } from "../test-data/index.ts";
import { CACHE, cachedJars } from "./cache.ts";
import type { Verdict } from "./verdict.ts";

export { differenceBetween, type Verdict } from "./verdict.ts";

/** Saxon-HE with Xerces, in a Java process that stays warm. Requests are answered in order. */
export interface Reference {
  judge(xml: string | Uint8Array): Promise<Verdict>;
  /** The median milliseconds from bytes to verdict, over `budgetMs` of runs. Call it once before, to warm up. */
  time(xml: string | Uint8Array, budgetMs: number): Promise<number>;
  stop(): Promise<void>;
}

const HERE = fileURLToPath(new URL(".", import.meta.url));
const SAXON = "saxon-he-12.5";

/** For `describe.runIf`. */
export function hasReference(suite: string): boolean {
  const isInstalled = (program: string): boolean => spawnSync(program, ["-version"]).status === 0;
  const found = isInstalled("javac") && (existsSync(join(CACHE, SAXON)) || isInstalled("mvn"));
  return hasTestData(suite) && canRun(suite, "a JDK (17 or later) and Maven", found);
}

/** A pack's two zips, and the folder of UBL 2.1 that holds `maindoc`. */
export interface OfficialFiles {
  readonly billing: string;
  readonly selfBilling: string;
  readonly schemas: string;
}

export function filesInTestData(id: RulePackId): OfficialFiles {
  const version = id.replace("pint-ae-", "");
  return {
    billing: testDataPath("standards", zipOf("pint-ae", version)),
    selfBilling: testDataPath("standards", zipOf("pint-ae-sb", version)),
    schemas: testDataPath("standards", "ubl-2.1"),
  };
}

/** A `brief` run ends before Java's optimising compiler has repaid its cost. Never time one. */
export function startReference({ billing, selfBilling, schemas }: OfficialFiles, { brief = false } = {}): Reference {
  const jars = cachedJars(SAXON, join(HERE, "pom.xml"));
  const options = brief ? ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"] : [];
  const java = spawn(
    "java",
    [...options, "-cp", join(jars, "*"), join(HERE, "Reference.java"), billing, selfBilling, schemas],
    {
      stdio: ["pipe", "pipe", "inherit"],
    },
  );
  const closed = once(java, "close");
  const answers = createInterface({ input: java.stdout })[Symbol.asyncIterator]();

  async function ask<Answer>(verb: string, xml: string | Uint8Array, argument = ""): Promise<Answer> {
    java.stdin.write(`${verb} ${Buffer.from(xml).toString("base64")} ${argument}\n`);
    const answer = await answers.next();
    if (answer.done) throw new Error("The reference validator ended before it answered.");
    return JSON.parse(answer.value);
  }

  return {
    judge: (xml) => ask("judge", xml),
    time: (xml, budgetMs) => ask("time", xml, String(Math.round(budgetMs))),
    async stop(): Promise<void> {
      java.stdin.end();
      await closed;
    },
  };
}
