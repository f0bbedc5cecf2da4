import type { Api, CallContext } from "@falaj/contracts";
import type { Reception } from "@falaj/contracts/ledger";
import type { validatorContract } from "@falaj/contracts/validator";
import type { Opened } from "./open.ts";

export type Validator = Api<typeof validatorContract>;
export type Finding = NonNullable<Reception["findings"]>[number];

/** Has a document scanned and judged by the official rules. Rejects with `Unavailable` when there is no verdict. */
export async function check(
  validator: Validator,
  { envelope, sbdh, uuid, contentHash }: Opened,
  tenantId: string,
  caller: CallContext,
): Promise<Reception> {
  const { invoice, report, malware } = await validator.checkReceived({ bytes: envelope }, caller);
  const findings = [...(malware ? [malwareFinding(malware)] : []), ...report.findings];
  return {
    tenantId,
    instanceId: sbdh.instanceId,
    sender: sbdh.sender,
    receiver: sbdh.receiver,
    uuid,
    envelope,
    contentHash,
    invoice: invoice && malware ? { ...invoice, attachments: undefined } : invoice,
    rulePackId: report.rulePackId,
    findings: report.valid && !malware ? null : findings,
  };
}

function malwareFinding(signature: string): Finding {
  const message = `The document or a file in it holds malware (${signature}).`;
  return { rule: "ATTACHMENT_MALWARE", severity: "fatal", layer: "pint", path: "", message, detail: {} };
}
