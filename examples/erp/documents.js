// Drafts: documents without their amounts, which Falaj calculates.
import { randomUUID } from "node:crypto";

const dayIn = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

function party(name, participantId, address) {
  const [scheme, tin] = participantId.split(":");
  return {
    name,
    endpoint: { scheme, value: tin },
    taxRegistrationId: `${tin}00003`,
    legalRegistrationId: `TL-${tin.slice(-6)}`,
    legalRegistrationIdType: "TL",
    legalRegistrationAuthority: "Sandbox Licensing Authority",
    address: { ...address, countryCode: "AE" },
  };
}

function valves(quantity) {
  const item = { itemName: "Drip valve", itemDescription: "Brass, 20 mm", unitOfMeasureCode: "H87" };
  return { ...item, quantity, itemNetPrice: "50.00", itemTaxCategoryCode: "S", itemTaxRate: "5" };
}

export function invoiceFor(sellerId) {
  return {
    id: `INV-${Date.now()}`,
    uuid: randomUUID(),
    documentKind: "tax-invoice",
    issueDate: dayIn(0),
    currencyCode: "AED",
    seller: party("Demo Trading LLC", sellerId, {
      addressLine1: "14 Creek Road",
      city: "Dubai",
      countrySubdivision: "DXB",
    }),
    buyer: party("Demo Buyer LLC", "0235:1000000002", {
      addressLine1: "8 Mangrove Street",
      city: "Abu Dhabi",
      countrySubdivision: "AUH",
    }),
    paymentDueDate: dayIn(30),
    paymentMeansTypeCode: "30",
    payeeFinancialAccountId: "AE460090000000123456789",
    lines: [valves("4")],
  };
}

/** One valve came back, and its price is repaid. */
export function creditNoteFor({ id, issueDate, currencyCode, seller, buyer }) {
  return {
    id: id.replace("INV", "CN"),
    uuid: randomUUID(),
    documentKind: "tax-credit-note",
    issueDate: dayIn(0),
    currencyCode,
    seller,
    buyer,
    creditNoteReasonCode: "DL8.61.1.D",
    adjustment: { eventDate: dayIn(0) },
    precedingInvoices: [{ id, issueDate }],
    lines: [valves("1")],
  };
}
