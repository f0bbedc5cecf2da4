import { newestRulePackId } from "@falaj/invoice";
import { anInvoice, withLines } from "@falaj/invoice/testing";
import { rulePack, validateUbl } from "@falaj/rulepacks";
import type { Report } from "@falaj/rules";
import { writeInvoice } from "@falaj/ubl";
import { serializeXml } from "@falaj/xml";
import { type Effort, race, timerOf } from "../measure.ts";

/** A shared core can halve its speed from one second to the next, which is more than the two paths differ by. */
const SHORTER_TURNS = 7;

/** One invoice from bytes to report, sent as JSON and sent as XML. The JSON's tree is judged as it is built. */
export async function timePaths(lines: number, effort: Effort): Promise<Record<"json" | "xml", number>> {
  const invoice = anInvoice(withLines(lines));
  const json = Buffer.from(JSON.stringify(invoice));
  const xml = Buffer.from(serializeXml(writeInvoice(invoice)));
  const fromJson = (): Report => rulePack(newestRulePackId).validateTree(writeInvoice(JSON.parse(json.toString())));
  if (!fromJson().valid || !(await validateUbl(xml)).valid) throw new Error("The sample invoice is not valid.");
  return race({ json: timerOf(fromJson), xml: timerOf(() => validateUbl(xml)) }, inShorterTurns(effort));
}

export async function timePacks(lines: number, effort: Effort): Promise<Record<"older" | "newer", number>> {
  const xml = Buffer.from(serializeXml(writeInvoice(anInvoice(withLines(lines)))));
  const older = timerOf(() => validateUbl(xml, { rulePack: "pint-ae-1.0.4" }));
  const newer = timerOf(() => validateUbl(xml, { rulePack: "pint-ae-1.0.5" }));
  return race({ older, newer }, inShorterTurns(effort));
}

function inShorterTurns({ rounds, budgetMs }: Effort): Effort {
  return { rounds: rounds * SHORTER_TURNS, budgetMs: budgetMs / SHORTER_TURNS };
}
