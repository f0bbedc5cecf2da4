-- Online. It reads the whole table without holding anyone up, so that attaching the table need not.
ALTER TABLE "artifacts" VALIDATE CONSTRAINT "artifacts_earlier";
