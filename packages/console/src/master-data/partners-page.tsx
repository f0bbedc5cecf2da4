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
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { PartnerDialog, type SavedPartner } from "./partner-dialog.tsx";

const columns: Column<SavedPartner>[] = [
  { title: fields.name, cell: ({ name }) => name },
  { title: t("Code", "الرمز"), cell: ({ code }) => code },
  { title: t("TRN", "الرقم الضريبي"), cell: ({ trn }) => trn },
  { title: fields.city, cell: ({ address }) => address.city },
  {
    cell: (partner) => (
      <>
        <PartnerDialog partner={partner} button={inRow} />
        <ConfirmedAction
          question={t(
            `Delete ${partner.name}? Their invoices stay as they are.`,
            `حذف ${partner.name}؟ تبقى فواتيره كما هي.`,
          )}
          run={() => request("DELETE /partners/{id}", { params: { id: partner.id } })}
        >
          {t("Delete", "حذف")}
        </ConfirmedAction>
      </>
    ),
  },
];

export const byNameOrCode = [{ name: "q", label: t("Name or code", "الاسم أو الرمز"), type: "search" }] as const;

export function PartnersPage(): ReactElement {
  const q = useSearchParams()[0].get("q") ?? "";
  const partners = useAnswer("GET /partners", { query: { q } }, { placeholderData: keepPreviousData });
  return (
    <Page
      title={t("Partners", "الشركاء")}
      about={t(
        "The buyers that you invoice. They also fill in what an uploaded file lacks.",
        "المشترون الذين تصدر لهم الفواتير. تُستكمل من بياناتهم النواقص في الملفات المرفوعة.",
      )}
      actions={<PartnerDialog />}
    >
      <Filters filters={byNameOrCode} />
      <Panel>
        <Loaded query={partners}>
          {({ items }) => (
            <Records
              items={items}
              columns={columns}
              keyOf={({ id }) => id}
              empty={t("No partners to show.", "لا يوجد شركاء لعرضهم.")}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
