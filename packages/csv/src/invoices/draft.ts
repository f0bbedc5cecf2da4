import type { Profile } from "@falaj/contracts/master-data";
import {
  type Address,
  addDays,
  type DocumentKind,
  decimal,
  emirateOf,
  endpointOf,
  isCreditNote,
  type Party,
  tinOf,
  toMoney,
  UAE_SCHEME,
} from "@falaj/invoice";
import { type Draft, type DraftAdjustment, type DraftLine, plain, present } from "@falaj/invoice/calculator";
import { DEFAULT_UNIT, type Values } from "./columns.ts";
import type { Entry, EntryLine } from "./entry.ts";

export interface Context {
  readonly uuid: string;
  readonly profile: Profile;
  readonly paymentTermsDays: number | undefined;
  /** Of the invoice's currency. */
  readonly decimals: number;
}

const DISCOUNT = { reason: "Discount", reasonCode: "95" };
const SHIPPING = { reason: "Shipping", reasonCode: "FC" };

export function kindOf({ document_kind: kind = "tax-invoice" }: Values): DocumentKind {
  return kind as DocumentKind;
}

function participantId(tin: string): string {
  return tin.includes(":") ? tin : `${UAE_SCHEME}:${tin}`;
}

export function receiverOf({ buyer_tin: tin, buyer_trn: trn = "" }: Values): string {
  return participantId(tin ?? tinOf(trn));
}

export function senderOf({ tin = "" }: Profile): string {
  return participantId(tin);
}

export function chargesCategoryOf({ values, lines }: Entry): string | undefined {
  const categories = new Set(lines.map((line) => line.values.tax_category));
  return values.charges_tax_category ?? (categories.size === 1 ? [...categories][0] : undefined);
}

/** A complete entry as an invoice that lacks only its amounts. */
export function draftOf(entry: Entry, { uuid, profile, paymentTermsDays, decimals }: Context): Draft {
  const { values } = entry;
  const documentKind = kindOf(values);
  // The rules allow a tax point only before the issue date, and only on an invoice.
  const isTaxPoint = !isCreditNote({ documentKind }) && (values.supply_date ?? "") < (values.issue_date ?? "");
  return present({
    id: values.invoice_id,
    uuid,
    issueDate: values.issue_date,
    transactionTypeCode: values.transaction_type,
    note: values.note,
    orderReference: values.order_reference,
    beneficiaryId: values.beneficiary_id,
    principalId: values.principal_id,
    taxPointDate: isTaxPoint ? values.supply_date : undefined,
    invoicingPeriod: unlessEmpty({ startDate: values.period_start, endDate: values.period_end }),
    delivery: unlessEmpty({
      actualDeliveryDate: isTaxPoint ? undefined : values.supply_date,
      address: deliveryAddressOf(values),
    }),
    ...paymentOf(values, isCreditNote({ documentKind }) ? {} : { ...profile, paymentTermsDays }),
    creditNoteReasonCode: values.credit_note_reason,
    adjustment: unlessEmpty({ eventDate: values.adjustment_event_date }),
    precedingInvoices: values.preceding_invoice_id ? [{ id: values.preceding_invoice_id }] : undefined,
    seller: sellerOf(profile),
    buyer: buyerOf(values),
    ...amountsDraftOf(entry, decimals),
  });
}

/** As much of the draft as its amounts follow from. */
export function amountsDraftOf(entry: Entry, decimals: number): Draft {
  const { values } = entry;
  const category = present({
    categoryCode: chargesCategoryOf(entry),
    exemptionReasonCode: values.charges_exemption_code,
  });
  return present({
    documentKind: kindOf(values),
    currencyCode: values.currency ?? "AED",
    // Exports state a rate of 1 for their own currency.
    exchangeRate: (values.currency ?? "AED") === "AED" ? undefined : values.exchange_rate,
    lines: entry.lines.map((line) => lineOf(line, decimals)),
    allowances: adjustmentOf(values.invoice_discount, { ...DISCOUNT, ...category }, decimals),
    charges: adjustmentOf(values.shipping_charge, { ...SHIPPING, ...category }, decimals),
    totals: present({
      roundingAmount: unlessZero(values.rounding, decimals),
      prepaidAmount: unlessZero(values.prepaid_amount, decimals),
    }),
    pricesIncludeTax: values.prices_include_tax === "true",
  });
}

