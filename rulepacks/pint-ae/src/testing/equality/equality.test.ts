import { rulePackIds } from "@falaj/invoice";
import { write } from "@falaj/tools/mutator";
import { differenceBetween, filesInTestData, hasReference, startReference } from "@falaj/tools/reference";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { validateUbl } from "../../index.ts";
import { compare, edgesOf, examplesInTestData } from "./compare.ts";

describe.runIf(hasReference("The comparison with Saxon-HE")).each(rulePackIds)("%s on Saxon-HE", (rulePack) => {
  let reference;
  beforeAll(() => {
    reference = startReference(filesInTestData(rulePack), { brief: true });
  });
  afterAll(() => reference.stop());

  test("agrees on the documents that the other tests expect findings in", { timeout: 180_000 }, async () => {
    const differences = [];
    for (const [name, root] of edgesOf(rulePack)) {
      const xml = write(root);
      const difference = differenceBetween(await reference.judge(xml), await validateUbl(xml, { rulePack }));
      if (difference) differences.push(`${name}: ${difference}`);
    }
    expect(differences).toEqual([]);
  });

  test("agrees on 300 changed documents, of every kind of verdict", { timeout: 180_000 }, async () => {
    const { differences, counts } = await compare(reference, { rulePack, examples: examplesInTestData() }, 1, 300);
    expect(differences).toEqual([]);
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
  });
});
