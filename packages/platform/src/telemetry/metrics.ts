import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export interface Reading {
  readonly labels?: Readonly<Record<string, string>>;
  readonly value: number;
}

/** One registry for the process. Services that share a process share a metric of the same name. */
export interface Metrics {
  counter(name: string, help: string, labelNames?: readonly string[]): Counter;
  /** Of seconds. */
  histogram(name: string, help: string, labelNames?: readonly string[]): Histogram;
  /** `read` runs at each scrape. When it fails its series are absent, and the rest are still served. */
  gauge(name: string, help: string, labelNames: readonly string[], read: () => Promise<readonly Reading[]>): void;
  /** Prometheus' text format. */
  render(): Promise<string>;
}

export const metricsMediaType: string = Registry.PROMETHEUS_CONTENT_TYPE;

const buckets = [0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

export function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const readers = new Map<string, (() => Promise<readonly Reading[]>)[]>();
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 250 });

  return {
    counter: (name, help, labelNames = []) =>
      (registry.getSingleMetric(name) as Counter | undefined) ?? new Counter({ name, help, labelNames, registers }),
    histogram: (name, help, labelNames = []) =>
      (registry.getSingleMetric(name) as Histogram | undefined) ??
      new Histogram({ name, help, labelNames, buckets, registers }),
    gauge: (name, help, labelNames, read) => {
      readers.set(name, [...(readers.get(name) ?? []), read]);
      if (registry.getSingleMetric(name)) return;
      const collect = async (): Promise<void> => {
        const readings = await Promise.all((readers.get(name) ?? []).map((each) => each().catch(() => [])));
        gauge.reset();
        for (const { labels = {}, value } of readings.flat()) gauge.set(labels, value);
      };
      const gauge: Gauge = new Gauge({ name, help, labelNames, registers, collect });
    },
    render: () => registry.metrics(),
  };
}
