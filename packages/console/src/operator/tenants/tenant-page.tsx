import type { Tenant } from "@falaj/contracts/gateway";
import { Button, Group } from "@mantine/core";
import type { ReactElement } from "react";
import { Link, useParams } from "react-router";
import { ExportPanel } from "../../administration/export-panel.tsx";
import { request, requestFile } from "../../api/request.ts";
import { Action, ConfirmedAction } from "../../parts/action.tsx";
import { Page } from "../../parts/page.tsx";
import { Empty, Loaded, Loading, Notice } from "../../parts/states.tsx";
import { useCanWrite } from "../../session/gate.tsx";
import { t } from "../../words/language.ts";
import { Id } from "../parts.tsx";
import { useTenants } from "./names.tsx";
import { Participants } from "./participants.tsx";
import { TenantStatus } from "./tenants-page.tsx";
import { Users } from "./users.tsx";

const suspension = t(
  "A suspended tenant can submit nothing. It can still read and receive, and what it has submitted goes on.",
);

export function TenantPage(): ReactElement {
  const { id } = useParams();
  const canWrite = useCanWrite();
  const tenants = useTenants(0);
  const tenant = tenants.data?.items.find((each) => each.id === id);
  if (!tenant) {
    return (
      <Page title={t("Tenant")}>
        <Loaded query={tenants}>
          {() => (tenants.isFetching ? <Loading /> : <Empty>{t("There is no such tenant.")}</Empty>)}
        </Loaded>
      </Page>
    );
  }
  return (
    <Page
      title={tenant.name}
      about={
        <Group gap="xs">
          <Id>{tenant.id}</Id>
          <TenantStatus status={tenant.status} />
        </Group>
      }
      actions={
        <>
          <Button component={Link} to={`/usage?tenantId=${id}`} variant="default">
            {t("Usage")}
          </Button>
          {canWrite && <Suspension {...tenant} />}
        </>
      }
    >
      {tenant.status === "suspended" && <Notice tone="waiting">{suspension}</Notice>}
      <Participants id={tenant.id} />
      <Users id={tenant.id} />
      {canWrite && (
        <ExportPanel
          tenantId={tenant.id}
          read={() => requestFile("GET /ops/tenants/{id}/export.zip", { params: tenant })}
        />
      )}
    </Page>
  );
}

function Suspension({ id, name, status }: Tenant): ReactElement {
  const set = (next: Tenant["status"]): Promise<unknown> =>
    request("PATCH /ops/tenants/{id}", { params: { id }, body: { status: next } });
  if (status === "suspended") {
    return (
      <Action variant="filled" run={() => set("active")}>
        {t("Resume")}
      </Action>
    );
  }
  const question = `${t("Suspend {name}?", { name })} ${suspension}`;
  return (
    <ConfirmedAction variant="outline" size="sm" question={question} run={() => set("suspended")}>
      {t("Suspend")}
    </ConfirmedAction>
  );
}
