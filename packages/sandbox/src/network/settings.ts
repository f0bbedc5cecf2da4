import { forms, setting } from "@falaj/platform";

export const sandboxSettings = {
  mode: setting(
    "FALAJ_SANDBOX",
    forms.oneOf("auto", "manual"),
    "With `manual` the sandbox network takes transmissions and gives no result, so that you can post your own.",
    "auto",
  ),
  strangers: setting(
    "FALAJ_SANDBOX_STRANGERS",
    forms.oneOf("accept", "fail"),
    "An invoice to a buyer who is no local tenant: a stand-in accepts it, or it fails as on the real network.",
    "accept",
  ),
};

export const sandboxServiceSettings = {
  gatewayUrl: setting("FALAJ_SANDBOX_GATEWAY_URL", forms.url, "Where `falaj serve sandbox` finds the webhooks."),
};
