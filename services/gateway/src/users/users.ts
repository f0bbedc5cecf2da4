import type { Role } from "@falaj/contracts/principals";
import type { User, UserWithPassword } from "@falaj/contracts/users";
import { type Account, generatePassword } from "@falaj/identity";
import type { Acting } from "@falaj/platform";
import type { ProviderChange } from "../access/provider-changes.ts";
import type { Gateway } from "../gateway.ts";
import { HttpError } from "../http/index.ts";

/** Users live at the identity provider alone. The gateway keeps only the audit chain's record of each change. */
export type UserParts = Pick<Gateway, "identity" | "providerChanges">;

/** As a tenant sees them, without the names of their other tenants. */
export function userOf({ id, username, roles, tenantIds }: Account): User {
  return { id, username, roles, ...(tenantIds.length > 1 && { shared: true }) };
}

export async function findMember(
  { identity }: UserParts,
  tenantId: string,
  wanted: { id: string } | { username: string },
): Promise<Account> {
  const user = await ("id" in wanted ? identity.findMember(tenantId, wanted.id) : identity.findUser(wanted.username));
  if (!user?.tenantIds.includes(tenantId)) throw noSuchUser();
  return user;
}

export async function createUser(
  { identity, providerChanges }: UserParts,
  acting: Acting,
  given: { username: string; roles: Role[] },
): Promise<UserWithPassword> {
  const user = { username: given.username.toLowerCase(), roles: given.roles };
  const password = generatePassword();
  const change = await providerChanges.begin(acting, "user.added", user.username, user);
  const creation = await identity.createUser({ ...user, password, tenantId: acting.tenantId });
  if (creation.kind === "username-taken") {
    await change.forget();
    throw new HttpError(409, `The username ${given.username} is taken.`);
  }
  await change.succeeded(creation.user.id);
  return { ...userOf(creation.user), password };
}

export async function addToTenant(parts: UserParts, acting: Acting, username: string): Promise<Account> {
  const { identity, providerChanges } = parts;
  const { tenantId } = acting;
  const user = await identity.findUser(username);
  if (user?.roles.includes("operator")) {
    throw new HttpError(409, "This user is an operator, whom the tenant's admins could then remove.");
  }
  // A user without a tenant is the realm's own, and no business of Falaj's.
  if (!user?.tenantIds.length) throw noSuchUser();
  if (user.tenantIds.includes(tenantId)) return user;
  const details = { username: user.username, roles: user.roles, shared: true };
  const change = await providerChanges.begin(acting, "user.added", user.id, details);
  await settle(change, await identity.addTenant(tenantId, user.id));
  return { ...user, tenantIds: [...user.tenantIds, tenantId] };
}

export async function deleteUser(parts: UserParts, acting: Acting, { id, username }: Account): Promise<void> {
  const change = await parts.providerChanges.begin(acting, "user.removed", id, { username });
  await settle(change, await parts.identity.removeUser(acting.tenantId, id));
}

export async function replacePassword(parts: UserParts, acting: Acting, user: Account): Promise<UserWithPassword> {
  // Whoever gets the password can sign in with it, and an operator reaches every tenant.
  if (user.roles.includes("operator")) {
    throw new HttpError(409, "This user is an operator. Reset their password at the identity provider.");
  }
  const password = generatePassword();
  const change = await beginInEveryTenant(parts, acting, user, "user.password-reset");
  await settle(change, await parts.identity.resetPassword(acting.tenantId, user.id, password));
  return { ...userOf(user), password };
}

/** A password and roles hold in all of a user's tenants, so each chain gets the record. */
export async function beginInEveryTenant(
  { providerChanges }: UserParts,
  acting: Acting,
  { id, username, tenantIds }: Account,
  action: string,
  details: object = {},
): Promise<ProviderChange> {
  const changes = await Promise.all(
    tenantIds.map((tenantId) => providerChanges.begin({ ...acting, tenantId }, action, id, { username, ...details })),
  );
  return {
    succeeded: async () => void (await Promise.all(changes.map((change) => change.succeeded()))),
    forget: async () => void (await Promise.all(changes.map((change) => change.forget()))),
  };
}

export async function settle(change: ProviderChange, wasFound: boolean): Promise<void> {
  if (wasFound) return change.succeeded();
  await change.forget();
  throw noSuchUser();
}

function noSuchUser(): HttpError {
  return new HttpError(404, "There is no such user.");
}
