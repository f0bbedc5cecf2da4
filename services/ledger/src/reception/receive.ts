import type { CallContext, DocumentHeader } from "@falaj/contracts";
import type { DocumentKey, Finding, Reception, ReceptionResult } from "@falaj/contracts/ledger";
import { routeClassOf } from "@falaj/invoice";
import { groupBy, type Queryable, sha256Of } from "@falaj/platform";
import { tables } from "#tables";
import { citedBy } from "../credits/read.ts";
import { keyCancelledBy } from "../documents/cancellation.ts";
import { headerOf, keyOf } from "../documents/document.ts";
import { type NewDocument, retryingRaces, writesFor } from "../documents/store.ts";
import type { Ledger } from "../ledger.ts";
import { applyAssessments, marksAfter, readTaxNumbers } from "../review/arrivals.ts";
import { assess, lockArrivals, type Received } from "../review/assess.ts";
import { followInvoices } from "../review/inherit.ts";
import { UNMARKED } from "../review/marks.ts";

type NewReceived = NewDocument & Received;
type Findings = Reception["findings"];

export async function receive(
  ledger: Ledger,
  receptions: readonly Reception[],
  context: CallContext,
): Promise<ReceptionResult[]> {
  const readable = receptions.flatMap(({ tenantId, invoice, findings, receiver: reporterId }) =>
    invoice && !findings ? { tenantId, reporterId, header: headerOf(invoice) } : [],
  );
  const taxNumbers = await readTaxNumbers(ledger, readable, context);
  return retryingRaces(() =>
    ledger.db.transaction(async (tx) => {
      await lockArrivals(tx, receptions);
      const { documents, results } = await recognise(tx, receptions, context);
      if (documents.length === 0) return results;
      const { assessments, write } = await assess(tx, documents, taxNumbers);
      const byDocument = groupBy(assessments, keyOf);
      const marked = documents.map((document) => {
        const own = byDocument.get(keyOf(document));
        byDocument.delete(keyOf(document));
        return own ? { ...document, marks: marksAfter(own, UNMARKED) } : document;
      });
      const ofEarlier = await applyAssessments(ledger, tx, [...byDocument.values()].flat(), context.requestId);
      await tx.write(writesFor(ledger, marked), write, ofEarlier);
      await followInvoices(ledger, tx, documents, context.requestId);
      return results;
    }),
  );
}

async function recognise(
  db: Queryable,
  receptions: readonly Reception[],
  { requestId }: CallContext,
): Promise<{ documents: NewReceived[]; results: ReceptionResult[] }> {
  const keys = receptions.flatMap((reception) => Object.values(keysOf(reception)));
  const stored = await db.query(
    tables
      .selectFrom("documents")
      .select(["tenantId", "integrationId", "contentHash", "rejection"])
      .where(tables.hasKeyIn("documents", keys, ["tenantId", "integrationId"])),
  );
  const held = new Map(stored.map((document) => [keyOf(document), document]));
  const documents: NewReceived[] = [];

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

function newDocument(key: DocumentKey, reception: Reception, findings: Findings, requestId: string): NewReceived {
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
