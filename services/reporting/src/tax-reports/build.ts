import type { EventData } from "@falaj/contracts";
import type { networkOf } from "@falaj/peppol";
import { messageOf } from "@falaj/platform";
import { checkSchema } from "@falaj/rulepacks";
import { TAX_REPORT, wrapInSbdh } from "@falaj/ubl/sbdh";
import { type TddVersion, writeTdd } from "@falaj/ubl/tdd";

export type ReportRequest = EventData["report.requested"];

export type Provider = ReturnType<typeof networkOf> & { readonly tddVersion: TddVersion };

type Built = { envelope: Uint8Array } | { failure: string };

/** The Tax Data Document for a stored document, in the envelope of its transmission. */
export function buildReport(request: ReportRequest, document: Uint8Array | undefined, provider: Provider): Built {
  if (!document) return failed("The ledger does not have the document.");
  const now = new Date();
  try {
    const tdd = writeTdd({
      document,
      type: request.rejected ? "failed" : "submit",
      breaksSchema: (root) => checkSchema(root).length > 0,
      role: request.leg === "C5_C2" ? "issuer" : "receiver",
      reporter: request.reporterId,
      provider: provider.providerId,
      taxAuthority: provider.taxAuthorityId,
      transportHeaderId: request.documentTxId ?? undefined,
      issuedAt: now,
      version: provider.tddVersion,
    });
    const { bytes } = wrapInSbdh(tdd, {
      instanceId: request.backendTxId,
      sender: request.reporterId,
      receiver: provider.taxAuthorityId,
      documentType: TAX_REPORT,
      createdAt: now,
      mlsTo: provider.providerId,
    });
    return { envelope: bytes };
  } catch (error) {
    // The same bytes would fail again, so the leg fails where its tenant can see it.
    return failed(messageOf(error));
  }
}

function failed(cause: string): Built {
  return { failure: `The tax report could not be built. ${cause}` };
}
