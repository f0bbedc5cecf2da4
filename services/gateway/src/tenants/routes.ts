import { createTenant, listMyTenants, listTenants, updateTenant } from "@falaj/contracts/gateway";
import { actionEvent } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { dated, demandTenant } from "./store.ts";

export function tenantRoutes({ prisma, change }: Gateway): Served[] {
  return [
    serve(createTenant, ({ caller, body: { id, name } }) =>
      change(async (tx, publish) => {
        const [tenant] = await tx.tenant.createManyAndReturn({ data: [{ id, name }], skipDuplicates: true });
        if (!tenant) throw new HttpError(409, `The tenant ${id} already exists.`);
        await publish(actionEvent({ ...caller, tenantId: id }, "tenant.created", id, { name }));
        return { status: 201, body: dated(tenant) };
      }),
    ),
    serve(listTenants, async () => {
      const tenants = await prisma.tenant.findMany({
        include: { participants: { select: { participantId: true }, orderBy: { participantId: "asc" } } },
        orderBy: { id: "asc" },
      });
      const items = tenants.map(({ participants, ...tenant }) => ({
        ...dated(tenant),
        participantIds: participants.map(({ participantId }) => participantId),
      }));
      return { status: 200, body: { items } };
    }),
    serve(listMyTenants, async ({ caller: { principal } }) => {
      const items = await prisma.tenant.findMany({
        select: { id: true, name: true },
        where: { id: { in: principal.tenantIds } },
        orderBy: { name: "asc" },
      });
      return { status: 200, body: { items } };
    }),
    serve(updateTenant, ({ caller, params: { id }, body: { status } }) =>
      change(async (tx, publish) => {
        await demandTenant(tx, id);
        const tenant = await tx.tenant.update({ where: { id }, data: { status } });
        await publish(actionEvent({ ...caller, tenantId: id }, "tenant.updated", id, { status }));
        return { status: 200, body: dated(tenant) };
      }),
    ),
  ];
}
