import { Unavailable } from "@falaj/platform";
import type { MachineClient } from "../admin.ts";
import type { AdminApi } from "./admin-api.ts";

/** Client scopes of the realm: the first adds the subject, the second the audience of the API. */
const COMMON_SCOPES = ["basic", "falaj-api"];

/** One request carries the claims and the scopes, so that no crash leaves a client half made. */
export async function provisionClient(api: AdminApi, { clientId, tenantId, scopes }: MachineClient): Promise<string> {
  const body = {
    clientId,
    protocol: "openid-connect",
    enabled: true,
    publicClient: false,
    serviceAccountsEnabled: true,
    standardFlowEnabled: false,
    directAccessGrantsEnabled: false,
    fullScopeAllowed: false,
    defaultClientScopes: [...COMMON_SCOPES, ...scopes],
    optionalClientScopes: [],
    protocolMappers: [fixedClaim("tenant", tenantId), fixedClaim("svc_principal_kind", "machine")],
  };
  await api("POST", "/clients", { body, expected: 409 });
  const secret = await rotateSecret(api, clientId);
  if (!secret) throw new Unavailable(`Keycloak does not list the client ${clientId} yet`);
  return secret;
}

export async function rotateSecret(api: AdminApi, clientId: string): Promise<string | undefined> {
  const client = await findClient(api, clientId);
  return client && (await api<{ value: string }>("POST", `/clients/${client.id}/client-secret`)).body.value;
}

export async function disableClient(api: AdminApi, clientId: string): Promise<void> {
  const client = await findClient(api, clientId);
  if (client) await api("PUT", `/clients/${client.id}`, { body: { ...client, enabled: false } });
}

async function findClient(api: AdminApi, clientId: string): Promise<{ id: string } | undefined> {
  return (await api<{ id: string }[]>("GET", `/clients?${new URLSearchParams({ clientId })}`)).body[0];
}

function fixedClaim(name: string, value: string): object {
  return {
    name,
    protocol: "openid-connect",
    protocolMapper: "oidc-hardcoded-claim-mapper",
    config: { "claim.name": name, "claim.value": value, "jsonType.label": "String", "access.token.claim": "true" },
  };
}
