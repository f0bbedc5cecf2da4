import { existsSync, renameSync, rmSync } from "node:fs";
import {
  databaseSettings,
  type Environment,
  type Logger,
  openPostgres,
  optional,
  readSettings,
  SettingsError,
  type Storage,
} from "@falaj/platform";
import type { DataFolder } from "./data-folder.ts";

export async function openStorage(
  env: Environment,
  folder: DataFolder,
  log: Logger,
  isTrial: boolean,
): Promise<Storage> {
  const { url, poolSize } = readSettings({ ...databaseSettings, url: optional(databaseSettings.url) }, env);
  if (url) return openPostgres({ url, poolSize }, log);
  if (!isTrial) {
    throw new SettingsError(
      "FALAJ_NETWORK=peppol needs DATABASE_URL: the embedded database may not survive a power cut, and belongs to the sandbox. Start on an empty database, with a new FALAJ_DATA_DIR. `falaj carry` brings your tenants and master data over.",
    );
  }

  const { openEmbedded } = await import("@falaj/platform/embedded");
  const database = folder.pathOf("database");
  if (!existsSync(database)) {
    // Made aside, so that a crash during the first start leaves no half of a database behind.
    const draft = `${database}.new`;
    rmSync(draft, { recursive: true, force: true });
    await (await openEmbedded(draft, log)).close();
    renameSync(draft, database);
  }
  return openEmbedded(database, log);
}
