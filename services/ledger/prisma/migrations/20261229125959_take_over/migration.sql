-- The next migrations end the service of release 0.2.0, in this transaction. If they locked each table only when they
-- came to it, they would deadlock with a replica that still runs, and lose their work each time.
SET LOCAL lock_timeout = '250ms';
LOCK TABLE "documents", "artifacts", "legs", "transmissions", "controls";
SET LOCAL lock_timeout = 0;
