import type { SearchFilter } from "@falaj/contracts/reporting";
import { Text } from "@mantine/core";
import { keepPreviousData } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { download } from "../api/request.ts";
import { Action } from "../parts/action.tsx";
import { Filters } from "../parts/filters.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Pager } from "../parts/records.tsx";
import { Loaded } from "../parts/states.tsx";
import { attentionReasons, directions, documentKinds, outcomes } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { DocumentList } from "./document-list.tsx";

const LIMIT = 25;
const MAX_OFFSET = 9900;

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

export function SearchPage(): ReactElement {
  const [address, setAddress] = useSearchParams();
  const { page = "1", ...given } = Object.fromEntries(address);
  const query = given as SearchFilter;
  const offset = (Number(page) - 1) * LIMIT;
  const found = useAnswer(
    "GET /documents",
    { query: { ...query, limit: LIMIT, offset } },
    { placeholderData: keepPreviousData, refetchInterval: 15_000 },
  );
  return (
    <Page
      title={t("Documents")}
      actions={
        <>
          <Action run={() => download("documents.csv", "GET /exports/documents.csv", { query })}>
            {t("Export as a spreadsheet")}
          </Action>
          <Action run={() => download("documents.zip", "GET /exports/documents.zip", { query })}>
            {t("Export the XML")}
          </Action>
          <Action run={() => download("pdfs.zip", "GET /exports/pdfs.zip", { query })}>{t("Export the PDFs")}</Action>
        </>
      }
    >
      <Filters filters={filters} />
      <Panel>
        <Loaded query={found}>
          {({ items, total }) => (
            <>
              <Text size="sm" c="dimmed" role="status">
                {t("{total, number} found", { total })}
              </Text>
              <DocumentList items={items} empty={t("No document matches.")} />
              <Pager
                pages={Math.min(Math.ceil(total / LIMIT), MAX_OFFSET / LIMIT + 1)}
                page={Number(page)}
                onChange={(next) => setAddress({ ...given, page: String(next) })}
              />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
