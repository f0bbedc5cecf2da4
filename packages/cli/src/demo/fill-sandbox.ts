import { createHmac } from "node:crypto";
import type { IngestedItem } from "@falaj/contracts/files";
import type { Profile } from "@falaj/contracts/master-data";
import type { Invoice, Sbdh } from "@falaj/invoice";
import type { Draft } from "@falaj/invoice/calculator";
import { documentTypeOf, wrapInSbdh } from "@falaj/ubl/sbdh";
import type { Credentials } from "../local/credentials.ts";
import { type Send, session } from "../local/session.ts";
import { tokenFor } from "../local/tokens.ts";
import { businessDaysUntil } from "./business-days.ts";
import { buyerAbroad, localBuyers, products } from "./company.ts";
import { purchasesOn } from "./purchases.ts";
import { salesOn } from "./sales.ts";

/** Gives the first tenant a past, through the public API. Run again, it adds only the days that have passed since. */
export async function fillSandbox(credentials: Credentials, today = new Date()): Promise<void> {
  const {
    baseUrl,
    tokenUrl,
    tenants: [tenant],
    webhookSecrets,
  } = credentials;
  const { network } = (await session(baseUrl, "")("GET", "/info")) as { network: string };
  if (network !== "sandbox" || !tenant) throw new Error("--demo makes documents up, so it needs the sandbox network.");

  const api = session(baseUrl, await tokenFor(tokenUrl, tenant.admin), tenant.id);
  for (const partner of [...localBuyers, buyerAbroad]) await api("POST", "/partners", partner);
  for (const product of products) await api("POST", "/products", product);

  const days = businessDaysUntil(today);
  const company = (await api("GET", "/profile")) as Profile;
  // Month by month, so that sales and purchases mingle as they would have.
  for (const month of new Set(days.map(({ date }) => date.slice(0, 7)))) {
    const ofMonth = days.filter(({ date }) => date.startsWith(month));
    for (const purchase of purchasesOn(ofMonth, company)) await receive(api, purchase, webhookSecrets.inbound);
    await issue(api, salesOn(ofMonth));
  }
}

async function issue(api: Send, spreadsheet: string): Promise<void> {
  if (!spreadsheet) return;
  const { items } = (await api("POST", "/ingest/file", spreadsheet, { "content-type": "text/csv" })) as {
    items: IngestedItem[];
  };
  const refused = items.find(({ kind }) => kind === "invalid");
  if (refused) throw new Error(`The demo invoice ${refused.invoiceId} was refused: ${refused.violations[0]?.message}`);
}

/** Hands a supplier's invoice in as the access point would. */
async function receive(api: Send, draft: Draft, secret: string): Promise<void> {
  const { invoice } = (await api("POST", "/calculate/invoice", draft)) as { invoice: Invoice };
  const { ubl, sbdh } = (await api("POST", "/validate/invoice", invoice)) as { ubl: string; sbdh: Sbdh };
  const instanceId = invoice.uuid;
  const createdAt = new Date(invoice.issueDate);
  const { bytes } = wrapInSbdh(ubl, { ...sbdh, instanceId, createdAt, documentType: documentTypeOf(invoice) });
  const notice = JSON.stringify({ backendTxId: instanceId, document: bytes.toString("base64") });
  const signature = createHmac("sha256", secret).update(notice).digest("hex");
  await api("POST", "/inbound/webhook", notice, { "x-svc-signature": `sha256=${signature}` });
}
