import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newestRulePackId as rulePackId } from "@falaj/invoice";
import { createMetrics, Unavailable } from "@falaj/platform";
import { reportOf } from "@falaj/rules";
import { installPack } from "@falaj/rules/official";
import { invoiceHolding, writeSamplePack } from "@falaj/rules/official/testing";
import { pino } from "pino";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { openRuleEngine } from "./index.ts";

const folder = mkdtempSync(join(tmpdir(), "falaj-engines-"));
const store = join(folder, "rulepacks");

beforeAll(async () => {
  const { billing, ubl } = writeSamplePack(folder, "1.2.0");
  await installPack({ sources: [billing, ubl], store });
  cpSync(join(store, "pint-ae-1.2.0/billing"), join(store, "pint-ae-1.2.0/self-billing"), { recursive: true });
  cpSync(join(store, "pint-ae-1.2.0"), join(store, rulePackId), { recursive: true });
});
afterAll(() => rmSync(folder, { recursive: true }));

function open(settings) {
  const logged = [];
  const log = pino({ level: "warn" }, { write: (line) => logged.push(JSON.parse(line)) });
  const metrics = createMetrics();
  const engine = openRuleEngine({ env: { FALAJ_DATA_DIR: folder, ...settings }, log, metrics });
  onTestFinished(() => engine.close());
  const comparisons = async () => (await metrics.render()).match(/(?<=^falaj_shadow_comparisons_total).*/gm);
  return { engine, logged, comparisons };
}

const noted = (note) => invoiceHolding(`<cbc:UUID>u-1</cbc:UUID><cbc:Note>${note}</cbc:Note>`);
const accepted = reportOf(rulePackId, ["xsd", "pint", "pint-ae"], []);
const older = "pint-ae-1.0.4";
const acceptedByOlder = { ...accepted, rulePackId: older };
const ownFinding = {
  rule: "billing-rule",
  severity: "fatal",
  layer: "pint-ae",
  path: "/ubl:Invoice[1]/cbc:Note[1]",
  message: "Our own words.",
  detail: { field: "note" },
};
const refused = reportOf(rulePackId, ["xsd", "pint", "pint-ae"], [ownFinding]);

test("by default the built-in verdict stands, and no pack is needed", async () => {
  const { engine } = open({ FALAJ_DATA_DIR: join(folder, "absent") });
  expect(await engine.judge(noted("refuse"), accepted)).toBe(accepted);
});

test("the other engines refuse to start without a pack, and say how to install one", () => {
  expect(() => open({ FALAJ_RULE_ENGINE: "shadow", FALAJ_RULEPACK_DIR: join(folder, "absent") })).toThrow(
    /FALAJ_RULE_ENGINE is shadow. No rule pack is installed .*falaj rulepack install/,
  );
});

test("a newer official pack overrules the built-in one under its own id, and its findings keep their field", async () => {
  const { engine } = open({ FALAJ_RULE_ENGINE: "official" });
  expect(engine.rulePackId).toBe("pint-ae-1.2.0");
  expect(await engine.judge(noted("fine"), refused)).toMatchObject({ rulePackId: "pint-ae-1.2.0", valid: true });
  expect((await engine.judge(noted("refuse"), refused)).findings).toEqual([
    { ...ownFinding, message: "This note is refused." },
  ]);
});

test("where the same pack agrees, the caller gets the built-in explanation", async () => {
  const { engine } = open({ FALAJ_RULE_ENGINE: "official", FALAJ_RULEPACK: rulePackId });
  expect(await engine.judge(noted("refuse"), refused)).toEqual(refused);
});

test("the setting chooses the built-in pack, and an unknown one is refused with the known ones", () => {
  expect(open({}).engine).toMatchObject({ rulePackId: "pint-ae-1.0.5", builtInId: "pint-ae-1.0.5" });
  expect(open({ FALAJ_RULEPACK: older }).engine).toMatchObject({ rulePackId: older, builtInId: older });
  expect(() => open({ FALAJ_RULEPACK: "1.0.4" })).toThrow("FALAJ_RULEPACK must be one of pint-ae-1.0.4, pint-ae-1.0.5");
});

test("a chosen pack is judged by its official files where they are installed, and else as built in", async () => {
  const { engine } = open({ FALAJ_RULE_ENGINE: "official" });
  expect(await engine.judge(noted("refuse"), accepted, rulePackId)).toMatchObject({ rulePackId, valid: false });
  expect(await engine.judge(noted("refuse"), acceptedByOlder, older)).toBe(acceptedByOlder);
});

test("under the shadow, one setting chooses the pack that is compared and another the one that answers", async () => {
  const shadow = { FALAJ_RULE_ENGINE: "shadow", FALAJ_SHADOW_PERCENT: "100", FALAJ_RULEPACK: "pint-ae-1.2.0" };
  expect(open(shadow).engine.rulePackId).toBe(rulePackId);
  const { engine, comparisons } = open({ ...shadow, FALAJ_RULEPACK_ANSWERING: older });
  expect(engine).toMatchObject({ rulePackId: older, builtInId: older });
  await engine.judge(noted("refuse"), accepted, rulePackId);
  await engine.judge(noted("fine"), acceptedByOlder);
  await expect.poll(async () => (await comparisons()).sort()).toEqual(['{result="different"} 0', '{result="same"} 1']);
});

test("past the deadline a document is unchecked, not invalid", async () => {
  const { engine } = open({ FALAJ_RULE_ENGINE: "official", FALAJ_OFFICIAL_DEADLINE_MS: "1500" });
  await expect(engine.judge(noted("spin"), accepted)).rejects.toThrow(Unavailable);
});

test("the shadow answers with the built-in verdict, then logs and counts a difference in its sample", async () => {
  const { engine, logged, comparisons } = open({ FALAJ_RULE_ENGINE: "shadow", FALAJ_SHADOW_PERCENT: "50" });
  for (const note of ["refuse", "not sampled", "fine", "not sampled", "finds both threads busy"]) {
    expect(await engine.judge(noted(note), accepted)).toBe(accepted);
  }
  await expect
    .poll(async () => (await comparisons()).sort())
    .toEqual(['{result="different"} 1', '{result="same"} 1', '{result="skipped"} 1']);
  expect(logged).toMatchObject([
    { msg: "The built-in pint-ae-1.0.5 answers, and is compared with pint-ae-1.2.0." },
    { uuid: "u-1", onlyBuiltIn: [], onlyOfficial: ["billing-rule at /ubl:Invoice[1]/cbc:Note[1]"] },
  ]);
});
