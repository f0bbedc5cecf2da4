import { getOperator, listOperatorActions } from "@falaj/contracts/gateway";
import type { Gateway } from "../gateway.ts";
import { type Served, serve } from "../http/index.ts";

export function operatorActionRoutes({ prisma }: Gateway): Served[] {
  return [
    serve(getOperator, async ({ caller }) => ({ status: 200, body: { ...caller.principal, tenantId: null } })),
    serve(listOperatorActions, async ({ query: { action, after, limit } }) => {
      const rows = await prisma.operatorAction.findMany({
        where: { action, id: { lt: after } },
        orderBy: { id: "desc" },
        take: limit + 1,
      });
      const items = rows.slice(0, limit).map(({ input, occurredAt, ...row }) => ({
        ...row,
        ...(input as object),
        occurredAt: occurredAt.toISOString(),
      }));
      return { status: 200, body: { items, nextAfter: rows.length > limit ? (items.at(-1)?.id ?? null) : null } };
    }),
  ];
}
