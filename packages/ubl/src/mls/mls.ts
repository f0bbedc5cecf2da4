/** One reason for a rejection: `SV` schema, `BV` rule, `BW` warning, `FD` failure of delivery. */
export interface MlsIssue {
  readonly reason: string;
  /** An XPath into the document, or `NA`. */
  readonly location: string;
  readonly description: string;
}

/** A Message Level Status: what a receiving provider made of one envelope. */
export interface Mls {
  readonly id: string;
  /** Providers, such as `0242:000001`, not taxpayers. */
  readonly sender: string;
  readonly receiver: string;
  /** The instance identifier of the envelope that it answers. */
  readonly answers: string;
  /** `AP` delivered, `AB` forwarded without confirmation, `RE` rejected. */
  readonly code: "AP" | "AB" | "RE";
  /** A rejection needs a description and at least one issue. */
  readonly description?: string | undefined;
  readonly issues: readonly MlsIssue[];
}
