ALTER TABLE "transmissions" ADD COLUMN "is_report_lost" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "legs" ADD COLUMN "receipts" JSON;
