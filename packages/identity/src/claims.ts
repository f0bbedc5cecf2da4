/** The paths of a user's groups in Keycloak, which carry `viewer` and further tenants. */
export const GROUPS_CLAIM = "falaj_groups";
export const VIEWER_GROUP = "/viewer";

const TENANT_GROUP = "/tenant:";

export function tenantGroupOf(tenantId: string): string {
  return TENANT_GROUP + tenantId;
}

interface Grants {
  readonly tenantIds: string[];
  readonly roles: string[];
}

/** Adds what a user has through their groups. */
export function withGroups({ tenantIds, roles }: Grants, paths: readonly string[]): Grants {
  const further = paths.filter((path) => path.startsWith(TENANT_GROUP)).map((path) => path.slice(TENANT_GROUP.length));
  return {
    tenantIds: [...new Set([...tenantIds, ...further])],
    roles: [...new Set([...roles, ...(paths.includes(VIEWER_GROUP) ? ["viewer"] : [])])],
  };
}

/** The tenants and roles in a user's token, from either provider. */
export function grantsIn(claims: Readonly<Record<string, unknown>>): Grants {
  const roles = textsOf((claims.realm_access as { roles?: unknown } | undefined)?.roles);
  return withGroups({ tenantIds: textsOf(claims.tenant), roles }, textsOf(claims[GROUPS_CLAIM]));
}

export function textsOf(claim: unknown): string[] {
  return [claim].flat().filter((value) => typeof value === "string");
}
