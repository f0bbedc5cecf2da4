-- CreateTable
CREATE TABLE "cancellations" (
    "tenant_id" TEXT NOT NULL,
    "integration_id" TEXT NOT NULL,
    "invoice_id" TEXT NOT NULL,

    CONSTRAINT "cancellations_pkey" PRIMARY KEY ("tenant_id","integration_id")
);

-- CreateTable
CREATE TABLE "last_mails" (
    "tenant_id" TEXT NOT NULL,
    "integration_id" TEXT NOT NULL,
    "has_failed" BOOLEAN NOT NULL,
    "settled_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "last_mails_pkey" PRIMARY KEY ("tenant_id","integration_id")
);

-- CreateTable
CREATE TABLE "logos" (
    "tenant_id" TEXT NOT NULL,
    "media_type" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "logos_pkey" PRIMARY KEY ("tenant_id")
);

-- CreateIndex
CREATE INDEX "last_mails_tenant_id_has_failed_idx" ON "last_mails"("tenant_id", "has_failed");

ALTER TABLE "logos" ADD CONSTRAINT "logos_media_type_check" CHECK ("media_type" IN ('image/png', 'image/jpeg'));

-- The key paired an invoice with a note that credits it in full.
INSERT INTO "cancellations" ("tenant_id", "integration_id", "invoice_id")
SELECT DISTINCT "invoice"."tenant_id", unnest(ARRAY["invoice"."integration_id", "note"."integration_id"]), "invoice"."integration_id"
FROM "documents" AS "invoice" JOIN "documents" AS "note" USING ("tenant_id", "cancellation_key")
WHERE "invoice"."doc_type" NOT LIKE '%credit-note' AND "note"."doc_type" LIKE '%credit-note';

-- A rebuild, which the service takes up at its start, finds those that were credited in parts.
INSERT INTO "rebuilds" ("id") SELECT gen_random_uuid()
WHERE EXISTS (SELECT FROM "documents" WHERE "transport_state" = 'TRANSMISSION_FAILED')
    AND EXISTS (SELECT FROM "documents" WHERE "doc_type" LIKE '%credit-note')
ON CONFLICT DO NOTHING;

ALTER TABLE "documents" DROP COLUMN "cancellation_key";
