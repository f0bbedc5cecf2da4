SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA audit;


CREATE SCHEMA gateway;


CREATE SCHEMA inbound;


CREATE SCHEMA ledger;


CREATE SCHEMA notifier;


CREATE SCHEMA reporting;


CREATE SCHEMA sandbox;


CREATE SCHEMA validator;


CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;


COMMENT ON EXTENSION pg_trgm IS 'text similarity measurement and index searching based on trigrams';


CREATE TYPE gateway.tenant_status AS ENUM (
    'active',
    'suspended'
);


CREATE FUNCTION audit.make_append_only(target regclass) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'audit'
    AS $$
BEGIN
  EXECUTE format('REVOKE UPDATE, DELETE, TRUNCATE ON %s FROM CURRENT_USER', target);
  EXECUTE format('CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON %s
                  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()', target);
END $$;


CREATE FUNCTION audit.open_year(year integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  target text := format('audit.records_%s', year);
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext(target));
  IF EXISTS (SELECT FROM pg_tables WHERE format('%s.%s', schemaname, tablename) = target) THEN RETURN; END IF;
  EXECUTE format('CREATE TABLE %s (LIKE audit.records)', target);
  EXECUTE format('ALTER TABLE audit.records ATTACH PARTITION %s FOR VALUES IN (%s)', target, year);
  PERFORM audit.make_append_only(target::regclass);
END $$;


CREATE FUNCTION audit.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  RAISE EXCEPTION '%.% is append-only', TG_TABLE_SCHEMA, TG_TABLE_NAME USING ERRCODE = 'insufficient_privilege';
END $$;


CREATE FUNCTION ledger.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'The rows of % are legal records, and are never changed or removed.', TG_TABLE_NAME;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE audit._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);


CREATE TABLE audit.chains (
    tenant_id text NOT NULL,
    start json,
    head json
);


CREATE TABLE audit.checkpoints (
    tenant_id text NOT NULL,
    size bigint NOT NULL,
    root_hash text NOT NULL,
    signed_at timestamp(3) with time zone NOT NULL,
    key_id text NOT NULL,
    signature text NOT NULL
);


CREATE TABLE audit.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);


