import { Button, Group } from "@mantine/core";
import type { ReactElement, ReactNode } from "react";
import { useSearchParams } from "react-router";
import { useAnswer } from "../../api/queries.ts";
import { Refusal, request, saveFile } from "../../api/request.ts";
import type { Answer, Input } from "../../api/routes.ts";
import { Action, inRow } from "../../parts/action.tsx";
import { Filters, inAddress } from "../../parts/filters.tsx";
import { Page, Panel } from "../../parts/page.tsx";
import type { Column } from "../../parts/records.tsx";
import { Notice } from "../../parts/states.tsx";
import { useCanWrite } from "../../session/gate.tsx";
import { localDay } from "../../words/calendar.ts";
import type { Words } from "../../words/codes.ts";
import { listText } from "../../words/formats.ts";
import { t } from "../../words/language.ts";
import { Diagnosis, Id, LISTED, Listed, live, When } from "../parts.tsx";
import { TenantLink, useTenantFilter } from "../tenants/names.tsx";
import { BulkRetry, type RetryPlan } from "./bulk-retry.tsx";
import { sinceFilter } from "./words.ts";

type Letter = Answer<"GET /ops/dead-letters">["items"][number];
type LetterFilter = Input<"GET /ops/dead-letters/count">["query"];

/** As logs and settings name them, in either language. */
const services: Words<Letter["service"]> = {
  gateway: "gateway",
  validator: "validator",
  ledger: "ledger",
  reporting: "reporting",
  inbound: "inbound",
  audit: "audit",
  notifier: "notifier",
  "access-point": "access-point",
};
const kinds: Words<Letter["kind"]> = { event: t("Event"), job: t("Job") };

function filterOf({ service, kind, tenantId, since }: Partial<Record<string, string>>): LetterFilter {
  return { service, kind, tenantId, since: localDay(since)?.start } as LetterFilter;
}

function unansweredText(names: readonly string[]): string {
  return t("These services did not answer: {names}", { names: listText(names) });
}

function unanswered(names: readonly string[]): Refusal {
  return new Refusal(503, { message: unansweredText(names) });
}

export function Unanswered({ names = [] }: { names?: readonly string[] }): ReactNode {
  return names.length > 0 && <Notice tone="bad">{unansweredText(names)}</Notice>;
}

async function plan(): Promise<RetryPlan> {
  const filter = filterOf(inAddress());
  const { unavailable, ...counted } = await request("GET /ops/dead-letters/count", { query: filter });
  // A retry could reach a service that the count did not.
  if (unavailable.length > 0) throw unanswered(unavailable);
  return {
    ...counted,
    retrySome: async (until) => {
      const answer = await request("POST /ops/dead-letters/replay", { body: { ...filter, until } });
      if (answer.replayed === 0 && answer.unavailable.length > 0) throw unanswered(answer.unavailable);
      return answer.replayed;
    },
  };
}

function saveLetter(letter: Letter): void {
  saveFile(`${letter.id}.json`, new Blob([JSON.stringify(letter, null, 2)], { type: "application/json" }));
}

const columns: Column<Letter>[] = [
  { title: t("When"), cell: ({ failedAt }) => <When>{failedAt}</When> },
  { title: t("Tenant"), cell: ({ tenantId }) => <TenantLink id={tenantId} /> },
  { title: t("Type"), cell: ({ kind }) => kinds[kind] },
  { title: t("Service"), cell: ({ service, source }) => <Id>{`${service}/${source}`}</Id> },
  { title: t("Problem"), cell: ({ error }) => <Diagnosis>{error}</Diagnosis> },
  { cell: (letter) => <Remedies {...letter} /> },
];

function Remedies(letter: Letter): ReactElement {
  return (
    <Group gap={0} justify="end" wrap="nowrap">
      <Button {...inRow} onClick={() => saveLetter(letter)}>
        {t("Download")}
      </Button>
      {useCanWrite() && (
        <Action {...inRow} run={() => request("POST /ops/dead-letters/{service}/{id}/replay", { params: letter })}>
          {t("Retry")}
        </Action>
      )}
    </Group>
  );
}

export function DeadLettersPage(): ReactElement {
  const query = { ...filterOf(Object.fromEntries(useSearchParams()[0])), limit: LISTED };
  const letters = useAnswer("GET /ops/dead-letters", { query }, live);
  const filters = [
    { name: "service", label: t("Service"), words: services },
    { name: "kind", label: t("Type"), words: kinds },
    useTenantFilter(),
    sinceFilter,
  ];
  return (
    <Page
      title={t("Dead letters")}
      about={t("Events and jobs that failed six times by their own fault. Mend the cause, then retry them.")}
      actions={<BulkRetry plan={plan} />}
    >
      <Filters filters={filters} />
      <Unanswered names={letters.data?.unavailable} />
      <Panel>
        <Listed query={letters} columns={columns} keyOf={({ id }) => id} empty={t("No dead letter matches.")} />
      </Panel>
    </Page>
  );
}
