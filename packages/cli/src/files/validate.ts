import type { SkippedRow } from "@falaj/contracts/files";
import { Progress } from "../terminal/progress.ts";
import { counted, paintFor, printJson } from "../terminal/text.ts";
import { Diagnostics } from "./diagnostics.ts";
import { filesAt, readInput } from "./inputs.ts";
import type { Findings } from "./judgement.ts";
import { openFile } from "./open-file.ts";
import type { FileOptions } from "./options.ts";

export interface ValidateOptions extends FileOptions {
  readonly json?: boolean;
}

interface FileResult {
  readonly file: string;
  readonly items: (Findings & { valid: boolean })[];
  readonly skipped: readonly SkippedRow[];
  /** Why it could not be checked. */
  readonly error?: string;
}

/** Gives the exit code. A file that cannot be checked stops none of the others. */
export async function validate(paths: readonly string[], options: ValidateOptions): Promise<number> {
  const files = filesAt(paths, [options.profile, options.mapping, options.partners, options.products]);
  const progress = new Progress();
  const results: FileResult[] = [];
  for (const file of files) {
    const onStep = (share: number, text: string): void => {
      if (text && !options.json) {
        progress.clear();
        process.stdout.write(text);
      }
      progress.show((results.length + share) / files.length);
    };
    const result = await validateFile(file, options, onStep).catch(({ message }: Error) => {
      progress.clear();
      console.error(message);
      return { file, items: [], skipped: [], error: message };
    });
    results.push(result);
  }
  progress.clear();
  return conclude(results, options);
}

async function validateFile(
  file: string,
  options: FileOptions,
  onStep: (share: number, text: string) => void,
): Promise<FileResult> {
  const input = await readInput(file);
  const { invoices, skipped, cellAt } = await openFile(input, options);
  const diagnostics = new Diagnostics(input, paintFor(process.stdout), cellAt);
  onStep(0, diagnostics.ofSkipped(skipped));
  const items: FileResult["items"] = [];
  for (const judge of invoices) {
    const { document, ...findings } = await judge();
    items.push({ valid: document !== undefined, ...findings });
    onStep(items.length / invoices.length, diagnostics.of(findings));
  }
  return { file: input.name, items, skipped };
}

function conclude(files: readonly FileResult[], { json }: ValidateOptions): number {
  const items = files.flatMap((file) => file.items);
  const valid = items.filter((item) => item.valid).length;
  const invalid = items.length - valid;
  const warnings = items.reduce((sum, item) => sum + item.warnings.length, 0);
  const unchecked = files.filter(({ error }) => error !== undefined).length;
  const exitCode = unchecked > 0 ? 2 : Math.sign(invalid);

  if (json)
    printJson({ valid: exitCode === 0, summary: { total: items.length, valid, invalid, warnings, unchecked }, files });
  else if (unchecked < files.length) {
    const parts = [
      `${counted(items.length, "invoice")}: ${valid} valid`,
      invalid > 0 && `${invalid} invalid`,
      warnings > 0 && counted(warnings, "warning"),
      unchecked > 0 && `${counted(unchecked, "file")} not checked`,
    ];
    console.log(paintFor(process.stdout)(exitCode === 0 ? "green" : "red", `${parts.filter(Boolean).join(", ")}.`));
  }
  return exitCode;
}
