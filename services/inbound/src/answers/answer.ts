import type { Finding } from "@falaj/contracts/ledger";
import type { Inbox } from "@falaj/peppol";
import { type Queue, sha256Of, uuidFrom, type Write } from "@falaj/platform";
import type { Mls, MlsIssue } from "@falaj/ubl/mls";
import type { Sbdh } from "@falaj/ubl/sbdh";
import { tables } from "#tables";

/** An MLS that we owe. Who gets it is settled when it is written. */
export interface OwedAnswer {
  readonly id: string;
  readonly verdict: Pick<Mls, "answers" | "code" | "description" | "issues">;
  readonly mlsTo: string | undefined;
}

/** Six digits name the provider, and a suffix one of its access points. */
const PROVIDER = /^(0242:\d{6})(-\w{3,12}(\.[\w.~-]{3,24})?)?$/;

/**
 * Rejects an envelope that has any issue. A good one is acknowledged only if its sender asked, and with `AB`: the
 * document is stored for the buyer to collect, while `AP` would say that the buyer has confirmed it.
 */
export function answerTo(sbdh: Omit<Sbdh, "payload">, issues: readonly MlsIssue[]): OwedAnswer | undefined {
  const isRejected = issues.length > 0;
  if (!isRejected && sbdh.mlsType === "FAILURE_ONLY") return undefined;
  const description = isRejected ? "The document was rejected." : undefined;
  return {
    // It follows from the envelope, which therefore gets one MLS however often it is announced.
    id: uuidFrom(sha256Of(`${sbdh.sender}\n${sbdh.instanceId}`)),
    verdict: { answers: sbdh.instanceId, code: isRejected ? "RE" : "AB", description, issues },
    mlsTo: PROVIDER.test(sbdh.mlsTo ?? "") ? sbdh.mlsTo : undefined,
  };
}

/**
 * Who gets an answer, and after it who gets it if the first cannot be reached. The network vouches for the sending
 * provider, but anyone can write `MLS_TO`, so that counts only within the provider. Nobody, if the provider is unknown.
 */
export async function receiversOf(
  { verdict, mlsTo, deliveryId }: Pick<OwedAnswer, "verdict"> & { mlsTo: string | null; deliveryId?: string | null },
  accessPoint: Pick<Inbox, "senderProviderOf">,
): Promise<string[]> {
  const provider = await accessPoint.senderProviderOf(deliveryId ?? verdict.answers);
  if (!provider) return [];
  if (!mlsTo || mlsTo.toLowerCase() === provider.toLowerCase()) return [provider];
  return PROVIDER.exec(mlsTo)?.[1] === PROVIDER.exec(provider)?.[1] ? [mlsTo, provider] : [provider];
}

export function issueOf({ rule, severity, layer, path, message }: Finding): MlsIssue {
  const failure = layer === "xsd" ? "SV" : "BV";
  const reason = severity === "warning" ? "BW" : failure;
  return { reason, location: path, description: `${rule}: ${message}`.toWellFormed() };
}

export function oweAnswers(
  queue: Queue<null>,
  answers: readonly (OwedAnswer & { deliveryId: string; requestId: string })[],
): Write {
  return [
    tables.insertRows("answers", answers, ["id", "verdict", "mlsTo", "deliveryId"], {
      onConflict: (conflict) => conflict.doNothing(),
    }),
    queue.add(answers.map(({ id, requestId }) => ({ tenantId: "", id, payload: null, requestId }))),
  ];
}
