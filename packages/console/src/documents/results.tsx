import type { SearchFilter, SearchItem } from "@falaj/contracts/reporting";
import { Text } from "@mantine/core";
import { keepPreviousData } from "@tanstack/react-query";
import type { ReactElement, ReactNode } from "react";
import { Navigate, useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { inAddress } from "../parts/filters.tsx";
import { Panel } from "../parts/page.tsx";
import { Pager } from "../parts/records.tsx";
import { Empty, Loaded, Loading } from "../parts/states.tsx";
import { t } from "../words/language.ts";

const LIMIT = 25;
/** The API skips at most 9,900 documents. */
const MAX_PAGE = 9900 / LIMIT + 1;
/** Counting every document that has a common word is slow, so the count stops this far past the page. */
const COUNT_AHEAD = 1000;

interface Props {
  readonly filter: SearchFilter;
  readonly refetchInterval?: number;
  readonly children: (items: readonly SearchItem[]) => ReactNode;
}

/** One page of a search. Its number is in the address. */
export function Results({ filter, refetchInterval = 15_000, children }: Props): ReactElement {
  const [address, setAddress] = useSearchParams();
  const page = Math.min(Math.max(Math.trunc(Number(address.get("page"))) || 1, 1), MAX_PAGE);
  const offset = (page - 1) * LIMIT;
  const countUpTo = filter.q ? offset + COUNT_AHEAD : undefined;
  const found = useAnswer(
    "GET /documents",
    { query: { ...filter, limit: LIMIT, offset, countUpTo } },
    { placeholderData: keepPreviousData, refetchInterval },
  );
  const pages = Math.min(Math.ceil((found.data?.total ?? 0) / LIMIT) || 1, MAX_PAGE);
  const isPastTheEnd = found.isSuccess && !found.isPlaceholderData && page > pages;
  return (
    <Panel>
      {isPastTheEnd && (
        <Navigate replace to={`?${new URLSearchParams({ ...Object.fromEntries(address), page: String(pages) })}`} />
      )}
      <Loaded query={found}>
        {({ items, total, totalIsLowerBound }) => (
          <>
            <Text size="sm" c="dimmed" role="status">
              {t(totalIsLowerBound ? "More than {total, number} found" : "{total, number} found", { total })}
            </Text>
            {total > 0 && items.length === 0 ? <Loading /> : children(items)}
            {page === MAX_PAGE && total > MAX_PAGE * LIMIT && (
              <Empty>{t("The list ends here. Narrow the search, or export it, to see the rest.")}</Empty>
            )}
            <Pager pages={pages} page={page} onChange={(next) => setAddress({ ...inAddress(), page: String(next) })} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
