import type { Envelope, Submission } from "@falaj/contracts/network";
import { chunks, codeOf, messageOf, Unavailable } from "@falaj/platform";
import type { AccessPoint } from "../access-point.ts";
import { type Answer, fieldOf, pollOf, submissionOf } from "./answers.ts";

export interface PhossOptions {
  readonly url: string;
  readonly token: string;
  readonly longestRequestMs: number;
}

const AT_ONCE = 16;
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

/** The phoss-ap access point, over its HTTP API. */
export function phossAccessPoint({ url, token, longestRequestMs }: PhossOptions): AccessPoint {
  // The rest of the longest request is for the access point to finish what we have stopped waiting for.
  const newDeadline = (): AbortSignal => AbortSignal.timeout(Math.ceil(longestRequestMs / 4));

  const request = async (path: string, signal: AbortSignal, body?: Uint8Array): Promise<Answer> => {
    const headers = {
      "x-token": token,
      accept: "application/json",
      ...(body && { "content-type": "application/xml" }),
    };
    const method = body ? "POST" : "GET";
    const response = await fetch(`${url}/api/${path}`, { method, headers, body, signal, redirect: "manual" });
    return { status: response.status, text: await response.text() };
  };

  const submitOne = async ({ instanceId, bytes }: Envelope, deadline: AbortSignal): Promise<Submission> => {
    if (deadline.aborted) return { kind: "unsent", reason: "The access point is too slow to take it now." };
    try {
      return submissionOf(instanceId, await request("outbound/submit-sbd", deadline, bytes));
    } catch (error) {
      const cause = (error instanceof Error && error.cause) || error;
      return { kind: NEVER_CONNECTED.test(codeOf(cause) ?? "") ? "unsent" : "unconfirmed", reason: messageOf(cause) };
    }
  };

  const askAfter = (direction: "inbound" | "outbound", instanceId: string): Promise<Answer> => {
    const path = `${direction}/status/${encodeURIComponent(instanceId)}?includeArchive=true`;
    return request(path, newDeadline()).catch((cause: unknown) => {
      throw new Unavailable("The access point is not answering.", { cause });
    });
  };

  return {
    network: "peppol",
    longestRequestMs,
    submit: (envelopes) => {
      // One deadline for all, since all became SENDING together.
      const deadline = newDeadline();
      return fewAtOnce(envelopes, (envelope) => submitOne(envelope, deadline));
    },
    // An error about one transmission holds up no other. Silence ends the batch, or each would wait out its deadline.
    poll: (instanceIds) =>
      fewAtOnce(instanceIds, async (id) => pollOf(id, await askAfter("outbound", id))).catch((error: unknown) =>
        instanceIds.map(() => ({ kind: "no-answer", reason: messageOf(error) })),
      ),
    // phoss-ap serves no documents: it pushes each to the bridge, which puts it into the notification.
    fetchInbound: async () => undefined,
    senderProviderOf: async (instanceId) => {
      const answer = await askAfter("inbound", instanceId);
      const poll = pollOf(instanceId, answer);
      if (poll.kind === "no-answer") throw new Unavailable(poll.reason);
      const number = /\d{6}$/.exec(fieldOf(answer, "c2SeatID") ?? "")?.[0];
      return number && `0242:${number}`;
    },
  };
}

async function fewAtOnce<Item, Result>(
  items: readonly Item[],
  run: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const chunk of chunks(items, AT_ONCE)) results.push(...(await Promise.all(chunk.map(run))));
  return results;
}
