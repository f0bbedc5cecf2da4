import type { CheckFacts } from "@falaj/contracts/validator";
import { batched, type Database, sql } from "@falaj/platform";
import { type Correction, holidaysWith } from "../holidays/holidays.ts";

/** What admission needs to know of a tenant. */
export interface TenantFacts extends CheckFacts {
  readonly isActive: boolean;
  readonly participantIds: readonly string[];
  readonly checkReceiver: boolean;
}

/** Read once for each caller, and never kept beyond its request: a suspension holds at once, on every gateway. */
export type FactsOf = (caller: { readonly tenantId: string }) => Promise<TenantFacts>;

interface Row extends Omit<TenantFacts, "holidays"> {
  readonly tenantId: string;
  readonly corrections: Correction[];
}

export function tenantFacts(db: Database): FactsOf {
  const read = batched(async (tenantIds: readonly string[]) => {
    const rows = await readFacts(db, [...new Set(tenantIds)]);
    const facts = new Map(
      rows.map(({ tenantId, corrections, ...rest }) => [tenantId, { ...rest, holidays: holidaysWith(corrections) }]),
    );
    return tenantIds.map((tenantId) => facts.get(tenantId) as TenantFacts);
  });
  const byCaller = new WeakMap<object, Promise<TenantFacts>>();
  return (caller) => {
    const facts = byCaller.get(caller) ?? read(caller.tenantId);
    byCaller.set(caller, facts);
    return facts;
  };
}

function readFacts(db: Database, tenantIds: readonly string[]): Promise<Row[]> {
  return db.query(sql`
    SELECT asked AS tenant_id,
      EXISTS (SELECT FROM gateway.tenants WHERE id = asked AND status = 'active') AS is_active,
      EXISTS (SELECT FROM gateway.profiles WHERE tenant_id = asked AND data->>'checkReceiver' = 'true') AS check_receiver,
      ARRAY(SELECT participant_id FROM gateway.participants WHERE tenant_id = asked ORDER BY 1) AS participant_ids,
      (SELECT coalesce(json_agg(pair), '[]') FROM (
        SELECT right(participant_id, 10) AS tin, trn FROM gateway.participants
        WHERE left(trn, 10) <> right(participant_id, 10)
        UNION ALL
        SELECT data->>'tin', data->>'trn' FROM gateway.partners
        WHERE tenant_id = asked AND left(data->>'trn', 10) <> data->>'tin') pair) AS pairs_on_record,
      (SELECT coalesce(json_agg(correction), '[]') FROM gateway.holiday_corrections correction) AS corrections
    FROM unnest(${tenantIds}::text[]) AS asked`);
}
