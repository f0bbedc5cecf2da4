-- CreateTable
CREATE TABLE "file_jobs" (
    "tenant_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "body" BYTEA,
    "options" JSON NOT NULL,
    "handled" INTEGER NOT NULL DEFAULT 0,
    "total" INTEGER,
    "verdict" JSON,
    "details" JSON,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "file_jobs_pkey" PRIMARY KEY ("tenant_id","id")
);

ALTER TABLE "file_jobs" ADD CONSTRAINT "file_jobs_status_check" CHECK ("status" IN ('running', 'done', 'failed'));
