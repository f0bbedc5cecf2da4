import type { Api } from "@falaj/contracts";
import type { DocumentDetail, DocumentKey, ledgerContract } from "@falaj/contracts/ledger";
import { type SentInvoice, withoutBlanks } from "@falaj/invoice";
import { anyOf, type Database, sha256Of } from "@falaj/platform";
import { writeInvoice } from "@falaj/ubl";
import { serializeXml } from "@falaj/xml";
import { tables } from "#tables";
import { readCredits } from "../credits/read.ts";
import { failureOf } from "../legs/failure.ts";
import { readStandings, readStandingsByKey, type Standing } from "../legs/standing.ts";
import { rankOf } from "../legs/transition.ts";
import { detailOfMarks, UNMARKED } from "../review/marks.ts";
import { artifactSize, artifactsOf, bytesIn, invoiceIn } from "./bodies.ts";
import { keyOfInvoice } from "./cancellation.ts";
import { type Document, keyOf, summaryOf } from "./document.ts";
import { withHeader } from "./header.ts";

type Reads = Pick<
  Api<typeof ledgerContract>,
  "getDocument" | "findIssued" | "getInvoices" | "getArtifacts" | "renderUbl" | "listSummaries"
>;

const MAX_CANDIDATES = 100;
const documentKeys = tables.selectFrom("documents").select(["tenantId", "integrationId"]);

export function documentReads(db: Database): Reads {
  return {
    getDocument: (key) => getDocument(db, key),
    findIssued: async ({ tenantId, integrationIds }) => {
      const issued = tables
        .selectFrom("documents")
        .select(["integrationId", "contentHash", "header"])
        .where((eb) => eb.and({ tenantId, direction: "outbound" }))
        .where("integrationId", "=", anyOf(integrationIds));
      return (await db.query(issued)).map(withHeader);
    },
    getInvoices: async ({ tenantId, integrationIds, maxBytes }) => {
      const invoices = await readInvoices(db, tenantId, await firstOf(db, tenantId, integrationIds, maxBytes));
      return invoices.flatMap(({ integrationId, invoice }) => (invoice ? { tenantId, integrationId, invoice } : []));
    },
    getArtifacts: async ({ tenantId, integrationIds, maxBytes }) => {
      const ids = await firstOf(db, tenantId, integrationIds, maxBytes);
      const rows = await db.query(
        tables
          .selectFrom(artifactsOf(tenantId, ids))
          .select(["integrationId", "sha256", "packed", "plainBytes as bytes"]),
      );
      return rows.map(({ packed, ...row }) => ({ ...row, tenantId, bytes: bytesIn({ ...row, packed }) as Buffer }));
    },
    renderUbl: async ({ tenantId, integrationId }) => {
      const [stored] = await readInvoices(db, tenantId, [integrationId]);
      if (!stored) return null;
      if (!stored.invoice) return "unreadable";
      const bytes = Buffer.from(serializeXml(writeInvoice(withoutBlanks(stored.invoice))));
      return { bytes, sha256: sha256Of(bytes) };
    },
    listSummaries: async ({ after, limit, tenantId, lately }) => {
      const keys = await db.query(
        tables
          .selectFrom((lately ? changedLately(lately) : documentKeys).as("listed"))
          .selectAll()
          .where((eb) => eb.and({ tenantId }))
          .where(({ eb, refTuple, tuple }) =>
            eb(refTuple("tenantId", "integrationId"), ">", tuple(after?.tenantId ?? "", after?.integrationId ?? "")),
          )
          .orderBy("tenantId")
          .orderBy("integrationId")
          .limit(limit),
      );
      const standings = await readStandingsByKey(db, keys);
      return keys.flatMap((key) => {
        const { document, legs = [] } = standings.get(keyOf(key)) ?? {};
        return document ? { tenantId: key.tenantId, document: summaryOf(document, legs) } : [];
      });
    },
  };
}

function changedLately({ tenantId, seconds }: { tenantId: string; seconds: number }): typeof documentKeys {
  const since = new Date(Date.now() - seconds * 1000);
  const key = ["tenantId", "integrationId"] as const;
  const added = tables
    .selectFrom("documents")
    .select(key)
    .where("tenantId", "=", tenantId)
    .where("createdAt", ">", since);
  const marked = tables.selectFrom("marks").select(key).where("tenantId", "=", tenantId).where("changedAt", ">", since);
  return documentKeys
    .where(({ eb, refTuple }) =>
      eb(refTuple("tenantId", "integrationId"), "in", added.union(marked).$asTuple("tenantId", "integrationId")),
    )
    .where("tenantId", "=", tenantId);
}

