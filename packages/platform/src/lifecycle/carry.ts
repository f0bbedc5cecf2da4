import type { Database } from "../database/database.ts";
import type { Outbox } from "../events/outbox.ts";

/** What the service that owns tenants is given, to copy them from a trial's database. */
export interface Carry {
  readonly from: Database;
  readonly to: Database;
  /** Its own, in `to`. */
  readonly outbox: Outbox;
  /** The new id of each tenant that is wanted. Empty for all but the made-up ones. */
  readonly renames: ReadonlyMap<string, string>;
  readonly madeUp: Readonly<Record<"tenantIds" | "participantIds", readonly string[]>>;
}

export interface CarriedTenant {
  readonly id: string;
  readonly name: string;
  /** None if the tenant was already there. */
  readonly counts: Readonly<Record<string, number>> | undefined;
}
