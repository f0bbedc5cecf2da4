import type { MonthlyVolume } from "@falaj/contracts/reporting";
import { Text, VisuallyHidden } from "@mantine/core";
import Big from "big.js";
import type { ReactElement } from "react";
import { useAnswer } from "../api/queries.ts";
import { Panel } from "../parts/page.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { daysAfter, monthsAgo } from "../words/calendar.ts";
import { monthText } from "../words/formats.ts";
import { t } from "../words/language.ts";

export const sideNames = { sales: t("Sales"), purchases: t("Purchases") };
const sides = ["sales", "purchases"] as const;
const MONTH_COUNT = 6;
const brief = new Intl.NumberFormat("en", { notation: "compact" });

type Measure = "documents" | "taxAmount";

const charts: readonly { measure: Measure; title: string }[] = [
  { measure: "documents", title: t("Documents by month") },
  { measure: "taxAmount", title: t("VAT by month, AED") },
];

export function MonthlyCharts(): ReactElement[] {
  const period = { from: monthsAgo(MONTH_COUNT - 1), to: daysAfter(monthsAgo(-1), -1) };
  const volumes = useAnswer("GET /reports/months", { query: period }, { refetchInterval: 60_000 });
  const legend = sides.map((side) => (
    <Text key={side} size="xs" c="dimmed">
      <span className="swatch" data-side={side} />
      {sideNames[side]}
    </Text>
  ));
  return charts.map(({ measure, title }) => (
    <Panel key={measure} title={title} actions={legend}>
      <Loaded query={volumes}>{({ items }) => <Chart volumes={items} measure={measure} />}</Loaded>
    </Panel>
  ));
}

function Chart({ volumes, measure }: { volumes: readonly MonthlyVolume[]; measure: Measure }): ReactElement {
  if (volumes.length === 0) return <Empty>{t("Nothing in the last six months.")}</Empty>;
  const months = Array.from({ length: MONTH_COUNT }, (_, at) => monthsAgo(MONTH_COUNT - 1 - at).slice(0, 7));
  const totalOf = (month: string, side: string): Big =>
    volumes
      .filter((volume) => volume.month === month && volume.side === side)
      .reduce((total, volume) => total.plus(volume[measure]), Big(0));
  const tallest = Math.max(1, ...months.flatMap((month) => sides.map((side) => totalOf(month, side).toNumber())));
  return (
    <div className="chart">
      {months.map((month) => (
        <div key={month}>
          <div className="bars" aria-hidden>
            {sides.map((side) => {
              const total = totalOf(month, side);
              const height = `${(100 * Math.max(0, total.toNumber())) / tallest}%`;
              const facts = { "data-side": side, "data-value": brief.format(total.toNumber()), title: total.toFixed() };
              return <div key={side} className="bar" style={{ height }} {...facts} />;
            })}
          </div>
          {monthText(month)}
          <VisuallyHidden>
            {sides.map((side) => ` ${sideNames[side]} ${totalOf(month, side).toFixed()}.`)}
          </VisuallyHidden>
        </div>
      ))}
    </div>
  );
}
