import { forms, optional, setting } from "@falaj/platform/settings";

export const apiSettings = {
  baseUrl: optional(
    setting("FALAJ_URL", forms.url, "The API that `falaj send` and `status` talk to. Without it, local mode's."),
  ),
  tenantId: optional(setting("FALAJ_TENANT", forms.text, "The tenant that `falaj send` and `status` act for.")),
  clientId: optional(setting("FALAJ_CLIENT_ID", forms.text, "With `FALAJ_URL`: the machine client to sign in as.")),
  clientSecret: optional(setting("FALAJ_CLIENT_SECRET", forms.text, "With `FALAJ_URL`: that client's secret.")),
};
