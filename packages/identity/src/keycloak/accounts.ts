import { roles as knownRoles } from "@falaj/contracts/principals";
import type { Account, Standing } from "../admin.ts";
import { tenantGroupOf, withGroups } from "../claims.ts";
import type { AdminApi } from "./admin-api.ts";
import { findGroup, type Group } from "./groups.ts";

export interface KeycloakUser {
  readonly id: string;
  readonly username: string;
  readonly enabled: boolean;
  readonly notBefore?: number;
  readonly attributes?: { readonly tenant?: readonly string[] };
}

export interface KeptUser {
  readonly user: KeycloakUser;
  readonly groups: readonly Group[];
  readonly account: Account;
}

const PAGE_SIZE = 100;

export async function listUsers(api: AdminApi, tenantId: string): Promise<Account[]> {
  const group = await findGroup(api, tenantGroupOf(tenantId));
  const found = [
    ...(await everyPage<KeycloakUser>(api, "/users", { q: `tenant:${tenantId}` })),
    ...(group ? await everyPage<KeycloakUser>(api, `/groups/${group.id}/members`) : []),
  ];
  const accounts: Account[] = [];
  for (const user of new Map(found.map((each) => [each.id, each])).values()) {
    const account = (await completed(api, user))?.account;
    // Keycloak's search ignores case, and tenant ids do not.
    if (account?.tenantIds.includes(tenantId)) accounts.push(account);
  }
  return accounts.sort((a, b) => a.username.localeCompare(b.username));
}

export async function findUser(api: AdminApi, username: string): Promise<Account | undefined> {
  const { body } = await api<KeycloakUser[]>("GET", `/users?${new URLSearchParams({ username, exact: "true" })}`);
  const user = body.find((each) => each.username === username.toLowerCase());
  return user && (await completed(api, user))?.account;
}

export async function standingOf(api: AdminApi, userId: string): Promise<Standing | undefined> {
  const kept = await readUser(api, userId);
  if (!kept?.user.enabled) return undefined;
  return { ...kept.account, notBefore: new Date((kept.user.notBefore ?? 0) * 1000) };
}

export async function readUser(api: AdminApi, userId: string): Promise<KeptUser | undefined> {
  // A caller's text must not lead to another path of the admin API.
  if (!/^\w[\w:.@+-]{0,254}$/.test(userId)) return undefined;
  const { status, body } = await api<KeycloakUser>("GET", `/users/${userId}`, { expected: 404 });
  return status === 200 && body.id === userId ? completed(api, body) : undefined;
}

export async function readMember(api: AdminApi, tenantId: string, userId: string): Promise<KeptUser | undefined> {
  const kept = await readUser(api, userId);
  return kept?.account.tenantIds.includes(tenantId) ? kept : undefined;
}

/** Undefined for a user who was removed meanwhile. */
async function completed(api: AdminApi, user: KeycloakUser): Promise<KeptUser | undefined> {
  const { id, username, attributes } = user;
  const [held, groups] = await Promise.all([
    api<{ name: string }[]>("GET", `/users/${id}/role-mappings/realm/composite`, { expected: 404 }),
    everyPage<Group>(api, `/users/${id}/groups`),
  ]);
  if (held.status === 404) return undefined;
  const { tenantIds, roles } = withGroups(
    { tenantIds: [...(attributes?.tenant ?? [])], roles: held.body.map(({ name }) => name) },
    groups.map(({ path }) => path),
  );
  return {
    user,
    groups,
    account: { id, username, tenantIds, roles: knownRoles.filter((role) => roles.includes(role)) },
  };
}

async function everyPage<Item>(api: AdminApi, path: string, filter: Record<string, string> = {}): Promise<Item[]> {
  const found: Item[] = [];
  for (let first = 0; first === found.length; first += PAGE_SIZE) {
    const query = new URLSearchParams({ ...filter, first: `${first}`, max: `${PAGE_SIZE}` });
    const { status, body } = await api<Item[]>("GET", `${path}?${query}`, { expected: 404 });
    if (status === 200) found.push(...body);
  }
  return found;
}
