import { createHmac } from "node:crypto";
import { groupBy } from "@falaj/platform";
import type { Answer } from "../harness/index.ts";
import type { Receiver } from "../harness/receiver.ts";
import type { Caller } from "./callers.ts";
import type { Company, World } from "./world.ts";

type Item = Answer["body"];
type ByInvoice = Map<string, Item[]>;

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

async function recordsOf(company: Company): Promise<CompanyRecords> {
  const { erp, auditor } = company;
  const documents = await allOf(erp, "/documents?limit=100", "cursor", "nextCursor");
  const admissions = await allOf(auditor, "/audit?action=document.admitted&limit=1000", "after", "nextAfter");
  return {
    documents: groupBy(documents, ({ invoiceId }) => invoiceId),
    admissions: groupBy(admissions, ({ resource }) => resource),
    events: await eventsOf(company),
    chain: await auditor.read("/audit/verify"),
  };
}

export async function eventsOf(company: Company): Promise<ByInvoice> {
  return groupBy(await company.readEvents(), ({ document, integrationId }) => document?.id ?? integrationId);
}

/** Those with a good signature. A repeat counts once only if it is the same to the byte. */
export function callbacksAt({ requests }: Receiver, secret: string): Item[] {
  const signed = requests.filter(({ headers, body }) => {
    const digest = createHmac("sha256", secret).update(`${headers["x-svc-timestamp"]}.${body}`).digest("hex");
    return headers["x-svc-signature"] === `sha256=${digest}`;
  });
  return [...new Set(signed.map(({ body }) => body))].map((body) => JSON.parse(body));
}

export async function allOf(caller: Caller, path: string, parameter: string, next: string): Promise<Item[]> {
  let page = await caller.read(path);
  const items = [...page.items];
  // The feed of events always has a cursor, and ends with an empty page.
  while (page[next] && page.items.length > 0) {
    page = await caller.read(`${path}&${parameter}=${encodeURIComponent(page[next])}`);
    items.push(...page.items);
  }
  return items;
}
