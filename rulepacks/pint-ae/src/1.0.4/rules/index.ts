import type { Rule } from "@falaj/rules/vocabulary";
import { additionalVatRules } from "./additional-vat.ts";
import { allowanceRules, chargeRules } from "./allowances-and-charges.ts";
import { buyerRules } from "./buyer.ts";
import { creditNoteRules } from "./credit-notes.ts";
import { currencyRules } from "./currencies.ts";
import { dateRules } from "./dates.ts";
import { deliveryRules } from "./delivery.ts";
import { documentRules } from "./document.ts";
import { exemptRules } from "./exempt.ts";
import { identifierRules } from "./identifiers.ts";
import { itemRules } from "./items.ts";
import { lineRules } from "./lines.ts";
import { otherPartyRules } from "./other-parties.ts";
import { outOfScopeRules } from "./out-of-scope.ts";
import { paymentRules } from "./payment.ts";
import { referenceRules } from "./references.ts";
import { reverseChargeRules } from "./reverse-charge.ts";
import { sellerRules } from "./seller.ts";
import { standardRatedRules } from "./standard-rated.ts";
import { totalRules } from "./totals.ts";
import { transactionTypeRules } from "./transaction-types.ts";
import { vatRules } from "./vat.ts";
import { zeroRatedRules } from "./zero-rated.ts";

export const rules: readonly Rule[] = [
  ...documentRules,
  ...transactionTypeRules,
  ...creditNoteRules,
  ...dateRules,
  ...referenceRules,
  ...sellerRules,
  ...buyerRules,
  ...otherPartyRules,
  ...identifierRules,
  ...deliveryRules,
  ...paymentRules,
  ...currencyRules,
  ...allowanceRules,
  ...chargeRules,
  ...lineRules,
  ...itemRules,
  ...totalRules,
  ...vatRules,
  ...standardRatedRules,
  ...zeroRatedRules,
  ...exemptRules,
  ...outOfScopeRules,
  ...reverseChargeRules,
  ...additionalVatRules,
];
