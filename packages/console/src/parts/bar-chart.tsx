import { Text, VisuallyHidden } from "@mantine/core";
import type { ReactElement } from "react";
import "./bar-chart.css";

const brief = new Intl.NumberFormat("en", { notation: "compact" });

/** The names of at most two series. */
type Series = readonly string[];

export function Legend({ series }: { series: Series }): ReactElement[] {
  return series.map((name, index) => (
    <Text key={name} size="xs" c="dimmed">
      <span className="swatch" data-series={index} />
      {name}
    </Text>
  ));
}

interface Props {
  readonly title: string;
  readonly series: Series;
  /** Each has a decimal for each series. */
  readonly groups: readonly { label: string; values: readonly string[] }[];
}

export function BarChart({ title, series, groups }: Props): ReactElement {
  const tallest = Math.max(1, ...groups.flatMap(({ values }) => values.map(Number)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long chart scrolls, also by keyboard.
    <section className="chart" aria-label={title} tabIndex={0}>
      {groups.map(({ label, values }) => (
        <div key={label}>
          <div className="bars" aria-hidden>
            {values.map((value, index) => {
              const height = `${(100 * Math.max(0, Number(value))) / tallest}%`;
              const facts = { "data-series": index, "data-value": brief.format(Number(value)), title: value };
              return <div key={series[index]} className="bar" style={{ height }} {...facts} />;
            })}
          </div>
          {label}
          <VisuallyHidden>{values.map((value, index) => ` ${series[index]} ${value}.`)}</VisuallyHidden>
        </div>
      ))}
    </section>
  );
}
