-- CreateTable
CREATE TABLE "tax_reports" (
    "backend_tx_id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "integration_id" TEXT NOT NULL,
    "leg" TEXT NOT NULL,
    "envelope" BYTEA,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "sending_since" TIMESTAMPTZ(6),
    "sent_at" TIMESTAMPTZ(6),
    "failure" TEXT,
    "created_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "tax_reports_pkey" PRIMARY KEY ("backend_tx_id")
);

-- CreateTable
CREATE TABLE "outages" (
    "id" UUID NOT NULL,
    "reason" TEXT NOT NULL,
    "declared_by" TEXT,
    "started_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "ended_at" TIMESTAMPTZ(6),

    CONSTRAINT "outages_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "outage_notices" (
    "outage_id" UUID NOT NULL,
    "tenant_id" TEXT NOT NULL,

    CONSTRAINT "outage_notices_pkey" PRIMARY KEY ("outage_id","tenant_id")
);

-- CreateTable
CREATE TABLE "documents" (
    "tenant_id" TEXT NOT NULL,
    "integration_id" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "indexed_at" TIMESTAMPTZ(6) NOT NULL,
    "direction" TEXT NOT NULL,
    "doc_type" TEXT,
    "issue_date" TEXT,
    "currency" TEXT,
    "route_class" TEXT NOT NULL,
    "report_only" BOOLEAN NOT NULL,
    "rejected" BOOLEAN NOT NULL,
    "state" TEXT NOT NULL,
    "transport_state" TEXT,
    "report_state" TEXT,
    "invoice_id" TEXT,
    "uuid" TEXT,
    "seller_name" TEXT,
    "seller_trn" TEXT,
    "buyer_name" TEXT,
    "buyer_trn" TEXT,
    "tax_total_amount" TEXT,
    "tax_inclusive_amount" TEXT,
    "side" TEXT NOT NULL,
    "emirate" TEXT,
    "vat" JSONB NOT NULL,

    CONSTRAINT "documents_pkey" PRIMARY KEY ("tenant_id","integration_id")
);

-- CreateTable
CREATE TABLE "document_texts" (
    "tenant_id" TEXT NOT NULL,
    "integration_id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "words" TEXT NOT NULL,
    "whole_uuid" TEXT,

    CONSTRAINT "document_texts_pkey" PRIMARY KEY ("tenant_id","integration_id")
);

-- CreateTable
CREATE TABLE "tallies" (
    "tenant_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "direction" TEXT NOT NULL,
    "doc_type" TEXT,
    "issue_date" TEXT,
    "currency" TEXT,
    "route_class" TEXT NOT NULL,
    "report_only" BOOLEAN NOT NULL,
    "rejected" BOOLEAN NOT NULL,
    "state" TEXT NOT NULL,
    "transport_state" TEXT,
    "report_state" TEXT,
    "documents" INTEGER NOT NULL,
    "newest_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "tallies_pkey" PRIMARY KEY ("tenant_id","key")
);

-- CreateTable
CREATE TABLE "rebuilds" (
    "id" UUID NOT NULL,
    "started_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finished_at" TIMESTAMPTZ(6),
    "documents" INTEGER NOT NULL DEFAULT 0,
    "position" JSONB,

    CONSTRAINT "rebuilds_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "tax_reports_tenant_id_integration_id_idx" ON "tax_reports"("tenant_id", "integration_id");

-- CreateIndex
CREATE INDEX "documents_tenant_id_created_at_integration_id_idx" ON "documents"("tenant_id", "created_at", "integration_id");

-- CreateIndex
CREATE INDEX "documents_tenant_id_buyer_trn_created_at_idx" ON "documents"("tenant_id", "buyer_trn", "created_at");

-- CreateIndex
CREATE INDEX "documents_tenant_id_seller_trn_created_at_idx" ON "documents"("tenant_id", "seller_trn", "created_at");

-- CreateIndex
CREATE INDEX "documents_tenant_id_issue_date_idx" ON "documents"("tenant_id", "issue_date");

-- CreateIndex
CREATE INDEX "document_texts_whole_uuid_idx" ON "document_texts"("whole_uuid");

-- AddForeignKey
ALTER TABLE "outage_notices" ADD CONSTRAINT "outage_notices_outage_id_fkey" FOREIGN KEY ("outage_id") REFERENCES "outages"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE UNIQUE INDEX "outages_one_open" ON "outages" ((true)) WHERE "ended_at" IS NULL;
CREATE UNIQUE INDEX "rebuilds_one_unfinished" ON "rebuilds" ((true)) WHERE "finished_at" IS NULL;

-- What people look for most is a small part of all documents.
CREATE INDEX "documents_unfinished" ON "documents" ("tenant_id", "state", "created_at") WHERE "state" <> 'compliant';
CREATE INDEX "documents_rejected" ON "documents" ("tenant_id", "created_at") WHERE "rejected";

-- Trigrams make `q` fast. A role that may not add the extension still gets the right answers, by a scan.
DO $$
BEGIN
  CREATE EXTENSION IF NOT EXISTS pg_trgm SCHEMA public;
  CREATE INDEX "document_texts_words_manual" ON "document_texts" USING gin ("words" public.gin_trgm_ops)
    WITH (gin_pending_list_limit = 256);
EXCEPTION WHEN insufficient_privilege OR feature_not_supported OR undefined_file OR undefined_object THEN
  RAISE WARNING 'Search has no trigram index: %', SQLERRM;
END $$;
