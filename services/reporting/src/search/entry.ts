import type { DocumentHeader, DocumentSummary, LegState } from "@falaj/contracts";
import { type Decimal, decimal, fold, isCreditNote, sum, toMoney } from "@falaj/invoice";
import { type BatchRow, groupBy, storable } from "@falaj/platform";
import type { Tables } from "#tables";

export interface TenantDocument {
  readonly tenantId: string;
  readonly document: DocumentSummary;
}

interface CategoryAmounts {
  readonly category: string | undefined;
  readonly taxable: string;
  readonly tax: string;
}

/** A sender may put anything in a field, and an index entry has a limit. */
const LONGEST_VALUE = 500;

/** Stored tallies are keyed by a hash of these, in this order. */
export const TALLIED = [
  ...(["tenantId", "direction", "docType", "issueDate", "currency", "routeClass", "reportOnly", "rejected"] as const),
  ...(["state", "transportState", "reportState"] as const),
] as const;

/** The columns of `documents` that come from the ledger. */
export const ENTRY_COLUMNS = [
  ...TALLIED,
  ...(["integrationId", "revision", "createdAt", "invoiceId", "uuid", "sellerName", "sellerTrn", "buyerName"] as const),
  ...(["buyerTrn", "taxTotalAmount", "taxInclusiveAmount", "side", "emirate", "vat"] as const),
] as const;

export type Entry = BatchRow<Tables["documents"], (typeof ENTRY_COLUMNS)[number]> & { readonly words: string };

/** A document as search keeps it. */
export function entryOf({ tenantId, document }: TenantDocument): Entry {
  const { header, legs, outcome, integrationId, revision, createdAt, direction, routeClass, reportOnly, rejected } =
    document;
  const { seller, buyer } = header;
  const stateOf = (isTransport: boolean): LegState | undefined =>
    legs.find(({ leg }) => (leg === "TRANSPORT") === isTransport)?.state;
  return {
    tenantId,
    integrationId,
    revision,
    createdAt,
    direction,
    routeClass,
    reportOnly,
    rejected,
    state: outcome,
    transportState: stateOf(true),
    reportState: stateOf(false),
    docType: header.docType,
    issueDate: header.issueDate?.match(/^\d{4}-\d\d-\d\d/)?.[0],
    currency: text(header.currency),
    invoiceId: text(header.invoiceId),
    uuid: text(header.uuid?.toLowerCase()),
    sellerName: text(seller.name),
    sellerTrn: text(seller.trn),
    buyerName: text(buyer.name),
    buyerTrn: text(buyer.trn),
    taxTotalAmount: text(header.taxTotalAmount),
    taxInclusiveAmount: text(header.taxInclusiveAmount),
    side: (direction === "outbound") === header.selfBilled ? "purchases" : "sales",
    emirate: text(seller.emirate),
    vat: rejected ? [] : vatInAed(header),
    words: fold([header.invoiceId, seller.name, seller.trn, buyer.name, buyer.trn].map(text).join(" ")),
  };
}

function text(value: string | undefined): string | undefined {
  return value ? storable(value.slice(0, LONGEST_VALUE)) : undefined;
}

function vatInAed({ taxBreakdown, docType, currency, exchangeRate }: DocumentHeader): CategoryAmounts[] {
  const rate = currency === "AED" ? decimal("1") : amount(exchangeRate);
  const factor = docType && isCreditNote({ documentKind: docType }) ? rate.neg() : rate;
  const inAed = (values: (string | undefined)[]): string => toMoney(sum(values.map(amount)).times(factor));
  return [...groupBy(taxBreakdown, ({ categoryCode }) => text(categoryCode))].map(([category, subtotals]) => ({
    category,
    taxable: inAed(subtotals.map(({ taxableAmount }) => taxableAmount)),
    tax: inAed(subtotals.map(({ taxAmount }) => taxAmount)),
  }));
}

/** The official rules set no limit on digits. A figure that overflowed `numeric` would fail its period's whole summary. */
function amount(value: string | undefined): Decimal {
  return decimal(value && value.length <= LONGEST_VALUE ? value : undefined);
}