export async function readInvoices(
  db: Database,
  tenantId: string,
  ids: readonly string[],
): Promise<{ integrationId: string; invoice: SentInvoice | null }[]> {
  const rows = await db.query(
    tables.selectFrom(artifactsOf(tenantId, ids)).select(["integrationId", "packed", "plainInvoice as invoice"]),
  );
  return rows.map((row) => ({ integrationId: row.integrationId, invoice: invoiceIn(row) }));
}

/** Up to the one that takes them past `maxBytes`. */
async function firstOf(
  db: Database,
  tenantId: string,
  ids: readonly string[],
  maxBytes?: number,
): Promise<readonly string[]> {
  if (maxBytes === undefined) return ids;
  const rows = await db.query(
    documentKeys
      .select(artifactSize.as("size"))
      .where("tenantId", "=", tenantId)
      .where("integrationId", "=", anyOf(ids)),
  );
  const sizes = new Map(rows.map(({ integrationId, size }) => [integrationId, size]));
  let total = 0;
  return ids.filter((id) => {
    const fits = total < maxBytes;
    total += sizes.get(id) ?? 0;
    return fits;
  });
}

async function getDocument(db: Database, { tenantId, integrationId }: DocumentKey): Promise<DocumentDetail | null> {
  const [stored] = await db.query(
    tables
      .selectFrom(artifactsOf(tenantId, [integrationId]))
      .innerJoin("documents", (join) =>
        join.on((eb) => eb.and({ "documents.tenantId": tenantId, "documents.integrationId": integrationId })),
      )
      .select(["routeStamp", "validatedBy", "rejection", "packed", "plainInvoice as invoice", "sha256"]),
  );
  const [standing] = stored ? await readStandings(db, [{ tenantId, integrationId }]) : [];
  if (!stored || !standing?.document) return null;
  const { document, legs } = standing;
  const { routeStamp, validatedBy, rejection, sha256 } = stored;
  const invoice = invoiceIn(stored);
  return {
    integrationId,
    direction: document.direction,
    createdAt: document.createdAt,
    legs: legs.flatMap(({ leg, state, reopenEpoch, appliedReopenIds, updatedAt }) =>
      leg === "ANSWER"
        ? []
        : { leg, state, rank: rankOf(state), reopenEpoch, appliedReopenIds: [...appliedReopenIds], updatedAt },
    ),
    routeClass: document.routeClass,
    rulePackId: routeStamp,
    validatedBy,
    header: invoice && withoutBodies(invoice),
    dispatch: { outbound: dispatchOf(standing, true), reporting: dispatchOf(standing, false) },
    artifact: { stored: true, sha256 },
    ...(rejection && { rejection: { findings: [...rejection] } }),
    ...detailOfMarks(document.marks ?? UNMARKED, document.direction === "inbound"),
    invalidatedBy: await creditNotesCancelling(db, document, invoice),
    credits: await readCredits(db, document),
    failures: legs.flatMap((each) => {
      const failure = failureOf(each, standing.transmissions);
      return failure && each.leg !== "ANSWER" ? { leg: each.leg, ...failure } : [];
    }),
  };
}

function dispatchOf({ transmissions }: Standing, isTransport: boolean): DocumentDetail["dispatch"]["outbound"] {
  return transmissions
    .filter(({ leg }) => (leg === "TRANSPORT") === isTransport)
    .map(({ backendTxId, network, attempts, sentAt, receipts }) => ({
      backendTxId,
      network,
      attempts,
      sentAt,
      receipts,
    }));
}

function withoutBodies({ lines: _lines, attachments: _attachments, ...header }: SentInvoice): DocumentDetail["header"] {
  return header;
}

async function creditNotesCancelling(
  db: Database,
  { tenantId, rejected, direction }: Document,
  invoice: SentInvoice | null,
): Promise<Pick<DocumentKey, "integrationId">[]> {
  const cancels = invoice && !rejected && keyOfInvoice(withoutBlanks(invoice), direction);
  if (!cancels) return [];
  const notes = tables
    .selectFrom("documents")
    .select("integrationId")
    .where((eb) => eb.and({ tenantId, cancels }));
  return db.query(notes.orderBy("createdAt").limit(MAX_CANDIDATES));
}
