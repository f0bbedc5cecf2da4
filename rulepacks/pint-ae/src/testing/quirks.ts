import type { Invoice } from "@falaj/invoice";
import { aLine, anInvoice } from "@falaj/invoice/testing";
import type { Draft } from "@falaj/tools/mutator";
import { additionalVat, adjusted, commercial, creditNote, detailed, inDollars, plain, zeroRated } from "./documents.ts";
import { drop, type Edit, edited, put, splitByComment, together, twice } from "./edit.ts";
import { ALLOWANCE, BREAKDOWN, BUYER, LINE, LINE_CATEGORY, LINE_VAT, SELLER, TOTALS } from "./paths.ts";

export interface Quirk {
  sentence: string;
  /** Under 1.0.4, of which the sentence speaks. */
  rules: string[];
  root: Draft;
}

const STOPS = ["EVALUATION_ERROR"];

function quirk(sentence: string, rules: string[], invoice: Invoice, ...edits: Edit[]): Quirk {
  return { sentence, rules, root: edited(invoice, ...edits) };
}

/** Half a unit at 2.01 is exactly 1.005. */
function halfUnitFor(net: string, gross: string): Invoice {
  return anInvoice({
    id: plain.id,
    uuid: plain.uuid,
    lines: [aLine({ quantity: "0.5", itemNetPrice: "2.01", itemGrossPrice: "2.01", netAmount: net })],
    taxBreakdown: [{ taxableAmount: net, taxAmount: "0.05", categoryCode: "S", rate: "5" }],
    totals: {
      lineNetTotal: net,
      taxExclusiveAmount: net,
      taxTotalAmount: "0.05",
      taxInclusiveAmount: gross,
      amountDueForPayment: gross,
    },
  });
}

const selfBilled = put("cbc:CustomizationID", "urn:peppol:pint:selfbilling-1@ae-1");
const buyerAt = (schemeID: string, id: string): Edit => put(`${BUYER}/cbc:EndpointID`, id, { schemeID });
const lineReferenceOfType = (type: string): Edit =>
  together(
    put(`${LINE}/cac:DocumentReference/cbc:ID`),
    put(`${LINE}/cac:DocumentReference/cbc:DocumentTypeCode`, type),
  );

const WELL_FORMED_ABROAD = {
  "0088": "6291041500213",
  "0007": "5566778899",
  "0192": "123456785",
  "0184": "DK12345678",
  "0208": "0123456749",
  "0201": "UFab12",
  "0210": "RSSMRA85T10A562S",
  "0211": "IT12345678903",
  "0151": "51824753556",
};

