import type { OwnCode } from "./own-codes.ts";

/** Points into what the caller sent. */
export interface ViolationDetail {
  field?: string;
  line?: number;
  row?: number;
  column?: string;
  /** The file's own name for a mapped column. */
  header?: string;
  /** The columns that a file has and lacks, and a workbook's sheets. */
  headers?: string[];
  missing?: string[];
  sheets?: string[];
  limit?: number;
  expected?: string;
  actual?: string;
  /** The known field nearest to an unknown one. */
  suggestion?: string;
  issuerParticipantId?: string;
  registeredParticipantIds?: string[];
}

/** A reason to refuse, or a warning. */
export interface Violation {
  /** One of Falaj's own codes, or the id of a pack rule. */
  rule: string;
  /** A dotted path from the invoice for an own code; an XPath for a pack rule. */
  path: string;
  message: string;
  detail?: ViolationDetail;
}

/** The most that one answer lists. */
export const MAX_VIOLATIONS = 200;

export function violation(rule: OwnCode, path: string, message: string, detail?: ViolationDetail): Violation {
  return detail ? { rule, path, message, detail } : { rule, path, message };
}
