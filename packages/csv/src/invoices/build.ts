import type { Positions, SourceRef } from "@falaj/contracts/files";
import type { Profile } from "@falaj/contracts/master-data";
import {
  currencyDecimals,
  type Invoice,
  isCreditNote,
  lineCountViolations,
  MAX_VIOLATIONS,
  type RulePackId,
  type Violation,
} from "@falaj/invoice";
import { calculateInvoice } from "@falaj/invoice/calculator";
import { atCell } from "../layout/read-rows.ts";
import type { Table } from "../table/table.ts";
import { problemsOfEntry } from "./check-entry.ts";
import { totalProblems } from "./check-totals.ts";
import type { Values } from "./columns.ts";
import { type Directory, partnerValues } from "./directory.ts";
import { draftOf, kindOf, senderOf } from "./draft.ts";
import { currencyProblems, type Entry, fillBlanks, type RowReader, readEntry } from "./entry.ts";
import { type Group, repetitionProblems } from "./group.ts";
import { cellOf, locate, positionsOf } from "./locate.ts";
import { isAllNegative, reverseSigns } from "./signs.ts";
import { deriveUuid } from "./uuid.ts";

/** One invoice of a file, or why it could not be made. */
export interface SpreadsheetItem {
  readonly sourceRef: SourceRef;
  readonly invoiceId: string | null;
  /** Absent when there are violations. */
  readonly invoice?: Invoice;
  readonly violations: Violation[];
  readonly warnings: Violation[];
  readonly positions: Positions;
}

/** What all invoices of one file share. */
export interface FileContext {
  readonly table: Table;
  readonly read: RowReader;
  readonly defaults: Values;
  readonly headers: Positions["headers"];
  readonly warnings: readonly Violation[];
  readonly profile: Profile;
  readonly directory: Directory;
  readonly rulePackId: RulePackId;
}

type Outcome = Pick<SpreadsheetItem, "invoice" | "violations" | "warnings">;

export function buildItem(group: Group, file: FileContext): SpreadsheetItem {
  const { entry, problems } = readEntry(group, file.read, file.table);
  const positions = positionsOf(entry, file.headers);
  const unreadable = [
    ...lineCountViolations(entry.lines.length),
    ...repetitionProblems(group),
    ...problems,
    ...currencyProblems(group.rows, entry.values.currency ?? file.defaults.currency ?? "AED"),
  ];
  const { invoice, violations, warnings } = invoiceOf(entry, unreadable, positions, file);
  return {
    sourceRef: { kind: "csv-rows", from: entry.firstRow, to: group.rows.at(-1)?.source.number ?? entry.firstRow },
    invoiceId: group.id,
    ...(invoice && { invoice }),
    violations: violations.slice(0, MAX_VIOLATIONS).map((each) => locate(each, positions)),
    warnings: [...file.warnings, ...warnings],
    positions,
  };
}

function invoiceOf(given: Entry, unreadable: Violation[], positions: Positions, file: FileContext): Outcome {
  const { directory, defaults, profile, rulePackId } = file;
  const stated = fillBlanks(given, defaults);
  const partners = directory.partnersFor(stated.values);
  const partner = partners.length === 1 ? partners[0] : undefined;
  // What is saved about this buyer or item outranks a default for the whole file.
  const filled = fillBlanks(given, { ...defaults, ...(partner && partnerValues(partner, given.values)) }, (line) =>
    directory.productValues({ ...defaults, ...line }),
  );
  const reversed = isCreditNote({ documentKind: kindOf(filled.values) }) && isAllNegative(filled);
  const entry = reversed ? reverseSigns(filled) : filled;
  const warnings = reversed ? [signsReversed(entry)] : [];
  const decimals = currencyDecimals(entry.values.currency, rulePackId);

  const violations = [...unreadable, ...besides(unreadable, problemsOfEntry(entry, partners.length, decimals))];
  if (violations.length > 0) return { violations, warnings };

  const uuid = deriveUuid(senderOf(profile), stated);
  const paymentTermsDays = partner?.paymentTermsDays ?? profile.paymentTermsDays;
  const calculation = calculateInvoice(draftOf(entry, { uuid, profile, paymentTermsDays, decimals }), rulePackId);
  if (calculation.kind === "invalid") {
    return { violations: calculation.violations.map((each) => atItsCell(each, positions)), warnings };
  }
  // The checks above have seen to every field that a draft may lack.
  const invoice = calculation.invoice as Invoice;
  const mismatches = totalProblems(entry, invoice, decimals);
  return mismatches.length > 0 ? { violations: mismatches, warnings } : { invoice, violations: [], warnings };
}

/** A cell that could not be read is not also blank, and nothing is known of a row whose cells have moved. */
function besides(unreadable: readonly Violation[], problems: Violation[]): Violation[] {
  const known = new Set(unreadable.map(({ path }) => (path === "line_net" ? "unit_price" : path)));
  if (known.has("invoice_id")) return [];
  if (known.has("buyer_tin")) known.add("buyer_trn");
  if (known.has("buyer_trn")) known.add("buyer_identifier");
  return problems.filter(({ path }) => !known.has(path));
}

function atItsCell({ path, message }: Violation, positions: Positions): Violation {
  const { row, column } = cellOf(path, positions);
  return atCell(row, column, message);
}

function signsReversed({ firstRow }: Entry): Violation {
  const message =
    "All amounts of this credit note are negative. They were read as positive, as a credit note states them.";
  return atCell(firstRow, "quantity", message, "CSV_SIGNS_REVERSED");
}
