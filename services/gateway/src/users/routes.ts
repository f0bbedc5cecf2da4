import { addUser, changeRoles, listUsers, removeUser, resetPassword } from "@falaj/contracts/users";
import type { Account } from "@falaj/identity";
import { withStandingChecked } from "../access/standing.ts";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { operatorUserRoutes } from "./operator-routes.ts";
import { replaceRoles } from "./roles.ts";
import { createUser, deleteUser, findMember, replacePassword, userOf } from "./users.ts";

export function userRoutes(gateway: Gateway): Served[] {
  return withStandingChecked(gateway.identity, [...adminUserRoutes(gateway), ...operatorUserRoutes(gateway)]);
}

function adminUserRoutes(gateway: Gateway): Served[] {
  const member = (tenantId: string, id: string): Promise<Account> => findMember(gateway, tenantId, { id });
  return [
    serve(listUsers, async ({ caller }) => ({
      status: 200,
      body: { items: (await gateway.identity.listUsers(caller.tenantId)).map(userOf) },
    })),
    serve(addUser, async ({ caller, body: { username, roles = [] } }) => ({
      status: 201,
      body: await createUser(gateway, caller, { username, roles }),
    })),
    serve(changeRoles, async ({ caller, params: { id }, body: { roles } }) => {
      const user = unshared(await member(caller.tenantId, id), "change their roles");
      return { status: 200, body: userOf(await replaceRoles(gateway, caller, user, roles)) };
    }),
    serve(removeUser, async ({ caller, params: { id } }) => {
      if (id === caller.principal.subject) throw new HttpError(409, "You cannot remove yourself. Ask another admin.");
      await deleteUser(gateway, caller, await member(caller.tenantId, id));
      return { status: 204, body: undefined };
    }),
    serve(resetPassword, async ({ caller, params: { id } }) => {
      // If the answer were lost, the tenant could be left without an admin who can sign in.
      if (id === caller.principal.subject) {
        throw new HttpError(409, "You cannot reset your own password. Ask another admin, or an operator.");
      }
      const user = unshared(await member(caller.tenantId, id), "reset their password");
      return { status: 200, body: await replacePassword(gateway, caller, user) };
    }),
  ];
}

/** One tenant's admin must not decide who can do what in another. */
function unshared(user: Account, deed: string): Account {
  if (user.tenantIds.length === 1) return user;
  throw new HttpError(409, `This user belongs to several tenants, so only an operator can ${deed}.`);
}
