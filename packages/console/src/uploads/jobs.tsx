import type { FileJob, IngestedItem } from "@falaj/contracts/files";
import { Anchor, Progress, Text } from "@mantine/core";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { DocumentLink } from "../documents/document-list.tsx";
import { English, Findings } from "../parts/findings.tsx";
import { Panel } from "../parts/page.tsx";
import { type Column, Records } from "../parts/records.tsx";
import { Loaded, Notice, Status } from "../parts/states.tsx";
import { forPeople } from "../words/findings.ts";
import { momentText, nothing } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { earlierStatus } from "./review.tsx";

const POLL_MS = 700;

const results: Record<IngestedItem["kind"], ReactElement> = {
  conflict: earlierStatus.conflict,
  invalid: <Status tone="bad">{t("Refused")}</Status>,
  duplicate: earlierStatus.duplicate,
  created: <Status tone="good">{t("Issued|just now")}</Status>,
};
const worstFirst = Object.keys(results);

const resultColumns: Column<IngestedItem>[] = [
  { title: t("Invoice"), cell: ({ integrationId: id, invoiceId }) => (id ? <DocumentLink id={id} /> : invoiceId) },
  {
    title: t("Result"),
    cell: ({ kind, message, violations }) => (
      <>
        {results[kind]}
        {message && <English>{forPeople(message)}</English>}
        <Findings findings={violations} />
      </>
    ),
  },
];

function progressText({ handled, total, status }: FileJob): string {
  if (total === null) return status === "failed" ? t("Refused") : t("Reading the file");
  return t("{handled, number} of {total, number} handled", { handled, total });
}

function summaryText({ summary }: FileJob): string {
  if (!summary) return "";
  const { created, total } = summary;
  return t("Issued: {created, number}. Not issued: {others, number}.", { created, others: total - created });
}

export function JobPanel({ id }: { id: string }): ReactElement {
  const job = useAnswer(
    "GET /ingest/file/jobs/{id}",
    { params: { id } },
    { refetchInterval: ({ state }) => state.data?.status === "running" && POLL_MS },
  );
  return (
    <Loaded query={job}>
      {(found) => (
        <Panel
          title={found.name || nothing}
          about={found.status === "running" && t("You can leave this page. The server finishes the file.")}
        >
          <Progress value={(100 * found.handled) / (found.total || 1)} aria-label={t("Progress|of a file")} />
          <Text size="sm" role={found.status === "running" ? undefined : "status"}>
            {progressText(found)}. {summaryText(found)}
          </Text>
          {found.violations && (
            <Notice tone="bad">
              <Findings findings={found.violations} />
            </Notice>
          )}
          {found.items.length > 0 && (
            <Records
              items={found.items.toSorted((a, b) => worstFirst.indexOf(a.kind) - worstFirst.indexOf(b.kind))}
              columns={resultColumns}
              keyOf={({ index }) => index}
            />
          )}
        </Panel>
      )}
    </Loaded>
  );
}

const jobColumns: Column<FileJob>[] = [
  {
    title: t("File"),
    cell: ({ id, name }) => (
      <Anchor component={Link} to={`/upload?job=${id}`} inherit>
        <bdi>{name || id}</bdi>
      </Anchor>
    ),
  },
  { title: t("Submitted"), cell: ({ createdAt }) => momentText(createdAt) },
  { title: t("By"), cell: ({ actor }) => actor },
  { title: t("Result"), cell: (job) => summaryText(job) || progressText(job) },
];

export function EarlierJobs(): ReactNode {
  const { data } = useAnswer(
    "GET /ingest/file/jobs",
    {},
    {
      refetchInterval: ({ state }) => (state.data?.items.some(({ status }) => status === "running") ? POLL_MS : false),
    },
  );
  if (!data?.items.length) return null;
  return (
    <Panel title={t("Submitted files")}>
      <Records items={data.items} columns={jobColumns} keyOf={({ id }) => id} />
    </Panel>
  );
}
