import type { IngestedItem } from "@falaj/contracts/files";
import type { Acting } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import type { IndexedItem } from "./check-file.ts";
import { earlierOf } from "./earlier.ts";
import { uuidProvesContent } from "./replay.ts";
import { ingested } from "./results.ts";
import { wavesOf } from "./waves.ts";

interface Job {
  /** What this job admitted before it was interrupted counts as created. */
  readonly messageId?: string;
  onProgress?(count: number): Promise<void>;
}

export async function admitAll(
  gateway: Gateway,
  caller: Acting,
  items: readonly IndexedItem[],
  job: Job = {},
): Promise<IngestedItem[]> {
  const findEarlier = await earlierOf(gateway, caller, items);
  const admit = async (item: IndexedItem): Promise<IngestedItem> => {
    const { checked } = item;
    const earlier = findEarlier(item);
    if (earlier?.isCertain && checked.kind === "judged")
      return ingested(item, { ...earlier.conflict, warnings: checked.warnings });
    const extras = { uuidProvesContent: await uuidProvesContent(gateway, caller, item), messageId: job.messageId };
    const result = ingested(item, await gateway.admission.admitChecked(caller, checked, extras));
    return earlier?.isCertain || result.kind === "conflict" ? { ...result, ...earlier?.conflict } : result;
  };
  const results = [];
  for (const wave of wavesOf(items)) {
    results.push(...(await Promise.all(wave.map(admit))));
    await job.onProgress?.(wave.length);
  }
  return results;
}
