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
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN id SET (pg_attver=23525472);
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN checksum SET (pg_attver=23525472);
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN finished_at SET (pg_attver=23525472);
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN migration_name SET (pg_attver=23525472);
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN logs SET (pg_attver=23525472);
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN rolled_back_at SET (pg_attver=23525472);
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN started_at SET (pg_attver=23525472);
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN applied_steps_count SET (pg_attver=23525472);


CREATE TABLE audit.chains (
    tenant_id text NOT NULL,
    start json,
    head json
);
ALTER TABLE ONLY audit.chains ALTER COLUMN tenant_id SET (pg_attver=23615104);
ALTER TABLE ONLY audit.chains ALTER COLUMN start SET (pg_attver=23615104);
ALTER TABLE ONLY audit.chains ALTER COLUMN head SET (pg_attver=23615104);


CREATE TABLE audit.checkpoints (
    tenant_id text NOT NULL,
    size bigint NOT NULL,
    root_hash text NOT NULL,
    signed_at timestamp(3) with time zone NOT NULL,
    key_id text NOT NULL,
    signature text NOT NULL
);
ALTER TABLE ONLY audit.checkpoints ALTER COLUMN tenant_id SET (pg_attver=23639448);
ALTER TABLE ONLY audit.checkpoints ALTER COLUMN size SET (pg_attver=23639448);
ALTER TABLE ONLY audit.checkpoints ALTER COLUMN root_hash SET (pg_attver=23639448);
ALTER TABLE ONLY audit.checkpoints ALTER COLUMN signed_at SET (pg_attver=23639448);
ALTER TABLE ONLY audit.checkpoints ALTER COLUMN key_id SET (pg_attver=23639448);
ALTER TABLE ONLY audit.checkpoints ALTER COLUMN signature SET (pg_attver=23639448);


CREATE TABLE audit.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);
ALTER TABLE ONLY audit.consumed_events ALTER COLUMN event_id SET (pg_attver=23574912);
ALTER TABLE ONLY audit.consumed_events ALTER COLUMN subscription SET (pg_attver=23574912);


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
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN id SET (pg_attver=23588352);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN kind SET (pg_attver=23588352);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN source SET (pg_attver=23588352);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN item_id SET (pg_attver=23588352);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN tenant_id SET (pg_attver=23588352);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN payload SET (pg_attver=23588352);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN request_id SET (pg_attver=23588352);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN error SET (pg_attver=23588352);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN failed_at SET (pg_attver=23588352);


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
ALTER TABLE ONLY audit.jobs ALTER COLUMN queue SET (pg_attver=23541376);
ALTER TABLE ONLY audit.jobs ALTER COLUMN tenant_id SET (pg_attver=23541376);
ALTER TABLE ONLY audit.jobs ALTER COLUMN id SET (pg_attver=23541376);
ALTER TABLE ONLY audit.jobs ALTER COLUMN payload SET (pg_attver=23541376);
ALTER TABLE ONLY audit.jobs ALTER COLUMN request_id SET (pg_attver=23541376);
ALTER TABLE ONLY audit.jobs ALTER COLUMN run_at SET (pg_attver=23541376);
ALTER TABLE ONLY audit.jobs ALTER COLUMN claim SET (pg_attver=23541376);
ALTER TABLE ONLY audit.jobs ALTER COLUMN attempts SET (pg_attver=23541376);
ALTER TABLE ONLY audit.jobs ALTER COLUMN strikes SET (pg_attver=23541376);
ALTER TABLE ONLY audit.jobs ALTER COLUMN last_error SET (pg_attver=23541376);
ALTER TABLE ONLY audit.jobs ALTER COLUMN created_at SET (pg_attver=23541376);
ALTER TABLE ONLY audit.jobs ALTER COLUMN bytes SET (pg_attver=23611848);


CREATE TABLE audit.legal_holds (
    tenant_id text NOT NULL,
    hold_id text NOT NULL,
    from_occurred_at timestamp(3) with time zone,
    to_occurred_at timestamp(3) with time zone,
    active boolean DEFAULT true NOT NULL,
    created_by text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE ONLY audit.legal_holds ALTER COLUMN tenant_id SET (pg_attver=23668472);
ALTER TABLE ONLY audit.legal_holds ALTER COLUMN hold_id SET (pg_attver=23668472);
ALTER TABLE ONLY audit.legal_holds ALTER COLUMN from_occurred_at SET (pg_attver=23668472);
ALTER TABLE ONLY audit.legal_holds ALTER COLUMN to_occurred_at SET (pg_attver=23668472);
ALTER TABLE ONLY audit.legal_holds ALTER COLUMN active SET (pg_attver=23668472);
ALTER TABLE ONLY audit.legal_holds ALTER COLUMN created_by SET (pg_attver=23668472);
ALTER TABLE ONLY audit.legal_holds ALTER COLUMN created_at SET (pg_attver=23668472);


CREATE TABLE audit.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY audit.published_events ALTER COLUMN id SET (pg_attver=23559976);
ALTER TABLE ONLY audit.published_events ALTER COLUMN events SET (pg_attver=23559976);
ALTER TABLE ONLY audit.published_events ALTER COLUMN published_at SET (pg_attver=23559976);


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
ALTER TABLE ONLY audit.records ALTER COLUMN tenant_id SET (pg_attver=23628240);
ALTER TABLE ONLY audit.records ALTER COLUMN sequence SET (pg_attver=23628240);
ALTER TABLE ONLY audit.records ALTER COLUMN year SET (pg_attver=23628240);
ALTER TABLE ONLY audit.records ALTER COLUMN occurred_at SET (pg_attver=23628240);
ALTER TABLE ONLY audit.records ALTER COLUMN actor SET (pg_attver=23628240);
ALTER TABLE ONLY audit.records ALTER COLUMN action SET (pg_attver=23628240);
ALTER TABLE ONLY audit.records ALTER COLUMN resource SET (pg_attver=23628240);
ALTER TABLE ONLY audit.records ALTER COLUMN outcome SET (pg_attver=23628240);
ALTER TABLE ONLY audit.records ALTER COLUMN details SET (pg_attver=23628240);
ALTER TABLE ONLY audit.records ALTER COLUMN previous_hash SET (pg_attver=23628240);
ALTER TABLE ONLY audit.records ALTER COLUMN hash SET (pg_attver=23628240);
ALTER TABLE ONLY audit.records ALTER COLUMN subtrees SET (pg_attver=23628240);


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
ALTER TABLE ONLY audit.records_2026 ALTER COLUMN tenant_id SET (pg_attver=24368128);
ALTER TABLE ONLY audit.records_2026 ALTER COLUMN sequence SET (pg_attver=24368128);
ALTER TABLE ONLY audit.records_2026 ALTER COLUMN year SET (pg_attver=24368128);
ALTER TABLE ONLY audit.records_2026 ALTER COLUMN occurred_at SET (pg_attver=24368128);
ALTER TABLE ONLY audit.records_2026 ALTER COLUMN actor SET (pg_attver=24368128);
ALTER TABLE ONLY audit.records_2026 ALTER COLUMN action SET (pg_attver=24368128);
ALTER TABLE ONLY audit.records_2026 ALTER COLUMN resource SET (pg_attver=24368128);
ALTER TABLE ONLY audit.records_2026 ALTER COLUMN outcome SET (pg_attver=24368128);
ALTER TABLE ONLY audit.records_2026 ALTER COLUMN details SET (pg_attver=24368128);
ALTER TABLE ONLY audit.records_2026 ALTER COLUMN previous_hash SET (pg_attver=24368128);
ALTER TABLE ONLY audit.records_2026 ALTER COLUMN hash SET (pg_attver=24368128);
ALTER TABLE ONLY audit.records_2026 ALTER COLUMN subtrees SET (pg_attver=24368128);


CREATE TABLE audit.signing_keys (
    key_id text NOT NULL,
    sealed bytea NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    retired_at timestamp(3) with time zone
);
ALTER TABLE ONLY audit.signing_keys ALTER COLUMN key_id SET (pg_attver=23653872);
ALTER TABLE ONLY audit.signing_keys ALTER COLUMN sealed SET (pg_attver=23653872);
ALTER TABLE ONLY audit.signing_keys ALTER COLUMN created_at SET (pg_attver=23653872);
ALTER TABLE ONLY audit.signing_keys ALTER COLUMN retired_at SET (pg_attver=23653872);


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
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN id SET (pg_attver=24051560);
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN checksum SET (pg_attver=24051560);
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN finished_at SET (pg_attver=24051560);
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN migration_name SET (pg_attver=24051560);
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN logs SET (pg_attver=24051560);
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN rolled_back_at SET (pg_attver=24051560);
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN started_at SET (pg_attver=24051560);
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN applied_steps_count SET (pg_attver=24051560);


CREATE TABLE gateway.api_clients (
    client_id text NOT NULL,
    tenant_id text NOT NULL,
    name text NOT NULL,
    scopes text[],
    state text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY gateway.api_clients ALTER COLUMN client_id SET (pg_attver=24208208);
ALTER TABLE ONLY gateway.api_clients ALTER COLUMN tenant_id SET (pg_attver=24208208);
ALTER TABLE ONLY gateway.api_clients ALTER COLUMN name SET (pg_attver=24208208);
ALTER TABLE ONLY gateway.api_clients ALTER COLUMN scopes SET (pg_attver=24208208);
ALTER TABLE ONLY gateway.api_clients ALTER COLUMN state SET (pg_attver=24208208);
ALTER TABLE ONLY gateway.api_clients ALTER COLUMN created_at SET (pg_attver=24208208);


CREATE TABLE gateway.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);
ALTER TABLE ONLY gateway.consumed_events ALTER COLUMN event_id SET (pg_attver=24101616);
ALTER TABLE ONLY gateway.consumed_events ALTER COLUMN subscription SET (pg_attver=24101616);


CREATE TABLE gateway.csv_mappings (
    tenant_id text NOT NULL,
    name text NOT NULL,
    data json NOT NULL
);
ALTER TABLE ONLY gateway.csv_mappings ALTER COLUMN tenant_id SET (pg_attver=24276680);
ALTER TABLE ONLY gateway.csv_mappings ALTER COLUMN name SET (pg_attver=24276680);
ALTER TABLE ONLY gateway.csv_mappings ALTER COLUMN data SET (pg_attver=24276680);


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
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN id SET (pg_attver=24114872);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN kind SET (pg_attver=24114872);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN source SET (pg_attver=24114872);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN item_id SET (pg_attver=24114872);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN tenant_id SET (pg_attver=24114872);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN payload SET (pg_attver=24114872);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN request_id SET (pg_attver=24114872);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN error SET (pg_attver=24114872);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN failed_at SET (pg_attver=24114872);


CREATE TABLE gateway.holiday_corrections (
    date text NOT NULL,
    holiday boolean NOT NULL
);
ALTER TABLE ONLY gateway.holiday_corrections ALTER COLUMN date SET (pg_attver=24179192);
ALTER TABLE ONLY gateway.holiday_corrections ALTER COLUMN holiday SET (pg_attver=24179192);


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
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN message_id SET (pg_attver=24192136);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN tenant_id SET (pg_attver=24192136);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN status SET (pg_attver=24192136);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN body SET (pg_attver=24192136);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN actor SET (pg_attver=24192136);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN is_human SET (pg_attver=24192136);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN integration_id SET (pg_attver=24192136);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN result SET (pg_attver=24192136);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN error SET (pg_attver=24192136);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN queued_at SET (pg_attver=24192136);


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
ALTER TABLE ONLY gateway.jobs ALTER COLUMN queue SET (pg_attver=24069120);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN tenant_id SET (pg_attver=24069120);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN id SET (pg_attver=24069120);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN payload SET (pg_attver=24069120);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN request_id SET (pg_attver=24069120);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN run_at SET (pg_attver=24069120);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN claim SET (pg_attver=24069120);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN attempts SET (pg_attver=24069120);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN strikes SET (pg_attver=24069120);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN last_error SET (pg_attver=24069120);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN created_at SET (pg_attver=24069120);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN bytes SET (pg_attver=24138008);


CREATE TABLE gateway.operator_actions (
    id uuid NOT NULL,
    occurred_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    input json NOT NULL,
    status integer,
    request_id text NOT NULL
);
ALTER TABLE ONLY gateway.operator_actions ALTER COLUMN id SET (pg_attver=24311976);
ALTER TABLE ONLY gateway.operator_actions ALTER COLUMN occurred_at SET (pg_attver=24311976);
ALTER TABLE ONLY gateway.operator_actions ALTER COLUMN actor SET (pg_attver=24311976);
ALTER TABLE ONLY gateway.operator_actions ALTER COLUMN action SET (pg_attver=24311976);
ALTER TABLE ONLY gateway.operator_actions ALTER COLUMN input SET (pg_attver=24311976);
ALTER TABLE ONLY gateway.operator_actions ALTER COLUMN status SET (pg_attver=24311976);
ALTER TABLE ONLY gateway.operator_actions ALTER COLUMN request_id SET (pg_attver=24311976);


CREATE TABLE gateway.participants (
    participant_id text NOT NULL,
    tenant_id text NOT NULL,
    trn text,
    registration integer NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY gateway.participants ALTER COLUMN participant_id SET (pg_attver=24162432);
ALTER TABLE ONLY gateway.participants ALTER COLUMN tenant_id SET (pg_attver=24162432);
ALTER TABLE ONLY gateway.participants ALTER COLUMN trn SET (pg_attver=24162432);
ALTER TABLE ONLY gateway.participants ALTER COLUMN registration SET (pg_attver=24162432);
ALTER TABLE ONLY gateway.participants ALTER COLUMN created_at SET (pg_attver=24162432);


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
ALTER TABLE ONLY gateway.partners ALTER COLUMN tenant_id SET (pg_attver=24239664);
ALTER TABLE ONLY gateway.partners ALTER COLUMN id SET (pg_attver=24239664);
ALTER TABLE ONLY gateway.partners ALTER COLUMN code SET (pg_attver=24239664);
ALTER TABLE ONLY gateway.partners ALTER COLUMN name SET (pg_attver=24239664);
ALTER TABLE ONLY gateway.partners ALTER COLUMN data SET (pg_attver=24239664);


CREATE TABLE gateway.products (
    tenant_id text NOT NULL,
    id text NOT NULL,
    code text,
    name text NOT NULL,
    data jsonb NOT NULL
);
ALTER TABLE ONLY gateway.products ALTER COLUMN tenant_id SET (pg_attver=24257536);
ALTER TABLE ONLY gateway.products ALTER COLUMN id SET (pg_attver=24257536);
ALTER TABLE ONLY gateway.products ALTER COLUMN code SET (pg_attver=24257536);
ALTER TABLE ONLY gateway.products ALTER COLUMN name SET (pg_attver=24257536);
ALTER TABLE ONLY gateway.products ALTER COLUMN data SET (pg_attver=24257536);


CREATE TABLE gateway.profiles (
    tenant_id text NOT NULL,
    data jsonb NOT NULL
);
ALTER TABLE ONLY gateway.profiles ALTER COLUMN tenant_id SET (pg_attver=24227008);
ALTER TABLE ONLY gateway.profiles ALTER COLUMN data SET (pg_attver=24227008);


CREATE TABLE gateway.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY gateway.published_events ALTER COLUMN id SET (pg_attver=24087720);
ALTER TABLE ONLY gateway.published_events ALTER COLUMN events SET (pg_attver=24087720);
ALTER TABLE ONLY gateway.published_events ALTER COLUMN published_at SET (pg_attver=24087720);


CREATE TABLE gateway.tenants (
    id text NOT NULL,
    name text NOT NULL,
    status gateway.tenant_status DEFAULT 'active'::gateway.tenant_status NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY gateway.tenants ALTER COLUMN id SET (pg_attver=24143432);
ALTER TABLE ONLY gateway.tenants ALTER COLUMN name SET (pg_attver=24143432);
ALTER TABLE ONLY gateway.tenants ALTER COLUMN status SET (pg_attver=24143432);
ALTER TABLE ONLY gateway.tenants ALTER COLUMN created_at SET (pg_attver=24143432);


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
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN id SET (pg_attver=23342800);
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN checksum SET (pg_attver=23342800);
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN finished_at SET (pg_attver=23342800);
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN migration_name SET (pg_attver=23342800);
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN logs SET (pg_attver=23342800);
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN rolled_back_at SET (pg_attver=23342800);
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN started_at SET (pg_attver=23342800);
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN applied_steps_count SET (pg_attver=23342800);


CREATE TABLE inbound.answers (
    id text NOT NULL,
    verdict json NOT NULL,
    mls_to text,
    state text DEFAULT 'pending'::text NOT NULL,
    sending_since timestamp(6) with time zone,
    created_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY inbound.answers ALTER COLUMN id SET (pg_attver=23467616);
ALTER TABLE ONLY inbound.answers ALTER COLUMN verdict SET (pg_attver=23467616);
ALTER TABLE ONLY inbound.answers ALTER COLUMN mls_to SET (pg_attver=23467616);
ALTER TABLE ONLY inbound.answers ALTER COLUMN state SET (pg_attver=23467616);
ALTER TABLE ONLY inbound.answers ALTER COLUMN sending_since SET (pg_attver=23467616);
ALTER TABLE ONLY inbound.answers ALTER COLUMN created_at SET (pg_attver=23467616);


CREATE TABLE inbound.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);
ALTER TABLE ONLY inbound.consumed_events ALTER COLUMN event_id SET (pg_attver=23392536);
ALTER TABLE ONLY inbound.consumed_events ALTER COLUMN subscription SET (pg_attver=23392536);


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
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN id SET (pg_attver=23405744);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN kind SET (pg_attver=23405744);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN source SET (pg_attver=23405744);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN item_id SET (pg_attver=23405744);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN tenant_id SET (pg_attver=23405744);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN payload SET (pg_attver=23405744);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN request_id SET (pg_attver=23405744);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN error SET (pg_attver=23405744);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN failed_at SET (pg_attver=23405744);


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
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN backend_tx_id SET (pg_attver=23447056);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN state SET (pg_attver=23447056);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN problem SET (pg_attver=23447056);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN envelope SET (pg_attver=23447056);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN sender SET (pg_attver=23447056);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN receiver SET (pg_attver=23447056);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN tenant_id SET (pg_attver=23447056);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN integration_id SET (pg_attver=23447056);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN answer_id SET (pg_attver=23447056);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN announced_at SET (pg_attver=23447056);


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
ALTER TABLE ONLY inbound.jobs ALTER COLUMN queue SET (pg_attver=23358760);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN tenant_id SET (pg_attver=23358760);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN id SET (pg_attver=23358760);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN payload SET (pg_attver=23358760);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN request_id SET (pg_attver=23358760);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN run_at SET (pg_attver=23358760);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN claim SET (pg_attver=23358760);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN attempts SET (pg_attver=23358760);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN strikes SET (pg_attver=23358760);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN last_error SET (pg_attver=23358760);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN created_at SET (pg_attver=23358760);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN bytes SET (pg_attver=23428456);


CREATE TABLE inbound.participants (
    participant_id text NOT NULL,
    tenant_id text,
    registration integer NOT NULL
);
ALTER TABLE ONLY inbound.participants ALTER COLUMN participant_id SET (pg_attver=23484064);
ALTER TABLE ONLY inbound.participants ALTER COLUMN tenant_id SET (pg_attver=23484064);
ALTER TABLE ONLY inbound.participants ALTER COLUMN registration SET (pg_attver=23484064);


CREATE TABLE inbound.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY inbound.published_events ALTER COLUMN id SET (pg_attver=23378216);
ALTER TABLE ONLY inbound.published_events ALTER COLUMN events SET (pg_attver=23378216);
ALTER TABLE ONLY inbound.published_events ALTER COLUMN published_at SET (pg_attver=23378216);


CREATE TABLE inbound.webhooks (
    id uuid NOT NULL,
    webhook text NOT NULL,
    body bytea NOT NULL,
    carries text,
    problem text,
    received_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY inbound.webhooks ALTER COLUMN id SET (pg_attver=23431808);
ALTER TABLE ONLY inbound.webhooks ALTER COLUMN webhook SET (pg_attver=23431808);
ALTER TABLE ONLY inbound.webhooks ALTER COLUMN body SET (pg_attver=23431808);
ALTER TABLE ONLY inbound.webhooks ALTER COLUMN carries SET (pg_attver=23431808);
ALTER TABLE ONLY inbound.webhooks ALTER COLUMN problem SET (pg_attver=23431808);
ALTER TABLE ONLY inbound.webhooks ALTER COLUMN received_at SET (pg_attver=23431808);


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
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN id SET (pg_attver=22393160);
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN checksum SET (pg_attver=22393160);
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN finished_at SET (pg_attver=22393160);
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN migration_name SET (pg_attver=22393160);
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN logs SET (pg_attver=22393160);
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN rolled_back_at SET (pg_attver=22393160);
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN started_at SET (pg_attver=22393160);
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN applied_steps_count SET (pg_attver=22393160);


CREATE TABLE ledger.artifacts (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    invoice json,
    bytes bytea NOT NULL,
    sha256 text NOT NULL,
    payload_start integer,
    payload_end integer
);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN tenant_id SET (pg_attver=22524448);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN integration_id SET (pg_attver=22524448);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN invoice SET (pg_attver=22524448);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN bytes SET (pg_attver=22524448);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN sha256 SET (pg_attver=22524448);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN payload_start SET (pg_attver=22524448);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN payload_end SET (pg_attver=22524448);


CREATE TABLE ledger.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);
ALTER TABLE ONLY ledger.consumed_events ALTER COLUMN event_id SET (pg_attver=22458488);
ALTER TABLE ONLY ledger.consumed_events ALTER COLUMN subscription SET (pg_attver=22458488);


CREATE TABLE ledger.controls (
    id boolean DEFAULT true NOT NULL,
    dispatch_paused boolean DEFAULT false NOT NULL,
    restored_at timestamp(3) with time zone
);
ALTER TABLE ONLY ledger.controls ALTER COLUMN id SET (pg_attver=22602952);
ALTER TABLE ONLY ledger.controls ALTER COLUMN dispatch_paused SET (pg_attver=22602952);
ALTER TABLE ONLY ledger.controls ALTER COLUMN restored_at SET (pg_attver=22602952);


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
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN id SET (pg_attver=22471696);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN kind SET (pg_attver=22471696);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN source SET (pg_attver=22471696);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN item_id SET (pg_attver=22471696);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN tenant_id SET (pg_attver=22471696);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN payload SET (pg_attver=22471696);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN request_id SET (pg_attver=22471696);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN error SET (pg_attver=22471696);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN failed_at SET (pg_attver=22471696);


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
    created_at timestamp(3) with time zone NOT NULL,
    report_id text
);
ALTER TABLE ONLY ledger.documents ALTER COLUMN tenant_id SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN integration_id SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN direction SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN uuid SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN content_hash SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN message_id SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN route_class SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN route_stamp SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN validated_by SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN report_only SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN reporter_id SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN envelope_id SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN header SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN rejection SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN series_prefix SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN series_number SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN cancels SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN created_at SET (pg_attver=22505120);
ALTER TABLE ONLY ledger.documents ALTER COLUMN report_id SET (pg_attver=22653640);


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
ALTER TABLE ONLY ledger.jobs ALTER COLUMN queue SET (pg_attver=22409376);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN tenant_id SET (pg_attver=22409376);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN id SET (pg_attver=22409376);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN payload SET (pg_attver=22409376);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN request_id SET (pg_attver=22409376);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN run_at SET (pg_attver=22409376);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN claim SET (pg_attver=22409376);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN attempts SET (pg_attver=22409376);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN strikes SET (pg_attver=22409376);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN last_error SET (pg_attver=22409376);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN created_at SET (pg_attver=22409376);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN bytes SET (pg_attver=22495104);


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
ALTER TABLE ONLY ledger.legs ALTER COLUMN tenant_id SET (pg_attver=22546928);
ALTER TABLE ONLY ledger.legs ALTER COLUMN integration_id SET (pg_attver=22546928);
ALTER TABLE ONLY ledger.legs ALTER COLUMN leg SET (pg_attver=22546928);
ALTER TABLE ONLY ledger.legs ALTER COLUMN state SET (pg_attver=22546928);
ALTER TABLE ONLY ledger.legs ALTER COLUMN changes SET (pg_attver=22546928);
ALTER TABLE ONLY ledger.legs ALTER COLUMN reopen_epoch SET (pg_attver=22546928);
ALTER TABLE ONLY ledger.legs ALTER COLUMN applied_reopen_ids SET (pg_attver=22546928);
ALTER TABLE ONLY ledger.legs ALTER COLUMN updated_at SET (pg_attver=22546928);
ALTER TABLE ONLY ledger.legs ALTER COLUMN asked_at SET (pg_attver=22546928);


CREATE TABLE ledger.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY ledger.published_events ALTER COLUMN id SET (pg_attver=22439328);
ALTER TABLE ONLY ledger.published_events ALTER COLUMN events SET (pg_attver=22439328);
ALTER TABLE ONLY ledger.published_events ALTER COLUMN published_at SET (pg_attver=22439328);


CREATE TABLE ledger.receipts (
    backend_tx_id text NOT NULL,
    fingerprint text NOT NULL,
    receipt json NOT NULL,
    is_matched boolean NOT NULL,
    received_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE ONLY ledger.receipts ALTER COLUMN backend_tx_id SET (pg_attver=22581424);
ALTER TABLE ONLY ledger.receipts ALTER COLUMN fingerprint SET (pg_attver=22581424);
ALTER TABLE ONLY ledger.receipts ALTER COLUMN receipt SET (pg_attver=22581424);
ALTER TABLE ONLY ledger.receipts ALTER COLUMN is_matched SET (pg_attver=22581424);
ALTER TABLE ONLY ledger.receipts ALTER COLUMN received_at SET (pg_attver=22581424);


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
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN backend_tx_id SET (pg_attver=22564520);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN tenant_id SET (pg_attver=22564520);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN integration_id SET (pg_attver=22564520);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN leg SET (pg_attver=22564520);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN ordinal SET (pg_attver=22564520);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN network SET (pg_attver=22564520);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN attempts SET (pg_attver=22564520);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN sending_since SET (pg_attver=22564520);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN sent_at SET (pg_attver=22564520);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN created_at SET (pg_attver=22564520);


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
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN id SET (pg_attver=23734088);
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN checksum SET (pg_attver=23734088);
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN finished_at SET (pg_attver=23734088);
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN migration_name SET (pg_attver=23734088);
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN logs SET (pg_attver=23734088);
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN rolled_back_at SET (pg_attver=23734088);
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN started_at SET (pg_attver=23734088);
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN applied_steps_count SET (pg_attver=23734088);


CREATE TABLE notifier.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);
ALTER TABLE ONLY notifier.consumed_events ALTER COLUMN event_id SET (pg_attver=23788528);
ALTER TABLE ONLY notifier.consumed_events ALTER COLUMN subscription SET (pg_attver=23788528);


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
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN id SET (pg_attver=23801880);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN kind SET (pg_attver=23801880);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN source SET (pg_attver=23801880);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN item_id SET (pg_attver=23801880);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN tenant_id SET (pg_attver=23801880);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN payload SET (pg_attver=23801880);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN request_id SET (pg_attver=23801880);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN error SET (pg_attver=23801880);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN failed_at SET (pg_attver=23801880);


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
ALTER TABLE ONLY notifier.deliveries ALTER COLUMN tenant_id SET (pg_attver=23873896);
ALTER TABLE ONLY notifier.deliveries ALTER COLUMN id SET (pg_attver=23873896);
ALTER TABLE ONLY notifier.deliveries ALTER COLUMN target_version SET (pg_attver=23873896);
ALTER TABLE ONLY notifier.deliveries ALTER COLUMN state SET (pg_attver=23873896);
ALTER TABLE ONLY notifier.deliveries ALTER COLUMN attempts SET (pg_attver=23873896);
ALTER TABLE ONLY notifier.deliveries ALTER COLUMN spent_before SET (pg_attver=23873896);
ALTER TABLE ONLY notifier.deliveries ALTER COLUMN last_status SET (pg_attver=23873896);
ALTER TABLE ONLY notifier.deliveries ALTER COLUMN last_error SET (pg_attver=23873896);
ALTER TABLE ONLY notifier.deliveries ALTER COLUMN next_attempt_at SET (pg_attver=23873896);


CREATE TABLE notifier.events (
    tenant_id text NOT NULL,
    id text NOT NULL,
    sequence bigint,
    type text NOT NULL,
    integration_id text,
    occurred_at timestamp(3) with time zone NOT NULL,
    body text NOT NULL
);
ALTER TABLE ONLY notifier.events ALTER COLUMN tenant_id SET (pg_attver=23859072);
ALTER TABLE ONLY notifier.events ALTER COLUMN id SET (pg_attver=23859072);
ALTER TABLE ONLY notifier.events ALTER COLUMN sequence SET (pg_attver=23859072);
ALTER TABLE ONLY notifier.events ALTER COLUMN type SET (pg_attver=23859072);
ALTER TABLE ONLY notifier.events ALTER COLUMN integration_id SET (pg_attver=23859072);
ALTER TABLE ONLY notifier.events ALTER COLUMN occurred_at SET (pg_attver=23859072);
ALTER TABLE ONLY notifier.events ALTER COLUMN body SET (pg_attver=23859072);


CREATE TABLE notifier.feeds (
    tenant_id text NOT NULL,
    length bigint NOT NULL
);
ALTER TABLE ONLY notifier.feeds ALTER COLUMN tenant_id SET (pg_attver=23846408);
ALTER TABLE ONLY notifier.feeds ALTER COLUMN length SET (pg_attver=23846408);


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
ALTER TABLE ONLY notifier.jobs ALTER COLUMN queue SET (pg_attver=23754080);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN tenant_id SET (pg_attver=23754080);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN id SET (pg_attver=23754080);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN payload SET (pg_attver=23754080);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN request_id SET (pg_attver=23754080);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN run_at SET (pg_attver=23754080);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN claim SET (pg_attver=23754080);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN attempts SET (pg_attver=23754080);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN strikes SET (pg_attver=23754080);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN last_error SET (pg_attver=23754080);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN created_at SET (pg_attver=23754080);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN bytes SET (pg_attver=23824944);


CREATE TABLE notifier.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY notifier.published_events ALTER COLUMN id SET (pg_attver=23772816);
ALTER TABLE ONLY notifier.published_events ALTER COLUMN events SET (pg_attver=23772816);
ALTER TABLE ONLY notifier.published_events ALTER COLUMN published_at SET (pg_attver=23772816);


CREATE TABLE notifier.targets (
    tenant_id text NOT NULL,
    url text NOT NULL,
    enabled boolean NOT NULL,
    version integer NOT NULL,
    sealed_secret bytea NOT NULL,
    saved_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE ONLY notifier.targets ALTER COLUMN tenant_id SET (pg_attver=23828200);
ALTER TABLE ONLY notifier.targets ALTER COLUMN url SET (pg_attver=23828200);
ALTER TABLE ONLY notifier.targets ALTER COLUMN enabled SET (pg_attver=23828200);
ALTER TABLE ONLY notifier.targets ALTER COLUMN version SET (pg_attver=23828200);
ALTER TABLE ONLY notifier.targets ALTER COLUMN sealed_secret SET (pg_attver=23828200);
ALTER TABLE ONLY notifier.targets ALTER COLUMN saved_at SET (pg_attver=23828200);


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
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN id SET (pg_attver=22675704);
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN checksum SET (pg_attver=22675704);
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN finished_at SET (pg_attver=22675704);
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN migration_name SET (pg_attver=22675704);
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN logs SET (pg_attver=22675704);
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN rolled_back_at SET (pg_attver=22675704);
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN started_at SET (pg_attver=22675704);
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN applied_steps_count SET (pg_attver=22675704);


CREATE TABLE reporting.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);
ALTER TABLE ONLY reporting.consumed_events ALTER COLUMN event_id SET (pg_attver=22729408);
ALTER TABLE ONLY reporting.consumed_events ALTER COLUMN subscription SET (pg_attver=22729408);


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
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN id SET (pg_attver=22742672);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN kind SET (pg_attver=22742672);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN source SET (pg_attver=22742672);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN item_id SET (pg_attver=22742672);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN tenant_id SET (pg_attver=22742672);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN payload SET (pg_attver=22742672);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN request_id SET (pg_attver=22742672);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN error SET (pg_attver=22742672);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN failed_at SET (pg_attver=22742672);


CREATE TABLE reporting.document_texts (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    words text NOT NULL,
    whole_uuid text
);
ALTER TABLE ONLY reporting.document_texts ALTER COLUMN tenant_id SET (pg_attver=22866792);
ALTER TABLE ONLY reporting.document_texts ALTER COLUMN integration_id SET (pg_attver=22866792);
ALTER TABLE ONLY reporting.document_texts ALTER COLUMN created_at SET (pg_attver=22866792);
ALTER TABLE ONLY reporting.document_texts ALTER COLUMN words SET (pg_attver=22866792);
ALTER TABLE ONLY reporting.document_texts ALTER COLUMN whole_uuid SET (pg_attver=22866792);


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
    vat jsonb NOT NULL,
    cancellation_key text
);
ALTER TABLE ONLY reporting.documents ALTER COLUMN tenant_id SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN integration_id SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN revision SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN created_at SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN indexed_at SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN direction SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN doc_type SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN issue_date SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN currency SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN route_class SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN report_only SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN rejected SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN state SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN transport_state SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN report_state SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN invoice_id SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN uuid SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN seller_name SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN seller_trn SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN buyer_name SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN buyer_trn SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN tax_total_amount SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN tax_inclusive_amount SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN side SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN emirate SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN vat SET (pg_attver=22845872);
ALTER TABLE ONLY reporting.documents ALTER COLUMN cancellation_key SET (pg_attver=23309320);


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
ALTER TABLE ONLY reporting.jobs ALTER COLUMN queue SET (pg_attver=22691672);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN tenant_id SET (pg_attver=22691672);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN id SET (pg_attver=22691672);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN payload SET (pg_attver=22691672);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN request_id SET (pg_attver=22691672);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN run_at SET (pg_attver=22691672);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN claim SET (pg_attver=22691672);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN attempts SET (pg_attver=22691672);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN strikes SET (pg_attver=22691672);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN last_error SET (pg_attver=22691672);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN created_at SET (pg_attver=22691672);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN bytes SET (pg_attver=22765760);


CREATE TABLE reporting.outage_notices (
    outage_id uuid NOT NULL,
    tenant_id text NOT NULL
);
ALTER TABLE ONLY reporting.outage_notices ALTER COLUMN outage_id SET (pg_attver=22831936);
ALTER TABLE ONLY reporting.outage_notices ALTER COLUMN tenant_id SET (pg_attver=22831936);


CREATE TABLE reporting.outages (
    id uuid NOT NULL,
    reason text NOT NULL,
    declared_by text,
    started_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    ended_at timestamp(6) with time zone
);
ALTER TABLE ONLY reporting.outages ALTER COLUMN id SET (pg_attver=22794288);
ALTER TABLE ONLY reporting.outages ALTER COLUMN reason SET (pg_attver=22794288);
ALTER TABLE ONLY reporting.outages ALTER COLUMN declared_by SET (pg_attver=22794288);
ALTER TABLE ONLY reporting.outages ALTER COLUMN started_at SET (pg_attver=22794288);
ALTER TABLE ONLY reporting.outages ALTER COLUMN ended_at SET (pg_attver=22794288);


CREATE TABLE reporting.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY reporting.published_events ALTER COLUMN id SET (pg_attver=22711472);
ALTER TABLE ONLY reporting.published_events ALTER COLUMN events SET (pg_attver=22711472);
ALTER TABLE ONLY reporting.published_events ALTER COLUMN published_at SET (pg_attver=22711472);


CREATE TABLE reporting.rebuilds (
    id uuid NOT NULL,
    started_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    finished_at timestamp(6) with time zone,
    documents integer DEFAULT 0 NOT NULL,
    "position" jsonb
);
ALTER TABLE ONLY reporting.rebuilds ALTER COLUMN id SET (pg_attver=22897880);
ALTER TABLE ONLY reporting.rebuilds ALTER COLUMN started_at SET (pg_attver=22897880);
ALTER TABLE ONLY reporting.rebuilds ALTER COLUMN finished_at SET (pg_attver=22897880);
ALTER TABLE ONLY reporting.rebuilds ALTER COLUMN documents SET (pg_attver=22897880);
ALTER TABLE ONLY reporting.rebuilds ALTER COLUMN "position" SET (pg_attver=22897880);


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
ALTER TABLE ONLY reporting.tallies ALTER COLUMN tenant_id SET (pg_attver=22880896);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN key SET (pg_attver=22880896);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN direction SET (pg_attver=22880896);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN doc_type SET (pg_attver=22880896);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN issue_date SET (pg_attver=22880896);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN currency SET (pg_attver=22880896);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN route_class SET (pg_attver=22880896);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN report_only SET (pg_attver=22880896);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN rejected SET (pg_attver=22880896);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN state SET (pg_attver=22880896);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN transport_state SET (pg_attver=22880896);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN report_state SET (pg_attver=22880896);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN documents SET (pg_attver=22880896);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN newest_at SET (pg_attver=22880896);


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
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN backend_tx_id SET (pg_attver=22769024);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN tenant_id SET (pg_attver=22769024);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN integration_id SET (pg_attver=22769024);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN leg SET (pg_attver=22769024);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN envelope SET (pg_attver=22769024);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN attempts SET (pg_attver=22769024);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN sending_since SET (pg_attver=22769024);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN sent_at SET (pg_attver=22769024);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN failure SET (pg_attver=22769024);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN created_at SET (pg_attver=22769024);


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
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN id SET (pg_attver=23909864);
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN checksum SET (pg_attver=23909864);
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN finished_at SET (pg_attver=23909864);
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN migration_name SET (pg_attver=23909864);
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN logs SET (pg_attver=23909864);
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN rolled_back_at SET (pg_attver=23909864);
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN started_at SET (pg_attver=23909864);
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN applied_steps_count SET (pg_attver=23909864);


CREATE TABLE sandbox.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);
ALTER TABLE ONLY sandbox.consumed_events ALTER COLUMN event_id SET (pg_attver=23967312);
ALTER TABLE ONLY sandbox.consumed_events ALTER COLUMN subscription SET (pg_attver=23967312);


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
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN id SET (pg_attver=23981856);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN kind SET (pg_attver=23981856);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN source SET (pg_attver=23981856);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN item_id SET (pg_attver=23981856);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN tenant_id SET (pg_attver=23981856);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN payload SET (pg_attver=23981856);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN request_id SET (pg_attver=23981856);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN error SET (pg_attver=23981856);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN failed_at SET (pg_attver=23981856);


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
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN queue SET (pg_attver=23929768);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN tenant_id SET (pg_attver=23929768);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN id SET (pg_attver=23929768);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN payload SET (pg_attver=23929768);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN request_id SET (pg_attver=23929768);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN run_at SET (pg_attver=23929768);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN claim SET (pg_attver=23929768);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN attempts SET (pg_attver=23929768);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN strikes SET (pg_attver=23929768);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN last_error SET (pg_attver=23929768);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN created_at SET (pg_attver=23929768);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN bytes SET (pg_attver=24005904);


