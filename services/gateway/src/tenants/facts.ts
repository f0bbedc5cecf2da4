import { DEFAULT_PREFERENCES, type Preferences } from "@falaj/contracts/preferences";
import type { CheckFacts } from "@falaj/contracts/validator";
import {
  batched,
  type Database,
  type Expression,
  jsonList,
  jsonObject,
  type Param,
  prepared,
  rowsAs,
  textIn,
} from "@falaj/platform";
import { tables } from "#tables";

import { type Correction, holidaysWith } from "../holidays/holidays.ts";

/** What admission needs to know of a tenant. */
export interface TenantFacts extends CheckFacts {
  readonly isActive: boolean;
  readonly participantIds: readonly string[];
  readonly checkReceiver: boolean;
  readonly preferences: Preferences;
}

/** Read once for each caller, and never kept beyond its request: a suspension holds at once, on every gateway. */
export type FactsOf = (caller: { readonly tenantId: string }) => Promise<TenantFacts>;

interface Row extends Omit<TenantFacts, "holidays" | "preferences"> {
  readonly chosen: Partial<Preferences> | null;
  readonly tenantId: string;
  readonly corrections: Correction[];
}

export function tenantFacts(db: Database): FactsOf {
  const read = batched(async (tenantIds: readonly string[]) => {
    const rows: Row[] = await db.query(factsOfTenants({ tenants: [...new Set(tenantIds)].map((id) => ({ id })) }));
    const facts = new Map(
      rows.map(({ tenantId, corrections, chosen, ...rest }) => [
        tenantId,
        { ...rest, holidays: holidaysWith(corrections), preferences: { ...DEFAULT_PREFERENCES, ...chosen } },
      ]),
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

const factsOfTenants = prepared((param: Param<{ tenants: readonly { id: string }[] }>) =>
  tables
    .selectFrom(rowsAs("asked", param("tenants"), { id: "text" }))
    .select(({ selectFrom, exists, fn, lit, ref }) => {
      const tin = (text: Expression<string | null>): Expression<string> => fn("left", [text, lit(10)]);
      const groupMembers = selectFrom("participants").select(({ ref }) => [
        fn<string>("right", [ref("participantId"), lit(10)]).as("tin"),
        ref("trn").$notNull().as("trn"),
      ]);
      const partners = selectFrom("partners")
        .select(({ ref }) => [textIn(ref("data"), "tin").as("tin"), textIn(ref("data"), "trn").as("trn")])
        .whereRef("tenantId", "=", "asked.id");
      // The condition must stay that of the two partial indexes `*_in_vat_groups`, or each admission reads every row.
      const pairs = selectFrom(groupMembers.unionAll(partners).as("pair"))
        .select(({ ref }) => jsonObject({ tin: ref("tin"), trn: ref("trn") }).as("item"))
        .where(({ eb, ref }) => eb(tin(ref("trn")), "<>", ref("tin")));
      const participants = selectFrom("participants")
        .select("participantId as item")
        .whereRef("tenantId", "=", "asked.id");
      const corrections = selectFrom("holidayCorrections").select(({ ref }) =>
        jsonObject({ date: ref("date"), holiday: ref("holiday") }).as("item"),
      );
      const tenant = selectFrom("tenants").select("status").whereRef("tenants.id", "=", "asked.id");
      const profile = selectFrom("profiles").select("tenantId").whereRef("tenantId", "=", "asked.id");
      return [
        ref("asked.id").as("tenantId"),
        exists(tenant.where("status", "=", "active"))
          .$castTo<boolean>()
          .as("isActive"),
        exists(profile.where(({ eb, ref }) => eb(textIn(ref("data"), "checkReceiver"), "=", "true")))
          .$castTo<boolean>()
          .as("checkReceiver"),
        jsonList(participants.orderBy("participantId")).as("participantIds"),
        selectFrom("preferences").select("data").whereRef("tenantId", "=", "asked.id").as("chosen"),
        jsonList(pairs).as("pairsOnRecord"),
        jsonList(corrections).as("corrections"),
      ];
    }),
);
