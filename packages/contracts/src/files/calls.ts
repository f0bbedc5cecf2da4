import type { Violation } from "@falaj/invoice";
import { call } from "../calls.ts";
import type { CsvMapping, MasterData, Partner } from "../master-data/index.ts";
import type { Checked, CheckFacts, FileRefused } from "../validator/index.ts";
import type { FileQuery } from "./routes.ts";
import type { SkippedRow, SourceRef } from "./schemas.ts";

export interface Spreadsheet extends Omit<FileQuery, "mapping"> {
  readonly bytes: Uint8Array;
  readonly format: "csv" | "xlsx";
  readonly mapping?: CsvMapping | undefined;
}

/** Where an invoice's values stand in its file, so that a later finding can be given its cell. */
export interface Positions {
  readonly firstRow: number;
  /** By column: the row that gave its value for the whole invoice. */
  readonly rows: Readonly<Partial<Record<string, number>>>;
  readonly lineRows: readonly number[];
  /** The file's own name for each column that a mapping renamed. */
  readonly headers: Readonly<Partial<Record<string, string>>>;
  /** Columns that stand in for one that the invoice left blank, such as line_net for unit_price. */
  readonly standIns: Readonly<Partial<Record<string, string>>>;
}

export interface CheckedItem {
  readonly sourceRef: SourceRef;
  readonly invoiceId: string | null;
  readonly checked: Checked;
  readonly positions?: Positions;
}

export interface SpreadsheetRequest {
  readonly file: Spreadsheet;
  readonly masterData: MasterData;
  readonly facts: CheckFacts;
  /** The first invoice wanted, from 0. */
  readonly from: number;
}

/** As many of a file's invoices as are safe to hold at once with their UBL. */
export interface CheckedPart {
  readonly kind: "checked";
  readonly items: CheckedItem[];
  readonly total: number;
  readonly skipped: SkippedRow[];
}

export interface PartnerRow {
  readonly row: number;
  /** Its cells that are not blank. */
  readonly partner: Partial<Partner>;
  readonly violations: Violation[];
}

export interface ReadPartners {
  readonly kind: "read";
  readonly rows: PartnerRow[];
  readonly warnings: Violation[];
}

export const spreadsheetContract = {
  service: "validator",
  calls: {
    /** Comes first: the other two read a file without scanning it. Null when it is clean. */
    scanFile: call<{ bytes: Uint8Array }, FileRefused | null>({ deadlineMs: 120_000 }),
    checkSpreadsheet: call<SpreadsheetRequest, CheckedPart | FileRefused>({ deadlineMs: 300_000 }),
    readPartners: call<Spreadsheet, ReadPartners | FileRefused>({ deadlineMs: 120_000 }),
  },
} as const;
