import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { differenceBetween } from "@falaj/tools/reference";
import { hasTestData, testDataPath } from "@falaj/tools/test-data";
import { describe, expect, test } from "vitest";
import { validateUbl } from "./index.ts";

function casesIn(file) {
  const lines = gunzipSync(readFileSync(testDataPath("conformance", file)))
    .toString()
    .trim();
  return lines.split("\n").map((line) => JSON.parse(line));
}

describe.runIf(hasTestData("The conformance suite", "conformance"))("the recorded verdicts", () => {
  test.each([
    ["pint-ae-1.0.4", "cases.jsonl.gz", 2551],
    ["pint-ae-1.0.5", "cases-1.0.5.jsonl.gz", 3513],
  ])("of %s: every document gets the same rules at the same paths", async (rulePack, file, count) => {
    const cases = casesIn(file);
    const differences = [];
    for (const recorded of cases) {
      const difference = differenceBetween(recorded, await validateUbl(recorded.xml, { rulePack }));
      if (difference) differences.push(`${recorded.name}: ${difference}`);
    }
    expect(cases).toHaveLength(count);
    expect(differences).toEqual([]);
  });

  test("where a document passes 1.0.4 and fails 1.0.5, every finding says that it is new, and names a field", async () => {
    const cases = casesIn("cases-1.0.5.jsonl.gz");
    // The maintainers' cases hold edges of each changed rule. Those of `npm run test-data` reach fewer.
    const rulesReached = cases.some(({ name }) => name.startsWith("edge-")) ? 30 : 15;
    const findings = [];
    for (const { xml } of cases) {
      const report = await validateUbl(xml, { rulePack: "pint-ae-1.0.5" });
      const isNewlyInvalid = !report.valid && (await validateUbl(xml, { rulePack: "pint-ae-1.0.4" })).valid;
      if (isNewlyInvalid) findings.push(...report.findings);
    }
    const explains = ({ message, detail }) =>
      message.endsWith("new in PINT-AE 1.0.5.") && detail.newIn === "pint-ae-1.0.5" && detail.field !== "";
    expect(new Set(findings.map(({ rule }) => rule)).size).toBeGreaterThan(rulesReached);
    expect(findings.filter((finding) => !explains(finding))).toEqual([]);
  });
});
