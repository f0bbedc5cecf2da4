import type { Envelope, Submission } from "@falaj/contracts/network";
import { chunks, codeOf, messageOf, Unavailable } from "@falaj/platform";
import type { AccessPoint } from "../access-point.ts";
import { type Answer, fieldOf, statusOf, submissionOf } from "./answers.ts";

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

  const find = async (direction: "inbound" | "outbound", instanceId: string): Promise<Answer | undefined> => {
    const path = `${direction}/status/${encodeURIComponent(instanceId)}?includeArchive=true`;
    const answer = await request(path, newDeadline()).catch((cause: unknown) => {
      throw new Unavailable("The access point is not answering.", { cause });
    });
    if (answer.status === 404) return undefined;
    if (answer.status === 200 && fieldOf(answer, "status")) return answer;
    throw new Unavailable(`The access point gave no status: it answered ${answer.status}.`);
  };

  return {
    network: "peppol",
    longestRequestMs,
    submit: (envelopes) => {
      // One deadline for all, since all became SENDING together.
      const deadline = newDeadline();
      return fewAtOnce(envelopes, (envelope) => submitOne(envelope, deadline));
    },
    status: async (instanceIds) => {
      const found = await fewAtOnce(instanceIds, async (instanceId) => {
        const answer = await find("outbound", instanceId);
        return answer ? [statusOf(instanceId, answer)] : [];
      });
      return found.flat();
    },
    // phoss-ap serves no documents: it pushes each to the bridge, which puts it into the notification.
    fetchInbound: async () => undefined,
    senderProviderOf: async (instanceId) => {
      const answer = await find("inbound", instanceId);
      const number = answer && /\d{6}$/.exec(fieldOf(answer, "c2SeatID") ?? "")?.[0];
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
