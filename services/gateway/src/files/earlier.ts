import type { PartySummary } from "@falaj/contracts";
import type { CheckedItem } from "@falaj/contracts/files";
import { type Issued, ledgerContract } from "@falaj/contracts/ledger";
import { isPredefinedAddress, participantIdOf, type SentInvoice } from "@falaj/invoice";
import { type Acting, storable } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";

interface Conflict {
  readonly kind: "conflict";
  readonly integrationId: string;
  readonly message: string;
}

export interface Earlier {
  /** What to say if the ledger finds the number taken. */
  readonly conflict: Conflict;
  /** It is one whatever the ledger would say. */
  readonly isCertain: boolean;
}

/** Tells which of a file's invoices were issued before, under their number or under one that the file once gave. */
export async function earlierOf(
  gateway: Gateway,
  caller: Acting,
  items: readonly CheckedItem[],
): Promise<(item: CheckedItem) => Earlier | undefined> {
  const ids = items.flatMap(({ invoiceId, facts }) => [invoiceId, facts?.bareId, ...(facts?.formerIds ?? [])]);
  const integrationIds = ids.flatMap((id) => (id ? storable(id) : []));
  const found = await gateway.calls
    .to(ledgerContract)
    .findIssued({ tenantId: caller.tenantId, integrationIds }, caller);
  const issued = new Map<string | null | undefined, Issued>(found.map((each) => [each.integrationId, each]));

  return (item) => {
    const namesake = issued.get(item.invoiceId);
    const earlier = namesake ?? renumbered(item, issued);
    if (!earlier) return undefined;
    // Rows that were issued, and are refused now that they are read more strictly, must not look as if they never were.
    const wasIssued =
      item.facts !== undefined && item.checked.kind === "refused" && isOfSameDay(item, earlier.header.issueDate);
    const conflict = {
      kind: "conflict",
      integrationId: earlier.integrationId,
      message: causeOf(item, earlier),
    } as const;
    return { conflict, isCertain: !namesake || wasIssued };
  };
}

function isOfSameDay({ checked, facts }: CheckedItem, issueDate: string | undefined): boolean {
  const own = checked.kind === "judged" ? checked.invoice.issueDate : facts?.issueDate;
  return own === undefined || own === issueDate;
}

/** Numbers restart and clash, so another number alone does not make it the same sale. */
function renumbered(item: CheckedItem, issued: ReadonlyMap<string | undefined | null, Issued>): Issued | undefined {
  const { checked, facts } = item;
  const invoice = checked.kind === "judged" ? checked.invoice : undefined;
  const isSameSale = (earlier: Issued | undefined): earlier is Issued =>
    earlier !== undefined &&
    facts?.issueDate === earlier.header.issueDate &&
    (!invoice || isSameBuyer(invoice.buyer, earlier.header.buyer));
  const unprefixed = issued.get(facts?.bareId);
  if (invoice && isSameSale(unprefixed) && unprefixed.header.taxInclusiveAmount === invoice.totals.taxInclusiveAmount)
    return unprefixed;
  return facts?.formerIds.map((id) => issued.get(id)).find(isSameSale);
}

/** One of the two may have been addressed off the network. */
export function isSameBuyer(buyer: SentInvoice["buyer"], { participantId = "", trn, name }: PartySummary): boolean {
  const address = participantIdOf(buyer);
  if (address === participantId) return true;
  const hasMoved = isPredefinedAddress(address) || isPredefinedAddress(participantId);
  return hasMoved && (trn ? trn === buyer.taxRegistrationId : name === buyer.name);
}

function causeOf(item: CheckedItem, { integrationId, header: { issueDate } }: Issued): string {
  if (integrationId !== item.invoiceId) {
    return `These rows were issued before, as invoice ${integrationId} of ${issueDate}. To issue them under this number, credit that invoice and date them anew.`;
  }
  if (isOfSameDay(item, issueDate)) {
    return `Invoice ${integrationId} of ${issueDate} is already issued, and differs from what the file now gives. Correct it with a credit note.`;
  }
  return `Another invoice, of ${issueDate}, has the number ${integrationId}. If your numbers restart or clash, give the mapping a number prefix (idPrefix), such as {year}-.`;
}
