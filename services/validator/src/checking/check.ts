import type { Checked, CheckFacts, FileRefused, Judged, ReceivedCheck } from "@falaj/contracts/validator";
import { isNestedTooDeeply, isObject, MAX_VIOLATIONS, type Violation, violation } from "@falaj/invoice";
import type { RuleEngine } from "../engines/index.ts";
import type { Screening } from "../scanning/screening.ts";
import type { Threads } from "../threads/threads.ts";
import { malwareViolations, objectionTo } from "./embedded-files.ts";
import type { Inspection } from "./inspect-json.ts";

export interface Checker {
  readonly threads: Threads;
  readonly screening: Screening;
  readonly engine: RuleEngine;
}

/** Either takes some ten milliseconds. Below that, the trip to a thread costs more than it frees. */
const MANY_LINES = 100;
const MANY_BYTES = 200_000;

function isLarge(invoice: unknown): boolean {
  return isObject(invoice) && Array.isArray(invoice.lines) && invoice.lines.length > MANY_LINES;
}

export async function checkEnvelope(
  checker: Checker,
  input: { envelope: unknown; facts: CheckFacts },
): Promise<Checked> {
  const { envelope } = input;
  // Copying to a thread would overflow the stack on a deeply nested body, which is refused anyway.
  const onThread = isObject(envelope) && isLarge(envelope.invoice) && !isNestedTooDeeply(envelope);
  return conclude(checker, await checker.threads.run("inspectEnvelope", input, onThread));
}

export async function checkInvoice(checker: Checker, input: { invoice: unknown; facts: CheckFacts }): Promise<Checked> {
  const onThread = isLarge(input.invoice) && !isNestedTooDeeply(input.invoice);
  return conclude(checker, await checker.threads.run("inspectInvoice", input, onThread));
}

/** Gives the scanner and the rule engine their word on an inspected invoice. */
export async function conclude({ screening, engine }: Checker, { checked, files }: Inspection): Promise<Checked> {
  if (checked.kind === "refused") return checked;
  const violations = await malwareViolations(files, screening);
  if (violations.length > 0) return { kind: "refused", violations, warnings: checked.warnings };
  return { ...checked, report: await engine.judge(checked.ubl, checked.report) };
}

/** Every uploaded file is scanned before anything reads it. */
export async function screenFile({ screening }: Checker, bytes: Uint8Array): Promise<FileRefused | undefined> {
  const signature = await screening.malwareIn(bytes);
  if (!signature) return undefined;
  const message = `The malware scan refused the file (${signature}). Nothing in it was processed.`;
  return { kind: "file-refused", violations: [violation("FILE_MALWARE", "", message)] };
}

export async function checkUbl(
  checker: Checker,
  input: { bytes: Uint8Array; facts: CheckFacts },
): Promise<Checked | FileRefused> {
  const infected = await screenFile(checker, input.bytes);
  if (infected) return infected;
  const upload = await checker.threads.run("inspectUpload", input, input.bytes.length > MANY_BYTES);
  if (upload.kind === "file-refused") return upload;
  const judged = { ...upload.judged, report: await checker.engine.judge(input.bytes, upload.judged.report) };
  const own =
    upload.violations.length > 0 ? upload.violations : await malwareViolations(upload.files, checker.screening);
  return own.length > 0 ? refuseUpload(judged, own) : judged;
}

const RULES_OF_FORM = ["FIELD_FORMAT", "TYPE_CODE_MISMATCH"];

/** Both verdicts are given, but of a value's form the pack's alone: it saw the XML, and the own rules only its mapping. */
export function refuseUpload({ invoice, report, warnings }: Judged, own: readonly Violation[]): Checked {
  const refused = { kind: "refused", invoiceId: invoice.id || undefined, warnings } as const;
  if (report.valid) return { ...refused, violations: [...own] };
  const findings = report.findings.map(({ rule, path, message, detail }) => ({ rule, path, message, detail }));
  const isSaidByPack = ({ rule, path }: Violation): boolean =>
    report.findings.some(
      ({ layer, detail }) => detail.field === path && (layer === "xsd" || RULES_OF_FORM.includes(rule)),
    );
  const violations = [...own.filter((each) => !isSaidByPack(each)), ...findings].slice(0, MAX_VIOLATIONS);
  return { ...refused, violations, report };
}

export async function checkReceived(
  { threads, screening, engine }: Checker,
  input: { bytes: Uint8Array },
): Promise<ReceivedCheck> {
  const inDocument = await screening.malwareIn(input.bytes);
  const { invoice, report, files } = await threads.run("inspectReceived", input, input.bytes.length > MANY_BYTES);
  const malware = inDocument ?? (await objectionTo(files, screening)) ?? null;
  return { invoice, report: await engine.judge(input.bytes, report), malware };
}
