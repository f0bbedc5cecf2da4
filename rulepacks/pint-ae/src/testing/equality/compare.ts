import { readdirSync, readFileSync } from "node:fs";
import type { RulePackId } from "@falaj/invoice";
import { type Draft, draftOf, mutator, type Style, write } from "@falaj/tools/mutator";
import { differenceBetween, type Reference } from "@falaj/tools/reference";
import { requireStandards, testDataPath } from "@falaj/tools/test-data";
import { unzipSync } from "fflate";
import { validateUbl } from "../../index.ts";
import { brokenDocuments } from "../breaches.ts";
import * as documents from "../documents.ts";
import { edited } from "../edit.ts";
import { quirks } from "../quirks.ts";

export interface Comparison {
  /** Documents by the official verdict. */
  counts: { valid: number; brokeRules: number; brokeSchema: number; evaluationError: number };
  rulesFired: Set<string>;
  differences: string[];
}

const BATCH = 500;
const STYLES: Style[] = [
  {},
  {},
  { prefixes: "other", encoding: "UTF-16" },
  { prefixes: "none", text: "cdata" },
  { comments: true, encoding: "ISO-8859-1" },
];

export function examplesInTestData(): Map<string, Draft> {
  requireStandards("The comparison");
  const folder = testDataPath("standards/examples");
  const names = readdirSync(folder).sort();
  return new Map(names.map((name) => [name, draftOf(readFileSync(`${folder}/${name}`))]));
}

/** Our own valid documents, and the examples that come with a published pack. */
export function examplesWith(zips: readonly string[]): Map<string, Draft> {
  const filter = ({ name }: { name: string }): boolean => /\/example\/.*\.xml$/.test(name);
  const published = zips.flatMap((zip) => Object.entries(unzipSync(readFileSync(zip), { filter })));
  return new Map([
    ...Object.entries(documents).map(([name, invoice]) => [name, edited(invoice)] as const),
    ...published.map(([name, bytes]) => [name, draftOf(bytes)] as const),
  ]);
}

export function edgesOf(rulePack: RulePackId): Map<string, Draft> {
  return new Map([...brokenDocuments[rulePack], ...quirks.map(({ sentence, root }) => [sentence, root] as const)]);
}

export interface Trial {
  readonly rulePack: RulePackId;
  readonly examples: ReadonlyMap<string, Draft>;
}

export function mutants({ rulePack, examples }: Trial): (seed: number) => { story: string; xml: Uint8Array } {
  const ofExamples = mutator(examples);
  // These already stand on the edge of some rule, which chance seldom reaches from an example.
  const ofEdges = mutator(edgesOf(rulePack));
  return (seed) => {
    const { story, root } = seed % 3 === 0 ? ofEdges(seed) : ofExamples(seed);
    return { story: `seed ${seed} (${story})`, xml: write(root, STYLES[seed % STYLES.length]) };
  };
}

/** Gives the same changed documents to the built-in engine and to the official files. */
export async function compare(
  reference: Reference,
  trial: Trial,
  firstSeed: number,
  count: number,
  onProgress?: (soFar: Comparison) => void,
): Promise<Comparison> {
  const mutantOf = mutants(trial);
  const counts = { valid: 0, brokeRules: 0, brokeSchema: 0, evaluationError: 0 };
  const comparison: Comparison = { counts, rulesFired: new Set(), differences: [] };

  async function compareOne(seed: number): Promise<void> {
    const { story, xml } = mutantOf(seed);
    const [verdict, report] = await Promise.all([reference.judge(xml), validateUbl(xml, trial)]);
    const difference = differenceBetween(verdict, report);
    if (difference) comparison.differences.push(`${story}: ${difference}`);
    if (!verdict.xsdValid) counts.brokeSchema++;
    else if (verdict.error) counts.evaluationError++;
    else counts[verdict.findings.length > 0 ? "brokeRules" : "valid"]++;
    for (const { rule } of verdict.findings) comparison.rulesFired.add(rule);
  }

  for (let done = 0; done < count; done += BATCH) {
    const seeds = Array.from({ length: Math.min(BATCH, count - done) }, (_, index) => firstSeed + done + index);
    await Promise.all(seeds.map(compareOne));
    onProgress?.(comparison);
  }
  return comparison;
}
