import type { BookLine } from "@falaj/contracts/reporting";
import { type Decimal, decimal, type SentInvoice, sum, toMoney } from "@falaj/invoice";
import { groupBy } from "@falaj/platform";
import { type CategoryAmounts, categoryOf, factorOf, figureOf } from "./postings.ts";

interface Part extends Pick<BookLine, "kind" | "lineId" | "description" | "category"> {
  readonly net: Decimal;
}

/** Each category's rows add up to its amounts in the return, to the fils. */
export function bookLinesOf(invoice: SentInvoice, categories: readonly CategoryAmounts[]): BookLine[] {
  const { currencyCode: currency, exchangeRate, documentKind: docType } = invoice;
  const factor = factorOf({ currency, exchangeRate: exchangeRate ?? undefined, docType });
  const parts = partsOf(invoice);
  const byCategory = groupBy(parts, ({ category }) => category);
  const rows = new Map<Part, BookLine>();
  const differences: BookLine[] = [];
  for (const category of new Set([...byCategory.keys(), ...categories.map((each) => each.category)])) {
    const own = byCategory.get(category) ?? [];
    const { taxable = "0", vat = "0", boxes = [] } = categories.find((each) => each.category === category) ?? {};
    const total = sum(own.map(({ net }) => net));
    const isWhole = own.length > 0 && decimal(toMoney(total.times(factor))).eq(taxable);
    // Rounding the running total spreads the odd fils, so that no row is out by more than one.
    const share = (upTo: Decimal): [string, string] => [
      toMoney(upTo.times(factor)),
      isWhole && !total.eq(0) ? toMoney(upTo.times(vat).div(total)) : "0",
    ];
    let running = decimal("0");
    for (const part of own) {
      const { net, ...about } = part;
      const before = share(running);
      running = running.plus(net);
      const after = share(running);
      rows.set(part, { ...about, boxes, amount: minus(after[0], before[0]), vat: minus(after[1], before[1]) });
    }
    // Some credit notes pass the official rules although their lines are not their totals, which the return goes by.
    const [amount, vatLeft] = [minus(taxable, share(running)[0]), minus(vat, share(running)[1])];
    if (amount !== "0.00" || vatLeft !== "0.00")
      differences.push({ kind: "difference", category, boxes, amount, vat: vatLeft });
  }
  return [...parts.map((part) => rows.get(part) as BookLine), ...differences];
}

function minus(one: string, other: string): string {
  return toMoney(decimal(one).minus(other));
}

function partsOf({ lines, charges, allowances }: SentInvoice): Part[] {
  const adjustments = (kind: "charge" | "allowance", items: typeof charges): Part[] =>
    (items ?? []).map(({ reason, reasonCode, categoryCode, amount }) => ({
      kind,
      description: reason ?? reasonCode ?? undefined,
      category: categoryOf(categoryCode),
      net: figureOf(amount).times(kind === "charge" ? 1 : -1),
    }));
  return [
    ...lines.map(
      ({ id, itemName, itemTaxCategoryCode, netAmount }): Part => ({
        kind: "line",
        lineId: id ?? undefined,
        description: itemName,
        category: categoryOf(itemTaxCategoryCode),
        net: figureOf(netAmount),
      }),
    ),
    ...adjustments("charge", charges),
    ...adjustments("allowance", allowances),
  ];
}
