import type { Database, Logger } from "@falaj/platform";
import type { KeyStore } from "./keys/key-store.ts";
import type { Partitions } from "./retention/partitions.ts";

/** The parts that the service's work is done with. */
export interface Audit {
  readonly db: Database;
  readonly log: Logger;
  readonly keys: KeyStore;
  readonly partitions: Partitions;
  now(): Date;
}
