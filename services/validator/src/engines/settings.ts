import { join, resolve } from "node:path";
import { type Environment, forms, localSettings, optional, readSettings, setting } from "@falaj/platform";

export const engineSettings = {
  engine: setting(
    "FALAJ_RULE_ENGINE",
    forms.oneOf("built-in", "official", "shadow"),
    "Who judges documents. With `shadow` the built-in rules do, and a sample is compared with the official pack.",
    "built-in",
  ),
  packId: optional(setting("FALAJ_RULEPACK", forms.text, "The installed pack to run. Without it, the newest.")),
  folder: optional(
    setting("FALAJ_RULEPACK_DIR", forms.text, "Where packs are installed. Without it, `rulepacks` in the data folder."),
  ),
  threads: setting("FALAJ_OFFICIAL_THREADS", forms.integer(1, 64), "Threads that run the official pack.", "2"),
  deadlineMs: setting(
    "FALAJ_OFFICIAL_DEADLINE_MS",
    forms.integer(1, 3_600_000),
    "How long one document may wait for the official pack's verdict.",
    "20000",
  ),
  shadowPercent: setting(
    "FALAJ_SHADOW_PERCENT",
    forms.integer(1, 100),
    "How many documents in a hundred the `shadow` engine compares.",
    "5",
  ),
};

export function rulePackStore(env: Environment): string {
  const { folder, dataDir } = readSettings({ ...localSettings, folder: engineSettings.folder }, env);
  return resolve(folder ?? join(dataDir, "rulepacks"));
}
