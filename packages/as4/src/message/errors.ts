import { Malformed } from "../xml/dom.ts";
import { OtherAlgorithm } from "../xml/signature.ts";

/** The errors of ebMS and AS4 that we give, by their short descriptions. */
export const ERRORS = {
  ValueInconsistent: { code: "EBMS:0003", category: "Content", origin: "ebMS" },
  Other: { code: "EBMS:0004", category: "Content", origin: "ebMS" },
  MimeInconsistency: { code: "EBMS:0007", category: "Unpackaging", origin: "ebMS" },
  InvalidHeader: { code: "EBMS:0009", category: "Unpackaging", origin: "ebMS" },
  ProcessingModeMismatch: { code: "EBMS:0010", category: "Processing", origin: "ebMS" },
  ExternalPayloadError: { code: "EBMS:0011", category: "Content", origin: "ebMS" },
  FailedAuthentication: { code: "EBMS:0101", category: "Processing", origin: "security" },
  FailedDecryption: { code: "EBMS:0102", category: "Processing", origin: "security" },
  PolicyNoncompliance: { code: "EBMS:0103", category: "Processing", origin: "security" },
  DecompressionFailure: { code: "EBMS:0303", category: "Communication", origin: "ebMS" },
} as const;

export type ErrorName = keyof typeof ERRORS;

export const NOT_SERVICED = "PEPPOL:NOT_SERVICED";

/** Thrown within this package only. Callers get a value. */
export class EbmsError extends Error {
  readonly error: ErrorName;

  constructor(error: ErrorName, detail: string) {
    super(detail);
    this.error = error;
  }
}

/** Runs one step of reading, and gives malformed XML the error that belongs to that step. */
export function failingAs<Result>(error: ErrorName, step: () => Result): Result {
  try {
    return step();
  } catch (cause) {
    if (!(cause instanceof Malformed)) throw cause;
    throw new EbmsError(cause instanceof OtherAlgorithm ? "PolicyNoncompliance" : error, cause.message);
  }
}
