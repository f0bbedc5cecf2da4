import type { MasterData } from "@falaj/contracts/master-data";
import { currencyDecimals, type Invoice, participantIdOf, type RulePackId, type Violation } from "@falaj/invoice";
import { type Built, invoiceOf, type Sources } from "../invoices/build.ts";
import { totalProblems } from "../invoices/check-totals.ts";
import { Directory } from "../invoices/directory.ts";
import { type Entry, fillBlanks } from "../invoices/entry.ts";
import { positionsOf } from "../invoices/locate.ts";
import { deriveUuid } from "../invoices/uuid.ts";
import { atCell } from "../layout/read-rows.ts";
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
  const built = invoiceOf(entry, pricesInDoubt(entry, directory), positionsOf(entry, { headers: {} }), sources);
  return { ...built, warnings: [...warnings, ...built.warnings] };
}

/** A saved price is for its product's unit. It names no currency, and does not say whether it includes VAT. */
function pricesInDoubt({ values, lines }: Entry, directory: Directory): Violation[] {
  const isPlain = (values.currency ?? "AED") === "AED" && values.prices_include_tax !== "true";
  return lines.flatMap(({ row, values: line }) => {
    const { unit_price: savedPrice, unit = line.unit } = directory.productValues(line);
    if (line.unit_price || !savedPrice || (isPlain && (line.unit ?? unit) === unit)) return [];
    const only = isPlain ? `for its own unit, ${unit}` : "in AED and without VAT";
    return atCell(row, "unit_price", `The saved product's price is taken only ${only}. Give this invoice's price.`);
  });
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
