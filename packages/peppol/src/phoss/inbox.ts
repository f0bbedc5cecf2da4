import { Unavailable } from "@falaj/platform";
import { LRUCache } from "lru-cache";
import type { Inbox } from "../access-point.ts";
import { type Ask, fieldOf, jsonOf } from "./answers.ts";

interface Received {
  readonly sbdhInstanceID: string;
  readonly status: string;
  readonly c2SeatID?: string | null;
}

const PAGE = 500;
/** phoss-ap itself refused a `rejected` one. */
const SETTLED = ["forwarded", "rejected"];

export function phossInbox(ask: Ask): Inbox {
  const seats = new LRUCache<string, string>({ max: 20_000 });

  /** The newest first. It archives only what it has forwarded and reported, so the rest stays in this list. */
  async function* history(): AsyncGenerator<Received[]> {
    for (let offset = 0; ; offset += PAGE) {
      const reply = await ask(`ops/inbound/history?limit=${PAGE}&offset=${offset}`);
      const page = reply.status === 200 && (jsonOf(reply) as Received[]);
      if (!Array.isArray(page)) throw new Unavailable(`The access point gave no history: it answered ${reply.status}.`);
      for (const { sbdhInstanceID, c2SeatID } of page) if (c2SeatID) seats.set(sbdhInstanceID, c2SeatID);
      yield page;
      if (page.length < PAGE) return;
    }
  }

  const seatOf = async (instanceId: string): Promise<string | undefined> => {
    if (seats.has(instanceId)) return seats.get(instanceId);
    const reply = await ask(`inbound/status/${encodeURIComponent(instanceId)}?includeArchive=true`);
    if (reply.status === 200 || reply.status === 404) return fieldOf(reply, "c2SeatID");
    // Release 0.11.0 answers 500 for any envelope.
    for await (const _ of history()) if (seats.has(instanceId)) break;
    return seats.get(instanceId);
  };

  return {
    listUnforwarded: async () => {
      const ids: string[] = [];
      for await (const page of history()) {
        ids.push(...page.filter(({ status }) => !SETTLED.includes(status)).map((each) => each.sbdhInstanceID));
      }
      return ids;
    },
    fetchInbound: async (instanceId) => {
      const { status, body } = await ask(`ops/inbound/${encodeURIComponent(instanceId)}/payload`);
      if (status === 200 || status === 404) return status === 200 ? body : undefined;
      throw new Unavailable(`The access point gave no document: it answered ${status}.`);
    },
    senderProviderOf: async (instanceId) => {
      const number = /\d{6}$/.exec((await seatOf(instanceId)) ?? "")?.[0];
      return number && `0242:${number}`;
    },
  };
}
