import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Receiver {
  readonly url: string;
  readonly requests: { headers: IncomingHttpHeaders; body: string }[];
  /** What it answers from now on. */
  status: number;
  close(): void;
}

/** One that stops with the test. */
export async function aReceiver(status?: number): Promise<Receiver> {
  const receiver = await startReceiver(status);
  onTestFinished(receiver.close);
  return receiver;
}

/** An ERP's callback endpoint on loopback. */
export async function startReceiver(status = 204): Promise<Receiver> {
  const server = createServer(async (request, response) => {
    // A sender may die in the middle of its request.
    const body = await text(request).catch(() => undefined);
    if (body !== undefined) receiver.requests.push({ headers: request.headers, body });
    response.writeHead(receiver.status).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/callbacks`;
  const receiver: Receiver = { url, requests: [], status, close: () => server.close().closeAllConnections() };
  return receiver;
}
