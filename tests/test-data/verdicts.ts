import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { RulePackId } from "@falaj/invoice";
import { mutator, write } from "@falaj/tools/mutator";
import { filesInTestData, startReference } from "@falaj/tools/reference";
import { edgesOf, examplesInTestData } from "../../rulepacks/pint-ae/src/testing/equality/compare.ts";

/** The files that `conformance.test.ts` reads, each with as many cases as it counts. */
export const recordings: readonly { rulePack: RulePackId; file: string; count: number }[] = [
  { rulePack: "pint-ae-1.0.4", file: "cases.jsonl.gz", count: 2551 },
  { rulePack: "pint-ae-1.0.5", file: "cases-1.0.5.jsonl.gz", count: 3513 },
];

/** What Saxon-HE says of the official examples, of our documents on the edge of each rule, and of changes to both. */
export async function recordVerdicts(rulePack: RulePackId, count: number, path: string): Promise<void> {
  const documents = new Map([...examplesInTestData(), ...edgesOf(rulePack)]);
  const mutantOf = mutator(new Map(documents));
  for (let seed = 1; documents.size < count; seed++) documents.set(`seed ${seed}`, mutantOf(seed).root);

  const reference = startReference(filesInTestData(rulePack), { brief: true });
  const lines: string[] = [];
  for (const [name, root] of documents) {
    const xml = Buffer.from(write(root)).toString();
    lines.push(JSON.stringify({ name, xml, ...(await reference.judge(xml)) }));
  }
  await reference.stop();
  writeFileSync(path, gzipSync(lines.join("\n")));
}
