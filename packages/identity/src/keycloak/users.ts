import { type TenantRole, tenantRoles } from "@falaj/contracts/principals";
import { type NewUser, ProviderRefusal, type UserCreation } from "../admin.ts";
import { tenantGroupOf, VIEWER_GROUP } from "../claims.ts";
import { type KeptUser, readMember, readUser } from "./accounts.ts";
import type { AdminApi } from "./admin-api.ts";
import { claimedGroup, existingGroup } from "./groups.ts";

/** Keycloak ignores roles in this request but honours groups, so each role has a group of its name. */
export async function createUser(
  api: AdminApi,
  { username, password, tenantId, roles }: NewUser,
): Promise<UserCreation> {
  if (roles.includes("viewer")) await claimedGroup(api, VIEWER_GROUP);
  const tenantIds = tenantId === null ? [] : [tenantId];
  const body = {
    username,
    enabled: true,
    attributes: tenantId === null ? {} : { tenant: tenantIds },
    groups: roles.map((role) => `/${role}`),
    credentials: [{ type: "password", value: password }],
  };
  const { status, location } = await api("POST", "/users", { body, expected: 409 });
  if (status === 409) return { kind: "username-taken" };
  const id = location.slice(location.lastIndexOf("/") + 1);
  return { kind: "created", user: { id, username: username.toLowerCase(), roles, tenantIds } };
}

export async function addTenant(api: AdminApi, tenantId: string, userId: string): Promise<boolean> {
  const tenantIds = (await readUser(api, userId))?.account.tenantIds ?? [];
  if (tenantIds.length === 0) return false;
  if (tenantIds.includes(tenantId)) return true;
  await api("PUT", `/users/${userId}/groups/${(await claimedGroup(api, tenantGroupOf(tenantId))).id}`);
  return true;
}

/** Rights are taken before any is given, so a change that is cut short leaves no more than the old or the new. */
export async function setRoles(
  api: AdminApi,
  tenantId: string,
  userId: string,
  roles: readonly TenantRole[],
): Promise<boolean> {
  const kept = await readMember(api, tenantId, userId);
  if (!kept) return false;
  const changed = tenantRoles.filter((role) => roles.includes(role) !== kept.account.roles.includes(role));
  const takesRights = (role: TenantRole): boolean => roles.includes(role) === (role === "viewer");
  for (const role of [...changed.filter(takesRights), ...changed.filter((each) => !takesRights(each))]) {
    await (roles.includes(role) ? giveRole(api, userId, role) : takeRole(api, kept, role));
  }
  return true;
}

async function giveRole(api: AdminApi, userId: string, role: TenantRole): Promise<void> {
  const group = await (role === "viewer" ? claimedGroup : existingGroup)(api, `/${role}`);
  await api("PUT", `/users/${userId}/groups/${group.id}`);
  // A session that began without a one-time code could otherwise refresh its token into an admin's.
  if (role === "tenant-admin") await api("POST", `/users/${userId}/logout`);
}

/** The realm's administrator may have given the role directly, or through a group of their own. */
async function takeRole(api: AdminApi, kept: KeptUser, role: TenantRole): Promise<void> {
  const { id, username } = kept.user;
  await leave(api, kept, `/${role}`);
  const path = `/users/${id}/role-mappings/realm`;
  const direct = (await api<{ name: string }[]>("GET", path)).body.filter(({ name }) => name === role);
  if (direct.length > 0) await api("DELETE", path, { body: direct });
  if ((await readUser(api, id))?.account.roles.includes(role)) {
    const cause = `Keycloak gives ${username} the role ${role} through another group or role.`;
    throw new ProviderRefusal("set-up", `${cause} The operator must take it away there.`);
  }
}

/** The password is temporary: Keycloak has the user choose another. */
export async function resetPassword(
  api: AdminApi,
  tenantId: string,
  userId: string,
  password: string,
): Promise<boolean> {
  if (!(await readMember(api, tenantId, userId))) return false;
  await api("PUT", `/users/${userId}/reset-password`, { body: { type: "password", value: password, temporary: true } });
  await api("POST", `/users/${userId}/logout`);
  return true;
}

export async function removeUser(api: AdminApi, tenantId: string, userId: string): Promise<boolean> {
  const kept = await readMember(api, tenantId, userId);
  if (!kept) return false;
  const { user, account } = kept;
  if (account.tenantIds.length === 1) {
    await api("DELETE", `/users/${userId}`, { expected: 404 });
    return true;
  }
  if (user.attributes?.tenant?.includes(tenantId)) {
    const attributes = { ...user.attributes, tenant: user.attributes.tenant.filter((each) => each !== tenantId) };
    await api("PUT", `/users/${userId}`, { body: { ...user, attributes } });
  }
  await leave(api, kept, tenantGroupOf(tenantId));
  return true;
}

async function leave(api: AdminApi, { user, groups }: KeptUser, path: string): Promise<void> {
  const group = groups.find((each) => each.path === path);
  if (group) await api("DELETE", `/users/${user.id}/groups/${group.id}`);
}
