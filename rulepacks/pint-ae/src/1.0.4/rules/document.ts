import {
  atMostOne,
  fact,
  filled,
  first,
  on,
  one,
  present,
  rule,
  subject,
  textAt,
  trim,
  trimmedAt,
  unbrokenText,
} from "@falaj/rules/vocabulary";
import { isBlank, type XmlElement } from "@falaj/xml";
import { LINE_NAMES, typeCodeOf } from "../facts.ts";
import * as at from "../places.ts";

const SPECIFICATIONS = { billing: "urn:peppol:pint:billing-1@ae-1", selfBilling: "urn:peppol:pint:selfbilling-1@ae-1" };
const PROCESSES = ["urn:peppol:bis:billing", "urn:peppol:bis:selfbilling"];

const TYPE_CODES = {
  billing: { invoice: ["380", "480"], creditNote: ["381", "81"] },
  selfBilling: { invoice: ["389", "480"], creditNote: ["261", "81"] },
};

const isSelfBilled = fact((invoice) =>
  trimmedAt(invoice, "cbc:CustomizationID").startsWith(SPECIFICATIONS.selfBilling),
);

/** These lists are the one difference between the billing pack and the self-billing pack. */
function isAllowed(typeCode: XmlElement, selfBilled: boolean): boolean {
  const allowed = selfBilled ? TYPE_CODES.selfBilling : TYPE_CODES.billing;
  return (typeCode.name === "cbc:InvoiceTypeCode" ? allowed.invoice : allowed.creditNote).includes(trim(typeCode.text));
}

export const documentRules = subject(
  "Document",
  on(
    at.invoice,
    rule("ibr-001", {
      holds: filled("cbc:CustomizationID"),
      field: "specificationIdentifier",
      message: "Give the specification identifier.",
    }),
    rule("ibr-sr-63", {
      holds: (invoice) => !textAt(invoice, "cbc:CustomizationID").includes("*"),
      field: "specificationIdentifier",
      message: "Remove the wildcard (*) from the specification identifier.",
    }),
    rule("aligned-ibrp-001-ae", {
      holds: (invoice) => {
        const specification = trim(unbrokenText(one(invoice, "cbc:CustomizationID")));
        return Object.values(SPECIFICATIONS).some((known) => specification.startsWith(known));
      },
      field: "specificationIdentifier",
      message: `Start the specification identifier with ${SPECIFICATIONS.billing}, or with ${SPECIFICATIONS.selfBilling} when self-billing.`,
    }),
    rule("ibr-076", {
      holds: present("cbc:ProfileID"),
      field: "businessProcessType",
      message: "Give the business process type.",
    }),
    rule("aligned-ibrp-002-ae", {
      holds: (invoice) => PROCESSES.some((known) => trimmedAt(invoice, "cbc:ProfileID").startsWith(known)),
      field: "businessProcessType",
      message: `Set the business process type to ${PROCESSES.join(" or ")}.`,
    }),
    rule("ibr-002", { holds: filled("cbc:ID"), field: "id", message: "Give the document a number." }),
    rule("ibr-193-ae", { holds: present("cbc:UUID"), field: "uuid", message: "Give the document a UUID." }),
    rule("ibr-004", {
      holds: (invoice) => !isBlank(typeCodeOf(invoice)),
      field: "typeCode",
      message: "Give the document's type code, such as 380 for a tax invoice.",
    }),
    rule("ibr-sr-51", atMostOne("cbc:Note", "note", "note on the document")),
    rule("ibr-016", {
      holds: present(...LINE_NAMES),
      field: "lines",
      message: "Give the document at least one line.",
    }),
  ),
  on(
    at.typeCode,
    rule("ibr-cl-01", {
      holds: (typeCode, invoice) => isAllowed(typeCode, isSelfBilled(invoice)),
      figures: (typeCode) => ({ actual: typeCode.text }),
      field: "typeCode",
      message:
        "Use type 380 or 480 on an invoice and 381 or 81 on a credit note; when self-billing, 389 and 261 replace 380 and 381. For a debit note (383), use a tax invoice (380).",
      causes: [
        {
          when: (typeCode, invoice) => isAllowed(typeCode, !isSelfBilled(invoice)),
          culprit: (_, invoice) => first(invoice, "cbc:CustomizationID"),
          field: "specificationIdentifier",
          message: `Make the specification agree with the type: ${SPECIFICATIONS.selfBilling} for the self-billed 389 and 261, ${SPECIFICATIONS.billing} for 380 and 381.`,
        },
      ],
    }),
  ),
  on(
    at.emptyElement,
    rule("ibr-079", {
      holds: () => false,
      field: "note",
      ownField: true,
      message: "An element is empty. Give it a value or leave it out.",
    }),
  ),
);
