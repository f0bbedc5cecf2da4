import { type Admitted, type Issued, ledgerContract } from "@falaj/contracts/ledger";
import { validatorContract } from "@falaj/contracts/validator";
import { type GivenInvoice, isSameInvoice, withNumberPrefix } from "@falaj/csv/new-invoice";
import { type SentInvoice, type Violation, withoutBlanks } from "@falaj/invoice";
import type { Acting } from "@falaj/platform";
import { isSameBuyer } from "../files/earlier.ts";
import type { Gateway } from "../gateway.ts";
import { loadNumberPrefixes } from "../master-data/named.ts";
import { buildAndCheck } from "./build.ts";

export interface Conflict {
  readonly kind: "conflict";
  readonly integrationId: string;
  readonly message: string;
}

export type Duplicate = Omit<Admitted, "kind"> & {
  readonly kind: "duplicate";
  readonly invoice: SentInvoice;
  readonly warnings: Violation[];
};

/**
 * What has this number already. It is asked before anything is built: since the first call the day may have changed,
 * or a partner may be gone.
 */
export async function underSameNumber(
  gateway: Gateway,
  caller: Acting,
  given: GivenInvoice,
): Promise<Duplicate | Conflict | undefined> {
  const { calls, factsOf, rulePackId } = gateway;
  const ledger = calls.to(ledgerContract);
  const keys = { tenantId: caller.tenantId, integrationIds: [given.number] };
  const [earlier] = await ledger.findIssued(keys, caller);
  if (!earlier) return undefined;
  const conflict = conflictWith(
    earlier,
    "already has this number, and other content. Correct it with a credit note, or give another sale its own number.",
  );
  const [stored] = await ledger.getInvoices(keys, caller);
  if (!stored) return conflict;

  const { contentHash } = earlier;
  const invoice = withoutBlanks(stored.invoice);
  if (!isSameInvoice(given, invoice, rulePackId)) {
    // It may have come another way, such as a file that spelt out the partner.
    const rebuilt = await buildAndCheck(gateway, caller, given, { like: invoice });
    if (rebuilt.kind === "refused" || rebuilt.contentHash !== contentHash) return conflict;
  }
  const [known, { warnings }] = await Promise.all([
    ledger.recognise({ tenantId: caller.tenantId, invoiceId: given.number, uuid: invoice.uuid, contentHash }, caller),
    calls.to(validatorContract).checkInvoice({ invoice, facts: await factsOf(caller) }, caller),
  ]);
  return known?.kind === "duplicate" ? { ...known, kind: known.kind, invoice: stored.invoice, warnings } : conflict;
}

/** A file may have issued the same sale, with a mapping's prefix before its number. */
export async function underPrefixedNumber(
  { db, calls }: Gateway,
  caller: Acting,
  given: GivenInvoice,
  { issueDate, documentKind, currencyCode, buyer, totals }: SentInvoice,
): Promise<Conflict | undefined> {
  const { tenantId } = caller;
  const prefixes = await loadNumberPrefixes(db, tenantId);
  if (prefixes.length === 0) return undefined;
  const integrationIds = prefixes.map((prefix) => withNumberPrefix(prefix, issueDate, given.number));
  const sameSale = (await calls.to(ledgerContract).findIssued({ tenantId, integrationIds }, caller)).find(
    ({ header }) =>
      header.issueDate === (given.entry.values.issue_date ?? header.issueDate) &&
      header.docType === documentKind &&
      header.currency === currencyCode &&
      header.taxInclusiveAmount === totals.taxInclusiveAmount &&
      isSameBuyer(buyer, header.buyer),
  );
  return sameSale && conflictWith(sameSale, "is this sale, under the number prefix of one of your file mappings.");
}

function conflictWith({ integrationId, header }: Issued, cause: string): Conflict {
  const { issueDate, buyer, taxInclusiveAmount, currency } = header;
  const first = `Invoice ${integrationId} of ${issueDate}, to ${buyer.name} for ${taxInclusiveAmount} ${currency},`;
  return { kind: "conflict", integrationId, message: `${first} ${cause}` };
}
