import type { LegalHold } from "@falaj/contracts/audit";
import type { ReactElement } from "react";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { ConfirmedAction } from "../parts/action.tsx";
import { Columns, type Entered, Field, FormDialog } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { type Column, Records } from "../parts/records.tsx";
import { Loaded } from "../parts/states.tsx";
import { localDay, localDayOf } from "../words/calendar.ts";
import { dayText, momentText } from "../words/formats.ts";
import { t } from "../words/language.ts";

const words = { holdId: t("Reference"), from: t("From"), to: t("To") };

/** A hold that was placed elsewhere may begin or end in the middle of the reader's day. */
function boundText(bound: string | null, edge: "start" | "end"): string {
  if (!bound) return t("Open");
  const day = localDayOf(bound);
  return localDay(day)?.[edge] === bound ? dayText(day) : momentText(bound);
}

const columns: Column<LegalHold>[] = [
  { title: words.holdId, cell: ({ holdId }) => holdId },
  { title: words.from, cell: ({ fromOccurredAt }) => boundText(fromOccurredAt, "start") },
  { title: words.to, cell: ({ toOccurredAt }) => boundText(toOccurredAt, "end") },
  { title: t("Placed by"), cell: ({ createdBy }) => createdBy },
  { title: t("Placed"), cell: ({ createdAt }) => momentText(createdAt) },
  {
    cell: ({ holdId }) => (
      <ConfirmedAction
        question={t("Release {holdId}? Its records may then be dropped when their time is up.", { holdId })}
        run={() => request("DELETE /audit/legal-hold/{holdId}", { params: { holdId } })}
      >
        {t("Release")}
      </ConfirmedAction>
    ),
  },
];

function place({ holdId = "", fromOccurredAt, toOccurredAt }: Entered): Promise<unknown> {
  const bounds = { fromOccurredAt: localDay(fromOccurredAt)?.start, toOccurredAt: localDay(toOccurredAt)?.end };
  return request("POST /audit/legal-hold", { body: { holdId, ...bounds } });
}

export function LegalHoldsPage(): ReactElement {
  const description = t("Leave it blank for no limit.");
  return (
    <Page
      title={t("Legal holds")}
      about={t("Audit records under a hold are kept, however old they are.")}
      actions={
        <FormDialog label={t("Place a hold")} save={place}>
          <Field name="holdId" label={words.holdId} required data-autofocus />
          <Columns>
            <Field name="fromOccurredAt" type="date" label={words.from} description={description} />
            <Field name="toOccurredAt" type="date" label={words.to} description={description} />
          </Columns>
        </FormDialog>
      }
    >
      <Panel>
        <Loaded query={useAnswer("GET /audit/legal-hold")}>
          {({ items }) => (
            <Records items={items} columns={columns} keyOf={({ holdId }) => holdId} empty={t("No hold is in place.")} />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
