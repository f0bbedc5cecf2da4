-- To the millisecond, so that the time in an answer is exact and can mark a page's end.
ALTER TABLE "dead_letters" ALTER COLUMN "failed_at" SET DATA TYPE TIMESTAMPTZ(3);

ALTER TABLE "dead_letters" ADD CONSTRAINT "dead_letters_kind_check" CHECK ("kind" IN ('event', 'job'));
