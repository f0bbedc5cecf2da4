import { databaseSettings, type Environment, optional, readSettings } from "@falaj/platform";
import { localSettings } from "../local/settings.ts";

/** The embedded database, within the data folder. */
export const embeddedDatabase = "database";

/** Where an installation keeps its data. Local mode on PostgreSQL uses both. */
export function locationOf(env: Environment): { dataDir: string; url: string | undefined } {
  return readSettings({ ...localSettings, url: optional(databaseSettings.url) }, env);
}
