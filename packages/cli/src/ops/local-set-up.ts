import { FalajClient } from "@falaj/client";
import { type Environment, readSettings } from "@falaj/platform/settings";
import { saveClient } from "../api/saved-clients.ts";
import { readProfile } from "../files/open-spreadsheet.ts";
import { localCredentials } from "../local/read-credentials.ts";
import { tokenFor } from "../local/tokens.ts";
import type { Onboarded } from "./onboard.ts";
import { operatorSettings } from "./settings.ts";

/**
 * Does in local mode what a new admin would do first: make a machine client and save the profile. A deployment has no
 * way to sign in as that admin. The profile is checked now, before anything is made.
 */
export async function localSetUp(
  env: Environment,
  profileFile: string | undefined,
): Promise<((tenant: Onboarded) => Promise<void>) | undefined> {
  if (readSettings(operatorSettings, env).opsUrl) {
    if (profileFile) throw new Error("--profile is for local mode. In a deployment, the tenant's admin saves it.");
    return undefined;
  }
  const { baseUrl, tokenUrl } = localCredentials(env, "FALAJ_OPS_URL");
  const profile = profileFile === undefined ? undefined : await readProfile(profileFile);
  return async ({ id, admin }) => {
    const token = await tokenFor(tokenUrl, admin);
    const api = new FalajClient({ baseUrl, tenantId: id, accessToken: () => token });
    const { clientId, clientSecret } = (await api.call("POST /api-clients", { body: { name: "Command line" } })).body;
    saveClient(env, { id, client: { clientId, clientSecret } });
    if (profile) await api.call("PUT /profile", { body: profile });
  };
}
