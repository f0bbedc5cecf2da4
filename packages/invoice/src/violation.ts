import type { OwnCode } from "./own-codes.ts";

/** Points into what the caller sent. */
export interface ViolationDetail {
  field?: string;
  line?: number;
  row?: number;
  column?: string;
  /** Only where several were read. */
  sheet?: string;
  /** A cell's word that a mapping could explain. */
  word?: string;
  /** The option that would settle a doubt, and the encoding that was used for want of it. */
  option?: "dateOrder" | "decimalMark" | "encoding";
  encoding?: string;
  /** The ERP layout that fits a refused file. */
  preset?: string;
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
