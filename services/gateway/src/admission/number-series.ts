import type { Api } from "@falaj/contracts";
import { ledgerContract } from "@falaj/contracts/ledger";
import { isObject, type JsonObject, unwritableCharacter, type Violation, violation } from "@falaj/invoice";
import { type Acting, storable } from "@falaj/platform";
import { FairQueue } from "@falaj/platform/fairness";
import type { Gateway } from "../gateway.ts";

interface SeriesRequest {
  readonly prefix: string;
  readonly envelope: JsonObject;
  readonly invoice: JsonObject;
  /** In the queue, for an async job. */
  readonly waitedMs?: number | undefined;
}

/** Only a person can tell whether it is safe to try again. */
export class MayBeIssued extends Error {
  constructor() {
    super(
      "Falaj was restored from a backup, and the lost system may have issued this invoice under a number of the series. Retry the job only if it did not.",
    );
  }
}

type Attempt<Result> = (
  envelope: JsonObject,
  series: { prefix: string; number: number },
) => Promise<Result | "series-moved">;

/** Leaves room in an id for any number. */
const MAX_PREFIX_LENGTH = 180;

/** Nothing, if the envelope asks for no number. */
export function seriesRequestOf(envelope: JsonObject, isHuman: boolean): SeriesRequest | Violation | undefined {
  const { numberSeries: prefix, invoice } = envelope;
  if (prefix === undefined || prefix === null || prefix === "") return undefined;
  if (!isHuman) {
    const message = "numberSeries is for people who are signed in. Leave it out, and send your own number in id.";
    return violation("NUMBER_SERIES_PORTAL_ONLY", "numberSeries", message);
  }
  if (typeof prefix !== "string" || !isPrefix(prefix)) {
    const message = `numberSeries must be one line of up to ${MAX_PREFIX_LENGTH} characters that begins with no space, such as INV-2026-.`;
    return violation("FIELD_FORMAT", "numberSeries", message);
  }
  if (!isObject(invoice)) return undefined;
  const id = invoice.id ?? "";
  // The validator refuses an id that is no text. And the same invoice may come again with the number that it was given.
  if (typeof id !== "string" || id.startsWith(prefix)) return undefined;
  if (id.trim() === "") return { prefix, envelope, invoice };
  return violation("FIELD_FORMAT", "id", "id does not belong to numberSeries. Leave one of them out.");
}

export function isPrefix(text: string): boolean {
  return text.length <= MAX_PREFIX_LENGTH && /^\S.*$/.test(text) && !unwritableCharacter(text);
}

type Parts = Pick<Gateway, "calls" | "factsOf">;

/** The number that the invoice already has, by its UUID, or else the series' next. */
export async function comingNumber(
  { calls, factsOf }: Parts,
  caller: Acting,
  { prefix, invoice, waitedMs }: Omit<SeriesRequest, "envelope">,
): ReturnType<Api<typeof ledgerContract>["nextInSeries"]> {
  const uuid = typeof invoice.uuid === "string" ? storable(invoice.uuid) : "";
  const saved = (await factsOf(caller)).preferences.numberSeries.find((series) => series.prefix === prefix);
  return calls.to(ledgerContract).nextInSeries({ ...saved, tenantId: caller.tenantId, prefix, uuid, waitedMs }, caller);
}

/**
 * A number is validated before it is spent, and spent only by admission, so there are no gaps. Callers of one series
 * queue here; one that loses a number to another gateway tries the next.
 */
export function numberSeries(
  parts: Parts,
): <Result>(caller: Acting, request: SeriesRequest, attempt: Attempt<Result>) => Promise<Result> {
  const lines = new FairQueue({ concurrency: Infinity, perTenant: 1 });

  return <Result>(caller: Acting, { prefix, envelope, invoice, waitedMs }: SeriesRequest, attempt: Attempt<Result>) => {
    const { tenantId } = caller;
    const takeNumber = async (): Promise<Result> => {
      const { invoiceId: id, number, isInDoubt } = await comingNumber(parts, caller, { prefix, invoice, waitedMs });
      if (isInDoubt) throw new MayBeIssued();
      const result = await attempt({ ...envelope, invoice: { ...invoice, id } }, { prefix, number });
      return result === "series-moved" ? takeNumber() : result;
    };

    return lines.run(`${tenantId} ${prefix}`, takeNumber);
  };
}
