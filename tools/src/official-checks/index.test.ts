import { describe, expect, test } from "vitest";
import { hasTestData } from "../test-data/index.ts";
import { archived } from "./archives.ts";
import { officialProblems } from "./index.ts";

describe.runIf(hasTestData("The official TDD and MLS checks"))("the official checks", () => {
  test("pass an official tax report, and fail one that breaks the schema or a rule", async () => {
    const tdd = archived("ae-tdd-resources-dev-1.0.4.zip", "trn-tdd/example/simple.xml");
    const problems = await officialProblems("tdd-1.0.4", [
      tdd,
      tdd.replace("<pxs:DocumentScope>D", "<pxs:DocumentScope>X"),
      tdd.replace("<pxs:DocumentScope>", "<pxs:Unknown/><pxs:DocumentScope>"),
      archived("mls-resources-1.1.0.zip", "trn-mls/example/MessageLevelStatus_Example_AP.xml"),
    ]);
    expect(problems.join("\n")).not.toContain("document-0");
    expect(problems.join("\n")).toMatch(/document-1.*ibr-tdd-07/);
    expect(problems.join("\n")).toMatch(/document-2.*Unknown/);
    expect(problems.join("\n")).toMatch(/document-3.*No rule applies/);
  });

  test("of 1.0.5 fail a tax report that does not name the parties", async () => {
    const tdd = archived("ae-tdd-resources-dev-1.0.4.zip", "trn-tdd/example/simple.xml");
    expect((await officialProblems("tdd-1.0.5", [tdd])).join()).toMatch(/ibr-tdd-58.*ibr-tdd-60/);
  });

  test("fail a rejection that lists no issue", async () => {
    const mls = archived("mls-resources-1.1.0.zip", "trn-mls/example/MessageLevelStatus_Example_AP.xml");
    expect(await officialProblems("mls", [mls.replace(">AP<", ">RE<")])).toContainEqual(
      expect.stringContaining("SCH-MLS-23"),
    );
  });
});
