import { LOOKUP_FAILED } from "@falaj/contracts";
import type { Envelope, Poll, Submission } from "@falaj/contracts/network";
import { chunks, codeOf, messageOf, Unavailable } from "@falaj/platform";
import type { AccessPoint } from "../access-point.ts";
import type { Directory } from "../lookup/directory.ts";
import { saysNotRegistered } from "../receipts.ts";
import { type Ask, fieldOf, type PhossReply, pollOf, submissionOf } from "./answers.ts";
import { phossInbox } from "./inbox.ts";

export interface PhossOptions {
  readonly url: string;
  readonly token: string;
  readonly longestRequestMs: number;
}

const AT_ONCE = 16;
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

/** The phoss-ap access point, over its HTTP API. */
export function phossAccessPoint({ url, token, longestRequestMs }: PhossOptions, directory: Directory): AccessPoint {
  // The rest of the longest request is for the access point to finish what we have stopped waiting for.
  const newDeadline = (): AbortSignal => AbortSignal.timeout(Math.ceil(longestRequestMs / 4));

  const request = async (path: string, signal: AbortSignal, body?: Uint8Array): Promise<PhossReply> => {
    const headers = {
      "x-token": token,
      accept: "application/json",
      ...(body && { "content-type": "application/xml" }),
    };
    const method = body ? "POST" : "GET";
    const response = await fetch(`${url}/api/${path}`, { method, headers, body, signal, redirect: "manual" });
    return { status: response.status, body: Buffer.from(await response.arrayBuffer()) };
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

  const ask: Ask = (path) =>
    request(path, newDeadline()).catch((cause: unknown) => {
      throw new Unavailable("The access point is not answering.", { cause });
    });

  /** phoss-ap takes any failure of DNS for "not registered", and gives up. So we ask for ourselves. */
  const pollOne = async (instanceId: string): Promise<Poll> => {
    const reply = await ask(`outbound/status/${encodeURIComponent(instanceId)}?includeArchive=true`);
    const poll = pollOf(instanceId, reply);
    const transport = poll.kind === "known" ? poll.status.transport : undefined;
    if (transport?.outcome !== "failure" || !saysNotRegistered(transport)) return poll;
    const found = await directory.lookUp(fieldOf(reply, "receiverID")?.split("::").at(-1) ?? "");
    if (found.kind === "not-registered") return poll;
    return { kind: "known", status: { instanceId, transport: { ...transport, state: LOOKUP_FAILED } } };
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
      fewAtOnce(instanceIds, pollOne).catch((error: unknown) =>
        instanceIds.map(() => ({ kind: "no-answer", reason: messageOf(error) })),
      ),
    ...phossInbox(ask),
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
