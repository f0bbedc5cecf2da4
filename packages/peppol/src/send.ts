import type { Receipt } from "@falaj/contracts";
import type { Envelope, Poll, Submission } from "@falaj/contracts/network";
import type { AccessPoint } from "./access-point.ts";
import { receiptsOf } from "./receipts.ts";

/** An envelope whose transmission the caller has already committed as SENDING. */
export interface Outgoing extends Envelope {
  /** Null if the caller has only now made it SENDING; else for how long it has been, by the database's clock. */
  readonly sendingForMs: number | null;
}

export type SendResult =
  /** The access point has it. The receipts are the results that it already knows. */
  | { readonly kind: "handed-over"; readonly receipts: Receipt[] }
  /** The access point will never send it. The receipts hold the failure. */
  | { readonly kind: "refused"; readonly receipts: Receipt[] }
  /** The access point does not have it: take it out of SENDING, and begin again later. */
  | { readonly kind: "unsent"; readonly reason: string; readonly retryAfterMs: number }
  /** It may be on its way: leave it SENDING, with its time unchanged, and come back later. */
  | { readonly kind: "unconfirmed"; readonly reason: string; readonly retryAfterMs: number };

const RETRY_AFTER_MS = 2_000;

/**
 * The one routine that sends invoices, tax reports and MLS. An access point sends again whatever it is given again,
 * so a transmission that was found SENDING is never submitted: it is polled, and comes back `unsent` only when the
 * access point has not known it for longer than its longest request. Gives one result for each, in order.
 */
export async function send(accessPoint: AccessPoint, batch: readonly Outgoing[]): Promise<SendResult[]> {
  const fresh = batch.filter(({ sendingForMs }) => sendingForMs === null);
  const interrupted = batch.filter(({ sendingForMs }) => sendingForMs !== null);
  const [submitted, polled] = await Promise.all([submit(accessPoint, fresh), poll(accessPoint, interrupted)]);
  const results = new Map([...submitted, ...polled]);
  return batch.map(({ instanceId }) => results.get(instanceId) ?? unconfirmed());
}

async function submit(accessPoint: AccessPoint, batch: readonly Outgoing[]): Promise<[string, SendResult][]> {
  if (batch.length === 0) return [];
  const submissions = await accessPoint.submit(batch);
  return batch.flatMap(({ instanceId }, index) => {
    const submission = submissions[index];
    return submission ? [[instanceId, resultOf(instanceId, submission)]] : [];
  });
}

function resultOf(instanceId: string, submission: Submission): SendResult {
  switch (submission.kind) {
    case "accepted":
      return { kind: "handed-over", receipts: submission.status ? receiptsOf(submission.status) : [] };
    case "refused": {
      const transport = { state: "refused", outcome: "failure", detail: submission.reason } as const;
      return { kind: "refused", receipts: receiptsOf({ instanceId, transport }) };
    }
    default:
      return { ...submission, retryAfterMs: RETRY_AFTER_MS };
  }
}

async function poll(accessPoint: AccessPoint, batch: readonly Outgoing[]): Promise<[string, SendResult][]> {
  if (batch.length === 0) return [];
  const polls = await accessPoint.poll(batch.map(({ instanceId }) => instanceId));
  return batch.map(({ instanceId, sendingForMs }, index) => [
    instanceId,
    resultOfPoll(polls[index]) ?? unknownFor(sendingForMs ?? 0, accessPoint),
  ]);
}

/** Undefined if the access point says that it does not know the transmission. */
export function resultOfPoll(poll: Poll | undefined): SendResult | undefined {
  if (poll?.kind === "unknown") return undefined;
  if (poll?.kind === "known") return { kind: "handed-over", receipts: receiptsOf(poll.status) };
  return unconfirmed(poll?.reason);
}

function unknownFor(elapsedMs: number, { longestRequestMs }: AccessPoint): SendResult {
  if (elapsedMs > longestRequestMs) {
    return { kind: "unsent", reason: "The access point never received it.", retryAfterMs: 0 };
  }
  return unconfirmed("The access point does not know it yet.");
}

function unconfirmed(reason = "The access point did not answer."): SendResult {
  return { kind: "unconfirmed", reason, retryAfterMs: RETRY_AFTER_MS };
}
