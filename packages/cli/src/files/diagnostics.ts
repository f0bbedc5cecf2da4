import type { SkippedRow } from "@falaj/contracts/files";
import type { Violation } from "@falaj/invoice";
import { decodeXml } from "@falaj/xml";
import { type Paint, printable } from "../terminal/text.ts";
import type { Input } from "./inputs.ts";
import type { CellAt, Findings } from "./judgement.ts";

const EXCERPT_WIDTH = 110;

/** Writes one file's findings as a compiler does: where, what to change, and the text in question. */
export class Diagnostics {
  readonly #input: Input;
  readonly #paint: Paint;
  readonly #cellAt: CellAt | undefined;
  #lines: string[] | undefined;

  constructor(input: Input, paint: Paint, cellAt?: CellAt) {
    this.#input = input;
    this.#paint = paint;
    this.#cellAt = cellAt;
  }

  of({ violations, warnings }: Findings): string {
    const errors = violations.map((found) => this.#describe(this.#paint(["bold", "red"], "error"), found));
    const cautions = warnings.map((found) => this.#describe(this.#paint(["bold", "yellow"], "warning"), found));
    // One field, such as the currency, may be found wrong at each place of the UBL that it fills.
    return [...new Set([...errors, ...cautions])].join("");
  }

  ofSkipped(rows: readonly SkippedRow[]): string {
    return rows
      .map(({ row, sheet, message }) => `${this.#place(row, sheet)} skipped: ${printable(message)}\n`)
      .join("");
  }

  #describe(severity: string, found: Violation): string {
    const { line, row, sheet, field } = found.detail ?? {};
    return [
      `${this.#place(row ?? line, sheet)} ${severity} ${found.rule}: ${printable(withFlags(found.message))}`,
      ...(row ? this.#cell(row, found) : this.#excerpt(found)),
      ...(field && !row ? [`${this.#gutter("", "=")}field ${printable(field)}`] : []),
      "\n",
    ].join("\n");
  }

  #place(line: number | undefined, sheet?: string): string {
    return this.#paint(
      "bold",
      `${printable(this.#input.name + (sheet ? `[${sheet}]` : ""))}:${line ? `${line}:` : ""}`,
    );
  }

  #gutter(label: string, rule = "|"): string {
    return this.#paint("dim", `${label.padStart(9)} ${rule} `);
  }

  #cell(row: number, { detail }: Violation): string[] {
    const column = detail?.column;
    if (!column) return [];
    const header = detail?.header ?? column;
    const cell = this.#cellAt?.(row, column, detail?.sheet);
    const text = cell === undefined ? `column ${header}` : `${header}: ${shortened(cell) || "(blank)"}`;
    return [this.#gutter(`row ${row}`) + printable(text)];
  }

  /** Of a long line, such as a whole document on one, only the part around the value. */
  #excerpt({ detail: { line, actual, field } = {}, path }: Violation): string[] {
    const text = line && this.#sourceLines()[line - 1];
    if (!text) return [];
    const name = /(\w+)(\[\d+\])?$/.exec(this.#input.format === "json" ? (field ?? path) : path)?.[1] ?? "";
    const marks = [`${name}": "${actual}"`, `${name}":"${actual}"`, `>${actual}<`, `"${actual}"`];
    const mark = actual ? marks.find((each) => occursOnce(text, each)) : undefined;
    if (!mark || !actual) return [this.#gutter(`${line}`) + shortened(text)];

    const start = text.indexOf(mark) + mark.length - actual.length - 1;
    const from = text.length > EXCERPT_WIDTH ? Math.max(0, start - EXCERPT_WIDTH / 2) : 0;
    const carets = "^".repeat(Math.min(actual.length, EXCERPT_WIDTH / 2));
    return [
      this.#gutter(`${line}`) + text.slice(from, from + EXCERPT_WIDTH),
      this.#gutter("") + " ".repeat(start - from) + this.#paint("red", carets),
    ];
  }

  #sourceLines(): string[] {
    this.#lines ??= textOf(this.#input)
      .split(/\r\n?|\n/)
      .map((line) => printable(line).trim());
    return this.#lines;
  }
}

/** `?dateOrder=dmy` is `--date-order dmy` here. */
function withFlags(message: string): string {
  return message.replace(
    / \?(\w+)=(?=(\w)?)/g,
    (_, name: string, value?: string) => ` --${name.replace(/[A-Z]/g, "-$&").toLowerCase()}${value ? " " : ""}`,
  );
}

function shortened(text: string): string {
  return text.length > EXCERPT_WIDTH ? `${text.slice(0, EXCERPT_WIDTH)}...` : text;
}

function occursOnce(text: string, part: string): boolean {
  return text.includes(part) && text.indexOf(part) === text.lastIndexOf(part);
}

function textOf({ format, bytes }: Input): string {
  try {
    return format === "ubl" ? decodeXml(bytes) : new TextDecoder().decode(bytes);
  } catch {
    // The finding is about the encoding itself.
    return "";
  }
}
