import { getDocument, getDocumentInvoice, getDocumentUbl, ledgerContract } from "@falaj/contracts/ledger";
import { mailContract } from "@falaj/contracts/mail";
import { isOutage } from "@falaj/platform";
import { decodeXml } from "@falaj/xml";
import type { Gateway } from "../gateway.ts";
import { type Caller, HttpError, type Served, serve } from "../http/index.ts";
import { found } from "./found.ts";

export function documentRoutes({ calls }: Gateway): Served[] {
  const ledger = calls.to(ledgerContract);
  const notifier = calls.to(mailContract);

  const storedUbl = async (caller: Caller, integrationId: string): Promise<{ bytes: Uint8Array; sha256: string }> => {
    const [artifact] = await ledger.getArtifacts(
      { tenantId: caller.tenantId, integrationIds: [integrationId] },
      caller,
    );
    return found(artifact);
  };
  const renderedUbl = async (caller: Caller, integrationId: string): Promise<{ bytes: Uint8Array; sha256: string }> => {
    const rendered = found(await ledger.renderUbl({ tenantId: caller.tenantId, integrationId }, caller));
    if (rendered === "unreadable") {
      throw new HttpError(422, "The document could not be read, so only its stored XML exists.");
    }
    return rendered;
  };

  return [
    serve(getDocument, async ({ caller, params: { integrationId } }) => {
      const key = { tenantId: caller.tenantId, integrationId };
      const document = found(await ledger.getDocument(key, caller));
      const emails = await notifier.listMails(key, caller).catch((error: unknown) => {
        if (!isOutage(error)) throw error;
      });
      return { status: 200, body: { ...document, ...(emails && { emails }) } };
    }),
    serve(getDocumentInvoice, async ({ caller, params: { integrationId } }) => {
      const [stored] = await ledger.getInvoices({ tenantId: caller.tenantId, integrationIds: [integrationId] }, caller);
      return { status: 200, body: found(stored).invoice };
    }),
    serve(getDocumentUbl, async ({ caller, params, query: { source = "stored" }, headers }) => {
      const { bytes, sha256 } = await (source === "stored" ? storedUbl : renderedUbl)(caller, params.integrationId);
      if (!prefersXml(headers.accept)) return { status: 200, body: { source, xml: textOf(bytes), sha256 } };
      // A received document may carry anything, and a browser must not run it.
      const asFile = { "content-type": "application/xml", "content-security-policy": "sandbox; default-src 'none'" };
      return { status: 200, body: bytes, headers: asFile };
    }),
  ];
}

function prefersXml(accept = ""): boolean {
  return /(application|text)\/(xml|json)/i.exec(accept)?.[2]?.toLowerCase() === "xml";
}

/** A rejected document need not be well encoded. */
function textOf(bytes: Uint8Array): string {
  try {
    return decodeXml(bytes);
  } catch {
    return Buffer.from(bytes).toString();
  }
}
