import { Readable } from "node:stream";
import type { QueryOf } from "@falaj/contracts";
import { exportUsage, getUsage, type TenantUsage, usageContract } from "@falaj/contracts/usage";
import type { SignedIn } from "../access/guard.ts";
import type { Gateway } from "../gateway.ts";
import { fileHeaders } from "../http/download.ts";
import { type Served, serve } from "../http/index.ts";
import { csvOf } from "../reports/csv.ts";
import { demandForwards } from "../reports/period.ts";
import { demandTenant } from "./store.ts";

const columns = {
  month: "month",
  tenant_id: "tenantId",
  tenant_name: "tenantName",
  sent: "sent",
  received: "received",
} satisfies Record<string, keyof TenantUsage>;

export function usageRoutes({ calls, prisma }: Gateway): Served[] {
  const reporting = calls.to(usageContract);

  async function usageOf({ from, to, tenantId }: QueryOf<typeof getUsage>, caller: SignedIn): Promise<TenantUsage[]> {
    demandForwards({ from, to });
    if (tenantId) await demandTenant(prisma, tenantId);
    const tenants = await prisma.tenant.findMany({ where: { id: tenantId } });
    const names = new Map(tenants.map(({ id, name }) => [id, name]));
    const counts = await reporting.countUsage({ from, to, tenantIds: [...names.keys()] }, caller);
    return counts.map((each) => ({ ...each, tenantName: names.get(each.tenantId) as string }));
  }

  return [
    serve(getUsage, async ({ caller, query }) => ({ status: 200, body: { items: await usageOf(query, caller) } })),
    serve(exportUsage, async ({ caller, query }) => ({
      status: 200,
      body: Readable.from(csvOf<TenantUsage>(columns, Readable.from([await usageOf(query, caller)]))),
      headers: fileHeaders("text/csv; charset=utf-8", `usage-${query.from}-${query.to}.csv`),
    })),
  ];
}
