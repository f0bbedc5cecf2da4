import {
  above,
  against,
  booleanOf,
  decimalIfAny,
  fact,
  first,
  is,
  lacking,
  not,
  on,
  present,
  rule,
  some,
  subject,
  textAt,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { currencyOf } from "../facts.ts";
import * as at from "../places.ts";
import { ALLOWANCES, CHARGES, DUE, LINES, sumChecks, VAT, WITH_VAT, WITHOUT_VAT } from "./shared/sums.ts";

const includesTax = fact((invoice) =>
  some(invoice, "cac:TaxTotal/cbc:TaxIncludedIndicator", (indicator) => booleanOf(indicator) === true),
);

export const AMOUNTS_WITH_LIMITED_DECIMALS = [
  { id: "ibr-121", path: ALLOWANCES, field: "totals.allowanceTotalAmount", what: "the sum of allowances" },
  { id: "ibr-122", path: CHARGES, field: "totals.chargeTotalAmount", what: "the sum of charges" },
  { id: "ibr-123", path: WITHOUT_VAT, field: "totals.taxExclusiveAmount", what: "the total without VAT" },
  { id: "ibr-125", path: WITH_VAT, field: "totals.taxInclusiveAmount", what: "the total with VAT" },
  { id: "ibr-091", path: DUE, field: "totals.amountDueForPayment", what: "the amount due" },
  { id: "ibr-124", path: VAT, field: "totals.taxTotalAmount", what: "the VAT total" },
];

/** Characters after the point are counted, so a third zero or a trailing space is one too many. */
const twoDecimals = AMOUNTS_WITH_LIMITED_DECIMALS.flatMap(({ id, path, field, what }) =>
  on(
    path === VAT ? at.invoiceTaxTotal : at.totals,
    rule(id, {
      holds: (element) => !/\..{3}/s.test(textAt(element, path)),
      ...against(path, (element) => decimalIfAny(first(element, path))?.rounded()),
      field,
      message: `Write ${what} with at most two decimals, and nothing after them.`,
    }),
  ),
);

/** Only the first VAT total counts, and only if it is in the document's currency. */
function firstVatTotal(invoice: XmlElement): XmlElement | undefined {
  const taxTotal = first(invoice, "cac:TaxTotal");
  const currency = currencyOf(invoice);
  return taxTotal && currency !== undefined && is(taxTotal, `${VAT}/@currencyID`, currency) ? taxTotal : undefined;
}

const sums = sumChecks(() => 2, firstVatTotal);

export const totalRules = subject(
  "Totals",
  on(
    at.totals,
    rule("ibr-012", { holds: present(LINES), field: "totals.lineNetTotal", message: "Give the sum of the lines." }),
    rule("ibr-013", {
      holds: present(WITHOUT_VAT),
      field: "totals.taxExclusiveAmount",
      message: "Give the total without VAT.",
    }),
    rule("ibr-014", {
      holds: present(WITH_VAT),
      field: "totals.taxInclusiveAmount",
      message: "Give the total with VAT.",
    }),
    rule("ibr-015", { holds: present(DUE), field: "totals.amountDueForPayment", message: "Give the amount due." }),
  ),
  twoDecimals,
  on(
    at.totals,
    rule("ibr-co-10", {
      ...sums["ibr-co-10"],
      field: "totals.lineNetTotal",
      message: "Set the line total to the sum of the lines' net amounts.",
    }),
    rule("ibr-co-11", {
      ...sums["ibr-co-11"],
      field: "totals.allowanceTotalAmount",
      message: "Set the allowance total to the sum of the document's allowances.",
    }),
    rule("ibr-co-12", {
      ...sums["ibr-co-12"],
      field: "totals.chargeTotalAmount",
      message: "Set the charge total to the sum of the document's charges.",
    }),
    rule("ibr-co-13", {
      when: (totals) => !includesTax(above(totals)),
      ...sums["ibr-co-13"],
      field: "totals.taxExclusiveAmount",
      message: "Set the total without VAT to the line total, less the document's allowances, plus its charges.",
      causes: [lacking(present(LINES), "totals.lineNetTotal", "the sum of the lines")],
    }),
    rule("ibr-co-16", {
      ...sums["ibr-co-16"],
      field: "totals.amountDueForPayment",
      message: "Set the amount due to the total with VAT, less what is prepaid, plus the rounding amount.",
      causes: [lacking(present(WITH_VAT), "totals.taxInclusiveAmount", "the total with VAT")],
    }),
  ),
  on(
    at.invoice,
    rule("ibr-co-15", {
      when: not(includesTax),
      ...sums["ibr-co-15"],
      culprit: (invoice) => first(invoice, "cac:LegalMonetaryTotal"),
      field: "totals.taxInclusiveAmount",
      message:
        "Set the total with VAT to the total without VAT plus the VAT total. In UBL, the VAT total in the document's currency comes first.",
      causes: [
        lacking(present(`cac:LegalMonetaryTotal/${WITHOUT_VAT}`), "totals.taxExclusiveAmount", "the total without VAT"),
        lacking(present("cac:TaxTotal/cbc:TaxAmount"), "totals.taxTotalAmount", "the VAT total"),
      ],
    }),
  ),
  on(
    at.invoiceTaxTotal,
    rule("ibr-co-14", {
      when: present("cac:TaxSubtotal"),
      ...sums["ibr-co-14"],
      field: "totals.taxTotalAmount",
      message: "Set the VAT total to the sum of the VAT amounts in the breakdown.",
    }),
  ),
);
