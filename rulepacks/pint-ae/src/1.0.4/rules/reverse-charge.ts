import {
  above,
  codeFrom,
  codes,
  fact,
  has,
  is,
  isOtherThan,
  on,
  present,
  rule,
  subject,
} from "@falaj/rules/vocabulary";
import { isUnderVat } from "../facts.ts";
import * as at from "../places.ts";
import { breakdownsOf, hasZeroRate, noVatInBreakdown, noVatOnLine, usesCategory } from "./shared/category.ts";
import { TAX_ID } from "./shared/party.ts";
import { exactTaxableAmount } from "./shared/taxable-amount.ts";

const GTIN = "../cac:StandardItemIdentification/cbc:ID";
const GTIN_SCHEME = "0160";
const GOODS_TYPES = "one of DL8.48.3.1 to DL8.48.3.3, DL8.48.8.1 or DL8.48.8.2";

export const goodsTypes = codes("DL8.48.3.1 DL8.48.3.2 DL8.48.3.3 DL8.48.8.1 DL8.48.8.2");

const namesBuyerTrn = fact((invoice) => has(invoice, `cac:AccountingCustomerParty/cac:Party/${TAX_ID}`));

export const reverseChargeRules = subject(
  "Reverse charge (AE)",
  on(
    at.invoice,
    rule("aligned-ibrp-ae-01-ae", {
      when: (invoice) => usesCategory(invoice, "AE"),
      holds: (invoice) => breakdownsOf(invoice, "AE").some(isUnderVat),
      field: "taxBreakdown",
      message: "Give a VAT breakdown for category AE, since the document uses it.",
    }),
  ),
  on(
    at.item,
    rule("ibr-166-ae", {
      when: (item) => is(item, "cac:ClassifiedTaxCategory/cbc:ID", "AE"),
      holds: present("cac:CommodityClassification/cbc:NatureCode"),
      field: "lines[].goodsTypeCode",
      message: `Give a reverse-charged item its type of goods: ${GOODS_TYPES}.`,
    }),
  ),
  on(
    at.goodsType,
    rule("ibr-006-ae", {
      ...codeFrom(goodsTypes),
      field: "lines[].goodsTypeCode",
      ownField: true,
      message: `Use ${GOODS_TYPES} as the type of goods.`,
    }),
  ),
  on(
    at.reverseCharge.line,
    rule("aligned-ibrp-ae-05-ae", {
      holds: present("cbc:Percent"),
      field: "lines[].itemTaxRate",
      message: "Give a reverse-charged line the VAT rate that the buyer accounts for.",
    }),
    rule("ibr-162-ae", {
      ...noVatOnLine,
      message: "Set the VAT amount of a reverse-charged line to 0.",
    }),
    rule("ibr-103-ae", {
      holds: (category) => namesBuyerTrn(above(category, 3)),
      field: "buyer.taxRegistrationId",
      message: "Give the buyer's TRN, since a line is reverse charged.",
    }),
    rule("ibr-174-ae", {
      holds: (category) => has(category, GTIN) && !isOtherThan(category, `${GTIN}/@schemeID`, GTIN_SCHEME),
      field: "lines[].itemGtin",
      message: "Give a reverse-charged item its GTIN, under scheme 0160.",
    }),
  ),
  on(
    at.reverseCharge.allowance,
    rule("aligned-ibrp-ae-06", {
      holds: hasZeroRate,
      field: "allowances[].rate",
      message: "Set the VAT rate of a reverse-charged allowance to 0.",
    }),
  ),
  on(
    at.reverseCharge.charge,
    rule("aligned-ibrp-ae-07", {
      holds: hasZeroRate,
      field: "charges[].rate",
      message: "Set the VAT rate of a reverse-charged charge to 0.",
    }),
  ),
  on(
    at.reverseCharge.breakdown,
    rule("aligned-ibrp-ae-08-ae", {
      ...exactTaxableAmount("AE"),
      field: "taxBreakdown[].taxableAmount",
      message:
        "Set the taxable amount to exactly the sum of the reverse-charged lines, plus such charges, less such allowances.",
    }),
    rule("aligned-ibrp-ae-09-ae", {
      ...noVatInBreakdown,
      message: "Set the VAT amount of the reverse-charged breakdown to 0.",
    }),
  ),
);
