import type { Posting } from "@falaj/contracts/reporting";
import { insertSelected, type SelectQueryBuilder, type Statement, sql, type Write } from "@falaj/platform";
import { type Tables, tables } from "#tables";

interface Posted {
  readonly tenantId: string;
  readonly integrationId: string;
  readonly taxDate?: string | null | undefined;
  readonly boxes?: readonly Posting[] | null | undefined;
}

type Changes = SelectQueryBuilder<
  Tables,
  never,
  Pick<Tables["documents"], "tenantId" | "taxDate" | "boxes"> & { change: number }
>;

const textOf = ({ taxDate, boxes }: Posted): string =>
  [taxDate, ...(boxes ?? []).map(({ box, amount, vat }) => `${box} ${amount} ${vat}`)].join();

/** Moves documents' postings in the tallies, and notes those that a closed period had otherwise. Needs search's lock. */
export function repost(changes: readonly { before: Posted | undefined; after: Posted }[]): Write {
  const moved = changes.filter(({ before, after }) => !before || textOf(before) !== textOf(after));
  if (moved.length === 0) return undefined;
  const changesOf = (rows: readonly Posted[], by: number): Changes =>
    tables
      .selectFrom(tables.rowsOf("documents", "posted", rows, ["tenantId", "taxDate", "boxes"]))
      .selectAll()
      .select((eb) => eb.lit(by).as("change"));
  const [added, taken] = [moved.map(({ after }) => after), moved.flatMap(({ before }) => before ?? [])];
  const former = moved.map(({ before, after }) => ({ ...after, boxes: before?.boxes ?? [] }));
  const late = tables
    .selectFrom(tables.rowsOf("documents", "former", former, ["tenantId", "integrationId", "taxDate", "boxes"]))
    .innerJoin("closings", (join) =>
      join
        .onRef("closings.tenantId", "=", "former.tenantId")
        .onRef("firstDay", "<=", "taxDate")
        .onRef("lastDay", ">=", "taxDate"),
    )
    .select(({ ref }) => ["closings.id as closingId", "integrationId", ref("former.boxes").$notNull().as("before")]);
  return [
    addToBoxes(changesOf(added, 1).unionAll(changesOf(taken, -1))),
    insertSelected(tables.insertInto("lateChanges"), late).onConflict((conflict) => conflict.doNothing()),
  ];
}

export function recountBoxes(): Statement[] {
  const all = tables.selectFrom("documents").select((eb) => ["tenantId", "taxDate", "boxes", eb.lit(1).as("change")]);
  return [tables.deleteFrom("boxTallies"), addToBoxes(all)];
}

function addToBoxes(changes: Changes): Statement {
  const sums = tables
    .selectFrom(changes.as("changes"))
    .crossJoinLateral(({ ref }) =>
      sql<Posting>`jsonb_to_recordset(${ref("boxes")})`.as<"posting">(
        sql`posting (box text, amount numeric, vat numeric)`,
      ),
    )
    .select(({ fn, ref }) => [
      "tenantId",
      ref("taxDate").$notNull().as("taxDate"),
      "box",
      fn.sum<number>("change").as("documents"),
      sql<string>`sum(${ref("amount")} * ${ref("change")})`.as("amount"),
      sql<string>`sum(${ref("vat")} * ${ref("change")})`.as("vat"),
    ])
    .where("taxDate", "is not", null)
    .groupBy(["tenantId", "taxDate", "box"]);
  return insertSelected(tables.insertInto("boxTallies"), sums).onConflict((conflict) =>
    conflict.columns(["tenantId", "taxDate", "box"]).doUpdateSet((eb) => ({
      documents: eb("boxTallies.documents", "+", eb.ref("excluded.documents")),
      amount: eb("boxTallies.amount", "+", eb.ref("excluded.amount")),
      vat: eb("boxTallies.vat", "+", eb.ref("excluded.vat")),
    })),
  );
}
