import { type Criteria, type InspectedReceived, type Inspection, refuseUpload } from "@falaj/checking";
import type { Checked, CheckFacts, FileRefused, ReceivedCheck } from "@falaj/contracts/validator";
import { isNestedTooDeeply, isObject, type RulePackId, violation } from "@falaj/invoice";
import type { RuleEngine } from "../engines/index.ts";
import type { Screening } from "../scanning/screening.ts";
import type { Bursts } from "../threads/bursts.ts";
import type { Threads } from "../threads/threads.ts";
import { malwareViolations, objectionTo } from "./embedded-files.ts";

export interface Checker {
  readonly threads: Threads;
  readonly bursts: Bursts | undefined;
  readonly screening: Screening;
  readonly engine: RuleEngine;
  readonly packsAlsoReceived: readonly RulePackId[];
}

/** A dry run may have chosen its pack. */
export function withCriteria<Input extends { facts: CheckFacts }>(
  { engine }: Checker,
  input: Input,
): Input & { facts: Criteria } {
  return { ...input, facts: { ...input.facts, rulePackId: input.facts.dryRunPack ?? engine.builtInId } };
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
  const { threads, bursts } = checker;
  const task = withCriteria(checker, input);
  const isLong = isObject(envelope) && isLarge(envelope.invoice);
  // Copying to a thread would overflow the stack on a deeply nested body, which is refused anyway.
  const mayLeave = (isLong || bursts !== undefined) && isObject(envelope) && !isNestedTooDeeply(envelope);
  const inspection =
    bursts && mayLeave && !isLong ? bursts.inspectEnvelope(task) : threads.run("inspectEnvelope", task, mayLeave);
  return conclude(checker, await inspection, input.facts);
}

export async function checkInvoice(checker: Checker, input: { invoice: unknown; facts: CheckFacts }): Promise<Checked> {
  const onThread = isLarge(input.invoice) && !isNestedTooDeeply(input.invoice);
  return conclude(
    checker,
    await checker.threads.run("inspectInvoice", withCriteria(checker, input), onThread),
    input.facts,
  );
}

/** Gives the scanner and the rule engine their word on an inspected invoice. */
export async function conclude(
  { screening, engine }: Checker,
  { checked, files }: Inspection,
  { dryRunPack }: CheckFacts,
): Promise<Checked> {
  if (checked.kind === "refused") return checked;
  const violations = await malwareViolations(files, screening);
  if (violations.length > 0) return { kind: "refused", violations, warnings: checked.warnings };
  return { ...checked, report: await engine.judge(checked.ubl, checked.report, dryRunPack) };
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
  const upload = await checker.threads.run(
    "inspectUpload",
    withCriteria(checker, input),
    input.bytes.length > MANY_BYTES,
  );
  if (upload.kind === "file-refused") return upload;
  const report = await checker.engine.judge(input.bytes, upload.judged.report, input.facts.dryRunPack);
  const judged = { ...upload.judged, report };
  const own =
    upload.violations.length > 0 ? upload.violations : await malwareViolations(upload.files, checker.screening);
  return own.length > 0 ? refuseUpload(judged, own) : judged;
}

/** The report is that of the first pack that accepts the document, or else of the pack in force. */
export async function checkReceived(
  { threads, screening, engine, packsAlsoReceived }: Checker,
  { bytes }: { bytes: Uint8Array },
): Promise<ReceivedCheck> {
  const inspectBy = (rulePackId: RulePackId): Promise<InspectedReceived> =>
    threads.run("inspectReceived", { bytes, rulePackId }, bytes.length > MANY_BYTES);
  const inDocument = await screening.malwareIn(bytes);
  const { invoice, report: builtIn, files } = await inspectBy(engine.builtInId);
  const malware = inDocument ?? (await objectionTo(files, screening)) ?? null;
  const report = await engine.judge(bytes, builtIn);
  for (const id of report.valid ? [] : packsAlsoReceived) {
    const other = await engine.judge(bytes, (await inspectBy(id)).report, id);
    if (other.valid) return { invoice, report: other, malware };
  }
  return { invoice, report, malware };
}
