import type { Role } from "@falaj/contracts/principals";
import type { User, UserWithPassword } from "@falaj/contracts/users";
import { generatePassword } from "@falaj/identity";
import type { Acting } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import { HttpError } from "../http/index.ts";

/** Users live at the identity provider alone. The gateway keeps only the audit chain's record of each change. */
export type UserParts = Pick<Gateway, "identity" | "providerChanges">;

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
  return { ...creation.user, password };
}

export async function deleteUser({ identity, providerChanges }: UserParts, acting: Acting, id: string): Promise<void> {
  const change = await providerChanges.begin(acting, "user.removed", id);
  if (await identity.removeUser(acting.tenantId, id)) return change.succeeded();
  await change.forget();
  throw noSuchUser();
}

export async function replacePassword(
  { identity, providerChanges }: UserParts,
  acting: Acting,
  isWanted: (user: User) => boolean,
): Promise<UserWithPassword> {
  const user = (await identity.listUsers(acting.tenantId)).find(isWanted);
  if (!user) throw noSuchUser();
  // Whoever gets the password can sign in with it, and an operator reaches every tenant.
  if (user.roles.includes("operator")) {
    throw new HttpError(409, "This user is an operator. Reset their password at the identity provider.");
  }
  const password = generatePassword();
  const change = await providerChanges.begin(acting, "user.password-reset", user.id, { username: user.username });
  const reset = await identity.resetPassword(acting.tenantId, user.id, password);
  if (reset !== "replaced") {
    await change.forget();
    if (reset === "no-such-user") throw noSuchUser();
    throw new HttpError(409, "This user belongs to several tenants. Reset their password at the identity provider.");
  }
  await change.succeeded();
  return { ...user, password };
}

function noSuchUser(): HttpError {
  return new HttpError(404, "There is no such user.");
}
