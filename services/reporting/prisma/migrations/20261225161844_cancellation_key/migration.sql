-- AlterTable
ALTER TABLE "documents" ADD COLUMN     "cancellation_key" TEXT;

CREATE INDEX "documents_cancellable" ON "documents" ("tenant_id", "cancellation_key")
  WHERE "doc_type" LIKE '%credit-note' OR "transport_state" = 'TRANSMISSION_FAILED';
