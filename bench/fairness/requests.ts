import { randomUUID } from "node:crypto";
import { template } from "@falaj/csv";
import { anEnvelope, withLines } from "@falaj/invoice/testing";
import type { Tenant } from "@falaj/tests/harness";
import type { Pool } from "undici";

/** Plain data, so that another process can send as this tenant. */
export interface Sender {
  readonly url: string;
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly party: Tenant["party"];
  /** Of an invoice that the tenant has. */
  readonly invoiceId: string;
}

export interface Request {
  readonly path: string;
  /** With it, the request is a POST. */
  readonly body?: string;
  readonly type?: string;
}

export const ANY_TIME = "from=2000-01-01&to=2100-01-01";

/** Makes new invoices to a stranger, at little cost to the process that sends them. */
export function invoices(seller: Sender["party"], lines: number, part?: "invoice"): () => string {
  const buyer = { endpoint: { value: "1000000009" }, taxRegistrationId: "100000000900003" };
  const envelope = anEnvelope({ ...withLines(lines), id: "ID", uuid: "UUID", seller, buyer });
  const text = JSON.stringify(part ? envelope[part] : envelope);
  return () => text.replace('"ID"', `"${randomUUID()}"`).replace('"UUID"', `"${randomUUID()}"`);
}

const [header, ...rows] = Buffer.from(template("csv")).toString().trim().split("\r\n");

/** The template's invoice, under so many new numbers. */
export function csvOf(count: number): Pick<Request, "body" | "type"> {
  const series = randomUUID().slice(0, 8);
  const all = Array.from({ length: count }, (_, at) => rows.join("\n").replaceAll("EXAMPLE-1", `${series}-${at}`));
  return { body: [header, ...all].join("\n"), type: "text/csv" };
}

/** Reads the whole answer. It throws unless that is a success, or the 503 with which overload is shed. */
export async function send(pool: Pool, { headers }: Sender, request: Request): Promise<"served" | "shed"> {
  const { path, body, type = "application/json" } = request;
  const answer = await pool.request(
    body
      ? { method: "POST", path, headers: { ...headers, "content-type": type }, body }
      : { method: "GET", path, headers },
  );
  if (answer.statusCode >= 300 && answer.statusCode !== 503) {
    throw new Error(`${path} answered ${answer.statusCode}: ${await answer.body.text()}`);
  }
  await answer.body.arrayBuffer();
  return answer.statusCode === 503 ? "shed" : "served";
}
