import { decimal, isNegative } from "@falaj/invoice";
import type { ColumnName, Values } from "./columns.ts";
import type { Entry } from "./entry.ts";

function isReturn({ line_net: net, quantity, unit_price: price }: Values): boolean {
  return net === undefined ? isNegative(quantity) || isNegative(price) : isNegative(net);
}

function isFree({ line_net: net, quantity, unit_price: price }: Values): boolean {
  return net === undefined ? quantity === "0" || price === "0" : net === "0";
}

/** Ledgers keep a credit note as negative sales. On the network it states, in positive amounts, what is credited. */
export function isAllNegative({ lines }: Entry): boolean {
  const priced = lines.filter(({ values }) => !isFree(values));
  return priced.length > 0 && priced.every(({ values }) => isReturn(values));
}

export function reverseSigns(entry: Entry): Entry {
  const dropSign = (value: string): string => value.replace(/^-/, "");
  const negate = (value: string): string => decimal(value).neg().toFixed();
  const values = change(entry.values, ["invoice_discount", "prepaid_amount"], dropSign);
  return {
    ...entry,
    values: change(values, ["shipping_charge", "rounding"], negate),
    lines: entry.lines.map((line) => ({
      ...line,
      values: change(
        line.values,
        ["quantity", "unit_price", "line_net", "line_vat", "line_total", "discount"],
        dropSign,
      ),
    })),
  };
}

function change(values: Values, columns: readonly ColumnName[], to: (value: string) => string): Values {
  const changed = { ...values };
  for (const column of columns) if (values[column] !== undefined) changed[column] = to(values[column]);
  return changed;
}
