import {
  above,
  against,
  all,
  type Check,
  Decimal,
  decimalAt,
  fact,
  first,
  has,
  type Path,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { everywhere, isAllowance, isCharge, LINE_NAMES } from "../../facts.ts";
import { equalTo, sumOf } from "./amounts.ts";

// How a document's totals must add up.

export const LINES = "cbc:LineExtensionAmount";
export const ALLOWANCES = "cbc:AllowanceTotalAmount";
export const CHARGES = "cbc:ChargeTotalAmount";
export const WITHOUT_VAT = "cbc:TaxExclusiveAmount";
export const WITH_VAT = "cbc:TaxInclusiveAmount";
export const DUE = "cbc:PayableAmount";
export const VAT = "cbc:TaxAmount";
const ROUNDING = "cbc:PayableRoundingAmount";
const TOTALS = "cac:LegalMonetaryTotal";

type Sum = Pick<Check, "when" | "holds" | "figures">;
type SumRuleId = `ibr-co-${10 | 11 | 12 | 13 | 14 | 15 | 16}`;

const sumOfLines = fact((invoice) =>
  sumOf(
    LINE_NAMES.flatMap((name) => everywhere(invoice, name)),
    LINES,
  ),
);

/** Each sum is rounded to `decimalsOf` the amount that states it. `vatTotalOf` finds the VAT total that counts. */
export function sumChecks(
  decimalsOf: (amount: XmlElement | undefined) => number,
  vatTotalOf: (invoice: XmlElement) => XmlElement | undefined,
): Record<SumRuleId, Sum> {
  const decimalsAt = (element: XmlElement, path: Path): number => decimalsOf(first(element, path));

  const roundedTo = (path: Path, exact: (element: XmlElement, invoice: XmlElement) => Decimal | undefined): Sum =>
    equalTo(path, (element, invoice) => exact(element, invoice)?.rounded(decimalsAt(element, path)));

  function totalOfEach(isWanted: (element: XmlElement) => boolean, path: Path): Sum {
    const members = fact((invoice) => all(invoice, "cac:AllowanceCharge").filter(isWanted));
    const total = fact((invoice) => sumOf(members(invoice), "cbc:Amount"));
    return {
      when: (totals) => has(totals, path) || members(above(totals)).length > 0,
      ...roundedTo(path, (totals) => total(above(totals))),
    };
  }

  /** Not rounded when there is nothing to add or take off. */
  function totalWithoutVat(totals: XmlElement): Decimal | undefined {
    const lines = decimalAt(totals, LINES);
    const allowances = decimalAt(totals, ALLOWANCES);
    const charges = decimalAt(totals, CHARGES);
    if (!allowances && !charges) return lines;
    return lines
      ?.plus(charges ?? Decimal.ZERO)
      .minus(allowances ?? Decimal.ZERO)
      .rounded(decimalsAt(totals, WITHOUT_VAT));
  }

  function totalWithVat(invoice: XmlElement): Decimal | undefined {
    const vatTotal = vatTotalOf(invoice);
    const vat = vatTotal && decimalAt(vatTotal, VAT);
    return vat && decimalAt(invoice, `${TOTALS}/${WITHOUT_VAT}`)?.plus(vat);
  }

  /** A prepaid or rounding amount of zero counts as absent, and then nothing is rounded for it. */
  function lessAnyOf(totals: XmlElement, path: Path, deductionPath: Path): Decimal | undefined {
    const amount = decimalAt(totals, path);
    const deduction = decimalAt(totals, deductionPath);
    return !deduction || deduction.isZero() ? amount : amount?.minus(deduction).rounded(decimalsAt(totals, DUE));
  }

  const unpaid = (totals: XmlElement): Decimal | undefined => lessAnyOf(totals, WITH_VAT, "cbc:PrepaidAmount");

  return {
    "ibr-co-10": roundedTo(LINES, (_, invoice) => sumOfLines(invoice)),
    "ibr-co-11": totalOfEach(isAllowance, ALLOWANCES),
    "ibr-co-12": totalOfEach(isCharge, CHARGES),
    "ibr-co-13": equalTo(WITHOUT_VAT, totalWithoutVat),
    "ibr-co-14": roundedTo(VAT, (total) => sumOf(all(total, "cac:TaxSubtotal"), VAT)),
    "ibr-co-15": roundedTo(`${TOTALS}/${WITH_VAT}`, totalWithVat),
    "ibr-co-16": {
      holds: (totals) => unpaid(totals)?.equals(lessAnyOf(totals, DUE, ROUNDING)) ?? false,
      ...against(DUE, (totals) => unpaid(totals)?.plus(decimalAt(totals, ROUNDING) ?? Decimal.ZERO)),
    },
  };
}
