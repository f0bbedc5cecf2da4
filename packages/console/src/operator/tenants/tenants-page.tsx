import type { ListedTenant } from "@falaj/contracts/gateway";
import type { ReactElement } from "react";
import { useSearchParams } from "react-router";
import { Filters } from "../../parts/filters.tsx";
import { Page, Panel } from "../../parts/page.tsx";
import { type Column, Records } from "../../parts/records.tsx";
import { Loaded, Status } from "../../parts/states.tsx";
import { useCanWrite } from "../../session/gate.tsx";
import { localDayOf } from "../../words/calendar.ts";
import { fields } from "../../words/fields.ts";
import { dayText, listText, withWesternDigits } from "../../words/formats.ts";
import { t } from "../../words/language.ts";
import { byName, TenantLink, useTenants } from "./names.tsx";
import { Onboarding } from "./onboarding.tsx";

const statuses = { active: t("Active"), suspended: t("Suspended") };

export function TenantStatus({ status }: Pick<ListedTenant, "status">): ReactElement {
  return <Status tone={status === "active" ? "good" : "bad"}>{statuses[status]}</Status>;
}

const filters = [
  { name: "q", label: t("Name, ID, TIN or TRN"), type: "search" },
  { name: "status", label: t("Status"), words: statuses },
] as const;

const columns: Column<ListedTenant>[] = [
  { title: fields.name, cell: ({ id }) => <TenantLink id={id} /> },
  { title: t("Tenant ID"), cell: ({ id }) => id },
  { title: t("Participants"), cell: ({ participantIds }) => listText(participantIds) || null },
  { title: t("Onboarded"), cell: ({ createdAt }) => dayText(localDayOf(createdAt)) },
  { title: t("Status"), cell: ({ status }) => <TenantStatus status={status} /> },
];

function matching(tenants: readonly ListedTenant[], address: URLSearchParams): ListedTenant[] {
  const typed = withWesternDigits(address.get("q") ?? "").toLowerCase();
  // A TRN begins with its TIN.
  const words = typed.replace(/\b(\d{10})\d{5}\b/g, "$1").split(/\s+/);
  return tenants
    .filter(({ status }) => (address.get("status") ?? status) === status)
    .filter(({ id, name, participantIds }) => {
      const text = withWesternDigits([id, name, ...participantIds].join(" ")).toLowerCase();
      return words.every((word) => text.includes(word));
    })
    .sort(byName);
}

export function TenantsPage(): ReactElement {
  const [address] = useSearchParams();
  const canWrite = useCanWrite();
  const tenants = useTenants(0);
  const found = matching(tenants.data?.items ?? [], address);
  return (
    <Page
      title={t("Tenants")}
      about={tenants.data && t("{total, number} found", { total: found.length })}
      actions={canWrite && <Onboarding />}
    >
      <Filters filters={filters} />
      <Panel>
        <Loaded query={tenants}>
          {() => (
            <Records
              key={String(address)}
              items={found}
              columns={columns}
              keyOf={({ id }) => id}
              empty={t("No tenant matches.")}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
