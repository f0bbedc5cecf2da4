-- Nearly every delivery ends delivered, so the others are counted and listed without reading those.
CREATE INDEX "deliveries_undelivered_manual" ON "deliveries" ("tenant_id", "id") WHERE "state" <> 'DELIVERED';
