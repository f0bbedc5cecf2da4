import type { DocumentSummary, LegState } from "@falaj/contracts";
import { fold } from "@falaj/invoice";
import { type BatchRow, sha256Of, storable } from "@falaj/platform";
import type { Tables } from "#tables";
import { categoriesOf, emirateIn, postingsOf, sideOf } from "../vat-return/postings.ts";

export interface TenantDocument {
  readonly tenantId: string;
  readonly document: DocumentSummary;
}

/** A sender may put anything in a field, and an index entry has a limit. */
const LONGEST_VALUE = 500;

export const STATES = ["state", "transportState", "reportState"] as const;

/** Stored tallies are keyed by a hash of these, in this order. */
export const TALLIED = [
  ...(["tenantId", "direction", "docType", "issueDate", "currency", "routeClass", "reportOnly", "rejected"] as const),
  ...STATES,
] as const;

/** The columns of `documents` that come from the ledger. */
export const ENTRY_COLUMNS = [
  ...TALLIED,
  ...(["integrationId", "revision", "createdAt", "invoiceId", "sellerName", "sellerTrn", "buyerName"] as const),
  ...(["buyerTrn", "taxTotalAmount", "taxInclusiveAmount", "side", "emirate", "vat"] as const),
  ...(["taxDate", "boxes", "review", "flags", "corrected", "contentHash"] as const),
] as const;

export type Entry = BatchRow<Tables["documents"], (typeof ENTRY_COLUMNS)[number]> &
  BatchRow<Tables["documentTexts"], "words" | "wholeUuid">;

/** A document as search keeps it. */
export function entryOf({ tenantId, document }: TenantDocument): Entry {
  const { header, legs, outcome, integrationId, revision, createdAt, direction, routeClass, reportOnly, rejected } =
    document;
  const { seller, buyer } = header;
  const { review = "open", flags = [], isCorrected = false, emirate } = document.marks ?? {};
  const vat = categoriesOf(document);
  const stateOf = (isTransport: boolean): LegState | undefined =>
    legs.find(({ leg }) => (leg === "TRANSPORT") === isTransport)?.state;
  const content = {
    tenantId,
    integrationId,
    createdAt,
    direction,
    routeClass,
    reportOnly,
    rejected,
    docType: header.docType,
    issueDate: dayIn(header.issueDate),
    currency: text(header.currency),
    invoiceId: text(header.invoiceId),
    wholeUuid: text(header.uuid?.toLowerCase()),
    sellerName: text(seller.name),
    sellerTrn: text(seller.trn),
    buyerName: text(buyer.name),
    buyerTrn: text(buyer.trn),
    taxTotalAmount: text(header.taxTotalAmount),
    taxInclusiveAmount: text(header.taxInclusiveAmount),
    side: sideOf(document),
    emirate: emirate ?? emirateIn(seller.emirate) ?? text(seller.emirate?.trim()),
    vat,
    taxDate: dayIn(header.taxPointDate) ?? dayIn(header.issueDate),
    boxes: postingsOf(document, vat),
    review,
    flags: flags.length > 0 ? flags : undefined,
    corrected: isCorrected,
    words: fold([header.invoiceId, seller.name, seller.trn, buyer.name, buyer.trn].map(text).join(" ")),
  };
  // As many digits as a number holds. Only revisions of one document are ever compared.
  const contentHash = Number.parseInt(sha256Of(JSON.stringify(content)).slice(0, 13), 16);
  const standing = { revision, state: outcome, transportState: stateOf(true), reportState: stateOf(false) };
  return Object.assign(content, standing, { contentHash });
}

function text(value: string | undefined): string | undefined {
  return value ? storable(value.slice(0, LONGEST_VALUE)) : undefined;
}

function dayIn(value: string | undefined): string | undefined {
  return value?.match(/^\d{4}-\d\d-\d\d/)?.[0];
}
