import type { RulePackId } from "@falaj/invoice";
import type { Report } from "@falaj/rules";

/** Has the last word on a document. The built-in rules cost so little that they always run first. */
export interface RuleEngine {
  /** The pack whose verdict stands. */
  readonly rulePackId: string;
  /** The built-in pack that runs first. */
  readonly builtInId: RulePackId;
  /** `chosen` is the pack of a dry run or of an overlap, by which `builtIn` was then made. */
  judge(xml: string | Uint8Array, builtIn: Report, chosen?: RulePackId): Promise<Report>;
  close(): Promise<void>;
}
