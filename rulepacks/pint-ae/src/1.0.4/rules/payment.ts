import { atMostOne, codeFrom, is, on, present, rule, signOf, some, subject, type Test } from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { paymentMeans } from "../code-lists/untdid.ts";
import { flagged, isCreditNote, ofType } from "../facts.ts";
import * as at from "../places.ts";
import { THIRD_ADDRESS_LINE } from "./shared/party.ts";

const CREDIT_TRANSFER = "30";

const isDeemedSupply = flagged("deemedSupply");
const isSelfBilledCreditNote = ofType("261");

const asksForPayment: Test = (invoice, root) => !isCreditNote(invoice) && !isDeemedSupply(invoice, root);

function hasAmountDue(invoice: XmlElement): boolean {
  return some(invoice, "cac:LegalMonetaryTotal/cbc:PayableAmount", (amount) => signOf(amount) > 0);
}

export const paymentRules = subject(
  "Payment",
  on(
    at.invoice,
    rule("ibr-127-ae", {
      when: (invoice, root) =>
        asksForPayment(invoice, root) && !is(invoice, "cbc:CreditNoteTypeCode", "261") && hasAmountDue(invoice),
      holds: present("cbc:DueDate"),
      field: "paymentDueDate",
      message: "Give a payment due date, since the invoice has an amount due.",
    }),
    rule("ibr-191-ae", {
      when: (invoice, root) => asksForPayment(invoice, root) && !isSelfBilledCreditNote(invoice),
      holds: present("cac:PaymentMeans/cbc:PaymentMeansCode"),
      field: "paymentMeansTypeCode",
      message: "Say how the invoice is to be paid, such as 30 for a credit transfer or 10 for cash.",
    }),
    rule("ibr-066", atMostOne("cac:PaymentMeans/cac:CardAccount", "paymentCard", "payment card")),
    rule("ibr-067", atMostOne("cac:PaymentMeans/cac:PaymentMandate", "directDebit", "direct debit mandate")),
  ),
  on(
    at.paymentMeans,
    rule("ibr-049", {
      holds: present("cbc:PaymentMeansCode"),
      field: "paymentMeansTypeCode",
      ownField: "cbc:PaymentMeansCode",
      message: "Give each way to pay its code, such as 30 for a credit transfer.",
    }),
    rule("ibr-sr-27", atMostOne("cbc:PaymentMeansCode", "paymentMeansTypeCode", "code for each way to pay")),
    rule("ibr-sr-46", atMostOne("cbc:PaymentMeansCode/@name", "paymentMeansText", "text for each way to pay")),
    rule("ibr-sr-28", atMostOne("cac:PaymentMandate/cbc:ID", "directDebit.mandateId", "mandate reference")),
    rule("ibr-192-ae", {
      when: (means) => is(means, "cbc:PaymentMeansCode", CREDIT_TRANSFER),
      holds: present("cac:PayeeFinancialAccount/cbc:ID"),
      field: "payeeFinancialAccountId",
      ownField: "cac:PayeeFinancialAccount/cbc:ID",
      message: "Give the account to pay into, since payment is by credit transfer.",
    }),
  ),
  on(
    at.paymentMeansCode,
    rule("ibr-cl-16", {
      ...codeFrom(paymentMeans),
      field: "paymentMeansTypeCode",
      ownField: true,
      message: "Use a UNTDID 4461 code for the way to pay, such as 30 for a credit transfer or 10 for cash.",
    }),
  ),
  on(
    at.bankAddress,
    rule(
      "ibr-sr-59",
      atMostOne(THIRD_ADDRESS_LINE, "payeeBankAddress.addressLine3", "extra line in the bank's address"),
    ),
  ),
  on(
    at.paymentTerms,
    rule("ibr-sr-05", atMostOne("cbc:Note", "paymentTerms[].note", "note in each set of payment terms")),
    rule(
      "ibr-sr-60",
      atMostOne("cbc:PaymentMeansID", "paymentTerms[].paymentInstructionId", "way to pay in each set of payment terms"),
    ),
  ),
  on(
    at.firstPrepayment,
    rule("ibr-093", {
      holds: present("../cac:LegalMonetaryTotal/cbc:PrepaidAmount"),
      field: "totals.prepaidAmount",
      message: "Give the total that is already paid, since the document lists prepayments.",
    }),
  ),
);
