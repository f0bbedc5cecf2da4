-- No row is rewritten: only four B-trees are built.
ALTER TABLE "documents" DROP COLUMN "uuid", ADD COLUMN "content_hash" BIGINT;

-- Without a time in it, an index holds each TRN once for all of its documents.
DROP INDEX "documents_tenant_id_buyer_trn_created_at_idx", "documents_tenant_id_seller_trn_created_at_idx";
CREATE INDEX "documents_tenant_id_buyer_trn_idx" ON "documents"("tenant_id", "buyer_trn");
CREATE INDEX "documents_tenant_id_seller_trn_idx" ON "documents"("tenant_id", "seller_trn");

ALTER TABLE "document_texts" DROP CONSTRAINT "document_texts_pkey",
    ADD CONSTRAINT "document_texts_pkey" PRIMARY KEY ("tenant_id", "created_at", "integration_id");

DROP INDEX "document_texts_whole_uuid_idx";
CREATE INDEX "document_texts_uuid_hash" ON "document_texts" (hashtext("whole_uuid"));
