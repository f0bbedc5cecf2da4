// A small ERP. It sends an invoice and a credit note, and follows both by callback. See ../README.md.
import { FalajClient } from "falaj/client";
import { creditNoteFor, invoiceFor } from "./documents.js";
import { localMode, pointCallbacksAt } from "./local-mode.js";
import { Receiver } from "./receiver.js";

const { baseUrl, tenant } = localMode();
const falaj = new FalajClient({ baseUrl, tenantId: tenant.id, ...tenant.client });

const receiver = new Receiver();
receiver.secret = await pointCallbacksAt(await receiver.listen());

async function issue(draft) {
  const invoice = await falaj.calculate(draft);
  const addressOf = ({ endpoint }) => `${endpoint.scheme}:${endpoint.value}`;
  const sbdh = { sender: addressOf(invoice.seller), receiver: addressOf(invoice.buyer) };

  // A real ERP saves the invoice first, so that after a crash it can send the very same again.
  const admission = await falaj.ingest({ sbdh, invoice });
  if (admission.kind === "invalid") throw new Error(admission.violations.map(({ message }) => message).join("\n"));
  if (admission.kind === "conflict") throw new Error(`${invoice.id} was already issued with other content.`);
  console.log(`${invoice.id} admitted, for ${invoice.totals.taxInclusiveAmount} AED`);

  // Admission is no proof of delivery. Callbacks say that something changed; the document says how things stand.
  await receiver.until(invoice.id, ["outbound-delivered", "outbound-failed"]);
  await receiver.until(invoice.id, ["reporting-reported", "reporting-failed"]);
  console.log(`${invoice.id} is ${(await falaj.document(invoice.id)).outcome}`);
  return invoice;
}

try {
  const invoice = await issue(invoiceFor(tenant.participantId));
  await issue(creditNoteFor(invoice));
} finally {
  receiver.close();
}
