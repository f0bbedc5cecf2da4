import type { X509Certificate } from "node:crypto";
import { gzipSync } from "node:zlib";
import { type HttpBody, type PackedMessage, packMessage, readSignal } from "@falaj/as4";
import type { Credential } from "@falaj/as4/pki";
import { routingOf } from "@falaj/peppol/as4";
import { readSbdh, type Sbdh } from "@falaj/ubl/sbdh";
import { Pool } from "undici";
import { CONCURRENCY, copyOf, timeEach } from "./load.ts";

/** Signed and encrypted ahead of a round, each with ids of its own. */
export function requestsOf(
  envelope: string,
  count: number,
  signer: Credential,
  to: X509Certificate,
): Promise<PackedMessage[]> {
  const sbdh = readSbdh(envelope) as Sbdh;
  const pack = (): Promise<PackedMessage> =>
    packMessage(routingOf(sbdh), gzipSync(copyOf(envelope, sbdh.instanceId)), signer, to);
  return Promise.all(Array.from({ length: count }, pack));
}

/** Gives the seconds that it took. Receipts are checked after the clock has stopped, to leave the receiver the cores. */
export async function post(url: string, requests: readonly PackedMessage[]): Promise<number> {
  const { origin, pathname: path } = new URL(url);
  const pool = new Pool(origin, { connections: CONCURRENCY });
  const answers = new Map<PackedMessage, HttpBody>();
  const seconds = await timeEach(requests, async (request) => {
    const headers = { "content-type": request.contentType };
    const answer = await pool.request({ method: "POST", path, headers, body: request.body });
    const body = Buffer.from(await answer.body.arrayBuffer());
    answers.set(request, { contentType: String(answer.headers["content-type"]), body });
  });
  await pool.close();
  for (const [request, answer] of answers) {
    if (readSignal(answer, request).kind !== "receipt") throw new Error(`${url} gave no sound receipt: ${answer.body}`);
  }
  return seconds;
}
