import { figure, table } from "../table.ts";
import { percentile, type Round } from "./load.ts";

/** The runs take turns, so that a change in the machine's speed touches all. Each one's first round only warms it up. */
export async function interleaved<Name extends string>(
  rounds: number,
  runs: Record<Name, () => Promise<Round>>,
): Promise<Record<Name, Round>> {
  const entries = Object.entries<() => Promise<Round>>(runs).map(([name, run]) => ({
    name,
    run,
    results: [] as Round[],
  }));
  for (let round = 0; round <= rounds; round++) for (const { run, results } of entries) results.push(await run());
  return Object.fromEntries(entries.map(({ name, results }) => [name, medianOf(results.slice(1))])) as Record<
    Name,
    Round
  >;
}

function medianOf(rounds: readonly Round[]): Round {
  const median = (key: keyof Round): number =>
    percentile(
      rounds.map((round) => round[key]),
      0.5,
    );
  return { perSecond: median("perSecond"), p50: median("p50"), p99: median("p99") };
}

export function roundsTable(title: string, results: Record<string, Round>): string {
  const rows = Object.entries(results).map(([name, { perSecond, p50, p99 }]) => [
    name,
    ...[perSecond, p50, p99].map(figure),
  ]);
  return table(title, ["", "A second", "Answer p50, ms", "Answer p99, ms"], rows);
}
