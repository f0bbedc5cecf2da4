import type { SearchFilter } from "@falaj/contracts/reporting";
import { Text } from "@mantine/core";
import { keepPreviousData } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Navigate, useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { download } from "../api/request.ts";
import { Action } from "../parts/action.tsx";
import { Filters, inAddress } from "../parts/filters.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Pager } from "../parts/records.tsx";
import { Empty, Loaded, Loading } from "../parts/states.tsx";
import { attentionReasons, directions, documentKinds, outcomes } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { DocumentList } from "./document-list.tsx";

const LIMIT = 25;
/** The API skips at most 9,900 documents. */
const MAX_PAGE = 9900 / LIMIT + 1;

const filters = [
  { name: "q", label: t("Number, name or TRN"), type: "search" },
  { name: "attention", label: t("Needs action"), words: attentionReasons },
  { name: "state", label: t("Status"), words: outcomes },
  { name: "direction", label: t("Issued or received"), words: directions },
  { name: "docType", label: fields.documentKind, words: documentKinds },
  { name: "currency", label: fields.currencyCode, type: "code" },
  { name: "issueDateFrom", label: t("Issued from"), type: "date" },
  { name: "issueDateTo", label: t("Issued to"), type: "date" },
] as const;

function exported(name: "documents.csv" | "documents.zip" | "pdfs.zip"): Promise<void> {
  const { page: _, ...query } = inAddress();
  return download(name, `GET /exports/${name}`, { query: query as SearchFilter });
}

export function SearchPage(): ReactElement {
  const [address, setAddress] = useSearchParams();
  const { page: asked, ...given } = Object.fromEntries(address);
  const page = Math.min(Math.max(Math.trunc(Number(asked)) || 1, 1), MAX_PAGE);
  const found = useAnswer(
    "GET /documents",
    { query: { ...(given as SearchFilter), limit: LIMIT, offset: (page - 1) * LIMIT } },
    { placeholderData: keepPreviousData, refetchInterval: 15_000 },
  );
  const pages = Math.min(Math.ceil((found.data?.total ?? 0) / LIMIT) || 1, MAX_PAGE);
  const isPastTheEnd = found.isSuccess && !found.isPlaceholderData && page > pages;
  return (
    <Page
      title={t("Documents")}
      actions={
        <>
          <Action run={() => exported("documents.csv")}>{t("Export as a spreadsheet")}</Action>
          <Action run={() => exported("documents.zip")}>{t("Export the XML")}</Action>
          <Action run={() => exported("pdfs.zip")}>{t("Export the PDFs")}</Action>
        </>
      }
    >
      <Filters filters={filters} />
      {isPastTheEnd && <Navigate replace to={`?${new URLSearchParams({ ...given, page: String(pages) })}`} />}
      <Panel>
        <Loaded query={found}>
          {({ items, total }) => (
            <>
              <Text size="sm" c="dimmed" role="status">
                {t("{total, number} found", { total })}
              </Text>
              {total > 0 && items.length === 0 ? (
                <Loading />
              ) : (
                <DocumentList items={items} empty={t("No document matches.")} />
              )}
              {page === MAX_PAGE && total > MAX_PAGE * LIMIT && (
                <Empty>{t("The list ends here. Narrow the search, or export it, to see the rest.")}</Empty>
              )}
              <Pager
                pages={pages}
                page={page}
                onChange={(next) => setAddress({ ...inAddress(), page: String(next) })}
              />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
