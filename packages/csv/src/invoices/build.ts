import type { ItemFacts, Positions, SourceRef } from "@falaj/contracts/files";
import type { Profile, Repair } from "@falaj/contracts/master-data";
import {
  currencyDecimals,
  exchangeRateWarnings,
  type Invoice,
  isCreditNote,
  lineCountViolations,
  MAX_VIOLATIONS,
  type RulePackId,
  type Violation,
} from "@falaj/invoice";
import { calculateInvoice, present } from "@falaj/invoice/calculator";
import { atCell } from "../layout/read-rows.ts";
import type { Preset } from "../presets/preset.ts";
import { EXAMPLE_BUYER } from "../templates/template.ts";
import { roundingOfBooks } from "./booked-vat.ts";
import { amountsAgainstPrices } from "./check-amounts.ts";
import { problemsOfEntry } from "./check-entry.ts";
import { currencyProblems, hiddenRows, mergedAmounts, repeatedRows } from "./check-rows.ts";
import { totalProblems } from "./check-totals.ts";
import type { ColumnName, Values } from "./columns.ts";
import { type Directory, partnerValues } from "./directory.ts";
import { draftOf, kindOf, senderOf } from "./draft.ts";
import { type Entry, fillBlanks, readEntry } from "./entry.ts";
import type { Group } from "./group.ts";
import { instructed } from "./instructions.ts";
import { cellOf, locate, positionsOf } from "./locate.ts";
import { formerIdsOf, withPrefix } from "./numbers.ts";
import { pricesInDoubt } from "./saved-prices.ts";
import type { Sheet } from "./sheet.ts";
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
  readonly facts: ItemFacts;
}

/** What fills an entry's blanks, and what is asked where nothing does. */
export interface Sources {
  readonly defaults: Values;
  readonly preset: Pick<Preset, "questions"> | undefined;
  readonly profile: Profile;
  readonly directory: Directory;
  readonly rulePackId: RulePackId;
}

/** What all invoices of one sheet share. */
export interface FileContext extends Sources {
  readonly sheet: Sheet;
  /** Only where several are read. */
  readonly sheetName: string | undefined;
  readonly warnings: readonly Violation[];
  readonly repairs: ReadonlyMap<string | null, readonly Repair[]>;
  /** The sheets on which each of the file's numbers stands. */
  readonly sheetsById: ReadonlyMap<string | null, readonly unknown[]>;
}

export type Built = Pick<SpreadsheetItem, "invoice" | "violations" | "warnings">;

export function buildItem(group: Group, file: FileContext): SpreadsheetItem {
  const { sheet, sheetName, sheetsById } = file;
  const { rows, fingerprint, warnings: lapsed } = instructed(group, sheet, file.repairs.get(group.id) ?? []);
  const read = readEntry(rows, sheet);
  const { entry, warnings: ofPrefix } = withPrefix(read.entry, group.id, sheet.mapping.idPrefix, sheetsById);
  const positions = positionsOf(entry, { headers: sheet.layout.renamed, sheet: sheetName });
  const repeated = repeatedRows(group);
  const isOnSeveral = group.id !== null && (sheetsById.get(group.id)?.length ?? 0) > 1;
  const unreadable = [
    ...lineCountViolations(entry.lines.length),
    ...(isOnSeveral
      ? [atCell(entry.firstRow, "invoice_id", "This number stands on several sheets. Keep it on one.")]
      : []),
    ...repeated.violations,
    ...read.problems.map((problem) => withQuestion(problem, file.preset)),
    ...mergedAmounts(rows),
    ...currencyProblems(rows, entry.values.currency ?? file.defaults.currency ?? "AED"),
  ];
  const { invoice, violations, warnings } = invoiceOf(entry, unreadable, positions, file);
  const own = [...lapsed, ...hiddenRows(group), ...repeated.warnings, ...read.warnings, ...ofPrefix, ...warnings];
  return {
    sourceRef: present({
      kind: "csv-rows",
      from: entry.firstRow,
      to: group.rows.at(-1)?.source.number,
      sheet: sheetName,
    }),
    invoiceId: group.id,
    ...(invoice && { invoice }),
    violations: violations.slice(0, MAX_VIOLATIONS).map((each) => locate(each, positions)),
    warnings: [...file.warnings, ...own.slice(0, MAX_VIOLATIONS)],
    positions,
    facts: present({
      fingerprint,
      issueDate: entry.values.issue_date,
      buyerName: entry.values.buyer_name,
      isExample: entry.values.buyer_name === EXAMPLE_BUYER || undefined,
      formerIds: formerIdsOf(group.rows[0].cells.invoice_id, sheet.table),
      bareId: sheet.mapping.idPrefix ? read.entry.values.invoice_id : undefined,
    }),
  };
}

