import type { DocumentKey } from "@falaj/contracts/ledger";
import type { Flag } from "@falaj/contracts/review";
import { type Invoice, isCreditNote } from "@falaj/invoice";
import { excluded, type Queryable, takeLock, type Write } from "@falaj/platform";
import { type Tables, tables } from "#tables";
import { type Document, keyOf } from "../documents/document.ts";
import { accountsOf, aedFlags, doubtfulTrnOf, folded, issuerOf, short, trnFlags } from "./flags.ts";
import type { Marks } from "./marks.ts";

export interface Received extends Pick<Document, keyof DocumentKey | "header" | "rejected" | "reporterId"> {
  readonly invoice: Invoice | null;
  readonly validatedBy: string;
}

/** What a new document says of itself, or of an earlier one. */
export interface Assessment extends DocumentKey {
  change(marks: Marks): Marks;
}

type Arrival = Tables["arrivals"];
type Accounts = Tables["supplierAccounts"];

const MOST_CITED = 50;
const COLUMNS = [
  "tenantId",
  "integrationId",
  "issuer",
  "number",
  "uuid",
  "kind",
  "year",
  "rejected",
  "awaits",
] as const;

/** Two copies that come at once must see each other, so a tenant's documents are assessed one batch at a time. */
export async function lockArrivals(tx: Queryable, keys: readonly { tenantId: string }[]): Promise<void> {
  for (const tenantId of new Set(keys.map((key) => key.tenantId).sort())) await takeLock(tx, `arrivals ${tenantId}`);
}

/** Holds each document, in order, against what its issuer has sent before. Needs `lockArrivals`. */
export async function assess(
  tx: Queryable,
  documents: readonly Received[],
  taxNumbers: ReadonlyMap<string, readonly string[]>,
): Promise<{ assessments: Assessment[]; write: Write }> {
  const fresh = documents.map((document) => ({ document, own: arrivalOf(document) }));
  const { known, accounts } = await readRelated(
    tx,
    fresh.map(({ own }) => own),
  );
  const touched = new Set<Arrival>();
  const assessments: Assessment[] = [];
  const say = ({ tenantId, integrationId }: DocumentKey, change: Assessment["change"]): void =>
    void assessments.push({ tenantId, integrationId, change });

  for (const { document, own } of fresh) {
    const earlier = known.filter(({ tenantId, issuer }) => tenantId === own.tenantId && issuer === own.issuer);
    known.push(own);
    touched.add(own);
    const { invoice, header, reporterId } = document;
    if (own.rejected || !invoice) continue;

    const held = earlier.filter((each) => !each.rejected && !isCredit(each)).map(({ number }) => number);
    own.awaits = stillAwaited(own, (number) => held.includes(number));
    const flags = [
      ...duplicateFlags(own, earlier),
      ...trnFlags(doubtfulTrnOf(header, reporterId), taxNumbers.get(own.tenantId) ?? []),
      ...unknownInvoiceFlags(own, invoice),
      ...aedFlags(invoice, document.validatedBy),
      ...(isCredit(own) || header.selfBilled ? [] : accountFlags(own, accountsOf(invoice), accounts)),
    ];
    if (flags.length > 0) say(own, (marks) => ({ ...marks, flags }));

    for (const other of earlier) {
      if (corrects(own, other))
        say(other, (marks) => ({ ...marks, correctedBy: marks.correctedBy ?? own.integrationId }));
      if (isCredit(own) || !own.number || !other.awaits?.includes(own.number)) continue;
      other.awaits = stillAwaited(other, (number) => number === own.number);
      touched.add(other);
      if (!other.awaits) say(other, withoutUnknownInvoice);
    }
  }
  const write = [
    tables.insertRows("arrivals", [...touched], COLUMNS, {
      onConflict: (conflict) => conflict.columns(["tenantId", "integrationId"]).doUpdateSet(excluded(["awaits"])),
    }),
    tables.insertRows(
      "supplierAccounts",
      [...accounts.values()].filter((each) => documents.some((document) => keyOf(document) === keyOf(each))),
      ["tenantId", "issuer", "accounts", "integrationId"],
      {
        onConflict: (conflict) =>
          conflict.columns(["tenantId", "issuer"]).doUpdateSet(excluded(["accounts", "integrationId"])),
      },
    ),
  ];
  return { assessments, write };
}

const isCredit = ({ kind }: Arrival): boolean => kind?.endsWith("credit-note") ?? false;

