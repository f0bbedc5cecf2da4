import type { Partner, Product, Profile } from "@falaj/contracts/master-data";
import type { DocumentKind, Party } from "@falaj/invoice";
import type { Draft, DraftAdjustment, DraftLine } from "@falaj/invoice/calculator";

/** A line in the editor. Its key stays the same while other lines come and go. */
export interface Row {
  readonly key: string;
  readonly line: DraftLine;
  /** As it was typed: `10%` or `25.00`. */
  readonly discount?: string;
}

export function rowOf(line: DraftLine): Row {
  return { key: crypto.randomUUID(), line };
}

export function linesOf(rows: readonly Row[]): DraftLine[] {
  return rows.map(({ line, discount }, index) => ({
    ...line,
    id: String(index + 1),
    itemDescription: line.itemDescription ?? line.itemName,
    ...(discount && {
      allowances: [discount.endsWith("%") ? { percent: discount.slice(0, -1) } : { amount: discount }],
    }),
  }));
}

export const blankLine: DraftLine = { quantity: "1", unitOfMeasureCode: "H87", itemTaxCategoryCode: "S" };

export function lineOf({ name, code, description, unit, unitPrice, taxCategory, gtin, goodsType }: Product): DraftLine {
  return {
    itemName: name,
    itemDescription: description,
    itemSellerId: code,
    unitOfMeasureCode: unit ?? blankLine.unitOfMeasureCode,
    itemNetPrice: unitPrice,
    itemTaxCategoryCode: taxCategory ?? blankLine.itemTaxCategoryCode,
    itemGtin: gtin,
    goodsTypeCode: taxCategory === "AE" ? goodsType : undefined,
  };
}

function partyOf({ name, trn, tin = "", address, ...saved }: Partner | Profile): Party {
  const [scheme, value] = tin.includes(":") ? [tin.slice(0, 4), tin.slice(5)] : ["0235", tin];
  return {
    name,
    endpoint: { scheme, value },
    taxRegistrationId: trn,
    legalRegistrationId: saved.legalRegistrationId,
    legalRegistrationIdType: saved.legalRegistrationIdType,
    legalRegistrationAuthority: saved.legalRegistrationAuthority,
    address: { countryCode: "AE", ...address },
  };
}

/** The rules allow a tax invoice only if some line is neither exempt nor out of scope. */
export function kindFor(lines: readonly DraftLine[]): DocumentKind {
  const isCommercial = lines.every(({ itemTaxCategoryCode: category }) => category === "E" || category === "O");
  return isCommercial ? "commercial-invoice" : "tax-invoice";
}

export interface Sale {
  readonly profile: Profile;
  readonly partner: Partner | undefined;
  readonly lines: DraftLine[];
  readonly isExport: boolean;
}

export function invoiceDraft({ profile, partner, lines, isExport }: Sale): Draft {
  const buyer = partner && { ...partyOf(partner), identifier: partner.identifier };
  const isMargin = lines.some(({ itemTaxCategoryCode }) => itemTaxCategoryCode === "N");
  return {
    documentKind: kindFor(lines),
    transactionTypeCode: `00${Number(isMargin)}0000${Number(isExport)}`,
    seller: { ...partyOf(profile), taxIdentificationNumber: profile.trn ? undefined : profile.tin },
    buyer,
    delivery: isExport ? { address: buyer?.address } : undefined,
    paymentMeansTypeCode: profile.paymentMeansTypeCode,
    payeeFinancialAccountId: profile.payeeFinancialAccountId,
    lines,
  };
}

/** With a new quantity or price, the amounts that followed from the old ones go. Percentages still apply. */
export function repriced(line: DraftLine, change: Pick<DraftLine, "quantity" | "itemNetPrice">): DraftLine {
  const percentages = (items?: DraftAdjustment[]): DraftAdjustment[] | undefined =>
    items?.filter(({ percent }) => percent).map(unsettled);
  const { netAmount: _net, itemGrossPrice: _gross, itemPriceDiscount: _discount, ...kept } = line;
  return { ...kept, ...change, allowances: percentages(line.allowances), charges: percentages(line.charges) };
}

/** A percentage, without the amount that it came to. */
export function unsettled(item: DraftAdjustment): DraftAdjustment {
  return item.percent ? { ...item, amount: undefined, baseAmount: undefined } : item;
}
