import type { Finding } from "@falaj/contracts/ledger";
import { insertRows, type Queue, sha256Of, sql, type Write } from "@falaj/platform";
import type { Mls, MlsIssue } from "@falaj/ubl/mls";
import type { Sbdh } from "@falaj/ubl/sbdh";

/** An MLS that we owe. Who gets it is settled when it is sent. */
export interface Answer {
  readonly id: string;
  readonly verdict: Pick<Mls, "answers" | "code" | "description" | "issues">;
  readonly mlsTo: string | undefined;
}

const PROVIDER = /^0242:\d{6}(-\w{3,12}(\.[\w.~-]{3,24})?)?$/;

/** Accepts an envelope, or with any issue rejects it. A sender that wants to hear only of failures gets no more. */
export function answerTo(sbdh: Omit<Sbdh, "payload">, issues: readonly MlsIssue[]): Answer | undefined {
  const isRejected = issues.length > 0;
  if (!isRejected && sbdh.mlsType === "FAILURE_ONLY") return undefined;
  const description = isRejected ? "The document was rejected." : undefined;
  return {
    id: answerIdOf(sbdh),
    verdict: { answers: sbdh.instanceId, code: isRejected ? "RE" : "AP", description, issues },
    mlsTo: PROVIDER.test(sbdh.mlsTo ?? "") ? sbdh.mlsTo : undefined,
  };
}

export function issueOf({ rule, severity, layer, path, message }: Finding): MlsIssue {
  const failure = layer === "xsd" ? "SV" : "BV";
  const reason = severity === "warning" ? "BW" : failure;
  return { reason, location: path, description: `${rule}: ${message}`.toWellFormed() };
}

export function oweAnswers(queue: Queue<null>, answers: readonly (Answer & { requestId: string })[]): Write {
  return [
    insertRows(
      sql`inbound.answers`,
      answers,
      { id: "text", verdict: "json", mlsTo: "text" },
      sql`ON CONFLICT DO NOTHING`,
    ),
    queue.add(answers.map(({ id, requestId }) => ({ tenantId: "", id, payload: null, requestId }))),
  ];
}

/** A version 8 UUID that follows from the envelope, which therefore gets one MLS however often it is announced. */
function answerIdOf({ sender, instanceId }: Omit<Sbdh, "payload">): string {
  const hex = sha256Of(`${sender}\n${instanceId}`);
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
