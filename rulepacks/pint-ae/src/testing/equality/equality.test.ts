import { write } from "@falaj/tools/mutator";
import { differenceBetween, hasReference, startReference } from "@falaj/tools/reference";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { validateUbl } from "../../index.ts";
import { brokenDocuments } from "../breaches.ts";
import { quirks } from "../quirks.ts";
import { compare } from "./compare.ts";

describe.runIf(hasReference("The comparison with Saxon-HE"))("the official files on Saxon-HE", () => {
  let reference;
  beforeAll(() => {
    reference = startReference();
  });
  afterAll(() => reference.stop());

  test("agree on the documents that the other tests expect findings in", { timeout: 180_000 }, async () => {
    const differences = [];
    for (const [name, root] of [...brokenDocuments, ...quirks.map(({ sentence, root }) => [sentence, root])]) {
      const xml = write(root);
      const difference = differenceBetween(await reference.judge(xml), await validateUbl(xml));
      if (difference) differences.push(`${name}: ${difference}`);
    }
    expect(differences).toEqual([]);
  });

  test("agree on 300 changed documents, of every kind of verdict", { timeout: 180_000 }, async () => {
    const { differences, counts } = await compare(reference, 1, 300);
    expect(differences).toEqual([]);
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
  });
});
