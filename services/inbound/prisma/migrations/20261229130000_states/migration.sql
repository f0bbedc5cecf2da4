ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_webhook_check" CHECK ("webhook" IN ('inbound', 'receipt', 'mls'));
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_state_check"
    CHECK ("state" IN ('queued', 'missing', 'waiting', 'unreadable', 'received', 'duplicate', 'rejected'));
ALTER TABLE "answers" ADD CONSTRAINT "answers_state_check"
    CHECK ("state" IN ('pending', 'written', 'unaddressed', 'sent', 'refused'));
