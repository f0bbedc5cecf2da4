import {
  above,
  against,
  all,
  allPresent,
  atMostOne,
  codeFrom,
  type Decimal,
  decimalAt,
  double,
  doubleAt,
  filled,
  first,
  has,
  is,
  lacking,
  on,
  one,
  present,
  rule,
  signOf,
  some,
  subject,
  trim,
  unbrokenText,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { units } from "../code-lists/units.ts";
import { categoryCodeOf } from "../facts.ts";
import * as at from "../places.ts";
import { equalTo, formatDouble, roundDouble } from "./shared/amounts.ts";

export const NET_AMOUNT = "cbc:LineExtensionAmount";
export const NET_PRICE = "cac:Price/cbc:PriceAmount";
const GROSS_PRICE = "cac:Price/cac:AllowanceCharge/cbc:BaseAmount";
export const BASE_QUANTITY = "cac:Price/cbc:BaseQuantity";
const AMOUNT_IN_AED = "cac:ItemPriceExtension/cbc:Amount";

const hasQuantity = present("cbc:InvoicedQuantity", "cbc:CreditedQuantity");
const isNotNegative = (amount: XmlElement): boolean => signOf(amount) >= 0;

export function quantityOf(line: XmlElement): XmlElement | undefined {
  return first(line, "cbc:InvoicedQuantity") ?? first(line, "cbc:CreditedQuantity");
}

/** The indicator is compared as text here, so an allowance marked 0 or a charge marked 1 is not counted. */
function sumWhereIndicatorIs(line: XmlElement, indicator: "true" | "false"): number {
  let sum = 0;
  for (const each of all(line, "cac:AllowanceCharge")) {
    if (is(each, "cbc:ChargeIndicator", indicator)) sum += doubleAt(each, "cbc:Amount");
  }
  return sum;
}

/** In doubles, and in this order: another order can round another way. */
function computedNetAmount(line: XmlElement): number {
  const quantity = quantityOf(line);
  const unitPrice = doubleAt(line, NET_PRICE) / doubleAt(line, BASE_QUANTITY);
  const amount = (quantity ? double(quantity) : NaN) * unitPrice;
  return amount + sumWhereIndicatorIs(line, "true") - sumWhereIndicatorIs(line, "false");
}

function grossLessDiscount(discount: XmlElement): Decimal | undefined {
  const amount = decimalAt(discount, "cbc:Amount");
  return amount && decimalAt(discount, "cbc:BaseAmount")?.minus(amount);
}

export const lineRules = subject(
  "Lines and prices",
  on(
    at.line,
    rule("ibr-021", { holds: filled("cbc:ID"), field: "lines[].id", message: "Give the line a number." }),
    rule("ibr-sr-34", atMostOne("cbc:Note", "lines[].note", "note on each line")),
    rule("ibr-022", {
      holds: hasQuantity,
      field: "lines[].quantity",
      message: "Give the line a quantity.",
    }),
    rule("ibr-023", {
      holds: (line) => quantityOf(line)?.attributes.unitCode !== undefined,
      field: "lines[].unitOfMeasureCode",
      message: "Give the quantity a unit of measure, such as H87 for a piece.",
    }),
    rule("ibr-024", { holds: present(NET_AMOUNT), field: "lines[].netAmount", message: "Give the line's net amount." }),
    rule("ibr-026", {
      holds: present(NET_PRICE),
      field: "lines[].itemNetPrice",
      message: "Give the item's net price.",
    }),
    rule("ibr-027", {
      holds: (line) => some(line, NET_PRICE, isNotNegative),
      field: "lines[].itemNetPrice",
      message: "Give a net price of zero or more. For a return or a deduction, put the sign on the quantity.",
    }),
    rule("ibr-028", {
      when: present(GROSS_PRICE),
      holds: (line) => some(line, GROSS_PRICE, isNotNegative),
      field: "lines[].itemGrossPrice",
      message: "Give a gross price of zero or more. For a return or a deduction, put the sign on the quantity.",
    }),
    rule("ibr-087", {
      holds: (line) => decimalAt(line, BASE_QUANTITY)?.isPositive() ?? true,
      field: "lines[].itemPriceBaseQuantity",
      message: "Give a base quantity above zero. It is 1 when the price is for one unit.",
    }),
    rule(
      "ibr-111",
      atMostOne("cac:Price/cac:AllowanceCharge/cbc:Amount", "lines[].itemPriceDiscount", "discount on each price"),
    ),
    rule("ibr-147-ae", {
      holds: (line) => roundDouble(doubleAt(line, NET_AMOUNT)) === roundDouble(computedNetAmount(line)),
      ...against(NET_AMOUNT, (line) => formatDouble(computedNetAmount(line))),
      field: "lines[].netAmount",
      message:
        "Set the line's net amount to quantity times net price, divided by the base quantity, plus its charges, less its allowances.",
      causes: [
        lacking(hasQuantity, "lines[].quantity", "the line's quantity"),
        lacking(present(NET_PRICE), "lines[].itemNetPrice", "the item's net price"),
        lacking(
          present(BASE_QUANTITY),
          "lines[].itemPriceBaseQuantity",
          "the price's base quantity, which is 1 for one unit",
        ),
      ],
    }),
    rule("ibr-194-ae", {
      holds: present(AMOUNT_IN_AED),
      field: "lines[].lineAmountAed",
      message: "Give the line's amount with VAT, in AED.",
    }),
    rule("ibr-104-ae", {
      when: (line) => some(line, "cac:Item/cac:ClassifiedTaxCategory", (category) => categoryCodeOf(category) !== "E"),
      holds: allPresent("cac:ItemPriceExtension/cac:TaxTotal/cbc:TaxAmount", AMOUNT_IN_AED),
      field: "lines[]",
      subfield: (line) => (has(line, AMOUNT_IN_AED) ? "vatLineAmountAed" : "lineAmountAed"),
      message: "Give both the line's VAT and its amount with VAT, in AED. Only an exempt line has no VAT amount.",
    }),
  ),
  on(
    at.quantityWithUnit,
    rule("ibr-cl-23", {
      ...codeFrom(units, "unitCode"),
      field: "lines[].unitOfMeasureCode",
      ownField: "@unitCode",
      message: "Use a UN/ECE Recommendation 20 or 21 unit code, such as H87 (piece), KGM (kilogram) or HUR (hour).",
    }),
  ),
  on(
    at.price,
    rule("ibr-126-ae", {
      holds: allPresent("cbc:BaseQuantity", "cac:AllowanceCharge/cbc:BaseAmount"),
      field: "lines[]",
      subfield: (price) => (has(price, "cbc:BaseQuantity") ? "itemGrossPrice" : "itemPriceBaseQuantity"),
      message:
        "Give the price a base quantity and a gross price. Without a discount, the gross price is the net price.",
    }),
  ),
  on(
    at.baseQuantityWithUnit,
    rule("ibr-088", {
      holds: (base) => {
        const quantity = quantityOf(above(base, 2));
        return !quantity || quantity.attributes.unitCode === base.attributes.unitCode;
      },
      field: "lines[].itemPriceBaseUnitCode",
      message: "Give the price's base quantity the same unit as the line's quantity.",
    }),
  ),
  on(
    at.priceDiscount,
    rule("ibr-083", {
      holds: (discount) => trim(unbrokenText(one(discount, "cbc:ChargeIndicator"))) === "false",
      field: "lines[].itemPriceDiscount",
      message:
        "A price can have a discount, but no charge. Set ChargeIndicator to false, or put the charge on the line.",
    }),
    rule("aligned-ibrp-004", {
      when: present("cbc:BaseAmount"),
      ...equalTo("../cbc:PriceAmount", grossLessDiscount),
      field: "lines[].itemNetPrice",
      message: "Set the net price to exactly the gross price less the price discount.",
    }),
  ),
);
