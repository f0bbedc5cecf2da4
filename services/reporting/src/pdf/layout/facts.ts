import { flagNames, flagsOf, type Invoice, isCreditNote } from "@falaj/invoice";
import { type Content, type Html, html } from "../html.ts";
import { bilingual, day, ownWords, period } from "./text.ts";
import { CREDIT_REASONS, LABELS, type Phrase, TRANSACTION_TYPES } from "./wording.ts";

/** The number, the dates and the references, under the title. */
export function facts(invoice: Invoice): Html {
  const { currencyCode, exchangeRate, taxPointDate } = invoice;
  const delivered = invoice.delivery?.actualDeliveryDate;
  const converted = currencyCode !== "AED" && exchangeRate;
  return html`<div class="facts">${[
    fact(LABELS.number, ownWords(invoice.id, "name"), invoice.id.length > 22),
    fact(LABELS.issueDate, day(invoice.issueDate)),
    fact(LABELS.supplyDate, day(taxPointDate)),
    fact(LABELS.deliveryDate, day(delivered)),
    fact(LABELS.dueDate, day(invoice.paymentDueDate)),
    fact(LABELS.currency, currencyCode),
    fact(LABELS.exchangeRate, converted && `1 ${currencyCode} = ${exchangeRate} AED`),
    fact(LABELS.period, period(invoice.invoicingPeriod)),
    fact(LABELS.order, ownWords(invoice.orderReference)),
    fact(LABELS.contract, ownWords(invoice.contractReference)),
    fact(LABELS.project, ownWords(invoice.projectReference)),
    fact(LABELS.buyerReference, ownWords(invoice.buyerReference)),
    fact(LABELS.transactionType, transactionTypes(invoice)),
    fact(isCreditNote(invoice) ? LABELS.originalInvoice : LABELS.earlierInvoice, originalInvoices(invoice), true),
    fact(LABELS.creditReason, creditReason(invoice), true),
  ]}</div>`;
}

function fact(label: Phrase, value: Content, wide = false): Content {
  return value && html`<div class="${wide && "wide"}"><div class="label">${bilingual(label)}</div>${value}</div>`;
}

function transactionTypes(invoice: Invoice): Content {
  const flags = flagsOf(invoice);
  const types = flagNames.filter((name) => flags[name]).map((name) => TRANSACTION_TYPES[name]);
  return types.length > 0 && types.map((type) => html`<div>${bilingual(type)}</div>`);
}

function originalInvoices({ precedingInvoices }: Invoice): Content {
  return precedingInvoices?.map(
    ({ id, issueDate }) => html`<div><bdi>${id}</bdi>${issueDate && ` (${day(issueDate)})`}</div>`,
  );
}

function creditReason({ creditNoteReasonCode: code, creditNoteReason }: Invoice): Content {
  const ground = CREDIT_REASONS.get(code);
  if (!ground) return ownWords(creditNoteReason ?? code);
  return html`<div>${bilingual([`${ground[0]} (${code})`, ground[1]])}</div>${ownWords(creditNoteReason)}`;
}
