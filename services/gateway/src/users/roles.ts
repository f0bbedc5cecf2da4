import { type Role, type TenantRole, tenantRoles } from "@falaj/contracts/principals";
import type { Account } from "@falaj/identity";
import type { Acting } from "@falaj/platform";
import { HttpError } from "../http/index.ts";
import { beginInEveryTenant, settle, type UserParts } from "./users.ts";

export async function replaceRoles(
  parts: UserParts,
  acting: Acting,
  user: Account,
  given: readonly TenantRole[],
): Promise<Account> {
  if (user.roles.includes("operator")) {
    throw new HttpError(409, "This user is an operator. Change their roles at the identity provider.");
  }
  const roles = tenantRoles.filter((role) => given.includes(role));
  const previousRoles = tenantRoles.filter((role) => user.roles.includes(role));
  if (roles.join() === previousRoles.join()) return user;

  const set = async (to: TenantRole[], from: TenantRole[]): Promise<void> => {
    const change = await beginInEveryTenant(parts, acting, user, "user.updated", { roles: to, previousRoles: from });
    await settle(change, await parts.identity.setRoles(acting.tenantId, user.id, to));
  };
  const stepsDown = canAdminister(previousRoles) && !canAdminister(roles);
  const refusal = async (): Promise<HttpError | undefined> => (stepsDown ? lastAdminRefusal(parts, user) : undefined);

  const before = await refusal();
  if (before) throw before;
  await set(roles, previousRoles);
  // The provider has no transactions: two admins who step down at once have each counted on the other.
  const after = await refusal();
  if (!after) return { ...user, roles };
  await set(previousRoles, roles);
  throw after;
}

function canAdminister(roles: readonly Role[]): boolean {
  return roles.includes("tenant-admin") && !roles.includes("viewer");
}

async function lastAdminRefusal({ identity }: UserParts, user: Account): Promise<HttpError | undefined> {
  for (const tenantId of user.tenantIds) {
    const users = await identity.listUsers(tenantId);
    if (users.some(({ id, roles }) => id !== user.id && canAdminister(roles))) continue;
    const cause = `${user.username} is the last admin of ${tenantId} who can make changes.`;
    return new HttpError(409, `${cause} Make somebody else an admin first.`);
  }
  return undefined;
}