CREATE TABLE sandbox.outages (
    part text NOT NULL
);
ALTER TABLE ONLY sandbox.outages ALTER COLUMN part SET (pg_attver=24026976);


CREATE TABLE sandbox.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY sandbox.published_events ALTER COLUMN id SET (pg_attver=23952560);
ALTER TABLE ONLY sandbox.published_events ALTER COLUMN events SET (pg_attver=23952560);
ALTER TABLE ONLY sandbox.published_events ALTER COLUMN published_at SET (pg_attver=23952560);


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
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN instance_id SET (pg_attver=24009184);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN envelope SET (pg_attver=24009184);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN sha256 SET (pg_attver=24009184);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN submissions SET (pg_attver=24009184);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN submitted_at SET (pg_attver=24009184);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN kind SET (pg_attver=24009184);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN sender SET (pg_attver=24009184);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN receiver SET (pg_attver=24009184);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN subject SET (pg_attver=24009184);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN transport SET (pg_attver=24009184);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN mls SET (pg_attver=24009184);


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
ALTER TABLE ONLY validator._prisma_migrations ALTER COLUMN id SET (pg_attver=22165592);
ALTER TABLE ONLY validator._prisma_migrations ALTER COLUMN checksum SET (pg_attver=22165592);
ALTER TABLE ONLY validator._prisma_migrations ALTER COLUMN finished_at SET (pg_attver=22165592);
ALTER TABLE ONLY validator._prisma_migrations ALTER COLUMN migration_name SET (pg_attver=22165592);
ALTER TABLE ONLY validator._prisma_migrations ALTER COLUMN logs SET (pg_attver=22165592);
ALTER TABLE ONLY validator._prisma_migrations ALTER COLUMN rolled_back_at SET (pg_attver=22165592);
ALTER TABLE ONLY validator._prisma_migrations ALTER COLUMN started_at SET (pg_attver=22165592);
ALTER TABLE ONLY validator._prisma_migrations ALTER COLUMN applied_steps_count SET (pg_attver=22165592);


CREATE TABLE validator.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);
ALTER TABLE ONLY validator.consumed_events ALTER COLUMN event_id SET (pg_attver=22328240);
ALTER TABLE ONLY validator.consumed_events ALTER COLUMN subscription SET (pg_attver=22328240);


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
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN id SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN kind SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN source SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN item_id SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN tenant_id SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN payload SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN request_id SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN error SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN failed_at SET (pg_attver=22342616);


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
ALTER TABLE ONLY validator.jobs ALTER COLUMN queue SET (pg_attver=22259168);
ALTER TABLE ONLY validator.jobs ALTER COLUMN tenant_id SET (pg_attver=22259168);
ALTER TABLE ONLY validator.jobs ALTER COLUMN id SET (pg_attver=22259168);
ALTER TABLE ONLY validator.jobs ALTER COLUMN payload SET (pg_attver=22259168);
ALTER TABLE ONLY validator.jobs ALTER COLUMN request_id SET (pg_attver=22259168);
ALTER TABLE ONLY validator.jobs ALTER COLUMN run_at SET (pg_attver=22259168);
ALTER TABLE ONLY validator.jobs ALTER COLUMN claim SET (pg_attver=22259168);
ALTER TABLE ONLY validator.jobs ALTER COLUMN attempts SET (pg_attver=22259168);
ALTER TABLE ONLY validator.jobs ALTER COLUMN strikes SET (pg_attver=22259168);
ALTER TABLE ONLY validator.jobs ALTER COLUMN last_error SET (pg_attver=22259168);
ALTER TABLE ONLY validator.jobs ALTER COLUMN created_at SET (pg_attver=22259168);
ALTER TABLE ONLY validator.jobs ALTER COLUMN bytes SET (pg_attver=22364952);


CREATE TABLE validator.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY validator.published_events ALTER COLUMN id SET (pg_attver=22304360);
ALTER TABLE ONLY validator.published_events ALTER COLUMN events SET (pg_attver=22304360);
ALTER TABLE ONLY validator.published_events ALTER COLUMN published_at SET (pg_attver=22304360);


