import { rulePackId } from "@falaj/pint-ae";
import { readSettings, type ServiceContext, SettingsError, workerPath } from "@falaj/platform";
import { findPack, type InstalledPack, RulePackError, startOfficialEngine } from "@falaj/rules/official";
import { officialEngine } from "./official.ts";
import type { RuleEngine } from "./rule-engine.ts";
import { engineSettings, rulePackStore } from "./settings.ts";
import { shadowEngine } from "./shadow.ts";

const BUILT_IN: RuleEngine = { rulePackId, judge: async (_xml, builtIn) => builtIn, close: async () => {} };

export function openRuleEngine({ env, log, metrics }: Pick<ServiceContext, "env" | "log" | "metrics">): RuleEngine {
  const { engine, packId, threads, deadlineMs, shadowPercent } = readSettings(engineSettings, env);
  if (engine === "built-in") return BUILT_IN;
  const pack = requirePack(engine, rulePackStore(env), packId);
  const official = startOfficialEngine({
    pack,
    workerFile: workerPath("official-pack"),
    threads,
    deadlineMs,
    onError: (err) => log.error({ err }, "A thread of the official pack failed."),
  });
  log.info({ engine, rulePackId: pack.id }, "An official rule pack is in use.");
  if (engine === "official") return officialEngine(pack.id, official);
  return shadowEngine(rulePackId, official, { percent: shadowPercent, mostAtOnce: threads, log, metrics });
}

function requirePack(engine: string, store: string, id: string | undefined): InstalledPack {
  try {
    return findPack(store, id);
  } catch (error) {
    if (!(error instanceof RulePackError)) throw error;
    throw new SettingsError(`${engineSettings.engine.name} is ${engine}. ${error.message}`);
  }
}
