import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type Environment, localSettings, readSettings } from "@falaj/platform/settings";
import type { TenantCredentials } from "../local/credentials.ts";
import { DataFolder } from "../local/data-folder.ts";
import { readJsonFile } from "../local/json-file.ts";

/** The machine client of a tenant that `falaj tenant create` made in local mode. */
type SavedClient = Pick<TenantCredentials, "id" | "client">;

/** A file for each, so that two commands at once lose none. */
function folderOf(env: Environment): string {
  return join(readSettings(localSettings, env).dataDir, "clients");
}

export function saveClient(env: Environment, saved: SavedClient): void {
  new DataFolder(folderOf(env)).writeJson(`${saved.id}.json`, saved);
}

export function savedClients(env: Environment): SavedClient[] {
  const folder = folderOf(env);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  return names.flatMap((name) => readJsonFile<SavedClient>(join(folder, name)) ?? []);
}
