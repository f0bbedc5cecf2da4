import { createHmac } from "node:crypto";
import { groupBy, sha256Of } from "@falaj/platform";
import type { Answer } from "../harness/index.ts";
import type { Receiver } from "../harness/receiver.ts";
import type { Caller } from "./callers.ts";
import type { Company, World } from "./world.ts";

type Item = Answer["body"];
export type ByInvoice = Map<string, Item[]>;

export interface CompanyRecords {
  readonly documents: ByInvoice;
  readonly admissions: ByInvoice;
  readonly events: ByInvoice;
  readonly chain: { valid: boolean };
}

/** What the public API lists and what the receivers noted, by invoice id. */
export interface Records {
  readonly transmissions: ByInvoice;
  readonly companies: Map<Company, CompanyRecords>;
}

export async function readRecords({ readTransmissions, companies }: World): Promise<Records> {
  const transmissions = await readTransmissions();
  const entries = companies.map(async (company) => [company, await recordsOf(company)] as const);
  return {
    transmissions: groupBy(transmissions, ({ subject }) => subject),
    companies: new Map(await Promise.all(entries)),
  };
}

/** Only what the checker reads is kept, so that a large run fits in memory. */
async function recordsOf({ erp, auditor, readEvents }: Company): Promise<CompanyRecords> {
  const documents = await allOf(erp, "/documents?limit=100", "cursor", (item) => {
    const { invoiceId, integrationId, direction, state } = item;
    return { invoiceId, integrationId, direction, state };
  });
  const admissions = await allOf(auditor, "/audit?action=document.admitted&limit=1000", "after", (item) => ({
    resource: item.resource,
    xmlSha256: item.details.xmlSha256,
  }));
  return {
    documents: groupBy(documents, ({ invoiceId }) => invoiceId),
    admissions: groupBy(admissions, ({ resource }) => resource),
    events: await readEvents(),
    chain: await auditor.read("/audit/verify"),
  };
}

export async function eventsInFeed(erp: Caller): Promise<ByInvoice> {
  return groupBy(await allOf(erp, "/events?limit=100", "after"), invoiceOf);
}

/** Reads those with a good signature. A repeat counts once only if it is the same to the byte. */
export function callbacksAt({ requests }: Receiver, secret: string): () => Promise<ByInvoice> {
  const events: ByInvoice = new Map();
  return async () => {
    for (const { headers, body } of requests.splice(0)) {
      const signature = createHmac("sha256", secret).update(`${headers["x-svc-timestamp"]}.${body}`).digest("hex");
      if (headers["x-svc-signature"] !== `sha256=${signature}`) continue;
      const [event, digest] = [JSON.parse(body), sha256Of(body)];
      const others = (events.get(invoiceOf(event)) ?? []).filter((other) => other.digest !== digest);
      events.set(invoiceOf(event), [...others, { type: event.type, digest }]);
    }
    return events;
  };
}

function invoiceOf({ document, integrationId }: Item): string {
  return document?.id ?? integrationId;
}

export async function allOf(
  caller: Caller,
  path: string,
  parameter: "cursor" | "after",
  keep = (item: Item): Item => item,
): Promise<Item[]> {
  const next = parameter === "cursor" ? "nextCursor" : "nextAfter";
  let page = await caller.read(path);
  const items = page.items.map(keep);
  // The feed of events always has a cursor, and ends with an empty page.
  while (page[next] && page.items.length > 0) {
    page = await caller.read(`${path}&${parameter}=${encodeURIComponent(page[next])}`);
    items.push(...page.items.map(keep));
  }
  return items;
}
