import { is, not, on, present, rule, subject, textAt, values } from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { FLAGS_FORMAT, flagged, isCommercial } from "../facts.ts";
import * as at from "../places.ts";
import { onlyCategories } from "./shared/category.ts";
import { fullAddress } from "./shared/party.ts";

const ADDRESS = "cac:Delivery/cac:DeliveryLocation/cac:Address";
const PARTY_ID = "cac:Party/cac:PartyIdentification/cbc:ID";
const PRINCIPAL_ID = `cac:SellerSupplierParty/${PARTY_ID}`;

const deliveryAddress = fullAddress(ADDRESS);

/** Also false where either of the two is missing. */
function principalDiffersFromSeller(invoice: XmlElement): boolean {
  const sellerIds = values(invoice, "cac:AccountingSupplierParty/cac:Party/cac:PartyTaxScheme/cbc:CompanyID");
  const principalIds = values(invoice, PRINCIPAL_ID);
  return sellerIds.length > 0 && principalIds.length > 0 && new Set([...sellerIds, ...principalIds]).size > 1;
}

export const transactionTypeRules = subject(
  "Transaction types",
  on(
    at.invoice,
    rule("ibr-154-ae", {
      holds: (invoice) => FLAGS_FORMAT.test(textAt(invoice, "cbc:ProfileExecutionID")),
      field: "transactionTypeCode",
      message: "Write the transaction type as eight flags, each 0 or 1. An ordinary supply is 00000000.",
    }),
    rule("ibr-157-ae", {
      when: isCommercial,
      holds: not(flagged("deemedSupply", "marginScheme", "summary")),
      field: "transactionTypeCode",
      message:
        "A deemed supply, the margin scheme and a summary invoice need a tax document. Clear flags 2, 3 and 4, or issue a tax document.",
    }),
    rule("ibr-007-ae", {
      when: flagged("freeZone"),
      holds: present(`cac:BuyerCustomerParty/${PARTY_ID}`),
      field: "beneficiaryId",
      message: "Give the beneficiary's identifier, since the free zone flag is set.",
    }),
    rule("ibr-116-ae", {
      when: flagged("marginScheme"),
      ...onlyCategories("N"),
      message: "Use VAT category N throughout, since the margin scheme flag is set.",
    }),
    rule("ibr-138-ae", {
      when: flagged("summary"),
      holds: present("cac:InvoicePeriod"),
      field: "invoicingPeriod",
      message: "Give the invoicing period, since the summary invoice flag is set.",
    }),
    rule("ibr-137-ae", {
      when: flagged("disclosedAgent"),
      holds: present(PRINCIPAL_ID),
      field: "principalId",
      message: "Give the principal's TRN, since the disclosed agent flag is set.",
    }),
    rule("ibr-176-ae", {
      when: flagged("disclosedAgent"),
      holds: principalDiffersFromSeller,
      field: "principalId",
      message: "When an agent bills, give the agent's TRN as the seller's, and a different one as the principal's.",
    }),
    rule("ibr-142-ae", {
      when: flagged("eCommerce"),
      ...deliveryAddress,
      field: "delivery.address",
      message: "Give a delivery address with street, city and region, since the e-commerce flag is set.",
    }),
    rule("ibr-152-ae", {
      when: flagged("export"),
      holds: (invoice, root) =>
        is(invoice, `${ADDRESS}/cac:Country/cbc:IdentificationCode`, "AE") || deliveryAddress.holds(invoice, root),
      subfield: deliveryAddress.subfield,
      field: "delivery.address",
      message: "Give a delivery address with street, city and region, since the export flag is set.",
    }),
  ),
  on(
    at.seller,
    rule("ibr-177-ae", {
      when: flagged("disclosedAgent"),
      holds: present("cac:PartyTaxScheme/cbc:CompanyID"),
      field: "seller.taxRegistrationId",
      message: "Give the seller's TRN or TIN, since the disclosed agent flag is set.",
    }),
  ),
);
