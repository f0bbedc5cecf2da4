import type { SentStatistics } from "@falaj/contracts/access-point";
import { Group } from "@mantine/core";
import type { ReactElement } from "react";
import { download, request } from "../../api/request.ts";
import { Action, ConfirmedAction, inRow } from "../../parts/action.tsx";
import { Panel } from "../../parts/page.tsx";
import { type Column, Records } from "../../parts/records.tsx";
import { StandInMark } from "../../parts/stand-in-mark.tsx";
import { Status, type Tone } from "../../parts/states.tsx";
import { monthAndYearText } from "../../words/formats.ts";
import { t } from "../../words/language.ts";
import { Diagnosis } from "../parts.tsx";

type Kind = SentStatistics["kind"];

const kindNames: Record<Kind, string> = { tsr: t("Transactions (TSR)"), eusr: t("End users (EUSR)") };
const kinds = Object.keys(kindNames) as Kind[];
const states: Record<SentStatistics["state"] | "unsent", [Tone, string]> = {
  unsent: ["plain", t("Not sent yet")],
  waiting: ["waiting", t("In progress")],
  delivered: ["good", t("Delivered")],
  failed: ["bad", t("Failed")],
};

/** Each month that has ended, back to the first that is listed. OpenPeppol counts months in UTC. */
function monthsOf(reports: readonly SentStatistics[]): string[] {
  const now = new Date();
  const before = (count: number): string =>
    new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - count)).toISOString().slice(0, 7);
  const first = reports.at(-1)?.month ?? before(1);
  return Array.from({ length: 12 }, (_, at) => before(at + 1)).filter((month) => month >= first);
}

export function MonthlyReports({ reports }: { reports: readonly SentStatistics[] }): ReactElement {
  const sent = (month: string, kind: Kind): SentStatistics | undefined =>
    reports.find((report) => report.month === month && report.kind === kind);
  const columns: Column<string>[] = [
    { title: t("Month"), cell: monthAndYearText },
    ...kinds.map((kind) => ({
      title: kindNames[kind],
      cell: (month: string) => <Report month={month} kind={kind} {...sent(month, kind)} />,
    })),
    {
      writes: true,
      cell: (month) =>
        kinds.some((kind) => (sent(month, kind)?.state ?? "failed") === "failed") && (
          <ConfirmedAction
            color="falaj"
            question={t("Send the reports of {month} that have not gone, or have failed?", {
              month: monthAndYearText(month),
            })}
            run={() => request("POST /ops/peppol/reports/{month}/send", { params: { month } })}
          >
            {t("Send")}
          </ConfirmedAction>
        ),
    },
  ];
  const months = [...new Set([...monthsOf(reports), ...reports.map(({ month }) => month)])];
  return (
    <Panel
      title={t("Monthly reports")}
      about={t("The statistics that a provider owes OpenPeppol. Their months are in UTC.")}
    >
      <Records items={months} columns={columns} keyOf={(month) => month} />
    </Panel>
  );
}

function Report({
  month,
  kind,
  state,
  problem,
}: Partial<SentStatistics> & { month: string; kind: Kind }): ReactElement {
  const [tone, word] = states[state ?? "unsent"];
  const save = (): Promise<void> =>
    download(`${kind}-${month}.xml`, "GET /ops/peppol/reports/{month}/{kind}", { params: { month, kind } });
  return (
    <>
      <Group gap="xs">
        <Status tone={tone}>
          {word}
          {state === "delivered" && <StandInMark network="peppol" />}
        </Status>
        <Action {...inRow} run={save}>
          {t("Download")}
        </Action>
      </Group>
      {problem && <Diagnosis>{problem}</Diagnosis>}
    </>
  );
}
