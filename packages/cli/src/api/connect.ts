import { type ClientOptions, FalajClient } from "@falaj/client";
import { type Environment, readSettings } from "@falaj/platform/settings";
import { localCredentials } from "../local/read-credentials.ts";
import { savedClients } from "./saved-clients.ts";
import { apiSettings } from "./settings.ts";

/** A machine client. Its secret comes from the environment or a file: never from an argument. */
export function connectToApi(env: Environment, tenant?: string): FalajClient {
  const { baseUrl, tenantId } = readSettings(apiSettings, env);
  const chosen = tenant ?? tenantId;
  return new FalajClient(baseUrl ? deployment({ ...env, FALAJ_TENANT: chosen }) : localMode(env, chosen));
}

function deployment(env: Environment): ClientOptions {
  const required = Object.entries(apiSettings).map(([key, declared]) => [key, { ...declared, required: true }]);
  return readSettings(Object.fromEntries(required) as typeof apiSettings, env) as ClientOptions;
}

function localMode(env: Environment, tenantId: string | undefined): ClientOptions {
  const { baseUrl, tokenUrl, tenants } = localCredentials(env, "FALAJ_URL");
  const known = [...tenants, ...savedClients(env)];
  const tenant = tenantId === undefined ? tenants[0] : known.find(({ id }) => id === tenantId);
  if (!tenant) {
    const ids = known.map(({ id }) => id).join(", ") || "no tenant";
    throw new Error(
      `Local mode has a client for ${ids}. Name one with --tenant. For another, set FALAJ_URL and the client's id and secret.`,
    );
  }
  // On one machine, a server that is not there will not be there in a moment either.
  return { baseUrl, tokenUrl, tenantId: tenant.id, ...tenant.client, maxAttempts: 3 };
}
