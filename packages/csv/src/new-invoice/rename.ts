import type { Positions } from "@falaj/contracts/files";
import type { Violation } from "@falaj/invoice";
import { COLUMNS, type ColumnName } from "../invoices/columns.ts";
import type { Entry } from "../invoices/entry.ts";
import { cellOf, positionsOf } from "../invoices/locate.ts";
import { savedFieldWarnings } from "../master-data/trial.ts";
import { fieldAt, ownNameOf } from "./fields.ts";

const WORDS = new Map(Object.entries({ cell: "field", row: "line", rows: "lines", file: "request" }));

/** A word, a column or a field's path. What stands in quotation marks is the caller's, and matches only whole. */
const NAME = /"(?:[^"\\]|\\.)*"|[A-Za-z]\w*(?:\[\d+\]|\.[a-z]\w*)*/g;

/** Findings about columns or the canonical invoice, as findings about the fields that the caller sent. */
export function inOwnFields(findings: readonly Violation[], entry: Entry): Violation[] {
  const positions = positionsOf(entry, { headers: {} });
  return findings.map((finding) => {
    const { row, column, field: _, line: __, ...detail } = finding.detail ?? {};
    const { rule, path, message } =
      row === undefined || column === undefined
        ? fromInvoice(finding, positions)
        : fromCell(finding, row, column as ColumnName, entry);
    return { rule, path, message: `${path}: ${message}`, detail: { ...detail, field: path } };
  });
}

function fromCell({ rule, message }: Violation, row: number, column: ColumnName, entry: Entry): Violation {
  const values = COLUMNS[column].line ? (entry.lines[row - 1] ?? entry.lines[0])?.values : entry.values;
  const missing = column === "buyer_identifier" ? "BUYER_IDENTIFIER_REQUIRED" : "MANDATORY_FIELD";
  const ownRule = values?.[column] === undefined ? missing : "FIELD_FORMAT";
  return {
    rule: rule === "CSV_ROW" ? ownRule : rule,
    path: fieldAt({ row, column }),
    message: message
      .replace(/^Row \d+, \w+: /, "")
      .replace(NAME, (name) => WORDS.get(name) ?? (name.includes("_") ? ownNameOf(name) : undefined) ?? name),
  };
}

function fromInvoice(finding: Violation, positions: Positions): Violation {
  const { rule, detail } = finding;
  if (rule === "SELLER_PROFILE_MISSING") return { ...finding, path: "profile" };
  const field = detail?.field ?? finding.path;
  const message = finding.message.startsWith(`${field} `) ? finding.message.replace(field, "It") : finding.message;
  const [ofProfile] = field.startsWith("seller") ? savedFieldWarnings([finding], "seller") : [];
  if (ofProfile) {
    const path = ofProfile.path ? `profile.${ofProfile.path}` : "profile";
    return { rule, path, message: `${message} The seller comes from your profile: PUT /profile.` };
  }
  const renamed = (name: string): string => {
    const cell = /^[a-z]\w+[.[]/.test(name) ? cellOf(name, positions) : undefined;
    return cell && cell.column !== "invoice_id" ? fieldAt(cell) : name;
  };
  return { rule, path: fieldAt(cellOf(field, positions)), message: message.replace(NAME, renamed) };
}
