import { keepPreviousData } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { ConfirmedAction, inRow } from "../parts/action.tsx";
import { Filters } from "../parts/filters.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { type Column, Records } from "../parts/records.tsx";
import { Loaded } from "../parts/states.tsx";
import { useCanWrite } from "../session/gate.tsx";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { ImportButton } from "./import-button.tsx";
import { PartnerDialog, type SavedPartner } from "./partner-dialog.tsx";

const columns: Column<SavedPartner>[] = [
  { title: fields.name, cell: ({ name }) => name },
  { title: t("Code"), cell: ({ code }) => code },
  { title: t("TRN"), cell: ({ trn }) => trn },
  { title: fields.city, cell: ({ address }) => address.city },
  {
    writes: true,
    cell: (partner) => (
      <>
        <PartnerDialog partner={partner} button={inRow} />
        <ConfirmedAction
          question={t("Delete {name}? Their invoices stay as they are.", { name: partner.name })}
          run={() => request("DELETE /partners/{id}", { params: { id: partner.id } })}
        >
          {t("Delete")}
        </ConfirmedAction>
      </>
    ),
  },
];

export function PartnersPage(): ReactElement {
  const canWrite = useCanWrite();
  const q = useSearchParams()[0].get("q") ?? "";
  const partners = useAnswer("GET /partners", { query: { q } }, { placeholderData: keepPreviousData });
  return (
    <Page
      title={t("Partners")}
      about={t("The buyers that you invoice. They also fill in what an uploaded file lacks.")}
      actions={
        canWrite && (
          <>
            <ImportButton operation="POST /partners/import" />
            <PartnerDialog />
          </>
        )
      }
    >
      <Filters filters={[{ name: "q", label: t("Name, code or TRN"), type: "search" }]} />
      <Panel>
        <Loaded query={partners}>
          {({ items }) => (
            <Records items={items} columns={columns} keyOf={({ id }) => id} empty={t("No partners to show.")} />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
