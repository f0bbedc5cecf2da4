import {
  all,
  anyOf,
  atMostOne,
  codeFrom,
  first,
  place,
  present,
  type Test,
  trim,
  trimmedAt,
} from "@falaj/rules/vocabulary";
import { endpointSchemes, identifierSchemes } from "../1.0.4/code-lists/iso.ts";
import * as at from "../1.0.4/places.ts";
import { isOnLine } from "../1.0.4/rules/allowances-and-charges.ts";
import { linePeriodChecks } from "../1.0.4/rules/dates.ts";
import { isBelgianNumber } from "../1.0.4/rules/shared/check-digits.ts";
import { added, changed, moved, removed, takesFirst } from "../definition.ts";

const moreIdentifierSchemes = new Set([...identifierSchemes, "0249", "0250", "0251"]);

function atMostOneReference({ toInvoicedObject }: { toInvoicedObject: boolean }): Test {
  return (line) =>
    all(line, "cac:DocumentReference").filter(
      (reference) => (trimmedAt(reference, "cbc:DocumentTypeCode") === "130") === toInvoicedObject,
    ).length <= 1;
}

const withinFirstPeriod = linePeriodChecks(first);

export const documentChanges = [
  // Every empty element now fails ibr-079, and no other rule of its pattern sees it.
  takesFirst(at.emptyElement),

  added(
    "ibr-198-ae",
    { after: "ibr-158-ae" },
    atMostOne("cac:DiscrepancyResponse/cbc:ResponseCode", "creditNoteReasonCode", "reason code on the credit note"),
  ),

  // Dates
  moved(at.date, anyOf(at.date, place(["cbc:ReceivedDate", "cbc:InstallmentDueDate"]))),
  changed("ibr-085", withinFirstPeriod.start),
  changed("ibr-086", withinFirstPeriod.end),

  // A line's references
  changed("ibr-089", { holds: atMostOneReference({ toInvoicedObject: true }) }),
  added(
    "ibr-sr-68",
    { after: "ibr-089" },
    {
      holds: atMostOneReference({ toInvoicedObject: false }),
      field: "lines[].documentReference",
      message: "Refer to only one document on each line, apart from the invoiced object (type 130).",
    },
  ),
  added(
    "ibr-sr-67",
    { after: "ibr-089" },
    atMostOne("cac:DespatchLineReference", "lines[].despatchAdviceReference", "despatch advice on each line"),
  ),

  // Services need no accounting code.
  removed("ibr-185-ae"),
  changed("ibr-186-ae", {
    holds: present("cac:CommodityClassification/cbc:ItemClassificationCode"),
    field: "lines[].itemHsCode",
    subfield: undefined,
    message: "Give the item's HS code, since it is both goods and services.",
  }),

  // Allowances and charges
  moved(at.allowanceOrCharge, place("cac:AllowanceCharge/cbc:ChargeIndicator")),
  changed("ibr-082", {
    holds: (indicator) => ["true", "false"].includes(trim(indicator.text)),
    figures: (indicator) => ({ actual: indicator.text }),
    ownField: true,
    message: "Write ChargeIndicator as false for an allowance or true for a charge, not as 0 or 1.",
  }),
  changed("ibr-044", {
    when: isOnLine,
    field: "lines[].charges[].reason",
    message: "Give the line's charge a reason, in words or as a code.",
  }),

  // Identifiers
  ...["ibr-cl-10", "ibr-cl-11", "ibr-cl-21", "ibr-cl-26"].map((id) =>
    changed(id, codeFrom(moreIdentifierSchemes, "schemeID")),
  ),
  changed("ibr-cl-25", codeFrom(new Set([...endpointSchemes, "9960"]), "schemeID")),
  changed("ibr-113", {
    holds: (id) => /^[01]/.test(trim(id.text)) && isBelgianNumber(id),
    message: "Write the Belgian enterprise number as 10 digits that start with 0 or 1, with correct check digits.",
  }),
];