CREATE TABLE validator.quarantined_files (
    fingerprint text NOT NULL,
    signature text NOT NULL,
    size integer NOT NULL,
    quarantined_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY validator.quarantined_files ALTER COLUMN fingerprint SET (pg_attver=22368232);
ALTER TABLE ONLY validator.quarantined_files ALTER COLUMN signature SET (pg_attver=22368232);
ALTER TABLE ONLY validator.quarantined_files ALTER COLUMN size SET (pg_attver=22368232);
ALTER TABLE ONLY validator.quarantined_files ALTER COLUMN quarantined_at SET (pg_attver=22368232);


ALTER TABLE ONLY audit.records ATTACH PARTITION audit.records_2026 FOR VALUES IN (2026);


ALTER TABLE ONLY gateway.participants ALTER COLUMN registration SET DEFAULT nextval('gateway.participants_registration_seq'::regclass);


INSERT INTO audit._prisma_migrations VALUES ('39034a8d-d2f5-4999-b562-52ca18ef8eb5', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 17:05:53.439846+00', '20261225091308_platform', NULL, NULL, '2026-12-25 17:05:53.418425+00', 1);
INSERT INTO audit._prisma_migrations VALUES ('37f2c665-ad21-4dcf-96fb-c9ef472880e3', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 17:05:53.440568+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 17:05:53.418425+00', 1);
INSERT INTO audit._prisma_migrations VALUES ('a194d961-4dcf-44a3-9d0b-08290d739b33', 'b631dd0d5558a57cb308e1f062bda1913ecbfc75fabb2947d04e17a93668c5e5', '2026-12-25 17:05:53.449541+00', '20261225094509_init', NULL, NULL, '2026-12-25 17:05:53.418425+00', 1);


INSERT INTO audit.chains VALUES ('demo', NULL, '{"size":15,"lastHash":"d9eceb2c92ef3fa21b06aab5121bde6069c48fec5f211bc6aa8cba297f1ccf3b","frontier":["a5ba7d496061f1ebb7af5366aa2e9cea45f9ab3c63ad4f4fcc9d92b8b82eed8b","894587a9df9eed58224bf72454bed4970d5059bcc82da1f8d0f30125870b0a90","bc15b5bd7189afdbce57ef8752d88204bea8d03b148ae76e2bd92871e14e67c1","d9eceb2c92ef3fa21b06aab5121bde6069c48fec5f211bc6aa8cba297f1ccf3b"],"year":2026,"keyId":"dae9b35ab510ec58","signature":"FosOYmGPDrseMYqnDA8m9GniJvirPmbMpCokQ+XBtMdvE8rLWgWdBfsltqC2jMfP6gy7uF6Rl+pXKVaw4nB9Bg=="}');
INSERT INTO audit.chains VALUES ('demo-buyer', NULL, '{"size":7,"lastHash":"de5f89ee1e29aaf81069ed8b5eb54ad2e7ac5d38c4eb3abde4f7a47da9f36267","frontier":["95ff6f7f698aa141ed0e7370fed1cd94f0898dff1a496d2da26ee72b3460dc20","9f22ce17f75aeb8659440fa9f413c71903ccfcf99fc5f4efdb8a7111e3d8e8aa","de5f89ee1e29aaf81069ed8b5eb54ad2e7ac5d38c4eb3abde4f7a47da9f36267"],"year":2026,"keyId":"dae9b35ab510ec58","signature":"lkIviGsX6mIXtw/jsZA311uox/cWF2L7lIhpGyc2H6WyxB4R/8fDm9hSgqO44IgIYDhMyZYI+Ujat9aGkLpOAQ=="}');


INSERT INTO audit.checkpoints VALUES ('demo', 1, 'efd2d524bf72dda9f49e920019cfbc8ee20534ce28493bf1fed3be231d2fe001', '2026-12-25 17:05:54.584+00', 'dae9b35ab510ec58', 'MV0vcdL1lfMaUqeTjYbIDYpUOwWGILBHge42nVVgu/JHSM/lD07OWDqzxX/a8OED2CAw2L7NAG1rRVmGlKt5BA==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 1, 'f85f1abd5081996133dc28addcdf78156f2bbd1ce90ab6340207398cd1f51ed2', '2026-12-25 17:05:54.584+00', 'dae9b35ab510ec58', '//lOwxTzDa0lcnzs7IUxF5dzagWeuVmNk9rPtvbluRMXCnUdWMO9LoOiCUGPnihSpbylAja4A2omyxKa91srBQ==');
INSERT INTO audit.checkpoints VALUES ('demo', 2, '4fbfd4cfacfca100113c71dc5129c37402f9202905af67408bf9009e4c8e6ba5', '2026-12-25 17:05:54.616+00', 'dae9b35ab510ec58', 'eqnGWS42aMLXWjgkUH0PX4hjIyNs1hxUyV/RAOBxMiQK0LFGfKbRe8eNGwKgPyX0O4QectUa74BcJbgHGZk0Cg==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 2, '7ffc51c1a41b54bb684e0f0a80f09a507cce2eeb0e507a5c9da866b53584acbe', '2026-12-25 17:05:54.616+00', 'dae9b35ab510ec58', 'iDZb4q7QcJvLsG9f+ZC3dP2yko5Qr65RGMoFNamgKLRyFlHEVvXysjjPTlAt1T2EVIc6O3AfwhHehyRP4GL/Dw==');
INSERT INTO audit.checkpoints VALUES ('demo', 3, 'f129b5c78b6ee517784504548b141c5d80accd0f2bffaea16bf9a49f0c800c0a', '2026-12-25 17:05:54.936+00', 'dae9b35ab510ec58', 'YYDR0R3/tahfK2/9HuJC5nR60U099nZkc6AMp4rAP7QPRoEjcej1KDqcAJRXUUA99+l/EUTIy/axaD6/c8ldAw==');
INSERT INTO audit.checkpoints VALUES ('demo', 5, '0c32b40802273d6a565c4e984b3c3c41983eb0bcba555b8417cf60339e3b14c3', '2026-12-25 17:05:54.965+00', 'dae9b35ab510ec58', 'NbTmbr8PVUifeVgCLJKsAM/00V2Pq89bAddYHZRPqzlqeUGgvwT0dBLCxXoxnr0fMBkUiU8V0ib//PKjv3n/Aw==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 5, '498938d54ab883d633cc8de796c6a0fafed5cc0a2641b343eb09138a8b8941b4', '2026-12-25 17:05:54.965+00', 'dae9b35ab510ec58', '5Yfo5eA/tmiwdAbKR4/fLnWyRu5jTApt/2M9wIZ+i6wwxfE6/lwk2UsUfEz/mAodLtU7MrEtqXsYOTQiv4yFBQ==');
INSERT INTO audit.checkpoints VALUES ('demo', 6, 'ec515f9318f424089a1d749ccbf55bb31367e0f60079a172ea04b0f6cd4a2f17', '2026-12-25 17:05:55.218+00', 'dae9b35ab510ec58', 'SnIIEAaELSv1mEcorCHp/dPocHyFtzGKNrlRb1v1Eh/rdS7LGFYvYTWIIbLYwrm89EpG51vXxmEC1AGTcWqiDQ==');
INSERT INTO audit.checkpoints VALUES ('demo', 8, 'a5ba7d496061f1ebb7af5366aa2e9cea45f9ab3c63ad4f4fcc9d92b8b82eed8b', '2026-12-25 17:05:55.306+00', 'dae9b35ab510ec58', 'LY4Hm2WB6RNc5uV4AtYW/FAZI+8idr9V+vQXWgoNHmXOIznBiEDV/C5zo/J8UXzFCZV2h8LTq40tFwz+Y3dUDQ==');
INSERT INTO audit.checkpoints VALUES ('demo', 9, '27e27885e6d379e5c2ac08772e06bd6e9bc3e76b53e773be629f00120a0c6d71', '2026-12-25 17:05:55.393+00', 'dae9b35ab510ec58', 'p/Gl9IXKJe31ZC0joCQ3kH0W8hv6z2MGp17XIVOQNQvID5/Mw5dtHjJIv9v0uzzEZEAnC/NV8kVw0rndAnInBw==');
INSERT INTO audit.checkpoints VALUES ('demo', 10, '21a74595f5e3053f50a1a5af75934431457ac690b033a045fe4e17066ad1cb7c', '2026-12-25 17:05:55.466+00', 'dae9b35ab510ec58', 'tgp5vEcLih5w9GEoEpquBl5PwY5ENuAzRdm+e2qdD9cAsnj9j+L8QwC11lUtSz1hPOkMK5TbIHJyh9171obRBA==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 6, '9b564c55d8a032767f3e2adc12ffc5cb1f834cb1459c00474783599d00ea5f26', '2026-12-25 17:05:55.466+00', 'dae9b35ab510ec58', 'GxfD8lu5dBL3HYY0uTpcrC5LCkwPlwIfASMpqNW4SnNl7R51CQ016IC8G1c8tF18t1xwq/F36cNssX1Go9XLDQ==');
INSERT INTO audit.checkpoints VALUES ('demo', 11, 'a70f4413670b34c6f2d8721f26c5f4882145a40d9b957d1bc10ba887234e3538', '2026-12-25 17:05:55.533+00', 'dae9b35ab510ec58', 'mJooYEEyumVfy9Uao9C9eMYwhdefDNPUUzbCizKqjeQYQAyuLP78gD+KxyQq/u6uolKouEurRmuJUpdbBeINCw==');
INSERT INTO audit.checkpoints VALUES ('demo', 12, 'c454e4dff6b480943550410b7817daa7898b1c79f2c6039f8fdba62b605c2081', '2026-12-25 17:05:55.609+00', 'dae9b35ab510ec58', 'gH5Bs1YFCOsFq06ht0vkC2vL4AaDVzVtS+qOYZLVu5bMqLG36eGuhlSp3FLCXGpwrMBK0QlA8XCw9jQXQKv1Dg==');
INSERT INTO audit.checkpoints VALUES ('demo', 13, '49c9145ad2752ff8c43b0281bd0f6be2594981311255a5637b1e1a429fa0548b', '2026-12-25 17:05:55.646+00', 'dae9b35ab510ec58', 'SFw8IdHjKY/fIs2FQl0XFj+eV4f4EPbGTomNX9LLBHlrkglAFTmv7qIKvn+YuIzQxebiz6hUhuxH5PXQhd5ZBQ==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 7, '7e85cfb96e5dbd30fa7afb31a7160c13e974de5fd3b22a49136bfa9ecac3d11b', '2026-12-25 17:05:55.646+00', 'dae9b35ab510ec58', 'E+vmI0oeHgExeO0Gce3c5+jvbUsrTL+sShfFPfAbsi9brGnuGf2V93VOuthmETpN3eu9d8XHGdSm0G4x4q7fCw==');
INSERT INTO audit.checkpoints VALUES ('demo', 14, '999e3a552bf37217c21772ca52cabf3dbff0881286dc0c7a30aa02e22ad3c50a', '2026-12-25 17:05:55.758+00', 'dae9b35ab510ec58', 'WoPNHPtpOV+7YySltzoXM2xfXwKteQ+xYr2bhOZSL4wEPOPNTNESQ4lwLHQYemFE67IHq3I1ewfvzapClgZ8Bg==');
INSERT INTO audit.checkpoints VALUES ('demo', 15, '7a41bbcb5e82f860e7641c3d8b262d5d64650639ec6361bb25eab992ec5fddb3', '2026-12-25 17:05:55.874+00', 'dae9b35ab510ec58', 'jZrosMVcsNG35rwweMF4ZTBtxQs0Lj7CnaXnC4/oRD8raVXkSAfJgEaTj77GpxLcT7s2qTZcs5bmxAxHulmlCQ==');


INSERT INTO audit.consumed_events VALUES ('01a2ae2a-8ea7-7000-a204-5cd91694fcf2', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-8eb2-7000-a60e-428f2395fe35', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-8f4b-7001-bce8-19b96fd06da9', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-8f57-7001-883b-ef31ad054a90', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-908c-7000-ae67-a44a649908bf', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-90a7-7000-80f5-ba8a6d06b6f8', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-90a9-7000-9b7b-381c217bef84', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-90d5-7000-b1f2-58fbf7ea5137', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-90dc-7000-9527-7c72e3d86c01', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-90f2-7000-aa89-b29121411c34', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-91d2-7000-9c3b-526703228b3f', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-9203-7002-8361-d96971b010cd', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-920d-7000-be41-a95bd6fc8c4a', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-926a-7000-a92f-6683f01a3422', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-9281-7000-a8c7-4f6541c6af1b', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-928d-7001-889b-b57ca8e6e81f', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-92ee-7001-adc8-f05486f8046a', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-9362-7000-a4a0-b0f64f96f216', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-9385-7000-97af-711a5a46ccba', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-9385-7001-be44-e9d8733055cc', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2ae2a-9476-7002-beb3-500179871fbe', 'chain');


INSERT INTO audit.legal_holds VALUES ('demo', 'fixture', NULL, NULL, true, 'demo-auditor', '2026-12-25 17:05:55.755+00');


INSERT INTO audit.records_2026 VALUES ('demo', 1, 2026, '2026-12-25 17:05:54.343+00', 'operator', 'tenant.created', 'demo', 'success', '{"name":"Demo Trading LLC"}', '\x0000000000000000000000000000000000000000000000000000000000000000', '\xefd2d524bf72dda9f49e920019cfbc8ee20534ce28493bf1fed3be231d2fe001', '\x');
INSERT INTO audit.records_2026 VALUES ('demo-buyer', 1, 2026, '2026-12-25 17:05:54.354+00', 'operator', 'tenant.created', 'demo-buyer', 'success', '{"name":"Demo Buyer LLC"}', '\x0000000000000000000000000000000000000000000000000000000000000000', '\xf85f1abd5081996133dc28addcdf78156f2bbd1ce90ab6340207398cd1f51ed2', '\x');
INSERT INTO audit.records_2026 VALUES ('demo', 2, 2026, '2026-12-25 17:05:54.507+00', 'operator', 'participant.registered', '0235:1000000001', 'success', '{"trn":"100000000100003"}', '\xefd2d524bf72dda9f49e920019cfbc8ee20534ce28493bf1fed3be231d2fe001', '\xc62de4ace9a91ff4a4c323416ec4c1e88fab00a8087145fc2b5059cb929863b5', '\x4fbfd4cfacfca100113c71dc5129c37402f9202905af67408bf9009e4c8e6ba5');
INSERT INTO audit.records_2026 VALUES ('demo-buyer', 2, 2026, '2026-12-25 17:05:54.519+00', 'operator', 'participant.registered', '0235:1000000002', 'success', '{"trn":"100000000200003"}', '\xf85f1abd5081996133dc28addcdf78156f2bbd1ce90ab6340207398cd1f51ed2', '\x13b46580be5e760d2188d683f996187809154844f845a864294a0d1303a2e1fb', '\x7ffc51c1a41b54bb684e0f0a80f09a507cce2eeb0e507a5c9da866b53584acbe');
INSERT INTO audit.records_2026 VALUES ('demo', 3, 2026, '2026-12-25 17:05:54.828+00', 'demo-admin', 'profile.saved', 'profile', 'success', '{"address":{"addressLine1":"14 Creek Road","city":"Dubai","countryCode":"AE","countrySubdivision":"DXB"},"legalRegistrationAuthority":"Sandbox Licensing Authority","legalRegistrationId":"TL-000001","legalRegistrationIdType":"TL","name":"Demo Trading LLC","payeeFinancialAccountId":"AE000000000001000000001","paymentMeansTypeCode":"30","paymentTermsDays":30,"tin":"1000000001","trn":"100000000100003"}', '\xc62de4ace9a91ff4a4c323416ec4c1e88fab00a8087145fc2b5059cb929863b5', '\xe2568935a9d812411033f2d98a741db68f1381459fcddea97bc0b0a41a1026f8', '\x');
INSERT INTO audit.records_2026 VALUES ('demo', 4, 2026, '2026-12-25 17:05:54.855+00', 'demo-admin', 'api-client.created', 'erp-a7ee9d07c0a54b0a04b9', 'success', '{"name":"Demo ERP","scopes":["svc:ingest"]}', '\xe2568935a9d812411033f2d98a741db68f1381459fcddea97bc0b0a41a1026f8', '\x9963d703095b7a127c6741ed4d577aba244f53f58384f31b7b04fe5ce2e4a65a', '\xe9adf4e24231fc5a236551bb6d3096709ba5c4217ac4801f10305f28d1de2ea0f2517dac0974f2f58b0ecc07021570c754c2023f4e49b6ee6f350e11178580fa');
INSERT INTO audit.records_2026 VALUES ('demo', 5, 2026, '2026-12-25 17:05:54.901+00', 'demo-admin', 'api-client.activated', 'erp-a7ee9d07c0a54b0a04b9', 'success', '{}', '\x9963d703095b7a127c6741ed4d577aba244f53f58384f31b7b04fe5ce2e4a65a', '\x38b5036e11d139ceee3136e2f8aff92b0a0927658427053de85f6bd028efdd0a', '\x');
INSERT INTO audit.records_2026 VALUES ('demo-buyer', 3, 2026, '2026-12-25 17:05:54.857+00', 'demo-buyer-admin', 'profile.saved', 'profile', 'success', '{"address":{"addressLine1":"8 Mangrove Street","city":"Abu Dhabi","countryCode":"AE","countrySubdivision":"AUH"},"legalRegistrationAuthority":"Sandbox Licensing Authority","legalRegistrationId":"TL-000002","legalRegistrationIdType":"TL","name":"Demo Buyer LLC","payeeFinancialAccountId":"AE000000000001000000002","paymentMeansTypeCode":"30","paymentTermsDays":30,"tin":"1000000002","trn":"100000000200003"}', '\x13b46580be5e760d2188d683f996187809154844f845a864294a0d1303a2e1fb', '\xb527471cf4da9c123cfa580a895acc1dd247dffd51e4b4a7db41a8749dd241bf', '\x');
INSERT INTO audit.records_2026 VALUES ('demo-buyer', 4, 2026, '2026-12-25 17:05:54.908+00', 'demo-buyer-admin', 'api-client.created', 'erp-3637df913fa1f5cda749', 'success', '{"name":"Demo ERP","scopes":["svc:ingest"]}', '\xb527471cf4da9c123cfa580a895acc1dd247dffd51e4b4a7db41a8749dd241bf', '\xa3e427b04d06ae886ca8dc5c5f3ad893e7965d3faa77b8ebbac6186944c85269', '\xfa9ce0a0b24dde20a1c2693a2631d5aa9e81d500761fdd104d88cbd8fbd1eacc95ff6f7f698aa141ed0e7370fed1cd94f0898dff1a496d2da26ee72b3460dc20');
INSERT INTO audit.records_2026 VALUES ('demo-buyer', 5, 2026, '2026-12-25 17:05:54.93+00', 'demo-buyer-admin', 'api-client.activated', 'erp-3637df913fa1f5cda749', 'success', '{}', '\xa3e427b04d06ae886ca8dc5c5f3ad893e7965d3faa77b8ebbac6186944c85269', '\xa5df0f87b586b4cb10f499773220a15224e4be148f2ef02f2a91a3aec8cc84cd', '\x');
INSERT INTO audit.records_2026 VALUES ('demo', 6, 2026, '2026-12-25 17:05:55.154+00', 'erp-a7ee9d07c0a54b0a04b9', 'document.admitted', 'FIRST-1', 'success', '{"docType":"tax-invoice","invoiceId":"FIRST-1","rulePackId":"pint-ae-1.0.4","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","xmlSha256":"797087c76b907602fcc4fd6a53107be7d79dc034034278626d1fb168a79243dc"}', '\x38b5036e11d139ceee3136e2f8aff92b0a0927658427053de85f6bd028efdd0a', '\xd1a37f0a0b7310b90044ac8b004c9c47d0efd5a81111d8f280b6ec46d38ddc82', '\xec42c6f98251ec1714109ad4f4d7e4646f29554c5d4b025942c7ed283f376732');
INSERT INTO audit.records_2026 VALUES ('demo', 7, 2026, '2026-12-25 17:05:55.203+00', 'erp-a7ee9d07c0a54b0a04b9', 'document.admitted', 'فاتورة/1-FAIL-TRANSPORT', 'success', '{"docType":"tax-invoice","invoiceId":"فاتورة/1-FAIL-TRANSPORT","rulePackId":"pint-ae-1.0.4","uuid":"f2455a71-9c0f-48ba-aa84-a29c782a7443","xmlSha256":"379a8a9625e0ca5c6562e804f6c6edacf29a759f4e846981ef8d07a4980b883e"}', '\xd1a37f0a0b7310b90044ac8b004c9c47d0efd5a81111d8f280b6ec46d38ddc82', '\x736999891782190b17d2710442e47179cfae329254d020e8e1d27a036200f469', '\x');
INSERT INTO audit.records_2026 VALUES ('demo', 8, 2026, '2026-12-25 17:05:55.213+00', 'falaj', 'leg.changed', 'FIRST-1', 'success', '{"leg":"C5_C2","previousState":null,"reopenEpoch":0,"state":"PENDING"}', '\x736999891782190b17d2710442e47179cfae329254d020e8e1d27a036200f469', '\x56b464f6a672910e211f15ab931d2b60ed80c3c1449a0e94d251ff0f0819275e', '\x92035259cfbcd8969b30f050ac3192ecd770a1a7f47ffa7a90eeb0164dce165da944473c4add7e7465e0525762a5e7abc01976dee026df97f91f2c88e6706f59a5ba7d496061f1ebb7af5366aa2e9cea45f9ab3c63ad4f4fcc9d92b8b82eed8b');
INSERT INTO audit.records_2026 VALUES ('demo', 9, 2026, '2026-12-25 17:05:55.306+00', 'falaj', 'leg.changed', 'فاتورة/1-FAIL-TRANSPORT', 'success', '{"leg":"C5_C2","previousState":null,"reopenEpoch":0,"state":"PENDING"}', '\x56b464f6a672910e211f15ab931d2b60ed80c3c1449a0e94d251ff0f0819275e', '\x91fd3859ebd2ba37b872bb1702aada492573d1753cfc1f6d3a9c923b5a995b6a', '\x');
INSERT INTO audit.records_2026 VALUES ('demo', 10, 2026, '2026-12-25 17:05:55.329+00', 'network', 'leg.changed', 'FIRST-1', 'success', '{"leg":"TRANSPORT","previousState":"PENDING","reopenEpoch":0,"state":"DELIVERED"}', '\x91fd3859ebd2ba37b872bb1702aada492573d1753cfc1f6d3a9c923b5a995b6a', '\x1a125e2bbf795431048444b537cd74a302ecff37a71fce8f45484d7ef41c31fc', '\x3b034382b71e9fc64ae9a741de2c173fbc8064d90b573ad876a1d8f314d9b4a0');
INSERT INTO audit.records_2026 VALUES ('demo-buyer', 6, 2026, '2026-12-25 17:05:55.341+00', '0235:1000000001', 'document.received', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'success', '{"docType":"tax-invoice","invoiceId":"FIRST-1","rulePackId":"pint-ae-1.0.4","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","xmlSha256":"797087c76b907602fcc4fd6a53107be7d79dc034034278626d1fb168a79243dc"}', '\xa5df0f87b586b4cb10f499773220a15224e4be148f2ef02f2a91a3aec8cc84cd', '\xf3aa0926474e847ab6c39f0d7b4e02dd3f80016c5385496ed0c788ac3156de77', '\x9f22ce17f75aeb8659440fa9f413c71903ccfcf99fc5f4efdb8a7111e3d8e8aa');
INSERT INTO audit.records_2026 VALUES ('demo', 11, 2026, '2026-12-25 17:05:55.438+00', 'network', 'leg.changed', 'فاتورة/1-FAIL-TRANSPORT', 'failure', '{"leg":"TRANSPORT","previousState":"PENDING","reopenEpoch":0,"state":"TRANSMISSION_FAILED"}', '\x1a125e2bbf795431048444b537cd74a302ecff37a71fce8f45484d7ef41c31fc', '\x1a9c58529ec00c4e2805c664767de8fa9b6cc697193ea0df2be426e7e9a6985d', '\x');
INSERT INTO audit.records_2026 VALUES ('demo', 12, 2026, '2026-12-25 17:05:55.554+00', 'network', 'leg.changed', 'FIRST-1', 'success', '{"leg":"C5_C2","previousState":"PENDING","reopenEpoch":0,"state":"REPORTED"}', '\x1a9c58529ec00c4e2805c664767de8fa9b6cc697193ea0df2be426e7e9a6985d', '\x5d17232d97a4aedee9e292bb6feae28aed617e98b65af8f741eec3b431c29faf', '\xc3b65cb40d2e7fcbe7436667f9a39c1cb6f1a1de084ef2b3277227d8be7e6c4a894587a9df9eed58224bf72454bed4970d5059bcc82da1f8d0f30125870b0a90');
INSERT INTO audit.records_2026 VALUES ('demo', 13, 2026, '2026-12-25 17:05:55.589+00', 'network', 'leg.changed', 'فاتورة/1-FAIL-TRANSPORT', 'success', '{"leg":"C5_C2","previousState":"PENDING","reopenEpoch":0,"state":"REPORTED"}', '\x5d17232d97a4aedee9e292bb6feae28aed617e98b65af8f741eec3b431c29faf', '\x1bafb8175e64bde50529f845fee1bebd62e2b80fe446f9b069d79b079624e6c3', '\x');
INSERT INTO audit.records_2026 VALUES ('demo-buyer', 7, 2026, '2026-12-25 17:05:55.589+00', 'network', 'leg.changed', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'success', '{"leg":"C5_C3","previousState":"PENDING","reopenEpoch":0,"state":"REPORTED"}', '\xf3aa0926474e847ab6c39f0d7b4e02dd3f80016c5385496ed0c788ac3156de77', '\xde5f89ee1e29aaf81069ed8b5eb54ad2e7ac5d38c4eb3abde4f7a47da9f36267', '\x');
INSERT INTO audit.records_2026 VALUES ('demo', 14, 2026, '2026-12-25 17:05:55.757+00', 'demo-auditor', 'legal-hold.created', 'fixture', 'success', '{"fromOccurredAt":null,"toOccurredAt":null}', '\x1bafb8175e64bde50529f845fee1bebd62e2b80fe446f9b069d79b079624e6c3', '\xe7ee7c112a3d0c13dc14a01ba5cac56429123ef95fca98060d2d1edd04b75536', '\xbc15b5bd7189afdbce57ef8752d88204bea8d03b148ae76e2bd92871e14e67c1');
INSERT INTO audit.records_2026 VALUES ('demo', 15, 2026, '2026-12-25 17:05:55.83+00', 'erp-a7ee9d07c0a54b0a04b9', 'document.admitted', 'WAITING', 'success', '{"docType":"tax-invoice","invoiceId":"WAITING","rulePackId":"pint-ae-1.0.4","uuid":"77806022-42c4-4e02-a57e-05554a7764e7","xmlSha256":"c63bb6ea7ca793ddb47493a74eb2bbbb201403ca59b8016103e51a7c0bb28e3c"}', '\xe7ee7c112a3d0c13dc14a01ba5cac56429123ef95fca98060d2d1edd04b75536', '\xd9eceb2c92ef3fa21b06aab5121bde6069c48fec5f211bc6aa8cba297f1ccf3b', '\x');


INSERT INTO audit.signing_keys VALUES ('dae9b35ab510ec58', '\x2b5e09432128fd926274ddcb4a3c2e3df89ff797355675aeb373b7a9c5bc49ef0e7147438a91bb8fe6f9c4296c6367dfc5a0d3067babe8edce5d987f432e8c5c9a092a6c2ada1914e9d63ebdeb2ec7bd0683a42fdb1f626f1d35e65eee9c8bfd150aa4b08c224fac747f3d1a613f044a86a718762d388a81bb27d4b501f565167b010333fd9ef503b04c138f6629190d492e6d', '2026-12-25 17:05:53.457+00', NULL);


INSERT INTO gateway._prisma_migrations VALUES ('0ae882e8-c43d-4fd0-a89c-5e94a0133a82', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 17:05:53.540107+00', '20261225091308_platform', NULL, NULL, '2026-12-25 17:05:53.524674+00', 1);
INSERT INTO gateway._prisma_migrations VALUES ('8e307509-b0c2-4c64-afeb-a9cbb4c877de', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 17:05:53.540881+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 17:05:53.524674+00', 1);
INSERT INTO gateway._prisma_migrations VALUES ('a7e203d5-3c85-445d-b4c9-661f81c1999a', 'd81f5b96f0e60db8969cab08a051bde3ca0d9ccc2b6eb19f6767bc743c1951e3', '2026-12-25 17:05:53.562201+00', '20261225092436_gateway', NULL, NULL, '2026-12-25 17:05:53.524674+00', 1);
INSERT INTO gateway._prisma_migrations VALUES ('0cac8266-9c9b-449f-bec0-5106e4f3fc12', 'c73ef791e08e299fdf6f5892e62da760f0da4f9cc1085274551d7c5f01e9782e', '2026-12-25 17:05:53.564175+00', '20261225162422_operator_actions', NULL, NULL, '2026-12-25 17:05:53.524674+00', 1);


INSERT INTO gateway.api_clients VALUES ('erp-a7ee9d07c0a54b0a04b9', 'demo', 'Demo ERP', '{svc:ingest}', 'ACTIVE', '2026-12-25 17:05:54.86+00');
INSERT INTO gateway.api_clients VALUES ('erp-3637df913fa1f5cda749', 'demo-buyer', 'Demo ERP', '{svc:ingest}', 'ACTIVE', '2026-12-25 17:05:54.909+00');


INSERT INTO gateway.operator_actions VALUES ('01a2ae2a-8dce-7000-a55a-d9647c69e826', '2026-12-25 17:05:54.28+00', 'operator', 'createTenant', '{"body":{"id":"demo","name":"Demo Trading LLC"}}', 201, 'fda4efcc-cbba-4590-838f-e2dd4ec72387');
INSERT INTO gateway.operator_actions VALUES ('01a2ae2a-8ddc-7000-a892-d6560d1b6da9', '2026-12-25 17:05:54.28+00', 'operator', 'createTenant', '{"body":{"id":"demo-buyer","name":"Demo Buyer LLC"}}', 201, '17d2f9c1-fb9f-44bb-a233-3a0c017c81f9');
INSERT INTO gateway.operator_actions VALUES ('01a2ae2a-8f25-7000-b523-5bc6273e714a', '2026-12-25 17:05:54.473+00', 'operator', 'registerParticipant', '{"params":{"id":"demo"},"body":{"participantId":"0235:1000000001","trn":"100000000100003"}}', 201, 'b69aa90f-7d9e-4ef4-80fc-7a121aee4488');
INSERT INTO gateway.operator_actions VALUES ('01a2ae2a-8f2f-7000-83dc-0ed293980255', '2026-12-25 17:05:54.479+00', 'operator', 'registerParticipant', '{"params":{"id":"demo-buyer"},"body":{"participantId":"0235:1000000002","trn":"100000000200003"}}', 201, '79384ba3-5029-4ae5-b2c8-11a0fcfbae59');
INSERT INTO gateway.operator_actions VALUES ('01a2ae2a-9461-7000-8751-08f39151be1f', '2026-12-25 17:05:55.809+00', 'operator', 'setDispatch', '{"body":{"paused":true}}', 200, 'ce63bbc0-55d9-4fb0-bbc2-fa96516d63fa');


INSERT INTO gateway.participants VALUES ('0235:1000000001', 'demo', '100000000100003', 1, '2026-12-25 17:05:54.5+00');
INSERT INTO gateway.participants VALUES ('0235:1000000002', 'demo-buyer', '100000000200003', 2, '2026-12-25 17:05:54.505+00');


INSERT INTO gateway.profiles VALUES ('demo', '{"tin": "1000000001", "trn": "100000000100003", "name": "Demo Trading LLC", "address": {"city": "Dubai", "countryCode": "AE", "addressLine1": "14 Creek Road", "countrySubdivision": "DXB"}, "paymentTermsDays": 30, "legalRegistrationId": "TL-000001", "paymentMeansTypeCode": "30", "legalRegistrationIdType": "TL", "payeeFinancialAccountId": "AE000000000001000000001", "legalRegistrationAuthority": "Sandbox Licensing Authority"}');
INSERT INTO gateway.profiles VALUES ('demo-buyer', '{"tin": "1000000002", "trn": "100000000200003", "name": "Demo Buyer LLC", "address": {"city": "Abu Dhabi", "countryCode": "AE", "addressLine1": "8 Mangrove Street", "countrySubdivision": "AUH"}, "paymentTermsDays": 30, "legalRegistrationId": "TL-000002", "paymentMeansTypeCode": "30", "legalRegistrationIdType": "TL", "payeeFinancialAccountId": "AE000000000001000000002", "legalRegistrationAuthority": "Sandbox Licensing Authority"}');


INSERT INTO gateway.published_events VALUES ('01a2ae2a-8ea7-7001-90f6-0dbe9d160941', '[{"schemaVersion":1,"id":"01a2ae2a-8ea7-7000-a204-5cd91694fcf2","type":"action.performed","tenantId":"demo","subject":"demo","occurredAt":"2026-12-25T17:05:54.343Z","requestId":"fda4efcc-cbba-4590-838f-e2dd4ec72387","data":{"actor":"operator","action":"tenant.created","resource":"demo","outcome":"success","details":{"name":"Demo Trading LLC"}}}]', '2026-12-25 17:05:54.411275+00');
INSERT INTO gateway.published_events VALUES ('01a2ae2a-8eb2-7001-9dc2-06fdb9e61000', '[{"schemaVersion":1,"id":"01a2ae2a-8eb2-7000-a60e-428f2395fe35","type":"action.performed","tenantId":"demo-buyer","subject":"demo-buyer","occurredAt":"2026-12-25T17:05:54.354Z","requestId":"17d2f9c1-fb9f-44bb-a233-3a0c017c81f9","data":{"actor":"operator","action":"tenant.created","resource":"demo-buyer","outcome":"success","details":{"name":"Demo Buyer LLC"}}}]', '2026-12-25 17:05:54.411275+00');
INSERT INTO gateway.published_events VALUES ('01a2ae2a-8f4b-7002-bc72-d1999fa365da', '[{"schemaVersion":1,"id":"01a2ae2a-8f4b-7000-8f7a-8ae9582ee49f","type":"participant.registered","tenantId":"demo","subject":"0235:1000000001","occurredAt":"2026-12-25T17:05:54.507Z","requestId":"b69aa90f-7d9e-4ef4-80fc-7a121aee4488","data":{"participantId":"0235:1000000001","registration":1}},{"schemaVersion":1,"id":"01a2ae2a-8f4b-7001-bce8-19b96fd06da9","type":"action.performed","tenantId":"demo","subject":"0235:1000000001","occurredAt":"2026-12-25T17:05:54.507Z","requestId":"b69aa90f-7d9e-4ef4-80fc-7a121aee4488","data":{"actor":"operator","action":"participant.registered","resource":"0235:1000000001","outcome":"success","details":{"trn":"100000000100003"}}}]', '2026-12-25 17:05:54.570193+00');
INSERT INTO gateway.published_events VALUES ('01a2ae2a-8f57-7002-b245-45ac08c51f88', '[{"schemaVersion":1,"id":"01a2ae2a-8f57-7000-8bf0-fd7a4b6cfa14","type":"participant.registered","tenantId":"demo-buyer","subject":"0235:1000000002","occurredAt":"2026-12-25T17:05:54.519Z","requestId":"79384ba3-5029-4ae5-b2c8-11a0fcfbae59","data":{"participantId":"0235:1000000002","registration":2}},{"schemaVersion":1,"id":"01a2ae2a-8f57-7001-883b-ef31ad054a90","type":"action.performed","tenantId":"demo-buyer","subject":"0235:1000000002","occurredAt":"2026-12-25T17:05:54.519Z","requestId":"79384ba3-5029-4ae5-b2c8-11a0fcfbae59","data":{"actor":"operator","action":"participant.registered","resource":"0235:1000000002","outcome":"success","details":{"trn":"100000000200003"}}}]', '2026-12-25 17:05:54.570193+00');
INSERT INTO gateway.published_events VALUES ('01a2ae2a-908c-7001-a304-38f601a5f492', '[{"schemaVersion":1,"id":"01a2ae2a-908c-7000-ae67-a44a649908bf","type":"action.performed","tenantId":"demo","subject":"profile","occurredAt":"2026-12-25T17:05:54.828Z","requestId":"aafa763e-a16d-4bed-91da-faa0838824c9","data":{"actor":"demo-admin","action":"profile.saved","resource":"profile","outcome":"success","details":{"name":"Demo Trading LLC","trn":"100000000100003","address":{"addressLine1":"14 Creek Road","city":"Dubai","countrySubdivision":"DXB","countryCode":"AE"},"legalRegistrationId":"TL-000001","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Sandbox Licensing Authority","paymentTermsDays":30,"paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE000000000001000000001","tin":"1000000001"}}}]', '2026-12-25 17:05:54.872589+00');
INSERT INTO gateway.published_events VALUES ('01a2ae2a-90a7-7001-87de-17029ad50f89', '[{"schemaVersion":1,"id":"01a2ae2a-90a7-7000-80f5-ba8a6d06b6f8","type":"action.performed","tenantId":"demo","subject":"erp-a7ee9d07c0a54b0a04b9","occurredAt":"2026-12-25T17:05:54.855Z","requestId":"d34c6ce9-e14b-4d58-85bb-ae45ac0af910","data":{"actor":"demo-admin","action":"api-client.created","resource":"erp-a7ee9d07c0a54b0a04b9","outcome":"success","details":{"name":"Demo ERP","scopes":["svc:ingest"]}}}]', '2026-12-25 17:05:54.931509+00');
INSERT INTO gateway.published_events VALUES ('01a2ae2a-90d5-7001-ab0f-293a2f9903e5', '[{"schemaVersion":1,"id":"01a2ae2a-90d5-7000-b1f2-58fbf7ea5137","type":"action.performed","tenantId":"demo","subject":"erp-a7ee9d07c0a54b0a04b9","occurredAt":"2026-12-25T17:05:54.901Z","requestId":"d34c6ce9-e14b-4d58-85bb-ae45ac0af910","data":{"actor":"demo-admin","action":"api-client.activated","resource":"erp-a7ee9d07c0a54b0a04b9","outcome":"success","details":{}}}]', '2026-12-25 17:05:54.931509+00');
INSERT INTO gateway.published_events VALUES ('01a2ae2a-90dc-7001-bc62-59680904a0e1', '[{"schemaVersion":1,"id":"01a2ae2a-90dc-7000-9527-7c72e3d86c01","type":"action.performed","tenantId":"demo-buyer","subject":"erp-3637df913fa1f5cda749","occurredAt":"2026-12-25T17:05:54.908Z","requestId":"477c0a7d-98c2-4338-ac49-0265d69a2b0a","data":{"actor":"demo-buyer-admin","action":"api-client.created","resource":"erp-3637df913fa1f5cda749","outcome":"success","details":{"name":"Demo ERP","scopes":["svc:ingest"]}}}]', '2026-12-25 17:05:54.931509+00');
INSERT INTO gateway.published_events VALUES ('01a2ae2a-90a9-7001-8882-da9632b4a1c1', '[{"schemaVersion":1,"id":"01a2ae2a-90a9-7000-9b7b-381c217bef84","type":"action.performed","tenantId":"demo-buyer","subject":"profile","occurredAt":"2026-12-25T17:05:54.857Z","requestId":"f7ac3511-5abb-4f1d-8b2f-ffec0eab4b8b","data":{"actor":"demo-buyer-admin","action":"profile.saved","resource":"profile","outcome":"success","details":{"name":"Demo Buyer LLC","trn":"100000000200003","address":{"addressLine1":"8 Mangrove Street","city":"Abu Dhabi","countrySubdivision":"AUH","countryCode":"AE"},"legalRegistrationId":"TL-000002","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Sandbox Licensing Authority","paymentTermsDays":30,"paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE000000000001000000002","tin":"1000000002"}}}]', '2026-12-25 17:05:54.931509+00');
INSERT INTO gateway.published_events VALUES ('01a2ae2a-90f2-7001-bafc-ddf54e26896b', '[{"schemaVersion":1,"id":"01a2ae2a-90f2-7000-aa89-b29121411c34","type":"action.performed","tenantId":"demo-buyer","subject":"erp-3637df913fa1f5cda749","occurredAt":"2026-12-25T17:05:54.930Z","requestId":"477c0a7d-98c2-4338-ac49-0265d69a2b0a","data":{"actor":"demo-buyer-admin","action":"api-client.activated","resource":"erp-3637df913fa1f5cda749","outcome":"success","details":{}}}]', '2026-12-25 17:05:54.948356+00');


INSERT INTO gateway.tenants VALUES ('demo', 'Demo Trading LLC', 'active', '2026-12-25 17:05:54.324+00');
INSERT INTO gateway.tenants VALUES ('demo-buyer', 'Demo Buyer LLC', 'active', '2026-12-25 17:05:54.334+00');


INSERT INTO inbound._prisma_migrations VALUES ('503403ac-78b7-46c1-a213-0d1c03118587', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 17:05:53.396674+00', '20261225091308_platform', NULL, NULL, '2026-12-25 17:05:53.385706+00', 1);
INSERT INTO inbound._prisma_migrations VALUES ('d8002f76-74cd-48eb-9a1b-473f0b5dc6ed', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 17:05:53.401527+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 17:05:53.385706+00', 1);
INSERT INTO inbound._prisma_migrations VALUES ('1e6cc3cf-22b0-45ba-b4b2-4a8cb470e0f6', '8a5cc773b10ae2b60f02add2ac90117c64c9d65ee3c96adcf3bff790bd3e2c08', '2026-12-25 17:05:53.415596+00', '20261225092058_init', NULL, NULL, '2026-12-25 17:05:53.385706+00', 1);


INSERT INTO inbound.answers VALUES ('1b986cc3-32de-8dd4-85f0-0b29e268dd49', '{"answers":"01a2ae2a-91d1-7000-9c9b-84e4c3635163","code":"AP","issues":[]}', '0242:000001-SANDBOX', 'sent', NULL, '2026-12-25 17:05:55.349174+00');


INSERT INTO inbound.consumed_events VALUES ('01a2ae2a-8f4b-7000-8f7a-8ae9582ee49f', 'participants');
INSERT INTO inbound.consumed_events VALUES ('01a2ae2a-8f57-7000-8bf0-fd7a4b6cfa14', 'participants');


INSERT INTO inbound.deliveries VALUES ('01a2ae2a-91d1-7000-9c9b-84e4c3635163', 'received', NULL, NULL, '0235:1000000001', '0235:1000000002', 'demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', '1b986cc3-32de-8dd4-85f0-0b29e268dd49', '2026-12-25 17:05:55.282895+00');


INSERT INTO inbound.participants VALUES ('0235:1000000001', 'demo', 1);
INSERT INTO inbound.participants VALUES ('0235:1000000002', 'demo-buyer', 2);


INSERT INTO inbound.published_events VALUES ('01a2ae2a-9234-7002-9dd0-cc9a84381493', '[{"schemaVersion":1,"id":"01a2ae2a-9234-7001-8d7c-e5d31743827f","type":"receipt.received","tenantId":null,"subject":"01a2ae2a-91d1-7000-9c9b-84e4c3635163","occurredAt":"2026-12-25T17:05:55.252Z","requestId":"0790e8c1-a787-4030-8260-0f47b7f957dd","data":{"kind":"transport","backendTxId":"01a2ae2a-91d1-7000-9c9b-84e4c3635163","terminal":true,"outcome":"success","state":"sandbox-delivered"}}]', '2026-12-25 17:05:55.287372+00');
INSERT INTO inbound.published_events VALUES ('01a2ae2a-927f-7002-95a2-22f83709559f', '[{"schemaVersion":1,"id":"01a2ae2a-927f-7001-b608-9c3b3c98cfd0","type":"receipt.received","tenantId":null,"subject":"01a2ae2a-9203-7000-8b65-58fe985c6775","occurredAt":"2026-12-25T17:05:55.327Z","requestId":"4c4e9192-9a2d-4aca-bd31-9cca2a1aa54f","data":{"kind":"transport","backendTxId":"01a2ae2a-9203-7000-8b65-58fe985c6775","terminal":true,"outcome":"failure","state":"sandbox-failed","detail":"Sandbox: The invoice''s id ends in -FAIL-TRANSPORT."}}]', '2026-12-25 17:05:55.374931+00');
INSERT INTO inbound.published_events VALUES ('01a2ae2a-9313-7002-88ca-709a6f935c71', '[{"schemaVersion":1,"id":"01a2ae2a-9313-7001-9b96-4980e808bbe0","type":"receipt.received","tenantId":null,"subject":"01a2ae2a-91d1-7001-91b2-bb3a154a8237","occurredAt":"2026-12-25T17:05:55.475Z","requestId":"71fddaf3-c33d-4368-9660-a1b07bb9b9e2","data":{"kind":"mls","backendTxId":"01a2ae2a-91d1-7001-91b2-bb3a154a8237","messageId":"sandbox-01a2ae2a-91d1-7001-91b2-bb3a154a8237","outcome":"POSITIVE"}}]', '2026-12-25 17:05:55.508614+00');
INSERT INTO inbound.published_events VALUES ('01a2ae2a-9338-7003-ac47-0c053a5ef097', '[{"schemaVersion":1,"id":"01a2ae2a-9338-7001-bc1f-78f952c691bd","type":"receipt.received","tenantId":null,"subject":"01a2ae2a-91d1-7000-9c9b-84e4c3635163","occurredAt":"2026-12-25T17:05:55.512Z","requestId":"325d0908-4949-478a-868d-b188b76af151","data":{"kind":"mls","backendTxId":"01a2ae2a-91d1-7000-9c9b-84e4c3635163","messageId":"1b986cc3-32de-8dd4-85f0-0b29e268dd49","outcome":"POSITIVE"}},{"schemaVersion":1,"id":"01a2ae2a-9338-7002-9e02-3935b2f17c2b","type":"receipt.received","tenantId":null,"subject":"01a2ae2a-9203-7001-9c40-282d0ee300ae","occurredAt":"2026-12-25T17:05:55.512Z","requestId":"133c9c2b-8014-4e31-96ee-98180e238871","data":{"kind":"mls","backendTxId":"01a2ae2a-9203-7001-9c40-282d0ee300ae","messageId":"sandbox-01a2ae2a-9203-7001-9c40-282d0ee300ae","outcome":"POSITIVE"}}]', '2026-12-25 17:05:55.547532+00');
INSERT INTO inbound.published_events VALUES ('01a2ae2a-935f-7002-84e5-566c0e24d418', '[{"schemaVersion":1,"id":"01a2ae2a-935f-7001-83f4-28c5c8eff0a9","type":"receipt.received","tenantId":null,"subject":"01a2ae2a-928d-7000-b8c2-662064b8face","occurredAt":"2026-12-25T17:05:55.551Z","requestId":"d8d459ff-3218-4835-aef7-e5de0a7a5f9c","data":{"kind":"mls","backendTxId":"01a2ae2a-928d-7000-b8c2-662064b8face","messageId":"sandbox-01a2ae2a-928d-7000-b8c2-662064b8face","outcome":"POSITIVE"}}]', '2026-12-25 17:05:55.570093+00');


INSERT INTO inbound.webhooks VALUES ('01a2ae2a-9234-7000-ba40-4338ad091e7c', 'receipt', '\x7b226261636b656e6454784964223a2230316132616532612d393164312d373030302d396339622d383465346333363335313633222c227465726d696e616c223a747275652c227374617465223a2273616e64626f782d64656c697665726564222c226f7574636f6d65223a2273756363657373227d', NULL, NULL, '2026-12-25 17:05:55.253208+00');
INSERT INTO inbound.webhooks VALUES ('01a2ae2a-9250-7000-a168-77a0f523710d', 'inbound', '\x7b226261636b656e6454784964223a2230316132616532612d393164312d373030302d396339622d383465346333363335313633222c22646f63756d656e74223a225044393462577767646d567963326c76626a30694d5334774969426c626d4e765a476c755a7a3069565652474c546769507a344b50464e305957356b59584a6b516e567a6157356c63334e4562324e31625756756443423462577875637a30696148523063446f764c33643364793531626d566a5a533576636d63765932566d59574e304c3235686257567a6347466a5a584d7655335268626d5268636d524364584e70626d567a63305276593356745a573530534756685a475679496a344b50464e305957356b59584a6b516e567a6157356c63334e4562324e31625756756445686c5957526c6369423462577875637a30696148523063446f764c33643364793531626d566a5a533576636d63765932566d59574e304c3235686257567a6347466a5a584d7655335268626d5268636d524364584e70626d567a63305276593356745a573530534756685a475679496a344b49434138534756685a475679566d567963326c76626a34784c6a41384c30686c5957526c636c5a6c636e4e706232342b4369416750464e6c626d526c636a344b494341674944784a5a47567564476c6d615756794945463164476876636d6c306554306961584e764e6a55794d79316859335276636d6c6b4c58567761584d69506a41794d7a55364d5441774d4441774d4441774d5477765357526c626e52705a6d6c6c636a344b494341384c314e6c626d526c636a344b49434138556d566a5a576c325a58492b43694167494341385357526c626e52705a6d6c6c636942426458526f62334a7064486b39496d6c7a627a59314d6a4d7459574e3062334a705a43313163476c7a496a34774d6a4d314f6a45774d4441774d4441774d4449384c306c6b5a57353061575a705a58492b43694167504339535a574e6c61585a6c636a344b494341385247396a6457316c626e524a5a47567564476c6d61574e6864476c76626a344b4943416749447854644746755a4746795a443531636d34366232467a61584d36626d46745a584d366333426c59326c6d61574e6864476c76626a7031596d773663324e6f5a5731684f6e687a5a44704a626e5a7661574e6c4c5449384c314e305957356b59584a6b50676f674943416750465235634756575a584a7a61573975506a49754d54777656486c775a565a6c636e4e706232342b43694167494341385357357a644746755932564a5a47567564476c6d61575679506a417859544a685a544a684c546b785a4445744e7a41774d433035597a6c694c5467305a54526a4d7a597a4e5445324d7a77765357357a644746755932564a5a47567564476c6d6157567950676f6749434167504652356347552b5357353262326c6a5a54777656486c775a54344b4943416749447844636d566864476c76626b526864475642626d52556157316c506a49774d6a59744d5449744d6a56554d5463364d4455364e5455754d54557a576a777651334a6c59585270623235455958526c5157356b56476c745a54344b494341384c305276593356745a5735305357526c626e52705a6d6c6a595852706232342b4369416750454a3163326c755a584e7a55324e766347552b436941674943413855324e766347552b4369416749434167494478556558426c506b52505131564e52553555535551384c3152356347552b43694167494341674944784a626e4e305957356a5a556c6b5a57353061575a705a58492b64584a754f6d396863326c7a4f6d35686257567a4f6e4e775a574e705a6d6c6a595852706232343664574a734f6e4e6a6147567459547034633251365357353262326c6a5a5330794f6a704a626e5a7661574e6c49794e31636d343663475677634739734f6e4270626e5136596d6c7362476c755a7930785147466c4c5445364f6a49754d5477765357357a644746755932564a5a47567564476c6d6157567950676f6749434167494341385357526c626e52705a6d6c6c636a35775a584277623277745a47396a64486c775a5331336157786b593246795a4477765357526c626e52705a6d6c6c636a344b494341674944777655324e766347552b436941674943413855324e766347552b4369416749434167494478556558426c506c425354304e4655314e4a5244777656486c775a54344b494341674943416750456c7563335268626d4e6c5357526c626e52705a6d6c6c636a3531636d343663475677634739734f6d4a70637a7069615778736157356e5043394a626e4e305957356a5a556c6b5a57353061575a705a58492b43694167494341674944784a5a47567564476c6d61575679506d4e6c626d4a7061533177636d396a6157517464574a735043394a5a47567564476c6d6157567950676f674943416750433954593239775a54344b4943416749447854593239775a54344b4943416749434167504652356347552b51303956546c5253575639444d54777656486c775a54344b494341674943416750456c7563335268626d4e6c5357526c626e52705a6d6c6c636a3542525477765357357a644746755932564a5a47567564476c6d6157567950676f674943416750433954593239775a54344b4943416749447854593239775a54344b4943416749434167504652356347552b5455785458315250504339556558426c50676f6749434167494341385357357a644746755932564a5a47567564476c6d61575679506a41794e4449364d4441774d4441784c564e42546b5243543167384c306c7563335268626d4e6c5357526c626e52705a6d6c6c636a344b494341674943416750456c6b5a57353061575a705a58492b61584e764e6a55794d79316859335276636d6c6b4c58567761584d384c306c6b5a57353061575a705a58492b43694167494341384c314e6a6233426c50676f674943416750464e6a6233426c50676f67494341674943413856486c775a54354e54464e6656466c515254777656486c775a54344b494341674943416750456c7563335268626d4e6c5357526c626e52705a6d6c6c636a35425446644257564e665530564f524477765357357a644746755932564a5a47567564476c6d6157567950676f674943416750433954593239775a54344b494341384c304a3163326c755a584e7a55324e766347552b436a777655335268626d5268636d524364584e70626d567a63305276593356745a573530534756685a47567950676f385357353262326c6a5a53423462577875637a306964584a754f6d396863326c7a4f6d35686257567a4f6e4e775a574e705a6d6c6a595852706232343664574a734f6e4e6a6147567459547034633251365357353262326c6a5a5330794969423462577875637a706a596d4d39496e5679626a707659584e70637a70755957316c637a707a6347566a61575a7059324630615739754f6e56696244707a5932686c6257453665484e6b4f6b4e7662573176626b4a6863326c6a51323974634739755a573530637930794969423462577875637a706a59574d39496e5679626a707659584e70637a70755957316c637a707a6347566a61575a7059324630615739754f6e56696244707a5932686c6257453665484e6b4f6b4e7662573176626b466e5a334a6c5a3246305a554e7662584276626d567564484d744d69492b4369416750474e69597a704464584e3062323170656d4630615739755355512b64584a754f6e426c6348427662447077615735304f6d4a7062477870626d63744d5542685a5330785043396a596d4d365133567a644739746158706864476c76626b6c4550676f674944786a596d4d3655484a765a6d6c735a556c45506e5679626a70775a58427762327736596d6c7a4f6d4a7062477870626d63384c324e69597a7051636d396d6157786c5355512b4369416750474e69597a7051636d396d6157786c5258686c59335630615739755355512b4d4441774d4441774d4441384c324e69597a7051636d396d6157786c5258686c59335630615739755355512b4369416750474e69597a704a5244354753564a54564330785043396a596d4d365355512b4369416750474e69597a705656556c45506d517a595752695a6d45304c5759334f5459744e444d355a5331694d4456694c545a684d6a67794d6a55344d57526a4e54777659324a6a4f6c56565355512b4369416750474e69597a704a63334e315a5552686447552b4d6a41794e6930784d5330784e6a777659324a6a4f6b6c7a6333566c524746305a54344b4943413859324a6a4f6b52315a5552686447552b4d6a41794e6930784d6930784e6a777659324a6a4f6b52315a5552686447552b4369416750474e69597a704a626e5a7661574e6c56486c775a554e765a47552b4d7a67775043396a596d4d365357353262326c6a5a565235634756446232526c50676f674944786a596d4d365247396a6457316c626e524464584a795a57356a65554e765a47552b515556455043396a596d4d365247396a6457316c626e524464584a795a57356a65554e765a47552b4369416750474e68597a704259324e76645735306157356e55335677634778705a584a5159584a306554344b494341674944786a59574d365547467964486b2b43694167494341674944786a596d4d365257356b63473970626e524a5243427a5932686c6257564a524430694d44497a4e53492b4d5441774d4441774d4441774d54777659324a6a4f6b56755a484276615735305355512b43694167494341674944786a59574d365547397a644746735157526b636d567a637a344b49434167494341674943413859324a6a4f6c4e30636d566c644535686257552b4d54516751577767555856766569425464484a6c5a5851384c324e69597a705464484a6c5a58524f5957316c50676f6749434167494341674944786a596d4d3651326c30655535686257552b5248566959576b384c324e69597a704461585235546d46745a54344b49434167494341674943413859324a6a4f6b4e7664573530636e6c5464574a6c626e527064486b2b524668435043396a596d4d3651323931626e527965564e31596d567564476c306554344b4943416749434167494341385932466a4f6b4e7664573530636e6b2b4369416749434167494341674943413859324a6a4f6b6c6b5a57353061575a7059324630615739755132396b5a5435425254777659324a6a4f6b6c6b5a57353061575a7059324630615739755132396b5a54344b4943416749434167494341384c324e68597a70446233567564484a3550676f6749434167494341384c324e68597a705162334e30595778425a4752795a584e7a50676f6749434167494341385932466a4f6c4268636e52355647463455324e6f5a57316c50676f6749434167494341674944786a596d4d36513239746347467565556c45506a45774d4441774d4441774d4445774d4441774d7a777659324a6a4f6b4e7662584268626e6c4a5244344b4943416749434167494341385932466a4f6c526865464e6a614756745a54344b4943416749434167494341674944786a596d4d365355512b566b46555043396a596d4d365355512b4369416749434167494341675043396a59574d365647463455324e6f5a57316c50676f6749434167494341384c324e68597a705159584a306556526865464e6a614756745a54344b494341674943416750474e68597a705159584a306555786c5a324673525735306158523550676f6749434167494341674944786a596d4d36556d566e61584e30636d463061573975546d46745a54355059584e706379424a636e4a705a3246306157397549464e31634842736157567a4945784d517a777659324a6a4f6c4a6c5a326c7a64484a6864476c76626b35686257552b43694167494341674943416750474e69597a704462323177595735355355516763324e6f5a57316c5157646c626d4e3553555139496c524d4969427a5932686c625756425a32567559336c4f5957316c50534a4564574a68615342465932397562323135494746755a4342556233567961584e74496a3555544330314e5467794d4445384c324e69597a704462323177595735355355512b4369416749434167494477765932466a4f6c4268636e52355447566e59577846626e527064486b2b43694167494341384c324e68597a705159584a306554344b494341384c324e68597a704259324e76645735306157356e55335677634778705a584a5159584a306554344b494341385932466a4f6b466a59323931626e5270626d644464584e306232316c636c4268636e523550676f674943416750474e68597a705159584a306554344b494341674943416750474e69597a7046626d527762326c7564456c4549484e6a614756745a556c45505349774d6a4d31496a34784d4441774d4441774d4441795043396a596d4d365257356b63473970626e524a5244344b494341674943416750474e68597a705162334e30595778425a4752795a584e7a50676f6749434167494341674944786a596d4d36553352795a575630546d46745a5434334945396863326c7a49464a76595751384c324e69597a705464484a6c5a58524f5957316c50676f6749434167494341674944786a596d4d3651326c30655535686257552b5157776751576c755043396a596d4d3651326c30655535686257552b43694167494341674943416750474e69597a70446233567564484a35553356695a57353061585235506b46565344777659324a6a4f6b4e7664573530636e6c5464574a6c626e527064486b2b43694167494341674943416750474e68597a70446233567564484a3550676f6749434167494341674943416750474e69597a704a5a47567564476c6d61574e6864476c76626b4e765a47552b515555384c324e69597a704a5a47567564476c6d61574e6864476c76626b4e765a47552b4369416749434167494341675043396a59574d3651323931626e52796554344b49434167494341675043396a59574d365547397a644746735157526b636d567a637a344b494341674943416750474e68597a705159584a306556526865464e6a614756745a54344b49434167494341674943413859324a6a4f6b4e7662584268626e6c4a524434784d4441774d4441774d4441794d4441774d444d384c324e69597a704462323177595735355355512b43694167494341674943416750474e68597a7055595868545932686c6257552b4369416749434167494341674943413859324a6a4f6b6c45506c5a425644777659324a6a4f6b6c4550676f674943416749434167494477765932466a4f6c526865464e6a614756745a54344b49434167494341675043396a59574d365547467964486c55595868545932686c6257552b43694167494341674944786a59574d365547467964486c4d5a5764686245567564476c306554344b49434167494341674943413859324a6a4f6c4a6c5a326c7a64484a6864476c76626b35686257552b325958597374696e324c48597553445970396d453259625972746d4b32595167554746736253424759584a74637a777659324a6a4f6c4a6c5a326c7a64484a6864476c76626b35686257552b43694167494341674943416750474e69597a704462323177595735355355516763324e6f5a57316c5157646c626d4e3553555139496c524d4969427a5932686c625756425a32567559336c4f5957316c50534a42596e556752476868596d6b67556d566e61584e30636d4630615739754945463164476876636d6c306553492b513034744d5441304e4463335043396a596d4d36513239746347467565556c4550676f6749434167494341384c324e68597a705159584a306555786c5a324673525735306158523550676f67494341675043396a59574d365547467964486b2b436941675043396a59574d3651574e6a6233567564476c755a304e3163335276625756795547467964486b2b4369416750474e68597a705159586c745a57353054575668626e4d2b436941674943413859324a6a4f6c42686557316c626e524e5a57467563304e765a47552b4d7a41384c324e69597a705159586c745a57353054575668626e4e446232526c50676f674943416750474e68597a705159586c6c5a555a70626d467559326c686245466a59323931626e512b43694167494341674944786a596d4d365355512b515555304e6a41774f5441774d4441774d4441784d6a4d304e5459334f446b384c324e69597a704a5244344b49434167494477765932466a4f6c42686557566c526d6c755957356a6157467351574e6a623356756444344b494341384c324e68597a705159586c745a57353054575668626e4d2b4369416750474e68597a705559586855623352686244344b494341674944786a596d4d3656474634515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d5441754d4441384c324e69597a70555958684262573931626e512b43694167494341385932466a4f6c526865464e31596e52766447467350676f67494341674943413859324a6a4f6c5268654746696247564262573931626e516759335679636d567559336c4a5244306951555645496a34794d4441754d4441384c324e69597a705559586868596d786c515731766457353050676f67494341674943413859324a6a4f6c526865454674623356756443426a64584a795a57356a65556c4550534a4252555169506a45774c6a41775043396a596d4d3656474634515731766457353050676f6749434167494341385932466a4f6c526865454e686447566e62334a3550676f6749434167494341674944786a596d4d365355512b557a777659324a6a4f6b6c4550676f6749434167494341674944786a596d4d365547567959325675644434315043396a596d4d3655475679593256756444344b4943416749434167494341385932466a4f6c526865464e6a614756745a54344b4943416749434167494341674944786a596d4d365355512b566b46555043396a596d4d365355512b4369416749434167494341675043396a59574d365647463455324e6f5a57316c50676f6749434167494341384c324e68597a7055595868445958526c5a3239796554344b49434167494477765932466a4f6c526865464e31596e52766447467350676f67494477765932466a4f6c5268654652766447467350676f674944786a59574d365447566e5957784e6232356c64474679655652766447467350676f674943416750474e69597a704d6157356c525868305a57357a61573975515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d6a41774c6a41775043396a596d4d3654476c755a5556346447567563326c76626b4674623356756444344b494341674944786a596d4d36564746345258686a6248567a61585a6c515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d6a41774c6a41775043396a596d4d36564746345258686a6248567a61585a6c515731766457353050676f674943416750474e69597a70555958684a626d4e7364584e70646d564262573931626e516759335679636d567559336c4a5244306951555645496a34794d5441754d4441384c324e69597a70555958684a626d4e7364584e70646d564262573931626e512b436941674943413859324a6a4f6c4268655746696247564262573931626e516759335679636d567559336c4a5244306951555645496a34794d5441754d4441384c324e69597a705159586c68596d786c515731766457353050676f67494477765932466a4f6b786c5a324673545739755a585268636e6c55623352686244344b494341385932466a4f6b6c75646d39705932564d6157356c50676f674943416750474e69597a704a524434785043396a596d4d365355512b436941674943413859324a6a4f6b6c75646d39705932566b55585668626e527064486b676457357064454e765a475539496b67344e79492b4e44777659324a6a4f6b6c75646d39705932566b55585668626e527064486b2b436941674943413859324a6a4f6b7870626d56466548526c626e4e706232354262573931626e516759335679636d567559336c4a5244306951555645496a34794d4441754d4441384c324e69597a704d6157356c525868305a57357a61573975515731766457353050676f674943416750474e68597a704a6447567450676f67494341674943413859324a6a4f6b526c63324e796158423061573975506b4a7959584e7a4c4341794d4342746254777659324a6a4f6b526c63324e79615842306157397550676f67494341674943413859324a6a4f6b35686257552b52484a7063434232595778325a54777659324a6a4f6b35686257552b43694167494341674944786a59574d365132786863334e705a6d6c6c5a46526865454e686447566e62334a3550676f6749434167494341674944786a596d4d365355512b557a777659324a6a4f6b6c4550676f6749434167494341674944786a596d4d365547567959325675644434315043396a596d4d3655475679593256756444344b4943416749434167494341385932466a4f6c526865464e6a614756745a54344b4943416749434167494341674944786a596d4d365355512b566b46555043396a596d4d365355512b4369416749434167494341675043396a59574d365647463455324e6f5a57316c50676f6749434167494341384c324e68597a70446247467a63326c6d6157566b56474634513246305a576476636e6b2b43694167494341384c324e68597a704a6447567450676f674943416750474e68597a7051636d6c6a5a54344b494341674943416750474e69597a7051636d6c6a5a554674623356756443426a64584a795a57356a65556c4550534a4252555169506a55774c6a41775043396a596d4d3655484a705932564262573931626e512b43694167494341674944786a596d4d36516d467a5a5646315957353061585235506a45384c324e69597a704359584e6c55585668626e527064486b2b43694167494341674944786a59574d365157787362336468626d4e6c51326868636d646c50676f6749434167494341674944786a596d4d3651326868636d646c5357356b61574e6864473979506d5a6862484e6c5043396a596d4d3651326868636d646c5357356b61574e686447397950676f6749434167494341674944786a596d4d36515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d4334774d44777659324a6a4f6b4674623356756444344b49434167494341674943413859324a6a4f6b4a686332564262573931626e516759335679636d567559336c4a5244306951555645496a34314d4334774d44777659324a6a4f6b4a686332564262573931626e512b4369416749434167494477765932466a4f6b4673624739335957356a5a554e6f59584a6e5a54344b49434167494477765932466a4f6c427961574e6c50676f674943416750474e68597a704a6447567455484a70593256466548526c626e4e706232342b43694167494341674944786a596d4d36515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d6a45774c6a41775043396a596d4d36515731766457353050676f6749434167494341385932466a4f6c5268654652766447467350676f6749434167494341674944786a596d4d3656474634515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d5441754d4441384c324e69597a70555958684262573931626e512b4369416749434167494477765932466a4f6c5268654652766447467350676f67494341675043396a59574d365358526c6256427961574e6c525868305a57357a6157397550676f67494477765932466a4f6b6c75646d39705932564d6157356c50676f384c306c75646d39705932552b436a777655335268626d5268636d524364584e70626d567a63305276593356745a57353050676f3d227d', '01a2ae2a-91d1-7000-9c9b-84e4c3635163', NULL, '2026-12-25 17:05:55.282895+00');
INSERT INTO inbound.webhooks VALUES ('01a2ae2a-927f-7000-ad88-b79ed641b0c2', 'receipt', '\x7b226261636b656e6454784964223a2230316132616532612d393230332d373030302d386236352d353866653938356336373735222c227465726d696e616c223a747275652c227374617465223a2273616e64626f782d6661696c6564222c226f7574636f6d65223a226661696c757265222c2264657461696c223a2253616e64626f783a2054686520696e766f696365277320696420656e647320696e202d4641494c2d5452414e53504f52542e227d', NULL, NULL, '2026-12-25 17:05:55.328185+00');
INSERT INTO inbound.webhooks VALUES ('01a2ae2a-9313-7000-86cf-19a5e159fa31', 'mls', '\x7b226261636b656e6454784964223a2230316132616532612d393164312d373030312d393162322d626233613135346138323337222c226d6573736167654964223a2273616e64626f782d30316132616532612d393164312d373030312d393162322d626233613135346138323337222c226f7574636f6d65223a22504f534954495645227d', NULL, NULL, '2026-12-25 17:05:55.475388+00');
INSERT INTO inbound.webhooks VALUES ('01a2ae2a-9337-7000-8f44-c38e58893c24', 'mls', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303234323a3030303030312d53414e44424f583c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303234323a3030303030312d53414e44424f583c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a4170706c69636174696f6e526573706f6e73652d323c2f5374616e646172643e0a202020203c5479706556657273696f6e3e322e313c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e31623938366363332d333264652d386464342d383566302d3062323965323638646434393c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e4170706c69636174696f6e526573706f6e73653c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431373a30353a35352e3334395a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a4170706c69636174696f6e526573706f6e73652d323a3a4170706c69636174696f6e526573706f6e7365232375726e3a706570706f6c3a656465633a6d6c733a312e303a3a322e313c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e627573646f782d646f6369642d716e733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a656465633a6d6c733c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c4170706c69636174696f6e526573706f6e736520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a4170706c69636174696f6e526573706f6e73652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a656465633a6d6c733a312e303c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a656465633a6d6c733c2f6362633a50726f66696c6549443e0a20203c6362633a49443e31623938366363332d333264652d386464342d383566302d3062323965323638646434393c2f6362633a49443e0a20203c6362633a4973737565446174653e323032362d31322d32353c2f6362633a4973737565446174653e0a20203c6362633a497373756554696d653e31373a30353a35355a3c2f6362633a497373756554696d653e0a20203c6361633a53656e64657250617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323432223e3030303030312d53414e44424f583c2f6362633a456e64706f696e7449443e0a20203c2f6361633a53656e64657250617274793e0a20203c6361633a526563656976657250617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323432223e3030303030312d53414e44424f583c2f6362633a456e64706f696e7449443e0a20203c2f6361633a526563656976657250617274793e0a20203c6361633a446f63756d656e74526573706f6e73653e0a202020203c6361633a526573706f6e73653e0a2020202020203c6362633a526573706f6e7365436f64653e41503c2f6362633a526573706f6e7365436f64653e0a202020203c2f6361633a526573706f6e73653e0a202020203c6361633a446f63756d656e745265666572656e63653e0a2020202020203c6362633a49443e30316132616532612d393164312d373030302d396339622d3834653463333633353136333c2f6362633a49443e0a202020203c2f6361633a446f63756d656e745265666572656e63653e0a20203c2f6361633a446f63756d656e74526573706f6e73653e0a3c2f4170706c69636174696f6e526573706f6e73653e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', NULL, NULL, '2026-12-25 17:05:55.51271+00');
INSERT INTO inbound.webhooks VALUES ('01a2ae2a-9338-7000-98ae-77173b45df36', 'mls', '\x7b226261636b656e6454784964223a2230316132616532612d393230332d373030312d396334302d323832643065653330306165222c226d6573736167654964223a2273616e64626f782d30316132616532612d393230332d373030312d396334302d323832643065653330306165222c226f7574636f6d65223a22504f534954495645227d', NULL, NULL, '2026-12-25 17:05:55.51271+00');
INSERT INTO inbound.webhooks VALUES ('01a2ae2a-935f-7000-82cb-a3ce58fbd436', 'mls', '\x7b226261636b656e6454784964223a2230316132616532612d393238642d373030302d623863322d363632303634623866616365222c226d6573736167654964223a2273616e64626f782d30316132616532612d393238642d373030302d623863322d363632303634623866616365222c226f7574636f6d65223a22504f534954495645227d', NULL, NULL, '2026-12-25 17:05:55.55207+00');


INSERT INTO ledger._prisma_migrations VALUES ('ad6f4e84-0a55-4674-8a3b-8f2acc2ed56a', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 17:05:53.3123+00', '20261225091308_platform', NULL, NULL, '2026-12-25 17:05:53.296882+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('6f278f57-4eb1-4b35-882e-8e8e727a63d6', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 17:05:53.31414+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 17:05:53.296882+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('7e99d425-c010-4c11-9b52-a42dd7b27604', '09816cb39b849e87962670acec68664f18d024ca156d427a4d73ead2b9a7d77d', '2026-12-25 17:05:53.334176+00', '20261225093013_ledger', NULL, NULL, '2026-12-25 17:05:53.296882+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('f1e12960-dde6-4b3d-ab92-eda7ef60e734', '945b7a90c6a336e18040055a940af1186114a2223329066d9d2109745f952381', '2026-12-25 17:05:53.334745+00', '20261225163949_report_id', NULL, NULL, '2026-12-25 17:05:53.296882+00', 1);


INSERT INTO ledger.artifacts VALUES ('demo', 'FIRST-1', '{"id":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","issueDate":"2026-11-16","currencyCode":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","endpoint":{"scheme":"0235","value":"1000000001"},"taxRegistrationId":"100000000100003","legalRegistrationId":"TL-558201","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Dubai Economy and Tourism","address":{"addressLine1":"14 Al Quoz Street","city":"Dubai","countrySubdivision":"DXB","countryCode":"AE"}},"buyer":{"name":"مزارع النخيل Palm Farms","endpoint":{"scheme":"0235","value":"1000000002"},"taxRegistrationId":"100000000200003","legalRegistrationId":"CN-104477","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Abu Dhabi Registration Authority","address":{"addressLine1":"7 Oasis Road","city":"Al Ain","countrySubdivision":"AUH","countryCode":"AE"}},"lines":[{"id":"1","quantity":"4","unitOfMeasureCode":"H87","netAmount":"200.00","itemNetPrice":"50.00","itemGrossPrice":"50.00","itemPriceBaseQuantity":"1","itemTaxCategoryCode":"S","itemTaxRate":"5","vatLineAmountAed":"10.00","lineAmountAed":"210.00","itemName":"Drip valve","itemDescription":"Brass, 20 mm"}],"taxBreakdown":[{"taxableAmount":"200.00","taxAmount":"10.00","categoryCode":"S","rate":"5"}],"totals":{"lineNetTotal":"200.00","taxExclusiveAmount":"200.00","taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","amountDueForPayment":"210.00"},"documentKind":"tax-invoice","paymentDueDate":"2026-12-16","paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE460090000000123456789"}', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030313c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030323c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323c2f5374616e646172643e0a202020203c5479706556657273696f6e3e322e313c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e30316132616532612d393164312d373030302d396339622d3834653463333633353136333c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e496e766f6963653c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431373a30353a35352e3135335a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323a3a496e766f696365232375726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313a3a322e313c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e706570706f6c2d646f63747970652d77696c64636172643c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a6269733a62696c6c696e673c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f544f3c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e303234323a3030303030312d53414e44424f583c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e69736f363532332d6163746f7269642d757069733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f545950453c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e414c574159535f53454e443c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c496e766f69636520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a20203c6362633a50726f66696c65457865637574696f6e49443e30303030303030303c2f6362633a50726f66696c65457865637574696f6e49443e0a20203c6362633a49443e46495253542d313c2f6362633a49443e0a20203c6362633a555549443e64336164626661342d663739362d343339652d623035622d3661323832323538316463353c2f6362633a555549443e0a20203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a20203c6362633a447565446174653e323032362d31322d31363c2f6362633a447565446174653e0a20203c6362633a496e766f69636554797065436f64653e3338303c2f6362633a496e766f69636554797065436f64653e0a20203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a20203c6361633a4163636f756e74696e67537570706c69657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e313420416c2051756f7a205374726565743c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e44756261693c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4458423c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e4f617369732049727269676174696f6e20537570706c696573204c4c433c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2244756261692045636f6e6f6d7920616e6420546f757269736d223e544c2d3535383230313c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a20203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e37204f6173697320526f61643c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e416c2041696e3c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4155483c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653ed985d8b2d8a7d8b1d8b920d8a7d984d986d8aed98ad9842050616c6d204661726d733c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2241627520446861626920526567697374726174696f6e20417574686f72697479223e434e2d3130343437373c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a20203c6361633a5061796d656e744d65616e733e0a202020203c6362633a5061796d656e744d65616e73436f64653e33303c2f6362633a5061796d656e744d65616e73436f64653e0a202020203c6361633a506179656546696e616e6369616c4163636f756e743e0a2020202020203c6362633a49443e41453436303039303030303030303132333435363738393c2f6362633a49443e0a202020203c2f6361633a506179656546696e616e6369616c4163636f756e743e0a20203c2f6361633a5061796d656e744d65616e733e0a20203c6361633a546178546f74616c3e0a202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a202020203c6361633a546178537562746f74616c3e0a2020202020203c6362633a54617861626c65416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a54617861626c65416d6f756e743e0a2020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c6361633a54617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a54617843617465676f72793e0a202020203c2f6361633a546178537562746f74616c3e0a20203c2f6361633a546178546f74616c3e0a20203c6361633a4c6567616c4d6f6e6574617279546f74616c3e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a202020203c6362633a546178496e636c7573697665416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a546178496e636c7573697665416d6f756e743e0a202020203c6362633a50617961626c65416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a50617961626c65416d6f756e743e0a20203c2f6361633a4c6567616c4d6f6e6574617279546f74616c3e0a20203c6361633a496e766f6963654c696e653e0a202020203c6362633a49443e313c2f6362633a49443e0a202020203c6362633a496e766f696365645175616e7469747920756e6974436f64653d22483837223e343c2f6362633a496e766f696365645175616e746974793e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6361633a4974656d3e0a2020202020203c6362633a4465736372697074696f6e3e42726173732c203230206d6d3c2f6362633a4465736372697074696f6e3e0a2020202020203c6362633a4e616d653e447269702076616c76653c2f6362633a4e616d653e0a2020202020203c6361633a436c617373696669656454617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a436c617373696669656454617843617465676f72793e0a202020203c2f6361633a4974656d3e0a202020203c6361633a50726963653e0a2020202020203c6362633a5072696365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a5072696365416d6f756e743e0a2020202020203c6362633a426173655175616e746974793e313c2f6362633a426173655175616e746974793e0a2020202020203c6361633a416c6c6f77616e63654368617267653e0a20202020202020203c6362633a436861726765496e64696361746f723e66616c73653c2f6362633a436861726765496e64696361746f723e0a20202020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e302e30303c2f6362633a416d6f756e743e0a20202020202020203c6362633a42617365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a42617365416d6f756e743e0a2020202020203c2f6361633a416c6c6f77616e63654368617267653e0a202020203c2f6361633a50726963653e0a202020203c6361633a4974656d5072696365457874656e73696f6e3e0a2020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a416d6f756e743e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a202020203c2f6361633a4974656d5072696365457874656e73696f6e3e0a20203c2f6361633a496e766f6963654c696e653e0a3c2f496e766f6963653e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', '797087c76b907602fcc4fd6a53107be7d79dc034034278626d1fb168a79243dc', 1736, 6483);
INSERT INTO ledger.artifacts VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', '{"id":"فاتورة/1-FAIL-TRANSPORT","uuid":"f2455a71-9c0f-48ba-aa84-a29c782a7443","issueDate":"2026-11-16","currencyCode":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","endpoint":{"scheme":"0235","value":"1000000001"},"taxRegistrationId":"100000000100003","legalRegistrationId":"TL-558201","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Dubai Economy and Tourism","address":{"addressLine1":"14 Al Quoz Street","city":"Dubai","countrySubdivision":"DXB","countryCode":"AE"}},"buyer":{"name":"مزارع النخيل Palm Farms","endpoint":{"scheme":"0235","value":"1000000002"},"taxRegistrationId":"100000000200003","legalRegistrationId":"CN-104477","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Abu Dhabi Registration Authority","address":{"addressLine1":"7 Oasis Road","city":"Al Ain","countrySubdivision":"AUH","countryCode":"AE"}},"lines":[{"id":"1","quantity":"4","unitOfMeasureCode":"H87","netAmount":"200.00","itemNetPrice":"50.00","itemGrossPrice":"50.00","itemPriceBaseQuantity":"1","itemTaxCategoryCode":"S","itemTaxRate":"5","vatLineAmountAed":"10.00","lineAmountAed":"210.00","itemName":"Drip valve","itemDescription":"Brass, 20 mm"}],"taxBreakdown":[{"taxableAmount":"200.00","taxAmount":"10.00","categoryCode":"S","rate":"5"}],"totals":{"lineNetTotal":"200.00","taxExclusiveAmount":"200.00","taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","amountDueForPayment":"210.00"},"documentKind":"tax-invoice","paymentDueDate":"2026-12-16","paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE460090000000123456789"}', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030313c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030323c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323c2f5374616e646172643e0a202020203c5479706556657273696f6e3e322e313c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e30316132616532612d393230332d373030302d386236352d3538666539383563363737353c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e496e766f6963653c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431373a30353a35352e3230335a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323a3a496e766f696365232375726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313a3a322e313c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e706570706f6c2d646f63747970652d77696c64636172643c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a6269733a62696c6c696e673c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f544f3c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e303234323a3030303030312d53414e44424f583c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e69736f363532332d6163746f7269642d757069733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f545950453c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e414c574159535f53454e443c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c496e766f69636520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a20203c6362633a50726f66696c65457865637574696f6e49443e30303030303030303c2f6362633a50726f66696c65457865637574696f6e49443e0a20203c6362633a49443ed981d8a7d8aad988d8b1d8a92f312d4641494c2d5452414e53504f52543c2f6362633a49443e0a20203c6362633a555549443e66323435356137312d396330662d343862612d616138342d6132396337383261373434333c2f6362633a555549443e0a20203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a20203c6362633a447565446174653e323032362d31322d31363c2f6362633a447565446174653e0a20203c6362633a496e766f69636554797065436f64653e3338303c2f6362633a496e766f69636554797065436f64653e0a20203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a20203c6361633a4163636f756e74696e67537570706c69657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e313420416c2051756f7a205374726565743c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e44756261693c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4458423c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e4f617369732049727269676174696f6e20537570706c696573204c4c433c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2244756261692045636f6e6f6d7920616e6420546f757269736d223e544c2d3535383230313c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a20203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e37204f6173697320526f61643c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e416c2041696e3c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4155483c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653ed985d8b2d8a7d8b1d8b920d8a7d984d986d8aed98ad9842050616c6d204661726d733c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2241627520446861626920526567697374726174696f6e20417574686f72697479223e434e2d3130343437373c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a20203c6361633a5061796d656e744d65616e733e0a202020203c6362633a5061796d656e744d65616e73436f64653e33303c2f6362633a5061796d656e744d65616e73436f64653e0a202020203c6361633a506179656546696e616e6369616c4163636f756e743e0a2020202020203c6362633a49443e41453436303039303030303030303132333435363738393c2f6362633a49443e0a202020203c2f6361633a506179656546696e616e6369616c4163636f756e743e0a20203c2f6361633a5061796d656e744d65616e733e0a20203c6361633a546178546f74616c3e0a202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a202020203c6361633a546178537562746f74616c3e0a2020202020203c6362633a54617861626c65416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a54617861626c65416d6f756e743e0a2020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c6361633a54617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a54617843617465676f72793e0a202020203c2f6361633a546178537562746f74616c3e0a20203c2f6361633a546178546f74616c3e0a20203c6361633a4c6567616c4d6f6e6574617279546f74616c3e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a202020203c6362633a546178496e636c7573697665416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a546178496e636c7573697665416d6f756e743e0a202020203c6362633a50617961626c65416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a50617961626c65416d6f756e743e0a20203c2f6361633a4c6567616c4d6f6e6574617279546f74616c3e0a20203c6361633a496e766f6963654c696e653e0a202020203c6362633a49443e313c2f6362633a49443e0a202020203c6362633a496e766f696365645175616e7469747920756e6974436f64653d22483837223e343c2f6362633a496e766f696365645175616e746974793e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6361633a4974656d3e0a2020202020203c6362633a4465736372697074696f6e3e42726173732c203230206d6d3c2f6362633a4465736372697074696f6e3e0a2020202020203c6362633a4e616d653e447269702076616c76653c2f6362633a4e616d653e0a2020202020203c6361633a436c617373696669656454617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a436c617373696669656454617843617465676f72793e0a202020203c2f6361633a4974656d3e0a202020203c6361633a50726963653e0a2020202020203c6362633a5072696365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a5072696365416d6f756e743e0a2020202020203c6362633a426173655175616e746974793e313c2f6362633a426173655175616e746974793e0a2020202020203c6361633a416c6c6f77616e63654368617267653e0a20202020202020203c6362633a436861726765496e64696361746f723e66616c73653c2f6362633a436861726765496e64696361746f723e0a20202020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e302e30303c2f6362633a416d6f756e743e0a20202020202020203c6362633a42617365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a42617365416d6f756e743e0a2020202020203c2f6361633a416c6c6f77616e63654368617267653e0a202020203c2f6361633a50726963653e0a202020203c6361633a4974656d5072696365457874656e73696f6e3e0a2020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a416d6f756e743e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a202020203c2f6361633a4974656d5072696365457874656e73696f6e3e0a20203c2f6361633a496e766f6963654c696e653e0a3c2f496e766f6963653e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', '379a8a9625e0ca5c6562e804f6c6edacf29a759f4e846981ef8d07a4980b883e', 1736, 6505);
INSERT INTO ledger.artifacts VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', '{"specificationIdentifier":"urn:peppol:pint:billing-1@ae-1","businessProcessType":"urn:peppol:bis:billing","transactionTypeCode":"00000000","id":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","issueDate":"2026-11-16","paymentDueDate":"2026-12-16","typeCode":"380","currencyCode":"AED","seller":{"endpoint":{"value":"1000000001","scheme":"0235"},"address":{"addressLine1":"14 Al Quoz Street","city":"Dubai","countrySubdivision":"DXB","countryCode":"AE"},"taxRegistrationId":"100000000100003","taxSchemeCode":"VAT","name":"Oasis Irrigation Supplies LLC","legalRegistrationId":"TL-558201","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Dubai Economy and Tourism"},"buyer":{"endpoint":{"value":"1000000002","scheme":"0235"},"address":{"addressLine1":"7 Oasis Road","city":"Al Ain","countrySubdivision":"AUH","countryCode":"AE"},"taxRegistrationId":"100000000200003","taxSchemeCode":"VAT","name":"مزارع النخيل Palm Farms","legalRegistrationId":"CN-104477","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Abu Dhabi Registration Authority"},"paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE460090000000123456789","totals":{"taxTotalAmount":"10.00","lineNetTotal":"200.00","taxExclusiveAmount":"200.00","taxInclusiveAmount":"210.00","amountDueForPayment":"210.00"},"taxBreakdown":[{"taxableAmount":"200.00","taxAmount":"10.00","categoryCode":"S","rate":"5"}],"lines":[{"id":"1","quantity":"4","unitOfMeasureCode":"H87","netAmount":"200.00","itemDescription":"Brass, 20 mm","itemName":"Drip valve","itemTaxCategoryCode":"S","itemTaxRate":"5","itemNetPrice":"50.00","itemPriceBaseQuantity":"1","itemGrossPrice":"50.00","lineAmountAed":"210.00","vatLineAmountAed":"10.00"}],"documentKind":"tax-invoice","billingMode":"standard"}', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030313c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030323c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323c2f5374616e646172643e0a202020203c5479706556657273696f6e3e322e313c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e30316132616532612d393164312d373030302d396339622d3834653463333633353136333c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e496e766f6963653c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431373a30353a35352e3135335a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323a3a496e766f696365232375726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313a3a322e313c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e706570706f6c2d646f63747970652d77696c64636172643c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a6269733a62696c6c696e673c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f544f3c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e303234323a3030303030312d53414e44424f583c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e69736f363532332d6163746f7269642d757069733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f545950453c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e414c574159535f53454e443c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c496e766f69636520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a20203c6362633a50726f66696c65457865637574696f6e49443e30303030303030303c2f6362633a50726f66696c65457865637574696f6e49443e0a20203c6362633a49443e46495253542d313c2f6362633a49443e0a20203c6362633a555549443e64336164626661342d663739362d343339652d623035622d3661323832323538316463353c2f6362633a555549443e0a20203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a20203c6362633a447565446174653e323032362d31322d31363c2f6362633a447565446174653e0a20203c6362633a496e766f69636554797065436f64653e3338303c2f6362633a496e766f69636554797065436f64653e0a20203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a20203c6361633a4163636f756e74696e67537570706c69657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e313420416c2051756f7a205374726565743c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e44756261693c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4458423c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e4f617369732049727269676174696f6e20537570706c696573204c4c433c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2244756261692045636f6e6f6d7920616e6420546f757269736d223e544c2d3535383230313c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a20203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e37204f6173697320526f61643c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e416c2041696e3c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4155483c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653ed985d8b2d8a7d8b1d8b920d8a7d984d986d8aed98ad9842050616c6d204661726d733c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2241627520446861626920526567697374726174696f6e20417574686f72697479223e434e2d3130343437373c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a20203c6361633a5061796d656e744d65616e733e0a202020203c6362633a5061796d656e744d65616e73436f64653e33303c2f6362633a5061796d656e744d65616e73436f64653e0a202020203c6361633a506179656546696e616e6369616c4163636f756e743e0a2020202020203c6362633a49443e41453436303039303030303030303132333435363738393c2f6362633a49443e0a202020203c2f6361633a506179656546696e616e6369616c4163636f756e743e0a20203c2f6361633a5061796d656e744d65616e733e0a20203c6361633a546178546f74616c3e0a202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a202020203c6361633a546178537562746f74616c3e0a2020202020203c6362633a54617861626c65416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a54617861626c65416d6f756e743e0a2020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c6361633a54617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a54617843617465676f72793e0a202020203c2f6361633a546178537562746f74616c3e0a20203c2f6361633a546178546f74616c3e0a20203c6361633a4c6567616c4d6f6e6574617279546f74616c3e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a202020203c6362633a546178496e636c7573697665416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a546178496e636c7573697665416d6f756e743e0a202020203c6362633a50617961626c65416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a50617961626c65416d6f756e743e0a20203c2f6361633a4c6567616c4d6f6e6574617279546f74616c3e0a20203c6361633a496e766f6963654c696e653e0a202020203c6362633a49443e313c2f6362633a49443e0a202020203c6362633a496e766f696365645175616e7469747920756e6974436f64653d22483837223e343c2f6362633a496e766f696365645175616e746974793e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6361633a4974656d3e0a2020202020203c6362633a4465736372697074696f6e3e42726173732c203230206d6d3c2f6362633a4465736372697074696f6e3e0a2020202020203c6362633a4e616d653e447269702076616c76653c2f6362633a4e616d653e0a2020202020203c6361633a436c617373696669656454617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a436c617373696669656454617843617465676f72793e0a202020203c2f6361633a4974656d3e0a202020203c6361633a50726963653e0a2020202020203c6362633a5072696365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a5072696365416d6f756e743e0a2020202020203c6362633a426173655175616e746974793e313c2f6362633a426173655175616e746974793e0a2020202020203c6361633a416c6c6f77616e63654368617267653e0a20202020202020203c6362633a436861726765496e64696361746f723e66616c73653c2f6362633a436861726765496e64696361746f723e0a20202020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e302e30303c2f6362633a416d6f756e743e0a20202020202020203c6362633a42617365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a42617365416d6f756e743e0a2020202020203c2f6361633a416c6c6f77616e63654368617267653e0a202020203c2f6361633a50726963653e0a202020203c6361633a4974656d5072696365457874656e73696f6e3e0a2020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a416d6f756e743e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a202020203c2f6361633a4974656d5072696365457874656e73696f6e3e0a20203c2f6361633a496e766f6963654c696e653e0a3c2f496e766f6963653e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', '797087c76b907602fcc4fd6a53107be7d79dc034034278626d1fb168a79243dc', NULL, NULL);
INSERT INTO ledger.artifacts VALUES ('demo', 'WAITING', '{"id":"WAITING","uuid":"77806022-42c4-4e02-a57e-05554a7764e7","issueDate":"2026-11-16","currencyCode":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","endpoint":{"scheme":"0235","value":"1000000001"},"taxRegistrationId":"100000000100003","legalRegistrationId":"TL-558201","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Dubai Economy and Tourism","address":{"addressLine1":"14 Al Quoz Street","city":"Dubai","countrySubdivision":"DXB","countryCode":"AE"}},"buyer":{"name":"مزارع النخيل Palm Farms","endpoint":{"scheme":"0235","value":"1000000002"},"taxRegistrationId":"100000000200003","legalRegistrationId":"CN-104477","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Abu Dhabi Registration Authority","address":{"addressLine1":"7 Oasis Road","city":"Al Ain","countrySubdivision":"AUH","countryCode":"AE"}},"lines":[{"id":"1","quantity":"4","unitOfMeasureCode":"H87","netAmount":"200.00","itemNetPrice":"50.00","itemGrossPrice":"50.00","itemPriceBaseQuantity":"1","itemTaxCategoryCode":"S","itemTaxRate":"5","vatLineAmountAed":"10.00","lineAmountAed":"210.00","itemName":"Drip valve","itemDescription":"Brass, 20 mm"}],"taxBreakdown":[{"taxableAmount":"200.00","taxAmount":"10.00","categoryCode":"S","rate":"5"}],"totals":{"lineNetTotal":"200.00","taxExclusiveAmount":"200.00","taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","amountDueForPayment":"210.00"},"documentKind":"tax-invoice","paymentDueDate":"2026-12-16","paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE460090000000123456789"}', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030313c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030323c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323c2f5374616e646172643e0a202020203c5479706556657273696f6e3e322e313c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e30316132616532612d393437362d373030302d383832362d3166386231353066346235363c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e496e766f6963653c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431373a30353a35352e3833305a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d323a3a496e766f696365232375726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313a3a322e313c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e706570706f6c2d646f63747970652d77696c64636172643c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a6269733a62696c6c696e673c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f544f3c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e303234323a3030303030312d53414e44424f583c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e69736f363532332d6163746f7269642d757069733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f545950453c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e414c574159535f53454e443c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c496e766f69636520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a20203c6362633a50726f66696c65457865637574696f6e49443e30303030303030303c2f6362633a50726f66696c65457865637574696f6e49443e0a20203c6362633a49443e57414954494e473c2f6362633a49443e0a20203c6362633a555549443e37373830363032322d343263342d346530322d613537652d3035353534613737363465373c2f6362633a555549443e0a20203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a20203c6362633a447565446174653e323032362d31322d31363c2f6362633a447565446174653e0a20203c6362633a496e766f69636554797065436f64653e3338303c2f6362633a496e766f69636554797065436f64653e0a20203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a20203c6361633a4163636f756e74696e67537570706c69657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e313420416c2051756f7a205374726565743c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e44756261693c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4458423c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e4f617369732049727269676174696f6e20537570706c696573204c4c433c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2244756261692045636f6e6f6d7920616e6420546f757269736d223e544c2d3535383230313c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a20203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e37204f6173697320526f61643c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e416c2041696e3c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4155483c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653ed985d8b2d8a7d8b1d8b920d8a7d984d986d8aed98ad9842050616c6d204661726d733c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2241627520446861626920526567697374726174696f6e20417574686f72697479223e434e2d3130343437373c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a20203c6361633a5061796d656e744d65616e733e0a202020203c6362633a5061796d656e744d65616e73436f64653e33303c2f6362633a5061796d656e744d65616e73436f64653e0a202020203c6361633a506179656546696e616e6369616c4163636f756e743e0a2020202020203c6362633a49443e41453436303039303030303030303132333435363738393c2f6362633a49443e0a202020203c2f6361633a506179656546696e616e6369616c4163636f756e743e0a20203c2f6361633a5061796d656e744d65616e733e0a20203c6361633a546178546f74616c3e0a202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a202020203c6361633a546178537562746f74616c3e0a2020202020203c6362633a54617861626c65416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a54617861626c65416d6f756e743e0a2020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c6361633a54617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a54617843617465676f72793e0a202020203c2f6361633a546178537562746f74616c3e0a20203c2f6361633a546178546f74616c3e0a20203c6361633a4c6567616c4d6f6e6574617279546f74616c3e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a202020203c6362633a546178496e636c7573697665416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a546178496e636c7573697665416d6f756e743e0a202020203c6362633a50617961626c65416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a50617961626c65416d6f756e743e0a20203c2f6361633a4c6567616c4d6f6e6574617279546f74616c3e0a20203c6361633a496e766f6963654c696e653e0a202020203c6362633a49443e313c2f6362633a49443e0a202020203c6362633a496e766f696365645175616e7469747920756e6974436f64653d22483837223e343c2f6362633a496e766f696365645175616e746974793e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6361633a4974656d3e0a2020202020203c6362633a4465736372697074696f6e3e42726173732c203230206d6d3c2f6362633a4465736372697074696f6e3e0a2020202020203c6362633a4e616d653e447269702076616c76653c2f6362633a4e616d653e0a2020202020203c6361633a436c617373696669656454617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a436c617373696669656454617843617465676f72793e0a202020203c2f6361633a4974656d3e0a202020203c6361633a50726963653e0a2020202020203c6362633a5072696365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a5072696365416d6f756e743e0a2020202020203c6362633a426173655175616e746974793e313c2f6362633a426173655175616e746974793e0a2020202020203c6361633a416c6c6f77616e63654368617267653e0a20202020202020203c6362633a436861726765496e64696361746f723e66616c73653c2f6362633a436861726765496e64696361746f723e0a20202020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e302e30303c2f6362633a416d6f756e743e0a20202020202020203c6362633a42617365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a42617365416d6f756e743e0a2020202020203c2f6361633a416c6c6f77616e63654368617267653e0a202020203c2f6361633a50726963653e0a202020203c6361633a4974656d5072696365457874656e73696f6e3e0a2020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a416d6f756e743e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a202020203c2f6361633a4974656d5072696365457874656e73696f6e3e0a20203c2f6361633a496e766f6963654c696e653e0a3c2f496e766f6963653e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', 'c63bb6ea7ca793ddb47493a74eb2bbbb201403ca59b8016103e51a7c0bb28e3c', 1736, 6483);


INSERT INTO ledger.consumed_events VALUES ('01a2ae2a-9234-7001-8d7c-e5d31743827f', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2ae2a-927f-7001-b608-9c3b3c98cfd0', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2ae2a-92d2-7000-9c1c-c34077f73920', 'submitted-reports');
INSERT INTO ledger.consumed_events VALUES ('01a2ae2a-9313-7001-9b96-4980e808bbe0', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2ae2a-9338-7001-bc1f-78f952c691bd', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2ae2a-9338-7002-9e02-3935b2f17c2b', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2ae2a-935f-7001-83f4-28c5c8eff0a9', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2ae2a-9324-7000-a055-362b97f79216', 'submitted-reports');
INSERT INTO ledger.consumed_events VALUES ('01a2ae2a-9343-7000-b824-79504024a67c', 'submitted-reports');


INSERT INTO ledger.controls VALUES (true, true, NULL);


INSERT INTO ledger.documents VALUES ('demo', 'FIRST-1', 'outbound', 'd3adbfa4-f796-439e-b05b-6a2822581dc5', 'cf0d1d51cdb4504568f9a9a0028fa90eaffd2d8d59f298877da8a80cd88d1894', NULL, 'normal', 'uae-routes-2026-12@provisional', 'pint-ae-1.0.4', false, '0235:1000000001', '01a2ae2a-91d1-7000-9c9b-84e4c3635163', '{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}],"cancellationKey":"f61926f053d5f4f501f0c40bfc64d0bfecdaf5cbd25eb7b1d0e31e1c8c811845"}', NULL, NULL, NULL, NULL, '2026-12-25 17:05:55.153+00', '01a2ae2a-91d1-7001-91b2-bb3a154a8237');
INSERT INTO ledger.documents VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', 'outbound', 'f2455a71-9c0f-48ba-aa84-a29c782a7443', '22b6fdf57c44fc87ad479c1dab36dfd0522ad975232acc755eeea140b081ec50', NULL, 'normal', 'uae-routes-2026-12@provisional', 'pint-ae-1.0.4', false, '0235:1000000001', '01a2ae2a-9203-7000-8b65-58fe985c6775', '{"invoiceId":"فاتورة/1-FAIL-TRANSPORT","uuid":"f2455a71-9c0f-48ba-aa84-a29c782a7443","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}],"cancellationKey":"5043f1e944a38ab7ff942dc842ea673501af1606b1f94124a5f1aa28fbb85f0b"}', NULL, NULL, NULL, NULL, '2026-12-25 17:05:55.203+00', '01a2ae2a-9203-7001-9c40-282d0ee300ae');
INSERT INTO ledger.documents VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'inbound', NULL, '438ed9ca9415dc0cf3c758c30a0e4f30fb3213e9bbb7466659a1274f1bbbb0c5', NULL, 'normal', 'uae-routes-2026-12@provisional', 'pint-ae-1.0.4', false, '0235:1000000002', '01a2ae2a-91d1-7000-9c9b-84e4c3635163', '{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}', NULL, NULL, NULL, NULL, '2026-12-25 17:05:55.341+00', NULL);
INSERT INTO ledger.documents VALUES ('demo', 'WAITING', 'outbound', '77806022-42c4-4e02-a57e-05554a7764e7', '16f74fa50fbeb019d543f126e990a2b9eb8d6316fb653facc934132b5c1fb801', NULL, 'normal', 'uae-routes-2026-12@provisional', 'pint-ae-1.0.4', false, '0235:1000000001', '01a2ae2a-9476-7000-8826-1f8b150f4b56', '{"invoiceId":"WAITING","uuid":"77806022-42c4-4e02-a57e-05554a7764e7","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}],"cancellationKey":"63a8116f0ef8931ad057f23d4b18f5af6a5879ab2e3b71f4999e03f8c3815f3e"}', NULL, NULL, NULL, NULL, '2026-12-25 17:05:55.83+00', '01a2ae2a-9476-7001-9427-1cab1c5f3cbf');


INSERT INTO ledger.jobs VALUES ('dispatch', 'demo', '01a2ae2a-9476-7000-8826-1f8b150f4b56', '{"integrationId":"WAITING"}', '0c302092-7493-49b0-994c-f13996532e3f', '2026-12-25 17:05:55.830921+00', NULL, 0, 0, NULL, '2026-12-25 17:05:55.830921+00', 6512);


INSERT INTO ledger.legs VALUES ('demo', 'FIRST-1', 'TRANSPORT', 'DELIVERED', 2, 0, '[]', '2026-12-25 17:05:55.314+00', '2026-12-25 17:05:55.314+00');
INSERT INTO ledger.legs VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', 'TRANSPORT', 'TRANSMISSION_FAILED', 2, 0, '[]', '2026-12-25 17:05:55.409+00', '2026-12-25 17:05:55.409+00');
INSERT INTO ledger.legs VALUES ('demo', 'FIRST-1', 'C5_C2', 'REPORTED', 2, 0, '[]', '2026-12-25 17:05:55.525+00', '2026-12-25 17:05:55.525+00');
INSERT INTO ledger.legs VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', 'C5_C2', 'REPORTED', 2, 0, '[]', '2026-12-25 17:05:55.583+00', '2026-12-25 17:05:55.583+00');
INSERT INTO ledger.legs VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'C5_C3', 'REPORTED', 2, 0, '[]', '2026-12-25 17:05:55.583+00', '2026-12-25 17:05:55.583+00');
INSERT INTO ledger.legs VALUES ('demo', 'WAITING', 'TRANSPORT', 'PENDING', 1, 0, '[]', '2026-12-25 17:05:55.831+00', '2026-12-25 17:05:55.831+00');


INSERT INTO ledger.published_events VALUES ('01a2ae2a-91d3-7000-bd6e-96b1ac285fae', '[{"schemaVersion":1,"id":"01a2ae2a-91d2-7000-9c3b-526703228b3f","type":"document.admitted","tenantId":"demo","subject":"FIRST-1","occurredAt":"2026-12-25T17:05:55.154Z","requestId":"aeac758b-e757-45c1-aac1-adb2f5c3dad1","data":{"document":{"integrationId":"FIRST-1","revision":1,"direction":"outbound","createdAt":"2026-12-25T17:05:55.153Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"PENDING"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}],"cancellationKey":"f61926f053d5f4f501f0c40bfc64d0bfecdaf5cbd25eb7b1d0e31e1c8c811845"}},"actor":"erp-a7ee9d07c0a54b0a04b9","xmlSha256":"797087c76b907602fcc4fd6a53107be7d79dc034034278626d1fb168a79243dc","size":6512,"rulePackId":"pint-ae-1.0.4"}}]', '2026-12-25 17:05:55.181954+00');
INSERT INTO ledger.published_events VALUES ('01a2ae2a-9204-7000-a006-8e28a1a55d11', '[{"schemaVersion":1,"id":"01a2ae2a-9203-7002-8361-d96971b010cd","type":"document.admitted","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2026-12-25T17:05:55.203Z","requestId":"cb91d044-720e-4720-8b51-bcee26934318","data":{"document":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","revision":1,"direction":"outbound","createdAt":"2026-12-25T17:05:55.203Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"PENDING"}],"header":{"invoiceId":"فاتورة/1-FAIL-TRANSPORT","uuid":"f2455a71-9c0f-48ba-aa84-a29c782a7443","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}],"cancellationKey":"5043f1e944a38ab7ff942dc842ea673501af1606b1f94124a5f1aa28fbb85f0b"}},"actor":"erp-a7ee9d07c0a54b0a04b9","xmlSha256":"379a8a9625e0ca5c6562e804f6c6edacf29a759f4e846981ef8d07a4980b883e","size":6534,"rulePackId":"pint-ae-1.0.4"}}]', '2026-12-25 17:05:55.254756+00');
INSERT INTO ledger.published_events VALUES ('01a2ae2a-920d-7002-98df-b86412bdd6a0', '[{"schemaVersion":1,"id":"01a2ae2a-920d-7000-be41-a95bd6fc8c4a","type":"leg.changed","tenantId":"demo","subject":"FIRST-1","occurredAt":"2026-12-25T17:05:55.213Z","requestId":"aeac758b-e757-45c1-aac1-adb2f5c3dad1","data":{"document":{"integrationId":"FIRST-1","revision":2,"direction":"outbound","createdAt":"2026-12-25T17:05:55.153Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"PENDING"},{"leg":"C5_C2","state":"PENDING"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}],"cancellationKey":"f61926f053d5f4f501f0c40bfc64d0bfecdaf5cbd25eb7b1d0e31e1c8c811845"}},"leg":"C5_C2","state":"PENDING","previousState":null,"reopenEpoch":0,"actor":"falaj"}},{"schemaVersion":1,"id":"01a2ae2a-920d-7001-9d5b-3feb4be375e0","type":"report.requested","tenantId":"demo","subject":"FIRST-1","occurredAt":"2026-12-25T17:05:55.213Z","requestId":"aeac758b-e757-45c1-aac1-adb2f5c3dad1","data":{"integrationId":"FIRST-1","backendTxId":"01a2ae2a-91d1-7001-91b2-bb3a154a8237","leg":"C5_C2","reporterId":"0235:1000000001","documentTxId":"01a2ae2a-91d1-7000-9c9b-84e4c3635163","rejected":false,"size":6512,"overdue":false}}]', '2026-12-25 17:05:55.254756+00');
INSERT INTO ledger.published_events VALUES ('01a2ae2a-926a-7002-baad-d76bdf899f76', '[{"schemaVersion":1,"id":"01a2ae2a-926a-7000-a92f-6683f01a3422","type":"leg.changed","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2026-12-25T17:05:55.306Z","requestId":"cb91d044-720e-4720-8b51-bcee26934318","data":{"document":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","revision":2,"direction":"outbound","createdAt":"2026-12-25T17:05:55.203Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"PENDING"},{"leg":"C5_C2","state":"PENDING"}],"header":{"invoiceId":"فاتورة/1-FAIL-TRANSPORT","uuid":"f2455a71-9c0f-48ba-aa84-a29c782a7443","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}],"cancellationKey":"5043f1e944a38ab7ff942dc842ea673501af1606b1f94124a5f1aa28fbb85f0b"}},"leg":"C5_C2","state":"PENDING","previousState":null,"reopenEpoch":0,"actor":"falaj"}},{"schemaVersion":1,"id":"01a2ae2a-926a-7001-b34d-ea5e6fa2c22e","type":"report.requested","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2026-12-25T17:05:55.306Z","requestId":"cb91d044-720e-4720-8b51-bcee26934318","data":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","backendTxId":"01a2ae2a-9203-7001-9c40-282d0ee300ae","leg":"C5_C2","reporterId":"0235:1000000001","documentTxId":"01a2ae2a-9203-7000-8b65-58fe985c6775","rejected":false,"size":6534,"overdue":false}}]', '2026-12-25 17:05:55.346202+00');
INSERT INTO ledger.published_events VALUES ('01a2ae2a-9281-7001-872a-c924bfe20a69', '[{"schemaVersion":1,"id":"01a2ae2a-9281-7000-a8c7-4f6541c6af1b","type":"leg.changed","tenantId":"demo","subject":"FIRST-1","occurredAt":"2026-12-25T17:05:55.329Z","requestId":"0790e8c1-a787-4030-8260-0f47b7f957dd","data":{"document":{"integrationId":"FIRST-1","revision":3,"direction":"outbound","createdAt":"2026-12-25T17:05:55.153Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"DELIVERED"},{"leg":"C5_C2","state":"PENDING"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}],"cancellationKey":"f61926f053d5f4f501f0c40bfc64d0bfecdaf5cbd25eb7b1d0e31e1c8c811845"}},"leg":"TRANSPORT","state":"DELIVERED","previousState":"PENDING","reopenEpoch":0,"actor":"network"}}]', '2026-12-25 17:05:55.377179+00');
INSERT INTO ledger.published_events VALUES ('01a2ae2a-928d-7004-a5d6-2a0064b20026', '[{"schemaVersion":1,"id":"01a2ae2a-928d-7001-889b-b57ca8e6e81f","type":"document.received","tenantId":"demo-buyer","subject":"in-29d1891a9132fe34ff9e34dc777f2fb3","occurredAt":"2026-12-25T17:05:55.341Z","requestId":"527f23aa-7cd0-47ef-b4ad-500bc5c6efa9","data":{"document":{"integrationId":"in-29d1891a9132fe34ff9e34dc777f2fb3","revision":1,"direction":"inbound","createdAt":"2026-12-25T17:05:55.341Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"C5_C3","state":"PENDING"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"actor":"0235:1000000001","xmlSha256":"797087c76b907602fcc4fd6a53107be7d79dc034034278626d1fb168a79243dc","size":6512,"rulePackId":"pint-ae-1.0.4"}},{"schemaVersion":1,"id":"01a2ae2a-928d-7003-b147-440502a57a89","type":"report.requested","tenantId":"demo-buyer","subject":"in-29d1891a9132fe34ff9e34dc777f2fb3","occurredAt":"2026-12-25T17:05:55.341Z","requestId":"527f23aa-7cd0-47ef-b4ad-500bc5c6efa9","data":{"integrationId":"in-29d1891a9132fe34ff9e34dc777f2fb3","backendTxId":"01a2ae2a-928d-7000-b8c2-662064b8face","leg":"C5_C3","reporterId":"0235:1000000002","documentTxId":"01a2ae2a-91d1-7000-9c9b-84e4c3635163","rejected":false,"size":6512,"overdue":false}}]', '2026-12-25 17:05:55.377179+00');
INSERT INTO ledger.published_events VALUES ('01a2ae2a-92ee-7002-953e-8d2eb21792bd', '[{"schemaVersion":1,"id":"01a2ae2a-92ee-7001-adc8-f05486f8046a","type":"leg.changed","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2026-12-25T17:05:55.438Z","requestId":"4c4e9192-9a2d-4aca-bd31-9cca2a1aa54f","data":{"document":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","revision":3,"direction":"outbound","createdAt":"2026-12-25T17:05:55.203Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"failed","legs":[{"leg":"TRANSPORT","state":"TRANSMISSION_FAILED"},{"leg":"C5_C2","state":"PENDING"}],"header":{"invoiceId":"فاتورة/1-FAIL-TRANSPORT","uuid":"f2455a71-9c0f-48ba-aa84-a29c782a7443","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}],"cancellationKey":"5043f1e944a38ab7ff942dc842ea673501af1606b1f94124a5f1aa28fbb85f0b"}},"leg":"TRANSPORT","state":"TRANSMISSION_FAILED","previousState":"PENDING","reopenEpoch":0,"actor":"network"}}]', '2026-12-25 17:05:55.501915+00');
INSERT INTO ledger.published_events VALUES ('01a2ae2a-9363-7000-a43e-3aab345e3404', '[{"schemaVersion":1,"id":"01a2ae2a-9362-7000-a4a0-b0f64f96f216","type":"leg.changed","tenantId":"demo","subject":"FIRST-1","occurredAt":"2026-12-25T17:05:55.554Z","requestId":"71fddaf3-c33d-4368-9660-a1b07bb9b9e2","data":{"document":{"integrationId":"FIRST-1","revision":4,"direction":"outbound","createdAt":"2026-12-25T17:05:55.153Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"compliant","legs":[{"leg":"TRANSPORT","state":"DELIVERED"},{"leg":"C5_C2","state":"REPORTED"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}],"cancellationKey":"f61926f053d5f4f501f0c40bfc64d0bfecdaf5cbd25eb7b1d0e31e1c8c811845"}},"leg":"C5_C2","state":"REPORTED","previousState":"PENDING","reopenEpoch":0,"actor":"network"}}]', '2026-12-25 17:05:55.587183+00');
INSERT INTO ledger.published_events VALUES ('01a2ae2a-9385-7002-a034-60a20c9f3690', '[{"schemaVersion":1,"id":"01a2ae2a-9385-7000-97af-711a5a46ccba","type":"leg.changed","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2026-12-25T17:05:55.589Z","requestId":"133c9c2b-8014-4e31-96ee-98180e238871","data":{"document":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","revision":4,"direction":"outbound","createdAt":"2026-12-25T17:05:55.203Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"failed","legs":[{"leg":"TRANSPORT","state":"TRANSMISSION_FAILED"},{"leg":"C5_C2","state":"REPORTED"}],"header":{"invoiceId":"فاتورة/1-FAIL-TRANSPORT","uuid":"f2455a71-9c0f-48ba-aa84-a29c782a7443","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}],"cancellationKey":"5043f1e944a38ab7ff942dc842ea673501af1606b1f94124a5f1aa28fbb85f0b"}},"leg":"C5_C2","state":"REPORTED","previousState":"PENDING","reopenEpoch":0,"actor":"network"}},{"schemaVersion":1,"id":"01a2ae2a-9385-7001-be44-e9d8733055cc","type":"leg.changed","tenantId":"demo-buyer","subject":"in-29d1891a9132fe34ff9e34dc777f2fb3","occurredAt":"2026-12-25T17:05:55.589Z","requestId":"d8d459ff-3218-4835-aef7-e5de0a7a5f9c","data":{"document":{"integrationId":"in-29d1891a9132fe34ff9e34dc777f2fb3","revision":2,"direction":"inbound","createdAt":"2026-12-25T17:05:55.341Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"compliant","legs":[{"leg":"C5_C3","state":"REPORTED"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"leg":"C5_C3","state":"REPORTED","previousState":"PENDING","reopenEpoch":0,"actor":"network"}}]', '2026-12-25 17:05:55.618684+00');
INSERT INTO ledger.published_events VALUES ('01a2ae2a-9476-7004-af1a-900995d6ce0f', '[{"schemaVersion":1,"id":"01a2ae2a-9476-7002-beb3-500179871fbe","type":"document.admitted","tenantId":"demo","subject":"WAITING","occurredAt":"2026-12-25T17:05:55.830Z","requestId":"0c302092-7493-49b0-994c-f13996532e3f","data":{"document":{"integrationId":"WAITING","revision":1,"direction":"outbound","createdAt":"2026-12-25T17:05:55.830Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"PENDING"}],"header":{"invoiceId":"WAITING","uuid":"77806022-42c4-4e02-a57e-05554a7764e7","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}],"cancellationKey":"63a8116f0ef8931ad057f23d4b18f5af6a5879ab2e3b71f4999e03f8c3815f3e"}},"actor":"erp-a7ee9d07c0a54b0a04b9","xmlSha256":"c63bb6ea7ca793ddb47493a74eb2bbbb201403ca59b8016103e51a7c0bb28e3c","size":6512,"rulePackId":"pint-ae-1.0.4"}}]', '2026-12-25 17:05:55.853025+00');


INSERT INTO ledger.receipts VALUES ('01a2ae2a-91d1-7000-9c9b-84e4c3635163', 'a3aa45768686f9b416d4234d6dd70ad1', '{"kind":"transport","backendTxId":"01a2ae2a-91d1-7000-9c9b-84e4c3635163","terminal":true,"outcome":"success","state":"sandbox-delivered","receivedAt":"2026-12-25T17:05:55.252Z"}', true, '2026-12-25 17:05:55.252+00');
INSERT INTO ledger.receipts VALUES ('01a2ae2a-9203-7000-8b65-58fe985c6775', 'ffcb4a11f29480977836dd7f27a58619', '{"kind":"transport","backendTxId":"01a2ae2a-9203-7000-8b65-58fe985c6775","terminal":true,"outcome":"failure","state":"sandbox-failed","detail":"Sandbox: The invoice''s id ends in -FAIL-TRANSPORT.","receivedAt":"2026-12-25T17:05:55.327Z"}', true, '2026-12-25 17:05:55.327+00');
INSERT INTO ledger.receipts VALUES ('01a2ae2a-91d1-7001-91b2-bb3a154a8237', '121117455fdf88c18b94ac5cc82efb3a', '{"kind":"mls","backendTxId":"01a2ae2a-91d1-7001-91b2-bb3a154a8237","messageId":"sandbox-01a2ae2a-91d1-7001-91b2-bb3a154a8237","outcome":"POSITIVE","receivedAt":"2026-12-25T17:05:55.475Z"}', true, '2026-12-25 17:05:55.475+00');
INSERT INTO ledger.receipts VALUES ('01a2ae2a-91d1-7000-9c9b-84e4c3635163', '6db0b40c779d4ec03d7beacf644d7d8a', '{"kind":"mls","backendTxId":"01a2ae2a-91d1-7000-9c9b-84e4c3635163","messageId":"1b986cc3-32de-8dd4-85f0-0b29e268dd49","outcome":"POSITIVE","receivedAt":"2026-12-25T17:05:55.512Z"}', true, '2026-12-25 17:05:55.512+00');
INSERT INTO ledger.receipts VALUES ('01a2ae2a-9203-7001-9c40-282d0ee300ae', '864a6f40d22b72ca0405278f632fad1c', '{"kind":"mls","backendTxId":"01a2ae2a-9203-7001-9c40-282d0ee300ae","messageId":"sandbox-01a2ae2a-9203-7001-9c40-282d0ee300ae","outcome":"POSITIVE","receivedAt":"2026-12-25T17:05:55.512Z"}', true, '2026-12-25 17:05:55.512+00');
INSERT INTO ledger.receipts VALUES ('01a2ae2a-928d-7000-b8c2-662064b8face', '80e7095f687fa8219eea256c7cd6c12b', '{"kind":"mls","backendTxId":"01a2ae2a-928d-7000-b8c2-662064b8face","messageId":"sandbox-01a2ae2a-928d-7000-b8c2-662064b8face","outcome":"POSITIVE","receivedAt":"2026-12-25T17:05:55.551Z"}', true, '2026-12-25 17:05:55.551+00');


INSERT INTO ledger.transmissions VALUES ('01a2ae2a-91d1-7000-9c9b-84e4c3635163', 'demo', 'FIRST-1', 'TRANSPORT', 1, 'sandbox', 1, NULL, '2026-12-25 17:05:55.182+00', '2026-12-25 17:05:55.156+00');
INSERT INTO ledger.transmissions VALUES ('01a2ae2a-9203-7000-8b65-58fe985c6775', 'demo', 'فاتورة/1-FAIL-TRANSPORT', 'TRANSPORT', 1, 'sandbox', 1, NULL, '2026-12-25 17:05:55.245+00', '2026-12-25 17:05:55.204+00');
INSERT INTO ledger.transmissions VALUES ('01a2ae2a-91d1-7001-91b2-bb3a154a8237', 'demo', 'FIRST-1', 'C5_C2', 1, 'sandbox', 1, NULL, '2026-12-25 17:05:55.401+00', '2026-12-25 17:05:55.191+00');
INSERT INTO ledger.transmissions VALUES ('01a2ae2a-9203-7001-9c40-282d0ee300ae', 'demo', 'فاتورة/1-FAIL-TRANSPORT', 'C5_C2', 1, 'sandbox', 1, NULL, '2026-12-25 17:05:55.482+00', '2026-12-25 17:05:55.284+00');
INSERT INTO ledger.transmissions VALUES ('01a2ae2a-928d-7000-b8c2-662064b8face', 'demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'C5_C3', 1, 'sandbox', 1, NULL, '2026-12-25 17:05:55.514+00', '2026-12-25 17:05:55.342+00');
INSERT INTO ledger.transmissions VALUES ('01a2ae2a-9476-7000-8826-1f8b150f4b56', 'demo', 'WAITING', 'TRANSPORT', 1, 'sandbox', 0, NULL, NULL, '2026-12-25 17:05:55.831+00');


INSERT INTO notifier._prisma_migrations VALUES ('b462c8b2-c275-4645-ab86-2852820abd32', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 17:05:53.48405+00', '20261225091308_platform', NULL, NULL, '2026-12-25 17:05:53.464526+00', 1);
INSERT INTO notifier._prisma_migrations VALUES ('6052b610-8397-472c-817f-1e27ca7a8d2d', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 17:05:53.48479+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 17:05:53.464526+00', 1);
INSERT INTO notifier._prisma_migrations VALUES ('c3d64593-9d56-4ee5-8bbe-15b14dd3f85a', '88dd0abb5071d9e0bf491bc6df1b8f4454f63be94c30f45d3676aa737d53eb7c', '2026-12-25 17:05:53.49354+00', '20261225091830_init', NULL, NULL, '2026-12-25 17:05:53.464526+00', 1);


INSERT INTO notifier.consumed_events VALUES ('01a2ae2a-920d-7000-be41-a95bd6fc8c4a', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2ae2a-926a-7000-a92f-6683f01a3422', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2ae2a-9281-7000-a8c7-4f6541c6af1b', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2ae2a-928d-7001-889b-b57ca8e6e81f', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2ae2a-92ee-7001-adc8-f05486f8046a', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2ae2a-9362-7000-a4a0-b0f64f96f216', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2ae2a-9385-7000-97af-711a5a46ccba', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2ae2a-9385-7001-be44-e9d8733055cc', 'callbacks');


INSERT INTO notifier.events VALUES ('demo', '01a2ae2a-9281-7000-a8c7-4f6541c6af1b', 1, 'outbound-delivered', 'FIRST-1', '2026-12-25 17:05:55.329+00', '{"schemaVersion":1,"id":"01a2ae2a-9281-7000-a8c7-4f6541c6af1b","tenantId":"demo","integrationId":"FIRST-1","type":"outbound-delivered","occurredAt":"2026-12-25T17:05:55.329Z"}');
INSERT INTO notifier.events VALUES ('demo-buyer', '01a2ae2a-928d-7001-889b-b57ca8e6e81f', 1, 'inbound-document', 'in-29d1891a9132fe34ff9e34dc777f2fb3', '2026-12-25 17:05:55.341+00', '{"schemaVersion":1,"id":"01a2ae2a-928d-7001-889b-b57ca8e6e81f","tenantId":"demo-buyer","integrationId":"in-29d1891a9132fe34ff9e34dc777f2fb3","type":"inbound-document","occurredAt":"2026-12-25T17:05:55.341Z","document":{"specificationIdentifier":"urn:peppol:pint:billing-1@ae-1","businessProcessType":"urn:peppol:bis:billing","transactionTypeCode":"00000000","id":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","issueDate":"2026-11-16","paymentDueDate":"2026-12-16","typeCode":"380","currencyCode":"AED","seller":{"endpoint":{"value":"1000000001","scheme":"0235"},"address":{"addressLine1":"14 Al Quoz Street","city":"Dubai","countrySubdivision":"DXB","countryCode":"AE"},"taxRegistrationId":"100000000100003","taxSchemeCode":"VAT","name":"Oasis Irrigation Supplies LLC","legalRegistrationId":"TL-558201","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Dubai Economy and Tourism"},"buyer":{"endpoint":{"value":"1000000002","scheme":"0235"},"address":{"addressLine1":"7 Oasis Road","city":"Al Ain","countrySubdivision":"AUH","countryCode":"AE"},"taxRegistrationId":"100000000200003","taxSchemeCode":"VAT","name":"مزارع النخيل Palm Farms","legalRegistrationId":"CN-104477","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Abu Dhabi Registration Authority"},"paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE460090000000123456789","totals":{"taxTotalAmount":"10.00","lineNetTotal":"200.00","taxExclusiveAmount":"200.00","taxInclusiveAmount":"210.00","amountDueForPayment":"210.00"},"taxBreakdown":[{"taxableAmount":"200.00","taxAmount":"10.00","categoryCode":"S","rate":"5"}],"lines":[{"id":"1","quantity":"4","unitOfMeasureCode":"H87","netAmount":"200.00","itemDescription":"Brass, 20 mm","itemName":"Drip valve","itemTaxCategoryCode":"S","itemTaxRate":"5","itemNetPrice":"50.00","itemPriceBaseQuantity":"1","itemGrossPrice":"50.00","lineAmountAed":"210.00","vatLineAmountAed":"10.00"}],"documentKind":"tax-invoice","billingMode":"standard"}}');
INSERT INTO notifier.events VALUES ('demo', '01a2ae2a-92ee-7001-adc8-f05486f8046a', 2, 'outbound-failed', 'فاتورة/1-FAIL-TRANSPORT', '2026-12-25 17:05:55.438+00', '{"schemaVersion":1,"id":"01a2ae2a-92ee-7001-adc8-f05486f8046a","tenantId":"demo","integrationId":"فاتورة/1-FAIL-TRANSPORT","type":"outbound-failed","occurredAt":"2026-12-25T17:05:55.438Z"}');
INSERT INTO notifier.events VALUES ('demo', '01a2ae2a-9362-7000-a4a0-b0f64f96f216', 3, 'reporting-reported', 'FIRST-1', '2026-12-25 17:05:55.554+00', '{"schemaVersion":1,"id":"01a2ae2a-9362-7000-a4a0-b0f64f96f216","tenantId":"demo","integrationId":"FIRST-1","type":"reporting-reported","occurredAt":"2026-12-25T17:05:55.554Z"}');
INSERT INTO notifier.events VALUES ('demo', '01a2ae2a-9385-7000-97af-711a5a46ccba', 4, 'reporting-reported', 'فاتورة/1-FAIL-TRANSPORT', '2026-12-25 17:05:55.589+00', '{"schemaVersion":1,"id":"01a2ae2a-9385-7000-97af-711a5a46ccba","tenantId":"demo","integrationId":"فاتورة/1-FAIL-TRANSPORT","type":"reporting-reported","occurredAt":"2026-12-25T17:05:55.589Z"}');
INSERT INTO notifier.events VALUES ('demo-buyer', '01a2ae2a-9385-7001-be44-e9d8733055cc', 2, 'reporting-reported', 'in-29d1891a9132fe34ff9e34dc777f2fb3', '2026-12-25 17:05:55.589+00', '{"schemaVersion":1,"id":"01a2ae2a-9385-7001-be44-e9d8733055cc","tenantId":"demo-buyer","integrationId":"in-29d1891a9132fe34ff9e34dc777f2fb3","type":"reporting-reported","occurredAt":"2026-12-25T17:05:55.589Z"}');


INSERT INTO notifier.feeds VALUES ('demo', 4);
INSERT INTO notifier.feeds VALUES ('demo-buyer', 2);


INSERT INTO reporting._prisma_migrations VALUES ('240424e3-d654-4d00-be2f-d9a9cd38f82d', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 17:05:53.351331+00', '20261225091308_platform', NULL, NULL, '2026-12-25 17:05:53.338411+00', 1);
INSERT INTO reporting._prisma_migrations VALUES ('b8247c03-d0bf-413d-9535-a10867dc023c', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 17:05:53.352087+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 17:05:53.338411+00', 1);
INSERT INTO reporting._prisma_migrations VALUES ('0ca4c30e-7309-48e9-bb7f-9eb4abe34978', 'db784d0425a72fa0f01c2a8226b25a6deebe3e8547c91e6410f9719ffe383331', '2026-12-25 17:05:53.379448+00', '20261225092118_init', NULL, NULL, '2026-12-25 17:05:53.338411+00', 1);
INSERT INTO reporting._prisma_migrations VALUES ('a42febe4-15a2-45b6-8e44-4bf687f42701', 'ee6b4e0af3d3121e6717f736f89eaa2a2c9f2456e827e51da899bec045939599', '2026-12-25 17:05:53.380736+00', '20261225161844_cancellation_key', NULL, NULL, '2026-12-25 17:05:53.338411+00', 1);


INSERT INTO reporting.consumed_events VALUES ('01a2ae2a-91d2-7000-9c3b-526703228b3f', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2ae2a-920d-7001-9d5b-3feb4be375e0', 'tax-reports');
INSERT INTO reporting.consumed_events VALUES ('01a2ae2a-9203-7002-8361-d96971b010cd', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2ae2a-920d-7000-be41-a95bd6fc8c4a', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2ae2a-926a-7001-b34d-ea5e6fa2c22e', 'tax-reports');
INSERT INTO reporting.consumed_events VALUES ('01a2ae2a-926a-7000-a92f-6683f01a3422', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2ae2a-9281-7000-a8c7-4f6541c6af1b', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2ae2a-928d-7001-889b-b57ca8e6e81f', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2ae2a-928d-7003-b147-440502a57a89', 'tax-reports');
INSERT INTO reporting.consumed_events VALUES ('01a2ae2a-92ee-7001-adc8-f05486f8046a', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2ae2a-9362-7000-a4a0-b0f64f96f216', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2ae2a-9385-7000-97af-711a5a46ccba', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2ae2a-9385-7001-be44-e9d8733055cc', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2ae2a-9476-7002-beb3-500179871fbe', 'search');


INSERT INTO reporting.document_texts VALUES ('demo', 'FIRST-1', '2026-12-25 17:05:55.153+00', 'first-1 oasis irrigation supplies llc 100000000100003 مزارع النخيل palm farms 100000000200003', 'd3adbfa4-f796-439e-b05b-6a2822581dc5');
INSERT INTO reporting.document_texts VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', '2026-12-25 17:05:55.203+00', 'فاتوره/1-fail-transport oasis irrigation supplies llc 100000000100003 مزارع النخيل palm farms 100000000200003', 'f2455a71-9c0f-48ba-aa84-a29c782a7443');
INSERT INTO reporting.document_texts VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', '2026-12-25 17:05:55.341+00', 'first-1 oasis irrigation supplies llc 100000000100003 مزارع النخيل palm farms 100000000200003', 'd3adbfa4-f796-439e-b05b-6a2822581dc5');
INSERT INTO reporting.document_texts VALUES ('demo', 'WAITING', '2026-12-25 17:05:55.83+00', 'waiting oasis irrigation supplies llc 100000000100003 مزارع النخيل palm farms 100000000200003', '77806022-42c4-4e02-a57e-05554a7764e7');


INSERT INTO reporting.documents VALUES ('demo', 'FIRST-1', 4, '2026-12-25 17:05:55.153+00', '2026-12-25 17:05:55.614974+00', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'compliant', 'DELIVERED', 'REPORTED', 'FIRST-1', 'd3adbfa4-f796-439e-b05b-6a2822581dc5', 'Oasis Irrigation Supplies LLC', '100000000100003', 'مزارع النخيل Palm Farms', '100000000200003', '10.00', '210.00', 'sales', 'DXB', '[{"tax": "10.00", "taxable": "200.00", "category": "S"}]', 'f61926f053d5f4f501f0c40bfc64d0bfecdaf5cbd25eb7b1d0e31e1c8c811845');
INSERT INTO reporting.documents VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 2, '2026-12-25 17:05:55.341+00', '2026-12-25 17:05:55.645638+00', 'inbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'compliant', NULL, 'REPORTED', 'FIRST-1', 'd3adbfa4-f796-439e-b05b-6a2822581dc5', 'Oasis Irrigation Supplies LLC', '100000000100003', 'مزارع النخيل Palm Farms', '100000000200003', '10.00', '210.00', 'purchases', 'DXB', '[{"tax": "10.00", "taxable": "200.00", "category": "S"}]', NULL);
INSERT INTO reporting.documents VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', 4, '2026-12-25 17:05:55.203+00', '2026-12-25 17:05:55.645729+00', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'failed', 'TRANSMISSION_FAILED', 'REPORTED', 'فاتورة/1-FAIL-TRANSPORT', 'f2455a71-9c0f-48ba-aa84-a29c782a7443', 'Oasis Irrigation Supplies LLC', '100000000100003', 'مزارع النخيل Palm Farms', '100000000200003', '10.00', '210.00', 'sales', 'DXB', '[{"tax": "10.00", "taxable": "200.00", "category": "S"}]', '5043f1e944a38ab7ff942dc842ea673501af1606b1f94124a5f1aa28fbb85f0b');
INSERT INTO reporting.documents VALUES ('demo', 'WAITING', 1, '2026-12-25 17:05:55.83+00', '2026-12-25 17:05:55.875113+00', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'partial', 'PENDING', NULL, 'WAITING', '77806022-42c4-4e02-a57e-05554a7764e7', 'Oasis Irrigation Supplies LLC', '100000000100003', 'مزارع النخيل Palm Farms', '100000000200003', '10.00', '210.00', 'sales', 'DXB', '[{"tax": "10.00", "taxable": "200.00", "category": "S"}]', '63a8116f0ef8931ad057f23d4b18f5af6a5879ab2e3b71f4999e03f8c3815f3e');


INSERT INTO reporting.published_events VALUES ('01a2ae2a-92d2-7001-9224-7afe966784ad', '[{"schemaVersion":1,"id":"01a2ae2a-92d2-7000-9c1c-c34077f73920","type":"report.submitted","tenantId":"demo","subject":"FIRST-1","occurredAt":"2026-12-25T17:05:55.410Z","requestId":"aeac758b-e757-45c1-aac1-adb2f5c3dad1","data":{"integrationId":"FIRST-1","backendTxId":"01a2ae2a-91d1-7001-91b2-bb3a154a8237","network":"sandbox","attempts":1,"sentAt":"2026-12-25T17:05:55.401Z"}}]', '2026-12-25 17:05:55.456528+00');
INSERT INTO reporting.published_events VALUES ('01a2ae2a-9324-7001-bae9-57982554e292', '[{"schemaVersion":1,"id":"01a2ae2a-9324-7000-a055-362b97f79216","type":"report.submitted","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2026-12-25T17:05:55.492Z","requestId":"cb91d044-720e-4720-8b51-bcee26934318","data":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","backendTxId":"01a2ae2a-9203-7001-9c40-282d0ee300ae","network":"sandbox","attempts":1,"sentAt":"2026-12-25T17:05:55.482Z"}}]', '2026-12-25 17:05:55.529758+00');
INSERT INTO reporting.published_events VALUES ('01a2ae2a-9343-7001-890e-09508be69164', '[{"schemaVersion":1,"id":"01a2ae2a-9343-7000-b824-79504024a67c","type":"report.submitted","tenantId":"demo-buyer","subject":"in-29d1891a9132fe34ff9e34dc777f2fb3","occurredAt":"2026-12-25T17:05:55.523Z","requestId":"527f23aa-7cd0-47ef-b4ad-500bc5c6efa9","data":{"integrationId":"in-29d1891a9132fe34ff9e34dc777f2fb3","backendTxId":"01a2ae2a-928d-7000-b8c2-662064b8face","network":"sandbox","attempts":1,"sentAt":"2026-12-25T17:05:55.514Z"}}]', '2026-12-25 17:05:55.554676+00');


INSERT INTO reporting.tallies VALUES ('demo', 'a92f6b19e365d2a85e7df7a97d00df6d', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'partial', 'PENDING', 'PENDING', 0, '2026-12-25 17:05:55.203+00');
INSERT INTO reporting.tallies VALUES ('demo', 'd7ec51966a78289eee3f993086b3470c', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'partial', 'DELIVERED', 'PENDING', 0, '2026-12-25 17:05:55.153+00');
INSERT INTO reporting.tallies VALUES ('demo', '06a4b40be23f66183f781e7bad69be56', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'compliant', 'DELIVERED', 'REPORTED', 1, '2026-12-25 17:05:55.153+00');
INSERT INTO reporting.tallies VALUES ('demo', '729ba64da11757b74faea09e53ab8f30', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'failed', 'TRANSMISSION_FAILED', 'REPORTED', 1, '2026-12-25 17:05:55.203+00');
INSERT INTO reporting.tallies VALUES ('demo-buyer', '4aba46bb9ac4856a1bb58e2227dc105d', 'inbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'partial', NULL, 'PENDING', 0, '2026-12-25 17:05:55.341+00');
INSERT INTO reporting.tallies VALUES ('demo-buyer', 'a09c9d8e6f067636a5aa4a55c73290c9', 'inbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'compliant', NULL, 'REPORTED', 1, '2026-12-25 17:05:55.341+00');
INSERT INTO reporting.tallies VALUES ('demo', '5fa880692eb6d9efe997fc629ffbd346', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'failed', 'TRANSMISSION_FAILED', 'PENDING', 0, '2026-12-25 17:05:55.203+00');
INSERT INTO reporting.tallies VALUES ('demo', 'd708ac3471c5a93f545d5943bbcef3d7', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'partial', 'PENDING', NULL, 1, '2026-12-25 17:05:55.83+00');


INSERT INTO reporting.tax_reports VALUES ('01a2ae2a-91d1-7001-91b2-bb3a154a8237', 'demo', 'FIRST-1', 'C5_C2', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030313c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303234323a3030303030322d53414e44424f583c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a706570706f6c3a736368656d613a746178646174613a312e303c2f5374616e646172643e0a202020203c5479706556657273696f6e3e312e303c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e30316132616532612d393164312d373030312d393162322d6262336131353461383233373c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e546178446174613c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431373a30353a35352e3335345a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a736368656d613a746178646174613a312e303a3a54617844617461232375726e3a706570706f6c3a746178646174613a61652d313a3a312e303c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e627573646f782d646f6369642d716e733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a7461787265706f7274696e673c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f544f3c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e303234323a3030303030312d53414e44424f583c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e69736f363532332d6163746f7269642d757069733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f545950453c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e414c574159535f53454e443c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c5461784461746120786d6c6e733d2275726e3a706570706f6c3a736368656d613a746178646174613a312e302220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d322220786d6c6e733a6578743d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e457874656e73696f6e436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a746178646174613a61652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a7461787265706f7274696e673c2f6362633a50726f66696c6549443e0a20203c6362633a4973737565446174653e323032362d31322d32353c2f6362633a4973737565446174653e0a20203c6362633a497373756554696d653e31373a30353a35355a3c2f6362633a497373756554696d653e0a20203c446f63756d656e7454797065436f64653e533c2f446f63756d656e7454797065436f64653e0a20203c446f63756d656e7453636f70653e443c2f446f63756d656e7453636f70653e0a20203c5265706f72746572526f6c653e30313c2f5265706f72746572526f6c653e0a20203c5265706f7274696e6750617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a20203c2f5265706f7274696e6750617274793e0a20203c526563656976696e6750617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323432223e3030303030322d53414e44424f583c2f6362633a456e64706f696e7449443e0a20203c2f526563656976696e6750617274793e0a20203c5265706f7274657273526570726573656e7461746976653e0a202020203c6361633a50617274794964656e74696669636174696f6e3e0a2020202020203c6362633a494420736368656d6549443d2230323432223e3030303030312d53414e44424f583c2f6362633a49443e0a202020203c2f6361633a50617274794964656e74696669636174696f6e3e0a20203c2f5265706f7274657273526570726573656e7461746976653e0a20203c5265706f727465645472616e73616374696f6e3e0a202020203c5472616e73706f727448656164657249443e30316132616532612d393164312d373030302d396339622d3834653463333633353136333c2f5472616e73706f727448656164657249443e0a202020203c5265706f72746564446f63756d656e743e0a2020202020203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a2020202020203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a2020202020203c6362633a49443e46495253542d313c2f6362633a49443e0a2020202020203c6362633a555549443e64336164626661342d663739362d343339652d623035622d3661323832323538316463353c2f6362633a555549443e0a2020202020203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a2020202020203c446f63756d656e7454797065436f64653e3338303c2f446f63756d656e7454797065436f64653e0a2020202020203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a2020202020203c6361633a4163636f756e74696e67537570706c69657250617274793e0a20202020202020203c6361633a50617274793e0a202020202020202020203c6361633a5061727479546178536368656d653e0a2020202020202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a2020202020202020202020203c6361633a546178536368656d653e0a20202020202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a2020202020202020202020203c2f6361633a546178536368656d653e0a202020202020202020203c2f6361633a5061727479546178536368656d653e0a20202020202020203c2f6361633a50617274793e0a2020202020203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a2020202020203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a20202020202020203c6361633a50617274793e0a202020202020202020203c6361633a5061727479546178536368656d653e0a2020202020202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a2020202020202020202020203c6361633a546178536368656d653e0a20202020202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a2020202020202020202020203c2f6361633a546178536368656d653e0a202020202020202020203c2f6361633a5061727479546178536368656d653e0a20202020202020203c2f6361633a50617274793e0a2020202020203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a2020202020203c4d6f6e6574617279546f74616c3e0a20202020202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a2020202020203c2f4d6f6e6574617279546f74616c3e0a202020203c2f5265706f72746564446f63756d656e743e0a202020203c536f75726365446f63756d656e743e0a2020202020203c6578743a457874656e73696f6e436f6e74656e7420786d6c6e733d22223e3c496e766f69636520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a20203c6362633a50726f66696c65457865637574696f6e49443e30303030303030303c2f6362633a50726f66696c65457865637574696f6e49443e0a20203c6362633a49443e46495253542d313c2f6362633a49443e0a20203c6362633a555549443e64336164626661342d663739362d343339652d623035622d3661323832323538316463353c2f6362633a555549443e0a20203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a20203c6362633a447565446174653e323032362d31322d31363c2f6362633a447565446174653e0a20203c6362633a496e766f69636554797065436f64653e3338303c2f6362633a496e766f69636554797065436f64653e0a20203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a20203c6361633a4163636f756e74696e67537570706c69657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e313420416c2051756f7a205374726565743c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e44756261693c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4458423c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e4f617369732049727269676174696f6e20537570706c696573204c4c433c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2244756261692045636f6e6f6d7920616e6420546f757269736d223e544c2d3535383230313c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a20203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e37204f6173697320526f61643c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e416c2041696e3c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4155483c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653ed985d8b2d8a7d8b1d8b920d8a7d984d986d8aed98ad9842050616c6d204661726d733c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2241627520446861626920526567697374726174696f6e20417574686f72697479223e434e2d3130343437373c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a20203c6361633a5061796d656e744d65616e733e0a202020203c6362633a5061796d656e744d65616e73436f64653e33303c2f6362633a5061796d656e744d65616e73436f64653e0a202020203c6361633a506179656546696e616e6369616c4163636f756e743e0a2020202020203c6362633a49443e41453436303039303030303030303132333435363738393c2f6362633a49443e0a202020203c2f6361633a506179656546696e616e6369616c4163636f756e743e0a20203c2f6361633a5061796d656e744d65616e733e0a20203c6361633a546178546f74616c3e0a202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a202020203c6361633a546178537562746f74616c3e0a2020202020203c6362633a54617861626c65416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a54617861626c65416d6f756e743e0a2020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c6361633a54617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a54617843617465676f72793e0a202020203c2f6361633a546178537562746f74616c3e0a20203c2f6361633a546178546f74616c3e0a20203c6361633a4c6567616c4d6f6e6574617279546f74616c3e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a202020203c6362633a546178496e636c7573697665416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a546178496e636c7573697665416d6f756e743e0a202020203c6362633a50617961626c65416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a50617961626c65416d6f756e743e0a20203c2f6361633a4c6567616c4d6f6e6574617279546f74616c3e0a20203c6361633a496e766f6963654c696e653e0a202020203c6362633a49443e313c2f6362633a49443e0a202020203c6362633a496e766f696365645175616e7469747920756e6974436f64653d22483837223e343c2f6362633a496e766f696365645175616e746974793e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6361633a4974656d3e0a2020202020203c6362633a4465736372697074696f6e3e42726173732c203230206d6d3c2f6362633a4465736372697074696f6e3e0a2020202020203c6362633a4e616d653e447269702076616c76653c2f6362633a4e616d653e0a2020202020203c6361633a436c617373696669656454617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a436c617373696669656454617843617465676f72793e0a202020203c2f6361633a4974656d3e0a202020203c6361633a50726963653e0a2020202020203c6362633a5072696365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a5072696365416d6f756e743e0a2020202020203c6362633a426173655175616e746974793e313c2f6362633a426173655175616e746974793e0a2020202020203c6361633a416c6c6f77616e63654368617267653e0a20202020202020203c6362633a436861726765496e64696361746f723e66616c73653c2f6362633a436861726765496e64696361746f723e0a20202020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e302e30303c2f6362633a416d6f756e743e0a20202020202020203c6362633a42617365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a42617365416d6f756e743e0a2020202020203c2f6361633a416c6c6f77616e63654368617267653e0a202020203c2f6361633a50726963653e0a202020203c6361633a4974656d5072696365457874656e73696f6e3e0a2020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a416d6f756e743e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a202020203c2f6361633a4974656d5072696365457874656e73696f6e3e0a20203c2f6361633a496e766f6963654c696e653e0a3c2f496e766f6963653e3c2f6578743a457874656e73696f6e436f6e74656e743e0a202020203c2f536f75726365446f63756d656e743e0a20203c2f5265706f727465645472616e73616374696f6e3e0a3c2f546178446174613e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', 1, NULL, '2026-12-25 17:05:55.401+00', NULL, '2026-12-25 17:05:55.356229+00');
INSERT INTO reporting.tax_reports VALUES ('01a2ae2a-9203-7001-9c40-282d0ee300ae', 'demo', 'فاتورة/1-FAIL-TRANSPORT', 'C5_C2', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030313c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303234323a3030303030322d53414e44424f583c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a706570706f6c3a736368656d613a746178646174613a312e303c2f5374616e646172643e0a202020203c5479706556657273696f6e3e312e303c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e30316132616532612d393230332d373030312d396334302d3238326430656533303061653c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e546178446174613c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431373a30353a35352e3431345a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a736368656d613a746178646174613a312e303a3a54617844617461232375726e3a706570706f6c3a746178646174613a61652d313a3a312e303c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e627573646f782d646f6369642d716e733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a7461787265706f7274696e673c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f544f3c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e303234323a3030303030312d53414e44424f583c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e69736f363532332d6163746f7269642d757069733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f545950453c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e414c574159535f53454e443c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c5461784461746120786d6c6e733d2275726e3a706570706f6c3a736368656d613a746178646174613a312e302220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d322220786d6c6e733a6578743d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e457874656e73696f6e436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a746178646174613a61652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a7461787265706f7274696e673c2f6362633a50726f66696c6549443e0a20203c6362633a4973737565446174653e323032362d31322d32353c2f6362633a4973737565446174653e0a20203c6362633a497373756554696d653e31373a30353a35355a3c2f6362633a497373756554696d653e0a20203c446f63756d656e7454797065436f64653e533c2f446f63756d656e7454797065436f64653e0a20203c446f63756d656e7453636f70653e443c2f446f63756d656e7453636f70653e0a20203c5265706f72746572526f6c653e30313c2f5265706f72746572526f6c653e0a20203c5265706f7274696e6750617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a20203c2f5265706f7274696e6750617274793e0a20203c526563656976696e6750617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323432223e3030303030322d53414e44424f583c2f6362633a456e64706f696e7449443e0a20203c2f526563656976696e6750617274793e0a20203c5265706f7274657273526570726573656e7461746976653e0a202020203c6361633a50617274794964656e74696669636174696f6e3e0a2020202020203c6362633a494420736368656d6549443d2230323432223e3030303030312d53414e44424f583c2f6362633a49443e0a202020203c2f6361633a50617274794964656e74696669636174696f6e3e0a20203c2f5265706f7274657273526570726573656e7461746976653e0a20203c5265706f727465645472616e73616374696f6e3e0a202020203c5472616e73706f727448656164657249443e30316132616532612d393230332d373030302d386236352d3538666539383563363737353c2f5472616e73706f727448656164657249443e0a202020203c5265706f72746564446f63756d656e743e0a2020202020203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a2020202020203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a2020202020203c6362633a49443ed981d8a7d8aad988d8b1d8a92f312d4641494c2d5452414e53504f52543c2f6362633a49443e0a2020202020203c6362633a555549443e66323435356137312d396330662d343862612d616138342d6132396337383261373434333c2f6362633a555549443e0a2020202020203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a2020202020203c446f63756d656e7454797065436f64653e3338303c2f446f63756d656e7454797065436f64653e0a2020202020203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a2020202020203c6361633a4163636f756e74696e67537570706c69657250617274793e0a20202020202020203c6361633a50617274793e0a202020202020202020203c6361633a5061727479546178536368656d653e0a2020202020202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a2020202020202020202020203c6361633a546178536368656d653e0a20202020202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a2020202020202020202020203c2f6361633a546178536368656d653e0a202020202020202020203c2f6361633a5061727479546178536368656d653e0a20202020202020203c2f6361633a50617274793e0a2020202020203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a2020202020203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a20202020202020203c6361633a50617274793e0a202020202020202020203c6361633a5061727479546178536368656d653e0a2020202020202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a2020202020202020202020203c6361633a546178536368656d653e0a20202020202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a2020202020202020202020203c2f6361633a546178536368656d653e0a202020202020202020203c2f6361633a5061727479546178536368656d653e0a20202020202020203c2f6361633a50617274793e0a2020202020203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a2020202020203c4d6f6e6574617279546f74616c3e0a20202020202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a2020202020203c2f4d6f6e6574617279546f74616c3e0a202020203c2f5265706f72746564446f63756d656e743e0a202020203c536f75726365446f63756d656e743e0a2020202020203c6578743a457874656e73696f6e436f6e74656e7420786d6c6e733d22223e3c496e766f69636520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a20203c6362633a50726f66696c65457865637574696f6e49443e30303030303030303c2f6362633a50726f66696c65457865637574696f6e49443e0a20203c6362633a49443ed981d8a7d8aad988d8b1d8a92f312d4641494c2d5452414e53504f52543c2f6362633a49443e0a20203c6362633a555549443e66323435356137312d396330662d343862612d616138342d6132396337383261373434333c2f6362633a555549443e0a20203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a20203c6362633a447565446174653e323032362d31322d31363c2f6362633a447565446174653e0a20203c6362633a496e766f69636554797065436f64653e3338303c2f6362633a496e766f69636554797065436f64653e0a20203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a20203c6361633a4163636f756e74696e67537570706c69657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e313420416c2051756f7a205374726565743c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e44756261693c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4458423c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e4f617369732049727269676174696f6e20537570706c696573204c4c433c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2244756261692045636f6e6f6d7920616e6420546f757269736d223e544c2d3535383230313c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a20203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e37204f6173697320526f61643c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e416c2041696e3c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4155483c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653ed985d8b2d8a7d8b1d8b920d8a7d984d986d8aed98ad9842050616c6d204661726d733c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2241627520446861626920526567697374726174696f6e20417574686f72697479223e434e2d3130343437373c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a20203c6361633a5061796d656e744d65616e733e0a202020203c6362633a5061796d656e744d65616e73436f64653e33303c2f6362633a5061796d656e744d65616e73436f64653e0a202020203c6361633a506179656546696e616e6369616c4163636f756e743e0a2020202020203c6362633a49443e41453436303039303030303030303132333435363738393c2f6362633a49443e0a202020203c2f6361633a506179656546696e616e6369616c4163636f756e743e0a20203c2f6361633a5061796d656e744d65616e733e0a20203c6361633a546178546f74616c3e0a202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a202020203c6361633a546178537562746f74616c3e0a2020202020203c6362633a54617861626c65416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a54617861626c65416d6f756e743e0a2020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c6361633a54617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a54617843617465676f72793e0a202020203c2f6361633a546178537562746f74616c3e0a20203c2f6361633a546178546f74616c3e0a20203c6361633a4c6567616c4d6f6e6574617279546f74616c3e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a202020203c6362633a546178496e636c7573697665416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a546178496e636c7573697665416d6f756e743e0a202020203c6362633a50617961626c65416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a50617961626c65416d6f756e743e0a20203c2f6361633a4c6567616c4d6f6e6574617279546f74616c3e0a20203c6361633a496e766f6963654c696e653e0a202020203c6362633a49443e313c2f6362633a49443e0a202020203c6362633a496e766f696365645175616e7469747920756e6974436f64653d22483837223e343c2f6362633a496e766f696365645175616e746974793e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6361633a4974656d3e0a2020202020203c6362633a4465736372697074696f6e3e42726173732c203230206d6d3c2f6362633a4465736372697074696f6e3e0a2020202020203c6362633a4e616d653e447269702076616c76653c2f6362633a4e616d653e0a2020202020203c6361633a436c617373696669656454617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a436c617373696669656454617843617465676f72793e0a202020203c2f6361633a4974656d3e0a202020203c6361633a50726963653e0a2020202020203c6362633a5072696365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a5072696365416d6f756e743e0a2020202020203c6362633a426173655175616e746974793e313c2f6362633a426173655175616e746974793e0a2020202020203c6361633a416c6c6f77616e63654368617267653e0a20202020202020203c6362633a436861726765496e64696361746f723e66616c73653c2f6362633a436861726765496e64696361746f723e0a20202020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e302e30303c2f6362633a416d6f756e743e0a20202020202020203c6362633a42617365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a42617365416d6f756e743e0a2020202020203c2f6361633a416c6c6f77616e63654368617267653e0a202020203c2f6361633a50726963653e0a202020203c6361633a4974656d5072696365457874656e73696f6e3e0a2020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a416d6f756e743e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a202020203c2f6361633a4974656d5072696365457874656e73696f6e3e0a20203c2f6361633a496e766f6963654c696e653e0a3c2f496e766f6963653e3c2f6578743a457874656e73696f6e436f6e74656e743e0a202020203c2f536f75726365446f63756d656e743e0a20203c2f5265706f727465645472616e73616374696f6e3e0a3c2f546178446174613e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', 1, NULL, '2026-12-25 17:05:55.482+00', NULL, '2026-12-25 17:05:55.415456+00');
INSERT INTO reporting.tax_reports VALUES ('01a2ae2a-928d-7000-b8c2-662064b8face', 'demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'C5_C3', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303233353a313030303030303030323c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303234323a3030303030322d53414e44424f583c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a706570706f6c3a736368656d613a746178646174613a312e303c2f5374616e646172643e0a202020203c5479706556657273696f6e3e312e303c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e30316132616532612d393238642d373030302d623863322d3636323036346238666163653c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e546178446174613c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032362d31322d32355431373a30353a35352e3436375a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a736368656d613a746178646174613a312e303a3a54617844617461232375726e3a706570706f6c3a746178646174613a61652d313a3a312e303c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e627573646f782d646f6369642d716e733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a7461787265706f7274696e673c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f544f3c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e303234323a3030303030312d53414e44424f583c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e69736f363532332d6163746f7269642d757069733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e4d4c535f545950453c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e414c574159535f53454e443c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c5461784461746120786d6c6e733d2275726e3a706570706f6c3a736368656d613a746178646174613a312e302220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d322220786d6c6e733a6578743d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e457874656e73696f6e436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a746178646174613a61652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a7461787265706f7274696e673c2f6362633a50726f66696c6549443e0a20203c6362633a4973737565446174653e323032362d31322d32353c2f6362633a4973737565446174653e0a20203c6362633a497373756554696d653e31373a30353a35355a3c2f6362633a497373756554696d653e0a20203c446f63756d656e7454797065436f64653e533c2f446f63756d656e7454797065436f64653e0a20203c446f63756d656e7453636f70653e443c2f446f63756d656e7453636f70653e0a20203c5265706f72746572526f6c653e30323c2f5265706f72746572526f6c653e0a20203c5265706f7274696e6750617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a20203c2f5265706f7274696e6750617274793e0a20203c526563656976696e6750617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323432223e3030303030322d53414e44424f583c2f6362633a456e64706f696e7449443e0a20203c2f526563656976696e6750617274793e0a20203c5265706f7274657273526570726573656e7461746976653e0a202020203c6361633a50617274794964656e74696669636174696f6e3e0a2020202020203c6362633a494420736368656d6549443d2230323432223e3030303030312d53414e44424f583c2f6362633a49443e0a202020203c2f6361633a50617274794964656e74696669636174696f6e3e0a20203c2f5265706f7274657273526570726573656e7461746976653e0a20203c5265706f727465645472616e73616374696f6e3e0a202020203c5472616e73706f727448656164657249443e30316132616532612d393164312d373030302d396339622d3834653463333633353136333c2f5472616e73706f727448656164657249443e0a202020203c5265706f72746564446f63756d656e743e0a2020202020203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a2020202020203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a2020202020203c6362633a49443e46495253542d313c2f6362633a49443e0a2020202020203c6362633a555549443e64336164626661342d663739362d343339652d623035622d3661323832323538316463353c2f6362633a555549443e0a2020202020203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a2020202020203c446f63756d656e7454797065436f64653e3338303c2f446f63756d656e7454797065436f64653e0a2020202020203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a2020202020203c6361633a4163636f756e74696e67537570706c69657250617274793e0a20202020202020203c6361633a50617274793e0a202020202020202020203c6361633a5061727479546178536368656d653e0a2020202020202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a2020202020202020202020203c6361633a546178536368656d653e0a20202020202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a2020202020202020202020203c2f6361633a546178536368656d653e0a202020202020202020203c2f6361633a5061727479546178536368656d653e0a20202020202020203c2f6361633a50617274793e0a2020202020203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a2020202020203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a20202020202020203c6361633a50617274793e0a202020202020202020203c6361633a5061727479546178536368656d653e0a2020202020202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a2020202020202020202020203c6361633a546178536368656d653e0a20202020202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a2020202020202020202020203c2f6361633a546178536368656d653e0a202020202020202020203c2f6361633a5061727479546178536368656d653e0a20202020202020203c2f6361633a50617274793e0a2020202020203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a2020202020203c4d6f6e6574617279546f74616c3e0a20202020202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a2020202020203c2f4d6f6e6574617279546f74616c3e0a202020203c2f5265706f72746564446f63756d656e743e0a202020203c536f75726365446f63756d656e743e0a2020202020203c6578743a457874656e73696f6e436f6e74656e7420786d6c6e733d22223e3c496e766f69636520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a496e766f6963652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a70696e743a62696c6c696e672d314061652d313c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a6269733a62696c6c696e673c2f6362633a50726f66696c6549443e0a20203c6362633a50726f66696c65457865637574696f6e49443e30303030303030303c2f6362633a50726f66696c65457865637574696f6e49443e0a20203c6362633a49443e46495253542d313c2f6362633a49443e0a20203c6362633a555549443e64336164626661342d663739362d343339652d623035622d3661323832323538316463353c2f6362633a555549443e0a20203c6362633a4973737565446174653e323032362d31312d31363c2f6362633a4973737565446174653e0a20203c6362633a447565446174653e323032362d31322d31363c2f6362633a447565446174653e0a20203c6362633a496e766f69636554797065436f64653e3338303c2f6362633a496e766f69636554797065436f64653e0a20203c6362633a446f63756d656e7443757272656e6379436f64653e4145443c2f6362633a446f63756d656e7443757272656e6379436f64653e0a20203c6361633a4163636f756e74696e67537570706c69657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030313c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e313420416c2051756f7a205374726565743c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e44756261693c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4458423c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303130303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653e4f617369732049727269676174696f6e20537570706c696573204c4c433c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2244756261692045636f6e6f6d7920616e6420546f757269736d223e544c2d3535383230313c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67537570706c69657250617274793e0a20203c6361633a4163636f756e74696e67437573746f6d657250617274793e0a202020203c6361633a50617274793e0a2020202020203c6362633a456e64706f696e74494420736368656d6549443d2230323335223e313030303030303030323c2f6362633a456e64706f696e7449443e0a2020202020203c6361633a506f7374616c416464726573733e0a20202020202020203c6362633a5374726565744e616d653e37204f6173697320526f61643c2f6362633a5374726565744e616d653e0a20202020202020203c6362633a436974794e616d653e416c2041696e3c2f6362633a436974794e616d653e0a20202020202020203c6362633a436f756e747279537562656e746974793e4155483c2f6362633a436f756e747279537562656e746974793e0a20202020202020203c6361633a436f756e7472793e0a202020202020202020203c6362633a4964656e74696669636174696f6e436f64653e41453c2f6362633a4964656e74696669636174696f6e436f64653e0a20202020202020203c2f6361633a436f756e7472793e0a2020202020203c2f6361633a506f7374616c416464726573733e0a2020202020203c6361633a5061727479546178536368656d653e0a20202020202020203c6362633a436f6d70616e7949443e3130303030303030303230303030333c2f6362633a436f6d70616e7949443e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a5061727479546178536368656d653e0a2020202020203c6361633a50617274794c6567616c456e746974793e0a20202020202020203c6362633a526567697374726174696f6e4e616d653ed985d8b2d8a7d8b1d8b920d8a7d984d986d8aed98ad9842050616c6d204661726d733c2f6362633a526567697374726174696f6e4e616d653e0a20202020202020203c6362633a436f6d70616e79494420736368656d654167656e637949443d22544c2220736368656d654167656e63794e616d653d2241627520446861626920526567697374726174696f6e20417574686f72697479223e434e2d3130343437373c2f6362633a436f6d70616e7949443e0a2020202020203c2f6361633a50617274794c6567616c456e746974793e0a202020203c2f6361633a50617274793e0a20203c2f6361633a4163636f756e74696e67437573746f6d657250617274793e0a20203c6361633a5061796d656e744d65616e733e0a202020203c6362633a5061796d656e744d65616e73436f64653e33303c2f6362633a5061796d656e744d65616e73436f64653e0a202020203c6361633a506179656546696e616e6369616c4163636f756e743e0a2020202020203c6362633a49443e41453436303039303030303030303132333435363738393c2f6362633a49443e0a202020203c2f6361633a506179656546696e616e6369616c4163636f756e743e0a20203c2f6361633a5061796d656e744d65616e733e0a20203c6361633a546178546f74616c3e0a202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a202020203c6361633a546178537562746f74616c3e0a2020202020203c6362633a54617861626c65416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a54617861626c65416d6f756e743e0a2020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c6361633a54617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a54617843617465676f72793e0a202020203c2f6361633a546178537562746f74616c3e0a20203c2f6361633a546178546f74616c3e0a20203c6361633a4c6567616c4d6f6e6574617279546f74616c3e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6362633a5461784578636c7573697665416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a5461784578636c7573697665416d6f756e743e0a202020203c6362633a546178496e636c7573697665416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a546178496e636c7573697665416d6f756e743e0a202020203c6362633a50617961626c65416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a50617961626c65416d6f756e743e0a20203c2f6361633a4c6567616c4d6f6e6574617279546f74616c3e0a20203c6361633a496e766f6963654c696e653e0a202020203c6362633a49443e313c2f6362633a49443e0a202020203c6362633a496e766f696365645175616e7469747920756e6974436f64653d22483837223e343c2f6362633a496e766f696365645175616e746974793e0a202020203c6362633a4c696e65457874656e73696f6e416d6f756e742063757272656e637949443d22414544223e3230302e30303c2f6362633a4c696e65457874656e73696f6e416d6f756e743e0a202020203c6361633a4974656d3e0a2020202020203c6362633a4465736372697074696f6e3e42726173732c203230206d6d3c2f6362633a4465736372697074696f6e3e0a2020202020203c6362633a4e616d653e447269702076616c76653c2f6362633a4e616d653e0a2020202020203c6361633a436c617373696669656454617843617465676f72793e0a20202020202020203c6362633a49443e533c2f6362633a49443e0a20202020202020203c6362633a50657263656e743e353c2f6362633a50657263656e743e0a20202020202020203c6361633a546178536368656d653e0a202020202020202020203c6362633a49443e5641543c2f6362633a49443e0a20202020202020203c2f6361633a546178536368656d653e0a2020202020203c2f6361633a436c617373696669656454617843617465676f72793e0a202020203c2f6361633a4974656d3e0a202020203c6361633a50726963653e0a2020202020203c6362633a5072696365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a5072696365416d6f756e743e0a2020202020203c6362633a426173655175616e746974793e313c2f6362633a426173655175616e746974793e0a2020202020203c6361633a416c6c6f77616e63654368617267653e0a20202020202020203c6362633a436861726765496e64696361746f723e66616c73653c2f6362633a436861726765496e64696361746f723e0a20202020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e302e30303c2f6362633a416d6f756e743e0a20202020202020203c6362633a42617365416d6f756e742063757272656e637949443d22414544223e35302e30303c2f6362633a42617365416d6f756e743e0a2020202020203c2f6361633a416c6c6f77616e63654368617267653e0a202020203c2f6361633a50726963653e0a202020203c6361633a4974656d5072696365457874656e73696f6e3e0a2020202020203c6362633a416d6f756e742063757272656e637949443d22414544223e3231302e30303c2f6362633a416d6f756e743e0a2020202020203c6361633a546178546f74616c3e0a20202020202020203c6362633a546178416d6f756e742063757272656e637949443d22414544223e31302e30303c2f6362633a546178416d6f756e743e0a2020202020203c2f6361633a546178546f74616c3e0a202020203c2f6361633a4974656d5072696365457874656e73696f6e3e0a20203c2f6361633a496e766f6963654c696e653e0a3c2f496e766f6963653e3c2f6578743a457874656e73696f6e436f6e74656e743e0a202020203c2f536f75726365446f63756d656e743e0a20203c2f5265706f727465645472616e73616374696f6e3e0a3c2f546178446174613e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', 1, NULL, '2026-12-25 17:05:55.514+00', NULL, '2026-12-25 17:05:55.473962+00');


INSERT INTO sandbox._prisma_migrations VALUES ('4dc68566-fa39-4ced-95d3-27633e85f63c', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 17:05:53.513048+00', '20261225091308_platform', NULL, NULL, '2026-12-25 17:05:53.498011+00', 1);
INSERT INTO sandbox._prisma_migrations VALUES ('c45957a2-784a-41ab-ab97-f2db80d1c61e', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 17:05:53.513742+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 17:05:53.498011+00', 1);
INSERT INTO sandbox._prisma_migrations VALUES ('963ac14e-ef17-4d13-9735-94f0137b1123', '10077d333f3ce2471cd667100603009ccbd8e6273dd585a7a744b50de8d580a3', '2026-12-25 17:05:53.517046+00', '20261225092034_init', NULL, NULL, '2026-12-25 17:05:53.498011+00', 1);


INSERT INTO validator._prisma_migrations VALUES ('1581a982-8a1b-4988-9d8a-66b3ca8b4e0e', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2026-12-25 17:05:53.282938+00', '20261225091308_platform', NULL, NULL, '2026-12-25 17:05:53.256879+00', 1);
INSERT INTO validator._prisma_migrations VALUES ('f45fc8a5-1e19-4c5c-b036-6e5f74d3e097', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2026-12-25 17:05:53.286261+00', '20261225100929_job_bytes', NULL, NULL, '2026-12-25 17:05:53.256879+00', 1);
INSERT INTO validator._prisma_migrations VALUES ('92cfefe3-6814-479d-b249-2042d221c4f4', '93db4a8e7c868e203cb9cf0ee20ec0a67b2ef65b22d8d6b2d0e3c6e155e95605', '2026-12-25 17:05:53.289493+00', '20261225091900_quarantine', NULL, NULL, '2026-12-25 17:05:53.256879+00', 1);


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


ALTER TABLE ONLY gateway.operator_actions
    ADD CONSTRAINT operator_actions_pkey PRIMARY KEY (id);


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


CREATE INDEX documents_cancellable ON reporting.documents USING btree (tenant_id, cancellation_key) WHERE ((doc_type ~~ '%credit-note'::text) OR (transport_state = 'TRANSMISSION_FAILED'::text));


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


