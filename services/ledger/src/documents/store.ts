import { ROUTE_STAMP, type SentInvoice } from "@falaj/invoice";
import { codeOf, insertRows, newEvent, sql, type Write } from "@falaj/platform";
import type { Ledger } from "../ledger.ts";
import { effectsOf, writesOf } from "../legs/effects.ts";
import { advance, notStarted, type Step } from "../legs/transition.ts";
import { type Document, summaryOf } from "./document.ts";

export interface NewDocument extends Document {
  readonly uuid?: string;
  readonly contentHash: string;
  readonly messageId?: string;
  readonly validatedBy: string;
  readonly rejection: unknown;
  readonly seriesPrefix?: string;
  readonly seriesNumber?: number;
  readonly cancels: string | null;
  readonly invoice: SentInvoice | null;
  readonly bytes: Uint8Array;
  readonly sha256: string;
  readonly payloadStart?: number;
  readonly payloadEnd?: number;
  readonly firstTransmission: Extract<Step, { kind: "transmit" }>;
  readonly actor: string;
  readonly requestId: string;
}

const KEY = { tenantId: "text", integrationId: "text" } as const;

const DOCUMENT_COLUMNS = {
  ...KEY,
  direction: "text",
  uuid: "text",
  contentHash: "text",
  messageId: "text",
  routeClass: "text",
  routeStamp: "text",
  validatedBy: "text",
  reportOnly: "bool",
  reporterId: "text",
  envelopeId: "text",
  reportId: "text",
  header: "json",
  rejection: "json",
  seriesPrefix: "text",
  seriesNumber: "int",
  cancels: "text",
  createdAt: "timestamptz",
} as const;

const ARTIFACT_COLUMNS = {
  ...KEY,
  invoice: "json",
  bytes: "bytea",
  sha256: "text",
  payloadStart: "int",
  payloadEnd: "int",
} as const;

/** All that new documents need: their rows, bytes, first legs, the work that sends them, and their events. */
function writesFor(ledger: Ledger, documents: readonly NewDocument[]): Write {
  const effects = documents.map((document) => {
    const { tenantId, integrationId: subject, requestId, actor, firstTransmission } = document;
    const after = advance(notStarted, firstTransmission, () => firstTransmission.backendTxId);
    const data = {
      document: summaryOf(document, after.legs),
      actor,
      xmlSha256: document.sha256,
      size: document.size,
      rulePackId: document.validatedBy,
    };
    const stored = newEvent(eventTypeOf(document), { tenantId, subject, requestId }, data);
    const opening = effectsOf({ document, before: notStarted, after, requestId, actor, mayBeKnown: false });
    return { ...opening, events: [stored, ...opening.events] };
  });
  const stamped = documents.map((document) => ({ ...document, routeStamp: ROUTE_STAMP }));
  return [
    insertRows(sql`ledger.documents`, stamped, DOCUMENT_COLUMNS, sql`ORDER BY tenant_id, integration_id`),
    insertRows(sql`ledger.artifacts`, documents, ARTIFACT_COLUMNS, sql`ORDER BY tenant_id, integration_id`),
    writesOf(ledger, effects),
  ];
}

function eventTypeOf({ direction, rejected }: Document): `document.${"admitted" | "received" | "rejected"}` {
  if (direction === "outbound") return "document.admitted";
  return rejected ? "document.rejected" : "document.received";
}

const UNIQUE_VIOLATION = "23505";
const DEADLOCK = "40P01";

/**
 * Stores what `decide` finds new, in one statement. Unique indexes settle a race: the loser's statement stores
 * nothing, and it decides again, now seeing the winner.
 */
export async function storeNew<Result>(
  ledger: Ledger,
  decide: () => Promise<{ documents: readonly NewDocument[]; results: Result }>,
): Promise<Result> {
  for (let round = 1; ; round++) {
    const { documents, results } = await decide();
    try {
      await ledger.db.write(writesFor(ledger, documents));
      return results;
    } catch (error) {
      const isRace = codeOf(error) === UNIQUE_VIOLATION || codeOf(error) === DEADLOCK;
      if (!isRace || round >= 10) throw error;
    }
  }
}
