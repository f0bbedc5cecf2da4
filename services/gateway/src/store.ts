import type { Event } from "@falaj/contracts";
import { codeOf, type Queryable, type ServiceContext, takeLock, withAfterCommit } from "@falaj/platform";
import { FairQueue } from "@falaj/platform/fairness";
import { PrismaPg } from "@prisma/adapter-pg";
import { type Prisma, PrismaClient } from "../generated/client.ts";

export type Tx = Prisma.TransactionClient;
export type Publish = (...events: Event[]) => Promise<void>;

export interface Store {
  readonly prisma: PrismaClient;
  /** A change and its events, committed together. Inside, use `tx` and `db` alone, and make no call. */
  change<Result>(work: (tx: Tx, publish: Publish, db: Queryable) => Promise<Result>): Promise<Result>;
  /** As `change`, after the tenant's earlier ones on any gateway: for work that first reads what it will change. */
  changeInTurn<Result>(
    tenantId: string,
    work: (tx: Tx, publish: Publish, db: Queryable) => Promise<Result>,
  ): Promise<Result>;
}

export function openStore({ name, pool, outbox }: ServiceContext): Store {
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool, { schema: name }),
    // In local mode a transaction queues for the one connection.
    transactionOptions: { maxWait: 60_000, timeout: 60_000 },
  });
  const change: Store["change"] = (work) =>
    withAfterCommit((queryableOn) =>
      prisma.$transaction((tx) => {
        const db = queryableOn((text, values) => tx.$queryRawUnsafe(text, ...values));
        return work(tx, (...events) => db.write(outbox.add(events)), db);
      }),
    );
  // Whoever waits here holds no connection, as they would while waiting for the lock.
  const turns = new FairQueue({ concurrency: 4, perTenant: 1 });
  return {
    prisma,
    change,
    changeInTurn: (tenantId, work) =>
      turns.run(tenantId, () =>
        change(async (tx, publish, db) => {
          await takeLock(db, `changes of ${tenantId}`);
          return work(tx, publish, db);
        }),
      ),
  };
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === "P2002";
}
