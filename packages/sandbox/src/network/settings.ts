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
    "A buyer who is no local tenant is not on the sandbox network. With `accept`, a stand-in receives for it.",
    "fail",
  ),
};

export const sandboxServiceSettings = {
  gatewayUrl: setting("FALAJ_SANDBOX_GATEWAY_URL", forms.url, "Where `falaj serve sandbox` finds the webhooks."),
};
