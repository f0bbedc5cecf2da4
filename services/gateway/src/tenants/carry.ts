import {
  actionEvent,
  type CarriedTenant,
  type Carry,
  chunks,
  newId,
  type Queryable,
  type Statement,
} from "@falaj/platform";
import { tables } from "#tables";
import { registrationEvents } from "./store.ts";

const ROWS_PER_STATEMENT = 1000;

/** Copies tenants from a trial, each in one transaction. One that is already there is left as it is. */
export async function carryTenants({ from, to, outbox, renames, madeUp }: Carry): Promise<CarriedTenant[]> {
  const tenants = await from.query(tables.selectFrom("tenants").selectAll().orderBy("id"));
  const unknown = [...renames.keys()].find((id) => !tenants.some((tenant) => tenant.id === id));
  if (unknown) throw new Error(`The trial has no tenant ${unknown}. It has ${tenants.map(({ id }) => id).join(", ")}.`);

  const results: CarriedTenant[] = [];
  for (const { id: trialId, name, status } of tenants) {
    const id = renames.get(trialId) ?? (renames.size > 0 || madeUp.tenantIds.includes(trialId) ? undefined : trialId);
    if (id === undefined) continue;
    const data = await dataOf(from, trialId, id);
    const participants = data.participants.filter(
      ({ participantId }) => !madeUp.participantIds.includes(participantId),
    );
    const counts = await to.transaction(async (tx) => {
      const tenant = tables.insertInto("tenants").values({ id, name, status });
      if ((await tx.query(tenant.onConflict((conflict) => conflict.doNothing()).returning("id"))).length === 0) return;
      const acting = { tenantId: id, actor: "falaj carry", requestId: newId() };
      for (const participant of participants) {
        const { participantId, trn } = participant;
        const insert = tables.insertInto("participants").values(participant);
        const [made] = await tx.query(insert.onConflict((conflict) => conflict.doNothing()).returning("registration"));
        if (!made) throw new Error(`${participantId} of ${trialId} already belongs to a tenant. Release it first.`);
        await tx.write(outbox.add(registrationEvents(acting, { participantId, trn, ...made })));
      }
      for (const table of ["partners", "products"] as const) {
        for (const rows of chunks(data[table], ROWS_PER_STATEMENT)) {
          await tx.write(tables.insertRows(table, rows, ["tenantId", "id", "code", "name", "data"]));
        }
      }
      const { profiles, partners, products, mappings } = data;
      const carried = { participants, profiles, partners, products, mappings };
      const counts = Object.fromEntries(Object.entries(carried).map(([what, rows]) => [what, rows.length]));
      await tx.write(
        tables.insertRows("profiles", profiles, ["tenantId", "data"]),
        tables.insertRows("preferences", data.preferences, ["tenantId", "data"]),
        tables.insertRows("csvMappings", mappings, ["tenantId", "name", "data"]),
        outbox.add([actionEvent(acting, "tenant.created", id, { name, carried: counts, profile: profiles[0]?.data })]),
      );
      return counts;
    });
    results.push({ id, name, counts });
  }
  return results;
}

async function dataOf(db: Queryable, trialId: string, tenantId: string) {
  const moved = async <Row>(rows: Statement<Row>) => (await db.query(rows)).map((row) => ({ ...row, tenantId }));
  const ofTrial = tables.expressionsOn("profiles")("tenantId", "=", trialId);
  return {
    participants: await moved(tables.selectFrom("participants").select(["participantId", "trn"]).where(ofTrial)),
    profiles: await moved(tables.selectFrom("profiles").selectAll().where(ofTrial)),
    preferences: await moved(tables.selectFrom("preferences").selectAll().where(ofTrial)),
    partners: await moved(tables.selectFrom("partners").selectAll().where(ofTrial)),
    products: await moved(tables.selectFrom("products").selectAll().where(ofTrial)),
    mappings: await moved(tables.selectFrom("csvMappings").selectAll().where(ofTrial)),
  };
}
