import { sql } from "kysely";
import { withDeadline } from "../lifecycle/deadline.ts";
import type { Queryable } from "./database.ts";

/** Answers before a balancer's probe gives up, even while connections are silent. */
export function isDatabaseReady(db: Queryable, deadlineMs = 3000): Promise<boolean> {
  return withDeadline(db.query(sql`SELECT 1`), deadlineMs).then(Boolean, () => false);
}
