import type { OverdueTransmission } from "@falaj/contracts/ledger";
import type { ReactElement } from "react";
import { useAnswer } from "../../api/queries.ts";
import { Page, Panel } from "../../parts/page.tsx";
import type { Column } from "../../parts/records.tsx";
import { Status } from "../../parts/states.tsx";
import { t } from "../../words/language.ts";
import { Id, Listed, listed, live, When } from "../parts.tsx";
import { TenantLink } from "../tenants/names.tsx";
import { legNames } from "./words.ts";

const columns: Column<OverdueTransmission>[] = [
  { title: t("Waiting since"), cell: ({ createdAt }) => <When>{createdAt}</When> },
  { title: t("Tenant"), cell: ({ tenantId }) => <TenantLink id={tenantId} /> },
  { title: t("Document"), cell: ({ integrationId }) => integrationId },
  {
    title: t("Envelope"),
    cell: ({ leg, backendTxId }) => (
      <>
        <div>{legNames[leg]}</div>
        <Id>{backendTxId}</Id>
      </>
    ),
  },
  {
    title: t("Status"),
    cell: ({ sentAt }) => <Status tone="waiting">{sentAt ? t("No result yet") : t("Not sent yet")}</Status>,
  },
];

export function OverduePage(): ReactElement {
  return (
    <Page
      title={t("Overdue")}
      about={t(
        "Falaj goes on sending these, or asking after them. They are not retried here, since they could arrive twice.",
      )}
    >
      <Panel>
        <Listed
          query={useAnswer("GET /ops/transmissions/overdue", listed, live)}
          columns={columns}
          keyOf={({ backendTxId }) => backendTxId}
          empty={t("Nothing is overdue.")}
        />
      </Panel>
    </Page>
  );
}
