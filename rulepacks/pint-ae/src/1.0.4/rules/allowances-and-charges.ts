import {
  above,
  against,
  allPresent,
  atMostOne,
  type Check,
  codeFrom,
  doubleAt,
  has,
  is,
  isInside,
  not,
  on,
  one,
  present,
  rule,
  subject,
  type Test,
  trim,
  unbrokenText,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { allowanceReasons, chargeReasons } from "../code-lists/untdid.ts";
import * as at from "../places.ts";
import { formatDouble, roundDouble } from "./shared/amounts.ts";
import { hasVatCategoryCode } from "./shared/category.ts";

const BASE = "cbc:BaseAmount";
const PERCENT = "cbc:MultiplierFactorNumeric";
const CATEGORY_CODE = "cac:TaxCategory/cbc:ID";

export const isOnLine: Test = (element) =>
  isInside(element, "cac:InvoiceLine") || isInside(element, "cac:CreditNoteLine");
const isOnDocument: Test = (element) => ["ubl:Invoice", "cn:CreditNote"].includes(above(element).name);
const isExempt: Test = (element) => is(element, CATEGORY_CODE, "E");
const isNotUnderCategoryN: Test = (element) => !is(element, CATEGORY_CODE, "N");
const hasAmount = present("cbc:Amount");
const hasReason = present("cbc:AllowanceChargeReason", "cbc:AllowanceChargeReasonCode");
const hasBaseAndPercentOrNeither: Test = (element) => has(element, BASE) === has(element, PERCENT);

function percentOfBase(element: XmlElement): number {
  return (doubleAt(element, BASE) * doubleAt(element, PERCENT)) / 100;
}

/** In doubles, and with no tolerance. The product may be rounded or not. */
const followsFromPercent: Omit<Check, "field" | "message"> = {
  when: allPresent(BASE, PERCENT),
  holds: (element) => {
    const amount = doubleAt(element, "cbc:Amount");
    const exact = percentOfBase(element);
    return amount === exact || amount === roundDouble(exact);
  },
  ...against("cbc:Amount", (element) => formatDouble(percentOfBase(element))),
};

export const allowanceRules = subject(
  "Allowances",
  on(
    at.allowance,
    rule("ibr-031", {
      when: not(isOnLine),
      holds: hasAmount,
      field: "allowances[].amount",
      message: "Give the allowance an amount.",
    }),
    rule("ibr-041", {
      when: isOnLine,
      holds: hasAmount,
      field: "lines[].allowances[].amount",
      message: "Give the line's allowance an amount.",
    }),
    rule("ibr-033", {
      when: not(isOnLine),
      holds: hasReason,
      field: "allowances[].reason",
      message: "Give the allowance a reason, in words or as a code.",
    }),
    rule("ibr-042", {
      when: isOnLine,
      holds: hasReason,
      field: "lines[].allowances[].reason",
      message: "Give the line's allowance a reason, in words or as a code.",
    }),
    rule("ibr-sr-30", atMostOne("cbc:AllowanceChargeReason", "allowances[].reason", "reason for each allowance")),
  ),
  on(
    at.allowanceOutsidePrice,
    rule("aligned-ibrp-057", {
      holds: hasBaseAndPercentOrNeither,
      field: "allowances[]",
      subfield: (allowance) => (has(allowance, BASE) ? "percent" : "baseAmount"),
      message: "Give the allowance both a base amount and a percentage, or neither.",
    }),
    rule("ibr-131-ae", {
      ...followsFromPercent,
      field: "allowances[].amount",
      message: "Set the allowance to its percentage of its base amount.",
    }),
    rule("aligned-ibrp-032", {
      when: isOnDocument,
      holds: hasVatCategoryCode,
      field: "allowances[].categoryCode",
      message: "Give the allowance a VAT category.",
    }),
    rule("ibr-115-ae", {
      holds: isNotUnderCategoryN,
      field: "allowances[].categoryCode",
      message: "An allowance cannot have VAT category N. Put it on a line instead.",
    }),
    // The official text asks for an exemption code, but its test looks for the reason code.
    rule("ibr-168-ae", {
      when: isExempt,
      holds: present("cbc:AllowanceChargeReasonCode"),
      field: "allowances[].reasonCode",
      message: "Give an exempt allowance a reason code, such as 95 for a discount.",
    }),
  ),
  on(
    at.allowanceReasonCode,
    rule("ibr-cl-19", {
      ...codeFrom(allowanceReasons),
      field: "allowances[].reasonCode",
      message: "Use a UNTDID 5189 code as the allowance's reason, such as 95 for a discount.",
    }),
  ),
  on(
    at.allowanceOrCharge,
    rule("ibr-082", {
      holds: (element) => ["true", "false"].includes(trim(unbrokenText(one(element, "cbc:ChargeIndicator")))),
      field: "allowances",
      message: "Set ChargeIndicator to false for an allowance, or to true for a charge.",
    }),
  ),
  on(
    at.allowanceOrChargeCategory,
    rule("ibr-sr-61", {
      ...atMostOne("cbc:TaxExemptionReason", "allowances[].exemptionReason", "exemption reason"),
      ownField: true,
    }),
  ),
);

export const chargeRules = subject(
  "Charges",
  on(
    at.charge,
    rule("ibr-036", {
      when: not(isOnLine),
      holds: hasAmount,
      field: "charges[].amount",
      message: "Give the charge an amount.",
    }),
    rule("ibr-043", {
      when: isOnLine,
      holds: hasAmount,
      field: "lines[].charges[].amount",
      message: "Give the line's charge an amount.",
    }),
    rule("ibr-038", {
      when: not(isOnLine),
      holds: hasReason,
      field: "charges[].reason",
      message: "Give the document's charge a reason, in words or as a code.",
    }),
    // Meant for lines, but the official pack applies it to the document's charges too.
    rule("ibr-044", {
      holds: hasReason,
      field: "charges[].reason",
      message: "Give the charge a reason, in words or as a code.",
    }),
    rule("ibr-sr-31", atMostOne("cbc:AllowanceChargeReason", "charges[].reason", "reason for each charge")),
    rule("aligned-ibrp-058", {
      holds: hasBaseAndPercentOrNeither,
      field: "charges[]",
      subfield: (charge) => (has(charge, BASE) ? "percent" : "baseAmount"),
      message: "Give the charge both a base amount and a percentage, or neither.",
    }),
    rule("ibr-146-ae", {
      ...followsFromPercent,
      field: "charges[].amount",
      message: "Set the charge to its percentage of its base amount.",
    }),
    rule("aligned-ibrp-037", {
      when: isOnDocument,
      holds: hasVatCategoryCode,
      field: "charges[].categoryCode",
      message: "Give the charge a VAT category.",
    }),
    rule("ibr-114-ae", {
      holds: isNotUnderCategoryN,
      field: "charges[].categoryCode",
      message: "A charge cannot have VAT category N. Put it on a line instead.",
    }),
    rule("ibr-169-ae", {
      when: isExempt,
      holds: present("cbc:AllowanceChargeReasonCode"),
      field: "charges[].reasonCode",
      message: "Give an exempt charge a reason code, such as FC for freight.",
    }),
  ),
  on(
    at.chargeReasonCode,
    rule("ibr-cl-20", {
      ...codeFrom(chargeReasons),
      field: "charges[].reasonCode",
      message: "Use a UNTDID 7161 code as the charge's reason, such as FC for freight.",
    }),
  ),
);
