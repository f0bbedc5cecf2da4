-- CreateTable
CREATE TABLE "documents" (
    "tenant_id" TEXT NOT NULL,
    "integration_id" TEXT NOT NULL,
    "direction" TEXT NOT NULL,
    "uuid" TEXT,
    "content_hash" TEXT NOT NULL,
    "message_id" TEXT,
    "route_class" TEXT NOT NULL,
    "route_stamp" TEXT NOT NULL,
    "validated_by" TEXT NOT NULL,
    "report_only" BOOLEAN NOT NULL,
    "reporter_id" TEXT NOT NULL,
    "envelope_id" TEXT NOT NULL,
    "header" JSON NOT NULL,
    "rejection" JSON,
    "series_prefix" TEXT,
    "series_number" INTEGER,
    "cancels" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "documents_pkey" PRIMARY KEY ("tenant_id","integration_id")
);

-- CreateTable
CREATE TABLE "artifacts" (
    "tenant_id" TEXT NOT NULL,
    "integration_id" TEXT NOT NULL,
    "invoice" JSON,
    "bytes" BYTEA NOT NULL,
    "sha256" TEXT NOT NULL,
    "payload_start" INTEGER,
    "payload_end" INTEGER,

    CONSTRAINT "artifacts_pkey" PRIMARY KEY ("tenant_id","integration_id")
);

-- CreateTable
CREATE TABLE "legs" (
    "tenant_id" TEXT NOT NULL,
    "integration_id" TEXT NOT NULL,
    "leg" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "changes" INTEGER NOT NULL,
    "reopen_epoch" INTEGER NOT NULL,
    "applied_reopen_ids" JSON NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "asked_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "legs_pkey" PRIMARY KEY ("tenant_id","integration_id","leg")
);

-- CreateTable
CREATE TABLE "transmissions" (
    "backend_tx_id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "integration_id" TEXT NOT NULL,
    "leg" TEXT NOT NULL,
    "ordinal" INTEGER NOT NULL,
    "network" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "sending_since" TIMESTAMPTZ(3),
    "sent_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "transmissions_pkey" PRIMARY KEY ("backend_tx_id")
);

-- CreateTable
CREATE TABLE "receipts" (
    "backend_tx_id" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "receipt" JSON NOT NULL,
    "is_matched" BOOLEAN NOT NULL,
    "received_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "receipts_pkey" PRIMARY KEY ("backend_tx_id","fingerprint")
);

-- CreateTable
CREATE TABLE "controls" (
    "id" BOOLEAN NOT NULL DEFAULT true,
    "dispatch_paused" BOOLEAN NOT NULL DEFAULT false,
    "restored_at" TIMESTAMPTZ(3),

    CONSTRAINT "controls_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "documents_tenant_id_uuid_key" ON "documents"("tenant_id", "uuid");

-- CreateIndex
CREATE UNIQUE INDEX "transmissions_tenant_id_integration_id_leg_ordinal_key" ON "transmissions"("tenant_id", "integration_id", "leg", "ordinal");

CREATE INDEX "documents_in_series" ON "documents" ("tenant_id", "series_prefix", "series_number")
    WHERE "series_prefix" IS NOT NULL;
CREATE INDEX "documents_cancelling" ON "documents" ("tenant_id", "cancels") WHERE "cancels" IS NOT NULL;
CREATE INDEX "legs_pending" ON "legs" ("asked_at") WHERE "state" = 'PENDING';
CREATE INDEX "legs_failed" ON "legs" ("updated_at") WHERE "state" IN ('TRANSMISSION_FAILED', 'REPORTING_FAILED');
CREATE INDEX "receipts_unmatched" ON "receipts" ("received_at") WHERE NOT "is_matched";

CREATE FUNCTION "refuse_change"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'The rows of % are legal records, and are never changed or removed.', TG_TABLE_NAME;
END $$;
CREATE TRIGGER "written_once" BEFORE UPDATE OR DELETE OR TRUNCATE ON "documents" EXECUTE FUNCTION "refuse_change"();
CREATE TRIGGER "written_once" BEFORE UPDATE OR DELETE OR TRUNCATE ON "artifacts" EXECUTE FUNCTION "refuse_change"();
