import {
  type FacetName,
  facetNames,
  getSearchRebuild,
  reportingContract,
  searchDocuments,
  startSearchRebuild,
} from "@falaj/contracts/reporting";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";

export function searchRoutes({ calls }: Gateway): Served[] {
  const reporting = calls.to(reportingContract);
  return [
    serve(searchDocuments, async ({ caller, query: { facets, cursor, limit, offset, countUpTo, ...filter } }) => {
      const search = { tenantId: caller.tenantId, filter };
      const names = facetsIn(facets);
      const [listing, counts] = await Promise.all([
        reporting.listDocuments({ ...search, cursor, limit, offset }, caller),
        reporting.countDocuments({ ...search, facets: names, upTo: countUpTo && Math.max(countUpTo, limit) }, caller),
      ]);
      if (listing.kind === "bad-cursor") throw new HttpError(400, "cursor must be the nextCursor of an earlier page.");
      // The two may have been read a moment apart, and a page must not hold more than its total.
      const total = Math.max(counts.total, listing.items.length);
      return { status: 200, body: { items: listing.items, ...counts, total, nextCursor: listing.nextCursor } };
    }),

    serve(startSearchRebuild, async ({ caller }) => ({
      status: 202,
      body: await reporting.startRebuild(null, caller),
    })),

    serve(getSearchRebuild, async ({ caller }) => {
      const rebuild = await reporting.latestRebuild(null, caller);
      if (!rebuild) throw new HttpError(404, "Search has never been rebuilt.");
      return { status: 200, body: rebuild };
    }),
  ];
}

function facetsIn(list = ""): FacetName[] {
  const asked = new Set(list.split(",").flatMap((name) => name.trim() || []));
  const known = facetNames.filter((name) => asked.has(name));
  if (known.length < asked.size) throw new HttpError(400, `facets may name only ${facetNames.join(", ")}.`);
  return known;
}
