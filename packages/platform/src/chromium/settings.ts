import { forms, optional, setting } from "../settings/index.ts";

export const chromiumSettings = {
  chromium: optional(
    setting("FALAJ_CHROMIUM", forms.text, "The Chromium or Chrome that prints PDFs, if not the one on the system."),
  ),
};
