import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { type AccessPointKeys, type HttpBody, openMessage } from "@falaj/as4";
import { readMls } from "@falaj/ubl/mls";
import { readSbdh, textAt } from "@falaj/ubl/sbdh";
import { LOOPBACK } from "../../real/servers/ports.ts";

interface Reply extends HttpBody {
  readonly status: number;
}

/** One request to the deployment's `/as4`. */
export interface Passage {
  readonly kind: "invoice" | "mls";
  /** The invoice's number, or the id of the envelope that the MLS answers. */
  readonly subject: string;
  readonly instanceId: string;
  readonly envelope: Buffer;
  /** Gives the request to the gateway. Nobody gets the reply unless it is passed on. */
  forward(): Promise<Reply>;
  /** What the gateway answered, once it has. */
  result?: "receipt" | "no receipt";
  /** The connection closed, and the sender had no reply. */
  isCutOff: boolean;
}

export interface As4Proxy {
  readonly url: string;
  readonly passages: readonly Passage[];
  gatewayUrl: string;
  /** Gives the reply that the sender is to get. Without one, its connection is cut. */
  handle(passage: Passage): Promise<Reply | undefined>;
  close(): void;
}

export const passOn: As4Proxy["handle"] = (passage) => passage.forward();

/** Stands where a TLS proxy would. It has the receiver's key, to tell what each request carries. */
export async function startAs4Proxy(keys: AccessPointKeys): Promise<As4Proxy> {
  const passages: Passage[] = [];

  const relay = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const message = { body: await buffer(request), contentType: request.headers["content-type"] ?? "" };
    const passage: Passage = {
      ...(await contentOf(message, keys)),
      isCutOff: response.destroyed,
      forward: async () => {
        const reply = await post(`${proxy.gatewayUrl}${request.url}`, message);
        passage.result = /<\w+:Receipt\b/.test(String(reply.body)) ? "receipt" : "no receipt";
        return reply;
      },
    };
    response.once("close", () => {
      passage.isCutOff = !response.writableEnded;
    });
    passages.push(passage);
    const reply = await proxy.handle(passage);
    if (reply) response.writeHead(reply.status, { "content-type": reply.contentType }).end(reply.body);
    else response.destroy();
  };

  // A sender may die in the middle of its request.
  const server = createServer((request, response) => relay(request, response).catch(() => response.destroy()));
  await once(server.listen(0, LOOPBACK), "listening");
  const proxy: As4Proxy = {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    passages,
    gatewayUrl: "",
    handle: passOn,
    close: () => server.close().closeAllConnections(),
  };
  return proxy;
}

async function contentOf(message: HttpBody, keys: AccessPointKeys) {
  const opened = await openMessage(message, keys);
  if (!("envelope" in opened)) throw new Error("The message cannot be opened.");
  const { envelope } = opened;
  const [sbdh, answer] = [readSbdh(envelope), readMls(envelope)];
  if (sbdh.kind === "unreadable") throw new Error(sbdh.reason);
  const { instanceId, payload } = sbdh;
  return answer.kind === "mls"
    ? ({ kind: "mls", subject: answer.mls.answers, instanceId, envelope } as const)
    : ({ kind: "invoice", subject: textAt(payload, "cbc:ID") ?? "", instanceId, envelope } as const);
}

async function post(url: string, { body, contentType }: HttpBody): Promise<Reply> {
  // A kept connection that the gateway closes just then would be a fault that nobody planned.
  const headers = { "content-type": contentType, connection: "close" };
  const response = await fetch(url, { method: "POST", headers, body });
  return {
    status: response.status,
    contentType: response.headers.get("content-type") ?? "",
    body: Buffer.from(await response.arrayBuffer()),
  };
}
