/** The UBL 2.1 schema, the rules shared by all PINT countries, and the UAE's own rules. */
export type LayerId = "xsd" | "pint" | "pint-ae";

/** Points into what the caller sent. */
export interface FindingDetail {
  /** The canonical name of the field to change, such as `lines[2].netAmount`. */
  field?: string;
  /** The line of an XML file. */
  line?: number;
  /** The row and column of a spreadsheet. */
  row?: number;
  column?: string;
  expected?: string;
  actual?: string;
  /** The id of the pack that brought the rule or made it stricter, if the pack before it would not make this finding. */
  newIn?: string;
}

export interface Finding {
  rule: string;
  severity: "fatal" | "error" | "warning";
  layer: LayerId;
  /** An XPath, as the official pack writes it: `/ubl:Invoice[1]/cac:InvoiceLine[2]`. */
  path: string;
  message: string;
  detail: FindingDetail;
}

export interface Report {
  rulePackId: string;
  valid: boolean;
  /** The layers that ran: only `xsd` when the document is too broken for the rules. */
  layers: { id: LayerId; valid: boolean }[];
  findings: Finding[];
}

/** The rule of every finding of the `xsd` layer. */
export const SCHEMA_RULE = "UBL_SCHEMA";

/** The rule of a finding that stands where the official pack would stop with an evaluation error. */
export const EVALUATION_RULE = "EVALUATION_ERROR";

export const MAX_FINDINGS = 200;

const MAX_QUOTED = 60;

/** A caller's value, cut to a length that suits a message. */
export function shortened(value: string, length = MAX_QUOTED): string {
  return value.length > length ? `${value.slice(0, length).toWellFormed()}…` : value;
}

/** What every engine says of input that it cannot read as a document. */
export function unreadableReport(rulePackId: string, message: string, line = 1): Report {
  const finding: Finding = { rule: SCHEMA_RULE, severity: "fatal", layer: "xsd", path: "/", message, detail: { line } };
  return reportOf(rulePackId, ["xsd"], [finding]);
}

/** Judges each layer that ran by all of its findings, and lists the first 200. */
export function reportOf(rulePackId: string, layerIds: readonly LayerId[], findings: readonly Finding[]): Report {
  const layers = layerIds.map((id) => ({
    id,
    valid: !findings.some((finding) => finding.layer === id && finding.severity !== "warning"),
  }));
  return { rulePackId, valid: layers.every((layer) => layer.valid), layers, findings: findings.slice(0, MAX_FINDINGS) };
}
