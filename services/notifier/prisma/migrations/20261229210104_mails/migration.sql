-- CreateTable
CREATE TABLE "mails" (
    "tenant_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "integration_id" TEXT NOT NULL,
    "to" TEXT NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'PENDING',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "last_error" TEXT,
    "subject" TEXT,
    "filename" TEXT,
    "sent_at" TIMESTAMPTZ(3),

    CONSTRAINT "mails_pkey" PRIMARY KEY ("tenant_id","id")
);

-- CreateIndex
CREATE INDEX "mails_tenant_id_integration_id_idx" ON "mails"("tenant_id", "integration_id");

ALTER TABLE "mails" ADD CONSTRAINT "mails_state_check" CHECK ("state" IN ('PENDING', 'SENT', 'FAILED'));
