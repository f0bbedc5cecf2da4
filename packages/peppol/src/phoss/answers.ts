import type { Poll, Submission, TransmissionStatus } from "@falaj/contracts/network";
import { messageOf } from "@falaj/platform";

export interface PhossReply {
  readonly status: number;
  readonly body: Buffer;
}

/** GETs a path of its API. Throws when it gives no answer. */
export type Ask = (path: string) => Promise<PhossReply>;

/** `failed` is not among them: phoss-ap goes on trying by itself. */
const FINAL_STATES = new Map<string, "success" | "failure">([
  ["sent", "success"],
  ["rejected", "failure"],
  ["permanently_failed", "failure"],
]);

export function submissionOf(instanceId: string, answer: PhossReply): Submission {
  const { status } = answer;
  const body = jsonOf(answer);
  if (status === 200 && fieldOf(answer, "overallSuccess") === "true") {
    return { kind: "accepted", status: { instanceId, transport: { state: "sent", outcome: "success" } } };
  }
  // A bare string is a refusal before sending. A report of a failed send is not final, and needs a poll.
  if (status === 400 || (status === 422 && typeof body === "string")) {
    return { kind: "refused", reason: messageOf(typeof body === "string" ? body : answer.body) };
  }
  const reason = `The access point answered ${status}.`;
  // A wrong token, or sending switched off: the operator can mend either.
  return { kind: [401, 403, 404].includes(status) ? "unsent" : "unconfirmed", reason };
}

export function pollOf(instanceId: string, answer: PhossReply): Poll {
  if (answer.status === 404) return { kind: "unknown" };
  if (answer.status === 200 && fieldOf(answer, "status"))
    return { kind: "known", status: statusOf(instanceId, answer) };
  return { kind: "no-answer", reason: `The access point gave no status: it answered ${answer.status}.` };
}

function statusOf(instanceId: string, answer: PhossReply): TransmissionStatus {
  const state = fieldOf(answer, "status") ?? "";
  const outcome = FINAL_STATES.get(state);
  const detail = fieldOf(answer, "errorDetails");
  const mls = mlsOf(instanceId, fieldOf(answer, "mlsStatus"));
  return {
    instanceId,
    transport: { state, ...(outcome && { outcome }), ...(detail && { detail }) },
    ...(mls && { mls }),
  };
}

/** A status gives only the code of an MLS. Its own id and its reasons come through the bridge. */
function mlsOf(instanceId: string, mlsStatus: string | undefined): TransmissionStatus["mls"] {
  const messageId = `polled-${instanceId}`;
  if (mlsStatus === "received_ap" || mlsStatus === "received_ab") return { messageId, outcome: "POSITIVE" };
  if (mlsStatus === "received_re") return { messageId, outcome: "NEGATIVE", evidence: "The receiver answered RE." };
  return undefined;
}

/** A field of a JSON answer as text that is safe to store. */
export function fieldOf(answer: PhossReply, name: string): string | undefined {
  const value = (jsonOf(answer) as Record<string, unknown> | undefined)?.[name];
  return value === undefined || value === null ? undefined : messageOf(value);
}

export function jsonOf({ body }: PhossReply): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}
