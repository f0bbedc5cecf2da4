import { ProviderRefusal } from "../admin.ts";
import { GROUPS_CLAIM } from "../claims.ts";
import type { AdminApi } from "./admin-api.ts";

export interface Group {
  readonly id: string;
  readonly path: string;
}

const USER_SCOPE = "falaj-user";

const groupsMapper = {
  name: GROUPS_CLAIM,
  protocol: "openid-connect",
  protocolMapper: "oidc-group-membership-mapper",
  config: { "claim.name": GROUPS_CLAIM, "full.path": "true", "access.token.claim": "true" },
};

export async function findGroup(api: AdminApi, path: string): Promise<Group | undefined> {
  const { status, body } = await api<Group>("GET", `/group-by-path/${encodeURIComponent(path.slice(1))}`, {
    expected: 404,
  });
  // Some databases ignore case, and tenant ids do not.
  return status === 200 && body.path === path ? body : undefined;
}

/**
 * Makes the group if it is missing, and the mapper that puts groups into tokens. The gateway may add these to a realm
 * of any age, though not a realm role or a second value of `tenant`.
 */
export async function claimedGroup(api: AdminApi, path: string): Promise<Group> {
  const { body: scopes } = await api<{ id: string; name: string; protocolMappers?: { name: string }[] }[]>(
    "GET",
    "/client-scopes",
  );
  const scope = scopes.find(({ name }) => name === USER_SCOPE);
  if (!scope) throw missing(`client scope ${USER_SCOPE}`);
  if (!scope.protocolMappers?.some(({ name }) => name === groupsMapper.name)) {
    await api("POST", `/client-scopes/${scope.id}/protocol-mappers/models`, { body: groupsMapper, expected: 409 });
  }
  const found = await findGroup(api, path);
  if (found) return found;
  await api("POST", "/groups", { body: { name: path.slice(1) }, expected: 409 });
  return existingGroup(api, path);
}

export async function existingGroup(api: AdminApi, path: string): Promise<Group> {
  const group = await findGroup(api, path);
  if (!group) throw missing(`group ${path}`);
  return group;
}

function missing(part: string): ProviderRefusal {
  return new ProviderRefusal("set-up", `Keycloak's realm has no ${part}. The operator must add it.`);
}
