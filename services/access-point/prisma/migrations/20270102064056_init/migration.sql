-- CreateTable
CREATE TABLE "outgoing" (
    "instance_id" TEXT NOT NULL,
    "payload" BYTEA NOT NULL,
    "sender" TEXT NOT NULL,
    "receiver" TEXT NOT NULL,
    "document_type" TEXT NOT NULL,
    "process" TEXT NOT NULL,
    "country" TEXT,
    "state" TEXT NOT NULL DEFAULT 'waiting',
    "problem" TEXT,
    "refusals" INTEGER NOT NULL DEFAULT 0,
    "in_doubt" BOOLEAN NOT NULL DEFAULT false,
    "seat_id" TEXT,
    "receipt" BYTEA,
    "mls" JSON,
    "created_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "settled_at" TIMESTAMPTZ(6),

    CONSTRAINT "outgoing_pkey" PRIMARY KEY ("instance_id")
);

-- CreateTable
CREATE TABLE "incoming" (
    "backend_tx_id" TEXT NOT NULL,
    "seat_id" TEXT NOT NULL,
    "sender" TEXT NOT NULL,
    "receiver" TEXT NOT NULL,
    "document_type" TEXT NOT NULL,
    "process" TEXT NOT NULL,
    "country" TEXT,
    "sha256" TEXT NOT NULL,
    "envelope" BYTEA,
    "received_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "incoming_pkey" PRIMARY KEY ("backend_tx_id")
);

-- CreateTable
CREATE TABLE "registrations" (
    "participant_id" TEXT NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'pending',
    "problem" TEXT,
    "migration_key" TEXT,

    CONSTRAINT "registrations_pkey" PRIMARY KEY ("participant_id")
);

-- CreateTable
CREATE TABLE "reports" (
    "month" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "xml" TEXT NOT NULL,
    "instance_id" TEXT NOT NULL,

    CONSTRAINT "reports_pkey" PRIMARY KEY ("month","kind")
);

-- CreateIndex
CREATE INDEX "outgoing_state_settled_at_idx" ON "outgoing"("state", "settled_at");

-- CreateIndex
CREATE INDEX "incoming_received_at_idx" ON "incoming" USING BRIN ("received_at");

ALTER TABLE "outgoing" ADD CONSTRAINT "outgoing_state" CHECK ("state" IN ('waiting', 'delivered', 'failed'));
ALTER TABLE "registrations" ADD CONSTRAINT "registrations_state"
  CHECK ("state" IN ('pending', 'registered', 'refused', 'moving-out'));
ALTER TABLE "reports" ADD CONSTRAINT "reports_kind" CHECK ("kind" IN ('tsr', 'eusr'));
