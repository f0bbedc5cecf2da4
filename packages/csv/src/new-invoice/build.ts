import type { MasterData } from "@falaj/contracts/master-data";
import { currencyDecimals, type Invoice, participantIdOf, type RulePackId } from "@falaj/invoice";
import { type Built, invoiceOf, type Sources } from "../invoices/build.ts";
import { totalProblems } from "../invoices/check-totals.ts";
import { Directory } from "../invoices/directory.ts";
import { fillBlanks } from "../invoices/entry.ts";
import { positionsOf } from "../invoices/locate.ts";
import { deriveUuid } from "../invoices/uuid.ts";
import type { GivenInvoice } from "./read.ts";

/** As under an ERP's preset, a zero-rated sale to a buyer abroad must also say whether it is an export. */
const STRICT: Sources["preset"] = { questions: { tax_category: "Give S, Z, E, O, AE or N. Falaj never chooses one." } };

/** `issueDate` is for an invoice that states none. The findings have yet to go through `inOwnFields`. */
export function buildNewInvoice(
  { entry, warnings }: GivenInvoice,
  { profile, ...saved }: MasterData,
  issueDate: string,
  rulePackId: RulePackId,
): Built {
  const directory = new Directory(saved);
  const sources = { defaults: { issue_date: issueDate }, preset: STRICT, profile, directory, rulePackId };
  const built = invoiceOf(entry, [], positionsOf(entry, { headers: {} }), sources);
  return { ...built, warnings: [...warnings, ...built.warnings] };
}

/**
 * Whether an issued invoice was built from these values. Its UUID tells, whatever has been edited since. The expected
 * amounts are no part of the UUID, so they are checked again.
 */
export function isSameInvoice({ entry }: GivenInvoice, issued: Invoice, rulePackId: RulePackId): boolean {
  const uuid = deriveUuid(participantIdOf(issued.seller), fillBlanks(entry, { issue_date: issued.issueDate }));
  if (uuid !== issued.uuid) return false;
  return totalProblems(entry, issued, currencyDecimals(issued.currencyCode, rulePackId), undefined).length === 0;
}
