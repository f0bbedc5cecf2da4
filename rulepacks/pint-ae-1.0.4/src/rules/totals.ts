import {
  above,
  against,
  all,
  booleanOf,
  type Check,
  Decimal,
  decimalAt,
  decimalIfAny,
  fact,
  first,
  has,
  is,
  lacking,
  not,
  on,
  type Path,
  present,
  rule,
  some,
  subject,
  textAt,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { currencyOf, everywhere, isAllowance, isCharge, LINE_NAMES } from "../facts.ts";
import * as at from "../places.ts";
import { equalTo, sumOf } from "./shared/amounts.ts";

const LINES = "cbc:LineExtensionAmount";
const ALLOWANCES = "cbc:AllowanceTotalAmount";
const CHARGES = "cbc:ChargeTotalAmount";
const WITHOUT_VAT = "cbc:TaxExclusiveAmount";
const WITH_VAT = "cbc:TaxInclusiveAmount";
const ROUNDING = "cbc:PayableRoundingAmount";
const DUE = "cbc:PayableAmount";

const includesTax = fact((invoice) =>
  some(invoice, "cac:TaxTotal/cbc:TaxIncludedIndicator", (indicator) => booleanOf(indicator) === true),
);

/** Characters after the point are counted, so a third zero or a trailing space is one too many. */
function twoDecimals(path: Path, field: string, what: string): Check {
  return {
    holds: (element) => !/\..{3}/s.test(textAt(element, path)),
    ...against(path, (element) => decimalIfAny(first(element, path))?.rounded()),
    field,
    message: `Write ${what} with at most two decimals, and nothing after them.`,
  };
}

function totalOfEach(isWanted: (element: XmlElement) => boolean, path: Path): Omit<Check, "field" | "message"> {
  const members = fact((invoice) => all(invoice, "cac:AllowanceCharge").filter(isWanted));
  const total = fact((invoice) => sumOf(members(invoice), "cbc:Amount").rounded());
  return {
    when: (totals) => has(totals, path) || members(above(totals)).length > 0,
    ...equalTo(path, (totals) => total(above(totals))),
  };
}

const sumOfLines = fact((invoice) =>
  sumOf(
    LINE_NAMES.flatMap((name) => everywhere(invoice, name)),
    LINES,
  ).rounded(),
);

/** Not rounded when there is nothing to add or take off. */
function totalWithoutVat(totals: XmlElement): Decimal | undefined {
  const lines = decimalAt(totals, LINES);
  const allowances = decimalAt(totals, ALLOWANCES);
  const charges = decimalAt(totals, CHARGES);
  if (!allowances && !charges) return lines;
  return lines
    ?.plus(charges ?? Decimal.ZERO)
    .minus(allowances ?? Decimal.ZERO)
    .rounded();
}

/** Only the first VAT total counts, and only if it is in the document's currency. */
function totalWithVat(invoice: XmlElement): Decimal | undefined {
  const taxTotal = first(invoice, "cac:TaxTotal");
  const currency = currencyOf(invoice);
  if (!taxTotal || currency === undefined || !is(taxTotal, "cbc:TaxAmount/@currencyID", currency)) return undefined;
  const vat = decimalAt(taxTotal, "cbc:TaxAmount");
  return vat && decimalAt(invoice, `cac:LegalMonetaryTotal/${WITHOUT_VAT}`)?.plus(vat).rounded();
}

/** A prepaid or rounding amount of zero counts as absent, and then nothing is rounded for it. */
function lessAnyOf(totals: XmlElement, path: Path, deductionPath: Path): Decimal | undefined {
  const amount = decimalAt(totals, path);
  const deduction = decimalAt(totals, deductionPath);
  return !deduction || deduction.isZero() ? amount : amount?.minus(deduction).rounded();
}

const unpaid = (totals: XmlElement): Decimal | undefined => lessAnyOf(totals, WITH_VAT, "cbc:PrepaidAmount");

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
    rule("ibr-121", twoDecimals(ALLOWANCES, "totals.allowanceTotalAmount", "the sum of allowances")),
    rule("ibr-122", twoDecimals(CHARGES, "totals.chargeTotalAmount", "the sum of charges")),
    rule("ibr-123", twoDecimals(WITHOUT_VAT, "totals.taxExclusiveAmount", "the total without VAT")),
    rule("ibr-125", twoDecimals(WITH_VAT, "totals.taxInclusiveAmount", "the total with VAT")),
    rule("ibr-091", twoDecimals(DUE, "totals.amountDueForPayment", "the amount due")),
    rule("ibr-co-10", {
      ...equalTo(LINES, (_, invoice) => sumOfLines(invoice)),
      field: "totals.lineNetTotal",
      message: "Set the line total to the sum of the lines' net amounts.",
    }),
    rule("ibr-co-11", {
      ...totalOfEach(isAllowance, ALLOWANCES),
      field: "totals.allowanceTotalAmount",
      message: "Set the allowance total to the sum of the document's allowances.",
    }),
    rule("ibr-co-12", {
      ...totalOfEach(isCharge, CHARGES),
      field: "totals.chargeTotalAmount",
      message: "Set the charge total to the sum of the document's charges.",
    }),
    rule("ibr-co-13", {
      when: (totals) => !includesTax(above(totals)),
      ...equalTo(WITHOUT_VAT, totalWithoutVat),
      field: "totals.taxExclusiveAmount",
      message: "Set the total without VAT to the line total, less the document's allowances, plus its charges.",
      causes: [lacking(present(LINES), "totals.lineNetTotal", "the sum of the lines")],
    }),
    rule("ibr-co-16", {
      holds: (totals) => unpaid(totals)?.equals(lessAnyOf(totals, DUE, ROUNDING)) ?? false,
      ...against(DUE, (totals) => unpaid(totals)?.plus(decimalAt(totals, ROUNDING) ?? Decimal.ZERO)),
      field: "totals.amountDueForPayment",
      message: "Set the amount due to the total with VAT, less what is prepaid, plus the rounding amount.",
      causes: [lacking(present(WITH_VAT), "totals.taxInclusiveAmount", "the total with VAT")],
    }),
  ),
  on(
    at.invoice,
    rule("ibr-co-15", {
      when: not(includesTax),
      ...equalTo(`cac:LegalMonetaryTotal/${WITH_VAT}`, totalWithVat),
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
    rule("ibr-124", twoDecimals("cbc:TaxAmount", "totals.taxTotalAmount", "the VAT total")),
    rule("ibr-co-14", {
      when: present("cac:TaxSubtotal"),
      ...equalTo("cbc:TaxAmount", (total) => sumOf(all(total, "cac:TaxSubtotal"), "cbc:TaxAmount").rounded()),
      field: "totals.taxTotalAmount",
      message: "Set the VAT total to the sum of the VAT amounts in the breakdown.",
    }),
  ),
);
