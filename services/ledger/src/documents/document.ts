import type { Direction, DocumentHeader, DocumentSummary, PartySummary } from "@falaj/contracts";
import type { DocumentKey, InvoiceHead } from "@falaj/contracts/ledger";
import { isSelfBilled, type Party, participantIdOf } from "@falaj/invoice";
import { type Leg, outcomeOf } from "../legs/transition.ts";
import { type Marks, summariseMarks } from "../review/marks.ts";

/** A document, less its bodies and its legs. Only its marks ever change. */
export interface Document extends DocumentKey {
  readonly direction: Direction;
  readonly contentHash: string;
  readonly routeClass: string;
  readonly reportOnly: boolean;
  readonly rejected: boolean;
  readonly reporterId: string;
  readonly envelopeId: string;
  /** Of its first tax report, if release 0.2.0 stored it. */
  readonly reportId: string | null;
  readonly header: DocumentHeader;
  /** Of its wire artifact, in bytes. */
  readonly size: number;
  readonly createdAt: string;
  readonly marks?: Marks | null;
}

export function keyOf({ tenantId, integrationId }: DocumentKey): string {
  return `${tenantId} ${integrationId}`;
}

export function summaryOf(document: Document, legs: readonly Leg[]): DocumentSummary {
  const { integrationId, direction, routeClass, reportOnly, rejected, header, createdAt, marks } = document;
  return {
    integrationId,
    revision: legs.reduce((total, { changes }) => total + changes, marks?.changes ?? 0),
    direction,
    createdAt,
    routeClass,
    reportOnly,
    rejected,
    // To have reported a rejection does not make the document good.
    outcome: rejected ? "failed" : outcomeOf(legs),
    legs: legs.flatMap(({ leg, state }) => (leg === "ANSWER" ? [] : { leg, state })),
    header: { ...header, ...marks?.supplement },
    ...(marks && { marks: summariseMarks(marks) }),
  };
}

export function headerOf(invoice: InvoiceHead): DocumentHeader {
  return {
    invoiceId: invoice.id,
    uuid: invoice.uuid,
    docType: invoice.documentKind,
    selfBilled: isSelfBilled(invoice),
    issueDate: invoice.issueDate,
    currency: invoice.currencyCode,
    exchangeRate: invoice.exchangeRate,
    seller: partyOf(invoice.seller),
    buyer: partyOf(invoice.buyer),
    taxTotalAmount: invoice.totals.taxTotalAmount,
    taxInclusiveAmount: invoice.totals.taxInclusiveAmount,
    taxTotalAmountAed: invoice.totals.taxTotalAmountAed,
    taxPointDate: invoice.taxPointDate,
    taxBreakdown: invoice.taxBreakdown.map(({ categoryCode, taxableAmount, taxAmount }) => ({
      categoryCode,
      taxableAmount,
      taxAmount,
    })),
    creditNoteReasonCode: invoice.creditNoteReasonCode,
    adjustmentEventDate: invoice.adjustment?.eventDate,
  };
}

function partyOf(party: Party): PartySummary {
  return {
    name: party.name,
    trn: party.taxRegistrationId,
    participantId: participantIdOf(party),
    identifier: party.taxRegistrationId ? undefined : party.identifier,
    emirate: party.address.countrySubdivision,
  };
}
