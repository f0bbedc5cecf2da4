import { type Static, Type } from "@sinclair/typebox";
import { call } from "../calls.ts";
import { route } from "../routes.ts";
import { ErrorBody, File, ListOf, ReadonlyList, TenantId } from "../schemas.ts";

const Month = Type.String({ pattern: "^2[0-9]{3}-(0[1-9]|1[0-2])$", description: "Such as `2027-01`, in UAE time." });
const months = { from: Month, to: Month };

const MonthlyUsage = Type.Object({
  month: Month,
  tenantId: Type.String(),
  sent: Type.Integer({ description: "Documents admitted, each once, whether or not they were delivered." }),
  received: Type.Integer({ description: "Documents from the network, the rejected among them, but no duplicate." }),
});
export type MonthlyUsage = Static<typeof MonthlyUsage>;

const TenantUsage = Type.Object({ ...MonthlyUsage.properties, tenantName: Type.String() });
export type TenantUsage = Static<typeof TenantUsage>;

const UsageScope = Type.Object({ ...months, tenantIds: ReadonlyList(Type.String()) });
export type UsageScope = Static<typeof UsageScope>;

export const usageContract = {
  service: "reporting",
  calls: { countUsage: call(UsageScope, Type.Array(MonthlyUsage), { deadlineMs: 120_000 }) },
} as const;

const usage = {
  method: "GET",
  access: "operator",
  tag: "Tenants",
  description:
    "A document counts in the month in which Falaj stored it, whatever its issue date. " +
    "Both months are included. A tenant has no row for a month without documents.",
  query: Type.Object({ ...months, tenantId: Type.Optional(TenantId) }),
} as const;

export const getUsage = route({
  ...usage,
  id: "getUsage",
  path: "/ops/usage",
  summary: "Count the documents sent and received, by month and tenant",
  responses: { 200: ListOf(TenantUsage), 404: ErrorBody },
});

export const exportUsage = route({
  ...usage,
  id: "exportUsage",
  path: "/ops/usage.csv",
  summary: "Download those counts as CSV",
  responses: { 200: File("text/csv"), 404: ErrorBody },
});
