import type { FlagCode, ReviewStatus } from "@falaj/contracts";
import type { Flag } from "@falaj/contracts/review";
import type { Words } from "../words/codes.ts";
import { amountText } from "../words/formats.ts";
import { t } from "../words/language.ts";

export const reviewStatuses: Words<ReviewStatus> = {
  open: t("Not reviewed"),
  approved: t("Approved"),
  disputed: t("Disputed"),
  booked: t("Booked"),
  dismissed: t("Dismissed"),
};

/** The button for each status, and what pressing it does to the return. */
export const reviewSteps: Record<ReviewStatus, readonly [verb: string, effect: string]> = {
  approved: [t("Approve"), t("It then counts in the VAT return, even if it is flagged as a duplicate or for its TRN.")],
  disputed: [
    t("Dispute"),
    t(
      "An invoice's VAT is then not reclaimed, and its credit notes go with it. The supplier is not told: that is for you to do.",
    ),
  ],
  booked: [
    t("Book"),
    t(
      "It is in your books, and any dispute is over. One that is flagged as a duplicate or for its TRN counts only if you approve it first.",
    ),
  ],
  dismissed: [t("Dismiss"), t("It then needs no more action. The VAT return does not change.")],
  open: [t("Reopen"), t("It is then as if nobody had reviewed it.")],
};

export const flagNames: Words<FlagCode> = {
  DUPLICATE_NUMBER: t("Duplicate"),
  NOT_OUR_TRN: t("Not your TRN"),
  CREDIT_INVOICE_UNKNOWN: t("Its invoice is missing"),
  AED_TOTAL_MISMATCH: t("AED figures disagree"),
  ACCOUNT_CHANGED: t("New bank account"),
};

export function flagText({ code, detail: { actual = "", expected = "" } }: Flag): string {
  switch (code) {
    case "DUPLICATE_NUMBER":
      return t("The supplier has sent this number before. This one counts in the VAT return only if you approve it.");
    case "NOT_OUR_TRN":
      return t("It is made out to the TRN {actual}. It counts in the VAT return only if you approve it.", { actual });
    case "CREDIT_INVOICE_UNKNOWN":
      return t("It credits the invoice {actual}, which has not come from this supplier.", { actual });
    case "AED_TOTAL_MISMATCH":
      return actual
        ? t("It states AED {actual} where its own exchange rate gives AED {expected}.", {
            actual: amountText(actual),
            expected: amountText(expected),
          })
        : t("Its amounts in AED do not follow from its exchange rate.");
    case "ACCOUNT_CHANGED":
      return t(
        "It asks for payment to {actual}; the last invoice named {expected}. Before you pay, ring the supplier on a number that you know.",
        { actual, expected },
      );
  }
}
