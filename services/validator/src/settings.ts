import { forms, optional, setting } from "@falaj/platform";

export const validatorSettings = {
  clamd: optional(
    setting(
      "FALAJ_CLAMD",
      forms.matching(/^[^\s/]+:\d{1,5}$/, "host:port"),
      "Where clamd listens. A deployed validator needs it; without it, local mode makes a basic check.",
    ),
  ),
  threads: optional(
    setting(
      "FALAJ_VALIDATOR_THREADS",
      forms.integer(1, 64),
      "Threads that check one tenant's large documents; one more is kept for the others. Without it, one less than there are cores, and at most 4.",
    ),
  ),
};
