import type { LegName } from "@falaj/contracts";
import type { Reception } from "@falaj/contracts/ledger";
import { ROUTE_STAMP, type SentInvoice } from "@falaj/invoice";
import { codeOf, newEvent, type Write } from "@falaj/platform";
import { tables } from "#tables";
import type { Ledger } from "../ledger.ts";
import { effectsOf, writesOf } from "../legs/effects.ts";
import { advance, notStarted } from "../legs/transition.ts";
import { saveMarks } from "../review/marks.ts";
import { monthOf, packArtifact } from "./bodies.ts";
import { type Document, summaryOf } from "./document.ts";
import { toStoredHeader } from "./header.ts";

export interface NewDocument extends Document {
  readonly uuid?: string;
  readonly messageId?: string;
  readonly validatedBy: string;
  readonly rejection: Reception["findings"];
  readonly seriesPrefix?: string;
  readonly seriesNumber?: number;
  readonly cancels: string | null;
  readonly credit: { readonly cited: string; readonly ordinal?: number } | undefined;
  readonly mailTo?: string | undefined;
  readonly invoice: SentInvoice | null;
  readonly bytes: Uint8Array;
  readonly sha256: string;
  readonly payloadStart?: number;
  readonly payloadEnd?: number;
  readonly firstLeg: LegName;
  readonly actor: string;
  readonly requestId: string;
}

const KEY = ["tenantId", "integrationId"] as const;
const DOCUMENT_COLUMNS = [
  ...KEY,
  ...([
    "direction",
    "uuid",
    "contentHash",
    "messageId",
    "routeClass",
    "routeStamp",
    "validatedBy",
    "reportOnly",
  ] as const),
  ...([
    "reporterId",
    "envelopeId",
    "header",
    "rejection",
    "seriesPrefix",
    "seriesNumber",
    "cancels",
    "createdAt",
    "month",
    "size",
  ] as const),
] as const;
const ARTIFACT_COLUMNS = [
  ...KEY,
  "month",
  "packed",
  "plainInvoice",
  "plainBytes",
  "sha256",
  "payloadStart",
  "payloadEnd",
] as const;

const insertDocuments = tables.inserter("documents", DOCUMENT_COLUMNS, { orderBy: KEY });
const insertArtifacts = tables.inserter("artifacts", ARTIFACT_COLUMNS, { orderBy: KEY });

/** All that new documents need: their rows, bytes, first legs, the work that sends them, and their events. */
export function writesFor(ledger: Ledger, documents: readonly NewDocument[]): Write {
  const effects = documents.map((document) => {
    const { tenantId, integrationId: subject, requestId, actor, firstLeg: leg } = document;
    const after = advance(notStarted, { kind: "transmit", leg }, () => ledger.idOf(document, leg, 1));
    const data = {
      document: summaryOf(document, after.legs),
      actor,
      xmlSha256: document.sha256,
      size: document.size,
      rulePackId: document.validatedBy,
    };
    const stored = newEvent(eventTypeOf(document), { tenantId, subject, requestId }, data);
    const opening = effectsOf({
      tenantId,
      integrationId: subject,
      actor,
      requestId,
      document,
      network: ledger.accessPoint.network,
      before: notStarted,
      after,
    });
    const { mailTo: to } = document;
    const mail = to
      ? [newEvent("mail.requested", { tenantId, subject, requestId }, { integrationId: subject, to })]
      : [];
    return { ...opening, events: [stored, ...opening.events, ...mail] };
  });
  const rows = documents.map((document) => ({
    ...document,
    header: toStoredHeader(document.header),
    month: monthOf(document.createdAt),
    routeStamp: ROUTE_STAMP,
  }));
  const artifacts = rows.map(({ tenantId, integrationId, month, sha256, payloadStart, payloadEnd, bytes, invoice }) => {
    return { tenantId, integrationId, month, sha256, payloadStart, payloadEnd, ...packArtifact(bytes, invoice) };
  });
  const credits = documents.flatMap(({ tenantId, integrationId, credit }) =>
    credit ? { tenantId, integrationId, ...credit } : [],
  );
  return [
    credits[0] && tables.insertRows("credits", credits, [...KEY, "cited", "ordinal"]),
    insertDocuments(rows),
    insertArtifacts(artifacts),
    saveMarks(
      documents.flatMap(({ tenantId, integrationId, marks }) => (marks ? { tenantId, integrationId, ...marks } : [])),
    ),
    writesOf(ledger, effects),
  ];
}

function eventTypeOf({ direction, rejected }: Document): `document.${"admitted" | "received" | "rejected"}` {
  if (direction === "outbound") return "document.admitted";
  return rejected ? "document.rejected" : "document.received";
}

const UNIQUE_VIOLATION = "23505";
const DEADLOCK = "40P01";

/** Stores what `decide` finds new, in one statement. */
export function storeNew<Result>(
  ledger: Ledger,
  decide: () => Promise<{ documents: readonly NewDocument[]; results: Result }>,
): Promise<Result> {
  return retryingRaces(async () => {
    const { documents, results } = await decide();
    await ledger.db.write(writesFor(ledger, documents));
    return results;
  });
}

/** Unique indexes settle a race: the loser's statement stores nothing, and it decides again, now seeing the winner. */
export async function retryingRaces<Result>(decideAndStore: () => Promise<Result>): Promise<Result> {
  for (let round = 1; ; round++) {
    try {
      return await decideAndStore();
    } catch (error) {
      const isRace = codeOf(error) === UNIQUE_VIOLATION || codeOf(error) === DEADLOCK;
      if (!isRace || round >= 50) throw error;
    }
  }
}
