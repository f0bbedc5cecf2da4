import { join } from "node:path";
import { type Environment, localSettings, readSettings } from "@falaj/platform/settings";
import { type Credentials, credentialsFile } from "./credentials.ts";
import { readJsonFile } from "./json-file.ts";

/** For a command that talks to local mode. `otherwise` is the setting that would point it at a deployment. */
export function localCredentials(env: Environment, otherwise: string): Credentials {
  const file = join(readSettings(localSettings, env).dataDir, credentialsFile);
  const credentials = readJsonFile<Credentials>(file);
  if (!credentials) {
    throw new Error(`${file} does not exist. Run \`falaj start\` first, or set ${otherwise} for a deployment.`);
  }
  return credentials;
}
