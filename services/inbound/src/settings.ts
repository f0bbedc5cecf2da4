import { forms, optional, setting } from "@falaj/platform";

export const inboundSettings = {
  collectSeconds: setting(
    "FALAJ_COLLECT_SECONDS",
    forms.integer(1),
    "How often the access point is asked for documents that it has received and not forwarded.",
    "60",
  ),
  envelopeMismatch: optional(
    setting(
      "FALAJ_ENVELOPE_MISMATCH",
      forms.oneOf("reject", "accept"),
      "For a received document whose envelope names other parties than it does. Unset: `reject` on Peppol, `accept` in the sandbox.",
    ),
  ),
};
