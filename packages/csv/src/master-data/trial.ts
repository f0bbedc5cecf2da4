import type { Partner, Profile } from "@falaj/contracts/master-data";
import { type RulePackId, type Violation, violation } from "@falaj/invoice";
import type { Calculated } from "@falaj/invoice/calculator";
import { calculateInvoice, present } from "@falaj/invoice/calculator";
import { partnerValues } from "../invoices/directory.ts";
import { buyerOf, sellerOf } from "../invoices/draft.ts";

const SOUND: Profile = {
  name: "Trial LLC",
  trn: "100000000100003",
  tin: "1000000001",
  legalRegistrationId: "1",
  legalRegistrationIdType: "TL",
  legalRegistrationAuthority: "DET",
  address: { addressLine1: "Street", city: "Dubai", countrySubdivision: "DXB" },
};

/** An invoice in which only what this profile or partner gives can be wrong. */
export function trialInvoice(
  { profile = SOUND, partner = SOUND }: { profile?: Profile; partner?: Partner },
  rulePackId: RulePackId,
): Calculated | undefined {
  const isTaxed = profile.trn !== undefined && (partner.trn !== undefined || !partner.tin?.startsWith("1"));
  const line = {
    itemName: "Item",
    itemDescription: "Item",
    quantity: "1",
    unitOfMeasureCode: "H87",
    itemNetPrice: "100",
  };
  const calculated = calculateInvoice(
    present({
      ...{
        id: "1",
        uuid: "00000000-0000-4000-8000-000000000000",
        issueDate: "2027-01-01",
        paymentDueDate: "2027-01-01",
      },
      documentKind: isTaxed ? "tax-invoice" : "commercial-invoice",
      currencyCode: "AED",
      paymentMeansTypeCode: profile.paymentMeansTypeCode ?? "10",
      payeeFinancialAccountId: profile.payeeFinancialAccountId,
      seller: sellerOf(profile),
      // An export needs no identifier.
      buyer: buyerOf({
        buyer_identifier: (partner.address.countryCode ?? "AE") === "AE" ? undefined : "1",
        ...partnerValues(partner, {}),
      }),
      lines: [{ ...line, itemTaxCategoryCode: isTaxed ? "S" : "O" }],
    }),
    rulePackId,
  );
  return calculated.kind === "calculated" ? calculated.invoice : undefined;
}

/** What a trial invoice's findings say of the party, under the fields that it is saved with. */
export function savedFieldWarnings(findings: readonly Violation[], role: "seller" | "buyer"): Violation[] {
  return findings.flatMap(({ rule, path, message, detail }) => {
    const field = detail?.field ?? path;
    if (!field.startsWith(role) && !field.startsWith("pay")) return [];
    const own = field
      .replace(/^(seller|buyer)\.?/, "")
      .replace(/^taxRegistrationId$/, "trn")
      .replace(/^endpoint.*/, "tin");
    return own === "tin" && rule === "MANDATORY_FIELD"
      ? violation(rule, "trn", "Give the TRN, or say that there is no address on the network.")
      : { rule, path: own, message, detail: { ...detail, field: own } };
  });
}
