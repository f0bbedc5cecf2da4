import { packInForce } from "@falaj/checking/settings";
import type { RulePackId } from "@falaj/invoice/rule-packs";
import * as rulePacks from "@falaj/rulepacks";
import type { Report } from "@falaj/rules";

export type { RulePackId } from "@falaj/invoice/rule-packs";
export type { Finding, Report } from "@falaj/rules";

/**
 * Judges a UBL Invoice or CreditNote, bare or in an SBDH. What cannot be read gets an invalid report.
 * Without `rulePack`, the pack is that of `FALAJ_RULEPACK`, or else the newest.
 */
export async function validateUbl(xml: string | Uint8Array, options?: { rulePack?: RulePackId }): Promise<Report> {
  return rulePacks.validateUbl(xml, { rulePack: options?.rulePack ?? packInForce(process.env) });
}
