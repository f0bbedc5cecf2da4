-- The rename also keeps a replica of 0.2.0 from sending: it would take a report's job for an invoice's.
ALTER TABLE "transmissions" RENAME COLUMN "sending_since" TO "state_since";
ALTER TABLE "transmissions"
    ADD COLUMN "state" TEXT NOT NULL DEFAULT 'queued',
    ADD COLUMN "envelope" BYTEA,
    ADD COLUMN "fallback" BYTEA,
    ADD COLUMN "failure" TEXT;

UPDATE "transmissions" SET
    "state" = CASE
        WHEN "sent_at" IS NOT NULL THEN 'sent'
        WHEN "leg" <> 'TRANSPORT' THEN 'unwritten'
        WHEN "state_since" IS NOT NULL THEN 'sending'
        WHEN EXISTS (
            SELECT FROM "receipts" WHERE "receipts"."backend_tx_id" = "transmissions"."backend_tx_id"
            AND "receipt"::text LIKE '%"state":"refused"%') THEN 'refused'
        ELSE 'queued'
    END,
    "state_since" = coalesce("state_since", "sent_at", "created_at");

ALTER TABLE "transmissions"
    ALTER COLUMN "state" DROP DEFAULT,
    ALTER COLUMN "state_since" SET DEFAULT CURRENT_TIMESTAMP,
    ALTER COLUMN "state_since" SET NOT NULL,
    ADD CONSTRAINT "transmissions_state_check" CHECK ("state" IN ('unwritten', 'queued', 'sending', 'sent', 'refused')),
    ADD CONSTRAINT "transmissions_leg_check" CHECK ("leg" IN ('TRANSPORT', 'C5_C2', 'C5_C3', 'ANSWER')),
    ADD CONSTRAINT "transmissions_network_check" CHECK ("network" IN ('sandbox', 'peppol'));

ALTER TABLE "legs"
    ADD CONSTRAINT "legs_leg_check" CHECK ("leg" IN ('TRANSPORT', 'C5_C2', 'C5_C3', 'ANSWER')),
    ADD CONSTRAINT "legs_state_check"
        CHECK ("state" IN ('PENDING', 'DELIVERED', 'TRANSMISSION_FAILED', 'REPORTED', 'REPORTING_FAILED'));

ALTER TABLE "documents" ADD CONSTRAINT "documents_direction_check" CHECK ("direction" IN ('outbound', 'inbound'));

ALTER TABLE "controls"
    ADD COLUMN "id_key" UUID NOT NULL DEFAULT gen_random_uuid(),
    ADD COLUMN "reporting_problem" TEXT,
    ADD COLUMN "series_confirmed_at" TIMESTAMPTZ(3);
INSERT INTO "controls" DEFAULT VALUES ON CONFLICT DO NOTHING;
-- A restore that an operator has already finished holds nothing.
UPDATE "controls" SET "series_confirmed_at" = "restored_at" WHERE NOT "dispatch_paused";

CREATE TABLE "confirmed_numbers" (
    "tenant_id" TEXT NOT NULL,
    "prefix" TEXT NOT NULL,
    "last_number" INTEGER NOT NULL,

    CONSTRAINT "confirmed_numbers_pkey" PRIMARY KEY ("tenant_id","prefix")
);
