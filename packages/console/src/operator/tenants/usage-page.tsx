import type { TenantUsage } from "@falaj/contracts/usage";
import type { ReactElement, ReactNode } from "react";
import { useSearchParams } from "react-router";
import { useAnswer } from "../../api/queries.ts";
import { download } from "../../api/request.ts";
import { Action } from "../../parts/action.tsx";
import { BarChart, Legend } from "../../parts/bar-chart.tsx";
import { Filters, inAddress } from "../../parts/filters.tsx";
import { Page, Panel } from "../../parts/page.tsx";
import { type Column, Records } from "../../parts/records.tsx";
import { Empty, Loaded, Notice } from "../../parts/states.tsx";
import { lastMonths } from "../../words/calendar.ts";
import { countText, monthAndYearText } from "../../words/formats.ts";
import { t } from "../../words/language.ts";
import { TenantLink, useTenantFilter } from "./names.tsx";

const OFFERED_MONTHS = 60;
const measures = ["sent", "received"] as const;
const series = [t("Sent"), t("Received")];

const columns: Column<TenantUsage>[] = [
  { title: t("Month"), cell: ({ month }) => monthAndYearText(month) },
  { title: t("Tenant"), cell: ({ tenantId }) => <TenantLink id={tenantId} /> },
  { title: t("Tenant ID"), cell: ({ tenantId }) => tenantId },
  ...measures.map((measure, at) => ({
    title: series[at],
    isNumber: true,
    cell: (row: TenantUsage) => countText(row[measure]),
  })),
];

/** Without a choice, the six months that end with this one, or with the chosen last. */
function queryOf(address: Partial<Record<string, string>>): { from: string; to: string; tenantId?: string } {
  const months = lastMonths(OFFERED_MONTHS);
  const to = months.find((month) => month === address.to) ?? (months.at(-1) as string);
  const from = months.find((month) => month === address.from) ?? months[Math.max(0, months.indexOf(to) - 5)];
  return { from: from as string, to, tenantId: address.tenantId };
}

function exported(): Promise<void> {
  const query = queryOf(inAddress());
  const name = ["usage", query.tenantId, query.from, query.to].filter(Boolean).join("-");
  return download(`${name}.csv`, "GET /ops/usage.csv", { query });
}

export function UsagePage(): ReactElement {
  const address = Object.fromEntries(useSearchParams()[0]);
  const query = queryOf(address);
  const isBackwards = query.from > query.to;
  const usage = useAnswer("GET /ops/usage", { query }, { enabled: !isBackwards, staleTime: 60_000 });
  const months = lastMonths(OFFERED_MONTHS);
  const words = Object.fromEntries(months.toReversed().map((month) => [month, monthAndYearText(month)]));
  const filters = [
    { name: "from", label: t("First month"), words, blank: t("Six months in all") },
    { name: "to", label: t("Final month"), words, blank: t("This month") },
    useTenantFilter(),
  ];
  const shown = months.filter((month) => month >= query.from && month <= query.to);
  return (
    <Page
      title={t("Usage")}
      about={t("Each document counts once, in the month in which Falaj stored it, by the time in the UAE.")}
      actions={
        <Action disabled={isBackwards} run={exported}>
          {t("Export as a spreadsheet")}
        </Action>
      }
    >
      <Filters filters={filters} />
      <Uncounted />
      {isBackwards ? (
        <Notice tone="bad">{t("The first month must not be after the last.")}</Notice>
      ) : (
        <Loaded query={usage}>
          {({ items }) => <Usage key={JSON.stringify(query)} items={items} months={shown} />}
        </Loaded>
      )}
    </Page>
  );
}

/** The counts come from search, which lacks a document while its event is a dead letter. */
function Uncounted(): ReactNode {
  const { data } = useAnswer("GET /ops/dead-letters/count", { query: { service: "reporting", source: "search" } });
  if (!data?.count) return null;
  return (
    <Notice tone="bad">{t("Some documents may not be counted yet. Retry the dead letters before you bill.")}</Notice>
  );
}

function Usage({ items, months }: { items: readonly TenantUsage[]; months: readonly string[] }): ReactElement {
  if (items.length === 0) {
    return (
      <Panel>
        <Empty>{t("No documents in these months.")}</Empty>
      </Panel>
    );
  }
  const totalsOf = (rows: readonly TenantUsage[]): number[] =>
    measures.map((measure) => rows.reduce((total, row) => total + row[measure], 0));
  const [sent = 0, received = 0] = totalsOf(items);
  const groups = months.map((month) => ({
    label: monthAndYearText(month),
    values: totalsOf(items.filter((row) => row.month === month)).map(String),
  }));
  const rows = items.toSorted((a, b) => b.month.localeCompare(a.month) || b.sent + b.received - a.sent - a.received);
  const title = t("Documents by month");
  return (
    <>
      <Panel
        title={title}
        about={t("{sent, number} sent and {received, number} received", { sent, received })}
        actions={<Legend series={series} />}
      >
        <BarChart title={title} series={series} groups={groups} />
      </Panel>
      <Panel title={t("By tenant")}>
        <Records items={rows} columns={columns} keyOf={({ month, tenantId }) => month + tenantId} />
      </Panel>
    </>
  );
}
