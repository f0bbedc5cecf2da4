-- CreateTable
CREATE TABLE "quarantined_files" (
    "fingerprint" TEXT NOT NULL,
    "signature" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "quarantined_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "quarantined_files_pkey" PRIMARY KEY ("fingerprint")
);
