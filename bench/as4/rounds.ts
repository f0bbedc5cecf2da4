import { readFileSync } from "node:fs";
import { percentile } from "../throughput/load.ts";

/** A process in one role. */
export interface Contender {
  readonly pid: number;
  /** Handles a round's messages, and gives the seconds that it took. */
  run(): Promise<number>;
}

export interface Plan {
  readonly count: number;
  readonly rounds: number;
}

export interface Figures {
  readonly perSecond: number;
  /** On all its threads. Other work on the machine changes it far less than the rate. */
  readonly cpuMs: number;
  /** CPU time in the last round ÷ the first. Well under 1, it was still warming up. */
  readonly drift: number;
  readonly peakMegabytes: number;
}

/** The contenders take turns, so that a change in the machine's speed touches all. */
export async function measure<Name extends string>(
  contenders: Record<Name, Contender>,
  { count, rounds }: Plan,
): Promise<Record<Name, Figures>> {
  const entries = Object.entries<Contender>(contenders).map(([name, contender]) => ({
    name,
    ...contender,
    rates: [] as number[],
    costs: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { pid, run, rates, costs } of entries) {
      const before = cpuMsOf(pid);
      rates.push(count / (await run()));
      costs.push((cpuMsOf(pid) - before) / count);
    }
  }
  const figures = entries.map(({ name, pid, rates, costs }): [string, Figures] => [
    name,
    {
      perSecond: percentile(rates, 0.5),
      cpuMs: percentile(costs, 0.5),
      drift: Number(costs.at(-1)) / Number(costs[0]),
      peakMegabytes: peakMegabytesOf(pid),
    },
  ]);
  return Object.fromEntries(figures) as Record<Name, Figures>;
}

// Linux keeps the same account of Java and of Node.
function cpuMsOf(pid: number): number {
  const afterName = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/^.*\) /s, "");
  const [userTicks, systemTicks] = afterName.split(" ").slice(11, 13);
  return (Number(userTicks) + Number(systemTicks)) * 10;
}

function peakMegabytesOf(pid: number): number {
  return (Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) * 1024) / 1e6;
}
