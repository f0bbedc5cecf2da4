import type { MonthlyVolume, Period, VatSummary } from "@falaj/contracts/reporting";
import { difference, sum, toMoney } from "@falaj/invoice";
import { type Queryable, type Sql, sql } from "@falaj/platform";

type Scope = Period & { readonly tenantId: string };
type Item = VatSummary["items"][number];

const AMOUNTS = sql`round(coalesce(sum(taxable), 0), 2) AS taxable_amount, round(coalesce(sum(tax), 0), 2) AS tax_amount`;

export async function summariseVat(db: Queryable, scope: Scope): Promise<VatSummary> {
  const items = await db.query<Item>(sql`
    SELECT direction, side, category AS category_code, emirate, count(*) AS documents, ${AMOUNTS}
    FROM ${categoriesIn(scope)} GROUP BY 1, 2, 3, 4 ORDER BY 1 DESC, 2 DESC, 3, 4`);
  const sales = totalOf(items.filter(({ side }) => side === "sales"));
  const purchases = totalOf(items.filter(({ side }) => side === "purchases"));
  const netTaxAmount = difference(sales.taxAmount, purchases.taxAmount);
  return { from: scope.from, to: scope.to, currency: "AED", items, totals: { sales, purchases, netTaxAmount } };
}

export function summariseMonths(db: Queryable, scope: Scope): Promise<MonthlyVolume[]> {
  return db.query(sql`
    SELECT left(issue_date, 7) AS month, direction, side, count(*) FILTER (WHERE place = 1) AS documents, ${AMOUNTS}
    FROM ${categoriesIn(scope)} GROUP BY 1, 2, 3 ORDER BY 1, 2 DESC, 3 DESC`);
}

/** A row for each VAT category of each document. A rejected document has none. */
function categoriesIn({ tenantId, from, to }: Scope): Sql {
  return sql`
    reporting.documents,
    ROWS FROM (jsonb_to_recordset(vat) AS (category text, taxable numeric, tax numeric))
      WITH ORDINALITY AS amounts (category, taxable, tax, place)
    WHERE tenant_id = ${tenantId} AND issue_date BETWEEN ${from} AND ${to}`;
}

function totalOf(items: readonly Item[]): VatSummary["totals"]["sales"] {
  return {
    taxableAmount: toMoney(sum(items.map(({ taxableAmount }) => taxableAmount))),
    taxAmount: toMoney(sum(items.map(({ taxAmount }) => taxAmount))),
  };
}
