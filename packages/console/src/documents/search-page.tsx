import type { SearchFilter } from "@falaj/contracts/reporting";
import type { ReactElement } from "react";
import { useSearchParams } from "react-router";
import { download } from "../api/request.ts";
import { Action } from "../parts/action.tsx";
import { Filters, inAddress } from "../parts/filters.tsx";
import { Page } from "../parts/page.tsx";
import { attentionReasons, directions, documentKinds, outcomes } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { DocumentList } from "./document-list.tsx";
import { Results } from "./results.tsx";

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
  const { page: _, ...given } = Object.fromEntries(useSearchParams()[0]);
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
      <Results filter={given}>{(items) => <DocumentList items={items} empty={t("No document matches.")} />}</Results>
    </Page>
  );
}
