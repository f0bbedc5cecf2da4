import { type Expression, sql } from "kysely";
import type { Statement } from "../database/database.ts";
import type { Param } from "../database/prepared.ts";
import { anyOf, dbNow, dbNowPlus } from "../database/sql.ts";
import type { PlatformTables, TableBuilder } from "../database/tables.ts";
import type { Job } from "./job.ts";

/** Short, so that work resumes soon after a crash. A living worker renews it. */
export const LEASE_MS = 15_000;
/** Random jitter on the lease of a job that has been in a crash. With a poll, the sum stays under 30 s. */
const LEASE_JITTER_MS = 12_000;

/** A claim ends with the job that takes it past this, so a backlog of large documents fits in memory and in a call. */
export const BYTES_PER_CLAIM = 2 ** 20;

export interface ClaimedJob<Payload> extends Job<Payload> {
  readonly bytes: number;
  readonly strikes: number;
  readonly lastError: string | null;
}

export interface ClaimRequest {
  readonly token: string;
  readonly tenants: number;
  readonly jobs: number;
  readonly except: readonly string[];
}

/**
 * Claims a batch for each of a few random tenants. The tenants are found by skipping through the index, so a
 * backlog costs nothing. Jobs that were in a crash get leases of different lengths and so come back apart:
 * only the one that kills its process gathers strikes.
 */
export function claimStatement(
  tables: TableBuilder<PlatformTables>,
  queue: string,
  param: Param<ClaimRequest>,
): Statement<ClaimedJob<unknown>> {
  const inQueue = tables.selectFrom("jobs").where("queue", "=", queue);
  const firstTenant = inQueue.select("tenantId").orderBy("tenantId").limit(1);
  // A row's address is PostgreSQL's own column, and the one lookup that no stale statistics can make slow.
  const address = sql.ref<string>("ctid");
  const dueJobsOf = (tenantId: Expression<string>) =>
    tables
      .selectFrom(
        inQueue
          .select([address.as("address"), "bytes", "runAt"])
          .where("tenantId", "=", tenantId)
          .where("runAt", "<=", dbNow)
          .orderBy("runAt")
          .limit(param("jobs"))
          .forUpdate()
          .skipLocked()
          .as("due"),
      )
      .select(({ ref }) => {
        const total = sql`sum(${ref("bytes")}) OVER (ORDER BY ${ref("runAt")} ROWS UNBOUNDED PRECEDING)`;
        return ["address", sql<number>`${total} - ${ref("bytes")}`.as("bytesBefore")];
      });

  return tables
    .withRecursive("tenants(name)", (query) =>
      query.selectNoFrom(firstTenant.$asScalar().as("name")).unionAll(
        query
          .selectFrom("tenants")
          .select(({ ref }) => firstTenant.where("tenantId", ">", ref("name")).$asScalar().as("name"))
          .where("name", "is not", null),
      ),
    )
    .with("drawn", (query) =>
      query
        .selectFrom("tenants")
        .select("name")
        .where(({ eb, not }) => not(eb("name", "=", anyOf(param("except")))))
        .where(({ eb, ref }) =>
          eb(inQueue.select("runAt").where("tenantId", "=", ref("name")).orderBy("runAt").limit(1), "<=", dbNow),
        )
        .orderBy(sql`random()`)
        .limit(param("tenants")),
    )
    .with("claimed", (query) => {
      const addresses = query
        .selectFrom("drawn")
        .crossJoinLateral(({ ref }) => dueJobsOf(ref("name")).as("weighed"))
        .select("address")
        .where("bytesBefore", "<", BYTES_PER_CLAIM);
      return query
        .updateTable("jobs")
        .set(({ eb, ref }) => ({
          claim: param("token"),
          attempts: eb("attempts", "+", 1),
          strikes: eb("strikes", "+", 1),
          runAt: dbNowPlus(sql`${LEASE_MS} + random() * least(${ref("strikes")}, 1) * ${LEASE_JITTER_MS}`),
        }))
        .where(address, "=", sql<string>`ANY(ARRAY${addresses})`)
        .returning(["tenantId", "id", "payload", "requestId", "createdAt"])
        .returning(["bytes", "attempts", "strikes", "lastError"]);
    })
    .selectFrom("claimed")
    .selectAll()
    .orderBy("createdAt")
    .orderBy("id");
}
