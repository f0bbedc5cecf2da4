import { databaseSettings, type Environment, localSettings, optional, readSettings } from "@falaj/platform";

/** The embedded database, within the data folder. */
export const embeddedDatabase = "database";

/** Where an installation keeps its data. Local mode on PostgreSQL uses both. */
export function locationOf(env: Environment): { dataDir: string; url: string | undefined } {
  return readSettings({ ...localSettings, url: optional(databaseSettings.url) }, env);
}
