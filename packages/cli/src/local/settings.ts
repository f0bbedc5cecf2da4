import { forms, setting } from "@falaj/platform/settings";

export const localSettings = {
  dataDir: setting(
    "FALAJ_DATA_DIR",
    forms.text,
    "Where local mode keeps its database, keys and credentials.",
    ".falaj",
  ),
};
