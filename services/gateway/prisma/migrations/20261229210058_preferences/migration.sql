-- CreateTable
CREATE TABLE "preferences" (
    "tenant_id" TEXT NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "preferences_pkey" PRIMARY KEY ("tenant_id")
);
