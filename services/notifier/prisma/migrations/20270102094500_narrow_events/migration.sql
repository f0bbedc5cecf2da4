-- Online. No row is touched here: the service moves them in the background. A replica of 0.2.0 that still runs
-- gets errors from the new names, where it would otherwise serve a feed with gaps.
ALTER TABLE "events" RENAME TO "old_events";
ALTER INDEX "events_pkey" RENAME TO "old_events_pkey";
ALTER INDEX "events_tenant_id_sequence_key" RENAME TO "old_events_tenant_id_sequence_key";
ALTER TABLE "deliveries" RENAME TO "old_deliveries";
ALTER INDEX "deliveries_pkey" RENAME TO "old_deliveries_pkey";

CREATE TABLE "events" (
    "sequence" BIGINT NOT NULL,
    "occurred_at" TIMESTAMPTZ(3) NOT NULL,
    "next_attempt_at" TIMESTAMPTZ(3),
    "id" UUID NOT NULL,
    "bytes" INTEGER,
    "target_version" INTEGER,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "spent_before" INTEGER NOT NULL DEFAULT 0,
    "last_status" INTEGER,
    "tenant_id" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "integration_id" TEXT,
    "fields" TEXT,
    "state" TEXT,
    "last_error" TEXT,

    CONSTRAINT "events_pkey" PRIMARY KEY ("tenant_id","sequence"),
    CONSTRAINT "events_state_check" CHECK ("state" IN ('PENDING', 'DELIVERED', 'DEAD'))
);

-- Only a delivery is looked up by its id.
CREATE UNIQUE INDEX "events_deliveries_manual" ON "events" ("tenant_id", "id") WHERE "state" IS NOT NULL;

-- Nearly every delivery ends delivered, so the others are counted and listed without reading those.
CREATE INDEX "events_undelivered_manual" ON "events" ("tenant_id", "id") WHERE "state" <> 'DELIVERED';
