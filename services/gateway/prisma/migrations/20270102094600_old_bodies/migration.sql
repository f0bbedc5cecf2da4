-- The bodies of finished jobs are cleared in the background: now, and in a day for what an old replica has added.
INSERT INTO "jobs" ("queue", "tenant_id", "id", "payload", "request_id", "run_at")
SELECT 'old-bodies', '', 'day ' || "day", '""', 'upgrade', now() + "day" * interval '1 day'
FROM generate_series(0, 1) AS "day" WHERE EXISTS (SELECT FROM "ingest_jobs");
