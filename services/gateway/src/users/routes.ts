import type { Role } from "@falaj/contracts/principals";
import { addTenantAdmin, addUser, listUsers, removeUser, type UserWithPassword } from "@falaj/contracts/users";
import { generatePassword } from "@falaj/identity";
import { type Acting, actionEvent } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { demandTenant } from "../tenants/store.ts";

/** Users live at the identity provider alone. The gateway keeps only the audit chain's record of each change. */
export function userRoutes({ identity, prisma, db, outbox }: Gateway): Served[] {
  async function add(acting: Acting, username: string, roles: Role[]): Promise<UserWithPassword> {
    const password = generatePassword();
    const creation = await identity.createUser({ username, password, tenantId: acting.tenantId, roles });
    if (creation.kind === "username-taken") throw new HttpError(409, `The username ${username} is taken.`);
    const { user } = creation;
    await db.write(outbox.add([actionEvent(acting, "user.added", user.id, { username: user.username, roles })]));
    return { ...user, password };
  }

  return [
    serve(listUsers, async ({ caller }) => ({
      status: 200,
      body: { items: await identity.listUsers(caller.tenantId) },
    })),
    serve(addUser, async ({ caller, body: { username, roles = [] } }) => ({
      status: 201,
      body: await add(caller, username, roles),
    })),
    serve(removeUser, async ({ caller, params: { id } }) => {
      if (id === caller.principal.subject) throw new HttpError(409, "You cannot remove yourself. Ask another admin.");
      if (!(await identity.removeUser(caller.tenantId, id))) throw new HttpError(404, "There is no such user.");
      await db.write(outbox.add([actionEvent(caller, "user.removed", id)]));
      return { status: 204, body: undefined };
    }),
    serve(addTenantAdmin, async ({ caller, params: { id: tenantId }, body: { username } }) => {
      await demandTenant(prisma, tenantId);
      return { status: 201, body: await add({ ...caller, tenantId }, username, ["tenant-admin"]) };
    }),
  ];
}
