import { forms } from "./forms.ts";
import { setting } from "./setting.ts";

export const processSettings = {
  logLevel: setting(
    "FALAJ_LOG_LEVEL",
    forms.oneOf("debug", "info", "warn", "error", "silent"),
    "The least level that is logged.",
    "info",
  ),
  backgroundWork: setting(
    "FALAJ_BACKGROUND_WORK",
    forms.flag,
    "With 0 the process only answers requests: its events and jobs wait for another replica, or a later start.",
    "1",
  ),
};

export const databaseSettings = {
  url: setting(
    "DATABASE_URL",
    forms.matching(/^postgres(ql)?:\/\//, "a postgres:// URL"),
    "The PostgreSQL database. Without it, local mode uses an embedded one.",
  ),
  poolSize: setting("FALAJ_DATABASE_POOL", forms.integer(2, 200), "Connections that one process may open.", "10"),
};

export const vaultSettings = {
  encryptionKeys: setting(
    "FALAJ_ENCRYPTION_KEY",
    forms.listOf(forms.secret),
    "Encrypts stored secrets. To change it, start once with `new,old`, then drop the old one. Local mode makes its own.",
  ),
};

export const localSettings = {
  dataDir: setting(
    "FALAJ_DATA_DIR",
    forms.text,
    "Where local mode keeps its database, keys and credentials.",
    ".falaj",
  ),
};
