import type { CallContext, DocumentHeader } from "@falaj/contracts";
import type { DocumentKey, Finding, Reception, ReceptionResult } from "@falaj/contracts/ledger";
import { routeClassOf } from "@falaj/invoice";
import { sha256Of } from "@falaj/platform";
import { tables } from "#tables";
import { citedBy } from "../credits/read.ts";
import { keyCancelledBy } from "../documents/cancellation.ts";
import { headerOf, keyOf } from "../documents/document.ts";
import { type NewDocument, storeNew } from "../documents/store.ts";
import type { Ledger } from "../ledger.ts";

type Findings = Reception["findings"];

export function receive(
  ledger: Ledger,
  receptions: readonly Reception[],
  { requestId }: CallContext,
): Promise<ReceptionResult[]> {
  const keys = receptions.flatMap((reception) => Object.values(keysOf(reception)));
  return storeNew(ledger, async () => {
    const stored = await ledger.db.query(
      tables
        .selectFrom("documents")
        .select(["tenantId", "integrationId", "contentHash", "rejection"])
        .where(tables.hasKeyIn("documents", keys, ["tenantId", "integrationId"])),
    );
    const held = new Map(stored.map((document) => [keyOf(document), document]));
    const documents: NewDocument[] = [];

    const results = receptions.map((reception): ReceptionResult => {
      const { usual, conflicting } = keysOf(reception);
      const first = held.get(keyOf(usual));
      const isConflicting = first !== undefined && first.contentHash !== reception.contentHash;
      const key = isConflicting ? conflicting : usual;
      const duplicate = held.get(keyOf(key));
      if (duplicate) return { integrationId: key.integrationId, created: false, findings: duplicate.rejection };

      const findings = isConflicting ? [uuidReused(reception), ...(reception.findings ?? [])] : reception.findings;
      held.set(keyOf(key), { ...key, contentHash: reception.contentHash, rejection: findings });
      documents.push(newDocument(key, reception, findings, requestId));
      return { integrationId: key.integrationId, created: true, findings };
    });
    return { documents, results };
  });
}

/** Suppliers' numbers collide, so a document is known by its sender and UUID; other content under those, by its own too. */
function keysOf({ tenantId, sender, uuid, contentHash }: Reception): Record<"usual" | "conflicting", DocumentKey> {
  const keyFrom = (...parts: string[]): DocumentKey => ({
    tenantId,
    integrationId: `in-${sha256Of(JSON.stringify(parts)).slice(0, 32)}`,
  });
  const name = uuid?.toLowerCase() || contentHash;
  return { usual: keyFrom(sender, name), conflicting: keyFrom(sender, name, contentHash) };
}

function uuidReused({ uuid }: Reception): Finding {
  return {
    rule: "UUID_NOT_UNIQUE",
    severity: "fatal",
    layer: "pint-ae",
    path: "/*/cbc:UUID",
    message: `The sender has already used the UUID ${uuid} for a document with other content. Send this one under a new UUID.`,
    detail: { field: "uuid" },
  };
}

function newDocument(key: DocumentKey, reception: Reception, findings: Findings, requestId: string): NewDocument {
  const { invoice, envelope, sender, receiver, contentHash } = reception;
  const unread: DocumentHeader = {
    uuid: reception.uuid ?? undefined,
    selfBilled: false,
    seller: { participantId: sender },
    buyer: { participantId: receiver },
    taxBreakdown: [],
  };
  const cited = invoice && findings === null && citedBy(invoice);
  return {
    ...key,
    credit: cited ? { cited } : undefined,
    direction: "inbound",
    contentHash,
    routeClass: invoice ? routeClassOf(invoice) : "normal",
    validatedBy: reception.rulePackId,
    reportOnly: false,
    rejected: findings !== null,
    rejection: findings,
    reporterId: receiver,
    envelopeId: reception.instanceId,
    reportId: null,
    header: invoice ? headerOf(invoice) : unread,
    cancels: invoice && findings === null ? keyCancelledBy(invoice, "inbound") : null,
    createdAt: new Date().toISOString(),
    invoice,
    bytes: envelope,
    size: envelope.length,
    sha256: sha256Of(envelope),
    firstLeg: "C5_C3",
    actor: sender,
    requestId,
  };
}
