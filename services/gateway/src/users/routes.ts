import {
  addTenantAdmin,
  addUser,
  listUsers,
  removeUser,
  resetPassword,
  resetTenantPassword,
} from "@falaj/contracts/users";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { demandTenant } from "../tenants/store.ts";
import { createUser, deleteUser, replacePassword } from "./users.ts";

export function userRoutes(gateway: Gateway): Served[] {
  const { identity, prisma } = gateway;
  return [
    serve(listUsers, async ({ caller }) => ({
      status: 200,
      body: { items: await identity.listUsers(caller.tenantId) },
    })),
    serve(addUser, async ({ caller, body: { username, roles = [] } }) => ({
      status: 201,
      body: await createUser(gateway, caller, { username, roles }),
    })),
    serve(removeUser, async ({ caller, params: { id } }) => {
      if (id === caller.principal.subject) throw new HttpError(409, "You cannot remove yourself. Ask another admin.");
      await deleteUser(gateway, caller, id);
      return { status: 204, body: undefined };
    }),
    serve(resetPassword, async ({ caller, params: { id } }) => {
      // If the answer were lost, the tenant could be left without an admin who can sign in.
      if (id === caller.principal.subject) {
        throw new HttpError(409, "You cannot reset your own password. Ask another admin, or an operator.");
      }
      return { status: 200, body: await replacePassword(gateway, caller, (user) => user.id === id) };
    }),
    serve(addTenantAdmin, async ({ caller, params: { id: tenantId }, body: { username } }) => {
      await demandTenant(prisma, tenantId);
      const admin = await createUser(gateway, { ...caller, tenantId }, { username, roles: ["tenant-admin"] });
      return { status: 201, body: admin };
    }),
    serve(resetTenantPassword, async ({ caller, params: { id: tenantId, username } }) => {
      await demandTenant(prisma, tenantId);
      const acting = { ...caller, tenantId };
      const user = await replacePassword(gateway, acting, (each) => each.username === username.toLowerCase());
      return { status: 200, body: user };
    }),
  ];
}
