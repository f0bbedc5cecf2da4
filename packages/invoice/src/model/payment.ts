import { amount, code, date, group, list, NOT_APPLICABLE, required, text } from "./field.ts";
import { addressFields } from "./party.ts";

const ACCOUNT = "cac:PayeeFinancialAccount";
const BRANCH = `${ACCOUNT}/cac:FinancialInstitutionBranch`;

/** One way to pay, with paths that begin with `at`: the first stands on the invoice itself, others in a list. */
function paymentMeansFields(at: string) {
  return {
    paymentInstructionId: text("IBT-178", `${at}cbc:ID`, "Names this way to pay, for `paymentTerms`."),
    paymentMeansTypeCode: code("IBT-081", `${at}cbc:PaymentMeansCode`, "UNCL 4461 code; `30` is a credit transfer."),
    paymentMeansText: text("IBT-082", `${at}cbc:PaymentMeansCode/@name`, "The way to pay, in words."),
    paymentReferences: list("IBT-083", `${at}cbc:PaymentID`, "What the payer should quote.", {
      value: required(text("", "", "The reference.")),
      scheme: code("", "@schemeID", "Its scheme."),
    }),
    paymentCard: group("IBG-18", `${at}cac:CardAccount`, "The card that was used.", {
      number: required(text("IBT-087", "cbc:PrimaryAccountNumberID", "The last digits only.")),
      network: text("", "cbc:NetworkID", "Such as `VISA`.", NOT_APPLICABLE),
      holderName: text("IBT-088", "cbc:HolderName", "The card holder."),
    }),
    payeeFinancialAccountId: text(
      "IBT-084",
      `${at}${ACCOUNT}/cbc:ID`,
      "The account to pay into; needed for code `30`.",
    ),
    payeeFinancialAccountScheme: code("", `${at}${ACCOUNT}/cbc:ID/@schemeID`, "Such as `IBAN`."),
    payeeFinancialAccountName: text("IBT-085", `${at}${ACCOUNT}/cbc:Name`, "The account's name."),
    payeeBankId: text("IBT-086", `${at}${BRANCH}/cbc:ID`, "BIC or clearing code."),
    payeeBankAddress: group("IBG-34", `${at}${BRANCH}/cac:Address`, "Where the account is held.", addressFields),
    directDebit: group("IBG-19", `${at}cac:PaymentMandate`, "For payment by direct debit.", {
      mandateId: text("IBT-089", "cbc:ID", "The mandate's reference."),
      accountId: text("IBT-091", "cac:PayerFinancialAccount/cbc:ID", "The account to be debited."),
    }),
  };
}

export const paymentFields = {
  paymentDueDate: date(
    "IBT-009",
    { invoice: "cbc:DueDate", creditNote: "cac:PaymentMeans/cbc:PaymentDueDate" },
    "When payment is due.",
  ),
  paymentReceiptDate: date("", null, "When payment was received. It counts for deadlines."),
  ...paymentMeansFields("cac:PaymentMeans/"),
  additionalPaymentMeans: list("IBG-16", "cac:PaymentMeans", "Further ways to pay.", paymentMeansFields("")),
  paymentTerms: list("IBG-33", "cac:PaymentTerms", "Terms of payment, or instalments.", {
    paymentInstructionId: text("IBT-187", "cbc:PaymentMeansID", "The way to pay that these terms apply to."),
    note: text("IBT-020", "cbc:Note", "The terms, in words."),
    amount: amount("IBT-176", "cbc:Amount", "The amount that they apply to."),
    dueDate: date("IBT-177", "cbc:InstallmentDueDate", "When the instalment is due."),
  }),
  prepayments: list("IBG-35", { invoice: "cac:PrepaidPayment" }, "The payments behind `totals.prepaidAmount`.", {
    id: text("IBT-179", "cbc:ID", "The payment's identifier."),
    amount: amount("IBT-180", "cbc:PaidAmount", "The amount paid."),
    receivedDate: date("IBT-181", "cbc:ReceivedDate", "When it was received."),
    type: text("IBT-182", "cbc:InstructionID", "The kind of payment."),
  }),
};
