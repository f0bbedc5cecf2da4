import type { Logo } from "@falaj/contracts/reporting";
import { type Invoice, shownDecimals, typeCodeOf, withDefaults } from "@falaj/invoice";
import { type Content, cssString, type Html, html } from "../html.ts";
import { facts } from "./facts.ts";
import { lines } from "./lines.ts";
import { address, parties } from "./parties.ts";
import { statements } from "./statements.ts";
import { arabic, bilingual, day, details, figure, ownWords, section } from "./text.ts";
import { totals } from "./totals.ts";
import {
  LABELS,
  PAYMENT_METHODS,
  type Phrase,
  REJECTED_NOTICE,
  SANDBOX_NOTICE,
  TEST_NETWORK_NOTICE,
  TITLES,
} from "./wording.ts";

export interface Standing {
  sandbox: boolean;
  testNetwork?: boolean;
  rejected: boolean;
  logo?: Logo | null;
}

/** The body of a document's printed page. */
export function invoicePage(stored: Invoice, { sandbox, testNetwork = false, rejected, logo }: Standing): Html {
  const invoice = withDefaults(stored);
  const title = TITLES.get(typeCodeOf(invoice)) ?? TITLES.get(invoice.typeCode) ?? LABELS.document;
  const number = invoice.id.replace(/^(.{36}).{2,}$/su, "$1…");
  // The isolate keeps an Arabic number from reordering the rest of the footer.
  const name = `${title[0]} \u2066${number}\u2069`;
  const footer = [name, `UUID ${invoice.uuid}`, sandbox ? "sandbox" : testNetwork && "test network"]
    .filter(Boolean)
    .join("  ·  ");
  return html`<title>${title[0]} ${invoice.id}</title>
    <style>@page { @bottom-left { content: ${cssString(footer)}; } }</style>
    ${sandbox ? notice(SANDBOX_NOTICE) : testNetwork && notice(TEST_NETWORK_NOTICE)}${rejected && notice(REJECTED_NOTICE)}
    <header><div>${logo ? picture(logo) : ""}${ownWords(invoice.seller.name, "name")}</div><h1>${bilingual(title)}</h1></header>
    ${[facts(invoice), parties(invoice), lines(invoice), totals(invoice), statements(invoice)]}
    <div class="columns">${[payment(invoice), terms(invoice), delivery(invoice), note(invoice), attachments(invoice)]}</div>`;
}

function picture({ mediaType, bytes }: Logo): Html {
  return html`<img class="logo" alt="" src="data:${mediaType};base64,${Buffer.from(bytes).toString("base64")}">`;
}

function notice([english, inArabic]: Phrase): Html {
  return html`<div class="notice"><span>${english}</span>${arabic(inArabic)}</div>`;
}

function payment(invoice: Invoice): Content {
  const method = PAYMENT_METHODS.get(invoice.paymentMeansTypeCode);
  const rows = details([
    [LABELS.paymentMethod, method ? bilingual(method) : invoice.paymentMeansText],
    [LABELS.account, invoice.payeeFinancialAccountId],
    [LABELS.accountName, invoice.payeeFinancialAccountName ?? invoice.payee?.name],
    [LABELS.bank, invoice.payeeBankId],
    [LABELS.buyerReference, invoice.paymentReferences?.map(({ value }) => value).join("\n")],
  ]);
  return section(LABELS.payment, rows);
}

function terms({ paymentTerms, currencyCode }: Invoice): Content {
  const rows = paymentTerms?.map(
    ({ note, amount, dueDate }) => html`<tr><td>${ownWords(note)}<td class="number">${day(dueDate)}
      <td class="number">${amount && `${currencyCode} ${figure(amount, shownDecimals(currencyCode))}`}</tr>`,
  );
  return section(LABELS.terms, rows && html`<table class="terms">${rows}</table>`);
}

function delivery({ delivery }: Invoice): Content {
  const place = delivery?.address && [
    ownWords(delivery.partyName),
    address(delivery.address),
    delivery.incoterms && ownWords(`Incoterms ${delivery.incoterms}`, "quiet"),
  ];
  return section(LABELS.delivery, place);
}

function note(invoice: Invoice): Content {
  return section(LABELS.note, ownWords(invoice.note));
}

function attachments(invoice: Invoice): Content {
  const names = invoice.attachments?.map((each) => ownWords(each.description || each.embedded?.filename || each.id));
  return section(LABELS.attachments, names);
}
