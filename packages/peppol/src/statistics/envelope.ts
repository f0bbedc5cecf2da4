import { type Addressing, wrapInSbdh } from "@falaj/ubl/sbdh";
import { REPORT_TYPES, type ReportKind } from "./report-types.ts";

/** OpenPeppol, on the production network. */
export const REPORTS_RECEIVER = "9925:be0848934496";

export interface ReportToSend extends Pick<Addressing, "instanceId" | "sender" | "receiver" | "createdAt"> {
  readonly kind: ReportKind;
  readonly xml: string;
}

export function envelopeOfReport({ kind, xml, ...addressing }: ReportToSend): Buffer {
  return wrapInSbdh(xml, { ...addressing, documentType: REPORT_TYPES[kind] }).bytes;
}
