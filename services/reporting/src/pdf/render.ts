import type { Api, CallContext, Network } from "@falaj/contracts";
import type { DocumentKey, ledgerContract } from "@falaj/contracts/ledger";
import type { PdfResult } from "@falaj/contracts/reporting";
import { isSelfBilled, withoutBlanks } from "@falaj/invoice";
import { type Logger, messageOf, type Queryable } from "@falaj/platform";
import type { Html } from "./html.ts";
import { invoicePage } from "./layout/page.ts";
import { readLogo } from "./logos.ts";
import type { PdfQueue } from "./pdf-queue.ts";

interface Renderer {
  readonly db: Queryable;
  readonly ledger: Api<typeof ledgerContract>;
  readonly pdfs: PdfQueue;
  readonly network: Network;
  readonly testNetwork: boolean;
  readonly log: Logger;
}

export async function renderPdf(
  { db, ledger, pdfs, network, testNetwork, log }: Renderer,
  key: DocumentKey,
  context: CallContext,
): Promise<PdfResult | null> {
  const [detail, [stored]] = await Promise.all([
    ledger.getDocument(key, context),
    ledger.getInvoices({ tenantId: key.tenantId, integrationIds: [key.integrationId] }, context),
  ]);
  if (!detail || !stored) return null;

  // What went to the sandbox stays marked after the service has moved to the real network.
  const { outbound, reporting } = detail.dispatch;
  const sandbox = [{ network }, ...outbound, ...reporting].some((each) => each.network === "sandbox");
  // The head of the page is the seller's.
  const isSeller = detail.direction === "outbound" && !isSelfBilled(stored.invoice);
  const logo = isSeller ? await readLogo(db, key.tenantId) : null;
  let page: Html;
  try {
    page = invoicePage(withoutBlanks(stored.invoice), {
      sandbox,
      testNetwork,
      logo,
      rejected: detail.rejection !== undefined,
    });
  } catch (error) {
    return { kind: "failed", reason: `The document's content cannot be laid out: ${messageOf(error)}` };
  }

  const printed = await pdfs.print(page, key.tenantId);
  if (printed.kind === "printed") return { ...printed, invoiceId: stored.invoice.id };
  if (printed.kind === "busy") return printed;
  log.warn({ err: printed.cause, requestId: context.requestId }, printed.reason);
  return { kind: "failed", reason: printed.reason };
}