CREATE TABLE audit.dead_letters (
    id uuid NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    item_id text NOT NULL,
    tenant_id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL,
    failed_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE audit.jobs (
    queue text NOT NULL,
    tenant_id text NOT NULL,
    id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    run_at timestamp(6) with time zone NOT NULL,
    claim uuid,
    attempts integer DEFAULT 0 NOT NULL,
    strikes integer DEFAULT 0 NOT NULL,
    last_error text,
    created_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    bytes integer DEFAULT 0 NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');


CREATE TABLE audit.legal_holds (
    tenant_id text NOT NULL,
    hold_id text NOT NULL,
    from_occurred_at timestamp(3) with time zone,
    to_occurred_at timestamp(3) with time zone,
    active boolean DEFAULT true NOT NULL,
    created_by text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);


CREATE TABLE audit.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE audit.records (
    tenant_id text NOT NULL,
    sequence bigint NOT NULL,
    year integer NOT NULL,
    occurred_at timestamp(3) with time zone NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    resource text NOT NULL,
    outcome text NOT NULL,
    details json NOT NULL,
    previous_hash bytea NOT NULL,
    hash bytea NOT NULL,
    subtrees bytea NOT NULL
)
PARTITION BY LIST (year);


CREATE TABLE audit.records_2026 (
    tenant_id text NOT NULL,
    sequence bigint NOT NULL,
    year integer NOT NULL,
    occurred_at timestamp(3) with time zone NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    resource text NOT NULL,
    outcome text NOT NULL,
    details json NOT NULL,
    previous_hash bytea NOT NULL,
    hash bytea NOT NULL,
    subtrees bytea NOT NULL
);


CREATE TABLE audit.signing_keys (
    key_id text NOT NULL,
    sealed bytea NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    retired_at timestamp(3) with time zone
);


CREATE TABLE gateway._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);


CREATE TABLE gateway.api_clients (
    client_id text NOT NULL,
    tenant_id text NOT NULL,
    name text NOT NULL,
    scopes text[],
    state text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE gateway.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);


CREATE TABLE gateway.csv_mappings (
    tenant_id text NOT NULL,
    name text NOT NULL,
    data json NOT NULL
);


CREATE TABLE gateway.dead_letters (
    id uuid NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    item_id text NOT NULL,
    tenant_id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL,
    failed_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE gateway.holiday_corrections (
    date text NOT NULL,
    holiday boolean NOT NULL
);


CREATE TABLE gateway.ingest_jobs (
    message_id text NOT NULL,
    tenant_id text NOT NULL,
    status text NOT NULL,
    body bytea,
    actor text NOT NULL,
    is_human boolean NOT NULL,
    integration_id text,
    result json,
    error text,
    queued_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE gateway.jobs (
    queue text NOT NULL,
    tenant_id text NOT NULL,
    id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    run_at timestamp(6) with time zone NOT NULL,
    claim uuid,
    attempts integer DEFAULT 0 NOT NULL,
    strikes integer DEFAULT 0 NOT NULL,
    last_error text,
    created_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    bytes integer DEFAULT 0 NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');


CREATE TABLE gateway.participants (
    participant_id text NOT NULL,
    tenant_id text NOT NULL,
    trn text,
    registration integer NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE SEQUENCE gateway.participants_registration_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE gateway.participants_registration_seq OWNED BY gateway.participants.registration;


CREATE TABLE gateway.partners (
    tenant_id text NOT NULL,
    id text NOT NULL,
    code text,
    name text NOT NULL,
    data jsonb NOT NULL
);


CREATE TABLE gateway.products (
    tenant_id text NOT NULL,
    id text NOT NULL,
    code text,
    name text NOT NULL,
    data jsonb NOT NULL
);


CREATE TABLE gateway.profiles (
    tenant_id text NOT NULL,
    data jsonb NOT NULL
);


CREATE TABLE gateway.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE gateway.tenants (
    id text NOT NULL,
    name text NOT NULL,
    status gateway.tenant_status DEFAULT 'active'::gateway.tenant_status NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE inbound._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);


CREATE TABLE inbound.answers (
    id text NOT NULL,
    verdict json NOT NULL,
    mls_to text,
    state text DEFAULT 'pending'::text NOT NULL,
    sending_since timestamp(6) with time zone,
    created_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE inbound.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);


CREATE TABLE inbound.dead_letters (
    id uuid NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    item_id text NOT NULL,
    tenant_id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL,
    failed_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE inbound.deliveries (
    backend_tx_id text NOT NULL,
    state text DEFAULT 'queued'::text NOT NULL,
    problem text,
    envelope bytea,
    sender text,
    receiver text,
    tenant_id text,
    integration_id text,
    answer_id text,
    announced_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE inbound.jobs (
    queue text NOT NULL,
    tenant_id text NOT NULL,
    id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    run_at timestamp(6) with time zone NOT NULL,
    claim uuid,
    attempts integer DEFAULT 0 NOT NULL,
    strikes integer DEFAULT 0 NOT NULL,
    last_error text,
    created_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    bytes integer DEFAULT 0 NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');


CREATE TABLE inbound.participants (
    participant_id text NOT NULL,
    tenant_id text,
    registration integer NOT NULL
);


CREATE TABLE inbound.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE inbound.webhooks (
    id uuid NOT NULL,
    webhook text NOT NULL,
    body bytea NOT NULL,
    carries text,
    problem text,
    received_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE ledger._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);


CREATE TABLE ledger.artifacts (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    invoice json,
    bytes bytea NOT NULL,
    sha256 text NOT NULL,
    payload_start integer,
    payload_end integer
);


CREATE TABLE ledger.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);


CREATE TABLE ledger.controls (
    id boolean DEFAULT true NOT NULL,
    dispatch_paused boolean DEFAULT false NOT NULL,
    restored_at timestamp(3) with time zone
);


CREATE TABLE ledger.dead_letters (
    id uuid NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    item_id text NOT NULL,
    tenant_id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL,
    failed_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE ledger.documents (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    direction text NOT NULL,
    uuid text,
    content_hash text NOT NULL,
    message_id text,
    route_class text NOT NULL,
    route_stamp text NOT NULL,
    validated_by text NOT NULL,
    report_only boolean NOT NULL,
    reporter_id text NOT NULL,
    envelope_id text NOT NULL,
    header json NOT NULL,
    rejection json,
    series_prefix text,
    series_number integer,
    cancels text,
    created_at timestamp(3) with time zone NOT NULL
);


CREATE TABLE ledger.jobs (
    queue text NOT NULL,
    tenant_id text NOT NULL,
    id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    run_at timestamp(6) with time zone NOT NULL,
    claim uuid,
    attempts integer DEFAULT 0 NOT NULL,
    strikes integer DEFAULT 0 NOT NULL,
    last_error text,
    created_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    bytes integer DEFAULT 0 NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');


CREATE TABLE ledger.legs (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    leg text NOT NULL,
    state text NOT NULL,
    changes integer NOT NULL,
    reopen_epoch integer NOT NULL,
    applied_reopen_ids json NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    asked_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE ledger.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE ledger.receipts (
    backend_tx_id text NOT NULL,
    fingerprint text NOT NULL,
    receipt json NOT NULL,
    is_matched boolean NOT NULL,
    received_at timestamp(3) with time zone NOT NULL
);


CREATE TABLE ledger.transmissions (
    backend_tx_id text NOT NULL,
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    leg text NOT NULL,
    ordinal integer NOT NULL,
    network text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    sending_since timestamp(3) with time zone,
    sent_at timestamp(3) with time zone,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE notifier._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);


CREATE TABLE notifier.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);


CREATE TABLE notifier.dead_letters (
    id uuid NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    item_id text NOT NULL,
    tenant_id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL,
    failed_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE notifier.deliveries (
    tenant_id text NOT NULL,
    id text NOT NULL,
    target_version integer NOT NULL,
    state text DEFAULT 'PENDING'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    spent_before integer DEFAULT 0 NOT NULL,
    last_status integer,
    last_error text,
    next_attempt_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE notifier.events (
    tenant_id text NOT NULL,
    id text NOT NULL,
    sequence bigint,
    type text NOT NULL,
    integration_id text,
    occurred_at timestamp(3) with time zone NOT NULL,
    body text NOT NULL
);


CREATE TABLE notifier.feeds (
    tenant_id text NOT NULL,
    length bigint NOT NULL
);


CREATE TABLE notifier.jobs (
    queue text NOT NULL,
    tenant_id text NOT NULL,
    id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    run_at timestamp(6) with time zone NOT NULL,
    claim uuid,
    attempts integer DEFAULT 0 NOT NULL,
    strikes integer DEFAULT 0 NOT NULL,
    last_error text,
    created_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    bytes integer DEFAULT 0 NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');


CREATE TABLE notifier.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE notifier.targets (
    tenant_id text NOT NULL,
    url text NOT NULL,
    enabled boolean NOT NULL,
    version integer NOT NULL,
    sealed_secret bytea NOT NULL,
    saved_at timestamp(3) with time zone NOT NULL
);


CREATE TABLE reporting._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);


CREATE TABLE reporting.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);


CREATE TABLE reporting.dead_letters (
    id uuid NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    item_id text NOT NULL,
    tenant_id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL,
    failed_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE reporting.document_texts (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    words text NOT NULL,
    whole_uuid text
);


CREATE TABLE reporting.documents (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    revision integer NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    indexed_at timestamp(6) with time zone NOT NULL,
    direction text NOT NULL,
    doc_type text,
    issue_date text,
    currency text,
    route_class text NOT NULL,
    report_only boolean NOT NULL,
    rejected boolean NOT NULL,
    state text NOT NULL,
    transport_state text,
    report_state text,
    invoice_id text,
    uuid text,
    seller_name text,
    seller_trn text,
    buyer_name text,
    buyer_trn text,
    tax_total_amount text,
    tax_inclusive_amount text,
    side text NOT NULL,
    emirate text,
    vat jsonb NOT NULL
);


CREATE TABLE reporting.jobs (
    queue text NOT NULL,
    tenant_id text NOT NULL,
    id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    run_at timestamp(6) with time zone NOT NULL,
    claim uuid,
    attempts integer DEFAULT 0 NOT NULL,
    strikes integer DEFAULT 0 NOT NULL,
    last_error text,
    created_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    bytes integer DEFAULT 0 NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');


CREATE TABLE reporting.outage_notices (
    outage_id uuid NOT NULL,
    tenant_id text NOT NULL
);


CREATE TABLE reporting.outages (
    id uuid NOT NULL,
    reason text NOT NULL,
    declared_by text,
    started_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    ended_at timestamp(6) with time zone
);


CREATE TABLE reporting.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE reporting.rebuilds (
    id uuid NOT NULL,
    started_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    finished_at timestamp(6) with time zone,
    documents integer DEFAULT 0 NOT NULL,
    "position" jsonb
);


CREATE TABLE reporting.tallies (
    tenant_id text NOT NULL,
    key text NOT NULL,
    direction text NOT NULL,
    doc_type text,
    issue_date text,
    currency text,
    route_class text NOT NULL,
    report_only boolean NOT NULL,
    rejected boolean NOT NULL,
    state text NOT NULL,
    transport_state text,
    report_state text,
    documents integer NOT NULL,
    newest_at timestamp(3) with time zone NOT NULL
);


CREATE TABLE reporting.tax_reports (
    backend_tx_id text NOT NULL,
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    leg text NOT NULL,
    envelope bytea,
    attempts integer DEFAULT 0 NOT NULL,
    sending_since timestamp(6) with time zone,
    sent_at timestamp(6) with time zone,
    failure text,
    created_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE sandbox._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);


CREATE TABLE sandbox.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);


CREATE TABLE sandbox.dead_letters (
    id uuid NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    item_id text NOT NULL,
    tenant_id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL,
    failed_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE sandbox.jobs (
    queue text NOT NULL,
    tenant_id text NOT NULL,
    id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    run_at timestamp(6) with time zone NOT NULL,
    claim uuid,
    attempts integer DEFAULT 0 NOT NULL,
    strikes integer DEFAULT 0 NOT NULL,
    last_error text,
    created_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    bytes integer DEFAULT 0 NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');


CREATE TABLE sandbox.outages (
    part text NOT NULL
);


CREATE TABLE sandbox.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE sandbox.transmissions (
    instance_id text NOT NULL,
    envelope bytea NOT NULL,
    sha256 text NOT NULL,
    submissions integer DEFAULT 1 NOT NULL,
    submitted_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    kind text,
    sender text,
    receiver text,
    subject text,
    transport json,
    mls json
);


CREATE TABLE validator._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);


CREATE TABLE validator.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);


CREATE TABLE validator.dead_letters (
    id uuid NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    item_id text NOT NULL,
    tenant_id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL,
    failed_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE validator.jobs (
    queue text NOT NULL,
    tenant_id text NOT NULL,
    id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    run_at timestamp(6) with time zone NOT NULL,
    claim uuid,
    attempts integer DEFAULT 0 NOT NULL,
    strikes integer DEFAULT 0 NOT NULL,
    last_error text,
    created_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    bytes integer DEFAULT 0 NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');


CREATE TABLE validator.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE validator.quarantined_files (
    fingerprint text NOT NULL,
    signature text NOT NULL,
    size integer NOT NULL,
    quarantined_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


ALTER TABLE ONLY audit.records ATTACH PARTITION audit.records_2026 FOR VALUES IN (2026);


ALTER TABLE ONLY gateway.participants ALTER COLUMN registration SET DEFAULT nextval('gateway.participants_registration_seq'::regclass);


INSERT INTO audit._prisma_migrations VALUES ('c819bf34-81db-4ba8-9f69-693b1fdf108e', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 10:37:38.345943+00', '20261225091308_platform', NULL, NULL, '2026-12-25 10:37:38.22322+00', 1);
INSERT INTO audit._prisma_migrations VALUES ('807ce8dd-62a3-47e9-b025-ddbb8a747f2d', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 10:37:38.362808+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 10:37:38.22322+00', 1);
INSERT INTO audit._prisma_migrations VALUES ('43a19835-345e-4c3b-9066-e2ee03e7a8e3', 'b631dd0d5558a57cb308e1f062bda1913ecbfc75fabb2947d04e17a93668c5e5', '2026-12-25 10:37:38.462391+00', '20261225094509_init', NULL, NULL, '2026-12-25 10:37:38.22322+00', 1);


INSERT INTO audit.chains VALUES ('demo-buyer', NULL, '{"size":7,"lastHash":"2de54afc22fe36403902637a5f33520b769ff75a87e19cfa17120f39ff6f97d3","frontier":["c38bc90c3bbe0fbfe00c5e015744d0f4b3995f8d83ffb4b27bf2db67aa5bd1ca","ce8317fc774f4fa9ffcdcd74764a67186cd32f81798c1dad3f1a95c8529e8405","2de54afc22fe36403902637a5f33520b769ff75a87e19cfa17120f39ff6f97d3"],"year":2026,"keyId":"043cda4d2a73aa67","signature":"2w9txu2QvtU3V+jgCE/Zdq1XcnNMJ96pj0L0gVWULVZON9UaZAIC94nCVSCJw2HyJ7FbtkpX8ssIJ7V8lBAyDw=="}');
INSERT INTO audit.chains VALUES ('demo', NULL, '{"size":15,"lastHash":"b25dc5238c6085b1d369d01a42b20e99958f3b9961e47ba56a48a05c6610274b","frontier":["52903c78cce2d56f6c934b2a92bf1b2d7214ccac13998b96d8610ab560c77b41","0699cf66a921eac152def17da588babb090a5da14079a6f10870bc7e3cbee420","1b53bd3388b885727f02c2b1ff97418f3836b4f11046d7ba9d0457bb35b370f4","b25dc5238c6085b1d369d01a42b20e99958f3b9961e47ba56a48a05c6610274b"],"year":2026,"keyId":"043cda4d2a73aa67","signature":"8giU2HdCtr18OELooRPy7IPmNoBaErmG2ff6VEUAfPace2KgqSi6GrJMZky+7vH6qsPawJH3nVNK9BhVbxmeBg=="}');


INSERT INTO audit.checkpoints VALUES ('demo', 1, '62db2d3e4b5c27319b84c1672135863aad87c430ee9bb4af0152fe4ae5af4505', '2026-12-25 10:37:45.575+00', '043cda4d2a73aa67', 'ZJzVYMxyHB6qFZKFzSGVwreFp7MoBPXOFwk1CkhVb1Aq7KlPWg5/dWsBf8TTQpUQNTEEjW5+Unt4iv/YSq24BQ==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 1, 'b0664e574161a3eaf7c691b9e4750b4ac7e9c26f5b83888728d5e88494467472', '2026-12-25 10:37:45.575+00', '043cda4d2a73aa67', 'Lo06es63Pxccg/BLDHut9V55EkXRNCdjRD5xeFsXUZuhacyzGGJwp7lChA8O2vGhucxZWQrss/x4h6IXi17XBg==');
INSERT INTO audit.checkpoints VALUES ('demo', 2, '240ca60aefc4af74cdb7cf6afb420add47bc271b3cdd1215797fa2ede7aecda3', '2026-12-25 10:37:46.531+00', '043cda4d2a73aa67', 'evX8zCadHxWnOOQ7qcugBmMnmFdqdiIa44U51jHalem0xNbpieNysO/CJIli66apicwRXf2h/fwvglKpkNF8AA==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 2, 'b68ba8875ac59ebfdc864ece1150e8f9d0dd5e49ba3c247476a7eb16c5e6a456', '2026-12-25 10:37:46.531+00', '043cda4d2a73aa67', 'dcfitT0ELeph+SOKFYLIUpKh0xZVFAbFfyhqRkuc6vA8eK1h//piL9lrtHDsMgnSlh1hISQgV4tzA1ucFb55CA==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 3, '17286a175da902adf78514fcbf0d8b423bb86c33179bfd795d93d2fce0549442', '2026-12-25 10:37:48.082+00', '043cda4d2a73aa67', 'uucwo8KFJcjCWtilGzQ7wQnqgNbb5qOS2r0cIMwE41LT9lD6i9w2moC+7DvABGiA7Rm61Dnw/VYjN8H8CcIxBQ==');
INSERT INTO audit.checkpoints VALUES ('demo', 5, '747e3e5de9097e9d365f1d383a04f70001c6122d85a57a54c73bfb15fda3d365', '2026-12-25 10:37:48.245+00', '043cda4d2a73aa67', 'rUtzUPJrPJ/eopK/eFCTPmdwRtJgMnSXjlojjVyPC2PPBewWWiBJrxSJYfhJFi+8stF/Alzt+8BZbn+V1P3QBA==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 5, 'fbc5de640d0c254de77557cc93cce0699a5b5b397c9faef9d675291b72af7506', '2026-12-25 10:37:48.245+00', '043cda4d2a73aa67', 'HLrPkQzDiOGPfjnApE59fwKRR1EuUeEFYMiZjnqMNDYJYstHo6x+5WtrPLXCE7AA2h6GBos/4CsLHQlYgNrGDA==');
INSERT INTO audit.checkpoints VALUES ('demo', 6, '22f07388a9a04c2e7e1e220758aa0faa99b6701ea435df45a458646834416a7b', '2026-12-25 10:37:49.693+00', '043cda4d2a73aa67', 'qqtc1hrAkMYZvcRbqdWHTtw+RIU/FDmmZtubQoIuvql08Zd4LZ0hgysA1Din2lZeykieLv04akgDvmcSG7I4DA==');
INSERT INTO audit.checkpoints VALUES ('demo', 8, '52903c78cce2d56f6c934b2a92bf1b2d7214ccac13998b96d8610ab560c77b41', '2026-12-25 10:37:50.284+00', '043cda4d2a73aa67', 'Y2ZMI68VDd9rofJKjDI95bTR8zUwlRYKc0bC8ncHoZrsHDazbHJHAXSqhAKHnEu+NK4xwEhlEV82D2tPLa14AQ==');
INSERT INTO audit.checkpoints VALUES ('demo', 10, 'e1d778e29f04ba0e99e4d8ff19427369c0f628faa4ef1f0c6bcfcc6a07e5c8e0', '2026-12-25 10:37:51.293+00', '043cda4d2a73aa67', 'S1NAE+uDW3BTiYYeYghrrS1WJUQAfv1rhAJIeaRbH+UuwfV54vjQOpkLtA4oE4iOlIaGzoF0gWjG41+2chLTDQ==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 6, 'c3541d6a1843f99f72626bfeecaf1c5ccb8e5c430afe852635482c794830c7b1', '2026-12-25 10:37:51.293+00', '043cda4d2a73aa67', 'ZsQ85FyJSjJjOekbUMxL6QbyMfhDoK1zc8PMafjlAuewcqzT0i97TjQ1gPwTGnIp22OfJrLlPLnMoqZOW2jtAA==');
INSERT INTO audit.checkpoints VALUES ('demo', 11, '1cd808d358ccfa24e49d27d86c0d63b2ace6fcbce7408b2c2bac779a919b4702', '2026-12-25 10:37:51.933+00', '043cda4d2a73aa67', 'D96ICa8tpWBv+Nlyo2SRxEvwmVk1JSz3SujpSImYPpcp+vQk4rji9ozvlNVNBTORoA4Z5hSlFK6ERyFYtliYBA==');
INSERT INTO audit.checkpoints VALUES ('demo', 12, '4d4b6db24ff99d3a8fc3dfbb21a2f0d080d5b0430a7f8a41157bc99072cf421a', '2026-12-25 10:37:52.329+00', '043cda4d2a73aa67', 'AwIOcLMLIhPQlO/5FQhyfZbkX3h1rdgXHzpbtUujj+U39JN7bnHLs61koDA3l2phMlRk+pjBp18ZKW7JebrYCQ==');
INSERT INTO audit.checkpoints VALUES ('demo', 13, '160921adc4fb7c6d0fdb2b4cce0b2ca398f89f7c7807a202018d5057d29fd08a', '2026-12-25 10:37:52.601+00', '043cda4d2a73aa67', 'FUBDI5iLffSJ5YSuJjfir6dU0oDaizco8Pg2IL6vspVjhRt3cUU6gw9TRAwE6fMU3paygUd1SogF+RKTC0s/Bg==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 7, 'c93e4040ab223d07504416c269674a824193328c4086865b54535e882c87d7b6', '2026-12-25 10:37:52.601+00', '043cda4d2a73aa67', 'xm0PHULakeQoo7325bb4bGma4em7P1ityRTRoVGaJxyFq+ze8VdB+Nh82fRctf+n14YFWvHLIsG3xzNtL+ELBQ==');
INSERT INTO audit.checkpoints VALUES ('demo', 14, '79e2c8a761a39e34664c2647f7fd3ef8ab613cf145f8f88c9d1eb744853f98d2', '2026-12-25 10:37:53.226+00', '043cda4d2a73aa67', '+n09znrMGdFVJqxKdn3RCAzi0UmEzAzzsXRwFzBPxstpJyadWxSlZg+WNrDRBHSLCvXEJAukgk6EaWEzFy53AQ==');
INSERT INTO audit.checkpoints VALUES ('demo', 15, '7e366626faf5b93ca41a16cdf5b3039eabd4eaf53488ee0e49a63256fd9da598', '2026-12-25 10:37:53.881+00', '043cda4d2a73aa67', 'b65XQvqYd/YxxRIAfSuBP7LyoUM3yEu+JXy+rA45D1C7gw7+DLTp6M6UBQIanfz8vJ3yTEchWLQfvMVO3Br+AA==');


INSERT INTO audit.consumed_events VALUES ('01a2acc7-2d60-7000-ab20-f4f84f3cbce3', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-2db3-7000-abf6-7dacd1ebba97', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-31ef-7001-82d8-a6a4d360ecb3', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-328a-7001-a2d9-9f17e7f9bb69', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-3a74-7000-9e3b-c0888f55f1fb', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-3aa3-7000-bba4-19a9c3efb0b7', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-3b2c-7000-a97f-251ff81d5499', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-3baf-7000-97de-df679a91cf9f', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-3be7-7000-b518-c28c8b557c23', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-3ca7-7000-9ca8-844a4eed836a', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-416f-7000-a03d-7531edabced4', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-4318-7000-a0b2-d57fb83fb0f9', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-435e-7000-a466-36a7fc5115ab', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-46a5-7000-a68e-3745873aef61', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-46a7-7000-9e1e-6fee344696ce', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-46a8-7001-9c8b-eb2800f4275f', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-4a96-7000-ba3d-bdef89bb1ff2', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-4c62-7000-a1a8-9d4b146ca4ea', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-4d17-7000-be70-cc089206fa2a', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-4d18-7000-ac77-b9712faaf4ca', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2acc7-52ba-7000-b045-c4c2950aca3f', 'chain');


INSERT INTO audit.legal_holds VALUES ('demo', 'fixture', NULL, NULL, true, 'demo-auditor', '2026-12-25 10:37:53.12+00');


INSERT INTO audit.records_2026 VALUES ('demo', 1, 2026, '2026-12-25 10:37:44.243+00', 'operator', 'tenant.created', 'demo', 'success', '{"name":"Demo Trading LLC"}', '\x0000000000000000000000000000000000000000000000000000000000000000', '\x62db2d3e4b5c27319b84c1672135863aad87c430ee9bb4af0152fe4ae5af4505', '\x');
INSERT INTO audit.records_2026 VALUES ('demo-buyer', 1, 2026, '2026-12-25 10:37:44.16+00', 'operator', 'tenant.created', 'demo-buyer', 'success', '{"name":"Demo Buyer LLC"}', '\x0000000000000000000000000000000000000000000000000000000000000000', '\xb0664e574161a3eaf7c691b9e4750b4ac7e9c26f5b83888728d5e88494467472', '\x');
INSERT INTO audit.records_2026 VALUES ('demo', 2, 2026, '2026-12-25 10:37:45.482+00', 'operator', 'participant.registered', '0235:1000000001', 'success', '{"trn":"100000000100003"}', '\x62db2d3e4b5c27319b84c1672135863aad87c430ee9bb4af0152fe4ae5af4505', '\x6175dd434f205d4910c40fc622b5c291d0b20074749be238a396e62ec67dbd29', '\x240ca60aefc4af74cdb7cf6afb420add47bc271b3cdd1215797fa2ede7aecda3');
INSERT INTO audit.records_2026 VALUES ('demo-buyer', 2, 2026, '2026-12-25 10:37:45.327+00', 'operator', 'participant.registered', '0235:1000000002', 'success', '{"trn":"100000000200003"}', '\xb0664e574161a3eaf7c691b9e4750b4ac7e9c26f5b83888728d5e88494467472', '\x8052c5459f385994d746d50774b3b3d8426525436e018bf229d8a88e5145edfe', '\xb68ba8875ac59ebfdc864ece1150e8f9d0dd5e49ba3c247476a7eb16c5e6a456');
INSERT INTO audit.records_2026 VALUES ('demo-buyer', 3, 2026, '2026-12-25 10:37:47.48+00', 'demo-buyer-admin', 'profile.saved', 'profile', 'success', '{"address":{"addressLine1":"8 Mangrove Street","city":"Abu Dhabi","countryCode":"AE","countrySubdivision":"AUH"},"legalRegistrationAuthority":"Sandbox Licensing Authority","legalRegistrationId":"TL-000002","legalRegistrationIdType":"TL","name":"Demo Buyer LLC","payeeFinancialAccountId":"AE000000000001000000002","paymentMeansTypeCode":"30","paymentTermsDays":30,"tin":"1000000002","trn":"100000000200003"}', '\x8052c5459f385994d746d50774b3b3d8426525436e018bf229d8a88e5145edfe', '\xc989eac43028514481a869e59934773cd23db34f6ac2a8e0ef6c7fd409a3e0c3', '\x');
INSERT INTO audit.records_2026 VALUES ('demo', 3, 2026, '2026-12-25 10:37:47.555+00', 'demo-admin', 'profile.saved', 'profile', 'success', '{"address":{"addressLine1":"14 Creek Road","city":"Dubai","countryCode":"AE","countrySubdivision":"DXB"},"legalRegistrationAuthority":"Sandbox Licensing Authority","legalRegistrationId":"TL-000001","legalRegistrationIdType":"TL","name":"Demo Trading LLC","payeeFinancialAccountId":"AE000000000001000000001","paymentMeansTypeCode":"30","paymentTermsDays":30,"tin":"1000000001","trn":"100000000100003"}', '\x6175dd434f205d4910c40fc622b5c291d0b20074749be238a396e62ec67dbd29', '\xb1cf3881633a04b12013d8fd0b59a34ea2eead4e4d20c9350c667a7994016fd4', '\x');
INSERT INTO audit.records_2026 VALUES ('demo', 4, 2026, '2026-12-25 10:37:47.823+00', 'demo-admin', 'api-client.created', 'erp-2fa21e688a8fe0fc3b6b', 'success', '{"name":"Demo ERP","scopes":["svc:ingest"]}', '\xb1cf3881633a04b12013d8fd0b59a34ea2eead4e4d20c9350c667a7994016fd4', '\xe2024501998cfee0a1a6e6343c1e2ae4b2253c267de10676236ad7387747fbb7', '\xb076318e21dc949b55032e557e2aac5ead42b7404b3bbd334e1e5f88c8a28f66de0873ff1c931fb345779b89a7dcf1fe0b3b184433f73f71391e74f2b759d307');
INSERT INTO audit.records_2026 VALUES ('demo', 5, 2026, '2026-12-25 10:37:48.071+00', 'demo-admin', 'api-client.activated', 'erp-2fa21e688a8fe0fc3b6b', 'success', '{}', '\xe2024501998cfee0a1a6e6343c1e2ae4b2253c267de10676236ad7387747fbb7', '\x28b567cf83228ecf3ec68c3ab5c08defab0d6888cea3c040aa177147ca7f14ce', '\x');
INSERT INTO audit.records_2026 VALUES ('demo-buyer', 4, 2026, '2026-12-25 10:37:47.692+00', 'demo-buyer-admin', 'api-client.created', 'erp-ab43e1ab212db00dd53c', 'success', '{"name":"Demo ERP","scopes":["svc:ingest"]}', '\xc989eac43028514481a869e59934773cd23db34f6ac2a8e0ef6c7fd409a3e0c3', '\x6f4c50ef7cb5097fb78237994a296ce53a7fd789565b1cdf5d2f7d3af588b48f', '\x2ff3294466be6c0e2466fe12ef41d4fb95c2fa34c91833665cb9de08f2a0021bc38bc90c3bbe0fbfe00c5e015744d0f4b3995f8d83ffb4b27bf2db67aa5bd1ca');
INSERT INTO audit.records_2026 VALUES ('demo-buyer', 5, 2026, '2026-12-25 10:37:47.879+00', 'demo-buyer-admin', 'api-client.activated', 'erp-ab43e1ab212db00dd53c', 'success', '{}', '\x6f4c50ef7cb5097fb78237994a296ce53a7fd789565b1cdf5d2f7d3af588b48f', '\x880370f84401577c8fc9e00f96538bae488968ef77951b700b0422be80e1376d', '\x');
INSERT INTO audit.records_2026 VALUES ('demo', 6, 2026, '2026-12-25 10:37:49.295+00', 'erp-2fa21e688a8fe0fc3b6b', 'document.admitted', 'FIRST-1', 'success', '{"docType":"tax-invoice","invoiceId":"FIRST-1","rulePackId":"pint-ae-1.0.4","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","xmlSha256":"ba7ef57cdd55d94102a7689006414f146c56b00623e1d813b9af29d8179b828a"}', '\x28b567cf83228ecf3ec68c3ab5c08defab0d6888cea3c040aa177147ca7f14ce', '\x8f17dacb723b4d1d75679f1a48b05503ce034bb0b0d94356addadbe22661701f', '\xaf0d9efb148e73d0a8baedfde5988dfcda54f9a5730ea936228f8d128a4db586');
INSERT INTO audit.records_2026 VALUES ('demo', 7, 2026, '2026-12-25 10:37:49.72+00', 'falaj', 'leg.changed', 'FIRST-1', 'success', '{"leg":"C5_C2","previousState":null,"reopenEpoch":0,"state":"PENDING"}', '\x8f17dacb723b4d1d75679f1a48b05503ce034bb0b0d94356addadbe22661701f', '\x7b4d209ab6dc9e3a6269185db30e46c24becc12aa0a7f37eda0c628563cdf553', '\x');
INSERT INTO audit.records_2026 VALUES ('demo', 8, 2026, '2026-12-25 10:37:49.79+00', 'erp-2fa21e688a8fe0fc3b6b', 'document.admitted', 'فاتورة/1-FAIL-TRANSPORT', 'success', '{"docType":"tax-invoice","invoiceId":"فاتورة/1-FAIL-TRANSPORT","rulePackId":"pint-ae-1.0.4","uuid":"04fea80a-bab6-4003-bbe6-72c818f683c2","xmlSha256":"161ed696da821f3855675753f9da44bc1e6205f4d72bddc0521927ca3aa2a825"}', '\x7b4d209ab6dc9e3a6269185db30e46c24becc12aa0a7f37eda0c628563cdf553', '\xccac3c96993781a9bff74b95768bcc4f68ce7fc69fe85d0c42ac66e274a91b33', '\xc7cd0c0270729d43a3e4efc865530ca4d554a6c7d317f7195c9d6264cfda01ffc28d86efe04f09c9f0add4d24d4f1b9f10f2036f3ecd20471b5397564294fc3052903c78cce2d56f6c934b2a92bf1b2d7214ccac13998b96d8610ab560c77b41');
INSERT INTO audit.records_2026 VALUES ('demo', 9, 2026, '2026-12-25 10:37:50.629+00', 'network', 'leg.changed', 'FIRST-1', 'success', '{"leg":"TRANSPORT","previousState":"PENDING","reopenEpoch":0,"state":"DELIVERED"}', '\xccac3c96993781a9bff74b95768bcc4f68ce7fc69fe85d0c42ac66e274a91b33', '\x77cbdbcb5c7bddf2ec4878bc52030d4df7b8dce8522056fc56800866a6b28940', '\x');
INSERT INTO audit.records_2026 VALUES ('demo', 10, 2026, '2026-12-25 10:37:50.631+00', 'falaj', 'leg.changed', 'فاتورة/1-FAIL-TRANSPORT', 'success', '{"leg":"C5_C2","previousState":null,"reopenEpoch":0,"state":"PENDING"}', '\x77cbdbcb5c7bddf2ec4878bc52030d4df7b8dce8522056fc56800866a6b28940', '\x1736be3b2907e9c6fb80b456d9043038708644eedbebee5cef6ffd3d0a3edcea', '\xaba7a6a8e19c8332145fe1fdb7c694748d5c1e89270961c4c5fe15aaf50cbc6f');
INSERT INTO audit.records_2026 VALUES ('demo-buyer', 6, 2026, '2026-12-25 10:37:50.632+00', '0235:1000000001', 'document.received', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'success', '{"docType":"tax-invoice","invoiceId":"FIRST-1","rulePackId":"pint-ae-1.0.4","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","xmlSha256":"ba7ef57cdd55d94102a7689006414f146c56b00623e1d813b9af29d8179b828a"}', '\x880370f84401577c8fc9e00f96538bae488968ef77951b700b0422be80e1376d', '\xaa1550e8ec481d340a97b0fb2bf8b26077c98b89d3b1e58bcad58cd5000179e3', '\xce8317fc774f4fa9ffcdcd74764a67186cd32f81798c1dad3f1a95c8529e8405');
INSERT INTO audit.records_2026 VALUES ('demo', 11, 2026, '2026-12-25 10:37:51.638+00', 'network', 'leg.changed', 'فاتورة/1-FAIL-TRANSPORT', 'failure', '{"leg":"TRANSPORT","previousState":"PENDING","reopenEpoch":0,"state":"TRANSMISSION_FAILED"}', '\x1736be3b2907e9c6fb80b456d9043038708644eedbebee5cef6ffd3d0a3edcea', '\xcc570f869f40272ccecac1f0c5a145618c24ba4588c2045499977a1d9ed64a6f', '\x');
INSERT INTO audit.records_2026 VALUES ('demo', 12, 2026, '2026-12-25 10:37:52.098+00', 'network', 'leg.changed', 'FIRST-1', 'success', '{"leg":"C5_C2","previousState":"PENDING","reopenEpoch":0,"state":"REPORTED"}', '\xcc570f869f40272ccecac1f0c5a145618c24ba4588c2045499977a1d9ed64a6f', '\xd753a49784380f638b7bce082c31cd75d72f1a564f04078074f8b82f6b8e9050', '\xd25dfce40914ce166606b4703f07ccd6258bdadae3d94860fc7b88437903ca360699cf66a921eac152def17da588babb090a5da14079a6f10870bc7e3cbee420');
INSERT INTO audit.records_2026 VALUES ('demo', 13, 2026, '2026-12-25 10:37:52.28+00', 'network', 'leg.changed', 'فاتورة/1-FAIL-TRANSPORT', 'success', '{"leg":"C5_C2","previousState":"PENDING","reopenEpoch":0,"state":"REPORTED"}', '\xd753a49784380f638b7bce082c31cd75d72f1a564f04078074f8b82f6b8e9050', '\x1a531b23ce039d2895f1e98a5893539454e1ecc9fac1e4860d004e43509b4a81', '\x');
INSERT INTO audit.records_2026 VALUES ('demo-buyer', 7, 2026, '2026-12-25 10:37:52.279+00', 'network', 'leg.changed', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'success', '{"leg":"C5_C3","previousState":"PENDING","reopenEpoch":0,"state":"REPORTED"}', '\xaa1550e8ec481d340a97b0fb2bf8b26077c98b89d3b1e58bcad58cd5000179e3', '\x2de54afc22fe36403902637a5f33520b769ff75a87e19cfa17120f39ff6f97d3', '\x');
INSERT INTO audit.records_2026 VALUES ('demo', 14, 2026, '2026-12-25 10:37:53.182+00', 'demo-auditor', 'legal-hold.created', 'fixture', 'success', '{"fromOccurredAt":null,"toOccurredAt":null}', '\x1a531b23ce039d2895f1e98a5893539454e1ecc9fac1e4860d004e43509b4a81', '\x7db7f3e0dc395948d39b5a43c465e16ca6b6fcdcded85671a739f9812058a806', '\x1b53bd3388b885727f02c2b1ff97418f3836b4f11046d7ba9d0457bb35b370f4');
INSERT INTO audit.records_2026 VALUES ('demo', 15, 2026, '2026-12-25 10:37:53.722+00', 'erp-2fa21e688a8fe0fc3b6b', 'document.admitted', 'WAITING', 'success', '{"docType":"tax-invoice","invoiceId":"WAITING","rulePackId":"pint-ae-1.0.4","uuid":"00b0d595-834f-42db-bd49-a3afce498e94","xmlSha256":"69dd1e1210020c0faa89c376d6cad7df20aed7fea8bd2a2a40856fff11d619de"}', '\x7db7f3e0dc395948d39b5a43c465e16ca6b6fcdcded85671a739f9812058a806', '\xb25dc5238c6085b1d369d01a42b20e99958f3b9961e47ba56a48a05c6610274b', '\x');


INSERT INTO audit.signing_keys VALUES ('043cda4d2a73aa67', '\xf090e276eafddc18941a63afb8ead2f84e454ffbe99518b57af496a234bf92e9a4dc5d1db6d706b01fb0eb34fa34bac471aadd54617dd18c20540867f3216988470acfddf3da07cb64a3d67e177ef6743e892c23343328f39d995b0c54398eb450cfa1efe8e2619e4e9e12358f51faae0e7aaff774b54d5c39be2ea71500da59582cf87648ff76d1327e4c32c8caee836374ae', '2026-12-25 10:37:38.501+00', NULL);


INSERT INTO gateway._prisma_migrations VALUES ('98aa7d28-0390-4d00-a707-1db68e523043', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 10:37:39.201318+00', '20261225091308_platform', NULL, NULL, '2026-12-25 10:37:39.075371+00', 1);
INSERT INTO gateway._prisma_migrations VALUES ('5acb9f39-bc69-45fb-93a6-bbe417049d77', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 10:37:39.206356+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 10:37:39.075371+00', 1);
INSERT INTO gateway._prisma_migrations VALUES ('46244711-b826-4f1f-8a0e-8562a601ba94', 'd81f5b96f0e60db8969cab08a051bde3ca0d9ccc2b6eb19f6767bc743c1951e3', '2026-12-25 10:37:39.312653+00', '20261225092436_gateway', NULL, NULL, '2026-12-25 10:37:39.075371+00', 1);


INSERT INTO gateway.api_clients VALUES ('erp-ab43e1ab212db00dd53c', 'demo-buyer', 'Demo ERP', '{svc:ingest}', 'ACTIVE', '2026-12-25 10:37:47.728+00');
INSERT INTO gateway.api_clients VALUES ('erp-2fa21e688a8fe0fc3b6b', 'demo', 'Demo ERP', '{svc:ingest}', 'ACTIVE', '2026-12-25 10:37:47.908+00');


INSERT INTO gateway.participants VALUES ('0235:1000000002', 'demo-buyer', '100000000200003', 1, '2026-12-25 10:37:45.236+00');
INSERT INTO gateway.participants VALUES ('0235:1000000001', 'demo', '100000000100003', 2, '2026-12-25 10:37:45.381+00');


INSERT INTO gateway.profiles VALUES ('demo-buyer', '{"tin": "1000000002", "trn": "100000000200003", "name": "Demo Buyer LLC", "address": {"city": "Abu Dhabi", "countryCode": "AE", "addressLine1": "8 Mangrove Street", "countrySubdivision": "AUH"}, "paymentTermsDays": 30, "legalRegistrationId": "TL-000002", "paymentMeansTypeCode": "30", "legalRegistrationIdType": "TL", "payeeFinancialAccountId": "AE000000000001000000002", "legalRegistrationAuthority": "Sandbox Licensing Authority"}');
INSERT INTO gateway.profiles VALUES ('demo', '{"tin": "1000000001", "trn": "100000000100003", "name": "Demo Trading LLC", "address": {"city": "Dubai", "countryCode": "AE", "addressLine1": "14 Creek Road", "countrySubdivision": "DXB"}, "paymentTermsDays": 30, "legalRegistrationId": "TL-000001", "paymentMeansTypeCode": "30", "legalRegistrationIdType": "TL", "payeeFinancialAccountId": "AE000000000001000000001", "legalRegistrationAuthority": "Sandbox Licensing Authority"}');


INSERT INTO gateway.published_events VALUES ('01a2acc7-2d60-7001-bd31-c702b950f495', '[{"schemaVersion":1,"id":"01a2acc7-2d60-7000-ab20-f4f84f3cbce3","type":"action.performed","tenantId":"demo-buyer","subject":"demo-buyer","occurredAt":"2026-12-25T10:37:44.160Z","requestId":"29674a12-aa23-4763-81c6-ad27776d71e1","data":{"actor":"operator","action":"tenant.created","resource":"demo-buyer","outcome":"success","details":{"name":"Demo Buyer LLC"}}}]', '2026-12-25 10:37:44.708575+00');
INSERT INTO gateway.published_events VALUES ('01a2acc7-2db3-7001-81d9-0d35caaa8bd9', '[{"schemaVersion":1,"id":"01a2acc7-2db3-7000-abf6-7dacd1ebba97","type":"action.performed","tenantId":"demo","subject":"demo","occurredAt":"2026-12-25T10:37:44.243Z","requestId":"4e3ac59f-4d7d-4578-b851-c42b35e9030f","data":{"actor":"operator","action":"tenant.created","resource":"demo","outcome":"success","details":{"name":"Demo Trading LLC"}}}]', '2026-12-25 10:37:44.708575+00');
INSERT INTO gateway.published_events VALUES ('01a2acc7-31ef-7002-b0b4-80a7df0a0534', '[{"schemaVersion":1,"id":"01a2acc7-31ef-7000-8250-0967e811c408","type":"participant.registered","tenantId":"demo-buyer","subject":"0235:1000000002","occurredAt":"2026-12-25T10:37:45.327Z","requestId":"5977f9ac-fc75-448c-8e35-2815ec6181fa","data":{"participantId":"0235:1000000002","registration":1}},{"schemaVersion":1,"id":"01a2acc7-31ef-7001-82d8-a6a4d360ecb3","type":"action.performed","tenantId":"demo-buyer","subject":"0235:1000000002","occurredAt":"2026-12-25T10:37:45.327Z","requestId":"5977f9ac-fc75-448c-8e35-2815ec6181fa","data":{"actor":"operator","action":"participant.registered","resource":"0235:1000000002","outcome":"success","details":{"trn":"100000000200003"}}}]', '2026-12-25 10:37:45.934352+00');
INSERT INTO gateway.published_events VALUES ('01a2acc7-328a-7002-a904-33d79aab29b0', '[{"schemaVersion":1,"id":"01a2acc7-328a-7000-9a16-39aa2b60b85d","type":"participant.registered","tenantId":"demo","subject":"0235:1000000001","occurredAt":"2026-12-25T10:37:45.482Z","requestId":"b68c4b78-e868-4789-b42b-794a675876f1","data":{"participantId":"0235:1000000001","registration":2}},{"schemaVersion":1,"id":"01a2acc7-328a-7001-a2d9-9f17e7f9bb69","type":"action.performed","tenantId":"demo","subject":"0235:1000000001","occurredAt":"2026-12-25T10:37:45.482Z","requestId":"b68c4b78-e868-4789-b42b-794a675876f1","data":{"actor":"operator","action":"participant.registered","resource":"0235:1000000001","outcome":"success","details":{"trn":"100000000100003"}}}]', '2026-12-25 10:37:45.934352+00');
INSERT INTO gateway.published_events VALUES ('01a2acc7-3a74-7001-b958-0101fe0eb6df', '[{"schemaVersion":1,"id":"01a2acc7-3a74-7000-9e3b-c0888f55f1fb","type":"action.performed","tenantId":"demo-buyer","subject":"profile","occurredAt":"2026-12-25T10:37:47.480Z","requestId":"84e5cc08-aea5-40a5-a450-1fce21e161d7","data":{"actor":"demo-buyer-admin","action":"profile.saved","resource":"profile","outcome":"success","details":{"name":"Demo Buyer LLC","trn":"100000000200003","address":{"addressLine1":"8 Mangrove Street","city":"Abu Dhabi","countrySubdivision":"AUH","countryCode":"AE"},"legalRegistrationId":"TL-000002","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Sandbox Licensing Authority","paymentTermsDays":30,"paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE000000000001000000002","tin":"1000000002"}}}]', '2026-12-25 10:37:47.729155+00');
INSERT INTO gateway.published_events VALUES ('01a2acc7-3aa3-7001-93b7-6dedcb266369', '[{"schemaVersion":1,"id":"01a2acc7-3aa3-7000-bba4-19a9c3efb0b7","type":"action.performed","tenantId":"demo","subject":"profile","occurredAt":"2026-12-25T10:37:47.555Z","requestId":"db722453-1066-4ab7-9a4b-06d292cfb9ca","data":{"actor":"demo-admin","action":"profile.saved","resource":"profile","outcome":"success","details":{"name":"Demo Trading LLC","trn":"100000000100003","address":{"addressLine1":"14 Creek Road","city":"Dubai","countrySubdivision":"DXB","countryCode":"AE"},"legalRegistrationId":"TL-000001","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Sandbox Licensing Authority","paymentTermsDays":30,"paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE000000000001000000001","tin":"1000000001"}}}]', '2026-12-25 10:37:47.968218+00');
INSERT INTO gateway.published_events VALUES ('01a2acc7-3b2c-7001-a253-e0ba9dd40001', '[{"schemaVersion":1,"id":"01a2acc7-3b2c-7000-a97f-251ff81d5499","type":"action.performed","tenantId":"demo-buyer","subject":"erp-ab43e1ab212db00dd53c","occurredAt":"2026-12-25T10:37:47.692Z","requestId":"0f3f1481-69e5-4cac-b1e5-978d803fa337","data":{"actor":"demo-buyer-admin","action":"api-client.created","resource":"erp-ab43e1ab212db00dd53c","outcome":"success","details":{"name":"Demo ERP","scopes":["svc:ingest"]}}}]', '2026-12-25 10:37:47.968218+00');
INSERT INTO gateway.published_events VALUES ('01a2acc7-3be7-7001-acbd-95d0485de54d', '[{"schemaVersion":1,"id":"01a2acc7-3be7-7000-b518-c28c8b557c23","type":"action.performed","tenantId":"demo-buyer","subject":"erp-ab43e1ab212db00dd53c","occurredAt":"2026-12-25T10:37:47.879Z","requestId":"0f3f1481-69e5-4cac-b1e5-978d803fa337","data":{"actor":"demo-buyer-admin","action":"api-client.activated","resource":"erp-ab43e1ab212db00dd53c","outcome":"success","details":{}}}]', '2026-12-25 10:37:48.188886+00');
INSERT INTO gateway.published_events VALUES ('01a2acc7-3baf-7001-8c56-d7612849479d', '[{"schemaVersion":1,"id":"01a2acc7-3baf-7000-97de-df679a91cf9f","type":"action.performed","tenantId":"demo","subject":"erp-2fa21e688a8fe0fc3b6b","occurredAt":"2026-12-25T10:37:47.823Z","requestId":"c87720ee-c8f4-4952-8606-9cb6db55cb5d","data":{"actor":"demo-admin","action":"api-client.created","resource":"erp-2fa21e688a8fe0fc3b6b","outcome":"success","details":{"name":"Demo ERP","scopes":["svc:ingest"]}}}]', '2026-12-25 10:37:48.188886+00');
INSERT INTO gateway.published_events VALUES ('01a2acc7-3ca7-7001-93e8-65bed40c03dc', '[{"schemaVersion":1,"id":"01a2acc7-3ca7-7000-9ca8-844a4eed836a","type":"action.performed","tenantId":"demo","subject":"erp-2fa21e688a8fe0fc3b6b","occurredAt":"2026-12-25T10:37:48.071Z","requestId":"c87720ee-c8f4-4952-8606-9cb6db55cb5d","data":{"actor":"demo-admin","action":"api-client.activated","resource":"erp-2fa21e688a8fe0fc3b6b","outcome":"success","details":{}}}]', '2026-12-25 10:37:48.188886+00');


INSERT INTO gateway.tenants VALUES ('demo-buyer', 'Demo Buyer LLC', 'active', '2026-12-25 10:37:43.888+00');
INSERT INTO gateway.tenants VALUES ('demo', 'Demo Trading LLC', 'active', '2026-12-25 10:37:44.006+00');


INSERT INTO inbound._prisma_migrations VALUES ('8bd1a669-393d-437a-8ed6-293456facb24', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 10:37:38.072232+00', '20261225091308_platform', NULL, NULL, '2026-12-25 10:37:37.962535+00', 1);
INSERT INTO inbound._prisma_migrations VALUES ('aeff5d0b-544f-4b68-90a6-a4310157fecb', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 10:37:38.083408+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 10:37:37.962535+00', 1);
INSERT INTO inbound._prisma_migrations VALUES ('514c30a5-bcbe-456e-a6dc-2a1cf0bff625', '8a5cc773b10ae2b60f02add2ac90117c64c9d65ee3c96adcf3bff790bd3e2c08', '2026-12-25 10:37:38.194429+00', '20261225092058_init', NULL, NULL, '2026-12-25 10:37:37.962535+00', 1);


INSERT INTO inbound.answers VALUES ('87b6d917-91f0-84e5-8295-3e2e11b30d5e', '{"answers":"01a2acc7-416e-7000-8422-da82c04b3e84","code":"AP","issues":[]}', '0242:000001-SANDBOX', 'sent', NULL, '2026-12-25 10:37:50.762999+00');


INSERT INTO inbound.consumed_events VALUES ('01a2acc7-31ef-7000-8250-0967e811c408', 'participants');
INSERT INTO inbound.consumed_events VALUES ('01a2acc7-328a-7000-9a16-39aa2b60b85d', 'participants');


INSERT INTO inbound.deliveries VALUES ('01a2acc7-416e-7000-8422-da82c04b3e84', 'received', NULL, NULL, '0235:1000000001', '0235:1000000002', 'demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', '87b6d917-91f0-84e5-8295-3e2e11b30d5e', '2026-12-25 10:37:50.195335+00');


INSERT INTO inbound.participants VALUES ('0235:1000000001', 'demo', 2);
INSERT INTO inbound.participants VALUES ('0235:1000000002', 'demo-buyer', 1);


INSERT INTO inbound.published_events VALUES ('01a2acc7-440f-7000-b809-6e79fe2252bd', '[{"schemaVersion":1,"id":"01a2acc7-440e-7000-979e-cef5841492f6","type":"receipt.received","tenantId":null,"subject":"01a2acc7-416e-7000-8422-da82c04b3e84","occurredAt":"2026-12-25T10:37:49.966Z","requestId":"a55d2c65-5252-4a82-bd43-a0036a2fc62f","data":{"kind":"transport","backendTxId":"01a2acc7-416e-7000-8422-da82c04b3e84","terminal":true,"outcome":"success","state":"sandbox-delivered"}}]', '2026-12-25 10:37:50.175892+00');
INSERT INTO inbound.published_events VALUES ('01a2acc7-4815-7002-9252-9ddf33d9ae3d', '[{"schemaVersion":1,"id":"01a2acc7-4815-7001-8f9b-a1e6459ed6b7","type":"receipt.received","tenantId":null,"subject":"01a2acc7-435d-7000-8ced-112c9c6a7c07","occurredAt":"2026-12-25T10:37:50.997Z","requestId":"2f865501-97fc-4e85-a9ec-4f673d6cb784","data":{"kind":"transport","backendTxId":"01a2acc7-435d-7000-8ced-112c9c6a7c07","terminal":true,"outcome":"failure","state":"sandbox-failed","detail":"Sandbox: The invoice''s id ends in -FAIL-TRANSPORT."}}]', '2026-12-25 10:37:51.315645+00');
INSERT INTO inbound.published_events VALUES ('01a2acc7-4a58-7002-825a-f8bf7b2263c5', '[{"schemaVersion":1,"id":"01a2acc7-4a58-7001-aeba-cf8132128f06","type":"receipt.received","tenantId":null,"subject":"01a2acc7-416e-7000-847d-340dba190136","occurredAt":"2026-12-25T10:37:51.576Z","requestId":"04420dcc-a59e-48a9-adc8-4aa93c835e36","data":{"kind":"mls","backendTxId":"01a2acc7-416e-7000-847d-340dba190136","messageId":"sandbox-01a2acc7-416e-7000-847d-340dba190136","outcome":"POSITIVE"}}]', '2026-12-25 10:37:51.740806+00');
INSERT INTO inbound.published_events VALUES ('01a2acc7-4abe-7002-be52-b4ae28fd3306', '[{"schemaVersion":1,"id":"01a2acc7-4abe-7001-a5e6-1e84fa5b343f","type":"receipt.received","tenantId":null,"subject":"01a2acc7-416e-7000-8422-da82c04b3e84","occurredAt":"2026-12-25T10:37:51.678Z","requestId":"a4fba4a0-78b0-4fc5-a2fa-61fe76c2c047","data":{"kind":"mls","backendTxId":"01a2acc7-416e-7000-8422-da82c04b3e84","messageId":"87b6d917-91f0-84e5-8295-3e2e11b30d5e","outcome":"POSITIVE"}}]', '2026-12-25 10:37:51.864789+00');
INSERT INTO inbound.published_events VALUES ('01a2acc7-4bd6-7003-a3d9-2cf4c7a50339', '[{"schemaVersion":1,"id":"01a2acc7-4bd6-7001-8b18-92338a664a54","type":"receipt.received","tenantId":null,"subject":"01a2acc7-46a8-7000-8af3-fb573869e73e","occurredAt":"2026-12-25T10:37:51.958Z","requestId":"9b1ccd48-5b6f-4610-96e2-5480e5dfb07a","data":{"kind":"mls","backendTxId":"01a2acc7-46a8-7000-8af3-fb573869e73e","messageId":"sandbox-01a2acc7-46a8-7000-8af3-fb573869e73e","outcome":"POSITIVE"}},{"schemaVersion":1,"id":"01a2acc7-4bd6-7002-ae1e-c9c8b59a29bd","type":"receipt.received","tenantId":null,"subject":"01a2acc7-435d-7000-8bd9-31c33a3e2482","occurredAt":"2026-12-25T10:37:51.958Z","requestId":"03cfb1b4-f319-42e1-876c-a707aa268884","data":{"kind":"mls","backendTxId":"01a2acc7-435d-7000-8bd9-31c33a3e2482","messageId":"sandbox-01a2acc7-435d-7000-8bd9-31c33a3e2482","outcome":"POSITIVE"}}]', '2026-12-25 10:37:52.170476+00');


INSERT INTO inbound.webhooks VALUES ('01a2acc7-440a-7000-8613-1b6c7269bfab', 'receipt', '\x7b226261636b656e6454784964223a2230316132616363372d343136652d373030302d383432322d646138326330346233653834222c227465726d696e616c223a747275652c227374617465223a2273616e64626f782d64656c697665726564222c226f7574636f6d65223a2273756363657373227d', NULL, NULL, '2026-12-25 10:37:49.971725+00');
INSERT INTO inbound.webhooks VALUES ('01a2acc7-44f2-7000-8fe5-e3c07dab9766', 'inbound', '\x7b226261636b656e6454784964223a2230316132616363372d343136652d373030302d383432322d646138326330346233653834222c22646f63756d656e74223a225044393462577767646d567963326c76626a30694d5334774969426c626d4e765a476c755a7a3069565652474c546769507a344b50464e305957356b59584a6b516e567a6157356c63334e4562324e31625756756443423462577875637a30696148523063446f764c33643364793531626d566a5a533576636d63765932566d59574e304c3235686257567a6347466a5a584d7655335268626d5268636d524364584e70626d567a63305276593356745a573530534756685a475679496a344b50464e305957356b59584a6b516e567a6157356c63334e4562324e31625756756445686c5957526c6369423462577875637a30696148523063446f764c33643364793531626d566a5a533576636d63765932566d59574e304c3235686257567a6347466a5a584d7655335268626d5268636d524364584e70626d567a63305276593356745a573530534756685a475679496a344b49434138534756685a475679566d567963326c76626a34784c6a41384c30686c5957526c636c5a6c636e4e706232342b4369416750464e6c626d526c636a344b494341674944784a5a47567564476c6d615756794945463164476876636d6c306554306961584e764e6a55794d79316859335276636d6c6b4c58567761584d69506a41794d7a55364d5441774d4441774d4441774d5477765357526c626e52705a6d6c6c636a344b494341384c314e6c626d526c636a344b49434138556d566a5a576c325a58492b43694167494341385357526c626e52705a6d6c6c636942426458526f62334a7064486b39496d6c7a627a59314d6a4d7459574e3062334a705a43313163476c7a496a34774d6a4d314f6a45774d4441774d4441774d4449384c306c6b5a57353061575a705a58492b43694167504339535a574e6c61585a6c636a344b494341385247396a6457316c626e524a5a47567564476c6d61574e6864476c76626a344b4943416749447854644746755a4746795a443531636d34366232467a61584d36626d46745a584d366333426c59326c6d61574e6864476c76626a7031596d773663324e6f5a5731684f6e687a5a44704a626e5a7661574e6c4c5449384c314e305957356b59584a6b50676f674943416750465235634756575a584a7a61573975506a49754d54777656486c775a565a6c636e4e706232342b43694167494341385357357a644746755932564a5a47567564476c6d61575679506a417859544a6859324d334c5451784e6d55744e7a41774d4330344e4449794c5752684f444a6a4d4452694d3255344e4477765357357a644746755932564a5a47567564476c6d6157567950676f6749434167504652356347552b5357353262326c6a5a54777656486c775a54344b4943416749447844636d566864476c76626b526864475642626d52556157316c506a49774d6a59744d5449744d6a56554d5441364d7a63364e446b754d6a6b30576a777651334a6c59585270623235455958526c5157356b56476c745a54344b494341384c305276593356745a5735305357526c626e52705a6d6c6a595852706232342b4369416750454a3163326c755a584e7a55324e766347552b436941674943413855324e766347552b4369416749434167494478556558426c506b52505131564e52553555535551384c3152356347552b43694167494341674944784a626e4e305957356a5a556c6b5a57353061575a705a58492b64584a754f6d396863326c7a4f6d35686257567a4f6e4e775a574e705a6d6c6a595852706232343664574a734f6e4e6a6147567459547034633251365357353262326c6a5a5330794f6a704a626e5a7661574e6c49794e31636d343663475677634739734f6e4270626e5136596d6c7362476c755a7930785147466c4c5445364f6a49754d5477765357357a644746755932564a5a47567564476c6d6157567950676f6749434167494341385357526c626e52705a6d6c6c636a35775a584277623277745a47396a64486c775a5331336157786b593246795a4477765357526c626e52705a6d6c6c636a344b494341674944777655324e766347552b436941674943413855324e766347552b4369416749434167494478556558426c506c425354304e4655314e4a5244777656486c775a54344b494341674943416750456c7563335268626d4e6c5357526c626e52705a6d6c6c636a3531636d343663475677634739734f6d4a70637a7069615778736157356e5043394a626e4e305957356a5a556c6b5a57353061575a705a58492b43694167494341674944784a5a47567564476c6d61575679506d4e6c626d4a7061533177636d396a6157517464574a735043394a5a47567564476c6d6157567950676f674943416750433954593239775a54344b4943416749447854593239775a54344b4943416749434167504652356347552b51303956546c5253575639444d54777656486c775a54344b494341674943416750456c7563335268626d4e6c5357526c626e52705a6d6c6c636a3542525477765357357a644746755932564a5a47567564476c6d6157567950676f674943416750433954593239775a54344b4943416749447854593239775a54344b4943416749434167504652356347552b5455785458315250504339556558426c50676f6749434167494341385357357a644746755932564a5a47567564476c6d61575679506a41794e4449364d4441774d4441784c564e42546b5243543167384c306c7563335268626d4e6c5357526c626e52705a6d6c6c636a344b494341674943416750456c6b5a57353061575a705a58492b61584e764e6a55794d79316859335276636d6c6b4c58567761584d384c306c6b5a57353061575a705a58492b43694167494341384c314e6a6233426c50676f674943416750464e6a6233426c50676f67494341674943413856486c775a54354e54464e6656466c515254777656486c775a54344b494341674943416750456c7563335268626d4e6c5357526c626e52705a6d6c6c636a35425446644257564e665530564f524477765357357a644746755932564a5a47567564476c6d6157567950676f674943416750433954593239775a54344b494341384c304a3163326c755a584e7a55324e766347552b436a777655335268626d5268636d524364584e70626d567a63305276593356745a573530534756685a47567950676f385357353262326c6a5a53423462577875637a306964584a754f6d396863326c7a4f6d35686257567a4f6e4e775a574e705a6d6c6a595852706232343664574a734f6e4e6a6147567459547034633251365357353262326c6a5a5330794969423462577875637a706a596d4d39496e5679626a707659584e70637a70755957316c637a707a6347566a61575a7059324630615739754f6e56696244707a5932686c6257453665484e6b4f6b4e7662573176626b4a6863326c6a51323974634739755a573530637930794969423462577875637a706a59574d39496e5679626a707659584e70637a70755957316c637a707a6347566a61575a7059324630615739754f6e56696244707a5932686c6257453665484e6b4f6b4e7662573176626b466e5a334a6c5a3246305a554e7662584276626d567564484d744d69492b4369416750474e69597a704464584e3062323170656d4630615739755355512b64584a754f6e426c6348427662447077615735304f6d4a7062477870626d63744d5542685a5330785043396a596d4d365133567a644739746158706864476c76626b6c4550676f674944786a596d4d3655484a765a6d6c735a556c45506e5679626a70775a58427762327736596d6c7a4f6d4a7062477870626d63384c324e69597a7051636d396d6157786c5355512b4369416750474e69597a7051636d396d6157786c5258686c59335630615739755355512b4d4441774d4441774d4441384c324e69597a7051636d396d6157786c5258686c59335630615739755355512b4369416750474e69597a704a5244354753564a54564330785043396a596d4d365355512b4369416750474e69597a705656556c45506d517a595752695a6d45304c5759334f5459744e444d355a5331694d4456694c545a684d6a67794d6a55344d57526a4e54777659324a6a4f6c56565355512b4369416750474e69597a704a63334e315a5552686447552b4d6a41794e6930784d5330784e6a777659324a6a4f6b6c7a6333566c524746305a54344b4943413859324a6a4f6b52315a5552686447552b4d6a41794e6930784d6930784e6a777659324a6a4f6b52315a5552686447552b4369416750474e69597a704a626e5a7661574e6c56486c775a554e765a47552b4d7a67775043396a596d4d365357353262326c6a5a565235634756446232526c50676f674944786a596d4d365247396a6457316c626e524464584a795a57356a65554e765a47552b515556455043396a596d4d365247396a6457316c626e524464584a795a57356a65554e765a47552b4369416750474e68597a704259324e76645735306157356e55335677634778705a584a5159584a306554344b494341674944786a59574d365547467964486b2b43694167494341674944786a596d4d365257356b63473970626e524a5243427a5932686c6257564a524430694d44497a4e53492b4d5441774d4441774d4441774d54777659324a6a4f6b56755a484276615735305355512b43694167494341674944786a59574d365547397a644746735157526b636d567a637a344b49434167494341674943413859324a6a4f6c4e30636d566c644535686257552b4d54516751577767555856766569425464484a6c5a5851384c324e69597a705464484a6c5a58524f5957316c50676f6749434167494341674944786a596d4d3651326c30655535686257552b5248566959576b384c324e69597a704461585235546d46745a54344b49434167494341674943413859324a6a4f6b4e7664573530636e6c5464574a6c626e527064486b2b524668435043396a596d4d3651323931626e527965564e31596d567564476c306554344b4943416749434167494341385932466a4f6b4e7664573530636e6b2b4369416749434167494341674943413859324a6a4f6b6c6b5a57353061575a7059324630615739755132396b5a5435425254777659324a6a4f6b6c6b5a57353061575a7059324630615739755132396b5a54344b4943416749434167494341384c324e68597a70446233567564484a3550676f6749434167494341384c324e68597a705162334e30595778425a4752795a584e7a50676f6749434167494341385932466a4f6c4268636e52355647463455324e6f5a57316c50676f6749434167494341674944786a596d4d36513239746347467565556c45506a45774d4441774d4441774d4445774d4441774d7a777659324a6a4f6b4e7662584268626e6c4a5244344b4943416749434167494341385932466a4f6c526865464e6a614756745a54344b4943416749434167494341674944786a596d4d365355512b566b46555043396a596d4d365355512b4369416749434167494341675043396a59574d365647463455324e6f5a57316c50676f6749434167494341384c324e68597a705159584a306556526865464e6a614756745a54344b494341674943416750474e68597a705159584a306555786c5a324673525735306158523550676f6749434167494341674944786a596d4d36556d566e61584e30636d463061573975546d46745a54355059584e706379424a636e4a705a3246306157397549464e31634842736157567a4945784d517a777659324a6a4f6c4a6c5a326c7a64484a6864476c76626b35686257552b43694167494341674943416750474e69597a704462323177595735355355516763324e6f5a57316c5157646c626d4e3553555139496c524d4969427a5932686c625756425a32567559336c4f5957316c50534a4564574a68615342465932397562323135494746755a4342556233567961584e74496a3555544330314e5467794d4445384c324e69597a704462323177595735355355512b4369416749434167494477765932466a4f6c4268636e52355447566e59577846626e527064486b2b43694167494341384c324e68597a705159584a306554344b494341384c324e68597a704259324e76645735306157356e55335677634778705a584a5159584a306554344b494341385932466a4f6b466a59323931626e5270626d644464584e306232316c636c4268636e523550676f674943416750474e68597a705159584a306554344b494341674943416750474e69597a7046626d527762326c7564456c4549484e6a614756745a556c45505349774d6a4d31496a34784d4441774d4441774d4441795043396a596d4d365257356b63473970626e524a5244344b494341674943416750474e68597a705162334e30595778425a4752795a584e7a50676f6749434167494341674944786a596d4d36553352795a575630546d46745a5434334945396863326c7a49464a76595751384c324e69597a705464484a6c5a58524f5957316c50676f6749434167494341674944786a596d4d3651326c30655535686257552b5157776751576c755043396a596d4d3651326c30655535686257552b43694167494341674943416750474e69597a70446233567564484a35553356695a57353061585235506b46565344777659324a6a4f6b4e7664573530636e6c5464574a6c626e527064486b2b43694167494341674943416750474e68597a70446233567564484a3550676f6749434167494341674943416750474e69597a704a5a47567564476c6d61574e6864476c76626b4e765a47552b515555384c324e69597a704a5a47567564476c6d61574e6864476c76626b4e765a47552b4369416749434167494341675043396a59574d3651323931626e52796554344b49434167494341675043396a59574d365547397a644746735157526b636d567a637a344b494341674943416750474e68597a705159584a306556526865464e6a614756745a54344b49434167494341674943413859324a6a4f6b4e7662584268626e6c4a524434784d4441774d4441774d4441794d4441774d444d384c324e69597a704462323177595735355355512b43694167494341674943416750474e68597a7055595868545932686c6257552b4369416749434167494341674943413859324a6a4f6b6c45506c5a425644777659324a6a4f6b6c4550676f674943416749434167494477765932466a4f6c526865464e6a614756745a54344b49434167494341675043396a59574d365547467964486c55595868545932686c6257552b43694167494341674944786a59574d365547467964486c4d5a5764686245567564476c306554344b49434167494341674943413859324a6a4f6c4a6c5a326c7a64484a6864476c76626b35686257552b325958597374696e324c48597553445970396d453259625972746d4b32595167554746736253424759584a74637a777659324a6a4f6c4a6c5a326c7a64484a6864476c76626b35686257552b43694167494341674943416750474e69597a704462323177595735355355516763324e6f5a57316c5157646c626d4e3553555139496c524d4969427a5932686c625756425a32567559336c4f5957316c50534a42596e556752476868596d6b67556d566e61584e30636d4630615739754945463164476876636d6c306553492b513034744d5441304e4463335043396a596d4d36513239746347467565556c4550676f6749434167494341384c324e68597a705159584a306555786c5a324673525735306158523550676f67494341675043396a59574d365547467964486b2b436941675043396a59574d3651574e6a6233567564476c755a304e3163335276625756795547467964486b2b4369416750474e68597a705159586c745a57353054575668626e4d2b436941674943413859324a6a4f6c42686557316c626e524e5a57467563304e765a47552b4d7a41384c324e69597a705159586c745a57353054575668626e4e446232526c50676f674943416750474e68597a705159586c6c5a555a70626d467559326c686245466a59323931626e512b43694167494341674944786a596d4d365355512b515555304e6a41774f5441774d4441774d4441784d6a4d304e5459334f446b384c324e69597a704a5244344b49434167494477765932466a4f6c42686557566c526d6c755957356a6157467351574e6a623356756444344b494341384c324e68597a705159586c745a57353054575668626e4d2b4369416750474e68597a705559586855623352686244344b494341674944786a596d4d3656474634515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d5441754d4441384c324e69597a70555958684262573931626e512b43694167494341385932466a4f6c526865464e31596e52766447467350676f67494341674943413859324a6a4f6c5268654746696247564262573931626e516759335679636d567559336c4a5244306951555645496a34794d4441754d4441384c324e69597a705559586868596d786c515731766457353050676f67494341674943413859324a6a4f6c526865454674623356756443426a64584a795a57356a65556c4550534a4252555169506a45774c6a41775043396a596d4d3656474634515731766457353050676f6749434167494341385932466a4f6c526865454e686447566e62334a3550676f6749434167494341674944786a596d4d365355512b557a777659324a6a4f6b6c4550676f6749434167494341674944786a596d4d365547567959325675644434315043396a596d4d3655475679593256756444344b4943416749434167494341385932466a4f6c526865464e6a614756745a54344b4943416749434167494341674944786a596d4d365355512b566b46555043396a596d4d365355512b4369416749434167494341675043396a59574d365647463455324e6f5a57316c50676f6749434167494341384c324e68597a7055595868445958526c5a3239796554344b49434167494477765932466a4f6c526865464e31596e52766447467350676f67494477765932466a4f6c5268654652766447467350676f674944786a59574d365447566e5957784e6232356c64474679655652766447467350676f674943416750474e69597a704d6157356c525868305a57357a61573975515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d6a41774c6a41775043396a596d4d3654476c755a5556346447567563326c76626b4674623356756444344b494341674944786a596d4d36564746345258686a6248567a61585a6c515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d6a41774c6a41775043396a596d4d36564746345258686a6248567a61585a6c515731766457353050676f674943416750474e69597a70555958684a626d4e7364584e70646d564262573931626e516759335679636d567559336c4a5244306951555645496a34794d5441754d4441384c324e69597a70555958684a626d4e7364584e70646d564262573931626e512b436941674943413859324a6a4f6c4268655746696247564262573931626e516759335679636d567559336c4a5244306951555645496a34794d5441754d4441384c324e69597a705159586c68596d786c515731766457353050676f67494477765932466a4f6b786c5a324673545739755a585268636e6c55623352686244344b494341385932466a4f6b6c75646d39705932564d6157356c50676f674943416750474e69597a704a524434785043396a596d4d365355512b436941674943413859324a6a4f6b6c75646d39705932566b55585668626e527064486b676457357064454e765a475539496b67344e79492b4e44777659324a6a4f6b6c75646d39705932566b55585668626e527064486b2b436941674943413859324a6a4f6b7870626d56466548526c626e4e706232354262573931626e516759335679636d567559336c4a5244306951555645496a34794d4441754d4441384c324e69597a704d6157356c525868305a57357a61573975515731766457353050676f674943416750474e68597a704a6447567450676f67494341674943413859324a6a4f6b526c63324e796158423061573975506b4a7959584e7a4c4341794d4342746254777659324a6a4f6b526c63324e79615842306157397550676f67494341674943413859324a6a4f6b35686257552b52484a7063434232595778325a54777659324a6a4f6b35686257552b43694167494341674944786a59574d365132786863334e705a6d6c6c5a46526865454e686447566e62334a3550676f6749434167494341674944786a596d4d365355512b557a777659324a6a4f6b6c4550676f6749434167494341674944786a596d4d365547567959325675644434315043396a596d4d3655475679593256756444344b4943416749434167494341385932466a4f6c526865464e6a614756745a54344b4943416749434167494341674944786a596d4d365355512b566b46555043396a596d4d365355512b4369416749434167494341675043396a59574d365647463455324e6f5a57316c50676f6749434167494341384c324e68597a70446247467a63326c6d6157566b56474634513246305a576476636e6b2b43694167494341384c324e68597a704a6447567450676f674943416750474e68597a7051636d6c6a5a54344b494341674943416750474e69597a7051636d6c6a5a554674623356756443426a64584a795a57356a65556c4550534a4252555169506a55774c6a41775043396a596d4d3655484a705932564262573931626e512b43694167494341674944786a596d4d36516d467a5a5646315957353061585235506a45384c324e69597a704359584e6c55585668626e527064486b2b43694167494341674944786a59574d365157787362336468626d4e6c51326868636d646c50676f6749434167494341674944786a596d4d3651326868636d646c5357356b61574e6864473979506d5a6862484e6c5043396a596d4d3651326868636d646c5357356b61574e686447397950676f6749434167494341674944786a596d4d36515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d4334774d44777659324a6a4f6b4674623356756444344b49434167494341674943413859324a6a4f6b4a686332564262573931626e516759335679636d567559336c4a5244306951555645496a34314d4334774d44777659324a6a4f6b4a686332564262573931626e512b4369416749434167494477765932466a4f6b4673624739335957356a5a554e6f59584a6e5a54344b49434167494477765932466a4f6c427961574e6c50676f674943416750474e68597a704a6447567455484a70593256466548526c626e4e706232342b43694167494341674944786a596d4d36515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d6a45774c6a41775043396a596d4d36515731766457353050676f6749434167494341385932466a4f6c5268654652766447467350676f6749434167494341674944786a596d4d3656474634515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d5441754d4441384c324e69597a70555958684262573931626e512b4369416749434167494477765932466a4f6c5268654652766447467350676f67494341675043396a59574d365358526c6256427961574e6c525868305a57357a6157397550676f67494477765932466a4f6b6c75646d39705932564d6157356c50676f384c306c75646d39705932552b436a777655335268626d5268636d524364584e70626d567a63305276593356745a57353050676f3d227d', '01a2acc7-416e-7000-8422-da82c04b3e84', NULL, '2026-12-25 10:37:50.195335+00');
INSERT INTO inbound.webhooks VALUES ('01a2acc7-4815-7000-8c20-7ddd9169fb3e', 'receipt', '\x7b226261636b656e6454784964223a2230316132616363372d343335642d373030302d386365642d313132633963366137633037222c227465726d696e616c223a747275652c227374617465223a2273616e64626f782d6661696c6564222c226f7574636f6d65223a226661696c757265222c2264657461696c223a2253616e64626f783a2054686520696e766f696365277320696420656e647320696e202d4641494c2d5452414e53504f52542e227d', NULL, NULL, '2026-12-25 10:37:50.999599+00');
INSERT INTO inbound.webhooks VALUES ('01a2acc7-4a58-7000-b45e-252c1e32882f', 'mls', '\x7b226261636b656e6454784964223a2230316132616363372d343136652d373030302d383437642d333430646261313930313336222c226d6573736167654964223a2273616e64626f782d30316132616363372d343136652d373030302d383437642d333430646261313930313336222c226f7574636f6d65223a22504f534954495645227d', NULL, NULL, '2026-12-25 10:37:51.635007+00');
INSERT INTO inbound.webhooks VALUES ('01a2acc7-4abe-7000-a688-2e097a699f9a', 'mls', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303234323a3030303030312d53414e44424f583c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303234323a3030303030312d53414e44424f583c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a4170706c69636174696f6e526573706f6e73652d323c2f5374616e646172643e0a202020203c5479706556657273696f6e3e322e313c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e38376236643931372d393166302d383465352d383239352d3365326531316233306435653c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e4170706c69636174696f6e526573706f6e73653c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431303a33373a35302e3736325a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a4170706c69636174696f6e526573706f6e73652d323a3a4170706c69636174696f6e526573706f6e7365232375726e3a706570706f6c3a656465633a6d6c733a312e303a3a322e313c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e627573646f782d646f6369642d716e733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a656465633a6d6c733c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c4170706c69636174696f6e526573706f6e736520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a4170706c69636174696f6e526573706f6e73652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a656465633a6d6c733a312e303c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a656465633a6d6c733c2f6362633a50726f66696c6549443e0a20203c6362633a49443e38376236643931372d393166302d383465352d383239352d3365326531316233306435653c2f6362633a49443e0a20203c6362633a4973737565446174653e323032362d31322d32353c2f6362633a4973737565446174653e0a20203c6362633a497373756554696d653e31303a33373a35305a3c2f6362633a497373756554696d653e0a20203c6361633a53656e64657250617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323432223e3030303030312d53414e44424f583c2f6362633a456e64706f696e7449443e0a20203c2f6361633a53656e64657250617274793e0a20203c6361633a526563656976657250617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323432223e3030303030312d53414e44424f583c2f6362633a456e64706f696e7449443e0a20203c2f6361633a526563656976657250617274793e0a20203c6361633a446f63756d656e74526573706f6e73653e0a202020203c6361633a526573706f6e73653e0a2020202020203c6362633a526573706f6e7365436f64653e41503c2f6362633a526573706f6e7365436f64653e0a202020203c2f6361633a526573706f6e73653e0a202020203c6361633a446f63756d656e745265666572656e63653e0a2020202020203c6362633a49443e30316132616363372d343136652d373030302d383432322d6461383263303462336538343c2f6362633a49443e0a202020203c2f6361633a446f63756d656e745265666572656e63653e0a20203c2f6361633a446f63756d656e74526573706f6e73653e0a3c2f4170706c69636174696f6e526573706f6e73653e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', NULL, NULL, '2026-12-25 10:37:51.681083+00');
INSERT INTO inbound.webhooks VALUES ('01a2acc7-4bd4-7000-9c04-3a40a068f520', 'mls', '\x7b226261636b656e6454784964223a2230316132616363372d343661382d373030302d386166332d666235373338363965373365222c226d6573736167654964223a2273616e64626f782d30316132616363372d343661382d373030302d386166332d666235373338363965373365222c226f7574636f6d65223a22504f534954495645227d', NULL, NULL, '2026-12-25 10:37:51.960799+00');
INSERT INTO inbound.webhooks VALUES ('01a2acc7-4bd6-7000-967c-784f00e9c798', 'mls', '\x7b226261636b656e6454784964223a2230316132616363372d343335642d373030302d386264392d333163333361336532343832222c226d6573736167654964223a2273616e64626f782d30316132616363372d343335642d373030302d386264392d333163333361336532343832222c226f7574636f6d65223a22504f534954495645227d', NULL, NULL, '2026-12-25 10:37:51.960799+00');


INSERT INTO ledger._prisma_migrations VALUES ('d8964881-3741-4317-abf1-58b3095c1aa4', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 10:37:37.274044+00', '20261225091308_platform', NULL, NULL, '2026-12-25 10:37:37.109741+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('7eb4b0ba-0bb4-4e36-8d56-bc7fd0ed5c7e', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 10:37:37.276034+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 10:37:37.109741+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('c312c74c-a1c8-4a7b-893d-cca62c7dd60f', '09816cb39b849e87962670acec68664f18d024ca156d427a4d73ead2b9a7d77d', '2026-12-25 10:37:37.483536+00', '20261225093013_ledger', NULL, NULL, '2026-12-25 10:37:37.109741+00', 1);


INSERT INTO ledger.artifacts VALUES ('demo', 'FIRST-1', '{"id":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","issueDate":"2026-11-16","currencyCode":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","endpoint":{"scheme":"0235","value":"1000000001"},"taxRegistrationId":"100000000100003","legalRegistrationId":"TL-558201","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Dubai Economy and Tourism","address":{"addressLine1":"14 Al Quoz Street","city":"Dubai","countrySubdivision":"DXB","countryCode":"AE"}},"buyer":{"name":"مزارع النخيل Palm Farms","endpoint":{"scheme":"0235","value":"1000000002"},"taxRegistrationId":"100000000200003","legalRegistrationId":"CN-104477","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Abu Dhabi Registration Authority","address":{"addressLine1":"7 Oasis Road","city":"Al Ain","countrySubdivision":"AUH","countryCode":"AE"}},"lines":[{"id":"1","quantity":"4","unitOfMeasureCode":"H87","netAmount":"200.00","itemNetPrice":"50.00","itemGrossPrice":"50.00","itemPriceBaseQuantity":"1","itemTaxCategoryCode":"S","itemTaxRate":"5","vatLineAmountAed":"10.00","lineAmountAed":"210.00","itemName":"Drip valve","itemDescription":"Brass, 20 mm"}],"taxBreakdown":[{"taxableAmount":"200.00","taxAmount":"10.00","categoryCode":"S","rate":"5"}],"totals":{"lineNetTotal":"200.00","taxExclusiveAmount":"200.00","taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","amountDueForPayment":"210.00"},"documentKind":"tax-invoice","paymentDueDate":"2026-12-16","paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE460090000000123456789"}', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030313c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030323c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323c2f5374616e646172643e0a202020203c5479706556657273696f6e3e322e313c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e30316132616363372d343136652d373030302d383432322d6461383263303462336538343c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e496e766f6963653c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431303a33373a34392e3239345a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323a3a496e766f696365232375726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313a3a322e313c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e706570706f6c2d646f63747970652d77696c64636172643c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a6269733a62696c6c696e673c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f544f3c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e303234323a3030303030312d53414e44424f583c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e69736f363532332d6163746f7269642d757069733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f545950453c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e414c574159535f53454e443c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c496e766f69636520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a20203c6362633a50726f66696c65457865637574696f6e49443e30303030303030303c2f6362633a50726f66696c65457865637574696f6e49443e0a20203c6362633a49443e46495253542d313c2f6362633a49443e0a20203c6362633a555549443e64336164626661342d663739362d343339652d623035622d3661323832323538316463353c2f6362633a555549443e0a20203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a20203c6362633a447565446174653e323032362d31322d31363c2f6362633a447565446174653e0a20203c6362633a496e766f69636554797065436f64653e3338303c2f6362633a496e766f69636554797065436f64653e0a20203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a20203c6361633a4163636f756e74696e67537570706c69657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e313420416c2051756f7a205374726565743c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e44756261693c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4458423c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e4f617369732049727269676174696f6e20537570706c696573204c4c433c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2244756261692045636f6e6f6d7920616e6420546f757269736d223e544c2d3535383230313c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a20203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e37204f6173697320526f61643c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e416c2041696e3c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4155483c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653ed985d8b2d8a7d8b1d8b920d8a7d984d986d8aed98ad9842050616c6d204661726d733c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2241627520446861626920526567697374726174696f6e20417574686f72697479223e434e2d3130343437373c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a20203c6361633a5061796d656e744d65616e733e0a202020203c6362633a5061796d656e744d65616e73436f64653e33303c2f6362633a5061796d656e744d65616e73436f64653e0a202020203c6361633a506179656546696e616e6369616c4163636f756e743e0a2020202020203c6362633a49443e41453436303039303030303030303132333435363738393c2f6362633a49443e0a202020203c2f6361633a506179656546696e616e6369616c4163636f756e743e0a20203c2f6361633a5061796d656e744d65616e733e0a20203c6361633a546178546f74616c3e0a202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a202020203c6361633a546178537562746f74616c3e0a2020202020203c6362633a54617861626c65416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a54617861626c65416d6f756e743e0a2020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c6361633a54617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a54617843617465676f72793e0a202020203c2f6361633a546178537562746f74616c3e0a20203c2f6361633a546178546f74616c3e0a20203c6361633a4c6567616c4d6f6e6574617279546f74616c3e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a202020203c6362633a546178496e636c7573697665416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a546178496e636c7573697665416d6f756e743e0a202020203c6362633a50617961626c65416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a50617961626c65416d6f756e743e0a20203c2f6361633a4c6567616c4d6f6e6574617279546f74616c3e0a20203c6361633a496e766f6963654c696e653e0a202020203c6362633a49443e313c2f6362633a49443e0a202020203c6362633a496e766f696365645175616e7469747920756e6974436f64653d22483837223e343c2f6362633a496e766f696365645175616e746974793e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6361633a4974656d3e0a2020202020203c6362633a4465736372697074696f6e3e42726173732c203230206d6d3c2f6362633a4465736372697074696f6e3e0a2020202020203c6362633a4e616d653e447269702076616c76653c2f6362633a4e616d653e0a2020202020203c6361633a436c617373696669656454617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a436c617373696669656454617843617465676f72793e0a202020203c2f6361633a4974656d3e0a202020203c6361633a50726963653e0a2020202020203c6362633a5072696365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a5072696365416d6f756e743e0a2020202020203c6362633a426173655175616e746974793e313c2f6362633a426173655175616e746974793e0a2020202020203c6361633a416c6c6f77616e63654368617267653e0a20202020202020203c6362633a436861726765496e64696361746f723e66616c73653c2f6362633a436861726765496e64696361746f723e0a20202020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e302e30303c2f6362633a416d6f756e743e0a20202020202020203c6362633a42617365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a42617365416d6f756e743e0a2020202020203c2f6361633a416c6c6f77616e63654368617267653e0a202020203c2f6361633a50726963653e0a202020203c6361633a4974656d5072696365457874656e73696f6e3e0a2020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a416d6f756e743e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a202020203c2f6361633a4974656d5072696365457874656e73696f6e3e0a20203c2f6361633a496e766f6963654c696e653e0a3c2f496e766f6963653e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', 'ba7ef57cdd55d94102a7689006414f146c56b00623e1d813b9af29d8179b828a', 1736, 6483);
INSERT INTO ledger.artifacts VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', '{"id":"فاتورة/1-FAIL-TRANSPORT","uuid":"04fea80a-bab6-4003-bbe6-72c818f683c2","issueDate":"2026-11-16","currencyCode":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","endpoint":{"scheme":"0235","value":"1000000001"},"taxRegistrationId":"100000000100003","legalRegistrationId":"TL-558201","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Dubai Economy and Tourism","address":{"addressLine1":"14 Al Quoz Street","city":"Dubai","countrySubdivision":"DXB","countryCode":"AE"}},"buyer":{"name":"مزارع النخيل Palm Farms","endpoint":{"scheme":"0235","value":"1000000002"},"taxRegistrationId":"100000000200003","legalRegistrationId":"CN-104477","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Abu Dhabi Registration Authority","address":{"addressLine1":"7 Oasis Road","city":"Al Ain","countrySubdivision":"AUH","countryCode":"AE"}},"lines":[{"id":"1","quantity":"4","unitOfMeasureCode":"H87","netAmount":"200.00","itemNetPrice":"50.00","itemGrossPrice":"50.00","itemPriceBaseQuantity":"1","itemTaxCategoryCode":"S","itemTaxRate":"5","vatLineAmountAed":"10.00","lineAmountAed":"210.00","itemName":"Drip valve","itemDescription":"Brass, 20 mm"}],"taxBreakdown":[{"taxableAmount":"200.00","taxAmount":"10.00","categoryCode":"S","rate":"5"}],"totals":{"lineNetTotal":"200.00","taxExclusiveAmount":"200.00","taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","amountDueForPayment":"210.00"},"documentKind":"tax-invoice","paymentDueDate":"2026-12-16","paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE460090000000123456789"}', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030313c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030323c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323c2f5374616e646172643e0a202020203c5479706556657273696f6e3e322e313c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e30316132616363372d343335642d373030302d386365642d3131326339633661376330373c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e496e766f6963653c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431303a33373a34392e3738395a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323a3a496e766f696365232375726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313a3a322e313c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e706570706f6c2d646f63747970652d77696c64636172643c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a6269733a62696c6c696e673c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f544f3c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e303234323a3030303030312d53414e44424f583c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e69736f363532332d6163746f7269642d757069733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f545950453c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e414c574159535f53454e443c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c496e766f69636520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a20203c6362633a50726f66696c65457865637574696f6e49443e30303030303030303c2f6362633a50726f66696c65457865637574696f6e49443e0a20203c6362633a49443ed981d8a7d8aad988d8b1d8a92f312d4641494c2d5452414e53504f52543c2f6362633a49443e0a20203c6362633a555549443e30346665613830612d626162362d343030332d626265362d3732633831386636383363323c2f6362633a555549443e0a20203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a20203c6362633a447565446174653e323032362d31322d31363c2f6362633a447565446174653e0a20203c6362633a496e766f69636554797065436f64653e3338303c2f6362633a496e766f69636554797065436f64653e0a20203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a20203c6361633a4163636f756e74696e67537570706c69657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e313420416c2051756f7a205374726565743c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e44756261693c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4458423c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e4f617369732049727269676174696f6e20537570706c696573204c4c433c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2244756261692045636f6e6f6d7920616e6420546f757269736d223e544c2d3535383230313c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a20203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e37204f6173697320526f61643c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e416c2041696e3c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4155483c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653ed985d8b2d8a7d8b1d8b920d8a7d984d986d8aed98ad9842050616c6d204661726d733c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2241627520446861626920526567697374726174696f6e20417574686f72697479223e434e2d3130343437373c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a20203c6361633a5061796d656e744d65616e733e0a202020203c6362633a5061796d656e744d65616e73436f64653e33303c2f6362633a5061796d656e744d65616e73436f64653e0a202020203c6361633a506179656546696e616e6369616c4163636f756e743e0a2020202020203c6362633a49443e41453436303039303030303030303132333435363738393c2f6362633a49443e0a202020203c2f6361633a506179656546696e616e6369616c4163636f756e743e0a20203c2f6361633a5061796d656e744d65616e733e0a20203c6361633a546178546f74616c3e0a202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a202020203c6361633a546178537562746f74616c3e0a2020202020203c6362633a54617861626c65416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a54617861626c65416d6f756e743e0a2020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c6361633a54617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a54617843617465676f72793e0a202020203c2f6361633a546178537562746f74616c3e0a20203c2f6361633a546178546f74616c3e0a20203c6361633a4c6567616c4d6f6e6574617279546f74616c3e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a202020203c6362633a546178496e636c7573697665416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a546178496e636c7573697665416d6f756e743e0a202020203c6362633a50617961626c65416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a50617961626c65416d6f756e743e0a20203c2f6361633a4c6567616c4d6f6e6574617279546f74616c3e0a20203c6361633a496e766f6963654c696e653e0a202020203c6362633a49443e313c2f6362633a49443e0a202020203c6362633a496e766f696365645175616e7469747920756e6974436f64653d22483837223e343c2f6362633a496e766f696365645175616e746974793e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6361633a4974656d3e0a2020202020203c6362633a4465736372697074696f6e3e42726173732c203230206d6d3c2f6362633a4465736372697074696f6e3e0a2020202020203c6362633a4e616d653e447269702076616c76653c2f6362633a4e616d653e0a2020202020203c6361633a436c617373696669656454617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a436c617373696669656454617843617465676f72793e0a202020203c2f6361633a4974656d3e0a202020203c6361633a50726963653e0a2020202020203c6362633a5072696365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a5072696365416d6f756e743e0a2020202020203c6362633a426173655175616e746974793e313c2f6362633a426173655175616e746974793e0a2020202020203c6361633a416c6c6f77616e63654368617267653e0a20202020202020203c6362633a436861726765496e64696361746f723e66616c73653c2f6362633a436861726765496e64696361746f723e0a20202020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e302e30303c2f6362633a416d6f756e743e0a20202020202020203c6362633a42617365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a42617365416d6f756e743e0a2020202020203c2f6361633a416c6c6f77616e63654368617267653e0a202020203c2f6361633a50726963653e0a202020203c6361633a4974656d5072696365457874656e73696f6e3e0a2020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a416d6f756e743e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a202020203c2f6361633a4974656d5072696365457874656e73696f6e3e0a20203c2f6361633a496e766f6963654c696e653e0a3c2f496e766f6963653e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', '161ed696da821f3855675753f9da44bc1e6205f4d72bddc0521927ca3aa2a825', 1736, 6505);
INSERT INTO ledger.artifacts VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', '{"specificationIdentifier":"urn:peppol:pint:billing-1@ae-1","businessProcessType":"urn:peppol:bis:billing","transactionTypeCode":"00000000","id":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","issueDate":"2026-11-16","paymentDueDate":"2026-12-16","typeCode":"380","currencyCode":"AED","seller":{"endpoint":{"value":"1000000001","scheme":"0235"},"address":{"addressLine1":"14 Al Quoz Street","city":"Dubai","countrySubdivision":"DXB","countryCode":"AE"},"taxRegistrationId":"100000000100003","taxSchemeCode":"VAT","name":"Oasis Irrigation Supplies LLC","legalRegistrationId":"TL-558201","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Dubai Economy and Tourism"},"buyer":{"endpoint":{"value":"1000000002","scheme":"0235"},"address":{"addressLine1":"7 Oasis Road","city":"Al Ain","countrySubdivision":"AUH","countryCode":"AE"},"taxRegistrationId":"100000000200003","taxSchemeCode":"VAT","name":"مزارع النخيل Palm Farms","legalRegistrationId":"CN-104477","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Abu Dhabi Registration Authority"},"paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE460090000000123456789","totals":{"taxTotalAmount":"10.00","lineNetTotal":"200.00","taxExclusiveAmount":"200.00","taxInclusiveAmount":"210.00","amountDueForPayment":"210.00"},"taxBreakdown":[{"taxableAmount":"200.00","taxAmount":"10.00","categoryCode":"S","rate":"5"}],"lines":[{"id":"1","quantity":"4","unitOfMeasureCode":"H87","netAmount":"200.00","itemDescription":"Brass, 20 mm","itemName":"Drip valve","itemTaxCategoryCode":"S","itemTaxRate":"5","itemNetPrice":"50.00","itemPriceBaseQuantity":"1","itemGrossPrice":"50.00","lineAmountAed":"210.00","vatLineAmountAed":"10.00"}],"documentKind":"tax-invoice","billingMode":"standard"}', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030313c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030323c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323c2f5374616e646172643e0a202020203c5479706556657273696f6e3e322e313c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e30316132616363372d343136652d373030302d383432322d6461383263303462336538343c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e496e766f6963653c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431303a33373a34392e3239345a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323a3a496e766f696365232375726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313a3a322e313c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e706570706f6c2d646f63747970652d77696c64636172643c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a6269733a62696c6c696e673c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f544f3c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e303234323a3030303030312d53414e44424f583c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e69736f363532332d6163746f7269642d757069733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f545950453c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e414c574159535f53454e443c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c496e766f69636520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a20203c6362633a50726f66696c65457865637574696f6e49443e30303030303030303c2f6362633a50726f66696c65457865637574696f6e49443e0a20203c6362633a49443e46495253542d313c2f6362633a49443e0a20203c6362633a555549443e64336164626661342d663739362d343339652d623035622d3661323832323538316463353c2f6362633a555549443e0a20203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a20203c6362633a447565446174653e323032362d31322d31363c2f6362633a447565446174653e0a20203c6362633a496e766f69636554797065436f64653e3338303c2f6362633a496e766f69636554797065436f64653e0a20203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a20203c6361633a4163636f756e74696e67537570706c69657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e313420416c2051756f7a205374726565743c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e44756261693c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4458423c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e4f617369732049727269676174696f6e20537570706c696573204c4c433c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2244756261692045636f6e6f6d7920616e6420546f757269736d223e544c2d3535383230313c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a20203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e37204f6173697320526f61643c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e416c2041696e3c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4155483c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653ed985d8b2d8a7d8b1d8b920d8a7d984d986d8aed98ad9842050616c6d204661726d733c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2241627520446861626920526567697374726174696f6e20417574686f72697479223e434e2d3130343437373c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a20203c6361633a5061796d656e744d65616e733e0a202020203c6362633a5061796d656e744d65616e73436f64653e33303c2f6362633a5061796d656e744d65616e73436f64653e0a202020203c6361633a506179656546696e616e6369616c4163636f756e743e0a2020202020203c6362633a49443e41453436303039303030303030303132333435363738393c2f6362633a49443e0a202020203c2f6361633a506179656546696e616e6369616c4163636f756e743e0a20203c2f6361633a5061796d656e744d65616e733e0a20203c6361633a546178546f74616c3e0a202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a202020203c6361633a546178537562746f74616c3e0a2020202020203c6362633a54617861626c65416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a54617861626c65416d6f756e743e0a2020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c6361633a54617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a54617843617465676f72793e0a202020203c2f6361633a546178537562746f74616c3e0a20203c2f6361633a546178546f74616c3e0a20203c6361633a4c6567616c4d6f6e6574617279546f74616c3e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a202020203c6362633a546178496e636c7573697665416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a546178496e636c7573697665416d6f756e743e0a202020203c6362633a50617961626c65416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a50617961626c65416d6f756e743e0a20203c2f6361633a4c6567616c4d6f6e6574617279546f74616c3e0a20203c6361633a496e766f6963654c696e653e0a202020203c6362633a49443e313c2f6362633a49443e0a202020203c6362633a496e766f696365645175616e7469747920756e6974436f64653d22483837223e343c2f6362633a496e766f696365645175616e746974793e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6361633a4974656d3e0a2020202020203c6362633a4465736372697074696f6e3e42726173732c203230206d6d3c2f6362633a4465736372697074696f6e3e0a2020202020203c6362633a4e616d653e447269702076616c76653c2f6362633a4e616d653e0a2020202020203c6361633a436c617373696669656454617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a436c617373696669656454617843617465676f72793e0a202020203c2f6361633a4974656d3e0a202020203c6361633a50726963653e0a2020202020203c6362633a5072696365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a5072696365416d6f756e743e0a2020202020203c6362633a426173655175616e746974793e313c2f6362633a426173655175616e746974793e0a2020202020203c6361633a416c6c6f77616e63654368617267653e0a20202020202020203c6362633a436861726765496e64696361746f723e66616c73653c2f6362633a436861726765496e64696361746f723e0a20202020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e302e30303c2f6362633a416d6f756e743e0a20202020202020203c6362633a42617365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a42617365416d6f756e743e0a2020202020203c2f6361633a416c6c6f77616e63654368617267653e0a202020203c2f6361633a50726963653e0a202020203c6361633a4974656d5072696365457874656e73696f6e3e0a2020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a416d6f756e743e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a202020203c2f6361633a4974656d5072696365457874656e73696f6e3e0a20203c2f6361633a496e766f6963654c696e653e0a3c2f496e766f6963653e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', 'ba7ef57cdd55d94102a7689006414f146c56b00623e1d813b9af29d8179b828a', NULL, NULL);
INSERT INTO ledger.artifacts VALUES ('demo', 'WAITING', '{"id":"WAITING","uuid":"00b0d595-834f-42db-bd49-a3afce498e94","issueDate":"2026-11-16","currencyCode":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","endpoint":{"scheme":"0235","value":"1000000001"},"taxRegistrationId":"100000000100003","legalRegistrationId":"TL-558201","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Dubai Economy and Tourism","address":{"addressLine1":"14 Al Quoz Street","city":"Dubai","countrySubdivision":"DXB","countryCode":"AE"}},"buyer":{"name":"مزارع النخيل Palm Farms","endpoint":{"scheme":"0235","value":"1000000002"},"taxRegistrationId":"100000000200003","legalRegistrationId":"CN-104477","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Abu Dhabi Registration Authority","address":{"addressLine1":"7 Oasis Road","city":"Al Ain","countrySubdivision":"AUH","countryCode":"AE"}},"lines":[{"id":"1","quantity":"4","unitOfMeasureCode":"H87","netAmount":"200.00","itemNetPrice":"50.00","itemGrossPrice":"50.00","itemPriceBaseQuantity":"1","itemTaxCategoryCode":"S","itemTaxRate":"5","vatLineAmountAed":"10.00","lineAmountAed":"210.00","itemName":"Drip valve","itemDescription":"Brass, 20 mm"}],"taxBreakdown":[{"taxableAmount":"200.00","taxAmount":"10.00","categoryCode":"S","rate":"5"}],"totals":{"lineNetTotal":"200.00","taxExclusiveAmount":"200.00","taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","amountDueForPayment":"210.00"},"documentKind":"tax-invoice","paymentDueDate":"2026-12-16","paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE460090000000123456789"}', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030313c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030323c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323c2f5374616e646172643e0a202020203c5479706556657273696f6e3e322e313c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e30316132616363372d353262392d373030302d616462312d3336363339656134393938663c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e496e766f6963653c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431303a33373a35332e3732315a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323a3a496e766f696365232375726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313a3a322e313c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e706570706f6c2d646f63747970652d77696c64636172643c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a6269733a62696c6c696e673c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f544f3c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e303234323a3030303030312d53414e44424f583c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e69736f363532332d6163746f7269642d757069733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f545950453c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e414c574159535f53454e443c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c496e766f69636520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a20203c6362633a50726f66696c65457865637574696f6e49443e30303030303030303c2f6362633a50726f66696c65457865637574696f6e49443e0a20203c6362633a49443e57414954494e473c2f6362633a49443e0a20203c6362633a555549443e30306230643539352d383334662d343264622d626434392d6133616663653439386539343c2f6362633a555549443e0a20203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a20203c6362633a447565446174653e323032362d31322d31363c2f6362633a447565446174653e0a20203c6362633a496e766f69636554797065436f64653e3338303c2f6362633a496e766f69636554797065436f64653e0a20203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a20203c6361633a4163636f756e74696e67537570706c69657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e313420416c2051756f7a205374726565743c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e44756261693c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4458423c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e4f617369732049727269676174696f6e20537570706c696573204c4c433c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2244756261692045636f6e6f6d7920616e6420546f757269736d223e544c2d3535383230313c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a20203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e37204f6173697320526f61643c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e416c2041696e3c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4155483c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653ed985d8b2d8a7d8b1d8b920d8a7d984d986d8aed98ad9842050616c6d204661726d733c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2241627520446861626920526567697374726174696f6e20417574686f72697479223e434e2d3130343437373c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a20203c6361633a5061796d656e744d65616e733e0a202020203c6362633a5061796d656e744d65616e73436f64653e33303c2f6362633a5061796d656e744d65616e73436f64653e0a202020203c6361633a506179656546696e616e6369616c4163636f756e743e0a2020202020203c6362633a49443e41453436303039303030303030303132333435363738393c2f6362633a49443e0a202020203c2f6361633a506179656546696e616e6369616c4163636f756e743e0a20203c2f6361633a5061796d656e744d65616e733e0a20203c6361633a546178546f74616c3e0a202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a202020203c6361633a546178537562746f74616c3e0a2020202020203c6362633a54617861626c65416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a54617861626c65416d6f756e743e0a2020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c6361633a54617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a54617843617465676f72793e0a202020203c2f6361633a546178537562746f74616c3e0a20203c2f6361633a546178546f74616c3e0a20203c6361633a4c6567616c4d6f6e6574617279546f74616c3e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a202020203c6362633a546178496e636c7573697665416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a546178496e636c7573697665416d6f756e743e0a202020203c6362633a50617961626c65416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a50617961626c65416d6f756e743e0a20203c2f6361633a4c6567616c4d6f6e6574617279546f74616c3e0a20203c6361633a496e766f6963654c696e653e0a202020203c6362633a49443e313c2f6362633a49443e0a202020203c6362633a496e766f696365645175616e7469747920756e6974436f64653d22483837223e343c2f6362633a496e766f696365645175616e746974793e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6361633a4974656d3e0a2020202020203c6362633a4465736372697074696f6e3e42726173732c203230206d6d3c2f6362633a4465736372697074696f6e3e0a2020202020203c6362633a4e616d653e447269702076616c76653c2f6362633a4e616d653e0a2020202020203c6361633a436c617373696669656454617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a436c617373696669656454617843617465676f72793e0a202020203c2f6361633a4974656d3e0a202020203c6361633a50726963653e0a2020202020203c6362633a5072696365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a5072696365416d6f756e743e0a2020202020203c6362633a426173655175616e746974793e313c2f6362633a426173655175616e746974793e0a2020202020203c6361633a416c6c6f77616e63654368617267653e0a20202020202020203c6362633a436861726765496e64696361746f723e66616c73653c2f6362633a436861726765496e64696361746f723e0a20202020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e302e30303c2f6362633a416d6f756e743e0a20202020202020203c6362633a42617365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a42617365416d6f756e743e0a2020202020203c2f6361633a416c6c6f77616e63654368617267653e0a202020203c2f6361633a50726963653e0a202020203c6361633a4974656d5072696365457874656e73696f6e3e0a2020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a416d6f756e743e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a202020203c2f6361633a4974656d5072696365457874656e73696f6e3e0a20203c2f6361633a496e766f6963654c696e653e0a3c2f496e766f6963653e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', '69dd1e1210020c0faa89c376d6cad7df20aed7fea8bd2a2a40856fff11d619de', 1736, 6483);


INSERT INTO ledger.consumed_events VALUES ('01a2acc7-440e-7000-979e-cef5841492f6', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2acc7-4815-7001-8f9b-a1e6459ed6b7', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2acc7-4936-7000-9827-d27f4182762d', 'submitted-reports');
INSERT INTO ledger.consumed_events VALUES ('01a2acc7-4a58-7001-aeba-cf8132128f06', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2acc7-4abe-7001-a5e6-1e84fa5b343f', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2acc7-4bd6-7001-8b18-92338a664a54', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2acc7-4bd6-7002-ae1e-c9c8b59a29bd', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2acc7-4b14-7000-b128-22cb61b4d0b6', 'submitted-reports');
INSERT INTO ledger.consumed_events VALUES ('01a2acc7-4b24-7000-a01f-8f99c17fdd70', 'submitted-reports');


INSERT INTO ledger.controls VALUES (true, true, NULL);


INSERT INTO ledger.documents VALUES ('demo', 'FIRST-1', 'outbound', 'd3adbfa4-f796-439e-b05b-6a2822581dc5', 'cf0d1d51cdb4504568f9a9a0028fa90eaffd2d8d59f298877da8a80cd88d1894', NULL, 'normal', 'uae-routes-2026-12@provisional', 'pint-ae-1.0.4', false, '0235:1000000001', '01a2acc7-416e-7000-8422-da82c04b3e84', '{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}', NULL, NULL, NULL, NULL, '2026-12-25 10:37:49.294+00');
INSERT INTO ledger.documents VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', 'outbound', '04fea80a-bab6-4003-bbe6-72c818f683c2', '91ef06b4d0ef15d90083560857a15d5bd5dc6b0015ee7f18ae20b13ee38c8428', NULL, 'normal', 'uae-routes-2026-12@provisional', 'pint-ae-1.0.4', false, '0235:1000000001', '01a2acc7-435d-7000-8ced-112c9c6a7c07', '{"invoiceId":"فاتورة/1-FAIL-TRANSPORT","uuid":"04fea80a-bab6-4003-bbe6-72c818f683c2","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}', NULL, NULL, NULL, NULL, '2026-12-25 10:37:49.789+00');
INSERT INTO ledger.documents VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'inbound', NULL, '438ed9ca9415dc0cf3c758c30a0e4f30fb3213e9bbb7466659a1274f1bbbb0c5', NULL, 'normal', 'uae-routes-2026-12@provisional', 'pint-ae-1.0.4', false, '0235:1000000002', '01a2acc7-416e-7000-8422-da82c04b3e84', '{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}', NULL, NULL, NULL, NULL, '2026-12-25 10:37:50.632+00');
INSERT INTO ledger.documents VALUES ('demo', 'WAITING', 'outbound', '00b0d595-834f-42db-bd49-a3afce498e94', 'ceb90a0e21681e8821fe122abe59c7f4200844fb6de37dcaccc0abfc87fb0086', NULL, 'normal', 'uae-routes-2026-12@provisional', 'pint-ae-1.0.4', false, '0235:1000000001', '01a2acc7-52b9-7000-adb1-36639ea4998f', '{"invoiceId":"WAITING","uuid":"00b0d595-834f-42db-bd49-a3afce498e94","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}', NULL, NULL, NULL, NULL, '2026-12-25 10:37:53.721+00');


INSERT INTO ledger.jobs VALUES ('dispatch', 'demo', '01a2acc7-52b9-7000-adb1-36639ea4998f', '{"integrationId":"WAITING"}', '34ade6aa-8c38-414e-b3a9-1ef76d3623f1', '2026-12-25 10:37:53.758877+00', NULL, 0, 0, NULL, '2026-12-25 10:37:53.758877+00', 6512);


INSERT INTO ledger.legs VALUES ('demo', 'FIRST-1', 'TRANSPORT', 'DELIVERED', 2, 0, '[]', '2026-12-25 10:37:50.255+00', '2026-12-25 10:37:50.255+00');
INSERT INTO ledger.legs VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', 'TRANSPORT', 'TRANSMISSION_FAILED', 2, 0, '[]', '2026-12-25 10:37:51.367+00', '2026-12-25 10:37:51.367+00');
INSERT INTO ledger.legs VALUES ('demo', 'FIRST-1', 'C5_C2', 'REPORTED', 2, 0, '[]', '2026-12-25 10:37:51.943+00', '2026-12-25 10:37:51.943+00');
INSERT INTO ledger.legs VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'C5_C3', 'REPORTED', 2, 0, '[]', '2026-12-25 10:37:52.251+00', '2026-12-25 10:37:52.251+00');
INSERT INTO ledger.legs VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', 'C5_C2', 'REPORTED', 2, 0, '[]', '2026-12-25 10:37:52.251+00', '2026-12-25 10:37:52.251+00');
INSERT INTO ledger.legs VALUES ('demo', 'WAITING', 'TRANSPORT', 'PENDING', 1, 0, '[]', '2026-12-25 10:37:53.759+00', '2026-12-25 10:37:53.759+00');


INSERT INTO ledger.published_events VALUES ('01a2acc7-4170-7000-bc82-389b3095253b', '[{"schemaVersion":1,"id":"01a2acc7-416f-7000-a03d-7531edabced4","type":"document.admitted","tenantId":"demo","subject":"FIRST-1","occurredAt":"2026-12-25T10:37:49.295Z","requestId":"ef75919c-b3c7-4792-bf3f-243fc23877bb","data":{"document":{"integrationId":"FIRST-1","revision":1,"direction":"outbound","createdAt":"2026-12-25T10:37:49.294Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"PENDING"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"actor":"erp-2fa21e688a8fe0fc3b6b","xmlSha256":"ba7ef57cdd55d94102a7689006414f146c56b00623e1d813b9af29d8179b828a","rulePackId":"pint-ae-1.0.4"}}]', '2026-12-25 10:37:49.415616+00');
INSERT INTO ledger.published_events VALUES ('01a2acc7-435e-7002-9811-5cf3ffb901da', '[{"schemaVersion":1,"id":"01a2acc7-435e-7000-a466-36a7fc5115ab","type":"document.admitted","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2026-12-25T10:37:49.790Z","requestId":"d9f40edd-dd59-458d-a590-3d0549327bcc","data":{"document":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","revision":1,"direction":"outbound","createdAt":"2026-12-25T10:37:49.789Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"PENDING"}],"header":{"invoiceId":"فاتورة/1-FAIL-TRANSPORT","uuid":"04fea80a-bab6-4003-bbe6-72c818f683c2","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"actor":"erp-2fa21e688a8fe0fc3b6b","xmlSha256":"161ed696da821f3855675753f9da44bc1e6205f4d72bddc0521927ca3aa2a825","rulePackId":"pint-ae-1.0.4"}}]', '2026-12-25 10:37:49.970169+00');
INSERT INTO ledger.published_events VALUES ('01a2acc7-4319-7000-8f54-07028af82942', '[{"schemaVersion":1,"id":"01a2acc7-4318-7000-a0b2-d57fb83fb0f9","type":"leg.changed","tenantId":"demo","subject":"FIRST-1","occurredAt":"2026-12-25T10:37:49.720Z","requestId":"ef75919c-b3c7-4792-bf3f-243fc23877bb","data":{"document":{"integrationId":"FIRST-1","revision":2,"direction":"outbound","createdAt":"2026-12-25T10:37:49.294Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"PENDING"},{"leg":"C5_C2","state":"PENDING"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"leg":"C5_C2","state":"PENDING","previousState":null,"reopenEpoch":0,"actor":"falaj"}},{"schemaVersion":1,"id":"01a2acc7-4318-7001-9c10-88f238ee9eb0","type":"report.requested","tenantId":"demo","subject":"FIRST-1","occurredAt":"2026-12-25T10:37:49.720Z","requestId":"ef75919c-b3c7-4792-bf3f-243fc23877bb","data":{"integrationId":"FIRST-1","backendTxId":"01a2acc7-416e-7000-847d-340dba190136","leg":"C5_C2","reporterId":"0235:1000000001","documentTxId":"01a2acc7-416e-7000-8422-da82c04b3e84","rejected":false,"size":6512,"overdue":false}}]', '2026-12-25 10:37:49.970169+00');
INSERT INTO ledger.published_events VALUES ('01a2acc7-46a5-7001-adaf-75268d8786d8', '[{"schemaVersion":1,"id":"01a2acc7-46a5-7000-a68e-3745873aef61","type":"leg.changed","tenantId":"demo","subject":"FIRST-1","occurredAt":"2026-12-25T10:37:50.629Z","requestId":"a55d2c65-5252-4a82-bd43-a0036a2fc62f","data":{"document":{"integrationId":"FIRST-1","revision":3,"direction":"outbound","createdAt":"2026-12-25T10:37:49.294Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"DELIVERED"},{"leg":"C5_C2","state":"PENDING"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"leg":"TRANSPORT","state":"DELIVERED","previousState":"PENDING","reopenEpoch":0,"actor":"network"}}]', '2026-12-25 10:37:51.034953+00');
INSERT INTO ledger.published_events VALUES ('01a2acc7-46a7-7002-8b5a-beb4de6cdb21', '[{"schemaVersion":1,"id":"01a2acc7-46a7-7000-9e1e-6fee344696ce","type":"leg.changed","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2026-12-25T10:37:50.631Z","requestId":"d9f40edd-dd59-458d-a590-3d0549327bcc","data":{"document":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","revision":2,"direction":"outbound","createdAt":"2026-12-25T10:37:49.789Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"PENDING"},{"leg":"C5_C2","state":"PENDING"}],"header":{"invoiceId":"فاتورة/1-FAIL-TRANSPORT","uuid":"04fea80a-bab6-4003-bbe6-72c818f683c2","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"leg":"C5_C2","state":"PENDING","previousState":null,"reopenEpoch":0,"actor":"falaj"}},{"schemaVersion":1,"id":"01a2acc7-46a7-7001-b07c-83b15145fe59","type":"report.requested","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2026-12-25T10:37:50.631Z","requestId":"d9f40edd-dd59-458d-a590-3d0549327bcc","data":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","backendTxId":"01a2acc7-435d-7000-8bd9-31c33a3e2482","leg":"C5_C2","reporterId":"0235:1000000001","documentTxId":"01a2acc7-435d-7000-8ced-112c9c6a7c07","rejected":false,"size":6534,"overdue":false}}]', '2026-12-25 10:37:51.034953+00');
INSERT INTO ledger.published_events VALUES ('01a2acc7-46a8-7004-a873-d0a1038e2c58', '[{"schemaVersion":1,"id":"01a2acc7-46a8-7001-9c8b-eb2800f4275f","type":"document.received","tenantId":"demo-buyer","subject":"in-29d1891a9132fe34ff9e34dc777f2fb3","occurredAt":"2026-12-25T10:37:50.632Z","requestId":"686557ae-c746-4070-a7f7-a3007deb815c","data":{"document":{"integrationId":"in-29d1891a9132fe34ff9e34dc777f2fb3","revision":1,"direction":"inbound","createdAt":"2026-12-25T10:37:50.632Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"C5_C3","state":"PENDING"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"actor":"0235:1000000001","xmlSha256":"ba7ef57cdd55d94102a7689006414f146c56b00623e1d813b9af29d8179b828a","rulePackId":"pint-ae-1.0.4"}},{"schemaVersion":1,"id":"01a2acc7-46a8-7003-9b33-7dccd4e53eae","type":"report.requested","tenantId":"demo-buyer","subject":"in-29d1891a9132fe34ff9e34dc777f2fb3","occurredAt":"2026-12-25T10:37:50.632Z","requestId":"686557ae-c746-4070-a7f7-a3007deb815c","data":{"integrationId":"in-29d1891a9132fe34ff9e34dc777f2fb3","backendTxId":"01a2acc7-46a8-7000-8af3-fb573869e73e","leg":"C5_C3","reporterId":"0235:1000000002","documentTxId":"01a2acc7-416e-7000-8422-da82c04b3e84","rejected":false,"size":6512,"overdue":false}}]', '2026-12-25 10:37:51.034953+00');
INSERT INTO ledger.published_events VALUES ('01a2acc7-4a96-7001-8830-da60c30369da', '[{"schemaVersion":1,"id":"01a2acc7-4a96-7000-ba3d-bdef89bb1ff2","type":"leg.changed","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2026-12-25T10:37:51.638Z","requestId":"2f865501-97fc-4e85-a9ec-4f673d6cb784","data":{"document":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","revision":3,"direction":"outbound","createdAt":"2026-12-25T10:37:49.789Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"failed","legs":[{"leg":"TRANSPORT","state":"TRANSMISSION_FAILED"},{"leg":"C5_C2","state":"PENDING"}],"header":{"invoiceId":"فاتورة/1-FAIL-TRANSPORT","uuid":"04fea80a-bab6-4003-bbe6-72c818f683c2","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"leg":"TRANSPORT","state":"TRANSMISSION_FAILED","previousState":"PENDING","reopenEpoch":0,"actor":"network"}}]', '2026-12-25 10:37:51.746257+00');
INSERT INTO ledger.published_events VALUES ('01a2acc7-4c62-7001-a9c6-3b7050d2de39', '[{"schemaVersion":1,"id":"01a2acc7-4c62-7000-a1a8-9d4b146ca4ea","type":"leg.changed","tenantId":"demo","subject":"FIRST-1","occurredAt":"2026-12-25T10:37:52.098Z","requestId":"04420dcc-a59e-48a9-adc8-4aa93c835e36","data":{"document":{"integrationId":"FIRST-1","revision":4,"direction":"outbound","createdAt":"2026-12-25T10:37:49.294Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"compliant","legs":[{"leg":"TRANSPORT","state":"DELIVERED"},{"leg":"C5_C2","state":"REPORTED"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"leg":"C5_C2","state":"REPORTED","previousState":"PENDING","reopenEpoch":0,"actor":"network"}}]', '2026-12-25 10:37:52.236175+00');
INSERT INTO ledger.published_events VALUES ('01a2acc7-4d18-7001-8cb6-0b5959a02405', '[{"schemaVersion":1,"id":"01a2acc7-4d17-7000-be70-cc089206fa2a","type":"leg.changed","tenantId":"demo-buyer","subject":"in-29d1891a9132fe34ff9e34dc777f2fb3","occurredAt":"2026-12-25T10:37:52.279Z","requestId":"9b1ccd48-5b6f-4610-96e2-5480e5dfb07a","data":{"document":{"integrationId":"in-29d1891a9132fe34ff9e34dc777f2fb3","revision":2,"direction":"inbound","createdAt":"2026-12-25T10:37:50.632Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"compliant","legs":[{"leg":"C5_C3","state":"REPORTED"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"leg":"C5_C3","state":"REPORTED","previousState":"PENDING","reopenEpoch":0,"actor":"network"}},{"schemaVersion":1,"id":"01a2acc7-4d18-7000-ac77-b9712faaf4ca","type":"leg.changed","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2026-12-25T10:37:52.280Z","requestId":"03cfb1b4-f319-42e1-876c-a707aa268884","data":{"document":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","revision":4,"direction":"outbound","createdAt":"2026-12-25T10:37:49.789Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"failed","legs":[{"leg":"TRANSPORT","state":"TRANSMISSION_FAILED"},{"leg":"C5_C2","state":"REPORTED"}],"header":{"invoiceId":"فاتورة/1-FAIL-TRANSPORT","uuid":"04fea80a-bab6-4003-bbe6-72c818f683c2","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"leg":"C5_C2","state":"REPORTED","previousState":"PENDING","reopenEpoch":0,"actor":"network"}}]', '2026-12-25 10:37:52.413752+00');
INSERT INTO ledger.published_events VALUES ('01a2acc7-52de-7000-88a0-aaf99e084dd4', '[{"schemaVersion":1,"id":"01a2acc7-52ba-7000-b045-c4c2950aca3f","type":"document.admitted","tenantId":"demo","subject":"WAITING","occurredAt":"2026-12-25T10:37:53.722Z","requestId":"34ade6aa-8c38-414e-b3a9-1ef76d3623f1","data":{"document":{"integrationId":"WAITING","revision":1,"direction":"outbound","createdAt":"2026-12-25T10:37:53.721Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"PENDING"}],"header":{"invoiceId":"WAITING","uuid":"00b0d595-834f-42db-bd49-a3afce498e94","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"actor":"erp-2fa21e688a8fe0fc3b6b","xmlSha256":"69dd1e1210020c0faa89c376d6cad7df20aed7fea8bd2a2a40856fff11d619de","rulePackId":"pint-ae-1.0.4"}}]', '2026-12-25 10:37:53.828659+00');


INSERT INTO ledger.receipts VALUES ('01a2acc7-416e-7000-8422-da82c04b3e84', 'd1b10ecacd79e1464287a09ee4e638e0', '{"kind":"transport","backendTxId":"01a2acc7-416e-7000-8422-da82c04b3e84","terminal":true,"outcome":"success","state":"sandbox-delivered","receivedAt":"2026-12-25T10:37:49.966Z"}', true, '2026-12-25 10:37:49.966+00');
INSERT INTO ledger.receipts VALUES ('01a2acc7-435d-7000-8ced-112c9c6a7c07', 'd9374bb3d28f43eaa2d0dc035c5d6159', '{"kind":"transport","backendTxId":"01a2acc7-435d-7000-8ced-112c9c6a7c07","terminal":true,"outcome":"failure","state":"sandbox-failed","detail":"Sandbox: The invoice''s id ends in -FAIL-TRANSPORT.","receivedAt":"2026-12-25T10:37:50.997Z"}', true, '2026-12-25 10:37:50.997+00');
INSERT INTO ledger.receipts VALUES ('01a2acc7-416e-7000-847d-340dba190136', '6797d52e04a7c04741b06da734619300', '{"kind":"mls","backendTxId":"01a2acc7-416e-7000-847d-340dba190136","messageId":"sandbox-01a2acc7-416e-7000-847d-340dba190136","outcome":"POSITIVE","receivedAt":"2026-12-25T10:37:51.576Z"}', true, '2026-12-25 10:37:51.576+00');
INSERT INTO ledger.receipts VALUES ('01a2acc7-416e-7000-8422-da82c04b3e84', 'd246135feb6fee9f785ee5081a42690a', '{"kind":"mls","backendTxId":"01a2acc7-416e-7000-8422-da82c04b3e84","messageId":"87b6d917-91f0-84e5-8295-3e2e11b30d5e","outcome":"POSITIVE","receivedAt":"2026-12-25T10:37:51.678Z"}', true, '2026-12-25 10:37:51.678+00');
INSERT INTO ledger.receipts VALUES ('01a2acc7-46a8-7000-8af3-fb573869e73e', '0ba51cf2a6cc08b31b25282e5ebdd87e', '{"kind":"mls","backendTxId":"01a2acc7-46a8-7000-8af3-fb573869e73e","messageId":"sandbox-01a2acc7-46a8-7000-8af3-fb573869e73e","outcome":"POSITIVE","receivedAt":"2026-12-25T10:37:51.958Z"}', true, '2026-12-25 10:37:51.958+00');
INSERT INTO ledger.receipts VALUES ('01a2acc7-435d-7000-8bd9-31c33a3e2482', 'db5ced3e1ec906a3ee7fa3f279090aa9', '{"kind":"mls","backendTxId":"01a2acc7-435d-7000-8bd9-31c33a3e2482","messageId":"sandbox-01a2acc7-435d-7000-8bd9-31c33a3e2482","outcome":"POSITIVE","receivedAt":"2026-12-25T10:37:51.958Z"}', true, '2026-12-25 10:37:51.958+00');


INSERT INTO ledger.transmissions VALUES ('01a2acc7-416e-7000-8422-da82c04b3e84', 'demo', 'FIRST-1', 'TRANSPORT', 1, 'sandbox', 1, NULL, '2026-12-25 10:37:49.397+00', '2026-12-25 10:37:49.329+00');
INSERT INTO ledger.transmissions VALUES ('01a2acc7-435d-7000-8ced-112c9c6a7c07', 'demo', 'فاتورة/1-FAIL-TRANSPORT', 'TRANSPORT', 1, 'sandbox', 1, NULL, '2026-12-25 10:37:49.974+00', '2026-12-25 10:37:49.801+00');
INSERT INTO ledger.transmissions VALUES ('01a2acc7-416e-7000-847d-340dba190136', 'demo', 'FIRST-1', 'C5_C2', 1, 'sandbox', 1, NULL, '2026-12-25 10:37:51.186+00', '2026-12-25 10:37:49.612+00');
INSERT INTO ledger.transmissions VALUES ('01a2acc7-46a8-7000-8af3-fb573869e73e', 'demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'C5_C3', 1, 'sandbox', 1, NULL, '2026-12-25 10:37:51.699+00', '2026-12-25 10:37:50.697+00');
INSERT INTO ledger.transmissions VALUES ('01a2acc7-435d-7000-8bd9-31c33a3e2482', 'demo', 'فاتورة/1-FAIL-TRANSPORT', 'C5_C2', 1, 'sandbox', 1, NULL, '2026-12-25 10:37:51.723+00', '2026-12-25 10:37:50.285+00');
INSERT INTO ledger.transmissions VALUES ('01a2acc7-52b9-7000-adb1-36639ea4998f', 'demo', 'WAITING', 'TRANSPORT', 1, 'sandbox', 0, NULL, NULL, '2026-12-25 10:37:53.759+00');


INSERT INTO notifier._prisma_migrations VALUES ('3d23397d-e465-485c-a836-cf1fc4b44922', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 10:37:38.767422+00', '20261225091308_platform', NULL, NULL, '2026-12-25 10:37:38.564255+00', 1);
INSERT INTO notifier._prisma_migrations VALUES ('735df00c-3cc0-47f0-8a92-e81768db3d4e', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 10:37:38.775613+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 10:37:38.564255+00', 1);
INSERT INTO notifier._prisma_migrations VALUES ('d37b8c16-e917-4293-8c34-cfa00a84f8a7', '88dd0abb5071d9e0bf491bc6df1b8f4454f63be94c30f45d3676aa737d53eb7c', '2026-12-25 10:37:38.864649+00', '20261225091830_init', NULL, NULL, '2026-12-25 10:37:38.564255+00', 1);


INSERT INTO notifier.consumed_events VALUES ('01a2acc7-4318-7000-a0b2-d57fb83fb0f9', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2acc7-46a5-7000-a68e-3745873aef61', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2acc7-46a7-7000-9e1e-6fee344696ce', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2acc7-46a8-7001-9c8b-eb2800f4275f', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2acc7-4a96-7000-ba3d-bdef89bb1ff2', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2acc7-4c62-7000-a1a8-9d4b146ca4ea', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2acc7-4d17-7000-be70-cc089206fa2a', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2acc7-4d18-7000-ac77-b9712faaf4ca', 'callbacks');


INSERT INTO notifier.events VALUES ('demo', '01a2acc7-46a5-7000-a68e-3745873aef61', 1, 'outbound-delivered', 'FIRST-1', '2026-12-25 10:37:50.629+00', '{"schemaVersion":1,"id":"01a2acc7-46a5-7000-a68e-3745873aef61","tenantId":"demo","integrationId":"FIRST-1","type":"outbound-delivered","occurredAt":"2026-12-25T10:37:50.629Z"}');
INSERT INTO notifier.events VALUES ('demo-buyer', '01a2acc7-46a8-7001-9c8b-eb2800f4275f', 1, 'inbound-document', 'in-29d1891a9132fe34ff9e34dc777f2fb3', '2026-12-25 10:37:50.632+00', '{"schemaVersion":1,"id":"01a2acc7-46a8-7001-9c8b-eb2800f4275f","tenantId":"demo-buyer","integrationId":"in-29d1891a9132fe34ff9e34dc777f2fb3","type":"inbound-document","occurredAt":"2026-12-25T10:37:50.632Z","document":{"specificationIdentifier":"urn:peppol:pint:billing-1@ae-1","businessProcessType":"urn:peppol:bis:billing","transactionTypeCode":"00000000","id":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","issueDate":"2026-11-16","paymentDueDate":"2026-12-16","typeCode":"380","currencyCode":"AED","seller":{"endpoint":{"value":"1000000001","scheme":"0235"},"address":{"addressLine1":"14 Al Quoz Street","city":"Dubai","countrySubdivision":"DXB","countryCode":"AE"},"taxRegistrationId":"100000000100003","taxSchemeCode":"VAT","name":"Oasis Irrigation Supplies LLC","legalRegistrationId":"TL-558201","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Dubai Economy and Tourism"},"buyer":{"endpoint":{"value":"1000000002","scheme":"0235"},"address":{"addressLine1":"7 Oasis Road","city":"Al Ain","countrySubdivision":"AUH","countryCode":"AE"},"taxRegistrationId":"100000000200003","taxSchemeCode":"VAT","name":"مزارع النخيل Palm Farms","legalRegistrationId":"CN-104477","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Abu Dhabi Registration Authority"},"paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE460090000000123456789","totals":{"taxTotalAmount":"10.00","lineNetTotal":"200.00","taxExclusiveAmount":"200.00","taxInclusiveAmount":"210.00","amountDueForPayment":"210.00"},"taxBreakdown":[{"taxableAmount":"200.00","taxAmount":"10.00","categoryCode":"S","rate":"5"}],"lines":[{"id":"1","quantity":"4","unitOfMeasureCode":"H87","netAmount":"200.00","itemDescription":"Brass, 20 mm","itemName":"Drip valve","itemTaxCategoryCode":"S","itemTaxRate":"5","itemNetPrice":"50.00","itemPriceBaseQuantity":"1","itemGrossPrice":"50.00","lineAmountAed":"210.00","vatLineAmountAed":"10.00"}],"documentKind":"tax-invoice","billingMode":"standard"}}');
INSERT INTO notifier.events VALUES ('demo', '01a2acc7-4a96-7000-ba3d-bdef89bb1ff2', 2, 'outbound-failed', 'فاتورة/1-FAIL-TRANSPORT', '2026-12-25 10:37:51.638+00', '{"schemaVersion":1,"id":"01a2acc7-4a96-7000-ba3d-bdef89bb1ff2","tenantId":"demo","integrationId":"فاتورة/1-FAIL-TRANSPORT","type":"outbound-failed","occurredAt":"2026-12-25T10:37:51.638Z"}');
INSERT INTO notifier.events VALUES ('demo', '01a2acc7-4c62-7000-a1a8-9d4b146ca4ea', 3, 'reporting-reported', 'FIRST-1', '2026-12-25 10:37:52.098+00', '{"schemaVersion":1,"id":"01a2acc7-4c62-7000-a1a8-9d4b146ca4ea","tenantId":"demo","integrationId":"FIRST-1","type":"reporting-reported","occurredAt":"2026-12-25T10:37:52.098Z"}');
INSERT INTO notifier.events VALUES ('demo', '01a2acc7-4d18-7000-ac77-b9712faaf4ca', 4, 'reporting-reported', 'فاتورة/1-FAIL-TRANSPORT', '2026-12-25 10:37:52.28+00', '{"schemaVersion":1,"id":"01a2acc7-4d18-7000-ac77-b9712faaf4ca","tenantId":"demo","integrationId":"فاتورة/1-FAIL-TRANSPORT","type":"reporting-reported","occurredAt":"2026-12-25T10:37:52.280Z"}');
INSERT INTO notifier.events VALUES ('demo-buyer', '01a2acc7-4d17-7000-be70-cc089206fa2a', 2, 'reporting-reported', 'in-29d1891a9132fe34ff9e34dc777f2fb3', '2026-12-25 10:37:52.279+00', '{"schemaVersion":1,"id":"01a2acc7-4d17-7000-be70-cc089206fa2a","tenantId":"demo-buyer","integrationId":"in-29d1891a9132fe34ff9e34dc777f2fb3","type":"reporting-reported","occurredAt":"2026-12-25T10:37:52.279Z"}');


INSERT INTO notifier.feeds VALUES ('demo', 4);
INSERT INTO notifier.feeds VALUES ('demo-buyer', 2);


INSERT INTO reporting._prisma_migrations VALUES ('d49b0060-4d5f-489b-97dc-fb2c7331489e', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 10:37:37.681313+00', '20261225091308_platform', NULL, NULL, '2026-12-25 10:37:37.503144+00', 1);
INSERT INTO reporting._prisma_migrations VALUES ('7a87a659-5511-4709-8c07-12aff1a4fbbe', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 10:37:37.698507+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 10:37:37.503144+00', 1);
INSERT INTO reporting._prisma_migrations VALUES ('4b4a5bef-c6a2-4499-8f7e-34b2210479e2', 'db784d0425a72fa0f01c2a8226b25a6deebe3e8547c91e6410f9719ffe383331', '2026-12-25 10:37:37.905859+00', '20261225092118_init', NULL, NULL, '2026-12-25 10:37:37.503144+00', 1);


INSERT INTO reporting.consumed_events VALUES ('01a2acc7-416f-7000-a03d-7531edabced4', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2acc7-4318-7000-a0b2-d57fb83fb0f9', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2acc7-435e-7000-a466-36a7fc5115ab', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2acc7-4318-7001-9c10-88f238ee9eb0', 'tax-reports');
INSERT INTO reporting.consumed_events VALUES ('01a2acc7-46a5-7000-a68e-3745873aef61', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2acc7-46a7-7000-9e1e-6fee344696ce', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2acc7-46a8-7001-9c8b-eb2800f4275f', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2acc7-46a7-7001-b07c-83b15145fe59', 'tax-reports');
INSERT INTO reporting.consumed_events VALUES ('01a2acc7-46a8-7003-9b33-7dccd4e53eae', 'tax-reports');
INSERT INTO reporting.consumed_events VALUES ('01a2acc7-4a96-7000-ba3d-bdef89bb1ff2', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2acc7-4c62-7000-a1a8-9d4b146ca4ea', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2acc7-4d17-7000-be70-cc089206fa2a', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2acc7-4d18-7000-ac77-b9712faaf4ca', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2acc7-52ba-7000-b045-c4c2950aca3f', 'search');


INSERT INTO reporting.document_texts VALUES ('demo', 'FIRST-1', '2026-12-25 10:37:49.294+00', 'first-1 oasis irrigation supplies llc 100000000100003 مزارع النخيل palm farms 100000000200003', 'd3adbfa4-f796-439e-b05b-6a2822581dc5');
INSERT INTO reporting.document_texts VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', '2026-12-25 10:37:49.789+00', 'فاتوره/1-fail-transport oasis irrigation supplies llc 100000000100003 مزارع النخيل palm farms 100000000200003', '04fea80a-bab6-4003-bbe6-72c818f683c2');
INSERT INTO reporting.document_texts VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', '2026-12-25 10:37:50.632+00', 'first-1 oasis irrigation supplies llc 100000000100003 مزارع النخيل palm farms 100000000200003', 'd3adbfa4-f796-439e-b05b-6a2822581dc5');
INSERT INTO reporting.document_texts VALUES ('demo', 'WAITING', '2026-12-25 10:37:53.721+00', 'waiting oasis irrigation supplies llc 100000000100003 مزارع النخيل palm farms 100000000200003', '00b0d595-834f-42db-bd49-a3afce498e94');


INSERT INTO reporting.documents VALUES ('demo', 'FIRST-1', 4, '2026-12-25 10:37:49.294+00', '2026-12-25 10:37:52.292822+00', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'compliant', 'DELIVERED', 'REPORTED', 'FIRST-1', 'd3adbfa4-f796-439e-b05b-6a2822581dc5', 'Oasis Irrigation Supplies LLC', '100000000100003', 'مزارع النخيل Palm Farms', '100000000200003', '10.00', '210.00', 'sales', 'DXB', '[{"tax": "10.00", "taxable": "200.00", "category": "S"}]');
INSERT INTO reporting.documents VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 2, '2026-12-25 10:37:50.632+00', '2026-12-25 10:37:52.605803+00', 'inbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'compliant', NULL, 'REPORTED', 'FIRST-1', 'd3adbfa4-f796-439e-b05b-6a2822581dc5', 'Oasis Irrigation Supplies LLC', '100000000100003', 'مزارع النخيل Palm Farms', '100000000200003', '10.00', '210.00', 'purchases', 'DXB', '[{"tax": "10.00", "taxable": "200.00", "category": "S"}]');
INSERT INTO reporting.documents VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', 4, '2026-12-25 10:37:49.789+00', '2026-12-25 10:37:52.605859+00', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'failed', 'TRANSMISSION_FAILED', 'REPORTED', 'فاتورة/1-FAIL-TRANSPORT', '04fea80a-bab6-4003-bbe6-72c818f683c2', 'Oasis Irrigation Supplies LLC', '100000000100003', 'مزارع النخيل Palm Farms', '100000000200003', '10.00', '210.00', 'sales', 'DXB', '[{"tax": "10.00", "taxable": "200.00", "category": "S"}]');
INSERT INTO reporting.documents VALUES ('demo', 'WAITING', 1, '2026-12-25 10:37:53.721+00', '2026-12-25 10:37:53.88141+00', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'partial', 'PENDING', NULL, 'WAITING', '00b0d595-834f-42db-bd49-a3afce498e94', 'Oasis Irrigation Supplies LLC', '100000000100003', 'مزارع النخيل Palm Farms', '100000000200003', '10.00', '210.00', 'sales', 'DXB', '[{"tax": "10.00", "taxable": "200.00", "category": "S"}]');


INSERT INTO reporting.published_events VALUES ('01a2acc7-4936-7001-89ae-61d5c9576fe8', '[{"schemaVersion":1,"id":"01a2acc7-4936-7000-9827-d27f4182762d","type":"report.submitted","tenantId":"demo","subject":"FIRST-1","occurredAt":"2026-12-25T10:37:51.286Z","requestId":"ef75919c-b3c7-4792-bf3f-243fc23877bb","data":{"integrationId":"FIRST-1","backendTxId":"01a2acc7-416e-7000-847d-340dba190136","network":"sandbox","attempts":1,"sentAt":"2026-12-25T10:37:51.186Z"}}]', '2026-12-25 10:37:51.572326+00');
INSERT INTO reporting.published_events VALUES ('01a2acc7-4b14-7001-ab89-865f093ec54a', '[{"schemaVersion":1,"id":"01a2acc7-4b14-7000-b128-22cb61b4d0b6","type":"report.submitted","tenantId":"demo-buyer","subject":"in-29d1891a9132fe34ff9e34dc777f2fb3","occurredAt":"2026-12-25T10:37:51.764Z","requestId":"686557ae-c746-4070-a7f7-a3007deb815c","data":{"integrationId":"in-29d1891a9132fe34ff9e34dc777f2fb3","backendTxId":"01a2acc7-46a8-7000-8af3-fb573869e73e","network":"sandbox","attempts":1,"sentAt":"2026-12-25T10:37:51.699Z"}}]', '2026-12-25 10:37:51.943397+00');
INSERT INTO reporting.published_events VALUES ('01a2acc7-4b24-7001-bebb-93b4abef9f90', '[{"schemaVersion":1,"id":"01a2acc7-4b24-7000-a01f-8f99c17fdd70","type":"report.submitted","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2026-12-25T10:37:51.780Z","requestId":"d9f40edd-dd59-458d-a590-3d0549327bcc","data":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","backendTxId":"01a2acc7-435d-7000-8bd9-31c33a3e2482","network":"sandbox","attempts":1,"sentAt":"2026-12-25T10:37:51.723Z"}}]', '2026-12-25 10:37:51.943397+00');


INSERT INTO reporting.tallies VALUES ('demo', 'a92f6b19e365d2a85e7df7a97d00df6d', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'partial', 'PENDING', 'PENDING', 0, '2026-12-25 10:37:49.789+00');
INSERT INTO reporting.tallies VALUES ('demo', 'd7ec51966a78289eee3f993086b3470c', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'partial', 'DELIVERED', 'PENDING', 0, '2026-12-25 10:37:49.294+00');
INSERT INTO reporting.tallies VALUES ('demo', '06a4b40be23f66183f781e7bad69be56', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'compliant', 'DELIVERED', 'REPORTED', 1, '2026-12-25 10:37:49.294+00');
INSERT INTO reporting.tallies VALUES ('demo', '729ba64da11757b74faea09e53ab8f30', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'failed', 'TRANSMISSION_FAILED', 'REPORTED', 1, '2026-12-25 10:37:49.789+00');
INSERT INTO reporting.tallies VALUES ('demo-buyer', '4aba46bb9ac4856a1bb58e2227dc105d', 'inbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'partial', NULL, 'PENDING', 0, '2026-12-25 10:37:50.632+00');
INSERT INTO reporting.tallies VALUES ('demo-buyer', 'a09c9d8e6f067636a5aa4a55c73290c9', 'inbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'compliant', NULL, 'REPORTED', 1, '2026-12-25 10:37:50.632+00');
INSERT INTO reporting.tallies VALUES ('demo', '5fa880692eb6d9efe997fc629ffbd346', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'failed', 'TRANSMISSION_FAILED', 'PENDING', 0, '2026-12-25 10:37:49.789+00');
INSERT INTO reporting.tallies VALUES ('demo', 'd708ac3471c5a93f545d5943bbcef3d7', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'partial', 'PENDING', NULL, 1, '2026-12-25 10:37:53.721+00');


INSERT INTO reporting.tax_reports VALUES ('01a2acc7-416e-7000-847d-340dba190136', 'demo', 'FIRST-1', 'C5_C2', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030313c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303234323a3030303030322d53414e44424f583c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a706570706f6c3a736368656d613a746178646174613a312e303c2f5374616e646172643e0a202020203c5479706556657273696f6e3e312e303c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e30316132616363372d343136652d373030302d383437642d3334306462613139303133363c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e546178446174613c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431303a33373a35302e3639355a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a736368656d613a746178646174613a312e303a3a54617844617461232375726e3a706570706f6c3a746178646174613a61652d313a3a312e303c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e627573646f782d646f6369642d716e733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a7461787265706f7274696e673c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f544f3c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e303234323a3030303030312d53414e44424f583c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e69736f363532332d6163746f7269642d757069733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f545950453c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e414c574159535f53454e443c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c5461784461746120786d6c6e733d2275726e3a706570706f6c3a736368656d613a746178646174613a312e302220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d322220786d6c6e733a6578743d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e457874656e73696f6e436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a746178646174613a61652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a7461787265706f7274696e673c2f6362633a50726f66696c6549443e0a20203c6362633a4973737565446174653e323032362d31322d32353c2f6362633a4973737565446174653e0a20203c6362633a497373756554696d653e31303a33373a35305a3c2f6362633a497373756554696d653e0a20203c446f63756d656e7454797065436f64653e533c2f446f63756d656e7454797065436f64653e0a20203c446f63756d656e7453636f70653e443c2f446f63756d656e7453636f70653e0a20203c5265706f72746572526f6c653e30313c2f5265706f72746572526f6c653e0a20203c5265706f7274696e6750617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a20203c2f5265706f7274696e6750617274793e0a20203c526563656976696e6750617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323432223e3030303030322d53414e44424f583c2f6362633a456e64706f696e7449443e0a20203c2f526563656976696e6750617274793e0a20203c5265706f7274657273526570726573656e7461746976653e0a202020203c6361633a50617274794964656e74696669636174696f6e3e0a2020202020203c6362633a494420736368656d6549443d2230323432223e3030303030312d53414e44424f583c2f6362633a49443e0a202020203c2f6361633a50617274794964656e74696669636174696f6e3e0a20203c2f5265706f7274657273526570726573656e7461746976653e0a20203c5265706f727465645472616e73616374696f6e3e0a202020203c5472616e73706f727448656164657249443e30316132616363372d343136652d373030302d383432322d6461383263303462336538343c2f5472616e73706f727448656164657249443e0a202020203c5265706f72746564446f63756d656e743e0a2020202020203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a2020202020203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a2020202020203c6362633a49443e46495253542d313c2f6362633a49443e0a2020202020203c6362633a555549443e64336164626661342d663739362d343339652d623035622d3661323832323538316463353c2f6362633a555549443e0a2020202020203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a2020202020203c446f63756d656e7454797065436f64653e3338303c2f446f63756d656e7454797065436f64653e0a2020202020203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a2020202020203c6361633a4163636f756e74696e67537570706c69657250617274793e0a20202020202020203c6361633a50617274793e0a202020202020202020203c6361633a5061727479546178536368656d653e0a2020202020202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a2020202020202020202020203c6361633a546178536368656d653e0a20202020202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a2020202020202020202020203c2f6361633a546178536368656d653e0a202020202020202020203c2f6361633a5061727479546178536368656d653e0a20202020202020203c2f6361633a50617274793e0a2020202020203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a2020202020203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a20202020202020203c6361633a50617274793e0a202020202020202020203c6361633a5061727479546178536368656d653e0a2020202020202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a2020202020202020202020203c6361633a546178536368656d653e0a20202020202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a2020202020202020202020203c2f6361633a546178536368656d653e0a202020202020202020203c2f6361633a5061727479546178536368656d653e0a20202020202020203c2f6361633a50617274793e0a2020202020203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a2020202020203c4d6f6e6574617279546f74616c3e0a20202020202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a2020202020203c2f4d6f6e6574617279546f74616c3e0a202020203c2f5265706f72746564446f63756d656e743e0a202020203c536f75726365446f63756d656e743e0a2020202020203c6578743a457874656e73696f6e436f6e74656e7420786d6c6e733d22223e3c496e766f69636520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a20203c6362633a50726f66696c65457865637574696f6e49443e30303030303030303c2f6362633a50726f66696c65457865637574696f6e49443e0a20203c6362633a49443e46495253542d313c2f6362633a49443e0a20203c6362633a555549443e64336164626661342d663739362d343339652d623035622d3661323832323538316463353c2f6362633a555549443e0a20203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a20203c6362633a447565446174653e323032362d31322d31363c2f6362633a447565446174653e0a20203c6362633a496e766f69636554797065436f64653e3338303c2f6362633a496e766f69636554797065436f64653e0a20203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a20203c6361633a4163636f756e74696e67537570706c69657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e313420416c2051756f7a205374726565743c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e44756261693c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4458423c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e4f617369732049727269676174696f6e20537570706c696573204c4c433c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2244756261692045636f6e6f6d7920616e6420546f757269736d223e544c2d3535383230313c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a20203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e37204f6173697320526f61643c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e416c2041696e3c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4155483c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653ed985d8b2d8a7d8b1d8b920d8a7d984d986d8aed98ad9842050616c6d204661726d733c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2241627520446861626920526567697374726174696f6e20417574686f72697479223e434e2d3130343437373c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a20203c6361633a5061796d656e744d65616e733e0a202020203c6362633a5061796d656e744d65616e73436f64653e33303c2f6362633a5061796d656e744d65616e73436f64653e0a202020203c6361633a506179656546696e616e6369616c4163636f756e743e0a2020202020203c6362633a49443e41453436303039303030303030303132333435363738393c2f6362633a49443e0a202020203c2f6361633a506179656546696e616e6369616c4163636f756e743e0a20203c2f6361633a5061796d656e744d65616e733e0a20203c6361633a546178546f74616c3e0a202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a202020203c6361633a546178537562746f74616c3e0a2020202020203c6362633a54617861626c65416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a54617861626c65416d6f756e743e0a2020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c6361633a54617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a54617843617465676f72793e0a202020203c2f6361633a546178537562746f74616c3e0a20203c2f6361633a546178546f74616c3e0a20203c6361633a4c6567616c4d6f6e6574617279546f74616c3e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a202020203c6362633a546178496e636c7573697665416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a546178496e636c7573697665416d6f756e743e0a202020203c6362633a50617961626c65416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a50617961626c65416d6f756e743e0a20203c2f6361633a4c6567616c4d6f6e6574617279546f74616c3e0a20203c6361633a496e766f6963654c696e653e0a202020203c6362633a49443e313c2f6362633a49443e0a202020203c6362633a496e766f696365645175616e7469747920756e6974436f64653d22483837223e343c2f6362633a496e766f696365645175616e746974793e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6361633a4974656d3e0a2020202020203c6362633a4465736372697074696f6e3e42726173732c203230206d6d3c2f6362633a4465736372697074696f6e3e0a2020202020203c6362633a4e616d653e447269702076616c76653c2f6362633a4e616d653e0a2020202020203c6361633a436c617373696669656454617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a436c617373696669656454617843617465676f72793e0a202020203c2f6361633a4974656d3e0a202020203c6361633a50726963653e0a2020202020203c6362633a5072696365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a5072696365416d6f756e743e0a2020202020203c6362633a426173655175616e746974793e313c2f6362633a426173655175616e746974793e0a2020202020203c6361633a416c6c6f77616e63654368617267653e0a20202020202020203c6362633a436861726765496e64696361746f723e66616c73653c2f6362633a436861726765496e64696361746f723e0a20202020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e302e30303c2f6362633a416d6f756e743e0a20202020202020203c6362633a42617365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a42617365416d6f756e743e0a2020202020203c2f6361633a416c6c6f77616e63654368617267653e0a202020203c2f6361633a50726963653e0a202020203c6361633a4974656d5072696365457874656e73696f6e3e0a2020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a416d6f756e743e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a202020203c2f6361633a4974656d5072696365457874656e73696f6e3e0a20203c2f6361633a496e766f6963654c696e653e0a3c2f496e766f6963653e3c2f6578743a457874656e73696f6e436f6e74656e743e0a202020203c2f536f75726365446f63756d656e743e0a20203c2f5265706f727465645472616e73616374696f6e3e0a3c2f546178446174613e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', 1, NULL, '2026-12-25 10:37:51.186+00', NULL, '2026-12-25 10:37:50.723466+00');
INSERT INTO reporting.tax_reports VALUES ('01a2acc7-46a8-7000-8af3-fb573869e73e', 'demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'C5_C3', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030323c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303234323a3030303030322d53414e44424f583c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a706570706f6c3a736368656d613a746178646174613a312e303c2f5374616e646172643e0a202020203c5479706556657273696f6e3e312e303c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e30316132616363372d343661382d373030302d386166332d6662353733383639653733653c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e546178446174613c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431303a33373a35312e3532365a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a736368656d613a746178646174613a312e303a3a54617844617461232375726e3a706570706f6c3a746178646174613a61652d313a3a312e303c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e627573646f782d646f6369642d716e733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a7461787265706f7274696e673c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f544f3c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e303234323a3030303030312d53414e44424f583c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e69736f363532332d6163746f7269642d757069733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f545950453c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e414c574159535f53454e443c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c5461784461746120786d6c6e733d2275726e3a706570706f6c3a736368656d613a746178646174613a312e302220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d322220786d6c6e733a6578743d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e457874656e73696f6e436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a746178646174613a61652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a7461787265706f7274696e673c2f6362633a50726f66696c6549443e0a20203c6362633a4973737565446174653e323032362d31322d32353c2f6362633a4973737565446174653e0a20203c6362633a497373756554696d653e31303a33373a35315a3c2f6362633a497373756554696d653e0a20203c446f63756d656e7454797065436f64653e533c2f446f63756d656e7454797065436f64653e0a20203c446f63756d656e7453636f70653e443c2f446f63756d656e7453636f70653e0a20203c5265706f72746572526f6c653e30323c2f5265706f72746572526f6c653e0a20203c5265706f7274696e6750617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a20203c2f5265706f7274696e6750617274793e0a20203c526563656976696e6750617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323432223e3030303030322d53414e44424f583c2f6362633a456e64706f696e7449443e0a20203c2f526563656976696e6750617274793e0a20203c5265706f7274657273526570726573656e7461746976653e0a202020203c6361633a50617274794964656e74696669636174696f6e3e0a2020202020203c6362633a494420736368656d6549443d2230323432223e3030303030312d53414e44424f583c2f6362633a49443e0a202020203c2f6361633a50617274794964656e74696669636174696f6e3e0a20203c2f5265706f7274657273526570726573656e7461746976653e0a20203c5265706f727465645472616e73616374696f6e3e0a202020203c5472616e73706f727448656164657249443e30316132616363372d343136652d373030302d383432322d6461383263303462336538343c2f5472616e73706f727448656164657249443e0a202020203c5265706f72746564446f63756d656e743e0a2020202020203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a2020202020203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a2020202020203c6362633a49443e46495253542d313c2f6362633a49443e0a2020202020203c6362633a555549443e64336164626661342d663739362d343339652d623035622d3661323832323538316463353c2f6362633a555549443e0a2020202020203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a2020202020203c446f63756d656e7454797065436f64653e3338303c2f446f63756d656e7454797065436f64653e0a2020202020203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a2020202020203c6361633a4163636f756e74696e67537570706c69657250617274793e0a20202020202020203c6361633a50617274793e0a202020202020202020203c6361633a5061727479546178536368656d653e0a2020202020202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a2020202020202020202020203c6361633a546178536368656d653e0a20202020202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a2020202020202020202020203c2f6361633a546178536368656d653e0a202020202020202020203c2f6361633a5061727479546178536368656d653e0a20202020202020203c2f6361633a50617274793e0a2020202020203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a2020202020203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a20202020202020203c6361633a50617274793e0a202020202020202020203c6361633a5061727479546178536368656d653e0a2020202020202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a2020202020202020202020203c6361633a546178536368656d653e0a20202020202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a2020202020202020202020203c2f6361633a546178536368656d653e0a202020202020202020203c2f6361633a5061727479546178536368656d653e0a20202020202020203c2f6361633a50617274793e0a2020202020203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a2020202020203c4d6f6e6574617279546f74616c3e0a20202020202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a2020202020203c2f4d6f6e6574617279546f74616c3e0a202020203c2f5265706f72746564446f63756d656e743e0a202020203c536f75726365446f63756d656e743e0a2020202020203c6578743a457874656e73696f6e436f6e74656e7420786d6c6e733d22223e3c496e766f69636520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a20203c6362633a50726f66696c65457865637574696f6e49443e30303030303030303c2f6362633a50726f66696c65457865637574696f6e49443e0a20203c6362633a49443e46495253542d313c2f6362633a49443e0a20203c6362633a555549443e64336164626661342d663739362d343339652d623035622d3661323832323538316463353c2f6362633a555549443e0a20203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a20203c6362633a447565446174653e323032362d31322d31363c2f6362633a447565446174653e0a20203c6362633a496e766f69636554797065436f64653e3338303c2f6362633a496e766f69636554797065436f64653e0a20203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a20203c6361633a4163636f756e74696e67537570706c69657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e313420416c2051756f7a205374726565743c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e44756261693c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4458423c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e4f617369732049727269676174696f6e20537570706c696573204c4c433c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2244756261692045636f6e6f6d7920616e6420546f757269736d223e544c2d3535383230313c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a20203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e37204f6173697320526f61643c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e416c2041696e3c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4155483c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653ed985d8b2d8a7d8b1d8b920d8a7d984d986d8aed98ad9842050616c6d204661726d733c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2241627520446861626920526567697374726174696f6e20417574686f72697479223e434e2d3130343437373c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a20203c6361633a5061796d656e744d65616e733e0a202020203c6362633a5061796d656e744d65616e73436f64653e33303c2f6362633a5061796d656e744d65616e73436f64653e0a202020203c6361633a506179656546696e616e6369616c4163636f756e743e0a2020202020203c6362633a49443e41453436303039303030303030303132333435363738393c2f6362633a49443e0a202020203c2f6361633a506179656546696e616e6369616c4163636f756e743e0a20203c2f6361633a5061796d656e744d65616e733e0a20203c6361633a546178546f74616c3e0a202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a202020203c6361633a546178537562746f74616c3e0a2020202020203c6362633a54617861626c65416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a54617861626c65416d6f756e743e0a2020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c6361633a54617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a54617843617465676f72793e0a202020203c2f6361633a546178537562746f74616c3e0a20203c2f6361633a546178546f74616c3e0a20203c6361633a4c6567616c4d6f6e6574617279546f74616c3e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a202020203c6362633a546178496e636c7573697665416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a546178496e636c7573697665416d6f756e743e0a202020203c6362633a50617961626c65416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a50617961626c65416d6f756e743e0a20203c2f6361633a4c6567616c4d6f6e6574617279546f74616c3e0a20203c6361633a496e766f6963654c696e653e0a202020203c6362633a49443e313c2f6362633a49443e0a202020203c6362633a496e766f696365645175616e7469747920756e6974436f64653d22483837223e343c2f6362633a496e766f696365645175616e746974793e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6361633a4974656d3e0a2020202020203c6362633a4465736372697074696f6e3e42726173732c203230206d6d3c2f6362633a4465736372697074696f6e3e0a2020202020203c6362633a4e616d653e447269702076616c76653c2f6362633a4e616d653e0a2020202020203c6361633a436c617373696669656454617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a436c617373696669656454617843617465676f72793e0a202020203c2f6361633a4974656d3e0a202020203c6361633a50726963653e0a2020202020203c6362633a5072696365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a5072696365416d6f756e743e0a2020202020203c6362633a426173655175616e746974793e313c2f6362633a426173655175616e746974793e0a2020202020203c6361633a416c6c6f77616e63654368617267653e0a20202020202020203c6362633a436861726765496e64696361746f723e66616c73653c2f6362633a436861726765496e64696361746f723e0a20202020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e302e30303c2f6362633a416d6f756e743e0a20202020202020203c6362633a42617365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a42617365416d6f756e743e0a2020202020203c2f6361633a416c6c6f77616e63654368617267653e0a202020203c2f6361633a50726963653e0a202020203c6361633a4974656d5072696365457874656e73696f6e3e0a2020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a416d6f756e743e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a202020203c2f6361633a4974656d5072696365457874656e73696f6e3e0a20203c2f6361633a496e766f6963654c696e653e0a3c2f496e766f6963653e3c2f6578743a457874656e73696f6e436f6e74656e743e0a202020203c2f536f75726365446f63756d656e743e0a20203c2f5265706f727465645472616e73616374696f6e3e0a3c2f546178446174613e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', 1, NULL, '2026-12-25 10:37:51.699+00', NULL, '2026-12-25 10:37:51.54593+00');
INSERT INTO reporting.tax_reports VALUES ('01a2acc7-435d-7000-8bd9-31c33a3e2482', 'demo', 'فاتورة/1-FAIL-TRANSPORT', 'C5_C2', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030313c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303234323a3030303030322d53414e44424f583c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a706570706f6c3a736368656d613a746178646174613a312e303c2f5374616e646172643e0a202020203c5479706556657273696f6e3e312e303c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e30316132616363372d343335642d373030302d386264392d3331633333613365323438323c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e546178446174613c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431303a33373a35312e3534365a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a736368656d613a746178646174613a312e303a3a54617844617461232375726e3a706570706f6c3a746178646174613a61652d313a3a312e303c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e627573646f782d646f6369642d716e733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a7461787265706f7274696e673c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f544f3c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e303234323a3030303030312d53414e44424f583c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e69736f363532332d6163746f7269642d757069733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f545950453c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e414c574159535f53454e443c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c5461784461746120786d6c6e733d2275726e3a706570706f6c3a736368656d613a746178646174613a312e302220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d322220786d6c6e733a6578743d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e457874656e73696f6e436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a746178646174613a61652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a7461787265706f7274696e673c2f6362633a50726f66696c6549443e0a20203c6362633a4973737565446174653e323032362d31322d32353c2f6362633a4973737565446174653e0a20203c6362633a497373756554696d653e31303a33373a35315a3c2f6362633a497373756554696d653e0a20203c446f63756d656e7454797065436f64653e533c2f446f63756d656e7454797065436f64653e0a20203c446f63756d656e7453636f70653e443c2f446f63756d656e7453636f70653e0a20203c5265706f72746572526f6c653e30313c2f5265706f72746572526f6c653e0a20203c5265706f7274696e6750617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a20203c2f5265706f7274696e6750617274793e0a20203c526563656976696e6750617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323432223e3030303030322d53414e44424f583c2f6362633a456e64706f696e7449443e0a20203c2f526563656976696e6750617274793e0a20203c5265706f7274657273526570726573656e7461746976653e0a202020203c6361633a50617274794964656e74696669636174696f6e3e0a2020202020203c6362633a494420736368656d6549443d2230323432223e3030303030312d53414e44424f583c2f6362633a49443e0a202020203c2f6361633a50617274794964656e74696669636174696f6e3e0a20203c2f5265706f7274657273526570726573656e7461746976653e0a20203c5265706f727465645472616e73616374696f6e3e0a202020203c5472616e73706f727448656164657249443e30316132616363372d343335642d373030302d386365642d3131326339633661376330373c2f5472616e73706f727448656164657249443e0a202020203c5265706f72746564446f63756d656e743e0a2020202020203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a2020202020203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a2020202020203c6362633a49443ed981d8a7d8aad988d8b1d8a92f312d4641494c2d5452414e53504f52543c2f6362633a49443e0a2020202020203c6362633a555549443e30346665613830612d626162362d343030332d626265362d3732633831386636383363323c2f6362633a555549443e0a2020202020203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a2020202020203c446f63756d656e7454797065436f64653e3338303c2f446f63756d656e7454797065436f64653e0a2020202020203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a2020202020203c6361633a4163636f756e74696e67537570706c69657250617274793e0a20202020202020203c6361633a50617274793e0a202020202020202020203c6361633a5061727479546178536368656d653e0a2020202020202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a2020202020202020202020203c6361633a546178536368656d653e0a20202020202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a2020202020202020202020203c2f6361633a546178536368656d653e0a202020202020202020203c2f6361633a5061727479546178536368656d653e0a20202020202020203c2f6361633a50617274793e0a2020202020203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a2020202020203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a20202020202020203c6361633a50617274793e0a202020202020202020203c6361633a5061727479546178536368656d653e0a2020202020202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a2020202020202020202020203c6361633a546178536368656d653e0a20202020202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a2020202020202020202020203c2f6361633a546178536368656d653e0a202020202020202020203c2f6361633a5061727479546178536368656d653e0a20202020202020203c2f6361633a50617274793e0a2020202020203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a2020202020203c4d6f6e6574617279546f74616c3e0a20202020202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a2020202020203c2f4d6f6e6574617279546f74616c3e0a202020203c2f5265706f72746564446f63756d656e743e0a202020203c536f75726365446f63756d656e743e0a2020202020203c6578743a457874656e73696f6e436f6e74656e7420786d6c6e733d22223e3c496e766f69636520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a20203c6362633a50726f66696c65457865637574696f6e49443e30303030303030303c2f6362633a50726f66696c65457865637574696f6e49443e0a20203c6362633a49443ed981d8a7d8aad988d8b1d8a92f312d4641494c2d5452414e53504f52543c2f6362633a49443e0a20203c6362633a555549443e30346665613830612d626162362d343030332d626265362d3732633831386636383363323c2f6362633a555549443e0a20203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a20203c6362633a447565446174653e323032362d31322d31363c2f6362633a447565446174653e0a20203c6362633a496e766f69636554797065436f64653e3338303c2f6362633a496e766f69636554797065436f64653e0a20203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a20203c6361633a4163636f756e74696e67537570706c69657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e313420416c2051756f7a205374726565743c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e44756261693c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4458423c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e4f617369732049727269676174696f6e20537570706c696573204c4c433c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2244756261692045636f6e6f6d7920616e6420546f757269736d223e544c2d3535383230313c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a20203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e37204f6173697320526f61643c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e416c2041696e3c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4155483c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653ed985d8b2d8a7d8b1d8b920d8a7d984d986d8aed98ad9842050616c6d204661726d733c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2241627520446861626920526567697374726174696f6e20417574686f72697479223e434e2d3130343437373c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a20203c6361633a5061796d656e744d65616e733e0a202020203c6362633a5061796d656e744d65616e73436f64653e33303c2f6362633a5061796d656e744d65616e73436f64653e0a202020203c6361633a506179656546696e616e6369616c4163636f756e743e0a2020202020203c6362633a49443e41453436303039303030303030303132333435363738393c2f6362633a49443e0a202020203c2f6361633a506179656546696e616e6369616c4163636f756e743e0a20203c2f6361633a5061796d656e744d65616e733e0a20203c6361633a546178546f74616c3e0a202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a202020203c6361633a546178537562746f74616c3e0a2020202020203c6362633a54617861626c65416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a54617861626c65416d6f756e743e0a2020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c6361633a54617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a54617843617465676f72793e0a202020203c2f6361633a546178537562746f74616c3e0a20203c2f6361633a546178546f74616c3e0a20203c6361633a4c6567616c4d6f6e6574617279546f74616c3e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a202020203c6362633a546178496e636c7573697665416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a546178496e636c7573697665416d6f756e743e0a202020203c6362633a50617961626c65416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a50617961626c65416d6f756e743e0a20203c2f6361633a4c6567616c4d6f6e6574617279546f74616c3e0a20203c6361633a496e766f6963654c696e653e0a202020203c6362633a49443e313c2f6362633a49443e0a202020203c6362633a496e766f696365645175616e7469747920756e6974436f64653d22483837223e343c2f6362633a496e766f696365645175616e746974793e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6361633a4974656d3e0a2020202020203c6362633a4465736372697074696f6e3e42726173732c203230206d6d3c2f6362633a4465736372697074696f6e3e0a2020202020203c6362633a4e616d653e447269702076616c76653c2f6362633a4e616d653e0a2020202020203c6361633a436c617373696669656454617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a436c617373696669656454617843617465676f72793e0a202020203c2f6361633a4974656d3e0a202020203c6361633a50726963653e0a2020202020203c6362633a5072696365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a5072696365416d6f756e743e0a2020202020203c6362633a426173655175616e746974793e313c2f6362633a426173655175616e746974793e0a2020202020203c6361633a416c6c6f77616e63654368617267653e0a20202020202020203c6362633a436861726765496e64696361746f723e66616c73653c2f6362633a436861726765496e64696361746f723e0a20202020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e302e30303c2f6362633a416d6f756e743e0a20202020202020203c6362633a42617365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a42617365416d6f756e743e0a2020202020203c2f6361633a416c6c6f77616e63654368617267653e0a202020203c2f6361633a50726963653e0a202020203c6361633a4974656d5072696365457874656e73696f6e3e0a2020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a416d6f756e743e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a202020203c2f6361633a4974656d5072696365457874656e73696f6e3e0a20203c2f6361633a496e766f6963654c696e653e0a3c2f496e766f6963653e3c2f6578743a457874656e73696f6e436f6e74656e743e0a202020203c2f536f75726365446f63756d656e743e0a20203c2f5265706f727465645472616e73616374696f6e3e0a3c2f546178446174613e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', 1, NULL, '2026-12-25 10:37:51.723+00', NULL, '2026-12-25 10:37:51.555861+00');


INSERT INTO sandbox._prisma_migrations VALUES ('1e13f2fc-2517-4c09-9b81-c6e5b9804a2d', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 10:37:39.002311+00', '20261225091308_platform', NULL, NULL, '2026-12-25 10:37:38.879357+00', 1);
INSERT INTO sandbox._prisma_migrations VALUES ('c63d9dd9-94e9-4783-a33d-9d5d3d351a46', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 10:37:39.005231+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 10:37:38.879357+00', 1);
INSERT INTO sandbox._prisma_migrations VALUES ('682bb3ce-ea3f-46ee-b25b-fef216d5379f', '10077d333f3ce2471cd667100603009ccbd8e6273dd585a7a744b50de8d580a3', '2026-12-25 10:37:39.045273+00', '20261225092034_init', NULL, NULL, '2026-12-25 10:37:38.879357+00', 1);


INSERT INTO validator._prisma_migrations VALUES ('2c592839-7468-47d5-b527-8134001eedf6', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 10:37:37.027868+00', '20261225091308_platform', NULL, NULL, '2026-12-25 10:37:36.856365+00', 1);
INSERT INTO validator._prisma_migrations VALUES ('0415a568-4f03-43bb-b923-eedefadb64dc', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 10:37:37.041366+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 10:37:36.856365+00', 1);
INSERT INTO validator._prisma_migrations VALUES ('c6c3d42b-fd6b-44ec-96bf-8bba38b05fb6', '93db4a8e7c868e203cb9cf0ee20ec0a67b2ef65b22d8d6b2d0e3c6e155e95605', '2026-12-25 10:37:37.07741+00', '20261225091900_quarantine', NULL, NULL, '2026-12-25 10:37:36.856365+00', 1);


SELECT pg_catalog.setval('gateway.participants_registration_seq', 2, true);


ALTER TABLE ONLY audit._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY audit.chains
    ADD CONSTRAINT chains_pkey PRIMARY KEY (tenant_id);


ALTER TABLE ONLY audit.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (tenant_id, size);


ALTER TABLE ONLY audit.consumed_events
    ADD CONSTRAINT consumed_events_pkey PRIMARY KEY (event_id, subscription);


ALTER TABLE ONLY audit.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY (id);


ALTER TABLE ONLY audit.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (queue, tenant_id, id);


ALTER TABLE ONLY audit.legal_holds
    ADD CONSTRAINT legal_holds_pkey PRIMARY KEY (tenant_id, hold_id);


ALTER TABLE ONLY audit.published_events
    ADD CONSTRAINT published_events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY audit.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (tenant_id, sequence, year);


ALTER TABLE ONLY audit.records_2026
    ADD CONSTRAINT records_2026_pkey PRIMARY KEY (tenant_id, sequence, year);


ALTER TABLE ONLY audit.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (key_id);


ALTER TABLE ONLY gateway._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY gateway.api_clients
    ADD CONSTRAINT api_clients_pkey PRIMARY KEY (client_id);


ALTER TABLE ONLY gateway.consumed_events
    ADD CONSTRAINT consumed_events_pkey PRIMARY KEY (event_id, subscription);


ALTER TABLE ONLY gateway.csv_mappings
    ADD CONSTRAINT csv_mappings_pkey PRIMARY KEY (tenant_id, name);


ALTER TABLE ONLY gateway.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY (id);


ALTER TABLE ONLY gateway.holiday_corrections
    ADD CONSTRAINT holiday_corrections_pkey PRIMARY KEY (date);


ALTER TABLE ONLY gateway.ingest_jobs
    ADD CONSTRAINT ingest_jobs_pkey PRIMARY KEY (message_id);


ALTER TABLE ONLY gateway.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (queue, tenant_id, id);


ALTER TABLE ONLY gateway.participants
    ADD CONSTRAINT participants_pkey PRIMARY KEY (participant_id);


ALTER TABLE ONLY gateway.partners
    ADD CONSTRAINT partners_pkey PRIMARY KEY (tenant_id, id);


ALTER TABLE ONLY gateway.products
    ADD CONSTRAINT products_pkey PRIMARY KEY (tenant_id, id);


ALTER TABLE ONLY gateway.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (tenant_id);


ALTER TABLE ONLY gateway.published_events
    ADD CONSTRAINT published_events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY gateway.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (id);


ALTER TABLE ONLY inbound._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY inbound.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (id);


ALTER TABLE ONLY inbound.consumed_events
    ADD CONSTRAINT consumed_events_pkey PRIMARY KEY (event_id, subscription);


ALTER TABLE ONLY inbound.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY (id);


ALTER TABLE ONLY inbound.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (backend_tx_id);


ALTER TABLE ONLY inbound.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (queue, tenant_id, id);


ALTER TABLE ONLY inbound.participants
    ADD CONSTRAINT participants_pkey PRIMARY KEY (participant_id);


ALTER TABLE ONLY inbound.published_events
    ADD CONSTRAINT published_events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY inbound.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);


ALTER TABLE ONLY ledger._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY ledger.artifacts
    ADD CONSTRAINT artifacts_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY ledger.consumed_events
    ADD CONSTRAINT consumed_events_pkey PRIMARY KEY (event_id, subscription);


ALTER TABLE ONLY ledger.controls
    ADD CONSTRAINT controls_pkey PRIMARY KEY (id);


ALTER TABLE ONLY ledger.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY (id);


ALTER TABLE ONLY ledger.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY ledger.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (queue, tenant_id, id);


ALTER TABLE ONLY ledger.legs
    ADD CONSTRAINT legs_pkey PRIMARY KEY (tenant_id, integration_id, leg);


ALTER TABLE ONLY ledger.published_events
    ADD CONSTRAINT published_events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY ledger.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (backend_tx_id, fingerprint);


ALTER TABLE ONLY ledger.transmissions
    ADD CONSTRAINT transmissions_pkey PRIMARY KEY (backend_tx_id);


ALTER TABLE ONLY notifier._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY notifier.consumed_events
    ADD CONSTRAINT consumed_events_pkey PRIMARY KEY (event_id, subscription);


ALTER TABLE ONLY notifier.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY (id);


ALTER TABLE ONLY notifier.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (tenant_id, id);


ALTER TABLE ONLY notifier.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (tenant_id, id);


ALTER TABLE ONLY notifier.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (tenant_id);


ALTER TABLE ONLY notifier.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (queue, tenant_id, id);


ALTER TABLE ONLY notifier.published_events
    ADD CONSTRAINT published_events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY notifier.targets
    ADD CONSTRAINT targets_pkey PRIMARY KEY (tenant_id);


ALTER TABLE ONLY reporting._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY reporting.consumed_events
    ADD CONSTRAINT consumed_events_pkey PRIMARY KEY (event_id, subscription);


ALTER TABLE ONLY reporting.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY (id);


ALTER TABLE ONLY reporting.document_texts
    ADD CONSTRAINT document_texts_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY reporting.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY reporting.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (queue, tenant_id, id);


ALTER TABLE ONLY reporting.outage_notices
    ADD CONSTRAINT outage_notices_pkey PRIMARY KEY (outage_id, tenant_id);


ALTER TABLE ONLY reporting.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (id);


ALTER TABLE ONLY reporting.published_events
    ADD CONSTRAINT published_events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY reporting.rebuilds
    ADD CONSTRAINT rebuilds_pkey PRIMARY KEY (id);


ALTER TABLE ONLY reporting.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (tenant_id, key);


ALTER TABLE ONLY reporting.tax_reports
    ADD CONSTRAINT tax_reports_pkey PRIMARY KEY (backend_tx_id);


ALTER TABLE ONLY sandbox._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY sandbox.consumed_events
    ADD CONSTRAINT consumed_events_pkey PRIMARY KEY (event_id, subscription);


ALTER TABLE ONLY sandbox.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY (id);


ALTER TABLE ONLY sandbox.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (queue, tenant_id, id);


ALTER TABLE ONLY sandbox.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (part);


ALTER TABLE ONLY sandbox.published_events
    ADD CONSTRAINT published_events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY sandbox.transmissions
    ADD CONSTRAINT transmissions_pkey PRIMARY KEY (instance_id);


ALTER TABLE ONLY validator._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY validator.consumed_events
    ADD CONSTRAINT consumed_events_pkey PRIMARY KEY (event_id, subscription);


ALTER TABLE ONLY validator.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY (id);


ALTER TABLE ONLY validator.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (queue, tenant_id, id);


ALTER TABLE ONLY validator.published_events
    ADD CONSTRAINT published_events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY validator.quarantined_files
    ADD CONSTRAINT quarantined_files_pkey PRIMARY KEY (fingerprint);


CREATE UNIQUE INDEX dead_letters_kind_source_tenant_id_item_id_key ON audit.dead_letters USING btree (kind, source, tenant_id, item_id);


CREATE INDEX jobs_queue_tenant_id_run_at_idx ON audit.jobs USING btree (queue, tenant_id, run_at);


CREATE INDEX published_events_published_at_idx ON audit.published_events USING btree (published_at);


CREATE INDEX records_resource_manual ON ONLY audit.records USING btree (tenant_id, "left"(resource, 200), sequence);


CREATE INDEX records_2026_tenant_id_left_sequence_idx ON audit.records_2026 USING btree (tenant_id, "left"(resource, 200), sequence);


CREATE UNIQUE INDEX signing_keys_one_in_use_manual ON audit.signing_keys USING btree ((true)) WHERE (retired_at IS NULL);


CREATE INDEX api_clients_tenant_id_idx ON gateway.api_clients USING btree (tenant_id);


CREATE UNIQUE INDEX dead_letters_kind_source_tenant_id_item_id_key ON gateway.dead_letters USING btree (kind, source, tenant_id, item_id);


CREATE INDEX ingest_jobs_failed ON gateway.ingest_jobs USING btree (queued_at) WHERE (status = 'failed'::text);


CREATE INDEX jobs_queue_tenant_id_run_at_idx ON gateway.jobs USING btree (queue, tenant_id, run_at);


CREATE INDEX participants_in_vat_groups ON gateway.participants USING btree (participant_id) WHERE ("left"(trn, 10) <> "right"(participant_id, 10));


CREATE INDEX participants_tenant_id_idx ON gateway.participants USING btree (tenant_id);


CREATE INDEX partners_in_vat_groups ON gateway.partners USING btree (tenant_id) WHERE ("left"((data ->> 'trn'::text), 10) <> (data ->> 'tin'::text));


CREATE UNIQUE INDEX partners_tenant_id_code_key ON gateway.partners USING btree (tenant_id, code);


CREATE UNIQUE INDEX products_tenant_id_code_key ON gateway.products USING btree (tenant_id, code);


CREATE INDEX published_events_published_at_idx ON gateway.published_events USING btree (published_at);


CREATE UNIQUE INDEX dead_letters_kind_source_tenant_id_item_id_key ON inbound.dead_letters USING btree (kind, source, tenant_id, item_id);


CREATE INDEX deliveries_state_announced_at_idx ON inbound.deliveries USING btree (state, announced_at);


CREATE INDEX jobs_queue_tenant_id_run_at_idx ON inbound.jobs USING btree (queue, tenant_id, run_at);


CREATE INDEX published_events_published_at_idx ON inbound.published_events USING btree (published_at);


CREATE INDEX webhooks_carries ON inbound.webhooks USING btree (carries) WHERE (carries IS NOT NULL);


CREATE INDEX webhooks_kept ON inbound.webhooks USING btree (id) WHERE (problem IS NOT NULL);


CREATE INDEX webhooks_received_at_idx ON inbound.webhooks USING brin (received_at);


CREATE UNIQUE INDEX dead_letters_kind_source_tenant_id_item_id_key ON ledger.dead_letters USING btree (kind, source, tenant_id, item_id);


CREATE INDEX documents_cancelling ON ledger.documents USING btree (tenant_id, cancels) WHERE (cancels IS NOT NULL);


CREATE INDEX documents_in_series ON ledger.documents USING btree (tenant_id, series_prefix, series_number) WHERE (series_prefix IS NOT NULL);


CREATE UNIQUE INDEX documents_tenant_id_uuid_key ON ledger.documents USING btree (tenant_id, uuid);


CREATE INDEX jobs_queue_tenant_id_run_at_idx ON ledger.jobs USING btree (queue, tenant_id, run_at);


CREATE INDEX legs_failed ON ledger.legs USING btree (updated_at) WHERE (state = ANY (ARRAY['TRANSMISSION_FAILED'::text, 'REPORTING_FAILED'::text]));


CREATE INDEX legs_pending ON ledger.legs USING btree (asked_at) WHERE (state = 'PENDING'::text);


CREATE INDEX published_events_published_at_idx ON ledger.published_events USING btree (published_at);


CREATE INDEX receipts_unmatched ON ledger.receipts USING btree (received_at) WHERE (NOT is_matched);


CREATE UNIQUE INDEX transmissions_tenant_id_integration_id_leg_ordinal_key ON ledger.transmissions USING btree (tenant_id, integration_id, leg, ordinal);


CREATE UNIQUE INDEX dead_letters_kind_source_tenant_id_item_id_key ON notifier.dead_letters USING btree (kind, source, tenant_id, item_id);


CREATE UNIQUE INDEX events_tenant_id_sequence_key ON notifier.events USING btree (tenant_id, sequence);


CREATE INDEX jobs_queue_tenant_id_run_at_idx ON notifier.jobs USING btree (queue, tenant_id, run_at);


CREATE INDEX published_events_published_at_idx ON notifier.published_events USING btree (published_at);


CREATE UNIQUE INDEX dead_letters_kind_source_tenant_id_item_id_key ON reporting.dead_letters USING btree (kind, source, tenant_id, item_id);


CREATE INDEX document_texts_whole_uuid_idx ON reporting.document_texts USING btree (whole_uuid);


CREATE INDEX document_texts_words_manual ON reporting.document_texts USING gin (words public.gin_trgm_ops) WITH (gin_pending_list_limit='256');


CREATE INDEX documents_rejected ON reporting.documents USING btree (tenant_id, created_at) WHERE rejected;


CREATE INDEX documents_tenant_id_buyer_trn_created_at_idx ON reporting.documents USING btree (tenant_id, buyer_trn, created_at);


CREATE INDEX documents_tenant_id_created_at_integration_id_idx ON reporting.documents USING btree (tenant_id, created_at, integration_id);


CREATE INDEX documents_tenant_id_issue_date_idx ON reporting.documents USING btree (tenant_id, issue_date);


CREATE INDEX documents_tenant_id_seller_trn_created_at_idx ON reporting.documents USING btree (tenant_id, seller_trn, created_at);


CREATE INDEX documents_unfinished ON reporting.documents USING btree (tenant_id, state, created_at) WHERE (state <> 'compliant'::text);


CREATE INDEX jobs_queue_tenant_id_run_at_idx ON reporting.jobs USING btree (queue, tenant_id, run_at);


CREATE UNIQUE INDEX outages_one_open ON reporting.outages USING btree ((true)) WHERE (ended_at IS NULL);


CREATE INDEX published_events_published_at_idx ON reporting.published_events USING btree (published_at);


CREATE UNIQUE INDEX rebuilds_one_unfinished ON reporting.rebuilds USING btree ((true)) WHERE (finished_at IS NULL);


CREATE INDEX tax_reports_tenant_id_integration_id_idx ON reporting.tax_reports USING btree (tenant_id, integration_id);


CREATE UNIQUE INDEX dead_letters_kind_source_tenant_id_item_id_key ON sandbox.dead_letters USING btree (kind, source, tenant_id, item_id);


CREATE INDEX jobs_queue_tenant_id_run_at_idx ON sandbox.jobs USING btree (queue, tenant_id, run_at);


CREATE INDEX published_events_published_at_idx ON sandbox.published_events USING btree (published_at);


CREATE UNIQUE INDEX dead_letters_kind_source_tenant_id_item_id_key ON validator.dead_letters USING btree (kind, source, tenant_id, item_id);


CREATE INDEX jobs_queue_tenant_id_run_at_idx ON validator.jobs USING btree (queue, tenant_id, run_at);


CREATE INDEX published_events_published_at_idx ON validator.published_events USING btree (published_at);


ALTER INDEX audit.records_pkey ATTACH PARTITION audit.records_2026_pkey;


ALTER INDEX audit.records_resource_manual ATTACH PARTITION audit.records_2026_tenant_id_left_sequence_idx;


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON audit.checkpoints FOR EACH STATEMENT EXECUTE FUNCTION audit.refuse_change();


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON audit.records FOR EACH STATEMENT EXECUTE FUNCTION audit.refuse_change();


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON audit.records_2026 FOR EACH STATEMENT EXECUTE FUNCTION audit.refuse_change();


CREATE TRIGGER written_once BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.artifacts FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();


CREATE TRIGGER written_once BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.documents FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();


ALTER TABLE ONLY gateway.participants
    ADD CONSTRAINT participants_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES gateway.tenants(id) ON UPDATE CASCADE ON DELETE RESTRICT;


ALTER TABLE ONLY reporting.outage_notices
    ADD CONSTRAINT outage_notices_outage_id_fkey FOREIGN KEY (outage_id) REFERENCES reporting.outages(id) ON UPDATE CASCADE ON DELETE RESTRICT;


