import type { MonthlyVolume, Period, VatSummary } from "@falaj/contracts/reporting";
import { difference, sum, toMoney } from "@falaj/invoice";
import { type Queryable, type SelectQueryBuilder, sql } from "@falaj/platform";
import { type Tables, tables } from "#tables";

type Scope = Period & { readonly tenantId: string };
type Item = VatSummary["items"][number];

interface WithAmounts extends Tables {
  amounts: { category: string | null; taxable: string; tax: string; place: number };
}

export async function summariseVat(db: Queryable, scope: Scope): Promise<VatSummary> {
  const items = await db.query(
    sumsIn(scope)
      .select(({ fn }) => ["category as categoryCode", "emirate", fn.countAll<number>().as("documents")])
      .groupBy(["category", "emirate"])
      .orderBy("direction", "desc")
      .orderBy("side", "desc")
      .orderBy("category")
      .orderBy("emirate"),
  );
  const sales = totalOf(items.filter(({ side }) => side === "sales"));
  const purchases = totalOf(items.filter(({ side }) => side === "purchases"));
  const netTaxAmount = difference(sales.taxAmount, purchases.taxAmount);
  return { from: scope.from, to: scope.to, currency: "AED", items, totals: { sales, purchases, netTaxAmount } };
}

export function summariseMonths(db: Queryable, scope: Scope): Promise<MonthlyVolume[]> {
  return db.query(
    sumsIn(scope)
      .select(({ fn, lit }) => [
        fn<string>("left", ["issueDate", lit(7)]).as("month"),
        fn.countAll<number>().filterWhere("place", "=", 1).as("documents"),
      ])
      .groupBy("month")
      .orderBy("month")
      .orderBy("direction", "desc")
      .orderBy("side", "desc"),
  );
}

/** Sums a row for each VAT category of each document. A rejected document has none. */
function sumsIn({
  tenantId,
  from,
  to,
}: Scope): SelectQueryBuilder<
  WithAmounts,
  "documents" | "amounts",
  Pick<Item, "direction" | "side" | "taxableAmount" | "taxAmount">
> {
  const vat = tables.expressionsOn("documents").ref("vat");
  const amounts = sql<WithAmounts["amounts"]>`
    ROWS FROM (jsonb_to_recordset(${vat}) AS (category text, taxable numeric, tax numeric)) WITH ORDINALITY`;
  return tables
    .selectFrom(["documents", amounts.as<"amounts">(sql`amounts (category, taxable, tax, place)`)])
    .select(({ fn, lit }) => {
      const total = (column: "taxable" | "tax") => fn<string>("round", [fn.sum(column), lit(2)]);
      return ["direction", "side", total("taxable").as("taxableAmount"), total("tax").as("taxAmount")];
    })
    .where("tenantId", "=", tenantId)
    .where((eb) => eb.between("issueDate", from, to))
    .groupBy(["direction", "side"]);
}

function totalOf(items: readonly Item[]): VatSummary["totals"]["sales"] {
  return {
    taxableAmount: toMoney(sum(items.map(({ taxableAmount }) => taxableAmount))),
    taxAmount: toMoney(sum(items.map(({ taxAmount }) => taxAmount))),
  };
}
