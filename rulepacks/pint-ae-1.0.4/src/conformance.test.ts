import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { differenceBetween } from "@falaj/tools/reference";
import { hasTestData, testDataPath } from "@falaj/tools/test-data";
import { describe, expect, test } from "vitest";
import { validateUbl } from "./index.ts";

describe.runIf(hasTestData("The recorded verdicts of the official pack"))(
  "the official pack's recorded verdicts",
  () => {
    test("every document gets the same rules at the same paths", async () => {
      const lines = gunzipSync(readFileSync(testDataPath("conformance/cases.jsonl.gz")))
        .toString()
        .trim()
        .split("\n");
      const differences = [];
      for (const recorded of lines.map((line) => JSON.parse(line))) {
        const difference = differenceBetween(recorded, await validateUbl(recorded.xml));
        if (difference) differences.push(`${recorded.name}: ${difference}`);
      }
      expect(lines.length).toBeGreaterThan(2500);
      expect(differences).toEqual([]);
    });
  },
);
