import { aRow, csvOf } from "@falaj/csv/testing";
import { envelopeOf, type Invoice } from "@falaj/invoice";
import { anInvoice, withLines } from "@falaj/invoice/testing";
import { sha256Of } from "@falaj/platform";
import { writeInvoice } from "@falaj/ubl";
import { serializeXml } from "@falaj/xml";
import type { Dice } from "./dice.ts";
import type { Company, World } from "./world.ts";

/** What the sender knows of an invoice. */
export interface Sent {
  readonly id: string;
  readonly seller: Company;
  /** Set when the buyer is a tenant too. */
  readonly buyer: Company | undefined;
  readonly isReportOnly: boolean;
  isUnchanged(stored: { invoice: Invoice; xml: string }): boolean;
  /** `created` or `duplicate`, for each final answer about it. */
  readonly answers: string[];
}

/** One request. */
export interface Submission {
  readonly way: (typeof WAYS)[number];
  readonly seller: Company;
  readonly content: unknown;
  readonly invoices: readonly Sent[];
}

const WAYS = ["sync", "async", "csv", "xml"] as const;
const MOST_IN_A_FILE = 6;
const STRANGER = { endpoint: { scheme: "0235", value: "1999999990" }, taxRegistrationId: "199999999000003" };
const NOT_IN_SCOPE = { ...STRANGER, endpoint: { scheme: "0235", value: "9900000098" } };
const ATTACHMENT = { id: "1", embedded: { content: "YSxi", mimeCode: "text/csv", filename: "hours.csv" } };

/** Requests for `count` invoices, whose ids begin with `series`. Each is made when it is asked for. */
export function* planSubmissions(
  { companies, hasStrangers }: World,
  series: string,
  count: number,
  dice: Dice,
): Generator<Submission> {
  for (let planned = 0; planned < count; ) {
    const way = dice.oneOf([...WAYS, "sync", "async"] as const);
    const [seller, other] = dice.shuffled(companies) as [Company, Company];
    const length = Math.min(way === "csv" ? 1 + dice.below(MOST_IN_A_FILE) : 1, count - planned);
    const drafts = Array.from({ length }, () => {
      const id = `${series}/${++planned}`;
      const party = dice.oneOf([other.party, other.party, ...(hasStrangers ? [STRANGER, STRANGER, NOT_IN_SCOPE] : [])]);
      const buyer = party === other.party ? other : undefined;
      return { id, seller, buyer, party, isReportOnly: party === NOT_IN_SCOPE, lines: 1 + dice.below(4), answers: [] };
    });
    yield { way, seller, ...(way === "csv" ? spreadsheet(drafts) : document(way, drafts[0] as Draft, dice)) };
  }
}

type Draft = Omit<Sent, "isUnchanged"> & { party: Company["party"]; lines: number };
type Written = Pick<Submission, "content" | "invoices">;

function spreadsheet(drafts: readonly Draft[]): Written {
  const rows = drafts.flatMap(({ id, party, lines }) =>
    Array(lines).fill(
      aRow({ invoice_id: id, note: `Of ${id}`, buyer_trn: party.taxRegistrationId, buyer_tin: party.endpoint.value }),
    ),
  );
  const invoices = drafts.map((draft) => ({
    ...draft,
    isUnchanged: ({ invoice }: { invoice: Invoice }) =>
      invoice.note === `Of ${draft.id}` &&
      invoice.lines.length === draft.lines &&
      invoice.totals.taxInclusiveAmount === withLines(draft.lines).totals.taxInclusiveAmount,
  }));
  return { content: csvOf(rows), invoices };
}

function document(way: Submission["way"], draft: Draft, dice: Dice): Written {
  const { id, seller, party, lines } = draft;
  const attachments = dice.below(4) === 0 ? [ATTACHMENT] : undefined;
  const invoice = anInvoice({ id, seller: seller.party, buyer: party, attachments, ...withLines(lines) });
  if (way === "xml") {
    const content = serializeXml(writeInvoice(invoice), { declaration: false }).trim();
    return { content, invoices: [{ ...draft, isUnchanged: hasXml(content.length, sha256Of(content)) }] };
  }
  return { content: envelopeOf(invoice), invoices: [{ ...draft, isUnchanged: hasJson(digestOf(invoice)) }] };
}

// Only digests are kept, so that a large run fits in memory.
function hasXml(length: number, digest: string): Sent["isUnchanged"] {
  return ({ xml }) => sha256Of(xml.slice(xml.indexOf("<Invoice ")).slice(0, length)) === digest;
}

function hasJson(digest: string): Sent["isUnchanged"] {
  return ({ invoice }) => digestOf(invoice) === digest;
}

function digestOf(invoice: Invoice): string {
  const inOrder = (_key: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return sha256Of(JSON.stringify(invoice, inOrder));
}
