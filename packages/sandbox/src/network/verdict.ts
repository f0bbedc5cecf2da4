import type { TransmissionStatus } from "@falaj/contracts/network";
import type { SandboxRecord } from "@falaj/contracts/sandbox";
import type { RulePackId } from "@falaj/invoice";
import { receiptOfMls, SANDBOX_IDS } from "@falaj/peppol";
import { isInvoiceDocument } from "@falaj/ubl";
import { mlsIn } from "@falaj/ubl/mls";
import { MLS, type Sbdh, TAX_REPORT, textAt, type Unreadable } from "@falaj/ubl/sbdh";
import { problemsOfInvoice, problemsOfMls, problemsOfTaxReport, sourceDocumentOf } from "./checks.ts";
import type { Register } from "./look-up.ts";

type MlsResult = NonNullable<TransmissionStatus["mls"]>;

/** What the sandbox makes of one envelope. */
export interface Verdict extends Omit<TransmissionStatus, "instanceId"> {
  readonly kind: NonNullable<SandboxRecord["kind"]>;
  readonly subject?: string | undefined;
  /** It goes on to a local tenant, whose own MLS will answer it. */
  readonly isForTenant?: boolean;
  /** It is an MLS, and this is the result that it gives to the transmission named by `subject`. */
  readonly relays?: MlsResult;
}

export interface Receivers extends Pick<Register, "strangers"> {
  readonly packs: readonly RulePackId[];
  readonly local: ReadonlySet<string>;
}

const DELIVERED = { state: "sandbox-delivered", outcome: "success" } as const;
const LISTED_PROBLEMS = 20;

export function verdictOn(instanceId: string, envelope: Sbdh | Unreadable, receivers: Receivers): Verdict {
  if (envelope.kind === "unreadable") return { kind: "unknown", transport: undelivered(envelope.reason) };
  if (envelope.instanceId !== instanceId) {
    return { kind: "unknown", transport: undelivered("The envelope has another InstanceIdentifier.") };
  }
  if (isInvoiceDocument(envelope.payload)) return onInvoice(envelope, receivers);
  if (envelope.payload.name === TAX_REPORT.root) return onTaxReport(envelope);
  if (envelope.payload.name === MLS.root) return onMls(envelope);
  return { kind: "unknown", transport: undelivered("No receiver takes this type of document.") };
}

function onInvoice(envelope: Sbdh, { local, strangers, packs }: Receivers): Verdict {
  const about = { kind: "invoice", subject: textAt(envelope.payload, "cbc:ID") } as const;
  if (about.subject?.endsWith("-FAIL-TRANSPORT")) {
    return { ...about, transport: undelivered("The invoice's id ends in -FAIL-TRANSPORT.") };
  }
  if (local.has(envelope.receiver)) return { ...about, transport: DELIVERED, isForTenant: true };
  if (strangers === "fail") {
    const remedy = "Make it a tenant's participant, or set FALAJ_SANDBOX_STRANGERS=accept.";
    return { ...about, transport: undelivered(`${envelope.receiver} is not on the network. ${remedy}`) };
  }
  const detail = `Sandbox: ${envelope.receiver} is no local tenant, so a stand-in took the document.`;
  return { ...about, transport: { ...DELIVERED, detail }, mls: answerTo(envelope, problemsOfInvoice(envelope, packs)) };
}

function onTaxReport(envelope: Sbdh): Verdict {
  const subject = textAt(sourceDocumentOf(envelope.payload), "cbc:ID");
  const mustFail = subject?.endsWith("-FAIL-REPORT") && textAt(envelope.payload, "pxs:ReporterRole") === "01";
  const problems = mustFail
    ? ["The invoice's id ends in -FAIL-REPORT."]
    : problemsOfTaxReport(envelope, SANDBOX_IDS.taxAuthorityId);
  return { kind: "tax-report", subject, transport: DELIVERED, mls: answerTo(envelope, problems) };
}

/** No MLS ever answers an MLS, so a bad one can only fail in transport. */
function onMls(envelope: Sbdh): Verdict {
  const read = mlsIn(envelope.payload);
  if (read.kind === "unreadable") return { kind: "mls", transport: undelivered(read.reason) };
  const about = { kind: "mls", subject: read.mls.answers } as const;
  const problems = problemsOfMls(envelope, read.mls);
  if (problems.length > 0) return { ...about, transport: undelivered(problems.join(" ")) };
  const { messageId, outcome, evidence } = receiptOfMls(read.mls);
  return { ...about, transport: DELIVERED, relays: { messageId, outcome, ...(evidence && { evidence }) } };
}

function answerTo({ instanceId }: Sbdh, problems: readonly string[]): MlsResult {
  const messageId = `sandbox-${instanceId}`;
  if (problems.length === 0) return { messageId, outcome: "POSITIVE" };
  return { messageId, outcome: "NEGATIVE", evidence: `Sandbox: ${problems.slice(0, LISTED_PROBLEMS).join("\n")}` };
}

function undelivered(reason: string): Verdict["transport"] {
  return { state: "sandbox-failed", outcome: "failure", detail: `Sandbox: ${reason}` };
}