/** Documents on the edge of some rule, with all that the official pack finds in them. */
export const quirks: Quirk[] = [
  quirk("a line's tie is rounded as doubles round it", [], halfUnitFor("1.00", "1.05")),
  quirk("a line's tie that is rounded half up can fail", ["ibr-147-ae"], halfUnitFor("1.01", "1.06")),
  quirk("a taxable amount may be two fils out", [], plain, put(`${BREAKDOWN}/cbc:TaxableAmount`, "200.02")),
  quirk("the sum of VAT is rounded with ties going up", [], plain, put(`${BREAKDOWN}/cbc:TaxAmount`, "9.995")),
  quirk(
    "a credit note's VAT total is not held against its breakdown",
    [],
    creditNote,
    put(`${BREAKDOWN}/cbc:TaxAmount`, "10.02"),
  ),
  quirk("a credit note's VAT may have the wrong sign", [], creditNote, put(`${BREAKDOWN}/cbc:TaxAmount`, "-10.00")),
  quirk(
    "allowances and charges alone may make up a taxable amount",
    ["aligned-ibrp-s-09"],
    adjusted,
    put(`${BREAKDOWN}/cbc:TaxableAmount`, "0"),
  ),
  quirk(
    "totals that include tax are not added up",
    [],
    plain,
    put("cac:TaxTotal/cbc:TaxIncludedIndicator", "true"),
    put(`${TOTALS}/cbc:TaxExclusiveAmount`, "1.00"),
  ),
  quirk(
    "the VAT total in AED cannot come first",
    ["ibr-co-15"],
    inDollars,
    twice("cac:TaxTotal"),
    drop("cac:TaxTotal"),
  ),
  quirk("an allowance marked 0 counts on the document", [], adjusted, put(`${ALLOWANCE}/cbc:ChargeIndicator`, "0")),
  quirk(
    "an allowance marked 0 does not count on a line",
    ["ibr-147-ae"],
    detailed,
    put(`${LINE}/${ALLOWANCE}/cbc:ChargeIndicator`, "0"),
  ),
  quirk(
    "the seller's emirate is not checked",
    [],
    plain,
    put(`${SELLER}/cac:PostalAddress/cbc:CountrySubentity`, "Dubai"),
  ),
  quirk("a VAT amount of -0 is zero", [], zeroRated, put(LINE_VAT, "-0")),
  quirk("a VAT amount of -0.00 is not zero", ["ibr-165-ae"], zeroRated, put(LINE_VAT, "-0.00")),
  quirk(
    "two periods stop the pack only where a line has a date to compare",
    ["ibr-097"],
    plain,
    twice("cac:InvoicePeriod", "cbc:StartDate", "2026-10-01"),
    put(`${LINE}/cac:InvoicePeriod/cbc:EndDate`, "2026-10-09"),
  ),
  quirk("empty payment terms pass", [], plain, put("cac:PaymentTerms", "")),
  quirk("a no-break space is a value", [], plain, put("cbc:Note", "\u00A0")),
  quirk("a padded type code escapes its type's rules", [], plain, put("cbc:InvoiceTypeCode", " 480 ")),
  quirk("a self-billed invoice is type 389", [], plain, selfBilled, put("cbc:InvoiceTypeCode", "389")),
  quirk("a self-billed invoice is not type 380", ["ibr-cl-01"], plain, selfBilled),
  quirk(
    "a self-billed credit note needs no reason",
    [],
    creditNote,
    selfBilled,
    put("cbc:CreditNoteTypeCode", "261"),
    drop("cac:DiscrepancyResponse"),
  ),
  quirk("a tax invoice's line may have two categories", [], plain, twice(LINE_CATEGORY)),
  quirk("a line in category N needs no breakdown", [], additionalVat, drop(BREAKDOWN)),
  quirk(
    "a TIN may be in Arabic digits",
    [],
    commercial,
    buyerAt("0235", "1٠٠٠٠٠٠٠٠٢"),
    drop(`${BUYER}/cac:PartyTaxScheme`),
  ),
  quirk(
    "a date's zone moves it",
    ["ibr-085", "ibr-073"],
    detailed,
    put(`${LINE}/cac:InvoicePeriod/cbc:StartDate`, "2026-10-01+04:00"),
  ),
  ...Object.entries(WELL_FORMED_ABROAD).map(([scheme, id]) =>
    quirk(`${id} suits scheme ${scheme}`, [], plain, buyerAt(scheme, id)),
  ),
  quirk("two legal names stop the pack", STOPS, plain, put(`${SELLER}/cac:PartyLegalEntity[2]/cbc:RegistrationName`)),
  quirk("a comment inside a date stops the pack", STOPS, plain, splitByComment("cbc:IssueDate")),
  quirk("a line's reference whose type is no number stops the pack", STOPS, plain, lineReferenceOfType("ABC")),
  quirk("a signed Italian VAT number stops the pack", STOPS, plain, buyerAt("0211", "IT+1234567890")),
];

/** Where 1.0.5 finds otherwise. */
export const quirksUnder105: Record<string, string[]> = {
  "a line's tie that is rounded half up can fail": [],
  "a credit note's VAT total is not held against its breakdown": ["ibr-co-14"],
  "a credit note's VAT may have the wrong sign": ["ibr-co-14"],
  "the VAT total in AED cannot come first": [],
  "an allowance marked 0 counts on the document": ["ibr-082"],
  "an allowance marked 0 does not count on a line": ["ibr-082", "ibr-147-ae"],
  "the seller's emirate is not checked": ["ibr-128-ae"],
  "empty payment terms pass": ["ibr-079"],
  "a tax invoice's line may have two categories": ["ibr-123-ae"],
  "two legal names stop the pack": ["ibr-098"],
  "a line's reference whose type is no number stops the pack": [],
};
