import { engineSettings, packInForce, rulePackStore } from "@falaj/checking/settings";
import { isRulePackId } from "@falaj/invoice";
import { readSettings, type ServiceContext, SettingsError, workerPath } from "@falaj/platform";
import {
  findPack,
  type InstalledPack,
  listPacks,
  missingFrom,
  type OfficialEngine,
  RulePackError,
  startOfficialEngine,
} from "@falaj/rules/official";
import { officialEngine } from "./official.ts";
import type { RuleEngine } from "./rule-engine.ts";
import { shadowEngine } from "./shadow.ts";

export function openRuleEngine({ env, log, metrics }: Pick<ServiceContext, "env" | "log" | "metrics">): RuleEngine {
  const { engine, packId, threads, deadlineMs, shadowPercent } = readSettings(engineSettings, env);
  const builtInId = packInForce(env);
  if (engine === "built-in") {
    return { rulePackId: builtInId, builtInId, judge: async (_xml, builtIn) => builtIn, close: async () => {} };
  }
  const store = rulePackStore(env);
  const pack = requirePack(engine, store, packId);
  const start = (installed: InstalledPack): OfficialEngine =>
    startOfficialEngine({
      pack: installed,
      workerFile: workerPath("official-pack"),
      threads,
      deadlineMs,
      onError: (err) => log.error({ err }, "A thread of the official pack failed."),
    });
  log.info({ engine, rulePackId: pack.id }, "An official rule pack is in use.");
  if (engine === "shadow") {
    if (pack.id !== builtInId) log.warn(`The built-in ${builtInId} answers, and is compared with ${pack.id}.`);
    return shadowEngine(builtInId, start(pack), { percent: shadowPercent, mostAtOnce: threads, log, metrics });
  }
  // Those that a dry run or an overlap can choose. An engine starts no thread before its first document.
  const others = listPacks(store).filter(
    (other) => other.id !== pack.id && isRulePackId(other.id) && missingFrom(other).length === 0,
  );
  return officialEngine(pack.id, new Map([pack, ...others].map((each) => [each.id, start(each)])));
}

function requirePack(engine: string, store: string, id: string | undefined): InstalledPack {
  try {
    return findPack(store, id);
  } catch (error) {
    if (!(error instanceof RulePackError)) throw error;
    throw new SettingsError(`${engineSettings.engine.name} is ${engine}. ${error.message}`);
  }
}
