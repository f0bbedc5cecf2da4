import { join, resolve } from "node:path";
import { nearestBuiltIn, newestRulePackId, type RulePackId } from "@falaj/invoice/rule-packs";
import { type Environment, localSettings, optional, readSettings, setting } from "@falaj/platform/settings";
import { listPacks } from "@falaj/rules/official/store";
import { builtInPack, engineSettings } from "./settings.ts";

export function rulePackStore(env: Environment): string {
  const { folder, dataDir } = readSettings({ dataDir: localSettings.dataDir, folder: engineSettings.folder }, env);
  return resolve(folder ?? join(dataDir, "rulepacks"));
}

/** The built-in pack that judges, or that stands nearest to the official one that does. Writers follow it. */
export function packInForce(env: Environment): RulePackId {
  const { engine: kind, packId: chosen, answeringPackId } = engineSettings;
  const { engine, packId, answering } = readSettings({ engine: kind, packId: chosen, answering: answeringPackId }, env);
  if (engine === "shadow") return answering ?? newestRulePackId;
  if (engine === "official") return nearestBuiltIn(packId ?? listPacks(rulePackStore(env))[0]?.id);
  return readSettings({ id: optional(setting(chosen.name, builtInPack, "")) }, env).id ?? newestRulePackId;
}

export function packsAlsoReceived(env: Environment): readonly RulePackId[] {
  return readSettings({ ids: engineSettings.alsoReceived }, env).ids ?? [];
}
