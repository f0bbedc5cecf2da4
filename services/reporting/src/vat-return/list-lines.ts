import type { Api, CallContext } from "@falaj/contracts";
import type { ledgerContract } from "@falaj/contracts/ledger";
import type { reportingContract, Search } from "@falaj/contracts/reporting";
import { anyOf } from "@falaj/platform";
import { headroom } from "@falaj/platform/fairness";
import { tables } from "#tables";
import { cursorAfter } from "../search/cursor.ts";
import { type Finder, listDocuments } from "../search/find.ts";
import { demandIndexed } from "./figures.ts";
import { bookLinesOf } from "./lines.ts";

const DOCUMENTS_PER_PAGE = 200;
const BYTES_PER_PAGE = 2 * 2 ** 20;

export async function listLines(
  finder: Finder,
  ledger: Api<typeof ledgerContract>,
  search: Search & { cursor: string | null },
  context: CallContext,
): ReturnType<Api<typeof reportingContract>["listLines"]> {
  const { tenantId } = search;
  await demandIndexed(finder.db, tenantId);
  const page = await listDocuments(finder, { ...search, limit: headroom.batchSize(DOCUMENTS_PER_PAGE) });
  if (page.kind !== "page") throw new Error("Search refused its own cursor.");
  const documents = page.items.filter(({ rejected }) => !rejected);
  const integrationIds = documents.map(({ integrationId }) => integrationId);
  const [stored, amounts] = await Promise.all([
    ledger.getInvoices({ tenantId, integrationIds, maxBytes: BYTES_PER_PAGE }, context),
    finder.db.query(
      tables
        .selectFrom("documents")
        .select(["integrationId", "vat"])
        .where("tenantId", "=", tenantId)
        .where("integrationId", "=", anyOf(integrationIds)),
    ),
  ]);
  const invoices = new Map(stored.map(({ integrationId, invoice }) => [integrationId, invoice]));
  const categories = new Map(amounts.map(({ integrationId, vat }) => [integrationId, vat]));
  const items = documents.slice(0, Math.max(stored.length, 1)).map((document) => {
    const invoice = invoices.get(document.integrationId);
    if (!invoice) throw new Error("Search lists a document that the ledger lacks. Rebuild search.");
    return { document, lines: bookLinesOf(invoice, categories.get(document.integrationId) ?? []) };
  });
  const last = items.length < documents.length ? items.at(-1) : undefined;
  return { items, nextCursor: last ? cursorAfter(last.document) : page.nextCursor };
}
