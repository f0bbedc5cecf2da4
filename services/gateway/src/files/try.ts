import type { ValidatedItem } from "@falaj/contracts/files";
import type { Acting } from "@falaj/platform";
import { type DryRun, dryRun } from "../admission/dry-run.ts";
import type { Gateway } from "../gateway.ts";
import type { IndexedItem } from "./check-file.ts";
import { earlierOf } from "./earlier.ts";
import { uuidProvesContent } from "./replay.ts";
import { validated } from "./results.ts";

/** What `admitAll` would make of a whole file, in which a credit note may follow its invoice. */
export async function tryAll(
  gateway: Gateway,
  caller: Acting,
  items: readonly IndexedItem[],
  lookUp?: boolean,
): Promise<ValidatedItem[]> {
  const facts = await gateway.factsOf(caller);
  const findEarlier = await earlierOf(gateway, caller, items);
  const tried = items.map(async (item) => ({
    ...item,
    uuidProvesContent: await uuidProvesContent(gateway, caller, item),
  }));
  const results = await dryRun(gateway, caller, await Promise.all(tried), lookUp);
  return items.map((item, index) => {
    const { warnings, submission } = results[index] as DryRun;
    const earlier = findEarlier(item);
    const isConflict = earlier?.isCertain || submission.kind === "conflict";
    const { fingerprint, buyerName, isExample } = item.facts ?? {};
    const result = { warnings, submission: isConflict ? { ...submission, ...earlier?.conflict } : submission };
    return { ...validated(item, result, facts), fingerprint, buyerName, isExample };
  });
}
