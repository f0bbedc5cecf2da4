import { randomUUID } from "node:crypto";
import { type Envelope, envelopeOf } from "@falaj/invoice";
import { anInvoice, withLines } from "@falaj/invoice/testing";
import type { Falaj, Session } from "@falaj/tests/harness";
import { Pool } from "undici";

const CONNECTIONS = 32;

export type Target = Pick<Session, "url" | "headers">;

/** A stranger is no tenant here. */
export type Buyer = "stranger" | "demo-buyer";

export interface Round {
  readonly perSecond: number;
  readonly p50: number;
  readonly p99: number;
}

/** Each round signs in anew, since a long run outlasts a token. */
export function targetOf(falaj: Falaj): Target {
  return { url: falaj.credentials.baseUrl, headers: () => falaj.tenant("demo").erp.headers() };
}

/** Two lines, from `demo`. */
export function envelopeTo(buyer: Buyer): Envelope {
  const stranger = { endpoint: { value: "1000000009" }, taxRegistrationId: "100000000900003" };
  return envelopeOf(
    anInvoice({ ...withLines(2), id: "ID", uuid: "UUID", buyer: buyer === "stranger" ? stranger : {} }),
  );
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
}

/** Posts new invoices, and fails unless each is admitted. The clock stops when `finish` resolves. */
export async function post(
  { url, headers }: Target,
  envelope: Envelope,
  count: number,
  finish: () => Promise<unknown> = async () => {},
): Promise<Round> {
  const template = JSON.stringify(envelope);
  const pool = new Pool(url, { connections: CONNECTIONS });
  const request = {
    method: "POST",
    path: "/ingest",
    headers: { ...(await headers()), "content-type": "application/json" },
  };
  const series = Date.now().toString(36);
  const latencies: number[] = [];
  let sent = 0;

  const keepPosting = async (): Promise<void> => {
    while (sent++ < count) {
      const body = template.replace('"ID"', `"${series}-${sent}"`).replace('"UUID"', `"${randomUUID()}"`);
      const postedAt = performance.now();
      const answer = await pool.request({ ...request, body });
      const text = await answer.body.text();
      if (answer.statusCode !== 201) throw new Error(`An invoice got ${answer.statusCode}: ${text}`);
      latencies.push(performance.now() - postedAt);
    }
  };
  const startedAt = performance.now();
  await Promise.all(Array.from({ length: CONNECTIONS }, keepPosting));
  await finish();
  const seconds = (performance.now() - startedAt) / 1000;
  await pool.close();
  return { perSecond: count / seconds, p50: percentile(latencies, 0.5), p99: percentile(latencies, 0.99) };
}
