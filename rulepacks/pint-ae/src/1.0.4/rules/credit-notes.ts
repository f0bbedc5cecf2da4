import {
  absent,
  atMostOne,
  codeFrom,
  codes,
  has,
  is,
  isOtherThan,
  on,
  present,
  rule,
  subject,
} from "@falaj/rules/vocabulary";
import { isCreditNote, ofType } from "../facts.ts";
import * as at from "../places.ts";

const REASON = "cac:DiscrepancyResponse/cbc:ResponseCode";
const VOLUME_DISCOUNT = "VD";
const PRECEDING_ID = "cac:InvoiceDocumentReference/cbc:ID";

export const creditNoteRules = subject(
  "Credit notes and preceding invoices",
  on(
    at.invoice,
    rule("ibr-158-ae", {
      when: ofType("381"),
      holds: present(REASON),
      field: "creditNoteReasonCode",
      message: "Give the tax credit note a reason code: DL8.61.1.A to DL8.61.1.E, or VD.",
    }),
    rule("ibr-055-ae", {
      when: isCreditNote,
      holds: (note) =>
        has(note, "cac:BillingReference")
          ? isOtherThan(note, REASON, VOLUME_DISCOUNT)
          : is(note, REASON, VOLUME_DISCOUNT),
      field: "precedingInvoices",
      message:
        "Give the credit note a reason code and name the invoice that it corrects. For a volume discount (reason VD), name no invoice.",
      causes: [
        {
          when: absent(REASON),
          field: "creditNoteReasonCode",
          message: "Give the credit note a reason code: DL8.61.1.A to DL8.61.1.E, or VD.",
        },
      ],
    }),
    rule("ibr-124-ae", {
      when: isCreditNote,
      holds: absent("cbc:TaxPointDate"),
      field: "taxPointDate",
      message: "Leave the tax point date out of a credit note.",
    }),
  ),
  on(
    at.creditNoteReason,
    rule("ibr-001-ae", {
      ...codeFrom(codes("DL8.61.1.A DL8.61.1.B DL8.61.1.C DL8.61.1.D DL8.61.1.E VD")),
      field: "creditNoteReasonCode",
      ownField: true,
      message: "Use one of DL8.61.1.A to DL8.61.1.E as the credit note's reason, or VD for a volume discount.",
    }),
  ),
  on(
    at.precedingInvoice,
    rule("ibr-055", {
      holds: present(PRECEDING_ID),
      field: "precedingInvoices[].id",
      message: "Give the number of the preceding invoice.",
    }),
    rule("ibr-sr-07", {
      holds: present(PRECEDING_ID),
      field: "precedingInvoices[].id",
      message: "Give this reference an invoice number, or leave the reference out.",
    }),
    rule("ibr-sr-06", atMostOne("cac:InvoiceDocumentReference", "precedingInvoices[]", "invoice in each reference")),
  ),
);
