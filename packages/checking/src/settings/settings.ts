import { rulePackIds } from "@falaj/invoice/rule-packs";
import { forms, optional, setting } from "@falaj/platform/settings";

export const builtInPack = forms.oneOf(...rulePackIds);

export const engineSettings = {
  engine: setting(
    "FALAJ_RULE_ENGINE",
    forms.oneOf("built-in", "official", "shadow"),
    "Who judges documents. With `shadow` the built-in rules do, and a sample is compared with the official pack.",
    "built-in",
  ),
  packId: optional(
    setting(
      "FALAJ_RULEPACK",
      forms.text,
      `The pack that judges: a built-in one (${rulePackIds.join(", ")}) or, under \`official\`, an installed one. Under \`shadow\`, the installed one that is compared. Without it, the newest. Give every service the same.`,
    ),
  ),
  answeringPackId: optional(
    setting(
      "FALAJ_RULEPACK_ANSWERING",
      builtInPack,
      "Under `shadow`, the built-in pack whose verdict stands. Without it, the newest.",
    ),
  ),
  alsoReceived: optional(
    setting(
      "FALAJ_RULEPACK_ALSO_RECEIVED",
      forms.listOf(builtInPack),
      "Other packs under which a received document passes too, while suppliers change over.",
    ),
  ),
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
