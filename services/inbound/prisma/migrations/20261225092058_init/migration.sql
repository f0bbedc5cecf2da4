-- CreateTable
CREATE TABLE "webhooks" (
    "id" UUID NOT NULL,
    "webhook" TEXT NOT NULL,
    "body" BYTEA NOT NULL,
    "carries" TEXT,
    "problem" TEXT,
    "received_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "webhooks_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "deliveries" (
    "backend_tx_id" TEXT NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'queued',
    "problem" TEXT,
    "envelope" BYTEA,
    "sender" TEXT,
    "receiver" TEXT,
    "tenant_id" TEXT,
    "integration_id" TEXT,
    "answer_id" TEXT,
    "announced_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "deliveries_pkey" PRIMARY KEY ("backend_tx_id")
);

-- CreateTable
CREATE TABLE "answers" (
    "id" TEXT NOT NULL,
    "verdict" JSON NOT NULL,
    "mls_to" TEXT,
    "state" TEXT NOT NULL DEFAULT 'pending',
    "sending_since" TIMESTAMPTZ(6),
    "created_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "answers_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "participants" (
    "participant_id" TEXT NOT NULL,
    "tenant_id" TEXT,
    "registration" INTEGER NOT NULL,

    CONSTRAINT "participants_pkey" PRIMARY KEY ("participant_id")
);

-- CreateIndex
CREATE INDEX "webhooks_received_at_idx" ON "webhooks" USING BRIN ("received_at");

-- CreateIndex
CREATE INDEX "deliveries_state_announced_at_idx" ON "deliveries"("state", "announced_at");

-- Most bodies are receipts, which are never looked up.
CREATE INDEX "webhooks_carries" ON "webhooks"("carries") WHERE "carries" IS NOT NULL;
CREATE INDEX "webhooks_kept" ON "webhooks"("id") WHERE "problem" IS NOT NULL;
