import type { MonthlyVolume } from "@falaj/contracts/reporting";
import Big from "big.js";
import type { ReactElement } from "react";
import { useAnswer } from "../api/queries.ts";
import { BarChart, Legend } from "../parts/bar-chart.tsx";
import { Panel } from "../parts/page.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { daysAfter, lastMonths, monthsAgo } from "../words/calendar.ts";
import { monthText } from "../words/formats.ts";
import { t } from "../words/language.ts";

const sideNames = { sales: t("Sales"), purchases: t("Purchases") };
const series = Object.values(sideNames);
const MONTH_COUNT = 6;

interface Measured {
  readonly measure: "documents" | "taxAmount";
  readonly title: string;
}

const charts: readonly Measured[] = [
  { measure: "documents", title: t("Documents by month") },
  { measure: "taxAmount", title: t("VAT by month, AED") },
];

export function MonthlyCharts(): ReactElement[] {
  const period = { from: monthsAgo(MONTH_COUNT - 1), to: daysAfter(monthsAgo(-1), -1) };
  const volumes = useAnswer("GET /reports/months", { query: period }, { refetchInterval: 60_000 });
  return charts.map((chart) => (
    <Panel key={chart.measure} title={chart.title} actions={<Legend series={series} />}>
      <Loaded query={volumes}>{({ items }) => <Chart volumes={items} {...chart} />}</Loaded>
    </Panel>
  ));
}

function Chart({ volumes, measure, title }: Measured & { volumes: readonly MonthlyVolume[] }): ReactElement {
  if (volumes.length === 0) return <Empty>{t("Nothing in the last six months.")}</Empty>;
  const totalOf = (month: string, side: string): string =>
    volumes
      .filter((volume) => volume.month === month && volume.side === side)
      .reduce((total, volume) => total.plus(volume[measure]), Big(0))
      .toFixed();
  const groups = lastMonths(MONTH_COUNT).map((month) => ({
    label: monthText(month),
    values: Object.keys(sideNames).map((side) => totalOf(month, side)),
  }));
  return <BarChart title={title} series={series} groups={groups} />;
}
