import type { Report } from "@falaj/rules";

/** Has the last word on a document. The built-in rules cost so little that they always run first. */
export interface RuleEngine {
  /** The pack whose verdict stands. */
  readonly rulePackId: string;
  judge(xml: string | Uint8Array, builtIn: Report): Promise<Report>;
  close(): Promise<void>;
}
