import type { SearchFilter, SearchItem } from "@falaj/contracts/reporting";
import { Button } from "@mantine/core";
import type { ReactElement } from "react";
import { Link, useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { documentColumns } from "../documents/document-list.tsx";
import { Results } from "../documents/results.tsx";
import { inRow } from "../parts/action.tsx";
import { Choice, FormDialog } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { type Column, Money, Records } from "../parts/records.tsx";
import { emirates } from "../words/codes.ts";
import { dayText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { figureNames } from "./boxes.tsx";
import { entryColumns } from "./entries.tsx";
import { titleOf } from "./words.ts";

const emirateColumn: Column<SearchItem> = {
  writes: true,
  cell: ({ integrationId }) => (
    <FormDialog
      label={t("Change the emirate")}
      button={inRow}
      save={({ emirate = null }) =>
        request("PUT /documents/{integrationId}/emirate", { params: { integrationId }, body: { emirate } })
      }
    >
      <Choice
        name="emirate"
        label={t("The emirate of your establishment that is closest to this sale")}
        description={t("Its credit notes go with it. The invoice itself does not change.")}
        words={emirates}
        blank={t("As in the seller's address")}
        data-autofocus
      />
    </FormDialog>
  ),
};

/** What makes up one box of the return, or one of its notes. */
export function BoxPage(): ReactElement {
  const { from = "", to = "", box = "" } = Object.fromEntries(useSearchParams()[0]);
  const entries = useAnswer("GET /reports/vat201", { query: { from, to } }).data?.entries.filter(
    (each) => each.box === box,
  );
  const figure = (name: "amount" | "vat"): Column<SearchItem> => ({
    title: figureNames[name],
    isNumber: true,
    cell: ({ boxes }) => <Money amount={boxes?.find((each) => each.box === box)?.[name]} />,
  });
  const columns = [
    ...documentColumns.slice(0, 3),
    { title: t("Tax date"), cell: ({ taxDate }: SearchItem) => dayText(taxDate) },
    figure("amount"),
    figure("vat"),
    ...(/^(1[a-g]|EMIRATE_UNKNOWN)$/.test(box) ? [emirateColumn] : []),
  ];
  return (
    <Page
      title={titleOf(box)}
      about={t("From {from} to {to}, in AED.", { from: dayText(from), to: dayText(to) })}
      actions={
        <Button component={Link} to={`/vat?${new URLSearchParams({ from, to })}`} variant="default">
          {t("Back to the return")}
        </Button>
      }
    >
      <Results filter={{ from, to, box: box as SearchFilter["box"] }} refetchInterval={3000}>
        {(items) => (
          <Records
            items={items}
            columns={columns}
            keyOf={(item) => item.integrationId}
            empty={t("No documents in this period.")}
          />
        )}
      </Results>
      {entries && entries.length > 0 && (
        <Panel title={t("What you have added")}>
          <Records items={entries} columns={entryColumns} keyOf={({ id }) => id} />
        </Panel>
      )}
    </Page>
  );
}
