-- CreateTable
CREATE TABLE "transmissions" (
    "instance_id" TEXT NOT NULL,
    "envelope" BYTEA NOT NULL,
    "sha256" TEXT NOT NULL,
    "submissions" INTEGER NOT NULL DEFAULT 1,
    "submitted_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "kind" TEXT,
    "sender" TEXT,
    "receiver" TEXT,
    "subject" TEXT,
    "transport" JSON,
    "mls" JSON,

    CONSTRAINT "transmissions_pkey" PRIMARY KEY ("instance_id")
);

-- CreateTable
CREATE TABLE "outages" (
    "part" TEXT NOT NULL,

    CONSTRAINT "outages_pkey" PRIMARY KEY ("part")
);
