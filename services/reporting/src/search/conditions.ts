import type { AttentionReason, Search, SearchFilter } from "@falaj/contracts/reporting";
import { fold } from "@falaj/invoice";
import { dbNowPlus, type Expression, expressionBuilder, type SqlBool, sql, storable } from "@falaj/platform";
import { type Tables, tables } from "#tables";

type Test = Expression<SqlBool>;

/** `documents` has these columns too, so what is said of them fits both tables. */
const tallied = tables.expressionsOn("tallies");
const document = tables.expressionsOn("documents");
/** A search reads documents under this name, whatever it joins them to. */
export const foundDocuments = tables.selectFrom("documents as found");
export const found = expressionBuilder<Tables & { found: Tables["documents"] }, "found">();
const text = tables.expressionsOn("documentTexts");

/** A document whose report leg has not opened yet is waiting to be reported too. */
export const reportingStatus = tallied
  .case("reportState")
  .when("REPORTED")
  .then("reported" as const)
  .when("REPORTING_FAILED")
  .then("failed" as const)
  .else("pending" as const)
  .end();

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** The WHERE clause of a search. It also fits `tallies`, if the filter `isTallied`. */
export function conditionsOf({ tenantId, filter }: Search, overdueAfterMs: number): Test {
  const { state, reportingStatus, attention } = filter;
  const conditions = [
    tallied("tenantId", "=", tenantId),
    filter.q && textHas(fold(filter.q)),
    state && stateIs(state),
    filter.docType && tallied("docType", "=", filter.docType),
    filter.currency && tallied("currency", "=", storable(filter.currency.toUpperCase())),
    filter.buyerTrn && document("buyerTrn", "=", storable(filter.buyerTrn)),
    filter.sellerTrn && document("sellerTrn", "=", storable(filter.sellerTrn)),
    filter.direction && tallied("direction", "=", filter.direction),
    filter.routeClass && tallied("routeClass", "=", filter.routeClass),
    filter.issueDateFrom && tallied("issueDate", ">=", filter.issueDateFrom),
    filter.issueDateTo && tallied("issueDate", "<=", filter.issueDateTo),
    reportingStatus && reportingStatus !== "any" && REPORT_IS[reportingStatus],
    filter.reportOnly && tallied.ref("reportOnly"),
    filter.review && document("review", "=", filter.review),
    filter.inbox && isInInbox,
    filter.side && document("side", "=", filter.side),
    filter.from && document("taxDate", ">=", filter.from),
    filter.to && document("taxDate", "<=", filter.to),
    filter.box && document("boxes", "@>", sql<never>`${JSON.stringify([{ box: filter.box }])}::jsonb`),
    attention && needsAttention(tenantId, attention, overdueAfterMs),
  ];
  return tallied.and(conditions.flatMap((condition) => condition || []));
}

export function isTallied(filter: SearchFilter): boolean {
  const untallied = [
    "q",
    "buyerTrn",
    "sellerTrn",
    "attention",
    "review",
    "inbox",
    "side",
    "from",
    "to",
    "box",
  ] as const;
  return untallied.every((name) => !filter[name]);
}

function textHas(words: string): Test {
  const hasAll = text.and(
    words.split(" ").map((word) => text("words", "like", `%${storable(word).replace(/[\\%_]/g, "\\$&")}%`)),
  );
  if (!UUID.test(words)) return hasAll;
  const hasItsHash = text(text.fn("hashtext", ["wholeUuid"]), "=", text.fn("hashtext", [text.val(words)]));
  return hasAll.or(hasItsHash.and("wholeUuid", "=", words));
}

// The conditions below name `state` wherever they imply it, so that the index of unfinished documents serves them.

const isUnfinished = tallied("state", "<>", "compliant");
const hasFailed = tallied("state", "=", "failed");

const REPORT_IS = {
  reported: tallied("reportState", "=", "REPORTED"),
  failed: hasFailed.and("reportState", "=", "REPORTING_FAILED"),
  pending: isUnfinished.and(tallied("reportState", "is", null).or("reportState", "=", "PENDING")),
};

function stateIs(state: NonNullable<SearchFilter["state"]>): Test {
  switch (state) {
    case "PENDING":
      return isUnfinished.and(tallied.or({ transportState: state, reportState: state }));
    case "DELIVERED":
      return tallied("transportState", "=", state);
    case "TRANSMISSION_FAILED":
      return hasFailed.and("transportState", "=", state);
    case "REPORTED":
      return REPORT_IS.reported;
    case "REPORTING_FAILED":
      return REPORT_IS.failed;
    default:
      return tallied("state", "=", state);
  }
}

// Literals, so that the index of the inbox serves them.
const isUnreviewed = document("review", "=", sql.lit("open" as const));
const isInInbox = document.and([
  document("direction", "=", sql.lit("inbound" as const)),
  isUnreviewed,
  document.not(document.ref("corrected")),
]);
const isNotDismissed = document("review", "<>", "dismissed");
/** The law asks for the report, so nobody can wave its failure away. */
const isUnreported = document("reportState", "=", "REPORTING_FAILED");

/** An undelivered invoice and the credit notes that cancel it leave nothing to deliver. All must still be reported. */
const isWithdrawn = document("reportState", "is distinct from", "REPORTING_FAILED").and(
  document.exists(
    tables
      .selectFrom("cancellations")
      .innerJoin("documents as invoice", (join) =>
        join
          .onRef("invoice.tenantId", "=", "cancellations.tenantId")
          .onRef("invoice.integrationId", "=", "cancellations.invoiceId"),
      )
      .select("invoice.revision")
      .where("cancellations.tenantId", "=", document.ref("documents.tenantId"))
      .where("cancellations.integrationId", "=", document.ref("documents.integrationId"))
      .where("invoice.transportState", "=", "TRANSMISSION_FAILED"),
  ),
);

function hasFailedInAnyWay(tenantId: string): Test {
  const onTheNetwork = tables
    .selectFrom("documents")
    .select("integrationId")
    .where("tenantId", "=", tenantId)
    .where(document.and([hasFailed, document.not(tallied.ref("rejected")), document.not(isWithdrawn)]))
    .where(isNotDismissed.or(isUnreported));
  const cancelled = tables.selectFrom("cancellations").select("invoiceId").where("tenantId", "=", tenantId);
  const dismissed = tables
    .selectFrom("documents")
    .select("revision")
    .where((eb) => eb.and({ tenantId, review: "dismissed" }));
  const inTheMail = tables
    .selectFrom("lastMails")
    .select("integrationId")
    .where(({ not, exists, ref }) => not(exists(dismissed.where("integrationId", "=", ref("lastMails.integrationId")))))
    .where((eb) => eb.and({ tenantId, hasFailed: true }))
    .where(({ not, exists, ref }) =>
      not(
        exists(
          cancelled.where("invoiceId", "=", ref("lastMails.integrationId")).whereRef("integrationId", "=", "invoiceId"),
        ),
      ),
    );
  return found("found.integrationId", "in", onTheNetwork.unionAll(inTheMail));
}

function needsAttention(tenantId: string, reason: AttentionReason, overdueAfterMs: number): Test {
  switch (reason) {
    case "failed":
      return hasFailedInAnyWay(tenantId);
    case "rejected":
      return document.and([document.ref("rejected"), isInInbox.or(isUnreported)]);
    case "flagged":
      return isInInbox.and("flags", "is not", null);
    case "overdue":
      return document("state", "=", "partial").and("createdAt", "<", dbNowPlus(-overdueAfterMs)).and(isNotDismissed);
  }
}