function unlessEmpty<Group extends object>(group: Group): Group | undefined {
  const kept = present(group);
  return Object.keys(kept).length > 0 ? kept : undefined;
}

/** A formula's result has more decimals than its cell shows. */
function unlessZero(amount: string | undefined, decimals: number): string | undefined {
  return amount === undefined || amount === "0" ? undefined : toMoney(decimal(amount), decimals);
}

function adjustmentOf(
  value: string | undefined,
  rest: DraftAdjustment,
  decimals: number,
): DraftAdjustment[] | undefined {
  if (value === undefined || value === "0" || value === "0%") return undefined;
  return [
    value.endsWith("%") ? { ...rest, percent: value.slice(0, -1) } : { ...rest, amount: unlessZero(value, decimals) },
  ];
}

/** A credit note asks for no payment, so it takes no terms from the profile. */
function paymentOf(values: Values, terms: Partial<Profile>): Partial<Draft> {
  const days = terms.paymentTermsDays;
  return {
    paymentDueDate: values.due_date ?? (days === undefined ? undefined : addDays(values.issue_date ?? "", days)),
    paymentMeansTypeCode: values.payment_means_code ?? terms.paymentMeansTypeCode,
    payeeFinancialAccountId: values.payee_account ?? terms.payeeFinancialAccountId,
  };
}

function deliveryAddressOf(values: Values): Address | undefined {
  const address = unlessEmpty({
    addressLine1: values.delivery_address,
    city: values.delivery_city,
    countrySubdivision: values.delivery_region,
    countryCode: values.delivery_country,
  });
  if (!address && values.delivered_to_buyer === "true") return buyerOf(values).address;
  return address && { ...address, countryCode: address.countryCode ?? values.buyer_country ?? "AE" };
}

export function sellerOf(profile: Profile): Draft["seller"] {
  const region = profile.address.countrySubdivision;
  return present({
    name: profile.name,
    endpoint: endpointOf(senderOf(profile)),
    taxRegistrationId: profile.trn,
    taxIdentificationNumber: profile.trn ? undefined : profile.tin,
    legalRegistrationId: profile.legalRegistrationId,
    legalRegistrationIdType: profile.legalRegistrationIdType,
    legalRegistrationAuthority: profile.legalRegistrationAuthority,
    address: present({
      countryCode: "AE",
      ...profile.address,
      countrySubdivision: region && (emirateOf(region) ?? region),
    }),
  });
}

export function buyerOf(values: Values): Party {
  return present({
    name: values.buyer_name ?? "",
    endpoint: endpointOf(receiverOf(values)),
    identifier: values.buyer_identifier,
    taxRegistrationId: values.buyer_trn,
    legalRegistrationId: values.buyer_legal_id,
    legalRegistrationIdType: values.buyer_legal_id_type,
    legalRegistrationAuthority: values.buyer_legal_authority,
    contact: unlessEmpty({ email: values.buyer_email }),
    address: {
      addressLine1: values.buyer_address,
      city: values.buyer_city,
      countrySubdivision: values.buyer_emirate,
      countryCode: values.buyer_country ?? "AE",
    },
  });
}

function lineOf({ values, part }: EntryLine, decimals: number): DraftLine {
  const { discount = "0", discount_percent: percent = "0" } = values;
  const itemName = part ? `${values.item_name} (${part})` : values.item_name;
  return present({
    itemName,
    itemDescription: values.item_description ?? itemName,
    itemSellerId: values.item_code,
    quantity: values.quantity,
    unitOfMeasureCode: values.unit ?? DEFAULT_UNIT,
    itemNetPrice: values.unit_price && plain(decimal(values.unit_price), decimals),
    netAmount: values.line_net && toMoney(decimal(values.line_net), decimals),
    allowances: adjustmentOf(discount === "0" ? `${percent}%` : discount, DISCOUNT, decimals),
    itemTaxCategoryCode: values.tax_category,
    itemTaxRate: values.tax_rate,
    itemTaxExemptionReasonCode: values.exemption_code,
    itemGtin: values.gtin,
    itemHsCode: values.hs_code,
    goodsTypeCode: values.goods_type,
  });
}
