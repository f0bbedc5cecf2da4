-- CreateTable
CREATE TABLE "marks" (
    "tenant_id" TEXT NOT NULL,
    "integration_id" TEXT NOT NULL,
    "changes" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "verdict" TEXT,
    "note" TEXT,
    "actor" TEXT,
    "reviewed_at" TIMESTAMPTZ(3),
    "flags" JSON NOT NULL,
    "corrected_by" TEXT,
    "emirate" TEXT,
    "supplement" JSON,
    "inherited" JSON,
    "changed_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "marks_pkey" PRIMARY KEY ("tenant_id","integration_id")
);

-- CreateTable
CREATE TABLE "arrivals" (
    "tenant_id" TEXT NOT NULL,
    "integration_id" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,
    "number" TEXT,
    "uuid" TEXT,
    "kind" TEXT,
    "year" TEXT,
    "rejected" BOOLEAN NOT NULL,
    "awaits" JSON,

    CONSTRAINT "arrivals_pkey" PRIMARY KEY ("tenant_id","integration_id")
);

-- CreateTable
CREATE TABLE "supplier_accounts" (
    "tenant_id" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,
    "accounts" JSON NOT NULL,
    "integration_id" TEXT NOT NULL,

    CONSTRAINT "supplier_accounts_pkey" PRIMARY KEY ("tenant_id","issuer")
);

-- CreateIndex
CREATE INDEX "arrivals_tenant_id_issuer_number_idx" ON "arrivals"("tenant_id", "issuer", "number");

ALTER TABLE "marks"
  ADD CONSTRAINT "marks_status_check" CHECK ("status" IN ('open', 'approved', 'disputed', 'booked', 'dismissed')),
  ADD CONSTRAINT "marks_verdict_check" CHECK ("verdict" IN ('approved', 'disputed'));

CREATE INDEX "arrivals_rejected" ON "arrivals" ("tenant_id", "issuer", "uuid") WHERE "rejected";
CREATE INDEX "arrivals_awaiting" ON "arrivals" ("tenant_id", "issuer") WHERE "awaits" IS NOT NULL;

-- The VAT return needs two facts that headers lacked. A rejected document may hold text that PostgreSQL cannot look
-- into, so those are set aside first.
WITH "accepted" AS MATERIALIZED (
    SELECT "tenant_id", "integration_id" FROM "documents" WHERE "rejection" IS NULL
), "stated" AS MATERIALIZED (
    SELECT "tenant_id", "integration_id", jsonb_strip_nulls(jsonb_build_object(
        'taxPointDate', nullif(trim("invoice"->>'taxPointDate'), ''),
        'taxTotalAmountAed', nullif(trim("invoice"->'totals'->>'taxTotalAmountAed'), ''))) AS "facts"
    FROM "accepted" JOIN "artifacts" USING ("tenant_id", "integration_id")
)
INSERT INTO "marks" ("tenant_id", "integration_id", "changes", "status", "flags", "supplement")
SELECT "tenant_id", "integration_id", 1, 'open', '[]', "facts" FROM "stated" WHERE "facts" <> '{}';

-- An issued credit note counts in the emirate of its invoice.
WITH "issued" AS MATERIALIZED (
    SELECT "credits"."tenant_id", "credits"."integration_id", "note"."header" AS "note", "invoice"."header" AS "invoice"
    FROM "credits" JOIN "documents" "note" USING ("tenant_id", "integration_id")
    JOIN "documents" "invoice" ON "invoice"."tenant_id" = "credits"."tenant_id" AND "invoice"."integration_id" = "cited"
    WHERE "note"."direction" = 'outbound' AND "invoice"."direction" = 'outbound'
)
INSERT INTO "marks" ("tenant_id", "integration_id", "changes", "status", "flags", "inherited")
SELECT "tenant_id", "integration_id", 1, 'open', '[]', json_build_object('emirate', "invoice"->'seller'->>'emirate')
FROM "issued"
WHERE "note"->'seller'->>'emirate' <> "invoice"->'seller'->>'emirate'
    AND "note"->'seller'->>'participantId' = "invoice"->'seller'->>'participantId'
    AND "note"->'buyer'->>'participantId' = "invoice"->'buyer'->>'participantId'
ON CONFLICT ("tenant_id", "integration_id") DO UPDATE SET "inherited" = "excluded"."inherited";

-- What was received before gets its flags in the background, in the order of its arrival.
INSERT INTO "jobs" ("queue", "tenant_id", "id", "payload", "request_id", "bytes", "run_at")
SELECT 'assessments', "tenant_id", "integration_id", 'null', 'upgrade', octet_length("bytes"), "created_at"
FROM "documents" JOIN "artifacts" USING ("tenant_id", "integration_id") WHERE "direction" = 'inbound';
