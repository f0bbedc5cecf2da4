import { validateUbl } from "@falaj/rulepacks";
import { allocatedMegabytes, type Effort, mean, race, timerOf } from "../measure.ts";
import { standardInvoice } from "./documents.ts";

export interface Cost {
  readonly lines: number;
  readonly milliseconds: number;
  readonly megabytes: number;
}

/** Times are means: a median would hide the garbage collection that only some runs of a small document pay for. */
export async function measureScaling(sizes: readonly number[], effort: Effort): Promise<Cost[]> {
  const runs = sizes.map((lines) => {
    const xml = standardInvoice(lines);
    return { lines, run: () => validateUbl(xml) };
  });
  const times = await race(Object.fromEntries(runs.map(({ lines, run }) => [lines, timerOf(run, mean)])), effort);
  const costs: Cost[] = [];
  for (const { lines, run } of runs) {
    costs.push({ lines, milliseconds: times[lines] as number, megabytes: await allocatedMegabytes(run) });
  }
  return costs;
}
