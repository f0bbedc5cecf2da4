-- Online. This and the next two change no row, and release 0.2.0 goes on serving through them.
-- What is stored already, and whatever 0.2.0 adds, belongs to the month '-infinity'.
ALTER TABLE "documents" ADD COLUMN "month" DATE NOT NULL DEFAULT '-infinity', ADD COLUMN "size" INTEGER;

ALTER TABLE "artifacts"
    ADD COLUMN "month" DATE NOT NULL DEFAULT '-infinity',
    ADD COLUMN "packed" BYTEA,
    ALTER COLUMN "packed" SET STORAGE EXTERNAL,
    ALTER COLUMN "bytes" DROP NOT NULL,
    ADD CONSTRAINT "artifacts_earlier" CHECK ("month" = '-infinity') NOT VALID;