function withQuestion(problem: Violation, preset: Sources["preset"]): Violation {
  const question =
    problem.detail?.word && problem.path === "tax_category" && preset?.questions[problem.path as ColumnName];
  return question ? { ...problem, message: `${problem.message} ${question}` } : problem;
}

export function invoiceOf(given: Entry, unreadable: Violation[], positions: Positions, sources: Sources): Built {
  const { directory, defaults, profile, preset, rulePackId } = sources;
  const stated = fillBlanks(given, defaults);
  const partners = directory.partnersFor(stated.values);
  const partner = partners.length === 1 ? partners[0] : undefined;
  // What is saved about this buyer or item outranks a default for the whole file.
  const productOf = (line: Values): Values => directory.productValues({ ...defaults, ...line });
  const filled = fillBlanks(given, { ...defaults, ...(partner && partnerValues(partner, given.values)) }, productOf);
  const reversed = isCreditNote({ documentKind: kindOf(filled.values) }) && isAllNegative(filled);
  const entry = reversed ? reverseSigns(filled) : filled;
  const warnings = reversed ? [signsReversed(entry)] : [];
  const decimals = currencyDecimals(entry.values.currency, rulePackId);

  const problems = [
    ...pricesInDoubt(filled.values, given.lines, productOf),
    ...problemsOfEntry(entry, { partnersFound: partners.length, decimals, profile, preset }),
  ];
  const violations = [...unreadable, ...besides(unreadable, problems)];
  if (violations.length > 0) return { violations, warnings };
  const amounts = amountsAgainstPrices(entry, decimals);
  warnings.push(...amounts.warnings);
  if (amounts.violations.length > 0) return { violations: amounts.violations, warnings };
  // The invoice will not carry this rate, so only its cells can show the mistake.
  if (entry.values.currency === "AED")
    warnings.push(...exchangeRateWarnings({ exchangeRate: given.values.exchange_rate }));

  const uuid = deriveUuid(senderOf(profile), stated);
  const paymentTermsDays = partner?.paymentTermsDays ?? profile.paymentTermsDays;
  const draft = draftOf(entry, { uuid, profile, paymentTermsDays, decimals });
  const roundedOnce = calculateInvoice(draft, rulePackId);
  // The checks above have seen to every field that a draft may lack.
  const { booked, beyondRules } =
    roundedOnce.kind === "invalid" ? {} : roundingOfBooks(entry, roundedOnce.invoice as Invoice, decimals);
  const calculation = booked ? calculateInvoice(draft, rulePackId, booked) : roundedOnce;
  if (calculation.kind === "invalid") {
    return { violations: calculation.violations.map((each) => atItsCell(each, positions)), warnings };
  }
  const invoice = calculation.invoice as Invoice;
  const mismatches = totalProblems(entry, invoice, decimals, beyondRules);
  return mismatches.length > 0 ? { violations: mismatches, warnings } : { invoice, violations: [], warnings };
}

/** A cell that could not be read is not also blank, and nothing is known of a row whose cells have moved. */
function besides(unreadable: readonly Violation[], problems: Violation[]): Violation[] {
  const known = new Set(unreadable.map(({ path }) => (path === "line_net" ? "unit_price" : path)));
  if (known.has("invoice_id")) return [];
  if (known.has("quantity")) known.add("unit");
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
