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
}

/** An ERP's callback endpoint on loopback, which stops with the test. */
export async function aReceiver(status = 204): Promise<Receiver> {
  const server = createServer(async (request, response) => {
    receiver.requests.push({ headers: request.headers, body: await text(request) });
    response.writeHead(receiver.status).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/callbacks`;
  const receiver: Receiver = { url, requests: [], status };
  return receiver;
}
