import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Progress } from "../terminal/progress.ts";
import { counted, paintFor } from "../terminal/text.ts";
import { Diagnostics } from "./diagnostics.ts";
import { readInput } from "./inputs.ts";
import type { Judgement } from "./judgement.ts";
import { openFile } from "./open-file.ts";
import type { FileOptions } from "./options.ts";

type Target = "json" | "ubl";

export interface ConvertOptions extends FileOptions {
  readonly to?: Target;
  readonly out?: string;
}

/** Converts the valid invoices of a file, and gives the exit code. Findings go to standard error. */
export async function convert(path: string, options: ConvertOptions): Promise<number> {
  const input = await readInput(path);
  const { to = input.format === "json" ? "ubl" : "json", out } = options;
  const { invoices, skipped, cellAt } = await openFile(input, options);
  if (invoices.length > 1 && !out) {
    throw new Error(`${input.name} holds ${counted(invoices.length, "invoice")}. Give --out <folder> for a file each.`);
  }
  const diagnostics = new Diagnostics(input, paintFor(process.stderr), cellAt);
  process.stderr.write(diagnostics.ofSkipped(skipped));

  const progress = new Progress();
  const names = new Set<string>();
  let converted = 0;
  for (const [index, judge] of invoices.entries()) {
    const { document, ...findings } = await judge();
    const text = diagnostics.of(findings);
    if (text) progress.clear();
    process.stderr.write(text);
    progress.show(index / invoices.length);
    if (!document) continue;
    if (out) {
      mkdirSync(out, { recursive: true });
      writeFileSync(
        join(out, `${freeName(document.invoice.id, names)}.${to === "ubl" ? "xml" : "json"}`),
        contentOf(document, to),
      );
    } else process.stdout.write(contentOf(document, to));
    converted++;
  }
  progress.clear();
  if (out) console.error(`Wrote ${converted} of ${counted(invoices.length, "invoice")} to ${out}.`);
  return converted === invoices.length ? 0 : 1;
}

function contentOf({ sbdh, invoice, ubl }: NonNullable<Judgement["document"]>, to: Target): string {
  return `${to === "ubl" ? ubl.trimEnd() : JSON.stringify({ sbdh, invoice }, null, 2)}\n`;
}

/** An id may hold slashes, and two ids may differ only in what a file system ignores. */
function freeName(invoiceId: string, taken: Set<string>): string {
  const base = [...invoiceId.replace(/[^\p{L}\p{N}-]/gu, "_")].slice(0, 60).join("");
  let name = base;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${base}~${copy}`;
  taken.add(name.toLowerCase());
  return name;
}
