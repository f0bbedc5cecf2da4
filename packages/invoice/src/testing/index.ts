import { randomUUID } from "node:crypto";
import { type Envelope, envelopeOf, type Invoice, isObject, type Line, type Party } from "../index.ts";

/** Objects are merged field by field, arrays are replaced, and `undefined` removes a field. */
export type Overrides<T> = { [K in keyof T]?: NonNullable<T[K]> extends unknown[] ? T[K] : Overrides<T[K]> };

function merged<T>(base: T, overrides: Overrides<T>): T {
  const result = { ...base } as Record<string, unknown>;
  for (const [name, value] of Object.entries(overrides)) {
    if (value === undefined) delete result[name];
    else result[name] = isObject(value) && isObject(result[name]) ? merged<object>(result[name], value) : value;
  }
  return result as T;
}

/** The local tenant `demo`. */
export function aSeller(overrides: Overrides<Party> = {}): Party {
  const seller: Party = {
    name: "Oasis Irrigation Supplies LLC",
    endpoint: { scheme: "0235", value: "1000000001" },
    taxRegistrationId: "100000000100003",
    legalRegistrationId: "TL-558201",
    legalRegistrationIdType: "TL",
    legalRegistrationAuthority: "Dubai Economy and Tourism",
    address: { addressLine1: "14 Al Quoz Street", city: "Dubai", countrySubdivision: "DXB", countryCode: "AE" },
  };
  return merged(seller, overrides);
}

/** The local tenant `demo-buyer`. */
export function aBuyer(overrides: Overrides<Party> = {}): Party {
  const buyer: Party = {
    name: "مزارع النخيل Palm Farms",
    endpoint: { scheme: "0235", value: "1000000002" },
    taxRegistrationId: "100000000200003",
    legalRegistrationId: "CN-104477",
    legalRegistrationIdType: "TL",
    legalRegistrationAuthority: "Abu Dhabi Registration Authority",
    address: { addressLine1: "7 Oasis Road", city: "Al Ain", countrySubdivision: "AUH", countryCode: "AE" },
  };
  return merged(buyer, overrides);
}

/** 200.00 and 10.00 VAT. */
export function aLine(overrides: Overrides<Line> = {}): Line {
  const line: Line = {
    id: "1",
    quantity: "4",
    unitOfMeasureCode: "H87",
    netAmount: "200.00",
    itemNetPrice: "50.00",
    itemGrossPrice: "50.00",
    itemPriceBaseQuantity: "1",
    itemTaxCategoryCode: "S",
    itemTaxRate: "5",
    vatLineAmountAed: "10.00",
    lineAmountAed: "210.00",
    itemName: "Drip valve",
    itemDescription: "Brass, 20 mm",
  };
  return merged(line, overrides);
}

/** The amounts of a document with `count` lines like `aLine()`, to spread into its overrides. */
export function withLines(count: number): Pick<Invoice, "lines" | "totals" | "taxBreakdown"> {
  const [net, vat, gross] = [200, 10, 210].map((each) => `${each * count}.00`);
  return {
    lines: Array.from({ length: count }, (_, index) => aLine({ id: String(index + 1) })),
    taxBreakdown: [{ taxableAmount: net, taxAmount: vat, categoryCode: "S", rate: "5" }],
    totals: {
      lineNetTotal: net,
      taxExclusiveAmount: net,
      taxTotalAmount: vat,
      taxInclusiveAmount: gross,
      amountDueForPayment: gross,
    },
  };
}

function aDocument(prefix: string): Omit<Invoice, "documentKind"> {
  const uuid = randomUUID();
  const id = `${prefix}-${uuid.slice(0, 13).toUpperCase()}`;
  return {
    id,
    uuid,
    issueDate: "2026-11-16",
    currencyCode: "AED",
    seller: aSeller(),
    buyer: aBuyer(),
    ...withLines(1),
  };
}

/** A valid tax invoice for 210.00 from `demo` to `demo-buyer`, with a fresh id and UUID, and no warnings. */
export function anInvoice(overrides: Overrides<Invoice> = {}): Invoice {
  const invoice: Invoice = {
    ...aDocument("INV"),
    documentKind: "tax-invoice",
    paymentDueDate: "2026-12-16",
    paymentMeansTypeCode: "30",
    payeeFinancialAccountId: "AE460090000000123456789",
  };
  return merged(invoice, overrides);
}

/** A valid tax credit note for the whole amount of `anInvoice()`. */
export function aCreditNote(overrides: Overrides<Invoice> = {}): Invoice {
  const creditNote: Invoice = {
    ...aDocument("CN"),
    issueDate: "2026-11-20",
    documentKind: "tax-credit-note",
    creditNoteReasonCode: "DL8.61.1.A",
    adjustment: { eventDate: "2026-11-18" },
    precedingInvoices: [{ id: "INV-EARLIER" }],
  };
  return merged(creditNote, overrides);
}

/** A valid commercial invoice with one line outside the scope of VAT. */
export function aCommercialInvoice(overrides: Overrides<Invoice> = {}): Invoice {
  const outOfScope = anInvoice({
    documentKind: "commercial-invoice",
    lines: [
      aLine({ itemTaxCategoryCode: "O", itemTaxRate: undefined, vatLineAmountAed: "0.00", lineAmountAed: "200.00" }),
    ],
    taxBreakdown: [{ taxableAmount: "200.00", taxAmount: "0.00", categoryCode: "O" }],
    totals: { taxTotalAmount: "0.00", taxInclusiveAmount: "200.00", amountDueForPayment: "200.00" },
  });
  return merged(outOfScope, overrides);
}

/** `anInvoice(overrides)` with the SBDH that fits it. For any other document, use `envelopeOf`. */
export function anEnvelope(overrides: Overrides<Invoice> = {}): Envelope {
  return envelopeOf(anInvoice(overrides));
}
