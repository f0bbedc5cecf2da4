import { nearestBuiltIn } from "@falaj/invoice/rule-packs";
import { Unavailable } from "@falaj/platform";
import type { Report } from "@falaj/rules";
import type { OfficialEngine } from "@falaj/rules/official";
import { differenceBetween, keyOf } from "./difference.ts";
import type { RuleEngine } from "./rule-engine.ts";

/** A chosen pack that is not installed keeps its built-in verdict. */
export function officialEngine(rulePackId: string, installed: ReadonlyMap<string, OfficialEngine>): RuleEngine {
  return {
    rulePackId,
    builtInId: nearestBuiltIn(rulePackId),
    async judge(xml, builtIn, chosen): Promise<Report> {
      const official = installed.get(chosen ?? rulePackId);
      if (!official) return builtIn;
      const judgement = await official.judge(xml);
      if (judgement.kind === "overdue") throw new Unavailable("The official rule pack gave no verdict in time.");
      return explained(judgement.report, builtIn);
    },
    async close(): Promise<void> {
      await Promise.all([...installed.values()].map((official) => official.close()));
    },
  };
}

/** The built-in findings say more. In another version of the pack a rule may mean something else, so it keeps its words. */
function explained(official: Report, builtIn: Report): Report {
  const isSamePack = official.rulePackId === builtIn.rulePackId;
  if (isSamePack && !differenceBetween(builtIn, official)) return builtIn;
  const twins = new Map(builtIn.findings.map((finding) => [keyOf(finding), finding]));
  const findings = official.findings.map((finding) => {
    const twin = twins.get(keyOf(finding));
    return twin ? { ...finding, detail: twin.detail, message: isSamePack ? twin.message : finding.message } : finding;
  });
  return { ...official, findings };
}
