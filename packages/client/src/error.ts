import type { ErrorBody } from "@falaj/contracts";
import type { Violation } from "@falaj/invoice";

/** A refusal that the method has no result for, or an outage that outlasted the retries. */
export class FalajError extends Error {
  override readonly name = "FalajError";
  /** Undefined when no answer came. A submission may then have been admitted: send the same again. */
  readonly status: number | undefined;
  readonly violations: Violation[];
  /** Finds the request in the server's logs. */
  readonly requestId: string | undefined;

  constructor(message: string, facts: Partial<Pick<FalajError, "status" | "violations" | "requestId">> = {}) {
    super(message);
    this.status = facts.status;
    this.violations = facts.violations ?? [];
    this.requestId = facts.requestId;
  }
}

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly bytes: Uint8Array;
  /** Undefined unless the answer is JSON. */
  readonly json: unknown;
}

type Refusal = Partial<ErrorBody & { violations: Violation[]; error_description: string }>;

export function refusalOf(request: string, { status, json }: Answer): FalajError {
  const { violations, message, error_description, error, requestId } = (json ?? {}) as Refusal;
  const reason = violations?.map((each) => each.message).join(" ") ?? message ?? error_description ?? error;
  return new FalajError(`${request} answered ${status}${reason ? `: ${reason}` : "."}`, {
    status,
    violations,
    requestId,
  });
}
