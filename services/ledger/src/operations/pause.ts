import { type Queryable, sql } from "@falaj/platform";

export async function isDispatchPaused(db: Queryable): Promise<boolean> {
  return (await db.query(sql`SELECT FROM ledger.controls WHERE dispatch_paused`)).length > 0;
}

export function setDispatchPaused(db: Queryable, paused: boolean): Promise<void> {
  return db.write(sql`
    INSERT INTO ledger.controls (dispatch_paused) VALUES (${paused})
    ON CONFLICT (id) DO UPDATE SET dispatch_paused = excluded.dispatch_paused`);
}
