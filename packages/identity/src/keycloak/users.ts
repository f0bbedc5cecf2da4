import { roles as knownRoles } from "@falaj/contracts/principals";
import type { User } from "@falaj/contracts/users";
import type { NewUser, PasswordReset, UserCreation } from "../admin.ts";
import type { AdminApi } from "./admin-api.ts";

interface KeycloakUser {
  readonly id: string;
  readonly username: string;
  readonly attributes?: { readonly tenant?: readonly string[] };
}

const PAGE_SIZE = 100;

/** Keycloak ignores roles in this request but honours groups, so each role has a group of its name. */
export async function createUser(
  api: AdminApi,
  { username, password, tenantId, roles }: NewUser,
): Promise<UserCreation> {
  const body = {
    username,
    enabled: true,
    attributes: tenantId === null ? {} : { tenant: [tenantId] },
    groups: roles.map((role) => `/${role}`),
    credentials: [{ type: "password", value: password }],
  };
  const { status, location } = await api("POST", "/users", { body, expected: 409 });
  if (status === 409) return { kind: "username-taken" };
  const id = location.slice(location.lastIndexOf("/") + 1);
  return { kind: "created", user: { id, username: username.toLowerCase(), roles } };
}

export async function listUsers(api: AdminApi, tenantId: string): Promise<User[]> {
  const users: User[] = [];
  for (const { id, username } of await membersOf(api, tenantId)) {
    const { body: held } = await api<{ name: string }[]>("GET", `/users/${id}/role-mappings/realm/composite`);
    users.push({ id, username, roles: knownRoles.filter((role) => held.some(({ name }) => name === role)) });
  }
  return users;
}

/** The password is temporary: Keycloak has the user choose another. */
export async function resetPassword(
  api: AdminApi,
  tenantId: string,
  userId: string,
  password: string,
): Promise<PasswordReset> {
  const user = await findMember(api, tenantId, userId);
  if (!user) return "no-such-user";
  if (user.attributes?.tenant?.some((each) => each !== tenantId)) return "shared";
  await api("PUT", `/users/${user.id}/reset-password`, {
    body: { type: "password", value: password, temporary: true },
  });
  await api("POST", `/users/${user.id}/logout`);
  return "replaced";
}

export async function removeUser(api: AdminApi, tenantId: string, userId: string): Promise<boolean> {
  const user = await findMember(api, tenantId, userId);
  if (user) await api("DELETE", `/users/${user.id}`, { expected: 404 });
  return user !== undefined;
}

/** The id is looked for among the tenant's own users, so a caller's text never becomes part of an admin path. */
async function findMember(api: AdminApi, tenantId: string, userId: string): Promise<KeycloakUser | undefined> {
  return (await membersOf(api, tenantId)).find(({ id }) => id === userId);
}

async function membersOf(api: AdminApi, tenantId: string): Promise<KeycloakUser[]> {
  const found: KeycloakUser[] = [];
  for (let first = 0; first === found.length; first += PAGE_SIZE) {
    const query = new URLSearchParams({ q: `tenant:${tenantId}`, first: `${first}`, max: `${PAGE_SIZE}` });
    found.push(...(await api<KeycloakUser[]>("GET", `/users?${query}`)).body);
  }
  // Keycloak's search ignores case, and tenant ids do not.
  return found.filter((user) => user.attributes?.tenant?.includes(tenantId));
}
