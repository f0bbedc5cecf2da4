import type { RulePackId } from "@falaj/invoice";
import type { Logger, Metrics } from "@falaj/platform";
import type { Report } from "@falaj/rules";
import type { OfficialEngine } from "@falaj/rules/official";
import { readPayload, textAt } from "@falaj/ubl/sbdh";
import { differenceBetween } from "./difference.ts";
import type { RuleEngine } from "./rule-engine.ts";

interface ShadowOptions {
  readonly percent: number;
  /** A sampled document is skipped while this many are being compared, so that no backlog can grow. */
  readonly mostAtOnce: number;
  readonly log: Logger;
  readonly metrics: Metrics;
}

type Result = "same" | "different" | "overdue" | "failed" | "skipped";

/** The built-in verdict is the answer at once. Nothing that the official pack does can delay or change it. */
export function shadowEngine(rulePackId: RulePackId, official: OfficialEngine, options: ShadowOptions): RuleEngine {
  const { percent, mostAtOnce, log, metrics } = options;
  const comparisons = metrics.counter(
    "falaj_shadow_comparisons_total",
    "Sampled documents, by how the official pack's verdict compared with the built-in one.",
    ["result"],
  );
  const count = (result: Result): void => comparisons.inc({ result });
  // An alert on a rise needs the series to exist before the first difference.
  comparisons.inc({ result: "different" }, 0);
  let seen = 0;
  let running = 0;
  let closed = false;

  async function compare(xml: string | Uint8Array, builtIn: Report): Promise<Result> {
    running++;
    try {
      const judgement = await official.judge(xml);
      if (judgement.kind === "overdue") return "overdue";
      const difference = differenceBetween(builtIn, judgement.report);
      if (!difference) return "same";
      const facts = { uuid: uuidOf(xml), officialPack: judgement.report.rulePackId, ...difference };
      log.warn(facts, "The built-in rules and the official pack differ.");
      return "different";
    } catch (err) {
      if (!closed) log.error({ err }, "The official pack could not check a sampled document.");
      return "failed";
    } finally {
      running--;
    }
  }

  return {
    rulePackId,
    builtInId: rulePackId,
    async judge(xml, builtIn): Promise<Report> {
      // A verdict by another pack would count as a difference that is none.
      if (builtIn.rulePackId !== rulePackId) return builtIn;
      const isSampled = (seen++ * percent) % 100 < percent;
      if (isSampled && running >= mostAtOnce) count("skipped");
      else if (isSampled) void compare(xml, builtIn).then(count);
      return builtIn;
    },
    close(): Promise<void> {
      closed = true;
      return official.close();
    },
  };
}

function uuidOf(xml: string | Uint8Array): string | undefined {
  const payload = readPayload(xml);
  return payload.kind === "payload" ? textAt(payload.root, "cbc:UUID")?.slice(0, 64) : undefined;
}