function arrivalOf({ tenantId, integrationId, header, rejected, invoice }: Received): Arrival {
  const cited = !rejected && invoice && isCreditNote(invoice) ? (invoice.precedingInvoices ?? []) : [];
  const awaits = cited.slice(0, MOST_CITED).flatMap(({ id }) => folded(id) ?? []);
  return {
    tenantId,
    integrationId,
    issuer: issuerOf(header),
    number: folded(header.invoiceId),
    uuid: folded(header.uuid),
    // One who both sells to us and bills itself for our sales has two series of numbers.
    kind: header.docType ? `${header.selfBilled ? "self-billed " : ""}${header.docType}` : null,
    year: header.issueDate?.match(/^\d{4}/)?.[0] ?? null,
    rejected,
    awaits: awaits.length > 0 ? awaits : null,
  };
}

async function readRelated(
  tx: Queryable,
  fresh: readonly Arrival[],
): Promise<{ known: Arrival[]; accounts: Map<string, Accounts> }> {
  const numbers = fresh.flatMap((each) => [each.number, ...(each.awaits ?? [])].map((number) => ({ ...each, number })));
  const arrivals = tables.selectFrom("arrivals").select(COLUMNS);
  // Each has an index of its own.
  const candidates = [
    arrivals.where(tables.hasKeyIn("arrivals", numbers, ["tenantId", "issuer", "number"])),
    arrivals
      .where(({ ref }) => ref("rejected"))
      .where(tables.hasKeyIn("arrivals", fresh, ["tenantId", "issuer", "uuid"])),
    arrivals.where("awaits", "is not", null).where(tables.hasKeyIn("arrivals", fresh, ["tenantId", "issuer"])),
  ];
  const rows = await tx.query(candidates.reduce((all, next) => all.unionAll(next)));
  const last = await tx.query(
    tables
      .selectFrom("supplierAccounts")
      .selectAll()
      .where(tables.hasKeyIn("supplierAccounts", fresh, ["tenantId", "issuer"])),
  );
  return {
    known: [...new Map(rows.map((row) => [keyOf(row), row])).values()],
    accounts: new Map(last.map((row) => [`${row.tenantId} ${row.issuer}`, row])),
  };
}

function stillAwaited({ awaits }: Arrival, hasCome: (number: string) => boolean): readonly string[] | null {
  const left = awaits?.filter((number) => !hasCome(number)) ?? [];
  return left.length > 0 ? left : null;
}

function duplicateFlags(own: Arrival, earlier: readonly Arrival[]): Flag[] {
  const first = earlier.find(
    ({ rejected, number, kind, year }) => !rejected && number === own.number && kind === own.kind && year === own.year,
  );
  const message =
    "The supplier has sent a document with this number before. Its VAT counts again only if you approve it.";
  return first ? [{ code: "DUPLICATE_NUMBER", message, detail: { integrationId: first.integrationId } }] : [];
}

function unknownInvoiceFlags({ awaits }: Arrival, { precedingInvoices }: Invoice): Flag[] {
  const missing = precedingInvoices?.find(({ id }) => awaits?.includes(folded(id) ?? ""));
  if (!missing) return [];
  const actual = short(missing.id ?? "");
  const message = `It credits the invoice ${actual}, which has not come from this supplier. That may be from before you went live.`;
  return [{ code: "CREDIT_INVOICE_UNKNOWN", message, detail: { actual } }];
}

function withoutUnknownInvoice(marks: Marks): Marks {
  return { ...marks, flags: marks.flags.filter(({ code }) => code !== "CREDIT_INVOICE_UNKNOWN") };
}

/** Also makes these the supplier's last accounts. */
function accountFlags(
  { tenantId, issuer, integrationId }: Arrival,
  accounts: string[],
  last: Map<string, Accounts>,
): Flag[] {
  if (accounts.length === 0) return [];
  const before = last.get(`${tenantId} ${issuer}`);
  last.set(`${tenantId} ${issuer}`, { tenantId, issuer, integrationId, accounts });
  const actual = accounts.find((account) => !before?.accounts.includes(account));
  if (!before || !actual) return [];
  const expected = before.accounts.join(", ");
  const message = `It asks for payment to ${actual}, and the supplier's last invoice to ${expected}. Ask the supplier, by a number that you know.`;
  return [{ code: "ACCOUNT_CHANGED", message, detail: { actual, expected, integrationId: before.integrationId } }];
}

/** An unreadable document has no number, and one that was rejected for its type may have had the wrong kind. */
function corrects(own: Arrival, other: Arrival): boolean {
  const isNamesake = other.number === own.number && other.year === own.year && isCredit(other) === isCredit(own);
  return other.rejected && (isNamesake || (other.uuid !== null && other.uuid === own.uuid));
}
