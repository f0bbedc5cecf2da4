ALTER TABLE "ingest_jobs" ADD CONSTRAINT "ingest_jobs_status_check"
    CHECK ("status" IN ('queued', 'processing', 'done', 'invalid', 'failed'));
ALTER TABLE "api_clients" ADD CONSTRAINT "api_clients_state_check" CHECK ("state" IN ('PENDING', 'ACTIVE', 'REVOKED'));
