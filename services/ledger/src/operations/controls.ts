import type { Network } from "@falaj/contracts";
import type { Queryable, Row } from "@falaj/platform";
import { type Tables, tables } from "#tables";

export async function readControls(db: Queryable): Promise<Row<Tables["controls"]>> {
  const [controls] = await db.query(tables.selectFrom("controls").selectAll());
  if (!controls) throw new Error("The row of ledger.controls is missing.");
  return controls;
}

export async function setDispatchPaused(db: Queryable, dispatchPaused: boolean): Promise<null> {
  await db.write(tables.updateTable("controls").set({ dispatchPaused }));
  return null;
}

export async function networksOfDocuments(db: Queryable): Promise<Network[]> {
  return (await db.query(tables.selectFrom("transmissions").select("network").distinct())).map(
    ({ network }) => network,
  );
}
