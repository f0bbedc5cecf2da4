import type { Api } from "@falaj/contracts";
import type { reportingContract, SearchFilter, SearchItem } from "@falaj/contracts/reporting";
import { headroom } from "@falaj/platform/fairness";
import type { Caller } from "../http/index.ts";

/** A whole search, read as its caller takes it. */
export async function* pagesOf(
  reporting: Api<typeof reportingContract>,
  caller: Caller,
  filter: SearchFilter,
  pageSize: number,
): AsyncGenerator<SearchItem[]> {
  let cursor: string | null = null;
  do {
    const limit = headroom.batchSize(pageSize);
    const listing = await reporting.listDocuments({ tenantId: caller.tenantId, filter, limit, cursor }, caller);
    if (listing.kind !== "page") throw new Error("Search refused its own cursor.");
    yield listing.items;
    cursor = listing.nextCursor;
  } while (cursor);
}
