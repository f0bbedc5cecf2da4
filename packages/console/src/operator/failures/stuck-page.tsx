import type { Delivery } from "@falaj/contracts/inbound";
import type { ReactElement, ReactNode } from "react";
import { useSearchParams } from "react-router";
import { useAnswer } from "../../api/queries.ts";
import { download, request } from "../../api/request.ts";
import type { Answer } from "../../api/routes.ts";
import { Action, ConfirmedAction, inRow } from "../../parts/action.tsx";
import { Choice } from "../../parts/form.tsx";
import { Page, Panel } from "../../parts/page.tsx";
import type { Column } from "../../parts/records.tsx";
import { Status } from "../../parts/states.tsx";
import { wordFor } from "../../words/codes.ts";
import { t } from "../../words/language.ts";
import { Diagnosis, Id, Listed, listed, live, When } from "../parts.tsx";
import { TenantLink, useTenantFilter } from "../tenants/names.tsx";
import { BulkRetry, type RetryPlan } from "./bulk-retry.tsx";

const jobColumns: Column<Answer<"GET /ops/ingest/failed">["items"][number]>[] = [
  { title: t("Submitted"), cell: ({ queuedAt }) => <When>{queuedAt}</When> },
  { title: t("Tenant"), cell: ({ tenantId }) => <TenantLink id={tenantId} /> },
  {
    title: t("Reference"),
    cell: ({ messageId }) => (
      <span title={messageId}>
        <Id>{`${messageId.slice(0, 12)}…`}</Id>
      </span>
    ),
  },
  { title: t("Problem"), cell: ({ error }) => <Diagnosis>{error}</Diagnosis> },
  {
    writes: true,
    cell: ({ messageId, error }) => (
      <ConfirmedAction
        color="falaj"
        question={t("Try it again? It gave up with: {error}", { error })}
        run={() => request("POST /ops/ingest/{messageId}/retry", { params: { messageId } })}
      >
        {t("Retry")}
      </ConfirmedAction>
    ),
  },
];

const heldStates = {
  queued: t("Being checked"),
  missing: t("Not handed over yet"),
  waiting: t("No tenant has this address"),
  unreadable: t("Unreadable"),
};

function Envelope({ state, backendTxId }: Delivery): ReactNode {
  if (state !== "waiting" && state !== "unreadable") return null;
  const save = (): Promise<void> =>
    download(`${backendTxId}.bin`, "GET /ops/inbound/documents/{backendTxId}/envelope", { params: { backendTxId } });
  return (
    <Action {...inRow} run={save}>
      {t("Download, unscanned")}
    </Action>
  );
}

const heldColumns: Column<Delivery>[] = [
  { title: t("When"), cell: ({ announcedAt }) => <When>{announcedAt}</When> },
  { title: t("Sender"), cell: ({ sender }) => sender },
  { title: t("Receiver"), cell: ({ receiver }) => receiver },
  { title: t("Status"), cell: ({ state }) => <Status tone="waiting">{wordFor(heldStates, state)}</Status> },
  { title: t("Problem"), cell: ({ problem }) => <Diagnosis>{problem}</Diagnosis> },
  { cell: (delivery) => <Envelope {...delivery} /> },
];

async function plan(tenantId: string | undefined): Promise<RetryPlan> {
  const { leftOut, ...counted } = await request("GET /ops/ingest/failed/count", { query: { tenantId } });
  const remark = t("Left out: {leftOut, number}, which may have been issued before a restore.", { leftOut });
  return {
    ...counted,
    remark: leftOut > 0 ? remark : undefined,
    retrySome: async (until) => (await request("POST /ops/ingest/retry", { body: { tenantId, until } })).retried,
  };
}

export function StuckPage(): ReactElement {
  const [address, setAddress] = useSearchParams();
  const tenantId = address.get("tenantId") ?? undefined;
  return (
    <Page title={t("Stuck")}>
      <Panel
        title={t("Queued submissions")}
        about={t("These gave up during an outage. A retry issues each invoice, unless Falaj already has it.")}
        actions={<BulkRetry plan={() => plan(tenantId)} />}
      >
        <Choice
          {...useTenantFilter()}
          blank={t("Any")}
          maw={320}
          value={tenantId ?? ""}
          onChange={({ target }) => setAddress(target.value ? { tenantId: target.value } : {})}
        />
        <Listed
          query={useAnswer("GET /ops/ingest/failed", { query: { tenantId } }, live)}
          columns={jobColumns}
          keyOf={({ messageId }) => messageId}
          empty={t("No submission has given up.")}
        />
      </Panel>
      <Panel
        title={t("Received documents")}
        about={t("These have not reached a tenant. One that waits for an address goes on when a tenant is given it.")}
      >
        <Listed
          query={useAnswer("GET /ops/inbound/documents", listed, live)}
          columns={heldColumns}
          keyOf={({ backendTxId }) => backendTxId}
          empty={t("Every document has reached its tenant.")}
        />
      </Panel>
    </Page>
  );
}
