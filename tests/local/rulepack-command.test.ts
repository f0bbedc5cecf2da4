import { expect, test } from "vitest";
import { writeSamplePack } from "../../packages/rules/src/official/testing/index.ts";
import { aFolder, runFalaj } from "../harness/index.ts";

test("falaj rulepack installs a pack in parts, and says what it still lacks", async () => {
  const cwd = aFolder();
  const { billing, selfBilling, ubl } = writeSamplePack(aFolder(), "1.2.0");
  const rulepack = async (...args) => (await runFalaj(["rulepack", ...args], { cwd })).stdout;
  expect(await rulepack("list")).toContain("No official pack is installed");
  expect(await rulepack("install", billing, selfBilling)).toMatch(/pint-ae-1.2.0 cannot run yet.*UBL schemas/s);
  expect(await rulepack("install", ubl)).toContain("pint-ae-1.2.0 is ready");
  expect(await rulepack("list")).toMatch(/is ready.*[0-9a-f]{64} .*\.xslt.*UBL schemas.*[0-9a-f]{64} .*\.xsd/s);
});
