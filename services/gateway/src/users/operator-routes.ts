import {
  addTenantAdmin,
  changeTenantUserRoles,
  listTenantUsers,
  removeTenantUser,
  resetTenantPassword,
  shareUser,
  type UserWithTenants,
} from "@falaj/contracts/users";
import type { Account } from "@falaj/identity";
import type { Gateway } from "../gateway.ts";
import { type Served, serve } from "../http/index.ts";
import { demandTenant } from "../tenants/store.ts";
import { replaceRoles } from "./roles.ts";
import { addToTenant, createUser, deleteUser, findMember, replacePassword, userOf } from "./users.ts";

export function operatorUserRoutes(gateway: Gateway): Served[] {
  const { identity, prisma } = gateway;
  async function member({ id, username }: { id: string; username: string }): Promise<Account> {
    await demandTenant(prisma, id);
    return findMember(gateway, id, { username });
  }
  return [
    serve(addTenantAdmin, async ({ caller, params: { id: tenantId }, body: { username } }) => {
      await demandTenant(prisma, tenantId);
      const admin = await createUser(gateway, { ...caller, tenantId }, { username, roles: ["tenant-admin"] });
      return { status: 201, body: admin };
    }),
    serve(listTenantUsers, async ({ params: { id } }) => {
      await demandTenant(prisma, id);
      return { status: 200, body: { items: (await identity.listUsers(id)).map(withTenants) } };
    }),
    serve(shareUser, async ({ caller, params: { id: tenantId, username } }) => {
      await demandTenant(prisma, tenantId);
      return { status: 200, body: withTenants(await addToTenant(gateway, { ...caller, tenantId }, username)) };
    }),
    serve(changeTenantUserRoles, async ({ caller, params, body: { roles } }) => {
      const user = await replaceRoles(gateway, { ...caller, tenantId: params.id }, await member(params), roles);
      return { status: 200, body: withTenants(user) };
    }),
    serve(removeTenantUser, async ({ caller, params }) => {
      await deleteUser(gateway, { ...caller, tenantId: params.id }, await member(params));
      return { status: 204, body: undefined };
    }),
    serve(resetTenantPassword, async ({ caller, params }) => ({
      status: 200,
      body: await replacePassword(gateway, { ...caller, tenantId: params.id }, await member(params)),
    })),
  ];
}

function withTenants(user: Account): UserWithTenants {
  return { ...userOf(user), tenantIds: user.tenantIds };
}
