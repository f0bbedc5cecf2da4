ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_state_check" CHECK ("state" IN ('PENDING', 'DELIVERED', 'DEAD'));
