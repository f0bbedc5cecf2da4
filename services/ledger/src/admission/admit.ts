import type { CallContext } from "@falaj/contracts";
import type { Admission, AdmissionResult } from "@falaj/contracts/ledger";
import { type Invoice, isReportOnly, ROUTE_STAMP, routeClassOf, sbdhOf, withoutBlanks } from "@falaj/invoice";
import { batched, sha256Of } from "@falaj/platform";
import { documentTypeOf, wrapInSbdh } from "@falaj/ubl/sbdh";
import { Books } from "../credits/books.ts";
import { keyCancelledBy } from "../documents/cancellation.ts";
import { headerOf } from "../documents/document.ts";
import { type NewDocument, storeNew } from "../documents/store.ts";
import type { Ledger } from "../ledger.ts";
import { admitted, type KnownDocument, readConflicting, recognise } from "./recognise.ts";

type Offer = Admission & CallContext & { readonly head: Invoice };

export function admission(ledger: Ledger): (admission: Admission, context: CallContext) => Promise<AdmissionResult> {
  const admit = batched((offers: readonly Offer[]) =>
    storeNew(ledger, async () =>
      decide(offers, await readConflicting(ledger.db, offers), await Books.read(ledger.db, offers), ledger),
    ),
  );
  return (offered, { requestId }) => admit({ ...offered, requestId, head: withoutBlanks(offered.invoice) });
}

/** Each offer meets the stored documents, and those before it in the batch. */
function decide(
  offers: readonly Offer[],
  stored: readonly KnownDocument[],
  books: Books,
  ledger: Ledger,
): { documents: NewDocument[]; results: AdmissionResult[] } {
  const known = [...stored];
  const documents: NewDocument[] = [];
  const results = offers.map((offer): AdmissionResult => {
    const recognised = recognise(offer, known);
    const warnings = books.warningsOf(offer);
    const warned = (result: AdmissionResult): AdmissionResult =>
      "outcome" in result && warnings.length > 0 ? { ...result, warnings } : result;
    if (recognised) {
      return offer.series && lostItsNumber(offer, recognised, known) ? { kind: "series-moved" } : warned(recognised);
    }
    const violations = warnings.filter(({ rule }) => offer.refuse?.includes(rule));
    if (violations.length > 0) return { kind: "refused", violations };
    const document = newDocument(offer, books, ledger);
    const asKnown: KnownDocument = { ...document, routeStamp: ROUTE_STAMP, legs: [{ state: "PENDING" }] };
    documents.push(document);
    known.push(asKnown);
    return warned(admitted("created", asKnown));
  });
  return { documents, results };
}

/** Another invoice took the number, or this one was given another, since the number was read. */
function lostItsNumber(
  { tenantId, invoiceId, uuid }: Offer,
  { kind }: AdmissionResult,
  known: readonly KnownDocument[],
): boolean {
  const holder = known.find((each) => each.tenantId === tenantId && each.integrationId === invoiceId);
  return kind === "uuid-taken" || (kind === "conflict" && holder?.uuid !== uuid.toLowerCase());
}

function newDocument(offer: Offer, books: Books, { providerId, idOf }: Ledger): NewDocument {
  const { tenantId, contentHash, messageId, series, actor, requestId, mailTo, head: invoice } = offer;
  const { sender, receiver } = sbdhOf(invoice);
  const reportOnly = isReportOnly(invoice);
  const createdAt = new Date();
  const instanceId = idOf({ tenantId, integrationId: offer.invoiceId, contentHash }, "TRANSPORT", 1);
  const documentType = documentTypeOf(invoice);
  const wrapped = wrapInSbdh(offer.ubl, { instanceId, sender, receiver, documentType, createdAt, mlsTo: providerId });
  const header = headerOf(invoice);
  return {
    tenantId,
    integrationId: offer.invoiceId,
    direction: "outbound",
    uuid: offer.uuid.toLowerCase(),
    contentHash,
    messageId,
    routeClass: routeClassOf(invoice),
    validatedBy: offer.rulePackId,
    reportOnly,
    rejected: false,
    rejection: null,
    reporterId: sender,
    envelopeId: instanceId,
    reportId: null,
    header,
    credit: books.enter(offer, header),
    marks: books.marksOf(offer, header),
    mailTo,
    seriesPrefix: series?.prefix,
    seriesNumber: series?.number,
    cancels: keyCancelledBy(invoice, "outbound"),
    createdAt: createdAt.toISOString(),
    invoice: offer.invoice,
    bytes: wrapped.bytes,
    payloadStart: wrapped.payloadStart,
    payloadEnd: wrapped.payloadEnd,
    size: wrapped.bytes.length,
    sha256: sha256Of(wrapped.bytes),
    firstLeg: reportOnly ? "C5_C2" : "TRANSPORT",
    actor,
    requestId,
  };
}
