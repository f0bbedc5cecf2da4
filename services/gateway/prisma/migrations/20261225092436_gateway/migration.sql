-- CreateEnum
CREATE TYPE "tenant_status" AS ENUM ('active', 'suspended');

-- CreateTable
CREATE TABLE "tenants" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "status" "tenant_status" NOT NULL DEFAULT 'active',
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "tenants_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "participants" (
    "participant_id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "trn" TEXT,
    "registration" SERIAL NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "participants_pkey" PRIMARY KEY ("participant_id")
);

-- CreateTable
CREATE TABLE "holiday_corrections" (
    "date" TEXT NOT NULL,
    "holiday" BOOLEAN NOT NULL,

    CONSTRAINT "holiday_corrections_pkey" PRIMARY KEY ("date")
);

-- CreateTable
CREATE TABLE "ingest_jobs" (
    "message_id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "body" BYTEA,
    "actor" TEXT NOT NULL,
    "is_human" BOOLEAN NOT NULL,
    "integration_id" TEXT,
    "result" JSON,
    "error" TEXT,
    "queued_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ingest_jobs_pkey" PRIMARY KEY ("message_id")
);

-- CreateTable
CREATE TABLE "api_clients" (
    "client_id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "scopes" TEXT[],
    "state" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "api_clients_pkey" PRIMARY KEY ("client_id")
);

-- CreateTable
CREATE TABLE "profiles" (
    "tenant_id" TEXT NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "profiles_pkey" PRIMARY KEY ("tenant_id")
);

-- CreateTable
CREATE TABLE "partners" (
    "tenant_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "code" TEXT,
    "name" TEXT NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "partners_pkey" PRIMARY KEY ("tenant_id","id")
);

-- CreateTable
CREATE TABLE "products" (
    "tenant_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "code" TEXT,
    "name" TEXT NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "products_pkey" PRIMARY KEY ("tenant_id","id")
);

-- CreateTable
CREATE TABLE "csv_mappings" (
    "tenant_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "data" JSON NOT NULL,

    CONSTRAINT "csv_mappings_pkey" PRIMARY KEY ("tenant_id","name")
);

-- CreateIndex
CREATE INDEX "participants_tenant_id_idx" ON "participants"("tenant_id");

-- CreateIndex
CREATE INDEX "api_clients_tenant_id_idx" ON "api_clients"("tenant_id");

-- CreateIndex
CREATE UNIQUE INDEX "partners_tenant_id_code_key" ON "partners"("tenant_id", "code");

-- CreateIndex
CREATE UNIQUE INDEX "products_tenant_id_code_key" ON "products"("tenant_id", "code");

-- AddForeignKey
ALTER TABLE "participants" ADD CONSTRAINT "participants_tenant_id_fkey" FOREIGN KEY ("tenant_id") REFERENCES "tenants"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE INDEX "ingest_jobs_failed" ON "ingest_jobs" ("queued_at") WHERE "status" = 'failed';

-- Members of VAT groups, whom every admission looks for.
CREATE INDEX "participants_in_vat_groups" ON "participants" ("participant_id")
    WHERE left("trn", 10) <> right("participant_id", 10);
CREATE INDEX "partners_in_vat_groups" ON "partners" ("tenant_id") WHERE left("data"->>'trn', 10) <> "data"->>'tin';
