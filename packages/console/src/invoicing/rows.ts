import type { Product } from "@falaj/contracts/master-data";
import type { DraftAdjustment, DraftLine } from "@falaj/invoice/calculator";
import { shownDecimals } from "@falaj/invoice/rule-packs";
import Big from "big.js";
import { figureOf } from "../words/formats.ts";

/** A line in the editor, with its figures as they were typed. Its key stays the same while other lines come and go. */
export interface Row {
  readonly key: string;
  readonly line: DraftLine;
  /** `10%` or `25.00`. */
  readonly discount?: string;
  /** A product's price, which is in AED. It holds until another is typed. */
  readonly aedPrice?: string;
}

export interface Currency {
  readonly currencyCode: string;
  readonly exchangeRate: string | undefined;
}

const blankLine: DraftLine = { quantity: "1", unitOfMeasureCode: "H87", itemTaxCategoryCode: "S" };

export function blankRow(): Row {
  return { key: crypto.randomUUID(), line: blankLine };
}

export function withProduct(row: Row, product: Product): Row {
  const { name, code, description, unit, unitPrice, taxCategory, gtin, goodsType } = product;
  const line = {
    quantity: row.line.quantity,
    itemName: name,
    itemDescription: description,
    itemSellerId: code,
    unitOfMeasureCode: unit ?? blankLine.unitOfMeasureCode,
    itemTaxCategoryCode: taxCategory ?? blankLine.itemTaxCategoryCode,
    itemGtin: gtin,
    goodsTypeCode: taxCategory === "AE" ? goodsType : undefined,
  };
  return { ...row, line, aedPrice: unitPrice };
}

/** Nothing, until the rate is known. */
export function priceOf({ line, aedPrice }: Row, { currencyCode, exchangeRate = "" }: Currency): string | undefined {
  if (aedPrice === undefined) return line.itemNetPrice;
  if (currencyCode === "AED") return aedPrice;
  if (!/^\d+(\.\d+)?$/.test(exchangeRate) || Big(exchangeRate).eq(0)) return undefined;
  const exact = Big(aedPrice).div(exchangeRate);
  return exact.lt(1) ? exact.prec(4).toFixed() : exact.toFixed(shownDecimals(currencyCode));
}

export function discountOf(typed: string | undefined): DraftAdjustment | undefined {
  const figure = figureOf(typed?.replace(/%\s*$/, ""));
  if (!figure) return undefined;
  return typed?.includes("%") ? { percent: figure } : { amount: figure };
}

export function linesOf(rows: readonly Row[], currency: Currency): DraftLine[] {
  return rows.map((row, index) => {
    const { line } = row;
    const discount = discountOf(row.discount);
    return {
      ...line,
      id: String(index + 1),
      itemDescription: line.itemDescription ?? line.itemName,
      quantity: figureOf(line.quantity),
      itemNetPrice: figureOf(priceOf(row, currency)),
      allowances: discount && [discount],
    };
  });
}
