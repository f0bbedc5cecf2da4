import {
  above,
  anyOf,
  type Check,
  codeFrom,
  decimalIfAny,
  first,
  lacking,
  place,
  present,
  type Rule,
  type Test,
} from "@falaj/rules/vocabulary";
import { isCommercial } from "../1.0.4/facts.ts";
import * as at from "../1.0.4/places.ts";
import { goodsTypes } from "../1.0.4/rules/reverse-charge.ts";
import { hasPositiveRate, onlyCategories } from "../1.0.4/rules/shared/category.ts";
import { changed, moved } from "../definition.ts";

const GOODS_TYPES = "one of DL8.48.3.1 to DL8.48.3.3 or DL8.48.8.1 to DL8.48.8.3";

const hasTaxableAmount: Test = (category) => decimalIfAny(first(category, "../cbc:TaxableAmount")) !== undefined;

/** Its lack used to stop the pack. */
const needsTaxableAmount = ({ holds, causes = [] }: Rule): Partial<Check> => ({
  holds: (category, invoice) => hasTaxableAmount(category, invoice) && holds(category, invoice),
  causes: [lacking(hasTaxableAmount, "taxBreakdown[].taxableAmount", "the breakdown's taxable amount"), ...causes],
});

const needsExemptionCode = (kind: "allowance" | "charge"): Partial<Check> => ({
  holds: present("cac:TaxCategory/cbc:TaxExemptionReasonCode"),
  field: `${kind}s[].exemptionReasonCode`,
  message: `Give an exempt ${kind} its exemption code, one of DL8.46.1 to DL8.46.4.`,
});

const needsBuyersRate = (kind: "allowance" | "charge"): Partial<Check> => ({
  holds: hasPositiveRate,
  message: `Give a reverse-charged ${kind} the VAT rate that the buyer accounts for, such as 5, not 0.`,
});

export const vatChanges = [
  changed("ibr-122-ae", {
    ...onlyCategories("E", "O"),
    message:
      "A commercial document takes only VAT categories E and O. For any other, Z included, issue a tax document.",
  }),

  // A line's category
  changed("ibr-145-ae", { holds: present("cac:Item/cac:ClassifiedTaxCategory/cbc:ID") }),
  changed("ibr-123-ae", {
    when: (line) => !isCommercial(above(line)),
    message: "Give each line of a tax document exactly one VAT category.",
  }),
  // ibr-sr-58 reaches credit notes.
  moved(
    at.invoiceLineCategory,
    anyOf(at.invoiceLineCategory, place("cac:CreditNoteLine/cac:Item/cac:ClassifiedTaxCategory")),
  ),

  changed("aligned-ibrp-s-08", needsTaxableAmount),
  changed("ibr-102-ae", needsTaxableAmount),

  // Exempt (E)
  changed("ibr-168-ae", needsExemptionCode("allowance")),
  changed("ibr-169-ae", needsExemptionCode("charge")),

  // Reverse charge (AE)
  changed("aligned-ibrp-ae-06", needsBuyersRate("allowance")),
  changed("aligned-ibrp-ae-07", needsBuyersRate("charge")),
  changed("ibr-006-ae", {
    ...codeFrom(new Set([...goodsTypes, "DL8.48.8.3"])),
    message: `Use ${GOODS_TYPES} as the type of goods.`,
  }),
  changed("ibr-166-ae", { message: `Give a reverse-charged item its type of goods: ${GOODS_TYPES}.` }),
];
