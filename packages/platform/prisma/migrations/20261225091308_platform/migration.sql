-- CreateTable
CREATE TABLE "jobs" (
    "queue" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "payload" JSON NOT NULL,
    "request_id" TEXT NOT NULL,
    "run_at" TIMESTAMPTZ(6) NOT NULL,
    "claim" UUID,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "strikes" INTEGER NOT NULL DEFAULT 0,
    "last_error" TEXT,
    "created_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "jobs_pkey" PRIMARY KEY ("queue","tenant_id","id")
);

-- CreateTable
CREATE TABLE "published_events" (
    "id" UUID NOT NULL,
    "events" JSON NOT NULL,
    "published_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "published_events_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "consumed_events" (
    "event_id" UUID NOT NULL,
    "subscription" TEXT NOT NULL,

    CONSTRAINT "consumed_events_pkey" PRIMARY KEY ("event_id","subscription")
);

-- CreateTable
CREATE TABLE "dead_letters" (
    "id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "item_id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "payload" JSON NOT NULL,
    "request_id" TEXT NOT NULL,
    "error" TEXT NOT NULL,
    "failed_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "dead_letters_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "jobs_queue_tenant_id_run_at_idx" ON "jobs"("queue", "tenant_id", "run_at");

-- CreateIndex
CREATE INDEX "published_events_published_at_idx" ON "published_events"("published_at");

-- CreateIndex
CREATE UNIQUE INDEX "dead_letters_kind_source_tenant_id_item_id_key" ON "dead_letters"("kind", "source", "tenant_id", "item_id");

-- A queue's rows die young, so it is vacuumed by their number and not by their share.
ALTER TABLE "jobs" SET (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
