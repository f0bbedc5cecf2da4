import { forms, optional, setting } from "@falaj/platform";

export const inboundSettings = {
  envelopeMismatch: optional(
    setting(
      "FALAJ_ENVELOPE_MISMATCH",
      forms.oneOf("reject", "accept"),
      "For a received document whose envelope names other parties than it does. Unset: `reject` on Peppol, `accept` in the sandbox.",
    ),
  ),
};
