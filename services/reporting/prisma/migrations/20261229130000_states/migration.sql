ALTER TABLE "tax_reports" ADD CONSTRAINT "tax_reports_leg_check" CHECK ("leg" IN ('C5_C2', 'C5_C3'));

ALTER TABLE "documents"
    ADD CONSTRAINT "documents_direction_check" CHECK ("direction" IN ('outbound', 'inbound')),
    ADD CONSTRAINT "documents_side_check" CHECK ("side" IN ('sales', 'purchases')),
    ADD CONSTRAINT "documents_state_check" CHECK ("state" IN ('partial', 'failed', 'compliant')),
    ADD CONSTRAINT "documents_transport_state_check"
        CHECK ("transport_state" IN ('PENDING', 'DELIVERED', 'TRANSMISSION_FAILED')),
    ADD CONSTRAINT "documents_report_state_check" CHECK ("report_state" IN ('PENDING', 'REPORTED', 'REPORTING_FAILED'));
