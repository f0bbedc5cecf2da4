import {
  aedAmount,
  amount,
  boolean,
  code,
  DOCUMENT_CURRENCY,
  list,
  number,
  required,
  text,
  underVat,
} from "./field.ts";

export const ALLOWANCE = "cac:AllowanceCharge[cbc:ChargeIndicator=false]";
export const CHARGE = "cac:AllowanceCharge[cbc:ChargeIndicator=true]";

export const allowanceChargeFields = {
  reasonCode: code(
    "IBT-098, 105, 140, 145",
    "cbc:AllowanceChargeReasonCode",
    "UNCL 5189 for an allowance, 7161 for a charge.",
  ),
  reason: text("IBT-097, 104, 139, 144", "cbc:AllowanceChargeReason", "The reason, in words."),
  percent: number("IBT-094, 101, 138, 143", "cbc:MultiplierFactorNumeric", "Percentage of `baseAmount`."),
  amount: required(amount("IBT-092, 099, 136, 141", "cbc:Amount", "The amount, without VAT.")),
  baseAmount: amount("IBT-093, 100, 137, 142", "cbc:BaseAmount", "What `percent` applies to."),
};

const CATEGORY = "cac:TaxCategory";

const categoryFields = {
  categoryCode: code("IBT-095, 102, 118", `${CATEGORY}/cbc:ID`, "`S`, `Z`, `E`, `O`, `AE` or `N`.", underVat(CATEGORY)),
  rate: number("IBT-096, 103, 119", `${CATEGORY}/cbc:Percent`, "VAT rate, in percent."),
  exemptionReasonCode: code("IBT-121, 196, 198", `${CATEGORY}/cbc:TaxExemptionReasonCode`, "Why it is exempt."),
  exemptionReason: text("IBT-120, 197, 199", `${CATEGORY}/cbc:TaxExemptionReason`, "The same, in words."),
};

const documentAllowanceChargeFields = { ...allowanceChargeFields, ...categoryFields };

export const allowances = list("IBG-20", ALLOWANCE, "Discounts on the whole document.", documentAllowanceChargeFields);
export const charges = list("IBG-21", CHARGE, "Charges on the whole document.", documentAllowanceChargeFields);

const TAX = `cac:TaxTotal[cbc:TaxAmount/@currencyID=${DOCUMENT_CURRENCY}]`;
const TAX_IN_AED = "cac:TaxTotal[cbc:TaxAmount/@currencyID=AED]";
const TOTAL_IN_AED = "cac:AdditionalDocumentReference[cbc:DocumentTypeCode=aedtotal-incl-vat]";
const TOTAL = "cac:LegalMonetaryTotal";

export const totalsFields = {
  lineNetTotal: amount("IBT-106", `${TOTAL}/cbc:LineExtensionAmount`, "Sum of the lines' net amounts."),
  taxExclusiveAmount: amount("IBT-109", `${TOTAL}/cbc:TaxExclusiveAmount`, "Lines, less allowances, plus charges."),
  taxTotalAmount: amount("IBT-110", `${TAX}/cbc:TaxAmount`, "Sum of the breakdown's VAT."),
  taxInclusiveAmount: amount("IBT-112", `${TOTAL}/cbc:TaxInclusiveAmount`, "The total with VAT."),
  allowanceTotalAmount: amount("IBT-107", `${TOTAL}/cbc:AllowanceTotalAmount`, "Default: the sum of `allowances`."),
  chargeTotalAmount: amount("IBT-108", `${TOTAL}/cbc:ChargeTotalAmount`, "Default: the sum of `charges`."),
  prepaidAmount: amount("IBT-113", `${TOTAL}/cbc:PrepaidAmount`, "Already paid."),
  roundingAmount: amount("IBT-114", `${TOTAL}/cbc:PayableRoundingAmount`, "Added to round the amount due."),
  amountDueForPayment: amount(
    "IBT-115",
    `${TOTAL}/cbc:PayableAmount`,
    "The total with VAT, less prepaid, plus rounding.",
  ),
  taxIncluded: boolean("IBT-200", `${TAX}/cbc:TaxIncludedIndicator`, "Whether the amounts include VAT."),
  taxTotalAmountAed: aedAmount(
    "IBT-111",
    `${TAX_IN_AED}/cbc:TaxAmount`,
    "On a foreign-currency document, its VAT in AED. Default: converted at `exchangeRate`.",
  ),
  taxInclusiveAmountAed: number(
    "BTAE-20",
    `${TOTAL_IN_AED}/cbc:DocumentDescription`,
    "On a foreign-currency document, its total with VAT in AED. Default: converted at `exchangeRate`.",
    { prefix: "AED " },
  ),
  taxInclusiveAmountAedLabel: text("", `${TOTAL_IN_AED}/cbc:ID`, "The label of that total in UBL.", {
    implied: "AED",
    qualifier: true,
  }),
};

export const taxBreakdown = list("IBG-23", `${TAX}/cac:TaxSubtotal`, "One item for each VAT category and rate.", {
  taxableAmount: amount("IBT-116", "cbc:TaxableAmount", "The category's lines, less allowances, plus charges."),
  taxAmount: amount("IBT-117", "cbc:TaxAmount", "The taxable amount times the rate."),
  ...categoryFields,
});
