-- AlterTable
ALTER TABLE "documents" ADD COLUMN     "boxes" JSONB,
ADD COLUMN     "corrected" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "flags" JSONB,
ADD COLUMN     "review" TEXT NOT NULL DEFAULT 'open',
ADD COLUMN     "tax_date" TEXT;

-- CreateTable
CREATE TABLE "box_tallies" (
    "tenant_id" TEXT NOT NULL,
    "tax_date" TEXT NOT NULL,
    "box" TEXT NOT NULL,
    "documents" INTEGER NOT NULL,
    "amount" DECIMAL NOT NULL,
    "vat" DECIMAL NOT NULL,

    CONSTRAINT "box_tallies_pkey" PRIMARY KEY ("tenant_id","tax_date","box")
);

-- CreateTable
CREATE TABLE "return_entries" (
    "tenant_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "box" TEXT NOT NULL,
    "amount" TEXT NOT NULL,
    "vat" TEXT NOT NULL,
    "adjustment" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "saved_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "return_entries_pkey" PRIMARY KEY ("tenant_id","id")
);

-- CreateTable
CREATE TABLE "closings" (
    "id" UUID NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "first_day" TEXT NOT NULL,
    "last_day" TEXT NOT NULL,
    "boxes" JSONB NOT NULL,
    "actor" TEXT NOT NULL,
    "closed_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "closings_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "late_changes" (
    "closing_id" UUID NOT NULL,
    "integration_id" TEXT NOT NULL,
    "before" JSONB NOT NULL,

    CONSTRAINT "late_changes_pkey" PRIMARY KEY ("closing_id","integration_id")
);

-- CreateIndex
CREATE INDEX "return_entries_tenant_id_date_idx" ON "return_entries"("tenant_id", "date");

-- CreateIndex
CREATE UNIQUE INDEX "closings_tenant_id_first_day_last_day_key" ON "closings"("tenant_id", "first_day", "last_day");

-- CreateIndex
CREATE INDEX "documents_tenant_id_tax_date_idx" ON "documents"("tenant_id", "tax_date");

ALTER TABLE "documents" ADD CONSTRAINT "documents_review_check"
  CHECK ("review" IN ('open', 'approved', 'disputed', 'booked', 'dismissed'));
ALTER TABLE "return_entries" ADD CONSTRAINT "return_entries_box_check" CHECK ("box" ~ '^(1[a-g]|[2-7]|9|10)$');

CREATE INDEX "documents_inbox" ON "documents" ("tenant_id", "created_at")
  WHERE "direction" = 'inbound' AND "review" = 'open';
CREATE INDEX "documents_unposted" ON "documents" ("tenant_id") WHERE "boxes" IS NULL;

-- A rebuild, which the service takes up at its start, gives each document its boxes. One under way begins again.
UPDATE "rebuilds" SET "position" = NULL, "documents" = 0 WHERE "finished_at" IS NULL;
INSERT INTO "rebuilds" ("id") SELECT gen_random_uuid() WHERE EXISTS (SELECT FROM "documents") ON CONFLICT DO NOTHING;
