import { forms, optional, setting } from "@falaj/platform/settings";

export const operatorSettings = {
  opsUrl: optional(
    setting("FALAJ_OPS_URL", forms.url, "The ops listener that `falaj tenant` talks to. Without it, local mode's."),
  ),
  token: optional(
    setting("FALAJ_OPS_TOKEN", forms.text, "An operator's access token, in place of signing in with a browser."),
  ),
};
