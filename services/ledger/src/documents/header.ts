import type { DocumentHeader, PartySummary } from "@falaj/contracts";

/** The names would be half of a header, so a list keeps its values alone. Earlier releases kept the object. */
export type StoredHeader = DocumentHeader | readonly unknown[];

type Subtotal = DocumentHeader["taxBreakdown"][number];

// The order of the values in stored rows: add at the end only.
const HEADER = namesOf<DocumentHeader>({
  invoiceId: true,
  uuid: true,
  docType: true,
  selfBilled: true,
  issueDate: true,
  currency: true,
  seller: true,
  buyer: true,
  taxTotalAmount: true,
  taxInclusiveAmount: true,
  taxBreakdown: true,
  creditNoteReasonCode: true,
  exchangeRate: true,
  taxTotalAmountAed: true,
  taxPointDate: true,
  adjustmentEventDate: true,
});
const PARTY = namesOf<PartySummary>({ name: true, trn: true, participantId: true, emirate: true, identifier: true });
const SUBTOTAL = namesOf<Subtotal>({ categoryCode: true, taxableAmount: true, taxAmount: true });

export function toStoredHeader(header: DocumentHeader): StoredHeader {
  return valuesOf(HEADER, {
    ...header,
    seller: valuesOf(PARTY, header.seller),
    buyer: valuesOf(PARTY, header.buyer),
    taxBreakdown: header.taxBreakdown.map((subtotal) => valuesOf(SUBTOTAL, subtotal)),
  });
}

/** The row, with its header as an object. */
export function withHeader<Row extends { header: StoredHeader }>(
  row: Row,
): Omit<Row, "header"> & { header: DocumentHeader } {
  if (!Array.isArray(row.header)) return row as Row & { header: DocumentHeader };
  const header = objectOf(HEADER, row.header);
  header.seller = objectOf(PARTY, header.seller);
  header.buyer = objectOf(PARTY, header.buyer);
  header.taxBreakdown = (header.taxBreakdown as unknown[]).map((subtotal) => objectOf(SUBTOTAL, subtotal));
  return { ...row, header: header as DocumentHeader };
}

/** The compiler sees to it that none is missing. */
function namesOf<Shape>(names: Record<keyof Shape, true>): string[] {
  return Object.keys(names);
}

function valuesOf(names: readonly string[], object: Readonly<Record<string, unknown>>): unknown[] {
  const values = names.map((name) => object[name] ?? null);
  return values.slice(0, values.findLastIndex((value) => value !== null) + 1);
}

function objectOf(names: readonly string[], values: unknown): Record<string, unknown> {
  const object: Record<string, unknown> = {};
  for (const [index, name] of names.entries()) {
    const value = (values as unknown[])[index] ?? null;
    if (value !== null) object[name] = value;
  }
  return object;
}
