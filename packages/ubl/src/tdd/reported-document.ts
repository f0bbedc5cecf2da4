import type { TddVersion } from "@falaj/invoice";
import { element, type XmlElement } from "@falaj/xml";
import { BUYER, SELLER } from "../sbdh/parties.ts";
import { textAt } from "../sbdh/read.ts";

const COPIED = ["cbc:CustomizationID", "cbc:ProfileID", "cbc:ID", "cbc:UUID", "cbc:IssueDate", "cbc:IssueTime"];

/** Free text may hold other figures, such as a rate or a date, so one that stands beside AED comes first. */
const AED_FIGURES = [/AED:? ?(-?\d+(?:\.\d+)?)/, /(?<![\d.])(-?\d+(?:\.\d+)?) ?AED/, /(-?\d+(?:\.\d+)?)/];

/** The summary of an invoice that heads its report. */
export function reportedDocumentOf(invoice: XmlElement, version: TddVersion): XmlElement {
  const currency = textAt(invoice, "cbc:DocumentCurrencyCode");
  const statedTaxCurrency = textAt(invoice, "cbc:TaxCurrencyCode");
  const taxCurrency = statedTaxCurrency === currency ? undefined : statedTaxCurrency;
  const typeCode = textAt(invoice, "cbc:InvoiceTypeCode") ?? textAt(invoice, "cbc:CreditNoteTypeCode");
  return element("pxs:ReportedDocument", [
    ...COPIED.map((name) => invoice.child(name)),
    optional("pxs:DocumentTypeCode", typeCode),
    optional("cbc:DocumentCurrencyCode", currency),
    optional("cbc:TaxCurrencyCode", taxCurrency),
    sellerOf(invoice, version),
    buyerOf(invoice, version),
    taxTotalIn(currency, invoice),
    taxTotalIn(taxCurrency, invoice),
    element("pxs:MonetaryTotal", [invoice.child("cac:LegalMonetaryTotal")?.child("cbc:TaxExclusiveAmount")]),
  ]);
}

/** BTAE-20, the total in AED of a foreign-currency invoice. There it is text such as `AED 913,621.44`. */
export function aedTotalOf(invoice: XmlElement): XmlElement | undefined {
  const reference = invoice
    .childrenNamed("cac:AdditionalDocumentReference")
    .find((each) => textAt(each, "cbc:DocumentTypeCode") === "aedtotal-incl-vat");
  const text = textAt(reference, "cbc:DocumentDescription");
  if (text === undefined) return undefined;
  const ungrouped = text.replace(/(?<=\d),(?=\d{3})/g, "");
  const amount = AED_FIGURES.map((figure) => figure.exec(ungrouped)?.[1]).find(Boolean) ?? text;
  return element("pxs:CustomContent", [element("cbc:ID", "BTAE-20"), element("cbc:Value", amount)]);
}

function sellerOf(invoice: XmlElement, version: TddVersion): XmlElement {
  const party = invoice.child(SELLER)?.child("cac:Party");
  // A commercial invoice's seller may have no TRN, yet its report needs a tax number: its address is its TIN.
  const taxScheme = taxSchemeOf(party) ?? partyTaxScheme(textAt(party, "cbc:EndpointID"), "TIN");
  return element(SELLER, [element("cac:Party", [taxScheme, legalEntityOf(party, version)])]);
}

function buyerOf(invoice: XmlElement, version: TddVersion): XmlElement | undefined {
  const party = invoice.child(BUYER)?.child("cac:Party");
  const details = [party?.child("cac:PartyIdentification"), taxSchemeOf(party), legalEntityOf(party, version)];
  const isExport = /^[01]{7}1$/.test(textAt(invoice, "cbc:ProfileExecutionID") ?? "");
  return isExport && !details.some(Boolean) ? undefined : element(BUYER, [element("cac:Party", details)]);
}

/** A report holds one tax number for each party: the VAT one, if there are several. */
function taxSchemeOf(party: XmlElement | undefined): XmlElement | undefined {
  const stated = party?.childrenNamed("cac:PartyTaxScheme").filter((each) => textAt(each, "cbc:CompanyID")) ?? [];
  const chosen = stated.find((each) => textAt(each, "cac:TaxScheme", "cbc:ID") === "VAT") ?? stated[0];
  return chosen && partyTaxScheme(textAt(chosen, "cbc:CompanyID"), textAt(chosen, "cac:TaxScheme", "cbc:ID") ?? "TIN");
}

function partyTaxScheme(number: string | undefined, scheme: string): XmlElement {
  return element("cac:PartyTaxScheme", [
    optional("cbc:CompanyID", number),
    element("cac:TaxScheme", [element("cbc:ID", scheme)]),
  ]);
}

function legalEntityOf(party: XmlElement | undefined, version: TddVersion): XmlElement | undefined {
  if (version === "1.0.4") return undefined;
  return element("cac:PartyLegalEntity", [party?.child("cac:PartyLegalEntity")?.child("cbc:RegistrationName")]);
}

function taxTotalIn(currency: string | undefined, invoice: XmlElement): XmlElement | undefined {
  if (currency === undefined) return undefined;
  const amount = invoice
    .childrenNamed("cac:TaxTotal")
    .map((total) => total.child("cbc:TaxAmount"))
    .find((each) => each?.attributes.currencyID?.trim() === currency);
  return amount && element("cac:TaxTotal", [element("cbc:TaxAmount", amount.text, { currencyID: currency })]);
}

function optional(name: string, text: string | undefined): XmlElement | undefined {
  return text === undefined ? undefined : element(name, text);
}
