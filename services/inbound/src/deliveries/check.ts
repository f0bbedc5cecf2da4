import type { Api, CallContext } from "@falaj/contracts";
import type { Finding, Reception } from "@falaj/contracts/ledger";
import type { validatorContract } from "@falaj/contracts/validator";
import type { Opened } from "./open.ts";

export interface Judge {
  readonly validator: Api<typeof validatorContract>;
  readonly envelopeMismatch: "reject" | "accept";
}

/** Has a document scanned and judged by the official rules. Rejects with `Unavailable` when there is no verdict. */
export async function check(
  { validator, envelopeMismatch }: Judge,
  { envelope, sbdh, uuid, contentHash, mismatches }: Opened,
  tenantId: string,
  caller: CallContext,
): Promise<Reception> {
  const { invoice, report, malware } = await validator.checkReceived({ bytes: envelope }, caller);
  const misaddressed = envelopeMismatch === "reject" ? mismatches : [];
  const objections = [...(malware ? [malwareFinding(malware)] : []), ...misaddressed];
  return {
    tenantId,
    instanceId: sbdh.instanceId,
    sender: sbdh.sender,
    receiver: sbdh.receiver,
    // A wrong envelope does not spend the UUID: the same document may come again in the right one.
    uuid: misaddressed.length > 0 ? null : uuid,
    envelope,
    contentHash,
    invoice: invoice && malware ? { ...invoice, attachments: undefined } : invoice,
    rulePackId: report.rulePackId,
    findings: report.valid && objections.length === 0 ? null : [...objections, ...report.findings],
  };
}

function malwareFinding(signature: string): Finding {
  const message = `The malware scan refused the document or a file in it (${signature}).`;
  return { rule: "ATTACHMENT_MALWARE", severity: "fatal", layer: "pint", path: "", message, detail: {} };
}
