import { type Flags, flagNames } from "@falaj/invoice";
import {
  booleanOf,
  descendantsNamed,
  fact,
  first,
  some,
  type Test,
  textAt,
  trim,
  trimmedAt,
  values,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";

/** Every element of a name, however deep, and inside extensions too. */
export const everywhere = descendantsNamed([
  "cac:AccountingSupplierParty",
  "cac:AdditionalDocumentReference",
  "cac:AllowanceCharge",
  "cac:ClassifiedTaxCategory",
  "cac:CreditNoteLine",
  "cac:DespatchDocumentReference",
  "cac:InvoiceLine",
  "cac:TaxCategory",
  "cac:TaxExchangeRate",
  "cac:TaxTotal",
  "cbc:DocumentCurrencyCode",
]);

export const LINE_NAMES = ["cac:InvoiceLine", "cac:CreditNoteLine"] as const;

/** As written: the UAE rules do not trim it, so " 480 " is not 480 to them. */
export const typeCodeOf = fact(
  (invoice) => (first(invoice, "cbc:InvoiceTypeCode") ?? first(invoice, "cbc:CreditNoteTypeCode"))?.text ?? "",
);

export function ofType(...typeCodes: string[]): (invoice: XmlElement) => boolean {
  return (invoice) => typeCodes.includes(typeCodeOf(invoice));
}

export const isCommercial = ofType("480", "81");

/** A self-billed credit note (261) escapes most of the rules for credit notes. */
export const isCreditNote = ofType("381", "81");

export const FLAGS_FORMAT = /^[01]{8}$/;

/** A malformed transaction type code sets no flag. */
const flagsOf = fact((invoice) => {
  const code = textAt(invoice, "cbc:ProfileExecutionID");
  return FLAGS_FORMAT.test(code) ? code : "";
});

export function flagged(...flags: (keyof Flags)[]): Test {
  const positions = flags.map((flag) => flagNames.indexOf(flag));
  return (_, invoice) => positions.some((position) => flagsOf(invoice)[position] === "1");
}

export const currencyOf = fact((invoice) => values(invoice, "cbc:DocumentCurrencyCode")[0]);

export function isAllowance(allowanceCharge: XmlElement): boolean {
  return booleanOf(first(allowanceCharge, "cbc:ChargeIndicator")) === false;
}

export function isCharge(allowanceCharge: XmlElement): boolean {
  return booleanOf(first(allowanceCharge, "cbc:ChargeIndicator")) === true;
}

function isVatScheme(scheme: XmlElement): boolean {
  const id = first(scheme, "cbc:ID")?.text ?? "";
  return id === "VAT" || trim(id).toUpperCase() === "VAT";
}

/** Of a tax category, or of a party's tax registration. */
export function isUnderVat(element: XmlElement): boolean {
  return some(element, "cac:TaxScheme", isVatScheme);
}

export function categoryCodeOf(category: XmlElement): string {
  return trimmedAt(category, "cbc:ID");
}

/** The tax categories of lines, allowances, charges and breakdowns. */
export const everyCategory = fact((invoice) =>
  everywhere(invoice, "cac:ClassifiedTaxCategory").concat(everywhere(invoice, "cac:TaxCategory")),
);
