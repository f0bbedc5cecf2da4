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


COMMENT ON SCHEMA ledger IS 'sandbox';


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


CREATE FUNCTION gateway.name_keys(partner jsonb) RETURNS text[]
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT ARRAY(
        SELECT left(lower(regexp_replace(normalize("name", NFD),
            '[\u0009-\u0020\u00a0-\u058f\u061c\u1680\u1e00-\u200f\u2028-\u202f\u205f\u2066-\u2069\u3000\ufeff]', '', 'g') COLLATE "C"), 200)
        FROM (SELECT "partner"->>'name' UNION ALL SELECT jsonb_array_elements_text("partner"->'aliases')) AS "names" ("name")
        WHERE "name" IS NOT NULL)
$$;


CREATE FUNCTION ledger.add_month(day date) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'ledger'
    AS $$
DECLARE "first" DATE := date_trunc('month', "day"::timestamp);
BEGIN
    PERFORM add_partition("parent", to_char("first", 'YYYY_MM'), format('FOR VALUES IN (%L)', "first"))
    FROM unnest(ARRAY['artifacts', 'reports']) AS "parent";
EXCEPTION WHEN check_violation OR lock_not_available OR duplicate_table OR unique_violation OR deadlock_detected THEN
    -- It has begun in the default partition, or a backup is running, or another replica is adding it.
END $$;


CREATE FUNCTION ledger.add_partition(parent text, suffix text, bound text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'ledger'
    SET lock_timeout TO '200ms'
    AS $$
DECLARE "child" TEXT := "parent" || '_' || "suffix";
BEGIN
    IF to_regclass("child") IS NOT NULL THEN RETURN; END IF;
    EXECUTE format('CREATE TABLE %I (LIKE %I INCLUDING STORAGE, PRIMARY KEY (tenant_id, integration_id%s))',
        "child", "parent", CASE "parent" WHEN 'reports' THEN ', ordinal' END);
    EXECUTE format('CREATE TRIGGER written_once BEFORE UPDATE OR DELETE OR TRUNCATE ON %I EXECUTE FUNCTION refuse_change()',
        "child");
    EXECUTE format('ALTER TABLE %I ATTACH PARTITION %I %s', "parent", "child", "bound");
END $$;


SET default_tablespace = '';

CREATE TABLE ledger.artifacts (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    plain_invoice json,
    plain_bytes bytea,
    sha256 text NOT NULL,
    payload_start integer,
    payload_end integer,
    month date DEFAULT '-infinity'::date NOT NULL,
    packed bytea
)
PARTITION BY LIST (month);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN tenant_id SET (pg_attver=22756464);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN integration_id SET (pg_attver=22756464);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN plain_invoice SET (pg_attver=22756464);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN plain_bytes SET (pg_attver=22756464);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN sha256 SET (pg_attver=22756464);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN payload_start SET (pg_attver=22756464);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN payload_end SET (pg_attver=22756464);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN month SET (pg_attver=22756464);
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN packed SET STORAGE EXTERNAL;
ALTER TABLE ONLY ledger.artifacts ALTER COLUMN packed SET (pg_attver=22756464);


CREATE FUNCTION ledger.artifacts_of(tenant text, ids text[]) RETURNS SETOF ledger.artifacts
    LANGUAGE plpgsql STABLE ROWS 50
    SET search_path TO 'ledger'
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
DECLARE "one" DATE; "some" TEXT[];
BEGIN
    IF cardinality("ids") = 0 THEN RETURN; END IF;
    FOR "one", "some" IN SELECT "month", array_agg("integration_id") FROM "documents"
        WHERE "tenant_id" = "tenant" AND "integration_id" = ANY("ids") GROUP BY "month"
    LOOP
        RETURN QUERY SELECT * FROM "artifacts"
            WHERE "month" = "one" AND "tenant_id" = "tenant" AND "integration_id" = ANY("some");
    END LOOP;
END $$;


CREATE FUNCTION ledger.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'The rows of % are legal records, and are never changed or removed.', TG_TABLE_NAME;
END $$;


CREATE TABLE ledger.reports (
    month date NOT NULL,
    ordinal integer NOT NULL,
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    bytes bytea,
    packed bytea
)
PARTITION BY LIST (month);
ALTER TABLE ONLY ledger.reports ALTER COLUMN month SET (pg_attver=22780104);
ALTER TABLE ONLY ledger.reports ALTER COLUMN ordinal SET (pg_attver=22780104);
ALTER TABLE ONLY ledger.reports ALTER COLUMN tenant_id SET (pg_attver=22780104);
ALTER TABLE ONLY ledger.reports ALTER COLUMN integration_id SET (pg_attver=22780104);
ALTER TABLE ONLY ledger.reports ALTER COLUMN bytes SET (pg_attver=22780104);
ALTER TABLE ONLY ledger.reports ALTER COLUMN packed SET STORAGE EXTERNAL;
ALTER TABLE ONLY ledger.reports ALTER COLUMN packed SET (pg_attver=22780104);


CREATE FUNCTION ledger.reports_of(tenant text, ids text[]) RETURNS SETOF ledger.reports
    LANGUAGE plpgsql STABLE ROWS 50
    SET search_path TO 'ledger'
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
DECLARE "one" DATE; "some" TEXT[];
BEGIN
    IF cardinality("ids") = 0 THEN RETURN; END IF;
    FOR "one", "some" IN SELECT "month", array_agg("integration_id") FROM "documents"
        WHERE "tenant_id" = "tenant" AND "integration_id" = ANY("ids") GROUP BY "month"
    LOOP
        RETURN QUERY SELECT * FROM "reports"
            WHERE "month" = "one" AND "tenant_id" = "tenant" AND "integration_id" = ANY("some");
    END LOOP;
END $$;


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
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN id SET (pg_attver=24250456);
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN checksum SET (pg_attver=24250456);
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN finished_at SET (pg_attver=24250456);
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN migration_name SET (pg_attver=24250456);
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN logs SET (pg_attver=24250456);
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN rolled_back_at SET (pg_attver=24250456);
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN started_at SET (pg_attver=24250456);
ALTER TABLE ONLY audit._prisma_migrations ALTER COLUMN applied_steps_count SET (pg_attver=24250456);


CREATE TABLE audit.chains (
    tenant_id text NOT NULL,
    start json,
    head json
);
ALTER TABLE ONLY audit.chains ALTER COLUMN tenant_id SET (pg_attver=24361152);
ALTER TABLE ONLY audit.chains ALTER COLUMN start SET (pg_attver=24361152);
ALTER TABLE ONLY audit.chains ALTER COLUMN head SET (pg_attver=24361152);


CREATE TABLE audit.checkpoints (
    tenant_id text NOT NULL,
    size bigint NOT NULL,
    root_hash text NOT NULL,
    signed_at timestamp(3) with time zone NOT NULL,
    key_id text NOT NULL,
    signature text NOT NULL
);
ALTER TABLE ONLY audit.checkpoints ALTER COLUMN tenant_id SET (pg_attver=24385368);
ALTER TABLE ONLY audit.checkpoints ALTER COLUMN size SET (pg_attver=24385368);
ALTER TABLE ONLY audit.checkpoints ALTER COLUMN root_hash SET (pg_attver=24385368);
ALTER TABLE ONLY audit.checkpoints ALTER COLUMN signed_at SET (pg_attver=24385368);
ALTER TABLE ONLY audit.checkpoints ALTER COLUMN key_id SET (pg_attver=24385368);
ALTER TABLE ONLY audit.checkpoints ALTER COLUMN signature SET (pg_attver=24385368);


CREATE TABLE audit.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);
ALTER TABLE ONLY audit.consumed_events ALTER COLUMN event_id SET (pg_attver=24300736);
ALTER TABLE ONLY audit.consumed_events ALTER COLUMN subscription SET (pg_attver=24300736);


CREATE TABLE audit.dead_letters (
    id uuid NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    item_id text NOT NULL,
    tenant_id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL,
    failed_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT dead_letters_kind_check CHECK ((kind = ANY (ARRAY['event'::text, 'job'::text])))
);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN id SET (pg_attver=24314000);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN kind SET (pg_attver=24314000);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN source SET (pg_attver=24314000);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN item_id SET (pg_attver=24314000);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN tenant_id SET (pg_attver=24314000);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN payload SET (pg_attver=24314000);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN request_id SET (pg_attver=24314000);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN error SET (pg_attver=24314000);
ALTER TABLE ONLY audit.dead_letters ALTER COLUMN failed_at SET (pg_attver=24338616);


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
ALTER TABLE ONLY audit.jobs ALTER COLUMN queue SET (pg_attver=24266368);
ALTER TABLE ONLY audit.jobs ALTER COLUMN tenant_id SET (pg_attver=24266368);
ALTER TABLE ONLY audit.jobs ALTER COLUMN id SET (pg_attver=24266368);
ALTER TABLE ONLY audit.jobs ALTER COLUMN payload SET (pg_attver=24266368);
ALTER TABLE ONLY audit.jobs ALTER COLUMN request_id SET (pg_attver=24266368);
ALTER TABLE ONLY audit.jobs ALTER COLUMN run_at SET (pg_attver=24266368);
ALTER TABLE ONLY audit.jobs ALTER COLUMN claim SET (pg_attver=24266368);
ALTER TABLE ONLY audit.jobs ALTER COLUMN attempts SET (pg_attver=24266368);
ALTER TABLE ONLY audit.jobs ALTER COLUMN strikes SET (pg_attver=24266368);
ALTER TABLE ONLY audit.jobs ALTER COLUMN last_error SET (pg_attver=24266368);
ALTER TABLE ONLY audit.jobs ALTER COLUMN created_at SET (pg_attver=24266368);
ALTER TABLE ONLY audit.jobs ALTER COLUMN bytes SET (pg_attver=24336656);


CREATE TABLE audit.legal_holds (
    tenant_id text NOT NULL,
    hold_id text NOT NULL,
    from_occurred_at timestamp(3) with time zone,
    to_occurred_at timestamp(3) with time zone,
    active boolean DEFAULT true NOT NULL,
    created_by text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE ONLY audit.legal_holds ALTER COLUMN tenant_id SET (pg_attver=24421496);
ALTER TABLE ONLY audit.legal_holds ALTER COLUMN hold_id SET (pg_attver=24421496);
ALTER TABLE ONLY audit.legal_holds ALTER COLUMN from_occurred_at SET (pg_attver=24421496);
ALTER TABLE ONLY audit.legal_holds ALTER COLUMN to_occurred_at SET (pg_attver=24421496);
ALTER TABLE ONLY audit.legal_holds ALTER COLUMN active SET (pg_attver=24421496);
ALTER TABLE ONLY audit.legal_holds ALTER COLUMN created_by SET (pg_attver=24421496);
ALTER TABLE ONLY audit.legal_holds ALTER COLUMN created_at SET (pg_attver=24421496);


CREATE TABLE audit.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY audit.published_events ALTER COLUMN id SET (pg_attver=24286832);
ALTER TABLE ONLY audit.published_events ALTER COLUMN events SET (pg_attver=24286832);
ALTER TABLE ONLY audit.published_events ALTER COLUMN published_at SET (pg_attver=24286832);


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
ALTER TABLE ONLY audit.records ALTER COLUMN tenant_id SET (pg_attver=24374136);
ALTER TABLE ONLY audit.records ALTER COLUMN sequence SET (pg_attver=24374136);
ALTER TABLE ONLY audit.records ALTER COLUMN year SET (pg_attver=24374136);
ALTER TABLE ONLY audit.records ALTER COLUMN occurred_at SET (pg_attver=24374136);
ALTER TABLE ONLY audit.records ALTER COLUMN actor SET (pg_attver=24374136);
ALTER TABLE ONLY audit.records ALTER COLUMN action SET (pg_attver=24374136);
ALTER TABLE ONLY audit.records ALTER COLUMN resource SET (pg_attver=24374136);
ALTER TABLE ONLY audit.records ALTER COLUMN outcome SET (pg_attver=24374136);
ALTER TABLE ONLY audit.records ALTER COLUMN details SET (pg_attver=24374136);
ALTER TABLE ONLY audit.records ALTER COLUMN previous_hash SET (pg_attver=24374136);
ALTER TABLE ONLY audit.records ALTER COLUMN hash SET (pg_attver=24374136);
ALTER TABLE ONLY audit.records ALTER COLUMN subtrees SET (pg_attver=24374136);


CREATE TABLE audit.records_2027 (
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
ALTER TABLE ONLY audit.records_2027 ALTER COLUMN tenant_id SET (pg_attver=25325944);
ALTER TABLE ONLY audit.records_2027 ALTER COLUMN sequence SET (pg_attver=25325944);
ALTER TABLE ONLY audit.records_2027 ALTER COLUMN year SET (pg_attver=25325944);
ALTER TABLE ONLY audit.records_2027 ALTER COLUMN occurred_at SET (pg_attver=25325944);
ALTER TABLE ONLY audit.records_2027 ALTER COLUMN actor SET (pg_attver=25325944);
ALTER TABLE ONLY audit.records_2027 ALTER COLUMN action SET (pg_attver=25325944);
ALTER TABLE ONLY audit.records_2027 ALTER COLUMN resource SET (pg_attver=25325944);
ALTER TABLE ONLY audit.records_2027 ALTER COLUMN outcome SET (pg_attver=25325944);
ALTER TABLE ONLY audit.records_2027 ALTER COLUMN details SET (pg_attver=25325944);
ALTER TABLE ONLY audit.records_2027 ALTER COLUMN previous_hash SET (pg_attver=25325944);
ALTER TABLE ONLY audit.records_2027 ALTER COLUMN hash SET (pg_attver=25325944);
ALTER TABLE ONLY audit.records_2027 ALTER COLUMN subtrees SET (pg_attver=25325944);


CREATE TABLE audit.signing_keys (
    key_id text NOT NULL,
    sealed bytea NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    retired_at timestamp(3) with time zone
);
ALTER TABLE ONLY audit.signing_keys ALTER COLUMN key_id SET (pg_attver=24407256);
ALTER TABLE ONLY audit.signing_keys ALTER COLUMN sealed SET (pg_attver=24407256);
ALTER TABLE ONLY audit.signing_keys ALTER COLUMN created_at SET (pg_attver=24407256);
ALTER TABLE ONLY audit.signing_keys ALTER COLUMN retired_at SET (pg_attver=24407256);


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
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN id SET (pg_attver=24920312);
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN checksum SET (pg_attver=24920312);
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN finished_at SET (pg_attver=24920312);
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN migration_name SET (pg_attver=24920312);
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN logs SET (pg_attver=24920312);
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN rolled_back_at SET (pg_attver=24920312);
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN started_at SET (pg_attver=24920312);
ALTER TABLE ONLY gateway._prisma_migrations ALTER COLUMN applied_steps_count SET (pg_attver=24920312);


CREATE TABLE gateway.api_clients (
    client_id text NOT NULL,
    tenant_id text NOT NULL,
    name text NOT NULL,
    scopes text[],
    state text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT api_clients_state_check CHECK ((state = ANY (ARRAY['PENDING'::text, 'ACTIVE'::text, 'REVOKED'::text])))
);
ALTER TABLE ONLY gateway.api_clients ALTER COLUMN client_id SET (pg_attver=25108120);
ALTER TABLE ONLY gateway.api_clients ALTER COLUMN tenant_id SET (pg_attver=25108120);
ALTER TABLE ONLY gateway.api_clients ALTER COLUMN name SET (pg_attver=25108120);
ALTER TABLE ONLY gateway.api_clients ALTER COLUMN scopes SET (pg_attver=25108120);
ALTER TABLE ONLY gateway.api_clients ALTER COLUMN state SET (pg_attver=25108120);
ALTER TABLE ONLY gateway.api_clients ALTER COLUMN created_at SET (pg_attver=25108120);


CREATE TABLE gateway.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);
ALTER TABLE ONLY gateway.consumed_events ALTER COLUMN event_id SET (pg_attver=24970976);
ALTER TABLE ONLY gateway.consumed_events ALTER COLUMN subscription SET (pg_attver=24970976);


CREATE TABLE gateway.csv_mappings (
    tenant_id text NOT NULL,
    name text NOT NULL,
    data json NOT NULL
);
ALTER TABLE ONLY gateway.csv_mappings ALTER COLUMN tenant_id SET (pg_attver=25164184);
ALTER TABLE ONLY gateway.csv_mappings ALTER COLUMN name SET (pg_attver=25164184);
ALTER TABLE ONLY gateway.csv_mappings ALTER COLUMN data SET (pg_attver=25164184);


CREATE TABLE gateway.dead_letters (
    id uuid NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    item_id text NOT NULL,
    tenant_id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL,
    failed_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT dead_letters_kind_check CHECK ((kind = ANY (ARRAY['event'::text, 'job'::text])))
);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN id SET (pg_attver=24984160);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN kind SET (pg_attver=24984160);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN source SET (pg_attver=24984160);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN item_id SET (pg_attver=24984160);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN tenant_id SET (pg_attver=24984160);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN payload SET (pg_attver=24984160);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN request_id SET (pg_attver=24984160);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN error SET (pg_attver=24984160);
ALTER TABLE ONLY gateway.dead_letters ALTER COLUMN failed_at SET (pg_attver=25012536);


CREATE TABLE gateway.file_jobs (
    tenant_id text NOT NULL,
    id text NOT NULL,
    name text NOT NULL,
    actor text NOT NULL,
    status text NOT NULL,
    body bytea,
    options json NOT NULL,
    handled integer DEFAULT 0 NOT NULL,
    total integer,
    verdict json,
    details json,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT file_jobs_status_check CHECK ((status = ANY (ARRAY['running'::text, 'done'::text, 'failed'::text])))
);
ALTER TABLE ONLY gateway.file_jobs ALTER COLUMN tenant_id SET (pg_attver=25235896);
ALTER TABLE ONLY gateway.file_jobs ALTER COLUMN id SET (pg_attver=25235896);
ALTER TABLE ONLY gateway.file_jobs ALTER COLUMN name SET (pg_attver=25235896);
ALTER TABLE ONLY gateway.file_jobs ALTER COLUMN actor SET (pg_attver=25235896);
ALTER TABLE ONLY gateway.file_jobs ALTER COLUMN status SET (pg_attver=25235896);
ALTER TABLE ONLY gateway.file_jobs ALTER COLUMN body SET (pg_attver=25235896);
ALTER TABLE ONLY gateway.file_jobs ALTER COLUMN options SET (pg_attver=25235896);
ALTER TABLE ONLY gateway.file_jobs ALTER COLUMN handled SET (pg_attver=25235896);
ALTER TABLE ONLY gateway.file_jobs ALTER COLUMN total SET (pg_attver=25235896);
ALTER TABLE ONLY gateway.file_jobs ALTER COLUMN verdict SET (pg_attver=25235896);
ALTER TABLE ONLY gateway.file_jobs ALTER COLUMN details SET (pg_attver=25235896);
ALTER TABLE ONLY gateway.file_jobs ALTER COLUMN created_at SET (pg_attver=25235896);


CREATE TABLE gateway.holiday_corrections (
    date text NOT NULL,
    holiday boolean NOT NULL
);
ALTER TABLE ONLY gateway.holiday_corrections ALTER COLUMN date SET (pg_attver=25078064);
ALTER TABLE ONLY gateway.holiday_corrections ALTER COLUMN holiday SET (pg_attver=25078064);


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
    queued_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT ingest_jobs_status_check CHECK ((status = ANY (ARRAY['queued'::text, 'processing'::text, 'done'::text, 'invalid'::text, 'failed'::text])))
);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN message_id SET (pg_attver=25090760);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN tenant_id SET (pg_attver=25090760);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN status SET (pg_attver=25090760);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN body SET (pg_attver=25090760);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN actor SET (pg_attver=25090760);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN is_human SET (pg_attver=25090760);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN integration_id SET (pg_attver=25090760);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN result SET (pg_attver=25090760);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN error SET (pg_attver=25090760);
ALTER TABLE ONLY gateway.ingest_jobs ALTER COLUMN queued_at SET (pg_attver=25090760);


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
ALTER TABLE ONLY gateway.jobs ALTER COLUMN queue SET (pg_attver=24938008);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN tenant_id SET (pg_attver=24938008);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN id SET (pg_attver=24938008);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN payload SET (pg_attver=24938008);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN request_id SET (pg_attver=24938008);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN run_at SET (pg_attver=24938008);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN claim SET (pg_attver=24938008);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN attempts SET (pg_attver=24938008);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN strikes SET (pg_attver=24938008);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN last_error SET (pg_attver=24938008);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN created_at SET (pg_attver=24938008);
ALTER TABLE ONLY gateway.jobs ALTER COLUMN bytes SET (pg_attver=25010768);


CREATE TABLE gateway.operator_actions (
    id uuid NOT NULL,
    occurred_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    input json NOT NULL,
    status integer,
    request_id text NOT NULL
);
ALTER TABLE ONLY gateway.operator_actions ALTER COLUMN id SET (pg_attver=25203472);
ALTER TABLE ONLY gateway.operator_actions ALTER COLUMN occurred_at SET (pg_attver=25203472);
ALTER TABLE ONLY gateway.operator_actions ALTER COLUMN actor SET (pg_attver=25203472);
ALTER TABLE ONLY gateway.operator_actions ALTER COLUMN action SET (pg_attver=25203472);
ALTER TABLE ONLY gateway.operator_actions ALTER COLUMN input SET (pg_attver=25203472);
ALTER TABLE ONLY gateway.operator_actions ALTER COLUMN status SET (pg_attver=25203472);
ALTER TABLE ONLY gateway.operator_actions ALTER COLUMN request_id SET (pg_attver=25203472);


CREATE TABLE gateway.participants (
    participant_id text NOT NULL,
    tenant_id text NOT NULL,
    trn text,
    registration integer NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY gateway.participants ALTER COLUMN participant_id SET (pg_attver=25061320);
ALTER TABLE ONLY gateway.participants ALTER COLUMN tenant_id SET (pg_attver=25061320);
ALTER TABLE ONLY gateway.participants ALTER COLUMN trn SET (pg_attver=25061320);
ALTER TABLE ONLY gateway.participants ALTER COLUMN registration SET (pg_attver=25061320);
ALTER TABLE ONLY gateway.participants ALTER COLUMN created_at SET (pg_attver=25061320);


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
ALTER TABLE ONLY gateway.partners ALTER COLUMN tenant_id SET (pg_attver=25135656);
ALTER TABLE ONLY gateway.partners ALTER COLUMN id SET (pg_attver=25135656);
ALTER TABLE ONLY gateway.partners ALTER COLUMN code SET (pg_attver=25135656);
ALTER TABLE ONLY gateway.partners ALTER COLUMN name SET (pg_attver=25135656);
ALTER TABLE ONLY gateway.partners ALTER COLUMN data SET (pg_attver=25135656);


CREATE TABLE gateway.preferences (
    tenant_id text NOT NULL,
    data jsonb NOT NULL
);
ALTER TABLE ONLY gateway.preferences ALTER COLUMN tenant_id SET (pg_attver=25259888);
ALTER TABLE ONLY gateway.preferences ALTER COLUMN data SET (pg_attver=25259888);


CREATE TABLE gateway.products (
    tenant_id text NOT NULL,
    id text NOT NULL,
    code text,
    name text NOT NULL,
    data jsonb NOT NULL
);
ALTER TABLE ONLY gateway.products ALTER COLUMN tenant_id SET (pg_attver=25150120);
ALTER TABLE ONLY gateway.products ALTER COLUMN id SET (pg_attver=25150120);
ALTER TABLE ONLY gateway.products ALTER COLUMN code SET (pg_attver=25150120);
ALTER TABLE ONLY gateway.products ALTER COLUMN name SET (pg_attver=25150120);
ALTER TABLE ONLY gateway.products ALTER COLUMN data SET (pg_attver=25150120);


CREATE TABLE gateway.profiles (
    tenant_id text NOT NULL,
    data jsonb NOT NULL
);
ALTER TABLE ONLY gateway.profiles ALTER COLUMN tenant_id SET (pg_attver=25122928);
ALTER TABLE ONLY gateway.profiles ALTER COLUMN data SET (pg_attver=25122928);


CREATE TABLE gateway.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY gateway.published_events ALTER COLUMN id SET (pg_attver=24956664);
ALTER TABLE ONLY gateway.published_events ALTER COLUMN events SET (pg_attver=24956664);
ALTER TABLE ONLY gateway.published_events ALTER COLUMN published_at SET (pg_attver=24956664);


CREATE TABLE gateway.tenants (
    id text NOT NULL,
    name text NOT NULL,
    status gateway.tenant_status DEFAULT 'active'::gateway.tenant_status NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY gateway.tenants ALTER COLUMN id SET (pg_attver=25041600);
ALTER TABLE ONLY gateway.tenants ALTER COLUMN name SET (pg_attver=25041600);
ALTER TABLE ONLY gateway.tenants ALTER COLUMN status SET (pg_attver=25041600);
ALTER TABLE ONLY gateway.tenants ALTER COLUMN created_at SET (pg_attver=25041600);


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
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN id SET (pg_attver=24034288);
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN checksum SET (pg_attver=24034288);
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN finished_at SET (pg_attver=24034288);
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN migration_name SET (pg_attver=24034288);
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN logs SET (pg_attver=24034288);
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN rolled_back_at SET (pg_attver=24034288);
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN started_at SET (pg_attver=24034288);
ALTER TABLE ONLY inbound._prisma_migrations ALTER COLUMN applied_steps_count SET (pg_attver=24034288);


CREATE TABLE inbound.answers (
    id text NOT NULL,
    verdict json NOT NULL,
    mls_to text,
    state text DEFAULT 'pending'::text NOT NULL,
    sending_since timestamp(6) with time zone,
    created_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    delivery_id text,
    CONSTRAINT answers_state_check CHECK ((state = ANY (ARRAY['pending'::text, 'written'::text, 'unaddressed'::text, 'sent'::text, 'refused'::text])))
);
ALTER TABLE ONLY inbound.answers ALTER COLUMN id SET (pg_attver=24181704);
ALTER TABLE ONLY inbound.answers ALTER COLUMN verdict SET (pg_attver=24181704);
ALTER TABLE ONLY inbound.answers ALTER COLUMN mls_to SET (pg_attver=24181704);
ALTER TABLE ONLY inbound.answers ALTER COLUMN state SET (pg_attver=24181704);
ALTER TABLE ONLY inbound.answers ALTER COLUMN sending_since SET (pg_attver=24181704);
ALTER TABLE ONLY inbound.answers ALTER COLUMN created_at SET (pg_attver=24181704);
ALTER TABLE ONLY inbound.answers ALTER COLUMN delivery_id SET (pg_attver=24228696);


CREATE TABLE inbound.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);
ALTER TABLE ONLY inbound.consumed_events ALTER COLUMN event_id SET (pg_attver=24087456);
ALTER TABLE ONLY inbound.consumed_events ALTER COLUMN subscription SET (pg_attver=24087456);


CREATE TABLE inbound.dead_letters (
    id uuid NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    item_id text NOT NULL,
    tenant_id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL,
    failed_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT dead_letters_kind_check CHECK ((kind = ANY (ARRAY['event'::text, 'job'::text])))
);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN id SET (pg_attver=24100712);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN kind SET (pg_attver=24100712);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN source SET (pg_attver=24100712);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN item_id SET (pg_attver=24100712);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN tenant_id SET (pg_attver=24100712);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN payload SET (pg_attver=24100712);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN request_id SET (pg_attver=24100712);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN error SET (pg_attver=24100712);
ALTER TABLE ONLY inbound.dead_letters ALTER COLUMN failed_at SET (pg_attver=24126376);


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
    announced_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT deliveries_state_check CHECK ((state = ANY (ARRAY['queued'::text, 'missing'::text, 'waiting'::text, 'unreadable'::text, 'received'::text, 'duplicate'::text, 'rejected'::text])))
);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN backend_tx_id SET (pg_attver=24164832);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN state SET (pg_attver=24164832);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN problem SET (pg_attver=24164832);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN envelope SET (pg_attver=24164832);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN sender SET (pg_attver=24164832);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN receiver SET (pg_attver=24164832);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN tenant_id SET (pg_attver=24164832);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN integration_id SET (pg_attver=24164832);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN answer_id SET (pg_attver=24164832);
ALTER TABLE ONLY inbound.deliveries ALTER COLUMN announced_at SET (pg_attver=24164832);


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
ALTER TABLE ONLY inbound.jobs ALTER COLUMN queue SET (pg_attver=24050256);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN tenant_id SET (pg_attver=24050256);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN id SET (pg_attver=24050256);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN payload SET (pg_attver=24050256);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN request_id SET (pg_attver=24050256);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN run_at SET (pg_attver=24050256);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN claim SET (pg_attver=24050256);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN attempts SET (pg_attver=24050256);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN strikes SET (pg_attver=24050256);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN last_error SET (pg_attver=24050256);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN created_at SET (pg_attver=24050256);
ALTER TABLE ONLY inbound.jobs ALTER COLUMN bytes SET (pg_attver=24124656);


CREATE TABLE inbound.participants (
    participant_id text NOT NULL,
    tenant_id text,
    registration integer NOT NULL
);
ALTER TABLE ONLY inbound.participants ALTER COLUMN participant_id SET (pg_attver=24201016);
ALTER TABLE ONLY inbound.participants ALTER COLUMN tenant_id SET (pg_attver=24201016);
ALTER TABLE ONLY inbound.participants ALTER COLUMN registration SET (pg_attver=24201016);


CREATE TABLE inbound.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY inbound.published_events ALTER COLUMN id SET (pg_attver=24073496);
ALTER TABLE ONLY inbound.published_events ALTER COLUMN events SET (pg_attver=24073496);
ALTER TABLE ONLY inbound.published_events ALTER COLUMN published_at SET (pg_attver=24073496);


CREATE TABLE inbound.webhooks (
    id uuid NOT NULL,
    webhook text NOT NULL,
    body bytea NOT NULL,
    carries text,
    problem text,
    received_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT webhooks_webhook_check CHECK ((webhook = ANY (ARRAY['inbound'::text, 'receipt'::text, 'mls'::text])))
);
ALTER TABLE ONLY inbound.webhooks ALTER COLUMN id SET (pg_attver=24149208);
ALTER TABLE ONLY inbound.webhooks ALTER COLUMN webhook SET (pg_attver=24149208);
ALTER TABLE ONLY inbound.webhooks ALTER COLUMN body SET (pg_attver=24149208);
ALTER TABLE ONLY inbound.webhooks ALTER COLUMN carries SET (pg_attver=24149208);
ALTER TABLE ONLY inbound.webhooks ALTER COLUMN problem SET (pg_attver=24149208);
ALTER TABLE ONLY inbound.webhooks ALTER COLUMN received_at SET (pg_attver=24149208);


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
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN id SET (pg_attver=22423600);
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN checksum SET (pg_attver=22423600);
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN finished_at SET (pg_attver=22423600);
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN migration_name SET (pg_attver=22423600);
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN logs SET (pg_attver=22423600);
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN rolled_back_at SET (pg_attver=22423600);
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN started_at SET (pg_attver=22423600);
ALTER TABLE ONLY ledger._prisma_migrations ALTER COLUMN applied_steps_count SET (pg_attver=22423600);


CREATE TABLE ledger.arrivals (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    issuer text NOT NULL,
    number text,
    uuid text,
    kind text,
    year text,
    rejected boolean NOT NULL,
    awaits json
);
ALTER TABLE ONLY ledger.arrivals ALTER COLUMN tenant_id SET (pg_attver=23008920);
ALTER TABLE ONLY ledger.arrivals ALTER COLUMN integration_id SET (pg_attver=23008920);
ALTER TABLE ONLY ledger.arrivals ALTER COLUMN issuer SET (pg_attver=23008920);
ALTER TABLE ONLY ledger.arrivals ALTER COLUMN number SET (pg_attver=23008920);
ALTER TABLE ONLY ledger.arrivals ALTER COLUMN uuid SET (pg_attver=23008920);
ALTER TABLE ONLY ledger.arrivals ALTER COLUMN kind SET (pg_attver=23008920);
ALTER TABLE ONLY ledger.arrivals ALTER COLUMN year SET (pg_attver=23008920);
ALTER TABLE ONLY ledger.arrivals ALTER COLUMN rejected SET (pg_attver=23008920);
ALTER TABLE ONLY ledger.arrivals ALTER COLUMN awaits SET (pg_attver=23008920);


CREATE TABLE ledger.artifacts_2027_01 (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    plain_invoice json,
    plain_bytes bytea,
    sha256 text NOT NULL,
    payload_start integer,
    payload_end integer,
    month date DEFAULT NULL NOT NULL,
    packed bytea
);
ALTER TABLE ONLY ledger.artifacts_2027_01 ALTER COLUMN tenant_id SET (pg_attver=23088512);
ALTER TABLE ONLY ledger.artifacts_2027_01 ALTER COLUMN integration_id SET (pg_attver=23088512);
ALTER TABLE ONLY ledger.artifacts_2027_01 ALTER COLUMN plain_invoice SET (pg_attver=23088512);
ALTER TABLE ONLY ledger.artifacts_2027_01 ALTER COLUMN plain_bytes SET (pg_attver=23088512);
ALTER TABLE ONLY ledger.artifacts_2027_01 ALTER COLUMN sha256 SET (pg_attver=23088512);
ALTER TABLE ONLY ledger.artifacts_2027_01 ALTER COLUMN payload_start SET (pg_attver=23088512);
ALTER TABLE ONLY ledger.artifacts_2027_01 ALTER COLUMN payload_end SET (pg_attver=23088512);
ALTER TABLE ONLY ledger.artifacts_2027_01 ALTER COLUMN month SET (pg_attver=23088512);
ALTER TABLE ONLY ledger.artifacts_2027_01 ALTER COLUMN packed SET STORAGE EXTERNAL;
ALTER TABLE ONLY ledger.artifacts_2027_01 ALTER COLUMN packed SET (pg_attver=23088512);


CREATE TABLE ledger.artifacts_2027_02 (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    plain_invoice json,
    plain_bytes bytea,
    sha256 text NOT NULL,
    payload_start integer,
    payload_end integer,
    month date DEFAULT NULL NOT NULL,
    packed bytea
);
ALTER TABLE ONLY ledger.artifacts_2027_02 ALTER COLUMN tenant_id SET (pg_attver=23125696);
ALTER TABLE ONLY ledger.artifacts_2027_02 ALTER COLUMN integration_id SET (pg_attver=23125696);
ALTER TABLE ONLY ledger.artifacts_2027_02 ALTER COLUMN plain_invoice SET (pg_attver=23125696);
ALTER TABLE ONLY ledger.artifacts_2027_02 ALTER COLUMN plain_bytes SET (pg_attver=23125696);
ALTER TABLE ONLY ledger.artifacts_2027_02 ALTER COLUMN sha256 SET (pg_attver=23125696);
ALTER TABLE ONLY ledger.artifacts_2027_02 ALTER COLUMN payload_start SET (pg_attver=23125696);
ALTER TABLE ONLY ledger.artifacts_2027_02 ALTER COLUMN payload_end SET (pg_attver=23125696);
ALTER TABLE ONLY ledger.artifacts_2027_02 ALTER COLUMN month SET (pg_attver=23125696);
ALTER TABLE ONLY ledger.artifacts_2027_02 ALTER COLUMN packed SET STORAGE EXTERNAL;
ALTER TABLE ONLY ledger.artifacts_2027_02 ALTER COLUMN packed SET (pg_attver=23125696);


CREATE TABLE ledger.artifacts_2027_03 (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    plain_invoice json,
    plain_bytes bytea,
    sha256 text NOT NULL,
    payload_start integer,
    payload_end integer,
    month date DEFAULT NULL NOT NULL,
    packed bytea
);
ALTER TABLE ONLY ledger.artifacts_2027_03 ALTER COLUMN tenant_id SET (pg_attver=23168624);
ALTER TABLE ONLY ledger.artifacts_2027_03 ALTER COLUMN integration_id SET (pg_attver=23168624);
ALTER TABLE ONLY ledger.artifacts_2027_03 ALTER COLUMN plain_invoice SET (pg_attver=23168624);
ALTER TABLE ONLY ledger.artifacts_2027_03 ALTER COLUMN plain_bytes SET (pg_attver=23168624);
ALTER TABLE ONLY ledger.artifacts_2027_03 ALTER COLUMN sha256 SET (pg_attver=23168624);
ALTER TABLE ONLY ledger.artifacts_2027_03 ALTER COLUMN payload_start SET (pg_attver=23168624);
ALTER TABLE ONLY ledger.artifacts_2027_03 ALTER COLUMN payload_end SET (pg_attver=23168624);
ALTER TABLE ONLY ledger.artifacts_2027_03 ALTER COLUMN month SET (pg_attver=23168624);
ALTER TABLE ONLY ledger.artifacts_2027_03 ALTER COLUMN packed SET STORAGE EXTERNAL;
ALTER TABLE ONLY ledger.artifacts_2027_03 ALTER COLUMN packed SET (pg_attver=23168624);


CREATE TABLE ledger.artifacts_default (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    plain_invoice json,
    plain_bytes bytea,
    sha256 text NOT NULL,
    payload_start integer,
    payload_end integer,
    month date DEFAULT NULL NOT NULL,
    packed bytea
);
ALTER TABLE ONLY ledger.artifacts_default ALTER COLUMN tenant_id SET (pg_attver=22842784);
ALTER TABLE ONLY ledger.artifacts_default ALTER COLUMN integration_id SET (pg_attver=22842784);
ALTER TABLE ONLY ledger.artifacts_default ALTER COLUMN plain_invoice SET (pg_attver=22842784);
ALTER TABLE ONLY ledger.artifacts_default ALTER COLUMN plain_bytes SET (pg_attver=22842784);
ALTER TABLE ONLY ledger.artifacts_default ALTER COLUMN sha256 SET (pg_attver=22842784);
ALTER TABLE ONLY ledger.artifacts_default ALTER COLUMN payload_start SET (pg_attver=22842784);
ALTER TABLE ONLY ledger.artifacts_default ALTER COLUMN payload_end SET (pg_attver=22842784);
ALTER TABLE ONLY ledger.artifacts_default ALTER COLUMN month SET (pg_attver=22842784);
ALTER TABLE ONLY ledger.artifacts_default ALTER COLUMN packed SET STORAGE EXTERNAL;
ALTER TABLE ONLY ledger.artifacts_default ALTER COLUMN packed SET (pg_attver=22842784);


CREATE TABLE ledger.artifacts_earlier (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    plain_invoice json,
    plain_bytes bytea,
    sha256 text NOT NULL,
    payload_start integer,
    payload_end integer,
    month date DEFAULT '-infinity'::date NOT NULL,
    packed bytea,
    CONSTRAINT artifacts_earlier CHECK ((month = '-infinity'::date))
);
ALTER TABLE ONLY ledger.artifacts_earlier ALTER COLUMN tenant_id SET (pg_attver=22578072);
ALTER TABLE ONLY ledger.artifacts_earlier ALTER COLUMN integration_id SET (pg_attver=22578072);
ALTER TABLE ONLY ledger.artifacts_earlier ALTER COLUMN plain_invoice SET (pg_attver=22578072);
ALTER TABLE ONLY ledger.artifacts_earlier ALTER COLUMN plain_bytes SET (pg_attver=22578072);
ALTER TABLE ONLY ledger.artifacts_earlier ALTER COLUMN sha256 SET (pg_attver=22578072);
ALTER TABLE ONLY ledger.artifacts_earlier ALTER COLUMN payload_start SET (pg_attver=22578072);
ALTER TABLE ONLY ledger.artifacts_earlier ALTER COLUMN payload_end SET (pg_attver=22578072);
ALTER TABLE ONLY ledger.artifacts_earlier ALTER COLUMN month SET (pg_attver=22731648);
ALTER TABLE ONLY ledger.artifacts_earlier ALTER COLUMN packed SET STORAGE EXTERNAL;
ALTER TABLE ONLY ledger.artifacts_earlier ALTER COLUMN packed SET (pg_attver=22733008);


CREATE TABLE ledger.confirmed_numbers (
    tenant_id text NOT NULL,
    prefix text NOT NULL,
    last_number integer NOT NULL
);
ALTER TABLE ONLY ledger.confirmed_numbers ALTER COLUMN tenant_id SET (pg_attver=22959288);
ALTER TABLE ONLY ledger.confirmed_numbers ALTER COLUMN prefix SET (pg_attver=22959288);
ALTER TABLE ONLY ledger.confirmed_numbers ALTER COLUMN last_number SET (pg_attver=22959288);


CREATE TABLE ledger.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);
ALTER TABLE ONLY ledger.consumed_events ALTER COLUMN event_id SET (pg_attver=22490824);
ALTER TABLE ONLY ledger.consumed_events ALTER COLUMN subscription SET (pg_attver=22490824);


CREATE TABLE ledger.controls (
    id boolean DEFAULT true NOT NULL,
    dispatch_paused boolean DEFAULT false NOT NULL,
    restored_at timestamp(3) with time zone,
    id_key uuid DEFAULT gen_random_uuid() NOT NULL,
    reporting_problem text,
    series_confirmed_at timestamp(3) with time zone
);
ALTER TABLE ONLY ledger.controls ALTER COLUMN id SET (pg_attver=22653624);
ALTER TABLE ONLY ledger.controls ALTER COLUMN dispatch_paused SET (pg_attver=22653624);
ALTER TABLE ONLY ledger.controls ALTER COLUMN restored_at SET (pg_attver=22653624);
ALTER TABLE ONLY ledger.controls ALTER COLUMN id_key SET (pg_attver=22932224);
ALTER TABLE ONLY ledger.controls ALTER COLUMN reporting_problem SET (pg_attver=22933736);
ALTER TABLE ONLY ledger.controls ALTER COLUMN series_confirmed_at SET (pg_attver=22934192);


CREATE TABLE ledger.credits (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    cited text NOT NULL,
    ordinal integer
);
ALTER TABLE ONLY ledger.credits ALTER COLUMN tenant_id SET (pg_attver=22973176);
ALTER TABLE ONLY ledger.credits ALTER COLUMN integration_id SET (pg_attver=22973176);
ALTER TABLE ONLY ledger.credits ALTER COLUMN cited SET (pg_attver=22973176);
ALTER TABLE ONLY ledger.credits ALTER COLUMN ordinal SET (pg_attver=22973176);


CREATE TABLE ledger.dead_letters (
    id uuid NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    item_id text NOT NULL,
    tenant_id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL,
    failed_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT dead_letters_kind_check CHECK ((kind = ANY (ARRAY['event'::text, 'job'::text])))
);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN id SET (pg_attver=22505992);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN kind SET (pg_attver=22505992);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN source SET (pg_attver=22505992);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN item_id SET (pg_attver=22505992);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN tenant_id SET (pg_attver=22505992);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN payload SET (pg_attver=22505992);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN request_id SET (pg_attver=22505992);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN error SET (pg_attver=22505992);
ALTER TABLE ONLY ledger.dead_letters ALTER COLUMN failed_at SET (pg_attver=22531800);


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
    report_id text,
    month date DEFAULT '-infinity'::date NOT NULL,
    size integer,
    CONSTRAINT documents_direction_check CHECK ((direction = ANY (ARRAY['outbound'::text, 'inbound'::text])))
);
ALTER TABLE ONLY ledger.documents ALTER COLUMN tenant_id SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN integration_id SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN direction SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN uuid SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN content_hash SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN message_id SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN route_class SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN route_stamp SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN validated_by SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN report_only SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN reporter_id SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN envelope_id SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN header SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN rejection SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN series_prefix SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN series_number SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN cancels SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN created_at SET (pg_attver=22559832);
ALTER TABLE ONLY ledger.documents ALTER COLUMN report_id SET (pg_attver=22705520);
ALTER TABLE ONLY ledger.documents ALTER COLUMN month SET (pg_attver=22729304);
ALTER TABLE ONLY ledger.documents ALTER COLUMN size SET (pg_attver=22730584);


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
ALTER TABLE ONLY ledger.jobs ALTER COLUMN queue SET (pg_attver=22450888);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN tenant_id SET (pg_attver=22450888);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN id SET (pg_attver=22450888);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN payload SET (pg_attver=22450888);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN request_id SET (pg_attver=22450888);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN run_at SET (pg_attver=22450888);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN claim SET (pg_attver=22450888);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN attempts SET (pg_attver=22450888);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN strikes SET (pg_attver=22450888);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN last_error SET (pg_attver=22450888);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN created_at SET (pg_attver=22450888);
ALTER TABLE ONLY ledger.jobs ALTER COLUMN bytes SET (pg_attver=22530216);


CREATE TABLE ledger.legs (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    leg text NOT NULL,
    state text NOT NULL,
    changes integer NOT NULL,
    reopen_epoch integer NOT NULL,
    applied_reopen_ids json NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    asked_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    receipts json,
    CONSTRAINT legs_leg_check CHECK ((leg = ANY (ARRAY['TRANSPORT'::text, 'C5_C2'::text, 'C5_C3'::text, 'ANSWER'::text]))),
    CONSTRAINT legs_state_check CHECK ((state = ANY (ARRAY['PENDING'::text, 'DELIVERED'::text, 'TRANSMISSION_FAILED'::text, 'REPORTED'::text, 'REPORTING_FAILED'::text])))
);
ALTER TABLE ONLY ledger.legs ALTER COLUMN tenant_id SET (pg_attver=22592896);
ALTER TABLE ONLY ledger.legs ALTER COLUMN integration_id SET (pg_attver=22592896);
ALTER TABLE ONLY ledger.legs ALTER COLUMN leg SET (pg_attver=22592896);
ALTER TABLE ONLY ledger.legs ALTER COLUMN state SET (pg_attver=22592896);
ALTER TABLE ONLY ledger.legs ALTER COLUMN changes SET (pg_attver=22592896);
ALTER TABLE ONLY ledger.legs ALTER COLUMN reopen_epoch SET (pg_attver=22592896);
ALTER TABLE ONLY ledger.legs ALTER COLUMN applied_reopen_ids SET (pg_attver=22592896);
ALTER TABLE ONLY ledger.legs ALTER COLUMN updated_at SET (pg_attver=22592896);
ALTER TABLE ONLY ledger.legs ALTER COLUMN asked_at SET (pg_attver=22592896);
ALTER TABLE ONLY ledger.legs ALTER COLUMN receipts SET (pg_attver=23055872);


CREATE TABLE ledger.marks (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    changes integer NOT NULL,
    status text NOT NULL,
    verdict text,
    note text,
    actor text,
    reviewed_at timestamp(3) with time zone,
    flags json NOT NULL,
    corrected_by text,
    emirate text,
    supplement json,
    inherited json,
    changed_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT marks_status_check CHECK ((status = ANY (ARRAY['open'::text, 'approved'::text, 'disputed'::text, 'booked'::text, 'dismissed'::text]))),
    CONSTRAINT marks_verdict_check CHECK ((verdict = ANY (ARRAY['approved'::text, 'disputed'::text])))
);
ALTER TABLE ONLY ledger.marks ALTER COLUMN tenant_id SET (pg_attver=22990168);
ALTER TABLE ONLY ledger.marks ALTER COLUMN integration_id SET (pg_attver=22990168);
ALTER TABLE ONLY ledger.marks ALTER COLUMN changes SET (pg_attver=22990168);
ALTER TABLE ONLY ledger.marks ALTER COLUMN status SET (pg_attver=22990168);
ALTER TABLE ONLY ledger.marks ALTER COLUMN verdict SET (pg_attver=22990168);
ALTER TABLE ONLY ledger.marks ALTER COLUMN note SET (pg_attver=22990168);
ALTER TABLE ONLY ledger.marks ALTER COLUMN actor SET (pg_attver=22990168);
ALTER TABLE ONLY ledger.marks ALTER COLUMN reviewed_at SET (pg_attver=22990168);
ALTER TABLE ONLY ledger.marks ALTER COLUMN flags SET (pg_attver=22990168);
ALTER TABLE ONLY ledger.marks ALTER COLUMN corrected_by SET (pg_attver=22990168);
ALTER TABLE ONLY ledger.marks ALTER COLUMN emirate SET (pg_attver=22990168);
ALTER TABLE ONLY ledger.marks ALTER COLUMN supplement SET (pg_attver=22990168);
ALTER TABLE ONLY ledger.marks ALTER COLUMN inherited SET (pg_attver=22990168);
ALTER TABLE ONLY ledger.marks ALTER COLUMN changed_at SET (pg_attver=22990168);


CREATE TABLE ledger.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY ledger.published_events ALTER COLUMN id SET (pg_attver=22469776);
ALTER TABLE ONLY ledger.published_events ALTER COLUMN events SET (pg_attver=22469776);
ALTER TABLE ONLY ledger.published_events ALTER COLUMN published_at SET (pg_attver=22469776);


CREATE TABLE ledger.receipts (
    backend_tx_id text NOT NULL,
    fingerprint text NOT NULL,
    receipt json NOT NULL,
    is_matched boolean NOT NULL,
    received_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE ONLY ledger.receipts ALTER COLUMN backend_tx_id SET (pg_attver=22639424);
ALTER TABLE ONLY ledger.receipts ALTER COLUMN fingerprint SET (pg_attver=22639424);
ALTER TABLE ONLY ledger.receipts ALTER COLUMN receipt SET (pg_attver=22639424);
ALTER TABLE ONLY ledger.receipts ALTER COLUMN is_matched SET (pg_attver=22639424);
ALTER TABLE ONLY ledger.receipts ALTER COLUMN received_at SET (pg_attver=22639424);


CREATE TABLE ledger.reports_2027_01 (
    month date NOT NULL,
    ordinal integer NOT NULL,
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    bytes bytea,
    packed bytea
);
ALTER TABLE ONLY ledger.reports_2027_01 ALTER COLUMN month SET (pg_attver=23106992);
ALTER TABLE ONLY ledger.reports_2027_01 ALTER COLUMN ordinal SET (pg_attver=23106992);
ALTER TABLE ONLY ledger.reports_2027_01 ALTER COLUMN tenant_id SET (pg_attver=23106992);
ALTER TABLE ONLY ledger.reports_2027_01 ALTER COLUMN integration_id SET (pg_attver=23106992);
ALTER TABLE ONLY ledger.reports_2027_01 ALTER COLUMN bytes SET (pg_attver=23106992);
ALTER TABLE ONLY ledger.reports_2027_01 ALTER COLUMN packed SET STORAGE EXTERNAL;
ALTER TABLE ONLY ledger.reports_2027_01 ALTER COLUMN packed SET (pg_attver=23106992);


CREATE TABLE ledger.reports_2027_02 (
    month date NOT NULL,
    ordinal integer NOT NULL,
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    bytes bytea,
    packed bytea
);
ALTER TABLE ONLY ledger.reports_2027_02 ALTER COLUMN month SET (pg_attver=23146928);
ALTER TABLE ONLY ledger.reports_2027_02 ALTER COLUMN ordinal SET (pg_attver=23146928);
ALTER TABLE ONLY ledger.reports_2027_02 ALTER COLUMN tenant_id SET (pg_attver=23146928);
ALTER TABLE ONLY ledger.reports_2027_02 ALTER COLUMN integration_id SET (pg_attver=23146928);
ALTER TABLE ONLY ledger.reports_2027_02 ALTER COLUMN bytes SET (pg_attver=23146928);
ALTER TABLE ONLY ledger.reports_2027_02 ALTER COLUMN packed SET STORAGE EXTERNAL;
ALTER TABLE ONLY ledger.reports_2027_02 ALTER COLUMN packed SET (pg_attver=23146928);


CREATE TABLE ledger.reports_2027_03 (
    month date NOT NULL,
    ordinal integer NOT NULL,
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    bytes bytea,
    packed bytea
);
ALTER TABLE ONLY ledger.reports_2027_03 ALTER COLUMN month SET (pg_attver=23186584);
ALTER TABLE ONLY ledger.reports_2027_03 ALTER COLUMN ordinal SET (pg_attver=23186584);
ALTER TABLE ONLY ledger.reports_2027_03 ALTER COLUMN tenant_id SET (pg_attver=23186584);
ALTER TABLE ONLY ledger.reports_2027_03 ALTER COLUMN integration_id SET (pg_attver=23186584);
ALTER TABLE ONLY ledger.reports_2027_03 ALTER COLUMN bytes SET (pg_attver=23186584);
ALTER TABLE ONLY ledger.reports_2027_03 ALTER COLUMN packed SET STORAGE EXTERNAL;
ALTER TABLE ONLY ledger.reports_2027_03 ALTER COLUMN packed SET (pg_attver=23186584);


CREATE TABLE ledger.reports_default (
    month date NOT NULL,
    ordinal integer NOT NULL,
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    bytes bytea,
    packed bytea
);
ALTER TABLE ONLY ledger.reports_default ALTER COLUMN month SET (pg_attver=22861440);
ALTER TABLE ONLY ledger.reports_default ALTER COLUMN ordinal SET (pg_attver=22861440);
ALTER TABLE ONLY ledger.reports_default ALTER COLUMN tenant_id SET (pg_attver=22861440);
ALTER TABLE ONLY ledger.reports_default ALTER COLUMN integration_id SET (pg_attver=22861440);
ALTER TABLE ONLY ledger.reports_default ALTER COLUMN bytes SET (pg_attver=22861440);
ALTER TABLE ONLY ledger.reports_default ALTER COLUMN packed SET STORAGE EXTERNAL;
ALTER TABLE ONLY ledger.reports_default ALTER COLUMN packed SET (pg_attver=22861440);


CREATE TABLE ledger.reports_earlier (
    month date NOT NULL,
    ordinal integer NOT NULL,
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    bytes bytea,
    packed bytea
);
ALTER TABLE ONLY ledger.reports_earlier ALTER COLUMN month SET (pg_attver=22821472);
ALTER TABLE ONLY ledger.reports_earlier ALTER COLUMN ordinal SET (pg_attver=22821472);
ALTER TABLE ONLY ledger.reports_earlier ALTER COLUMN tenant_id SET (pg_attver=22821472);
ALTER TABLE ONLY ledger.reports_earlier ALTER COLUMN integration_id SET (pg_attver=22821472);
ALTER TABLE ONLY ledger.reports_earlier ALTER COLUMN bytes SET (pg_attver=22821472);
ALTER TABLE ONLY ledger.reports_earlier ALTER COLUMN packed SET STORAGE EXTERNAL;
ALTER TABLE ONLY ledger.reports_earlier ALTER COLUMN packed SET (pg_attver=22821472);


CREATE TABLE ledger.supplier_accounts (
    tenant_id text NOT NULL,
    issuer text NOT NULL,
    accounts json NOT NULL,
    integration_id text NOT NULL
);
ALTER TABLE ONLY ledger.supplier_accounts ALTER COLUMN tenant_id SET (pg_attver=23028088);
ALTER TABLE ONLY ledger.supplier_accounts ALTER COLUMN issuer SET (pg_attver=23028088);
ALTER TABLE ONLY ledger.supplier_accounts ALTER COLUMN accounts SET (pg_attver=23028088);
ALTER TABLE ONLY ledger.supplier_accounts ALTER COLUMN integration_id SET (pg_attver=23028088);


CREATE TABLE ledger.transmissions (
    backend_tx_id text NOT NULL,
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    leg text NOT NULL,
    ordinal integer NOT NULL,
    network text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    state_since timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    sent_at timestamp(3) with time zone,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    state text NOT NULL,
    envelope bytea,
    fallback bytea,
    failure text,
    is_report_lost boolean DEFAULT false NOT NULL,
    CONSTRAINT transmissions_leg_check CHECK ((leg = ANY (ARRAY['TRANSPORT'::text, 'C5_C2'::text, 'C5_C3'::text, 'ANSWER'::text]))),
    CONSTRAINT transmissions_network_check CHECK ((network = ANY (ARRAY['sandbox'::text, 'peppol'::text]))),
    CONSTRAINT transmissions_state_check CHECK ((state = ANY (ARRAY['unwritten'::text, 'queued'::text, 'sending'::text, 'sent'::text, 'refused'::text])))
);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN backend_tx_id SET (pg_attver=22621928);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN tenant_id SET (pg_attver=22621928);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN integration_id SET (pg_attver=22621928);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN leg SET (pg_attver=22621928);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN ordinal SET (pg_attver=22621928);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN network SET (pg_attver=22621928);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN attempts SET (pg_attver=22621928);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN state_since SET (pg_attver=22621928);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN sent_at SET (pg_attver=22621928);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN created_at SET (pg_attver=22621928);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN state SET (pg_attver=22914088);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN envelope SET (pg_attver=22915392);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN fallback SET (pg_attver=22915840);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN failure SET (pg_attver=22916288);
ALTER TABLE ONLY ledger.transmissions ALTER COLUMN is_report_lost SET (pg_attver=23054176);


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
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN id SET (pg_attver=24486040);
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN checksum SET (pg_attver=24486040);
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN finished_at SET (pg_attver=24486040);
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN migration_name SET (pg_attver=24486040);
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN logs SET (pg_attver=24486040);
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN rolled_back_at SET (pg_attver=24486040);
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN started_at SET (pg_attver=24486040);
ALTER TABLE ONLY notifier._prisma_migrations ALTER COLUMN applied_steps_count SET (pg_attver=24486040);


CREATE TABLE notifier.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);
ALTER TABLE ONLY notifier.consumed_events ALTER COLUMN event_id SET (pg_attver=24536968);
ALTER TABLE ONLY notifier.consumed_events ALTER COLUMN subscription SET (pg_attver=24536968);


CREATE TABLE notifier.dead_letters (
    id uuid NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    item_id text NOT NULL,
    tenant_id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL,
    failed_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT dead_letters_kind_check CHECK ((kind = ANY (ARRAY['event'::text, 'job'::text])))
);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN id SET (pg_attver=24550264);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN kind SET (pg_attver=24550264);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN source SET (pg_attver=24550264);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN item_id SET (pg_attver=24550264);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN tenant_id SET (pg_attver=24550264);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN payload SET (pg_attver=24550264);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN request_id SET (pg_attver=24550264);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN error SET (pg_attver=24550264);
ALTER TABLE ONLY notifier.dead_letters ALTER COLUMN failed_at SET (pg_attver=24574936);


CREATE TABLE notifier.events (
    sequence bigint NOT NULL,
    occurred_at timestamp(3) with time zone NOT NULL,
    next_attempt_at timestamp(3) with time zone,
    id uuid NOT NULL,
    bytes integer,
    target_version integer,
    attempts integer DEFAULT 0 NOT NULL,
    spent_before integer DEFAULT 0 NOT NULL,
    last_status integer,
    tenant_id text NOT NULL,
    type text NOT NULL,
    integration_id text,
    fields text,
    state text,
    last_error text,
    CONSTRAINT events_state_check CHECK ((state = ANY (ARRAY['PENDING'::text, 'DELIVERED'::text, 'DEAD'::text])))
);
ALTER TABLE ONLY notifier.events ALTER COLUMN sequence SET (pg_attver=24724408);
ALTER TABLE ONLY notifier.events ALTER COLUMN occurred_at SET (pg_attver=24724408);
ALTER TABLE ONLY notifier.events ALTER COLUMN next_attempt_at SET (pg_attver=24724408);
ALTER TABLE ONLY notifier.events ALTER COLUMN id SET (pg_attver=24724408);
ALTER TABLE ONLY notifier.events ALTER COLUMN bytes SET (pg_attver=24724408);
ALTER TABLE ONLY notifier.events ALTER COLUMN target_version SET (pg_attver=24724408);
ALTER TABLE ONLY notifier.events ALTER COLUMN attempts SET (pg_attver=24724408);
ALTER TABLE ONLY notifier.events ALTER COLUMN spent_before SET (pg_attver=24724408);
ALTER TABLE ONLY notifier.events ALTER COLUMN last_status SET (pg_attver=24724408);
ALTER TABLE ONLY notifier.events ALTER COLUMN tenant_id SET (pg_attver=24724408);
ALTER TABLE ONLY notifier.events ALTER COLUMN type SET (pg_attver=24724408);
ALTER TABLE ONLY notifier.events ALTER COLUMN integration_id SET (pg_attver=24724408);
ALTER TABLE ONLY notifier.events ALTER COLUMN fields SET (pg_attver=24724408);
ALTER TABLE ONLY notifier.events ALTER COLUMN state SET (pg_attver=24724408);
ALTER TABLE ONLY notifier.events ALTER COLUMN last_error SET (pg_attver=24724408);


CREATE TABLE notifier.feeds (
    tenant_id text NOT NULL,
    length bigint NOT NULL
);
ALTER TABLE ONLY notifier.feeds ALTER COLUMN tenant_id SET (pg_attver=24611472);
ALTER TABLE ONLY notifier.feeds ALTER COLUMN length SET (pg_attver=24611472);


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
ALTER TABLE ONLY notifier.jobs ALTER COLUMN queue SET (pg_attver=24501928);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN tenant_id SET (pg_attver=24501928);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN id SET (pg_attver=24501928);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN payload SET (pg_attver=24501928);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN request_id SET (pg_attver=24501928);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN run_at SET (pg_attver=24501928);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN claim SET (pg_attver=24501928);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN attempts SET (pg_attver=24501928);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN strikes SET (pg_attver=24501928);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN last_error SET (pg_attver=24501928);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN created_at SET (pg_attver=24501928);
ALTER TABLE ONLY notifier.jobs ALTER COLUMN bytes SET (pg_attver=24573352);


CREATE TABLE notifier.mails (
    tenant_id text NOT NULL,
    id text NOT NULL,
    integration_id text NOT NULL,
    "to" text NOT NULL,
    state text DEFAULT 'PENDING'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    subject text,
    filename text,
    sent_at timestamp(3) with time zone,
    CONSTRAINT mails_state_check CHECK ((state = ANY (ARRAY['PENDING'::text, 'SENT'::text, 'FAILED'::text])))
);
ALTER TABLE ONLY notifier.mails ALTER COLUMN tenant_id SET (pg_attver=24666248);
ALTER TABLE ONLY notifier.mails ALTER COLUMN id SET (pg_attver=24666248);
ALTER TABLE ONLY notifier.mails ALTER COLUMN integration_id SET (pg_attver=24666248);
ALTER TABLE ONLY notifier.mails ALTER COLUMN "to" SET (pg_attver=24666248);
ALTER TABLE ONLY notifier.mails ALTER COLUMN state SET (pg_attver=24666248);
ALTER TABLE ONLY notifier.mails ALTER COLUMN attempts SET (pg_attver=24666248);
ALTER TABLE ONLY notifier.mails ALTER COLUMN last_error SET (pg_attver=24666248);
ALTER TABLE ONLY notifier.mails ALTER COLUMN subject SET (pg_attver=24666248);
ALTER TABLE ONLY notifier.mails ALTER COLUMN filename SET (pg_attver=24666248);
ALTER TABLE ONLY notifier.mails ALTER COLUMN sent_at SET (pg_attver=24666248);


CREATE TABLE notifier.old_deliveries (
    tenant_id text NOT NULL,
    id text NOT NULL,
    target_version integer NOT NULL,
    state text DEFAULT 'PENDING'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    spent_before integer DEFAULT 0 NOT NULL,
    last_status integer,
    last_error text,
    next_attempt_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT deliveries_state_check CHECK ((state = ANY (ARRAY['PENDING'::text, 'DELIVERED'::text, 'DEAD'::text])))
);
ALTER TABLE ONLY notifier.old_deliveries ALTER COLUMN tenant_id SET (pg_attver=24642792);
ALTER TABLE ONLY notifier.old_deliveries ALTER COLUMN id SET (pg_attver=24642792);
ALTER TABLE ONLY notifier.old_deliveries ALTER COLUMN target_version SET (pg_attver=24642792);
ALTER TABLE ONLY notifier.old_deliveries ALTER COLUMN state SET (pg_attver=24642792);
ALTER TABLE ONLY notifier.old_deliveries ALTER COLUMN attempts SET (pg_attver=24642792);
ALTER TABLE ONLY notifier.old_deliveries ALTER COLUMN spent_before SET (pg_attver=24642792);
ALTER TABLE ONLY notifier.old_deliveries ALTER COLUMN last_status SET (pg_attver=24642792);
ALTER TABLE ONLY notifier.old_deliveries ALTER COLUMN last_error SET (pg_attver=24642792);
ALTER TABLE ONLY notifier.old_deliveries ALTER COLUMN next_attempt_at SET (pg_attver=24642792);


CREATE TABLE notifier.old_events (
    tenant_id text NOT NULL,
    id text NOT NULL,
    sequence bigint,
    type text NOT NULL,
    integration_id text,
    occurred_at timestamp(3) with time zone NOT NULL,
    body text NOT NULL
);
ALTER TABLE ONLY notifier.old_events ALTER COLUMN tenant_id SET (pg_attver=24628040);
ALTER TABLE ONLY notifier.old_events ALTER COLUMN id SET (pg_attver=24628040);
ALTER TABLE ONLY notifier.old_events ALTER COLUMN sequence SET (pg_attver=24628040);
ALTER TABLE ONLY notifier.old_events ALTER COLUMN type SET (pg_attver=24628040);
ALTER TABLE ONLY notifier.old_events ALTER COLUMN integration_id SET (pg_attver=24628040);
ALTER TABLE ONLY notifier.old_events ALTER COLUMN occurred_at SET (pg_attver=24628040);
ALTER TABLE ONLY notifier.old_events ALTER COLUMN body SET (pg_attver=24628040);


CREATE TABLE notifier.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY notifier.published_events ALTER COLUMN id SET (pg_attver=24522928);
ALTER TABLE ONLY notifier.published_events ALTER COLUMN events SET (pg_attver=24522928);
ALTER TABLE ONLY notifier.published_events ALTER COLUMN published_at SET (pg_attver=24522928);


CREATE TABLE notifier.targets (
    tenant_id text NOT NULL,
    url text NOT NULL,
    enabled boolean NOT NULL,
    version integer NOT NULL,
    sealed_secret bytea NOT NULL,
    saved_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE ONLY notifier.targets ALTER COLUMN tenant_id SET (pg_attver=24597544);
ALTER TABLE ONLY notifier.targets ALTER COLUMN url SET (pg_attver=24597544);
ALTER TABLE ONLY notifier.targets ALTER COLUMN enabled SET (pg_attver=24597544);
ALTER TABLE ONLY notifier.targets ALTER COLUMN version SET (pg_attver=24597544);
ALTER TABLE ONLY notifier.targets ALTER COLUMN sealed_secret SET (pg_attver=24597544);
ALTER TABLE ONLY notifier.targets ALTER COLUMN saved_at SET (pg_attver=24597544);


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
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN id SET (pg_attver=23218216);
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN checksum SET (pg_attver=23218216);
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN finished_at SET (pg_attver=23218216);
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN migration_name SET (pg_attver=23218216);
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN logs SET (pg_attver=23218216);
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN rolled_back_at SET (pg_attver=23218216);
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN started_at SET (pg_attver=23218216);
ALTER TABLE ONLY reporting._prisma_migrations ALTER COLUMN applied_steps_count SET (pg_attver=23218216);


CREATE TABLE reporting.box_tallies (
    tenant_id text NOT NULL,
    tax_date text NOT NULL,
    box text NOT NULL,
    documents integer NOT NULL,
    amount numeric NOT NULL,
    vat numeric NOT NULL
);
ALTER TABLE ONLY reporting.box_tallies ALTER COLUMN tenant_id SET (pg_attver=23890736);
ALTER TABLE ONLY reporting.box_tallies ALTER COLUMN tax_date SET (pg_attver=23890736);
ALTER TABLE ONLY reporting.box_tallies ALTER COLUMN box SET (pg_attver=23890736);
ALTER TABLE ONLY reporting.box_tallies ALTER COLUMN documents SET (pg_attver=23890736);
ALTER TABLE ONLY reporting.box_tallies ALTER COLUMN amount SET (pg_attver=23890736);
ALTER TABLE ONLY reporting.box_tallies ALTER COLUMN vat SET (pg_attver=23890736);


CREATE TABLE reporting.cancellations (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    invoice_id text NOT NULL
);
ALTER TABLE ONLY reporting.cancellations ALTER COLUMN tenant_id SET (pg_attver=23836448);
ALTER TABLE ONLY reporting.cancellations ALTER COLUMN integration_id SET (pg_attver=23836448);
ALTER TABLE ONLY reporting.cancellations ALTER COLUMN invoice_id SET (pg_attver=23836448);


CREATE TABLE reporting.closings (
    id uuid NOT NULL,
    tenant_id text NOT NULL,
    first_day text NOT NULL,
    last_day text NOT NULL,
    boxes jsonb NOT NULL,
    actor text NOT NULL,
    closed_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE ONLY reporting.closings ALTER COLUMN id SET (pg_attver=23925112);
ALTER TABLE ONLY reporting.closings ALTER COLUMN tenant_id SET (pg_attver=23925112);
ALTER TABLE ONLY reporting.closings ALTER COLUMN first_day SET (pg_attver=23925112);
ALTER TABLE ONLY reporting.closings ALTER COLUMN last_day SET (pg_attver=23925112);
ALTER TABLE ONLY reporting.closings ALTER COLUMN boxes SET (pg_attver=23925112);
ALTER TABLE ONLY reporting.closings ALTER COLUMN actor SET (pg_attver=23925112);
ALTER TABLE ONLY reporting.closings ALTER COLUMN closed_at SET (pg_attver=23925112);


CREATE TABLE reporting.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);
ALTER TABLE ONLY reporting.consumed_events ALTER COLUMN event_id SET (pg_attver=23271424);
ALTER TABLE ONLY reporting.consumed_events ALTER COLUMN subscription SET (pg_attver=23271424);


CREATE TABLE reporting.dead_letters (
    id uuid NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    item_id text NOT NULL,
    tenant_id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL,
    failed_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT dead_letters_kind_check CHECK ((kind = ANY (ARRAY['event'::text, 'job'::text])))
);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN id SET (pg_attver=23284632);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN kind SET (pg_attver=23284632);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN source SET (pg_attver=23284632);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN item_id SET (pg_attver=23284632);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN tenant_id SET (pg_attver=23284632);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN payload SET (pg_attver=23284632);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN request_id SET (pg_attver=23284632);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN error SET (pg_attver=23284632);
ALTER TABLE ONLY reporting.dead_letters ALTER COLUMN failed_at SET (pg_attver=23313320);


CREATE TABLE reporting.document_texts (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    words text NOT NULL,
    whole_uuid text
);
ALTER TABLE ONLY reporting.document_texts ALTER COLUMN tenant_id SET (pg_attver=23402360);
ALTER TABLE ONLY reporting.document_texts ALTER COLUMN integration_id SET (pg_attver=23402360);
ALTER TABLE ONLY reporting.document_texts ALTER COLUMN created_at SET (pg_attver=23402360);
ALTER TABLE ONLY reporting.document_texts ALTER COLUMN words SET (pg_attver=23402360);
ALTER TABLE ONLY reporting.document_texts ALTER COLUMN whole_uuid SET (pg_attver=23402360);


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
    seller_name text,
    seller_trn text,
    buyer_name text,
    buyer_trn text,
    tax_total_amount text,
    tax_inclusive_amount text,
    side text NOT NULL,
    emirate text,
    vat jsonb NOT NULL,
    boxes jsonb,
    corrected boolean DEFAULT false NOT NULL,
    flags jsonb,
    review text DEFAULT 'open'::text NOT NULL,
    tax_date text,
    content_hash bigint,
    CONSTRAINT documents_direction_check CHECK ((direction = ANY (ARRAY['outbound'::text, 'inbound'::text]))),
    CONSTRAINT documents_report_state_check CHECK ((report_state = ANY (ARRAY['PENDING'::text, 'REPORTED'::text, 'REPORTING_FAILED'::text]))),
    CONSTRAINT documents_review_check CHECK ((review = ANY (ARRAY['open'::text, 'approved'::text, 'disputed'::text, 'booked'::text, 'dismissed'::text]))),
    CONSTRAINT documents_side_check CHECK ((side = ANY (ARRAY['sales'::text, 'purchases'::text]))),
    CONSTRAINT documents_state_check CHECK ((state = ANY (ARRAY['partial'::text, 'failed'::text, 'compliant'::text]))),
    CONSTRAINT documents_transport_state_check CHECK ((transport_state = ANY (ARRAY['PENDING'::text, 'DELIVERED'::text, 'TRANSMISSION_FAILED'::text])))
);
ALTER TABLE ONLY reporting.documents ALTER COLUMN tenant_id SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN integration_id SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN revision SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN created_at SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN indexed_at SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN direction SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN doc_type SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN issue_date SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN currency SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN route_class SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN report_only SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN rejected SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN state SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN transport_state SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN report_state SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN invoice_id SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN seller_name SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN seller_trn SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN buyer_name SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN buyer_trn SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN tax_total_amount SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN tax_inclusive_amount SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN side SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN emirate SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN vat SET (pg_attver=23381536);
ALTER TABLE ONLY reporting.documents ALTER COLUMN boxes SET (pg_attver=23885136);
ALTER TABLE ONLY reporting.documents ALTER COLUMN corrected SET (pg_attver=23885584);
ALTER TABLE ONLY reporting.documents ALTER COLUMN flags SET (pg_attver=23886856);
ALTER TABLE ONLY reporting.documents ALTER COLUMN review SET (pg_attver=23887304);
ALTER TABLE ONLY reporting.documents ALTER COLUMN tax_date SET (pg_attver=23888608);
ALTER TABLE ONLY reporting.documents ALTER COLUMN content_hash SET (pg_attver=23973728);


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
ALTER TABLE ONLY reporting.jobs ALTER COLUMN queue SET (pg_attver=23234336);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN tenant_id SET (pg_attver=23234336);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN id SET (pg_attver=23234336);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN payload SET (pg_attver=23234336);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN request_id SET (pg_attver=23234336);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN run_at SET (pg_attver=23234336);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN claim SET (pg_attver=23234336);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN attempts SET (pg_attver=23234336);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN strikes SET (pg_attver=23234336);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN last_error SET (pg_attver=23234336);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN created_at SET (pg_attver=23234336);
ALTER TABLE ONLY reporting.jobs ALTER COLUMN bytes SET (pg_attver=23311736);


CREATE TABLE reporting.last_mails (
    tenant_id text NOT NULL,
    integration_id text NOT NULL,
    has_failed boolean NOT NULL,
    settled_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE ONLY reporting.last_mails ALTER COLUMN tenant_id SET (pg_attver=23854544);
ALTER TABLE ONLY reporting.last_mails ALTER COLUMN integration_id SET (pg_attver=23854544);
ALTER TABLE ONLY reporting.last_mails ALTER COLUMN has_failed SET (pg_attver=23854544);
ALTER TABLE ONLY reporting.last_mails ALTER COLUMN settled_at SET (pg_attver=23854544);


CREATE TABLE reporting.late_changes (
    closing_id uuid NOT NULL,
    integration_id text NOT NULL,
    before jsonb NOT NULL
);
ALTER TABLE ONLY reporting.late_changes ALTER COLUMN closing_id SET (pg_attver=23939488);
ALTER TABLE ONLY reporting.late_changes ALTER COLUMN integration_id SET (pg_attver=23939488);
ALTER TABLE ONLY reporting.late_changes ALTER COLUMN before SET (pg_attver=23939488);


CREATE TABLE reporting.logos (
    tenant_id text NOT NULL,
    media_type text NOT NULL,
    bytes bytea NOT NULL,
    CONSTRAINT logos_media_type_check CHECK ((media_type = ANY (ARRAY['image/png'::text, 'image/jpeg'::text])))
);
ALTER TABLE ONLY reporting.logos ALTER COLUMN tenant_id SET (pg_attver=23868496);
ALTER TABLE ONLY reporting.logos ALTER COLUMN media_type SET (pg_attver=23868496);
ALTER TABLE ONLY reporting.logos ALTER COLUMN bytes SET (pg_attver=23868496);


CREATE TABLE reporting.outage_notices (
    outage_id uuid NOT NULL,
    tenant_id text NOT NULL
);
ALTER TABLE ONLY reporting.outage_notices ALTER COLUMN outage_id SET (pg_attver=23368384);
ALTER TABLE ONLY reporting.outage_notices ALTER COLUMN tenant_id SET (pg_attver=23368384);


CREATE TABLE reporting.outages (
    id uuid NOT NULL,
    reason text NOT NULL,
    declared_by text,
    started_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    ended_at timestamp(6) with time zone
);
ALTER TABLE ONLY reporting.outages ALTER COLUMN id SET (pg_attver=23353832);
ALTER TABLE ONLY reporting.outages ALTER COLUMN reason SET (pg_attver=23353832);
ALTER TABLE ONLY reporting.outages ALTER COLUMN declared_by SET (pg_attver=23353832);
ALTER TABLE ONLY reporting.outages ALTER COLUMN started_at SET (pg_attver=23353832);
ALTER TABLE ONLY reporting.outages ALTER COLUMN ended_at SET (pg_attver=23353832);


CREATE TABLE reporting.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY reporting.published_events ALTER COLUMN id SET (pg_attver=23257488);
ALTER TABLE ONLY reporting.published_events ALTER COLUMN events SET (pg_attver=23257488);
ALTER TABLE ONLY reporting.published_events ALTER COLUMN published_at SET (pg_attver=23257488);


CREATE TABLE reporting.rebuilds (
    id uuid NOT NULL,
    started_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    finished_at timestamp(6) with time zone,
    documents integer DEFAULT 0 NOT NULL,
    "position" jsonb
);
ALTER TABLE ONLY reporting.rebuilds ALTER COLUMN id SET (pg_attver=23437184);
ALTER TABLE ONLY reporting.rebuilds ALTER COLUMN started_at SET (pg_attver=23437184);
ALTER TABLE ONLY reporting.rebuilds ALTER COLUMN finished_at SET (pg_attver=23437184);
ALTER TABLE ONLY reporting.rebuilds ALTER COLUMN documents SET (pg_attver=23437184);
ALTER TABLE ONLY reporting.rebuilds ALTER COLUMN "position" SET (pg_attver=23437184);


CREATE TABLE reporting.return_entries (
    tenant_id text NOT NULL,
    id text NOT NULL,
    date text NOT NULL,
    box text NOT NULL,
    amount text NOT NULL,
    vat text NOT NULL,
    adjustment text NOT NULL,
    reason text NOT NULL,
    actor text NOT NULL,
    saved_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT return_entries_box_check CHECK ((box ~ '^(1[a-g]|[2-7]|9|10)$'::text))
);
ALTER TABLE ONLY reporting.return_entries ALTER COLUMN tenant_id SET (pg_attver=23909440);
ALTER TABLE ONLY reporting.return_entries ALTER COLUMN id SET (pg_attver=23909440);
ALTER TABLE ONLY reporting.return_entries ALTER COLUMN date SET (pg_attver=23909440);
ALTER TABLE ONLY reporting.return_entries ALTER COLUMN box SET (pg_attver=23909440);
ALTER TABLE ONLY reporting.return_entries ALTER COLUMN amount SET (pg_attver=23909440);
ALTER TABLE ONLY reporting.return_entries ALTER COLUMN vat SET (pg_attver=23909440);
ALTER TABLE ONLY reporting.return_entries ALTER COLUMN adjustment SET (pg_attver=23909440);
ALTER TABLE ONLY reporting.return_entries ALTER COLUMN reason SET (pg_attver=23909440);
ALTER TABLE ONLY reporting.return_entries ALTER COLUMN actor SET (pg_attver=23909440);
ALTER TABLE ONLY reporting.return_entries ALTER COLUMN saved_at SET (pg_attver=23909440);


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
ALTER TABLE ONLY reporting.tallies ALTER COLUMN tenant_id SET (pg_attver=23420264);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN key SET (pg_attver=23420264);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN direction SET (pg_attver=23420264);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN doc_type SET (pg_attver=23420264);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN issue_date SET (pg_attver=23420264);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN currency SET (pg_attver=23420264);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN route_class SET (pg_attver=23420264);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN report_only SET (pg_attver=23420264);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN rejected SET (pg_attver=23420264);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN state SET (pg_attver=23420264);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN transport_state SET (pg_attver=23420264);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN report_state SET (pg_attver=23420264);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN documents SET (pg_attver=23420264);
ALTER TABLE ONLY reporting.tallies ALTER COLUMN newest_at SET (pg_attver=23420264);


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
    created_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT tax_reports_leg_check CHECK ((leg = ANY (ARRAY['C5_C2'::text, 'C5_C3'::text])))
);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN backend_tx_id SET (pg_attver=23337056);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN tenant_id SET (pg_attver=23337056);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN integration_id SET (pg_attver=23337056);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN leg SET (pg_attver=23337056);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN envelope SET (pg_attver=23337056);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN attempts SET (pg_attver=23337056);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN sending_since SET (pg_attver=23337056);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN sent_at SET (pg_attver=23337056);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN failure SET (pg_attver=23337056);
ALTER TABLE ONLY reporting.tax_reports ALTER COLUMN created_at SET (pg_attver=23337056);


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
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN id SET (pg_attver=24757768);
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN checksum SET (pg_attver=24757768);
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN finished_at SET (pg_attver=24757768);
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN migration_name SET (pg_attver=24757768);
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN logs SET (pg_attver=24757768);
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN rolled_back_at SET (pg_attver=24757768);
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN started_at SET (pg_attver=24757768);
ALTER TABLE ONLY sandbox._prisma_migrations ALTER COLUMN applied_steps_count SET (pg_attver=24757768);


CREATE TABLE sandbox.consumed_events (
    event_id uuid NOT NULL,
    subscription text NOT NULL
);
ALTER TABLE ONLY sandbox.consumed_events ALTER COLUMN event_id SET (pg_attver=24808240);
ALTER TABLE ONLY sandbox.consumed_events ALTER COLUMN subscription SET (pg_attver=24808240);


CREATE TABLE sandbox.dead_letters (
    id uuid NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    item_id text NOT NULL,
    tenant_id text NOT NULL,
    payload json NOT NULL,
    request_id text NOT NULL,
    error text NOT NULL,
    failed_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT dead_letters_kind_check CHECK ((kind = ANY (ARRAY['event'::text, 'job'::text])))
);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN id SET (pg_attver=24821424);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN kind SET (pg_attver=24821424);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN source SET (pg_attver=24821424);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN item_id SET (pg_attver=24821424);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN tenant_id SET (pg_attver=24821424);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN payload SET (pg_attver=24821424);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN request_id SET (pg_attver=24821424);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN error SET (pg_attver=24821424);
ALTER TABLE ONLY sandbox.dead_letters ALTER COLUMN failed_at SET (pg_attver=24849464);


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
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN queue SET (pg_attver=24774448);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN tenant_id SET (pg_attver=24774448);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN id SET (pg_attver=24774448);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN payload SET (pg_attver=24774448);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN request_id SET (pg_attver=24774448);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN run_at SET (pg_attver=24774448);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN claim SET (pg_attver=24774448);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN attempts SET (pg_attver=24774448);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN strikes SET (pg_attver=24774448);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN last_error SET (pg_attver=24774448);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN created_at SET (pg_attver=24774448);
ALTER TABLE ONLY sandbox.jobs ALTER COLUMN bytes SET (pg_attver=24847584);


CREATE TABLE sandbox.outages (
    part text NOT NULL
);
ALTER TABLE ONLY sandbox.outages ALTER COLUMN part SET (pg_attver=24891464);


CREATE TABLE sandbox.published_events (
    id uuid NOT NULL,
    events json NOT NULL,
    published_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY sandbox.published_events ALTER COLUMN id SET (pg_attver=24794336);
ALTER TABLE ONLY sandbox.published_events ALTER COLUMN events SET (pg_attver=24794336);
ALTER TABLE ONLY sandbox.published_events ALTER COLUMN published_at SET (pg_attver=24794336);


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
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN instance_id SET (pg_attver=24873336);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN envelope SET (pg_attver=24873336);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN sha256 SET (pg_attver=24873336);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN submissions SET (pg_attver=24873336);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN submitted_at SET (pg_attver=24873336);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN kind SET (pg_attver=24873336);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN sender SET (pg_attver=24873336);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN receiver SET (pg_attver=24873336);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN subject SET (pg_attver=24873336);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN transport SET (pg_attver=24873336);
ALTER TABLE ONLY sandbox.transmissions ALTER COLUMN mls SET (pg_attver=24873336);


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
    failed_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT dead_letters_kind_check CHECK ((kind = ANY (ARRAY['event'::text, 'job'::text])))
);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN id SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN kind SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN source SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN item_id SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN tenant_id SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN payload SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN request_id SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN error SET (pg_attver=22342616);
ALTER TABLE ONLY validator.dead_letters ALTER COLUMN failed_at SET (pg_attver=22366536);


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
ALTER TABLE ONLY validator.quarantined_files ALTER COLUMN fingerprint SET (pg_attver=22394912);
ALTER TABLE ONLY validator.quarantined_files ALTER COLUMN signature SET (pg_attver=22394912);
ALTER TABLE ONLY validator.quarantined_files ALTER COLUMN size SET (pg_attver=22394912);
ALTER TABLE ONLY validator.quarantined_files ALTER COLUMN quarantined_at SET (pg_attver=22394912);


ALTER TABLE ONLY audit.records ATTACH PARTITION audit.records_2027 FOR VALUES IN (2027);


ALTER TABLE ONLY ledger.artifacts ATTACH PARTITION ledger.artifacts_2027_01 FOR VALUES IN ('2027-01-01');


ALTER TABLE ONLY ledger.artifacts ATTACH PARTITION ledger.artifacts_2027_02 FOR VALUES IN ('2027-02-01');


ALTER TABLE ONLY ledger.artifacts ATTACH PARTITION ledger.artifacts_2027_03 FOR VALUES IN ('2027-03-01');


ALTER TABLE ONLY ledger.artifacts ATTACH PARTITION ledger.artifacts_default DEFAULT;


ALTER TABLE ONLY ledger.artifacts ATTACH PARTITION ledger.artifacts_earlier FOR VALUES IN ('-infinity');


ALTER TABLE ONLY ledger.reports ATTACH PARTITION ledger.reports_2027_01 FOR VALUES IN ('2027-01-01');


ALTER TABLE ONLY ledger.reports ATTACH PARTITION ledger.reports_2027_02 FOR VALUES IN ('2027-02-01');


ALTER TABLE ONLY ledger.reports ATTACH PARTITION ledger.reports_2027_03 FOR VALUES IN ('2027-03-01');


ALTER TABLE ONLY ledger.reports ATTACH PARTITION ledger.reports_default DEFAULT;


ALTER TABLE ONLY ledger.reports ATTACH PARTITION ledger.reports_earlier FOR VALUES IN ('-infinity');


ALTER TABLE ONLY gateway.participants ALTER COLUMN registration SET DEFAULT nextval('gateway.participants_registration_seq'::regclass);


INSERT INTO audit._prisma_migrations VALUES ('c2e19557-d49e-48fb-a991-e8dbe2a82165', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2027-01-02 10:55:25.122324+00', '20261225091308_platform', NULL, NULL, '2027-01-02 10:55:25.107161+00', 1);
INSERT INTO audit._prisma_migrations VALUES ('caae2b9b-3465-4284-a6fd-fa0644b42a54', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2027-01-02 10:55:25.123157+00', '20261225100929_job_bytes', NULL, NULL, '2027-01-02 10:55:25.107161+00', 1);
INSERT INTO audit._prisma_migrations VALUES ('09468c53-b5b8-4df4-9827-1adfc8f1b339', 'e144ee82e392f0b49d2ef09f6e92a0816b27723701d1dd0c4b4636828b3a5589', '2027-01-02 10:55:25.127014+00', '20261226215000_dead_letter_kinds', NULL, NULL, '2027-01-02 10:55:25.107161+00', 1);
INSERT INTO audit._prisma_migrations VALUES ('ec6777d2-e8e0-4ac8-9357-40e822949b75', 'b631dd0d5558a57cb308e1f062bda1913ecbfc75fabb2947d04e17a93668c5e5', '2027-01-02 10:55:25.13826+00', '20261225094509_init', NULL, NULL, '2027-01-02 10:55:25.107161+00', 1);


INSERT INTO audit.chains VALUES ('demo', NULL, '{"size":15,"lastHash":"1e931ab5c55879b7c19ee17a57f9fd2cae48199c43ca70614c20b0b69dc0ba81","frontier":["5ff21891afbdafb61cd61e3cb0330ce44aa91198aa161357f9863c475b83f683","6bce643f8f31fcce5f31f1cc7f55846d6d8bdee831c38913c67b58239ae447c0","55e1b79c690af4a3b7afd62ad1c0f5fe6761d6e1bef2cc870f831ef5a4623a08","1e931ab5c55879b7c19ee17a57f9fd2cae48199c43ca70614c20b0b69dc0ba81"],"year":2027,"keyId":"441dd1997e56b1ba","signature":"TQAOTL6r6UN4k3Kt3pfQN2vU/yxXmGJNkLOck2rW0l6wgRwvkwVqzUzS6gyfikM0wk9lxUaM0Eb14+xooJavBw=="}');
INSERT INTO audit.chains VALUES ('demo-buyer', NULL, '{"size":7,"lastHash":"62e157b118698e321f5ba71a99ec769060017d047c34a5d16d81724dcd70065a","frontier":["90eed81ed3fecd3db1be7af7c951c48a857146cbaadc2f5934709a4c62469adf","d4ebc493de4c3c52f13d268fcf03f563cafc7996241b326c0fd90e2c64a40afb","62e157b118698e321f5ba71a99ec769060017d047c34a5d16d81724dcd70065a"],"year":2027,"keyId":"441dd1997e56b1ba","signature":"8iRug+Cb1MIpE/iTrF1/C1ek3GYZs1XCUYfGBL7CHS+2diAq0dh6P8E8KsddnNInzXYJCugcMPaLynZ/wchqBA=="}');


INSERT INTO audit.checkpoints VALUES ('demo', 2, 'd679624b170021ff2db71bf7340bc45e9130757f02367a8d9bdf0b373f464c84', '2027-01-02 10:55:26.262+00', '441dd1997e56b1ba', 'ffQLWuvXipganhIycrPFpoOfFXdPPK9SqwvtH32AlNJYFB9mI0tJAvDeKrObMyUHyUEus2frsJYZIEeL8DOMBA==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 2, 'c0c40aa68e03715b385f8225791124cf8a42064f11d5025cfe8bb08510080c66', '2027-01-02 10:55:26.262+00', '441dd1997e56b1ba', 'FeINjkDE7AB7J94Cg0nqBe9WsXTAO2l3zHSlt3ILWnnJYoPeuyp9V2UDlFglH8+vRv3IBUitd4NtZf9N8yIbCQ==');
INSERT INTO audit.checkpoints VALUES ('demo', 4, 'cd564211a1f8f1d39dae9ab08028d5be0f6a4ac98314cd0d836d493e30df8423', '2027-01-02 10:55:26.61+00', '441dd1997e56b1ba', 'QOvlFL5AhGTCT8AV2nWERUaLZ7y+F28p/0iQJBwduCarifVa+44sK1DBekPr/WclZxgi7Xktyz+c+KbZOTa6DA==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 3, '7c6069a09ee80e1d9596420b09301c47479f81b0f187bd37fa634ade26760c01', '2027-01-02 10:55:26.61+00', '441dd1997e56b1ba', 'vJiEhMM7zanWDNRWsVYNN40bUCnwBKyBFxNcfnPGOf6jNaX0eO7Jj4zPWFS6CYa0aP3ruFinhVeiWW8QIbMCAw==');
INSERT INTO audit.checkpoints VALUES ('demo', 5, 'cff27fcf235db509d4bb38f68654ce4b2712473ee17b4d6fccde0166101fd5b8', '2027-01-02 10:55:26.634+00', '441dd1997e56b1ba', 'uOC2g36WxesvvT9GcyKIYZN28PBNsD8+ckjtGVJ5i0ZRFZVQr1TlfiFq+EM1qz0WdSep+8ftqjRKLhxYd7ahDQ==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 4, '90eed81ed3fecd3db1be7af7c951c48a857146cbaadc2f5934709a4c62469adf', '2027-01-02 10:55:26.634+00', '441dd1997e56b1ba', 'qUiZAW0lQU5xmTqxXER/MeHHA4Ehf8i8Qk80zb6b3qjPIHnvl2j4QHJPIGBcl2utY5FekgGq7zEpoGmh4RU9Ag==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 5, '2baf1b6aa9be9f03728d751b720d15a4f93678ee19cb49a7a28b00ac4068fb38', '2027-01-02 10:55:26.66+00', '441dd1997e56b1ba', 'PamFkntvT8Hcez5zo5wBsm5rEv4JqdABiexUebnsusHuJhUHRsbLYljdCGl26hlbWpndoCzQIs+jo+BsS+ThBg==');
INSERT INTO audit.checkpoints VALUES ('demo', 6, 'c12c595456e61670ed55ae7a3d918639147c38cc07ac494fbc9dbf29ce8f6725', '2027-01-02 10:55:27.082+00', '441dd1997e56b1ba', '1wP3yAtPJ4jlg5VUmT5i/9G4rguqWytxCYr5ZpFUGshe7KjVKt3p5R0iwL0/+CetOIG1DsNuO44gI8TaMsSxAg==');
INSERT INTO audit.checkpoints VALUES ('demo', 7, 'f4c5f6039cfbfb8aec2f24a0943662ed427fb79e8f0821f91c6523629c34e7e8', '2027-01-02 10:55:27.151+00', '441dd1997e56b1ba', 'DkyZUbP+wOO5rMHA9YocOZQMxTogTubtvG482Xu8tQAY339MuDonpd3Q2lgOww0CONHyREWmIcx/28XE+jIFAg==');
INSERT INTO audit.checkpoints VALUES ('demo', 8, '5ff21891afbdafb61cd61e3cb0330ce44aa91198aa161357f9863c475b83f683', '2027-01-02 10:55:27.262+00', '441dd1997e56b1ba', 'SAzE0T0cZFF8Dkx1ipT+tZmy9R3RLBDX0ge5C07DTs5V7cAa1x/6+RwHlozWRA6gGb/YwCKz/NHa8xIF9PoDCQ==');
INSERT INTO audit.checkpoints VALUES ('demo', 9, '41b5797d17b56e4b2bd2156bab451a3a81a2edf0c1542792f52bb4d8508cbc36', '2027-01-02 10:55:27.354+00', '441dd1997e56b1ba', 'yaS+jcNT3yKTs2V67p/rE0SZPWfOB88glexa2b0t3v3/aUfxLYINBL/5FT3huwakCs4IuXlydMSgdBLWpDi5Dg==');
INSERT INTO audit.checkpoints VALUES ('demo', 10, 'd47438c25dd8b0f3c6560531d2d7a19a65bf94e86b6a785ec3fdec79c4dc9614', '2027-01-02 10:55:27.512+00', '441dd1997e56b1ba', 'evTJffd0KDxsiL/vAwNsnGpSIo88x+OhsU9lnix8i2RG/E0frB6s/jomDZVeZSkmAOw6sNbk6a/HL4Jfu5j7Aw==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 6, '0e538eb677cd6010b2ef8e6040a59a6b44d49dc460053801080b5cafd24486d0', '2027-01-02 10:55:27.512+00', '441dd1997e56b1ba', 'Z2cIcv7OaV6kreQVYWfjfuq+HcCpS0TKq5RD/pDxnftedrdFUodKQhX4JnY7jrxCn/Jrzalm0+FoiLiIVi2+DA==');
INSERT INTO audit.checkpoints VALUES ('demo', 11, 'fccdcc4143e072704bf518c2ab84494b4ed3f257a434eb532298cb7a0856f667', '2027-01-02 10:55:27.555+00', '441dd1997e56b1ba', 'JcxhI/tI4C5i/6Z6siQOfyBJ1i7ttqwsDjnz4WfubJ05pVt9dfXZ2PaLSIGF5e+Ebbuy9s+kq8xp5XpZmIY9Aw==');
INSERT INTO audit.checkpoints VALUES ('demo', 12, '08f519a5feb3092458520b3dfc78aa663809ffd1ac8d8cd9f8ccad02bbd49647', '2027-01-02 10:55:27.653+00', '441dd1997e56b1ba', 'JKLrycPPjoLFx7A7TXdMixDgAlxDF7sRWdv7gevIJCUT24BxOqOHwMw5KMS4eXd0HrY3yNlYCfxO+bQSo2LuAA==');
INSERT INTO audit.checkpoints VALUES ('demo', 13, '696f111ab86b23df375834e19f57b6fe474861e295dc8d056db5afb67c8a5468', '2027-01-02 10:55:27.677+00', '441dd1997e56b1ba', 'Wqal38ePoqYRuvJiWpF2DWnGXWNFu0zCXt/SYwDDPKGWDsooYh7y0hS3XfQEz3f63a0sbIt4UbmpsGcvMlGrDA==');
INSERT INTO audit.checkpoints VALUES ('demo-buyer', 7, '044d3e4893ee721cd2db00980c966c1a838c84b025c8bf3b9ede4cfb3dac0a85', '2027-01-02 10:55:27.763+00', '441dd1997e56b1ba', 'bBUMOn9rD2WYpVkffmk4zyBtWqxHaabGAizfCRL1Y+PF7r6epghnKUEURhU/Ar5Tq4dy8O8wkDYVQ6sD/TR0Bg==');
INSERT INTO audit.checkpoints VALUES ('demo', 14, '5c4ed0322c2f085bd0e61edeeeaf0cf015c13fd971b958e7946daab68a856fcd', '2027-01-02 10:55:27.878+00', '441dd1997e56b1ba', 'wd4QYG6TAWpBTa8No2J6CHXpnDymsFL3wybFDMpogwgxXHBsUdrBaRFR87UX3u9JZb4fjDZykrijiAUTsdyHCA==');
INSERT INTO audit.checkpoints VALUES ('demo', 15, '4c2e96ffa1fc1d9be53ce09e8e3ac67177b09be098832e7625ba12b5492dd892', '2027-01-02 10:55:28.009+00', '441dd1997e56b1ba', '6DjzoNkU9ItWz7dMeOnQZH5CvDoekgKSGz+x9Or2bo9EWi+ZRSRYY8/dhJ2c46rzOXFtxuGH/Vd5Cx1WmIm8AQ==');


INSERT INTO audit.consumed_events VALUES ('01a2d60a-417e-73dc-8b64-f794d681a444', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-4191-736c-8d7a-69efb94847c3', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-41c9-775c-9782-1a58c38d9308', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-41ce-7451-a560-f137017c656d', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-42f3-74c0-ba1a-b0be41fc6828', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-4314-742a-b8e6-1c98cef877f7', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-433c-735f-9868-766a6d20f007', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-434e-7724-ad05-4f387f4f79b8', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-4375-7252-b134-b37c4a244f5e', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-438a-730a-a551-371dbff12879', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-44cb-75d8-8c68-4fd63aa6ccae', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-450c-76a8-b903-8d6d509aa170', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-4562-71cb-aee4-b7e76cb4afb1', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-45cf-7779-b610-451f63857f9e', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-4696-770e-ae13-53ac1b07fa74', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-46a9-755a-ab04-d83d37973865', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-46df-729a-ac6b-9dd215e6230c', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-476f-7570-8dad-1be0d809f570', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-478c-7148-88d3-0a8dde9377a8', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-47c8-71c8-b344-2b4c6a041877', 'chain');
INSERT INTO audit.consumed_events VALUES ('01a2d60a-48d4-76a9-a36a-c9d260deb36f', 'chain');


INSERT INTO audit.legal_holds VALUES ('demo', 'fixture', NULL, NULL, true, 'demo-auditor', '2027-01-02 10:55:27.874+00');


INSERT INTO audit.records_2027 VALUES ('demo', 1, 2027, '2027-01-02 10:55:26.078+00', 'operator', 'tenant.created', 'demo', 'success', '{"name":"Demo Trading LLC"}', '\x0000000000000000000000000000000000000000000000000000000000000000', '\xbb7555d83e65d268ca0406a4901e9ddbab81b679031ea3ba10bcbaa7e430f709', '\x');
INSERT INTO audit.records_2027 VALUES ('demo', 2, 2027, '2027-01-02 10:55:26.153+00', 'operator', 'participant.registered', '0235:1000000001', 'success', '{"trn":"100000000100003"}', '\xbb7555d83e65d268ca0406a4901e9ddbab81b679031ea3ba10bcbaa7e430f709', '\xbafb24cb514a04b7ddb3da84e2760733855321574aae9bbb54636d798a000583', '\xd679624b170021ff2db71bf7340bc45e9130757f02367a8d9bdf0b373f464c84');
INSERT INTO audit.records_2027 VALUES ('demo-buyer', 1, 2027, '2027-01-02 10:55:26.097+00', 'operator', 'tenant.created', 'demo-buyer', 'success', '{"name":"Demo Buyer LLC"}', '\x0000000000000000000000000000000000000000000000000000000000000000', '\xbea4ae00535db8458c42d5a1d413931887e82ff0a01e61e974d6c059df44f2b7', '\x');
INSERT INTO audit.records_2027 VALUES ('demo-buyer', 2, 2027, '2027-01-02 10:55:26.158+00', 'operator', 'participant.registered', '0235:1000000002', 'success', '{"trn":"100000000200003"}', '\xbea4ae00535db8458c42d5a1d413931887e82ff0a01e61e974d6c059df44f2b7', '\x10d036e9add13607b1abe11310a568b2ac3c1ece61a5869daca1c6d6f0d126a4', '\xc0c40aa68e03715b385f8225791124cf8a42064f11d5025cfe8bb08510080c66');
INSERT INTO audit.records_2027 VALUES ('demo', 3, 2027, '2027-01-02 10:55:26.451+00', 'demo-admin', 'profile.saved', 'profile', 'success', '{"address":{"addressLine1":"14 Creek Road","city":"Dubai","countryCode":"AE","countrySubdivision":"DXB"},"legalRegistrationAuthority":"Sandbox Licensing Authority","legalRegistrationId":"TL-000001","legalRegistrationIdType":"TL","name":"Demo Trading LLC","payeeFinancialAccountId":"AE000000000001000000001","paymentMeansTypeCode":"30","paymentTermsDays":30,"tin":"1000000001","trn":"100000000100003"}', '\xbafb24cb514a04b7ddb3da84e2760733855321574aae9bbb54636d798a000583', '\xb5292491b2eb6db96008c00b9e6bd466ccd7c9ef2c93cb3bdad0fea383fd938d', '\x');
INSERT INTO audit.records_2027 VALUES ('demo', 4, 2027, '2027-01-02 10:55:26.484+00', 'demo-admin', 'api-client.created', 'erp-257a015fd5cadc98f09a', 'success', '{"name":"Demo ERP","scopes":["svc:ingest"]}', '\xb5292491b2eb6db96008c00b9e6bd466ccd7c9ef2c93cb3bdad0fea383fd938d', '\xc65bd69974416b4a488e64a8979c7b41679c9f8447b05e4de75300689504db2e', '\x9721decc80e6bec7425a578b617b63d52676a91f9b385fe382d5a9fa744e244ecd564211a1f8f1d39dae9ab08028d5be0f6a4ac98314cd0d836d493e30df8423');
INSERT INTO audit.records_2027 VALUES ('demo-buyer', 3, 2027, '2027-01-02 10:55:26.524+00', 'demo-buyer-admin', 'profile.saved', 'profile', 'success', '{"address":{"addressLine1":"8 Mangrove Street","city":"Abu Dhabi","countryCode":"AE","countrySubdivision":"AUH"},"legalRegistrationAuthority":"Sandbox Licensing Authority","legalRegistrationId":"TL-000002","legalRegistrationIdType":"TL","name":"Demo Buyer LLC","payeeFinancialAccountId":"AE000000000001000000002","paymentMeansTypeCode":"30","paymentTermsDays":30,"tin":"1000000002","trn":"100000000200003"}', '\x10d036e9add13607b1abe11310a568b2ac3c1ece61a5869daca1c6d6f0d126a4', '\x649c0bff94a36081e37a4377b53d1275df8ebac5b6207d53a95b8f8019751ca5', '\x');
INSERT INTO audit.records_2027 VALUES ('demo', 5, 2027, '2027-01-02 10:55:26.542+00', 'demo-admin', 'api-client.activated', 'erp-257a015fd5cadc98f09a', 'success', '{}', '\xc65bd69974416b4a488e64a8979c7b41679c9f8447b05e4de75300689504db2e', '\xe08545cb00eac5396eb818b38c8f2a84ff4104108298648591bd46785a6d9f41', '\x');
INSERT INTO audit.records_2027 VALUES ('demo-buyer', 4, 2027, '2027-01-02 10:55:26.581+00', 'demo-buyer-admin', 'api-client.created', 'erp-8aa9a179023d2ef942ab', 'success', '{"name":"Demo ERP","scopes":["svc:ingest"]}', '\x649c0bff94a36081e37a4377b53d1275df8ebac5b6207d53a95b8f8019751ca5', '\x0cf78c8ef4ea86b1a2d7a1c80d3f329e47a19c8a0cf4e326234d108914bb4ae5', '\x7c709683a742270cc7c13e25f5f8fd5eb4a630428be08979a3eee1e23f6b98ac90eed81ed3fecd3db1be7af7c951c48a857146cbaadc2f5934709a4c62469adf');
INSERT INTO audit.records_2027 VALUES ('demo-buyer', 5, 2027, '2027-01-02 10:55:26.602+00', 'demo-buyer-admin', 'api-client.activated', 'erp-8aa9a179023d2ef942ab', 'success', '{}', '\x0cf78c8ef4ea86b1a2d7a1c80d3f329e47a19c8a0cf4e326234d108914bb4ae5', '\xe778c99d67abf6146d126d206b13ea5336c9123fcdd4359fa44efffb30781879', '\x');
INSERT INTO audit.records_2027 VALUES ('demo', 6, 2027, '2027-01-02 10:55:26.923+00', 'erp-257a015fd5cadc98f09a', 'document.admitted', 'FIRST-1', 'success', '{"docType":"tax-invoice","invoiceId":"FIRST-1","rulePackId":"pint-ae-1.0.5","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","xmlSha256":"1a6edf9e84edfcf8059ca208425eec674b6031efcb028bd6e84f41422ce0015c"}', '\xe08545cb00eac5396eb818b38c8f2a84ff4104108298648591bd46785a6d9f41', '\x4b00aa21f16d96c882e28549af837e69e30828b377753676fd4f2edae117a68c', '\xa2f6430fd033df320631f37d559b999b083d85accef0e74410cbb2e71ba47862');
INSERT INTO audit.records_2027 VALUES ('demo', 7, 2027, '2027-01-02 10:55:26.988+00', 'erp-257a015fd5cadc98f09a', 'document.admitted', 'فاتورة/1-FAIL-TRANSPORT', 'success', '{"docType":"tax-invoice","invoiceId":"فاتورة/1-FAIL-TRANSPORT","rulePackId":"pint-ae-1.0.5","uuid":"280d81b9-4b1f-4723-9158-e60c654af6fb","xmlSha256":"e28b257e26ea3f062d1eb51699ad45442e719adb4df59eae5507a015c5b2ce53"}', '\x4b00aa21f16d96c882e28549af837e69e30828b377753676fd4f2edae117a68c', '\xcd403edbae78495bc327b0cdcf91e01329398fe12a71ac4f05e8723c690b2c85', '\x');
INSERT INTO audit.records_2027 VALUES ('demo', 8, 2027, '2027-01-02 10:55:27.074+00', 'falaj', 'leg.changed', 'FIRST-1', 'success', '{"leg":"C5_C2","previousState":null,"reopenEpoch":0,"state":"PENDING"}', '\xcd403edbae78495bc327b0cdcf91e01329398fe12a71ac4f05e8723c690b2c85', '\x10cd316e41de1bba7091b6fbbf79146cf0e811f9786cf74aff733cb1581758e3', '\x61d001f85d903d80b3402cac022af56712e9bca4ff98425f1904a52f854f15408480990ea0031ea1d9c6a8377941631d88fd6c289c45331afd4ce1c34c4869975ff21891afbdafb61cd61e3cb0330ce44aa91198aa161357f9863c475b83f683');
INSERT INTO audit.records_2027 VALUES ('demo', 9, 2027, '2027-01-02 10:55:27.183+00', 'falaj', 'leg.changed', 'فاتورة/1-FAIL-TRANSPORT', 'success', '{"leg":"C5_C2","previousState":null,"reopenEpoch":0,"state":"PENDING"}', '\x10cd316e41de1bba7091b6fbbf79146cf0e811f9786cf74aff733cb1581758e3', '\x46ce5e9765e84750bb973ae7ec403af62fa1990ac30205c6c183ae172b8c93f4', '\x');
INSERT INTO audit.records_2027 VALUES ('demo', 10, 2027, '2027-01-02 10:55:27.382+00', 'network', 'leg.changed', 'FIRST-1', 'success', '{"leg":"TRANSPORT","previousState":"PENDING","reopenEpoch":0,"state":"DELIVERED"}', '\x46ce5e9765e84750bb973ae7ec403af62fa1990ac30205c6c183ae172b8c93f4', '\xf2ec820ffadd01710fa6b0ef007d4d401c48bbbcafe5cadada9b1443f27b3cab', '\x58c8542125d356b85012a0b819798e978fc509a8401a1cf50062b53d85f31121');
INSERT INTO audit.records_2027 VALUES ('demo-buyer', 6, 2027, '2027-01-02 10:55:27.401+00', '0235:1000000001', 'document.received', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'success', '{"docType":"tax-invoice","invoiceId":"FIRST-1","rulePackId":"pint-ae-1.0.5","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","xmlSha256":"1a6edf9e84edfcf8059ca208425eec674b6031efcb028bd6e84f41422ce0015c"}', '\xe778c99d67abf6146d126d206b13ea5336c9123fcdd4359fa44efffb30781879', '\x6fa7ed3c37cdaefd116aa7728d6d77caa1cceba76d5e80e562872b7a8e7b3cfe', '\xd4ebc493de4c3c52f13d268fcf03f563cafc7996241b326c0fd90e2c64a40afb');
INSERT INTO audit.records_2027 VALUES ('demo', 11, 2027, '2027-01-02 10:55:27.455+00', 'network', 'leg.changed', 'فاتورة/1-FAIL-TRANSPORT', 'failure', '{"leg":"TRANSPORT","previousState":"PENDING","reopenEpoch":0,"state":"TRANSMISSION_FAILED"}', '\xf2ec820ffadd01710fa6b0ef007d4d401c48bbbcafe5cadada9b1443f27b3cab', '\x8e4fe7813a01fc68e77f93820b61c24717b52c7a0a44acabdf5afac4c9896dc0', '\x');
INSERT INTO audit.records_2027 VALUES ('demo', 12, 2027, '2027-01-02 10:55:27.599+00', 'network', 'leg.changed', 'FIRST-1', 'success', '{"leg":"C5_C2","previousState":"PENDING","reopenEpoch":0,"state":"REPORTED"}', '\x8e4fe7813a01fc68e77f93820b61c24717b52c7a0a44acabdf5afac4c9896dc0', '\xf5c50ad9e013e7b44ca8da3d561b76f9497ac4b0b60869a98bfc109f4a154555', '\x9a566aa0581404a9b815d0ce96d8e36f732f4cda3d57e2f58e0b7f2ff95553cd6bce643f8f31fcce5f31f1cc7f55846d6d8bdee831c38913c67b58239ae447c0');
INSERT INTO audit.records_2027 VALUES ('demo', 13, 2027, '2027-01-02 10:55:27.628+00', 'network', 'leg.changed', 'فاتورة/1-FAIL-TRANSPORT', 'success', '{"leg":"C5_C2","previousState":"PENDING","reopenEpoch":0,"state":"REPORTED"}', '\xf5c50ad9e013e7b44ca8da3d561b76f9497ac4b0b60869a98bfc109f4a154555', '\xd9dd9a51b9fd3e93105b6837ce288011649954e3ea85b4e7e8ede06408655243', '\x');
INSERT INTO audit.records_2027 VALUES ('demo-buyer', 7, 2027, '2027-01-02 10:55:27.688+00', 'network', 'leg.changed', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'success', '{"leg":"C5_C3","previousState":"PENDING","reopenEpoch":0,"state":"REPORTED"}', '\x6fa7ed3c37cdaefd116aa7728d6d77caa1cceba76d5e80e562872b7a8e7b3cfe', '\x62e157b118698e321f5ba71a99ec769060017d047c34a5d16d81724dcd70065a', '\x');
INSERT INTO audit.records_2027 VALUES ('demo', 14, 2027, '2027-01-02 10:55:27.876+00', 'demo-auditor', 'legal-hold.created', 'fixture', 'success', '{"fromOccurredAt":null,"toOccurredAt":null}', '\xd9dd9a51b9fd3e93105b6837ce288011649954e3ea85b4e7e8ede06408655243', '\xc39c6fa30dd88ea43aebe629442c001dc1577f4b96bc2d3fc67e1c78ccda0463', '\x55e1b79c690af4a3b7afd62ad1c0f5fe6761d6e1bef2cc870f831ef5a4623a08');
INSERT INTO audit.records_2027 VALUES ('demo', 15, 2027, '2027-01-02 10:55:27.956+00', 'erp-257a015fd5cadc98f09a', 'document.admitted', 'WAITING', 'success', '{"docType":"tax-invoice","invoiceId":"WAITING","rulePackId":"pint-ae-1.0.5","uuid":"37a8540a-efcf-4604-8946-cd66579a69b3","xmlSha256":"ec67d906c17ff69a6826cb195d4f9e66030794fb1e8467da5c8b902d8816feea"}', '\xc39c6fa30dd88ea43aebe629442c001dc1577f4b96bc2d3fc67e1c78ccda0463', '\x1e931ab5c55879b7c19ee17a57f9fd2cae48199c43ca70614c20b0b69dc0ba81', '\x');


INSERT INTO audit.signing_keys VALUES ('441dd1997e56b1ba', '\x342c25f8b1bc1e5fb19e7708c7f811c9a5d81ef7c5dcdc4ce05b089d35381700c3ea4ea946bd8324b0e7237474c524068af0dfe17b0a74eeffa9ef75b881e86c1699be257f2d92f36e11e8c13c28c046a34dfbf17dfaf4650ab539ab3895300c0fd4239a792a5fe0b8aabe905f9e760746b1de24f2c17fee8476d63d1fd50159967deddc83955aeb15c2d0381f91f9f719b918', '2027-01-02 10:55:25.145+00', NULL);


INSERT INTO gateway._prisma_migrations VALUES ('038b7fc7-a579-4dfb-89da-5c13d8ed35e1', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2027-01-02 10:55:25.253289+00', '20261225091308_platform', NULL, NULL, '2027-01-02 10:55:25.236966+00', 1);
INSERT INTO gateway._prisma_migrations VALUES ('89089b60-15f1-4e0d-bc38-2f1935e7f250', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2027-01-02 10:55:25.254127+00', '20261225100929_job_bytes', NULL, NULL, '2027-01-02 10:55:25.236966+00', 1);
INSERT INTO gateway._prisma_migrations VALUES ('3a1a0aaa-51f2-4d46-887d-82537adf6e7a', 'e144ee82e392f0b49d2ef09f6e92a0816b27723701d1dd0c4b4636828b3a5589', '2027-01-02 10:55:25.258177+00', '20261226215000_dead_letter_kinds', NULL, NULL, '2027-01-02 10:55:25.236966+00', 1);
INSERT INTO gateway._prisma_migrations VALUES ('9339acfe-53be-49b3-9038-130d1d08e464', 'd81f5b96f0e60db8969cab08a051bde3ca0d9ccc2b6eb19f6767bc743c1951e3', '2027-01-02 10:55:25.284269+00', '20261225092436_gateway', NULL, NULL, '2027-01-02 10:55:25.236966+00', 1);
INSERT INTO gateway._prisma_migrations VALUES ('b4e80043-7f98-4f24-8300-e4ee089b5e58', 'c73ef791e08e299fdf6f5892e62da760f0da4f9cc1085274551d7c5f01e9782e', '2027-01-02 10:55:25.28692+00', '20261225162422_operator_actions', NULL, NULL, '2027-01-02 10:55:25.236966+00', 1);
INSERT INTO gateway._prisma_migrations VALUES ('a8957164-330c-4b2d-9c34-f6e16b59c9c2', '3d40ed0e364049d6f3522ff525d13efccb7080ac1d6f107792cb917a42bc7615', '2027-01-02 10:55:25.287632+00', '20261229130000_states', NULL, NULL, '2027-01-02 10:55:25.236966+00', 1);
INSERT INTO gateway._prisma_migrations VALUES ('e0522902-3724-45c9-9cb1-c27de5215b31', '4be1b16b4ef44e7fc6a0aba8ab39b92e0fd53f4d5316f747c3d00d24e8636ab4', '2027-01-02 10:55:25.289015+00', '20261229150000_partner_names', NULL, NULL, '2027-01-02 10:55:25.236966+00', 1);
INSERT INTO gateway._prisma_migrations VALUES ('52930727-1ff4-4c38-bb5a-acdcee270ee5', 'b1de439ee94f5462963f3830a7de49e742b2350474a86434473a9c6a9e444646', '2027-01-02 10:55:25.291828+00', '20261229202911_file_jobs', NULL, NULL, '2027-01-02 10:55:25.236966+00', 1);
INSERT INTO gateway._prisma_migrations VALUES ('166b6263-9632-4776-8187-7e6c9e1879c3', '259acc6781057b59cb36b367c0b67d837c7d83f0d6b56dfad443d87b09f3c519', '2027-01-02 10:55:25.294316+00', '20261229210058_preferences', NULL, NULL, '2027-01-02 10:55:25.236966+00', 1);
INSERT INTO gateway._prisma_migrations VALUES ('d4093a1b-aa6d-4e12-8bd6-abd2714cb138', 'a5d30da45e97c71f37e802a145c07a408585b64fea8924ef8e6b77cb8b33d345', '2027-01-02 10:55:25.295096+00', '20270102094600_old_bodies', NULL, NULL, '2027-01-02 10:55:25.236966+00', 1);


INSERT INTO gateway.api_clients VALUES ('erp-257a015fd5cadc98f09a', 'demo', 'Demo ERP', '{svc:ingest}', 'ACTIVE', '2027-01-02 10:55:26.495+00');
INSERT INTO gateway.api_clients VALUES ('erp-8aa9a179023d2ef942ab', 'demo-buyer', 'Demo ERP', '{svc:ingest}', 'ACTIVE', '2027-01-02 10:55:26.588+00');


INSERT INTO gateway.operator_actions VALUES ('01a2d60a-4082-7229-af8d-c6f759045817', '2027-01-02 10:55:26.048+00', 'operator', 'createTenant', '{"body":{"id":"demo","name":"Demo Trading LLC"}}', 201, '30bfe1bd-9247-449b-b77b-8ff4c5319ca6');
INSERT INTO gateway.operator_actions VALUES ('01a2d60a-41b9-775b-b00a-67530768a88b', '2027-01-02 10:55:26.138+00', 'operator', 'registerParticipant', '{"params":{"id":"demo-buyer"},"body":{"participantId":"0235:1000000002","trn":"100000000200003"}}', 201, '45784a2e-112e-4045-bef6-0ba8a6eeb91c');
INSERT INTO gateway.operator_actions VALUES ('01a2d60a-48c1-742d-a02b-8688aeb34fea', '2027-01-02 10:55:27.938+00', 'operator', 'setDispatch', '{"body":{"paused":true}}', 200, '3b262cd1-1dd0-4b1b-8b60-3ddfce54d160');
INSERT INTO gateway.operator_actions VALUES ('01a2d60a-4088-71df-b0fb-b011eb8cf205', '2027-01-02 10:55:26.048+00', 'operator', 'createTenant', '{"body":{"id":"demo-buyer","name":"Demo Buyer LLC"}}', 201, '25a2834d-8c17-44c7-a289-5724b2f696db');
INSERT INTO gateway.operator_actions VALUES ('01a2d60a-41b6-716b-bedc-2e31391068f8', '2027-01-02 10:55:26.135+00', 'operator', 'registerParticipant', '{"params":{"id":"demo"},"body":{"participantId":"0235:1000000001","trn":"100000000100003"}}', 201, '12359504-5d3f-4a6b-a7e3-83c6312916f3');


INSERT INTO gateway.participants VALUES ('0235:1000000001', 'demo', '100000000100003', 1, '2027-01-02 10:55:26.15+00');
INSERT INTO gateway.participants VALUES ('0235:1000000002', 'demo-buyer', '100000000200003', 2, '2027-01-02 10:55:26.156+00');


INSERT INTO gateway.profiles VALUES ('demo', '{"tin": "1000000001", "trn": "100000000100003", "name": "Demo Trading LLC", "address": {"city": "Dubai", "countryCode": "AE", "addressLine1": "14 Creek Road", "countrySubdivision": "DXB"}, "paymentTermsDays": 30, "legalRegistrationId": "TL-000001", "paymentMeansTypeCode": "30", "legalRegistrationIdType": "TL", "payeeFinancialAccountId": "AE000000000001000000001", "legalRegistrationAuthority": "Sandbox Licensing Authority"}');
INSERT INTO gateway.profiles VALUES ('demo-buyer', '{"tin": "1000000002", "trn": "100000000200003", "name": "Demo Buyer LLC", "address": {"city": "Abu Dhabi", "countryCode": "AE", "addressLine1": "8 Mangrove Street", "countrySubdivision": "AUH"}, "paymentTermsDays": 30, "legalRegistrationId": "TL-000002", "paymentMeansTypeCode": "30", "legalRegistrationIdType": "TL", "payeeFinancialAccountId": "AE000000000001000000002", "legalRegistrationAuthority": "Sandbox Licensing Authority"}');


INSERT INTO gateway.published_events VALUES ('01a2d60a-417e-73dc-8b64-fb8dcd9e6660', '[{"schemaVersion":1,"id":"01a2d60a-417e-73dc-8b64-f794d681a444","type":"action.performed","tenantId":"demo","subject":"demo","occurredAt":"2027-01-02T10:55:26.078Z","requestId":"30bfe1bd-9247-449b-b77b-8ff4c5319ca6","data":{"actor":"operator","action":"tenant.created","resource":"demo","outcome":"success","details":{"name":"Demo Trading LLC"}}}]', '2027-01-02 10:55:26.185662+00');
INSERT INTO gateway.published_events VALUES ('01a2d60a-4191-736c-8d7a-6d98bab42ce8', '[{"schemaVersion":1,"id":"01a2d60a-4191-736c-8d7a-69efb94847c3","type":"action.performed","tenantId":"demo-buyer","subject":"demo-buyer","occurredAt":"2027-01-02T10:55:26.097Z","requestId":"25a2834d-8c17-44c7-a289-5724b2f696db","data":{"actor":"operator","action":"tenant.created","resource":"demo-buyer","outcome":"success","details":{"name":"Demo Buyer LLC"}}}]', '2027-01-02 10:55:26.185662+00');
INSERT INTO gateway.published_events VALUES ('01a2d60a-41c9-775c-9782-1e07d6392a81', '[{"schemaVersion":1,"id":"01a2d60a-41c9-775c-9782-15618a9f43c0","type":"participant.registered","tenantId":"demo","subject":"0235:1000000001","occurredAt":"2027-01-02T10:55:26.153Z","requestId":"12359504-5d3f-4a6b-a7e3-83c6312916f3","data":{"participantId":"0235:1000000001","registration":1}},{"schemaVersion":1,"id":"01a2d60a-41c9-775c-9782-1a58c38d9308","type":"action.performed","tenantId":"demo","subject":"0235:1000000001","occurredAt":"2027-01-02T10:55:26.153Z","requestId":"12359504-5d3f-4a6b-a7e3-83c6312916f3","data":{"actor":"operator","action":"participant.registered","resource":"0235:1000000001","outcome":"success","details":{"trn":"100000000100003"}}}]', '2027-01-02 10:55:26.185662+00');
INSERT INTO gateway.published_events VALUES ('01a2d60a-41ce-7451-a560-f40748081cc5', '[{"schemaVersion":1,"id":"01a2d60a-41ce-7451-a560-eeb9a66f1a4b","type":"participant.registered","tenantId":"demo-buyer","subject":"0235:1000000002","occurredAt":"2027-01-02T10:55:26.158Z","requestId":"45784a2e-112e-4045-bef6-0ba8a6eeb91c","data":{"participantId":"0235:1000000002","registration":2}},{"schemaVersion":1,"id":"01a2d60a-41ce-7451-a560-f137017c656d","type":"action.performed","tenantId":"demo-buyer","subject":"0235:1000000002","occurredAt":"2027-01-02T10:55:26.158Z","requestId":"45784a2e-112e-4045-bef6-0ba8a6eeb91c","data":{"actor":"operator","action":"participant.registered","resource":"0235:1000000002","outcome":"success","details":{"trn":"100000000200003"}}}]', '2027-01-02 10:55:26.185662+00');
INSERT INTO gateway.published_events VALUES ('01a2d60a-42f3-74c0-ba1a-b48af30536cd', '[{"schemaVersion":1,"id":"01a2d60a-42f3-74c0-ba1a-b0be41fc6828","type":"action.performed","tenantId":"demo","subject":"profile","occurredAt":"2027-01-02T10:55:26.451Z","requestId":"aaffb136-3518-4911-ac75-bbc8b82d1b05","data":{"actor":"demo-admin","action":"profile.saved","resource":"profile","outcome":"success","details":{"name":"Demo Trading LLC","trn":"100000000100003","address":{"addressLine1":"14 Creek Road","city":"Dubai","countrySubdivision":"DXB","countryCode":"AE"},"legalRegistrationId":"TL-000001","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Sandbox Licensing Authority","paymentTermsDays":30,"paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE000000000001000000001","tin":"1000000001"}}}]', '2027-01-02 10:55:26.565998+00');
INSERT INTO gateway.published_events VALUES ('01a2d60a-4314-742a-b8e6-22cfcfa15c03', '[{"schemaVersion":1,"id":"01a2d60a-4314-742a-b8e6-1c98cef877f7","type":"action.performed","tenantId":"demo","subject":"erp-257a015fd5cadc98f09a","occurredAt":"2027-01-02T10:55:26.484Z","requestId":"6cbe3f0d-0e6f-4ee9-85d2-7077a5e9bf91","data":{"actor":"demo-admin","action":"api-client.created","resource":"erp-257a015fd5cadc98f09a","outcome":"success","details":{"name":"Demo ERP","scopes":["svc:ingest"]}}}]', '2027-01-02 10:55:26.565998+00');
INSERT INTO gateway.published_events VALUES ('01a2d60a-433c-735f-9868-7873fd69dbc8', '[{"schemaVersion":1,"id":"01a2d60a-433c-735f-9868-766a6d20f007","type":"action.performed","tenantId":"demo-buyer","subject":"profile","occurredAt":"2027-01-02T10:55:26.524Z","requestId":"9e2b21fd-eb8e-417b-bda9-f718e9293b4a","data":{"actor":"demo-buyer-admin","action":"profile.saved","resource":"profile","outcome":"success","details":{"name":"Demo Buyer LLC","trn":"100000000200003","address":{"addressLine1":"8 Mangrove Street","city":"Abu Dhabi","countrySubdivision":"AUH","countryCode":"AE"},"legalRegistrationId":"TL-000002","legalRegistrationIdType":"TL","legalRegistrationAuthority":"Sandbox Licensing Authority","paymentTermsDays":30,"paymentMeansTypeCode":"30","payeeFinancialAccountId":"AE000000000001000000002","tin":"1000000002"}}}]', '2027-01-02 10:55:26.565998+00');
INSERT INTO gateway.published_events VALUES ('01a2d60a-4375-7252-b134-b6824cc6f726', '[{"schemaVersion":1,"id":"01a2d60a-4375-7252-b134-b37c4a244f5e","type":"action.performed","tenantId":"demo-buyer","subject":"erp-8aa9a179023d2ef942ab","occurredAt":"2027-01-02T10:55:26.581Z","requestId":"fd48bc15-154b-4a54-a8d8-aa028c644d6d","data":{"actor":"demo-buyer-admin","action":"api-client.created","resource":"erp-8aa9a179023d2ef942ab","outcome":"success","details":{"name":"Demo ERP","scopes":["svc:ingest"]}}}]', '2027-01-02 10:55:26.609033+00');
INSERT INTO gateway.published_events VALUES ('01a2d60a-434e-7724-ad05-50962b883e50', '[{"schemaVersion":1,"id":"01a2d60a-434e-7724-ad05-4f387f4f79b8","type":"action.performed","tenantId":"demo","subject":"erp-257a015fd5cadc98f09a","occurredAt":"2027-01-02T10:55:26.542Z","requestId":"6cbe3f0d-0e6f-4ee9-85d2-7077a5e9bf91","data":{"actor":"demo-admin","action":"api-client.activated","resource":"erp-257a015fd5cadc98f09a","outcome":"success","details":{}}}]', '2027-01-02 10:55:26.609033+00');
INSERT INTO gateway.published_events VALUES ('01a2d60a-438a-730a-a551-3912b7d9601d', '[{"schemaVersion":1,"id":"01a2d60a-438a-730a-a551-371dbff12879","type":"action.performed","tenantId":"demo-buyer","subject":"erp-8aa9a179023d2ef942ab","occurredAt":"2027-01-02T10:55:26.602Z","requestId":"fd48bc15-154b-4a54-a8d8-aa028c644d6d","data":{"actor":"demo-buyer-admin","action":"api-client.activated","resource":"erp-8aa9a179023d2ef942ab","outcome":"success","details":{}}}]', '2027-01-02 10:55:26.649479+00');


INSERT INTO gateway.tenants VALUES ('demo', 'Demo Trading LLC', 'active', '2027-01-02 10:55:26.073+00');
INSERT INTO gateway.tenants VALUES ('demo-buyer', 'Demo Buyer LLC', 'active', '2027-01-02 10:55:26.093+00');


INSERT INTO inbound._prisma_migrations VALUES ('e8f0a89b-77ef-4c72-a17d-210cfe8c6144', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2027-01-02 10:55:25.079712+00', '20261225091308_platform', NULL, NULL, '2027-01-02 10:55:25.062528+00', 1);
INSERT INTO inbound._prisma_migrations VALUES ('30a59acc-3fc2-43e2-a0ee-a7c39b183f16', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2027-01-02 10:55:25.080545+00', '20261225100929_job_bytes', NULL, NULL, '2027-01-02 10:55:25.062528+00', 1);
INSERT INTO inbound._prisma_migrations VALUES ('8f56fbe9-44ea-4398-b16a-7155bcf534c9', 'e144ee82e392f0b49d2ef09f6e92a0816b27723701d1dd0c4b4636828b3a5589', '2027-01-02 10:55:25.084481+00', '20261226215000_dead_letter_kinds', NULL, NULL, '2027-01-02 10:55:25.062528+00', 1);
INSERT INTO inbound._prisma_migrations VALUES ('09ebe9ea-b528-4f61-a307-677a1bcb25d5', '8a5cc773b10ae2b60f02add2ac90117c64c9d65ee3c96adcf3bff790bd3e2c08', '2027-01-02 10:55:25.096695+00', '20261225092058_init', NULL, NULL, '2027-01-02 10:55:25.062528+00', 1);
INSERT INTO inbound._prisma_migrations VALUES ('ad88b4a0-dfdd-4fb8-8fc9-f2a8090ecf0c', 'ac2898580e39f605933d777fa32199629edb016e64ea4c9e29c07f4679dd0b2a', '2027-01-02 10:55:25.097545+00', '20261229130000_states', NULL, NULL, '2027-01-02 10:55:25.062528+00', 1);
INSERT INTO inbound._prisma_migrations VALUES ('fc0f5d8f-446f-4b29-8fe3-f8396837b2f9', '43a8442ef8caf626b7d6df953edb062a83ee780f8ffe65130e07f53a8d7f6da6', '2027-01-02 10:55:25.097931+00', '20270102064100_answers_name_their_delivery', NULL, NULL, '2027-01-02 10:55:25.062528+00', 1);


INSERT INTO inbound.answers VALUES ('1806c8a9-32bc-8ce5-859e-4b2fe902115a', '{"answers":"c038e047-2d3a-8ad6-8bca-ac06822b04ef","code":"AB","issues":[]}', '0242:000001-SANDBOX', 'written', NULL, '2027-01-02 10:55:27.413987+00', 'c038e047-2d3a-8ad6-8bca-ac06822b04ef');


INSERT INTO inbound.consumed_events VALUES ('01a2d60a-41c9-775c-9782-15618a9f43c0', 'participants');
INSERT INTO inbound.consumed_events VALUES ('01a2d60a-41ce-7451-a560-eeb9a66f1a4b', 'participants');


INSERT INTO inbound.deliveries VALUES ('c038e047-2d3a-8ad6-8bca-ac06822b04ef', 'received', NULL, NULL, '0235:1000000001', '0235:1000000002', 'demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', '1806c8a9-32bc-8ce5-859e-4b2fe902115a', '2027-01-02 10:55:27.182948+00');


INSERT INTO inbound.participants VALUES ('0235:1000000001', 'demo', 1);
INSERT INTO inbound.participants VALUES ('0235:1000000002', 'demo-buyer', 2);


INSERT INTO inbound.published_events VALUES ('01a2d60a-45bf-72eb-b49b-4626cc8219c5', '[{"schemaVersion":1,"id":"01a2d60a-45bf-72eb-b49b-408502816a88","type":"receipt.received","tenantId":null,"subject":"c038e047-2d3a-8ad6-8bca-ac06822b04ef","occurredAt":"2027-01-02T10:55:27.167Z","requestId":"605f0579-8653-4bb8-bf26-ab2a4c027ad8","data":{"kind":"transport","backendTxId":"c038e047-2d3a-8ad6-8bca-ac06822b04ef","terminal":true,"outcome":"success","state":"sandbox-delivered"}}]', '2027-01-02 10:55:27.249606+00');
INSERT INTO inbound.published_events VALUES ('01a2d60a-4625-73dc-9c47-b156b24a89cd', '[{"schemaVersion":1,"id":"01a2d60a-4625-73dc-9c47-aed6eb838197","type":"receipt.received","tenantId":null,"subject":"f3aa9084-f941-8272-8525-b75c16ba08c4","occurredAt":"2027-01-02T10:55:27.269Z","requestId":"3a1400b1-2475-4043-8eb7-6481598f4730","data":{"kind":"transport","backendTxId":"f3aa9084-f941-8272-8525-b75c16ba08c4","terminal":true,"outcome":"failure","state":"sandbox-failed","detail":"Sandbox: The invoice''s id ends in -FAIL-TRANSPORT."}}]', '2027-01-02 10:55:27.305072+00');
INSERT INTO inbound.published_events VALUES ('01a2d60a-4724-7364-8a19-0cd2749cb080', '[{"schemaVersion":1,"id":"01a2d60a-4724-7364-8a19-092ca24b22a5","type":"receipt.received","tenantId":null,"subject":"051f5465-4882-8623-85bf-d44e6dfb047e","occurredAt":"2027-01-02T10:55:27.524Z","requestId":"5240e21e-86ec-41b3-9f0e-6411f2dc002a","data":{"kind":"mls","backendTxId":"051f5465-4882-8623-85bf-d44e6dfb047e","messageId":"sandbox-051f5465-4882-8623-85bf-d44e6dfb047e","outcome":"POSITIVE"}}]', '2027-01-02 10:55:27.555371+00');
INSERT INTO inbound.published_events VALUES ('01a2d60a-4750-7004-bc83-b97cd068dd11', '[{"schemaVersion":1,"id":"01a2d60a-4750-7004-bc83-b5eb80f6249b","type":"receipt.received","tenantId":null,"subject":"cafb3a8e-70d2-8660-8b0f-ef74144e9967","occurredAt":"2027-01-02T10:55:27.568Z","requestId":"6f3e24a0-b62b-4ab9-8fdc-7ac024e1a1fb","data":{"kind":"mls","backendTxId":"cafb3a8e-70d2-8660-8b0f-ef74144e9967","messageId":"sandbox-cafb3a8e-70d2-8660-8b0f-ef74144e9967","outcome":"POSITIVE"}}]', '2027-01-02 10:55:27.59253+00');
INSERT INTO inbound.published_events VALUES ('01a2d60a-476d-776e-87df-d7bb696c5a0d', '[{"schemaVersion":1,"id":"01a2d60a-476d-776e-87df-d22d21fb92b5","type":"receipt.received","tenantId":null,"subject":"c038e047-2d3a-8ad6-8bca-ac06822b04ef","occurredAt":"2027-01-02T10:55:27.597Z","requestId":"783215b8-4968-4f3b-8d96-480b2bc03a1c","data":{"kind":"mls","backendTxId":"c038e047-2d3a-8ad6-8bca-ac06822b04ef","messageId":"1806c8a9-32bc-8ce5-859e-4b2fe902115a","outcome":"POSITIVE"}}]', '2027-01-02 10:55:27.618261+00');
INSERT INTO inbound.published_events VALUES ('01a2d60a-478b-7328-af9b-1fee1df6dd01', '[{"schemaVersion":1,"id":"01a2d60a-478b-7328-af9b-19c46120c70a","type":"receipt.received","tenantId":null,"subject":"6314bd82-7735-8a20-8dc2-0b71339b680f","occurredAt":"2027-01-02T10:55:27.627Z","requestId":"574eef02-29b9-48d3-bd9e-14cf88cf3b44","data":{"kind":"mls","backendTxId":"6314bd82-7735-8a20-8dc2-0b71339b680f","messageId":"sandbox-6314bd82-7735-8a20-8dc2-0b71339b680f","outcome":"POSITIVE"}}]', '2027-01-02 10:55:27.646002+00');


INSERT INTO inbound.webhooks VALUES ('01a2d60a-45bf-72eb-b49b-3dfacf8cbdef', 'receipt', '\x7b226261636b656e6454784964223a2263303338653034372d326433612d386164362d386263612d616330363832326230346566222c227465726d696e616c223a747275652c227374617465223a2273616e64626f782d64656c697665726564222c226f7574636f6d65223a2273756363657373227d', NULL, NULL, '2027-01-02 10:55:27.168814+00');
INSERT INTO inbound.webhooks VALUES ('01a2d60a-45cd-703c-aa00-d2faa786796f', 'inbound', '\x7b226261636b656e6454784964223a2263303338653034372d326433612d386164362d386263612d616330363832326230346566222c22646f63756d656e74223a225044393462577767646d567963326c76626a30694d5334774969426c626d4e765a476c755a7a3069565652474c546769507a344b50464e305957356b59584a6b516e567a6157356c63334e4562324e31625756756443423462577875637a30696148523063446f764c33643364793531626d566a5a533576636d63765932566d59574e304c3235686257567a6347466a5a584d7655335268626d5268636d524364584e70626d567a63305276593356745a573530534756685a475679496a344b50464e305957356b59584a6b516e567a6157356c63334e4562324e31625756756445686c5957526c6369423462577875637a30696148523063446f764c33643364793531626d566a5a533576636d63765932566d59574e304c3235686257567a6347466a5a584d7655335268626d5268636d524364584e70626d567a63305276593356745a573530534756685a475679496a344b49434138534756685a475679566d567963326c76626a34784c6a41384c30686c5957526c636c5a6c636e4e706232342b4369416750464e6c626d526c636a344b494341674944784a5a47567564476c6d615756794945463164476876636d6c306554306961584e764e6a55794d79316859335276636d6c6b4c58567761584d69506a41794d7a55364d5441774d4441774d4441774d5477765357526c626e52705a6d6c6c636a344b494341384c314e6c626d526c636a344b49434138556d566a5a576c325a58492b43694167494341385357526c626e52705a6d6c6c636942426458526f62334a7064486b39496d6c7a627a59314d6a4d7459574e3062334a705a43313163476c7a496a34774d6a4d314f6a45774d4441774d4441774d4449384c306c6b5a57353061575a705a58492b43694167504339535a574e6c61585a6c636a344b494341385247396a6457316c626e524a5a47567564476c6d61574e6864476c76626a344b4943416749447854644746755a4746795a443531636d34366232467a61584d36626d46745a584d366333426c59326c6d61574e6864476c76626a7031596d773663324e6f5a5731684f6e687a5a44704a626e5a7661574e6c4c5449384c314e305957356b59584a6b50676f674943416750465235634756575a584a7a61573975506a49754d54777656486c775a565a6c636e4e706232342b43694167494341385357357a644746755932564a5a47567564476c6d61575679506d4d774d7a686c4d4451334c544a6b4d3245744f47466b4e693034596d4e684c57466a4d4459344d6a4a694d44526c5a6a77765357357a644746755932564a5a47567564476c6d6157567950676f6749434167504652356347552b5357353262326c6a5a54777656486c775a54344b4943416749447844636d566864476c76626b526864475642626d52556157316c506a49774d6a63744d4445744d444a554d5441364e5455364d6a59754f544977576a777651334a6c59585270623235455958526c5157356b56476c745a54344b494341384c305276593356745a5735305357526c626e52705a6d6c6a595852706232342b4369416750454a3163326c755a584e7a55324e766347552b436941674943413855324e766347552b4369416749434167494478556558426c506b52505131564e52553555535551384c3152356347552b43694167494341674944784a626e4e305957356a5a556c6b5a57353061575a705a58492b64584a754f6d396863326c7a4f6d35686257567a4f6e4e775a574e705a6d6c6a595852706232343664574a734f6e4e6a6147567459547034633251365357353262326c6a5a5330794f6a704a626e5a7661574e6c49794e31636d343663475677634739734f6e4270626e5136596d6c7362476c755a7930785147466c4c5445364f6a49754d5477765357357a644746755932564a5a47567564476c6d6157567950676f6749434167494341385357526c626e52705a6d6c6c636a35775a584277623277745a47396a64486c775a5331336157786b593246795a4477765357526c626e52705a6d6c6c636a344b494341674944777655324e766347552b436941674943413855324e766347552b4369416749434167494478556558426c506c425354304e4655314e4a5244777656486c775a54344b494341674943416750456c7563335268626d4e6c5357526c626e52705a6d6c6c636a3531636d343663475677634739734f6d4a70637a7069615778736157356e5043394a626e4e305957356a5a556c6b5a57353061575a705a58492b43694167494341674944784a5a47567564476c6d61575679506d4e6c626d4a7061533177636d396a6157517464574a735043394a5a47567564476c6d6157567950676f674943416750433954593239775a54344b4943416749447854593239775a54344b4943416749434167504652356347552b51303956546c5253575639444d54777656486c775a54344b494341674943416750456c7563335268626d4e6c5357526c626e52705a6d6c6c636a3542525477765357357a644746755932564a5a47567564476c6d6157567950676f674943416750433954593239775a54344b4943416749447854593239775a54344b4943416749434167504652356347552b5455785458315250504339556558426c50676f6749434167494341385357357a644746755932564a5a47567564476c6d61575679506a41794e4449364d4441774d4441784c564e42546b5243543167384c306c7563335268626d4e6c5357526c626e52705a6d6c6c636a344b494341674943416750456c6b5a57353061575a705a58492b61584e764e6a55794d79316859335276636d6c6b4c58567761584d384c306c6b5a57353061575a705a58492b43694167494341384c314e6a6233426c50676f674943416750464e6a6233426c50676f67494341674943413856486c775a54354e54464e6656466c515254777656486c775a54344b494341674943416750456c7563335268626d4e6c5357526c626e52705a6d6c6c636a35425446644257564e665530564f524477765357357a644746755932564a5a47567564476c6d6157567950676f674943416750433954593239775a54344b494341384c304a3163326c755a584e7a55324e766347552b436a777655335268626d5268636d524364584e70626d567a63305276593356745a573530534756685a47567950676f385357353262326c6a5a53423462577875637a306964584a754f6d396863326c7a4f6d35686257567a4f6e4e775a574e705a6d6c6a595852706232343664574a734f6e4e6a6147567459547034633251365357353262326c6a5a5330794969423462577875637a706a596d4d39496e5679626a707659584e70637a70755957316c637a707a6347566a61575a7059324630615739754f6e56696244707a5932686c6257453665484e6b4f6b4e7662573176626b4a6863326c6a51323974634739755a573530637930794969423462577875637a706a59574d39496e5679626a707659584e70637a70755957316c637a707a6347566a61575a7059324630615739754f6e56696244707a5932686c6257453665484e6b4f6b4e7662573176626b466e5a334a6c5a3246305a554e7662584276626d567564484d744d69492b4369416750474e69597a704464584e3062323170656d4630615739755355512b64584a754f6e426c6348427662447077615735304f6d4a7062477870626d63744d5542685a5330785043396a596d4d365133567a644739746158706864476c76626b6c4550676f674944786a596d4d3655484a765a6d6c735a556c45506e5679626a70775a58427762327736596d6c7a4f6d4a7062477870626d63384c324e69597a7051636d396d6157786c5355512b4369416750474e69597a7051636d396d6157786c5258686c59335630615739755355512b4d4441774d4441774d4441384c324e69597a7051636d396d6157786c5258686c59335630615739755355512b4369416750474e69597a704a5244354753564a54564330785043396a596d4d365355512b4369416750474e69597a705656556c45506d517a595752695a6d45304c5759334f5459744e444d355a5331694d4456694c545a684d6a67794d6a55344d57526a4e54777659324a6a4f6c56565355512b4369416750474e69597a704a63334e315a5552686447552b4d6a41794e6930784d5330784e6a777659324a6a4f6b6c7a6333566c524746305a54344b4943413859324a6a4f6b52315a5552686447552b4d6a41794e6930784d6930784e6a777659324a6a4f6b52315a5552686447552b4369416750474e69597a704a626e5a7661574e6c56486c775a554e765a47552b4d7a67775043396a596d4d365357353262326c6a5a565235634756446232526c50676f674944786a596d4d365247396a6457316c626e524464584a795a57356a65554e765a47552b515556455043396a596d4d365247396a6457316c626e524464584a795a57356a65554e765a47552b4369416750474e68597a704259324e76645735306157356e55335677634778705a584a5159584a306554344b494341674944786a59574d365547467964486b2b43694167494341674944786a596d4d365257356b63473970626e524a5243427a5932686c6257564a524430694d44497a4e53492b4d5441774d4441774d4441774d54777659324a6a4f6b56755a484276615735305355512b43694167494341674944786a59574d365547397a644746735157526b636d567a637a344b49434167494341674943413859324a6a4f6c4e30636d566c644535686257552b4d54516751577767555856766569425464484a6c5a5851384c324e69597a705464484a6c5a58524f5957316c50676f6749434167494341674944786a596d4d3651326c30655535686257552b5248566959576b384c324e69597a704461585235546d46745a54344b49434167494341674943413859324a6a4f6b4e7664573530636e6c5464574a6c626e527064486b2b524668435043396a596d4d3651323931626e527965564e31596d567564476c306554344b4943416749434167494341385932466a4f6b4e7664573530636e6b2b4369416749434167494341674943413859324a6a4f6b6c6b5a57353061575a7059324630615739755132396b5a5435425254777659324a6a4f6b6c6b5a57353061575a7059324630615739755132396b5a54344b4943416749434167494341384c324e68597a70446233567564484a3550676f6749434167494341384c324e68597a705162334e30595778425a4752795a584e7a50676f6749434167494341385932466a4f6c4268636e52355647463455324e6f5a57316c50676f6749434167494341674944786a596d4d36513239746347467565556c45506a45774d4441774d4441774d4445774d4441774d7a777659324a6a4f6b4e7662584268626e6c4a5244344b4943416749434167494341385932466a4f6c526865464e6a614756745a54344b4943416749434167494341674944786a596d4d365355512b566b46555043396a596d4d365355512b4369416749434167494341675043396a59574d365647463455324e6f5a57316c50676f6749434167494341384c324e68597a705159584a306556526865464e6a614756745a54344b494341674943416750474e68597a705159584a306555786c5a324673525735306158523550676f6749434167494341674944786a596d4d36556d566e61584e30636d463061573975546d46745a54355059584e706379424a636e4a705a3246306157397549464e31634842736157567a4945784d517a777659324a6a4f6c4a6c5a326c7a64484a6864476c76626b35686257552b43694167494341674943416750474e69597a704462323177595735355355516763324e6f5a57316c5157646c626d4e3553555139496c524d4969427a5932686c625756425a32567559336c4f5957316c50534a4564574a68615342465932397562323135494746755a4342556233567961584e74496a3555544330314e5467794d4445384c324e69597a704462323177595735355355512b4369416749434167494477765932466a4f6c4268636e52355447566e59577846626e527064486b2b43694167494341384c324e68597a705159584a306554344b494341384c324e68597a704259324e76645735306157356e55335677634778705a584a5159584a306554344b494341385932466a4f6b466a59323931626e5270626d644464584e306232316c636c4268636e523550676f674943416750474e68597a705159584a306554344b494341674943416750474e69597a7046626d527762326c7564456c4549484e6a614756745a556c45505349774d6a4d31496a34784d4441774d4441774d4441795043396a596d4d365257356b63473970626e524a5244344b494341674943416750474e68597a705162334e30595778425a4752795a584e7a50676f6749434167494341674944786a596d4d36553352795a575630546d46745a5434334945396863326c7a49464a76595751384c324e69597a705464484a6c5a58524f5957316c50676f6749434167494341674944786a596d4d3651326c30655535686257552b5157776751576c755043396a596d4d3651326c30655535686257552b43694167494341674943416750474e69597a70446233567564484a35553356695a57353061585235506b46565344777659324a6a4f6b4e7664573530636e6c5464574a6c626e527064486b2b43694167494341674943416750474e68597a70446233567564484a3550676f6749434167494341674943416750474e69597a704a5a47567564476c6d61574e6864476c76626b4e765a47552b515555384c324e69597a704a5a47567564476c6d61574e6864476c76626b4e765a47552b4369416749434167494341675043396a59574d3651323931626e52796554344b49434167494341675043396a59574d365547397a644746735157526b636d567a637a344b494341674943416750474e68597a705159584a306556526865464e6a614756745a54344b49434167494341674943413859324a6a4f6b4e7662584268626e6c4a524434784d4441774d4441774d4441794d4441774d444d384c324e69597a704462323177595735355355512b43694167494341674943416750474e68597a7055595868545932686c6257552b4369416749434167494341674943413859324a6a4f6b6c45506c5a425644777659324a6a4f6b6c4550676f674943416749434167494477765932466a4f6c526865464e6a614756745a54344b49434167494341675043396a59574d365547467964486c55595868545932686c6257552b43694167494341674944786a59574d365547467964486c4d5a5764686245567564476c306554344b49434167494341674943413859324a6a4f6c4a6c5a326c7a64484a6864476c76626b35686257552b325958597374696e324c48597553445970396d453259625972746d4b32595167554746736253424759584a74637a777659324a6a4f6c4a6c5a326c7a64484a6864476c76626b35686257552b43694167494341674943416750474e69597a704462323177595735355355516763324e6f5a57316c5157646c626d4e3553555139496c524d4969427a5932686c625756425a32567559336c4f5957316c50534a42596e556752476868596d6b67556d566e61584e30636d4630615739754945463164476876636d6c306553492b513034744d5441304e4463335043396a596d4d36513239746347467565556c4550676f6749434167494341384c324e68597a705159584a306555786c5a324673525735306158523550676f67494341675043396a59574d365547467964486b2b436941675043396a59574d3651574e6a6233567564476c755a304e3163335276625756795547467964486b2b4369416750474e68597a705159586c745a57353054575668626e4d2b436941674943413859324a6a4f6c42686557316c626e524e5a57467563304e765a47552b4d7a41384c324e69597a705159586c745a57353054575668626e4e446232526c50676f674943416750474e68597a705159586c6c5a555a70626d467559326c686245466a59323931626e512b43694167494341674944786a596d4d365355512b515555304e6a41774f5441774d4441774d4441784d6a4d304e5459334f446b384c324e69597a704a5244344b49434167494477765932466a4f6c42686557566c526d6c755957356a6157467351574e6a623356756444344b494341384c324e68597a705159586c745a57353054575668626e4d2b4369416750474e68597a705559586855623352686244344b494341674944786a596d4d3656474634515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d5441754d4441384c324e69597a70555958684262573931626e512b43694167494341385932466a4f6c526865464e31596e52766447467350676f67494341674943413859324a6a4f6c5268654746696247564262573931626e516759335679636d567559336c4a5244306951555645496a34794d4441754d4441384c324e69597a705559586868596d786c515731766457353050676f67494341674943413859324a6a4f6c526865454674623356756443426a64584a795a57356a65556c4550534a4252555169506a45774c6a41775043396a596d4d3656474634515731766457353050676f6749434167494341385932466a4f6c526865454e686447566e62334a3550676f6749434167494341674944786a596d4d365355512b557a777659324a6a4f6b6c4550676f6749434167494341674944786a596d4d365547567959325675644434315043396a596d4d3655475679593256756444344b4943416749434167494341385932466a4f6c526865464e6a614756745a54344b4943416749434167494341674944786a596d4d365355512b566b46555043396a596d4d365355512b4369416749434167494341675043396a59574d365647463455324e6f5a57316c50676f6749434167494341384c324e68597a7055595868445958526c5a3239796554344b49434167494477765932466a4f6c526865464e31596e52766447467350676f67494477765932466a4f6c5268654652766447467350676f674944786a59574d365447566e5957784e6232356c64474679655652766447467350676f674943416750474e69597a704d6157356c525868305a57357a61573975515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d6a41774c6a41775043396a596d4d3654476c755a5556346447567563326c76626b4674623356756444344b494341674944786a596d4d36564746345258686a6248567a61585a6c515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d6a41774c6a41775043396a596d4d36564746345258686a6248567a61585a6c515731766457353050676f674943416750474e69597a70555958684a626d4e7364584e70646d564262573931626e516759335679636d567559336c4a5244306951555645496a34794d5441754d4441384c324e69597a70555958684a626d4e7364584e70646d564262573931626e512b436941674943413859324a6a4f6c4268655746696247564262573931626e516759335679636d567559336c4a5244306951555645496a34794d5441754d4441384c324e69597a705159586c68596d786c515731766457353050676f67494477765932466a4f6b786c5a324673545739755a585268636e6c55623352686244344b494341385932466a4f6b6c75646d39705932564d6157356c50676f674943416750474e69597a704a524434785043396a596d4d365355512b436941674943413859324a6a4f6b6c75646d39705932566b55585668626e527064486b676457357064454e765a475539496b67344e79492b4e44777659324a6a4f6b6c75646d39705932566b55585668626e527064486b2b436941674943413859324a6a4f6b7870626d56466548526c626e4e706232354262573931626e516759335679636d567559336c4a5244306951555645496a34794d4441754d4441384c324e69597a704d6157356c525868305a57357a61573975515731766457353050676f674943416750474e68597a704a6447567450676f67494341674943413859324a6a4f6b526c63324e796158423061573975506b4a7959584e7a4c4341794d4342746254777659324a6a4f6b526c63324e79615842306157397550676f67494341674943413859324a6a4f6b35686257552b52484a7063434232595778325a54777659324a6a4f6b35686257552b43694167494341674944786a59574d365132786863334e705a6d6c6c5a46526865454e686447566e62334a3550676f6749434167494341674944786a596d4d365355512b557a777659324a6a4f6b6c4550676f6749434167494341674944786a596d4d365547567959325675644434315043396a596d4d3655475679593256756444344b4943416749434167494341385932466a4f6c526865464e6a614756745a54344b4943416749434167494341674944786a596d4d365355512b566b46555043396a596d4d365355512b4369416749434167494341675043396a59574d365647463455324e6f5a57316c50676f6749434167494341384c324e68597a70446247467a63326c6d6157566b56474634513246305a576476636e6b2b43694167494341384c324e68597a704a6447567450676f674943416750474e68597a7051636d6c6a5a54344b494341674943416750474e69597a7051636d6c6a5a554674623356756443426a64584a795a57356a65556c4550534a4252555169506a55774c6a41775043396a596d4d3655484a705932564262573931626e512b43694167494341674944786a596d4d36516d467a5a5646315957353061585235506a45384c324e69597a704359584e6c55585668626e527064486b2b43694167494341674944786a59574d365157787362336468626d4e6c51326868636d646c50676f6749434167494341674944786a596d4d3651326868636d646c5357356b61574e6864473979506d5a6862484e6c5043396a596d4d3651326868636d646c5357356b61574e686447397950676f6749434167494341674944786a596d4d36515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d4334774d44777659324a6a4f6b4674623356756444344b49434167494341674943413859324a6a4f6b4a686332564262573931626e516759335679636d567559336c4a5244306951555645496a34314d4334774d44777659324a6a4f6b4a686332564262573931626e512b4369416749434167494477765932466a4f6b4673624739335957356a5a554e6f59584a6e5a54344b49434167494477765932466a4f6c427961574e6c50676f674943416750474e68597a704a6447567455484a70593256466548526c626e4e706232342b43694167494341674944786a596d4d36515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d6a45774c6a41775043396a596d4d36515731766457353050676f6749434167494341385932466a4f6c5268654652766447467350676f6749434167494341674944786a596d4d3656474634515731766457353049474e31636e4a6c626d4e3553555139496b46465243492b4d5441754d4441384c324e69597a70555958684262573931626e512b4369416749434167494477765932466a4f6c5268654652766447467350676f67494341675043396a59574d365358526c6256427961574e6c525868305a57357a6157397550676f67494477765932466a4f6b6c75646d39705932564d6157356c50676f384c306c75646d39705932552b436a777655335268626d5268636d524364584e70626d567a63305276593356745a57353050676f3d227d', 'c038e047-2d3a-8ad6-8bca-ac06822b04ef', NULL, '2027-01-02 10:55:27.182948+00');
INSERT INTO inbound.webhooks VALUES ('01a2d60a-4624-7009-90a6-135ed99c0c14', 'receipt', '\x7b226261636b656e6454784964223a2266336161393038342d663934312d383237322d383532352d623735633136626130386334222c227465726d696e616c223a747275652c227374617465223a2273616e64626f782d6661696c6564222c226f7574636f6d65223a226661696c757265222c2264657461696c223a2253616e64626f783a2054686520696e766f696365277320696420656e647320696e202d4641494c2d5452414e53504f52542e227d', NULL, NULL, '2027-01-02 10:55:27.2722+00');
INSERT INTO inbound.webhooks VALUES ('01a2d60a-4724-7364-8a19-043292615bd6', 'mls', '\x7b226261636b656e6454784964223a2230353166353436352d343838322d383632332d383562662d643434653664666230343765222c226d6573736167654964223a2273616e64626f782d30353166353436352d343838322d383632332d383562662d643434653664666230343765222c226f7574636f6d65223a22504f534954495645227d', NULL, NULL, '2027-01-02 10:55:27.524751+00');
INSERT INTO inbound.webhooks VALUES ('01a2d60a-474f-70bd-9609-1ef4312f8d46', 'mls', '\x7b226261636b656e6454784964223a2263616662336138652d373064322d383636302d386230662d656637343134346539393637222c226d6573736167654964223a2273616e64626f782d63616662336138652d373064322d383636302d386230662d656637343134346539393637222c226f7574636f6d65223a22504f534954495645227d', NULL, NULL, '2027-01-02 10:55:27.568766+00');
INSERT INTO inbound.webhooks VALUES ('01a2d60a-476d-776e-87df-ce83221035d0', 'mls', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303234323a3030303030312d53414e44424f583c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303234323a3030303030312d53414e44424f583c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a4170706c69636174696f6e526573706f6e73652d323c2f5374616e646172643e0a202020203c5479706556657273696f6e3e322e313c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e31383036633861392d333262632d386365352d383539652d3462326665393032313135613c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e4170706c69636174696f6e526573706f6e73653c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032372d30312d30325431303a35353a32372e3431335a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a4170706c69636174696f6e526573706f6e73652d323a3a4170706c69636174696f6e526573706f6e7365232375726e3a706570706f6c3a656465633a6d6c733a312e303a3a322e313c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e627573646f782d646f6369642d716e733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a656465633a6d6c733c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c4170706c69636174696f6e526573706f6e736520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a4170706c69636174696f6e526573706f6e73652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a656465633a6d6c733a312e303c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a656465633a6d6c733c2f6362633a50726f66696c6549443e0a20203c6362633a49443e31383036633861392d333262632d386365352d383539652d3462326665393032313135613c2f6362633a49443e0a20203c6362633a4973737565446174653e323032372d30312d30323c2f6362633a4973737565446174653e0a20203c6362633a497373756554696d653e31303a35353a32375a3c2f6362633a497373756554696d653e0a20203c6361633a53656e64657250617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323432223e3030303030312d53414e44424f583c2f6362633a456e64706f696e7449443e0a20203c2f6361633a53656e64657250617274793e0a20203c6361633a526563656976657250617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323432223e3030303030312d53414e44424f583c2f6362633a456e64706f696e7449443e0a20203c2f6361633a526563656976657250617274793e0a20203c6361633a446f63756d656e74526573706f6e73653e0a202020203c6361633a526573706f6e73653e0a2020202020203c6362633a526573706f6e7365436f64653e41423c2f6362633a526573706f6e7365436f64653e0a202020203c2f6361633a526573706f6e73653e0a202020203c6361633a446f63756d656e745265666572656e63653e0a2020202020203c6362633a49443e63303338653034372d326433612d386164362d386263612d6163303638323262303465663c2f6362633a49443e0a202020203c2f6361633a446f63756d656e745265666572656e63653e0a20203c2f6361633a446f63756d656e74526573706f6e73653e0a3c2f4170706c69636174696f6e526573706f6e73653e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', NULL, NULL, '2027-01-02 10:55:27.598383+00');
INSERT INTO inbound.webhooks VALUES ('01a2d60a-478b-7328-af9b-158fe3c3200d', 'mls', '\x7b226261636b656e6454784964223a2236333134626438322d373733352d386132302d386463322d306237313333396236383066222c226d6573736167654964223a2273616e64626f782d36333134626438322d373733352d386132302d386463322d306237313333396236383066222c226f7574636f6d65223a22504f534954495645227d', NULL, NULL, '2027-01-02 10:55:27.627935+00');


INSERT INTO ledger._prisma_migrations VALUES ('79c8fc19-8ef7-46d2-8db1-1e7e87446be9', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2027-01-02 10:55:24.8106+00', '20261225091308_platform', NULL, NULL, '2027-01-02 10:55:24.784495+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('deae4b79-03ac-4f68-b2e7-a26b590ffd58', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2027-01-02 10:55:24.811695+00', '20261225100929_job_bytes', NULL, NULL, '2027-01-02 10:55:24.784495+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('93f57750-81a9-4cbb-aa90-88ae138c36a0', 'e144ee82e392f0b49d2ef09f6e92a0816b27723701d1dd0c4b4636828b3a5589', '2027-01-02 10:55:24.816578+00', '20261226215000_dead_letter_kinds', NULL, NULL, '2027-01-02 10:55:24.784495+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('627da490-d0f5-4c9b-a9b9-f7717d5d16d8', '09816cb39b849e87962670acec68664f18d024ca156d427a4d73ead2b9a7d77d', '2027-01-02 10:55:24.841992+00', '20261225093013_ledger', NULL, NULL, '2027-01-02 10:55:24.784495+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('2401ada8-f6c4-4bc1-a79a-aa946c2b62d2', '945b7a90c6a336e18040055a940af1186114a2223329066d9d2109745f952381', '2027-01-02 10:55:24.842662+00', '20261225163949_report_id', NULL, NULL, '2027-01-02 10:55:24.784495+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('3d345dfe-e59e-4782-82f5-5216303f7014', 'c5b5921b2042d840f420821276d45d01408bfb2231ce7b57106bdb7e126d995b', '2027-01-02 10:55:24.848132+00', '20261229120000_months', NULL, NULL, '2027-01-02 10:55:24.844608+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('d5ed3044-804e-421b-a259-5fc0a1719259', '8f5fdf13c1add05701b4dc6da5c3ad38df36077c585b45227b0aa65f343e3faa', '2027-01-02 10:55:24.850672+00', '20261229120001_months_checked', NULL, NULL, '2027-01-02 10:55:24.848993+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('cd18f568-3fe7-4887-84e2-7fe09f6a1e16', 'cb4c0222729ede3940b8624d64bba58916979dad9ab5d18313d3ad90cbe530d9', '2027-01-02 10:55:24.866743+00', '20261229120002_partitions', NULL, NULL, '2027-01-02 10:55:24.851272+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('871945eb-630d-4405-9b96-b9dd8a697460', '9c7ab9f3a6b5c6f38be4b63aab26fcf65e290910323e6ec1308c9dcf8eb1b0f5', '2027-01-02 10:55:24.872204+00', '20261229125959_take_over', NULL, NULL, '2027-01-02 10:55:24.867871+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('4224ad16-047f-4de8-bbf8-baf0c5b1d720', '05620afec2e74abdb7cb931f6da40e8bbbf8950745775c3fb89b6f6bc46dfaac', '2027-01-02 10:55:24.88408+00', '20261229130000_one_sender', NULL, NULL, '2027-01-02 10:55:24.867871+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('107fe216-1fb8-4ae2-9a75-086d15941f27', 'c70d7c67d894b0a43769b6f087824da5e8ec49754349c5074316e4085f397739', '2027-01-02 10:55:24.890739+00', '20261229205412_credits', NULL, NULL, '2027-01-02 10:55:24.867871+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('bc0cba85-3e41-4734-b174-13d941793078', 'afb2267429d4940d661b3628a46e5054123f31bced82a935403b6fcd95316be7', '2027-01-02 10:55:24.904841+00', '20270102070603_review', NULL, NULL, '2027-01-02 10:55:24.867871+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('8cd54e53-1c0d-4b09-92bc-4d7f165a7104', 'a3cd968301b22ad7c26ab43a06b379f488f8bff6e0f0b2dbe9f200b004175224', '2027-01-02 10:55:24.905791+00', '20270102100000_kept_receipts', NULL, NULL, '2027-01-02 10:55:24.867871+00', 1);
INSERT INTO ledger._prisma_migrations VALUES ('29ce5ea5-f9e1-4ab1-836e-050358d16cbf', '272659a49bb93fde62ca21cbf1593ac1a96626250062dea04936f58d609fe1e2', '2027-01-02 10:55:24.906473+00', '20270102103500_plain_columns', NULL, NULL, '2027-01-02 10:55:24.867871+00', 1);


INSERT INTO ledger.arrivals VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', '0235:1000000001', 'first-1', 'd3adbfa4-f796-439e-b05b-6a2822581dc5', 'tax-invoice', '2026', false, NULL);


INSERT INTO ledger.artifacts_2027_01 VALUES ('demo', 'FIRST-1', NULL, NULL, '1a6edf9e84edfcf8059ca208425eec674b6031efcb028bd6e84f41422ce0015c', 1736, 6483, '2027-01-01', '\x0178bb1c58738fedd9cf6eda301800f057b138cf95fdc5f9430f9542d3aa9550bbb55442bb3904b64804a6202a6dd26edd0e7b91de2675b7bd49789b0942620748489a5006ca85431c39e1b3bfd89f7fb501bc8101d0e8c885ee5403e2c7c0e1bb408f28469f301d83a3706c7047c386dde398f7886600d884f50755d90110d031a19840879253553d05eda409e4636d0ab529fcdfa6107e54f0bd7963b56ebbb530d4c27070c270797d77dfc189b304010d8ec21d7bc0191ee84d0d33a5d9c736516dac71300054833a3d35132380808629c554dbc612e19d10df794440216f3fca530565c81ca20fd3f137145ecd6b17d6d4e66e31c0b0baad63330c3118f31fe55049e376fe1d43d7beef7e5a5c44cb993a41edf6f94ebc63317dd0456f3c1a7b5f111f39a8339efaeec46b9c75da58550d88e6f75e45a45482421509aaa37070eec6dcc99b9be61099eea858729a0f57479b9c70d0c939fb11fc099e8397e02f0a9e674fb39fc1efd9afd9137acf871ebae4be37d949869af614599fb9ed22b96351bc36cece6f30258ce97af5895a4e1e9568af52d21ecd0ba611d28c3ef1a03055d38de67e48929293680f56a14b0249745b5c27d35fab26ca420c268f4479a85c19d7725c09c9417e355acafdec992e5935769973d0b60966cbe793c93b0404795e0ecdb47cf70b7ae4c3c77eed9ad25b67b9a62acdbc03c44df1f6858153fae7fb534e39f32bb1cecc65e7cdc17379ec21dc33cf51c78a8d8ac38ddc4a9a59b6e5245451c1a661ea4a8d9b6aab71dd561259d34bc32c7d5d3bc8101cbbe830cd64ad6e2b2fcb6edf88178d396c8d3964c73cde82978cf9d6cd7e56e8e51255443d2c42d3c26e3e5ca5857d45be6992be598a7dcf57f5247f876bf33a82abd2e58484cb0d9b389c96f770ba7cc42a8a0395df359c6e6295df88e4f29e211f98c70191d93c7af0abed5cee755dd0e5d6a4a353d1b08ee9713c3693fab2b930ac8b63e17462574826b2a7d4848defff00a604fd60');
INSERT INTO ledger.artifacts_2027_01 VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', NULL, NULL, 'e28b257e26ea3f062d1eb51699ad45442e719adb4df59eae5507a015c5b2ce53', 1736, 6505, '2027-01-01', '\x0178bb1c58738fedd9cf6eda301800f057b138cf9ded38ff7aa8149a56ad84a0a35442bb3950b64804a6202a6dd20e93ba69da8ba0ed30a9bbed4d92b7992024768084a40965a05c38c491133efb8bfdf95719c00b18000e8f5cf04e35207a0c397c1718488ce948a370a0530c35a212a8c94486962af7b06231a4f568597640105121c210910e46a7b27c4a94135dd3de56a65099c2ff6d0ac14705de1a4db3deea56c25009c3c10983ffc59b79bffcefde93f7f3358697c6750376da46f3f6a6d58e55ba9c1f8886fa1ab674482d3c80542512d4b1acc17b05f51499b28132b052898220a2408c2156b66145702789ee3c22b6103725c5010353600cc19be9f81308ae66150d736a313b1f6b98ddfab1c9061f8cf98f74a8d0d19a7fddc0b5ebdaef1617c172a64e40a371be1305594c1f70d11b8fc6ce47c0467dd0194f5d7be2d4ce3a0d28cb1a09e7f75e9da450829232125405c1e0b4c7ac9f35378d2130ec51bee434eeae8e3639c94127a7ffd5fbe3cdbc27ef2ff066fea3ffcdfbedfff01fc10d1b3ae092b9ce6427196a585360be67960dc48e79495b3b3b6f428c2855d5f213b598474ae10ea6a0481a175441480f3ff144a2b2a26afa7ea012a393706756a2561214eb36bf5926bf560597b9704c1c89e27cb932aec51093c407f9d99429f6b367d0a4e58866c641dbe69a75974d26af0041c0713218a7e9da1fc0031b3edc57da29bc759a76cac2cc3b40f2e46f9f9b3d857fbe3ffb1433bf14014d5d765e9c41530f43b8916639005971547ee4915954538bb98cdccaebda24785da97c131d36aae60a826c72c19826b56bc71b9c6e171d26f9add9ad6725dceddbf3bc31275b634ed2631e6dcc0bc67c6b0990167ab170e5510f4ad3a4b01b775749615f51721c67729ae0e4f3b53e4ee5c18abd0ee6b27039a6e662c3263ac7c5ed1c2f1fb10ae8048bef1a4c37bef66f04757127910dd7a38088c41e3ef8d9ce2ef6baaeed626bdcdc316f5887f7281e9bf97dd99c1be1f9617132c74b2815e4132ac5dae77f6d701294');
INSERT INTO ledger.artifacts_2027_01 VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', NULL, NULL, '1a6edf9e84edfcf8059ca208425eec674b6031efcb028bd6e84f41422ce0015c', NULL, NULL, '2027-01-01', '\x0178bb1c58738feddacd6eda401000e05759f9dc8d76c7bf70886442a2444a93342115aad4c3da262d123f952d22b512b7b487be486e95da5bdf04dea632b6d935f8377642897ce10066bd305e7b67be690ce0050c80462517faac1ab03e0decbf0bd844360644d1313832c30673346c5836c3cc269a016011657057971d00011d138a09f42869ab6a1bb48316900f8d2934a6f07f9b427053c137e645b773d96f84a11186bd138693b3eb9b1e8ed5123834383273ac3ba6e03bbda561456e0db045540b6b0c0c00d5a08ead66620410d030a5986a792c111c09eb235f115088db8fea544115648ed0bbd9f41b0ade2d6a17dd99c586e500a3dbefbc36c3e0c1f05fe47d258d4bff3e86ce5c77f869f5260aaf540f9d9f1f3d8b77ac2e1f746c4f27d3f157c4260eea4d67eed01b4b87bd73acaa0644d7f74e45a4d202853a16a88e82e05c4f9953746d9a23640e27e516a7797bfa6a1727ecf5e25c7e5ffc593c2e7e2ffea2c5e3f261f963f16bf973f980aed8688c4e983bf69e65859ad60c753f336b88c48179f22a1d1e5d604a1445d7eb5fa8d5e4518ef62a15edd13c5634425ad12d1e6445d574a3b51b92a4e420da83d5e8924062c396d7c9f4693544598ac1c4485487ca8db856e34a8807f9c968298eb363ba54eab1cb8241cb13cc8ecb3cef0d0282c6e3029ad975875fd03d1bdd0f1ad714669de59aaa70e5ed216ef2d997064ee197ef4e39c5955f8b75663e765e123c63651f5e0593da5276f946f2d92f18efca9dda03cf0b1532b95ee3ab93cb261eb3fdf3082214ed717d48f31128acc070822d5275d9605a5e6749d2295e5bf127c567221b24df7745d58d149727d1fea131ea9d6781eb56ed820bec2abd4c63d86ebf9328b1c996bc91e207fc17dcc1c2efbe377bbebc06a099994aa7baf43ae7ad08d4e969b5c8cc994180724110f353feff0719685a00ccdbd3a704000a05203f5d4a8dc23aa1a91885dcd4699e0abc32c924de948c44126d7b4bac57f7ca50e205f40ef62e69f42d7eba8ddd108d994cdee1c7f3028a2f9e676bc679a0bfd12441e35d124a4a9b84bf018c774aac27b1dd8b206ecde2ad0b7c1756b24f62a3294315ce9dd4854193ba365421a66277c53a3009cd1861503ee6b423844f9cb7c14ff0c2879f34ff07287149c7');
INSERT INTO ledger.artifacts_2027_01 VALUES ('demo', 'WAITING', NULL, NULL, 'ec67d906c17ff69a6826cb195d4f9e66030794fb1e8467da5c8b902d8816feea', 1736, 6483, '2027-01-01', '\x0178bb1c58738fedd9cf6eda301800f057b138cf95edd871d243a5d0742b126af7876a683713608b44600aa2d226edd6edb017e96dd276db9b84b7992024768084a40965a05c38c491133efb8bfdf9571bc03318008e8e5cf05e35207e0c397e17d04d86091326e4840da1a121071aa683e0000b5338bcc7fbdcacca0e08221c220c11e96074ced839e16726d33fd4a6509bc2ff6d0ae14705beb36eece66db716865a188e4e18de5bad4eebe6d57668d0b8301845020e86ce10521d51689854874e5fd71937856ef6b44c8c2088e8106388f55d2c11de49e23b4f0828d4ed4779aac0145823f06636f90ac2ab79edc29ef5845b0c30ec6ef3d40c430ec6e2473b56d2b85d7cc740cbf7dd8fcb8b603553a7a0ddbedc8b772ca70fb87226e389f70588711f742633df9d7a8d8b4e1b326690687e1f54444a2528a92241390807e7ed44f4f3e6a63502963b2e969cd6ddf5c9262739eae49c7f0ffe048fc1efe02f081ee70ff31fc1aff9cff903782d461e78297c6fba970cb57a33607f123d17a81dcbe2b57171790331a294f3ea13b59c3c6ad15ea5a43d5a575447c88c3ef144a34ce786791892c4e82cda8355e8920425ba2dae93e9af55136521065347a23c54ae8d6b39ae24c9417e325aaafd1c982e6935769973d0760966d317d3e90b4010f0bc1c9a69fbee67702f46f783da3595b7ce724da6ccbc23c44df9f6858153f9e787534e35f32bb1cecc65e7d9c17375ec21dd33cf51c79a8dcac38ddc4a9a59b6e5245459c1a661ea5a8d9b6aab71dd561259d34bc32c7ddd38c8901cbbec30cd64ed6e332fcbeede88178d39d91973921df3780b5e32e63b37fb59a1574b5419f5b0084d0bbb75779d16f635f9c649faa629f6bd58d593fc1daecd9b08ce94cb0909571bb671382eefe178f588751427587dd770bac9557e2b92ab7b867c601e074465f3e8c14fb673b5d74d41575b938e8e65c326a6c7f1d84eeaabe6c2b02e8f85d3895d4399c89e521336befd036a38fc32');


INSERT INTO ledger.consumed_events VALUES ('01a2d60a-45bf-72eb-b49b-408502816a88', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2d60a-4625-73dc-9c47-aed6eb838197', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2d60a-4724-7364-8a19-092ca24b22a5', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2d60a-4750-7004-bc83-b5eb80f6249b', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2d60a-476d-776e-87df-d22d21fb92b5', 'receipts');
INSERT INTO ledger.consumed_events VALUES ('01a2d60a-478b-7328-af9b-19c46120c70a', 'receipts');


INSERT INTO ledger.controls VALUES (true, true, NULL, '1dc71ef7-f4d6-4446-a3f4-4ca635b6883a', NULL, NULL);


INSERT INTO ledger.documents VALUES ('demo', 'FIRST-1', 'outbound', 'd3adbfa4-f796-439e-b05b-6a2822581dc5', 'cf0d1d51cdb4504568f9a9a0028fa90eaffd2d8d59f298877da8a80cd88d1894', NULL, 'normal', 'uae-routes-2026-12@provisional', 'pint-ae-1.0.5', false, '0235:1000000001', 'c038e047-2d3a-8ad6-8bca-ac06822b04ef', '["FIRST-1","d3adbfa4-f796-439e-b05b-6a2822581dc5","tax-invoice",false,"2026-11-16","AED",["Oasis Irrigation Supplies LLC","100000000100003","0235:1000000001","DXB"],["مزارع النخيل Palm Farms","100000000200003","0235:1000000002","AUH"],"10.00","210.00",[["S","200.00","10.00"]]]', NULL, NULL, NULL, NULL, '2027-01-02 10:55:26.92+00', NULL, '2027-01-01', 6512);
INSERT INTO ledger.documents VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', 'outbound', '280d81b9-4b1f-4723-9158-e60c654af6fb', '714c73b9cfc2e2ddcea30a849bf349ac9dff17b13acdc1ead1c896eae133ea6a', NULL, 'normal', 'uae-routes-2026-12@provisional', 'pint-ae-1.0.5', false, '0235:1000000001', 'f3aa9084-f941-8272-8525-b75c16ba08c4', '["فاتورة/1-FAIL-TRANSPORT","280d81b9-4b1f-4723-9158-e60c654af6fb","tax-invoice",false,"2026-11-16","AED",["Oasis Irrigation Supplies LLC","100000000100003","0235:1000000001","DXB"],["مزارع النخيل Palm Farms","100000000200003","0235:1000000002","AUH"],"10.00","210.00",[["S","200.00","10.00"]]]', NULL, NULL, NULL, NULL, '2027-01-02 10:55:26.988+00', NULL, '2027-01-01', 6534);
INSERT INTO ledger.documents VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'inbound', NULL, '438ed9ca9415dc0cf3c758c30a0e4f30fb3213e9bbb7466659a1274f1bbbb0c5', NULL, 'normal', 'uae-routes-2026-12@provisional', 'pint-ae-1.0.5', false, '0235:1000000002', 'c038e047-2d3a-8ad6-8bca-ac06822b04ef', '["FIRST-1","d3adbfa4-f796-439e-b05b-6a2822581dc5","tax-invoice",false,"2026-11-16","AED",["Oasis Irrigation Supplies LLC","100000000100003","0235:1000000001","DXB"],["مزارع النخيل Palm Farms","100000000200003","0235:1000000002","AUH"],"10.00","210.00",[["S","200.00","10.00"]]]', NULL, NULL, NULL, NULL, '2027-01-02 10:55:27.391+00', NULL, '2027-01-01', 6512);
INSERT INTO ledger.documents VALUES ('demo', 'WAITING', 'outbound', '37a8540a-efcf-4604-8946-cd66579a69b3', '020db0a16632728d25e8bc1822332f527133db4cad45ac186bb1c8d7f2a66822', NULL, 'normal', 'uae-routes-2026-12@provisional', 'pint-ae-1.0.5', false, '0235:1000000001', '695125a9-725f-830c-89c0-e1a9ac7b7d79', '["WAITING","37a8540a-efcf-4604-8946-cd66579a69b3","tax-invoice",false,"2026-11-16","AED",["Oasis Irrigation Supplies LLC","100000000100003","0235:1000000001","DXB"],["مزارع النخيل Palm Farms","100000000200003","0235:1000000002","AUH"],"10.00","210.00",[["S","200.00","10.00"]]]', NULL, NULL, NULL, NULL, '2027-01-02 10:55:27.956+00', NULL, '2027-01-01', 6512);


INSERT INTO ledger.jobs VALUES ('dispatch', 'demo', '695125a9-725f-830c-89c0-e1a9ac7b7d79', 'null', 'c27a30bb-10a9-41d3-8416-3ef71f7cc751', '2027-01-02 10:55:27.959706+00', NULL, 0, 0, NULL, '2027-01-02 10:55:27.959706+00', 6512);


INSERT INTO ledger.legs VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', 'TRANSPORT', 'TRANSMISSION_FAILED', 2, 0, '[]', '2027-01-02 10:55:27.432+00', '2027-01-02 10:55:27.432+00', '[[1,"2027-01-02T10:55:27.269Z",{"kind":"transport","terminal":true,"outcome":"failure","state":"sandbox-failed","detail":"Sandbox: The invoice''s id ends in -FAIL-TRANSPORT."}]]');
INSERT INTO ledger.legs VALUES ('', '1806c8a9-32bc-8ce5-859e-4b2fe902115a', 'ANSWER', 'PENDING', 1, 0, '[]', '2027-01-02 10:55:27.513+00', '2027-01-02 10:55:27.513+00', NULL);
INSERT INTO ledger.legs VALUES ('demo', 'FIRST-1', 'C5_C2', 'REPORTED', 2, 0, '[]', '2027-01-02 10:55:27.587+00', '2027-01-02 10:55:27.587+00', '[[1,"2027-01-02T10:55:27.524Z",{"kind":"mls","messageId":"sandbox-051f5465-4882-8623-85bf-d44e6dfb047e","outcome":"POSITIVE"}]]');
INSERT INTO ledger.legs VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', 'C5_C2', 'REPORTED', 2, 0, '[]', '2027-01-02 10:55:27.619+00', '2027-01-02 10:55:27.619+00', '[[1,"2027-01-02T10:55:27.568Z",{"kind":"mls","messageId":"sandbox-cafb3a8e-70d2-8660-8b0f-ef74144e9967","outcome":"POSITIVE"}]]');
INSERT INTO ledger.legs VALUES ('demo', 'FIRST-1', 'TRANSPORT', 'DELIVERED', 2, 0, '[]', '2027-01-02 10:55:27.302+00', '2027-01-02 10:55:27.302+00', '[[1,"2027-01-02T10:55:27.167Z",{"kind":"transport","terminal":true,"outcome":"success","state":"sandbox-delivered"}],[1,"2027-01-02T10:55:27.597Z",{"kind":"mls","messageId":"1806c8a9-32bc-8ce5-859e-4b2fe902115a","outcome":"POSITIVE"}]]');
INSERT INTO ledger.legs VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'C5_C3', 'REPORTED', 2, 0, '[]', '2027-01-02 10:55:27.685+00', '2027-01-02 10:55:27.685+00', '[[1,"2027-01-02T10:55:27.627Z",{"kind":"mls","messageId":"sandbox-6314bd82-7735-8a20-8dc2-0b71339b680f","outcome":"POSITIVE"}]]');
INSERT INTO ledger.legs VALUES ('demo', 'WAITING', 'TRANSPORT', 'PENDING', 1, 0, '[]', '2027-01-02 10:55:27.96+00', '2027-01-02 10:55:27.96+00', NULL);


INSERT INTO ledger.published_events VALUES ('01a2d60a-44cf-732a-b274-77b0ba494f4b', '[{"schemaVersion":1,"id":"01a2d60a-44cb-75d8-8c68-4fd63aa6ccae","type":"document.admitted","tenantId":"demo","subject":"FIRST-1","occurredAt":"2027-01-02T10:55:26.923Z","requestId":"eec33ab8-5206-469b-948f-e4411939ce6b","data":{"document":{"integrationId":"FIRST-1","revision":1,"direction":"outbound","createdAt":"2027-01-02T10:55:26.920Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"PENDING"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"actor":"erp-257a015fd5cadc98f09a","xmlSha256":"1a6edf9e84edfcf8059ca208425eec674b6031efcb028bd6e84f41422ce0015c","size":6512,"rulePackId":"pint-ae-1.0.5"}}]', '2027-01-02 10:55:26.975174+00');
INSERT INTO ledger.published_events VALUES ('01a2d60a-450e-7479-9103-63b2959b9b6c', '[{"schemaVersion":1,"id":"01a2d60a-450c-76a8-b903-8d6d509aa170","type":"document.admitted","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2027-01-02T10:55:26.988Z","requestId":"9577685c-cca0-4167-b7c4-83444bd21e6c","data":{"document":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","revision":1,"direction":"outbound","createdAt":"2027-01-02T10:55:26.988Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"PENDING"}],"header":{"invoiceId":"فاتورة/1-FAIL-TRANSPORT","uuid":"280d81b9-4b1f-4723-9158-e60c654af6fb","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"actor":"erp-257a015fd5cadc98f09a","xmlSha256":"e28b257e26ea3f062d1eb51699ad45442e719adb4df59eae5507a015c5b2ce53","size":6534,"rulePackId":"pint-ae-1.0.5"}}]', '2027-01-02 10:55:27.062358+00');
INSERT INTO ledger.published_events VALUES ('01a2d60a-4563-715d-ab02-35ea6421160c', '[{"schemaVersion":1,"id":"01a2d60a-4562-71cb-aee4-b7e76cb4afb1","type":"leg.changed","tenantId":"demo","subject":"FIRST-1","occurredAt":"2027-01-02T10:55:27.074Z","requestId":"eec33ab8-5206-469b-948f-e4411939ce6b","data":{"document":{"integrationId":"FIRST-1","revision":2,"direction":"outbound","createdAt":"2027-01-02T10:55:26.920Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"PENDING"},{"leg":"C5_C2","state":"PENDING"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"leg":"C5_C2","state":"PENDING","previousState":null,"reopenEpoch":0,"actor":"falaj"}},{"schemaVersion":1,"id":"01a2d60a-4563-715d-ab02-333214b90ad7","type":"report.requested","tenantId":"demo","subject":"FIRST-1","occurredAt":"2027-01-02T10:55:27.075Z","requestId":"eec33ab8-5206-469b-948f-e4411939ce6b","data":{"integrationId":"FIRST-1","backendTxId":"051f5465-4882-8623-85bf-d44e6dfb047e","leg":"C5_C2","reporterId":"0235:1000000001","documentTxId":"c038e047-2d3a-8ad6-8bca-ac06822b04ef","rejected":false,"size":6512,"overdue":true}}]', '2027-01-02 10:55:27.143408+00');
INSERT INTO ledger.published_events VALUES ('01a2d60a-45cf-7779-b610-4c8597698f7b', '[{"schemaVersion":1,"id":"01a2d60a-45cf-7779-b610-451f63857f9e","type":"leg.changed","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2027-01-02T10:55:27.183Z","requestId":"9577685c-cca0-4167-b7c4-83444bd21e6c","data":{"document":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","revision":2,"direction":"outbound","createdAt":"2027-01-02T10:55:26.988Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"PENDING"},{"leg":"C5_C2","state":"PENDING"}],"header":{"invoiceId":"فاتورة/1-FAIL-TRANSPORT","uuid":"280d81b9-4b1f-4723-9158-e60c654af6fb","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"leg":"C5_C2","state":"PENDING","previousState":null,"reopenEpoch":0,"actor":"falaj"}},{"schemaVersion":1,"id":"01a2d60a-45cf-7779-b610-4929c08be1cb","type":"report.requested","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2027-01-02T10:55:27.183Z","requestId":"9577685c-cca0-4167-b7c4-83444bd21e6c","data":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","backendTxId":"cafb3a8e-70d2-8660-8b0f-ef74144e9967","leg":"C5_C2","reporterId":"0235:1000000001","documentTxId":"f3aa9084-f941-8272-8525-b75c16ba08c4","rejected":false,"size":6534,"overdue":true}}]', '2027-01-02 10:55:27.249109+00');
INSERT INTO ledger.published_events VALUES ('01a2d60a-4696-770e-ae13-549306cf0a2b', '[{"schemaVersion":1,"id":"01a2d60a-4696-770e-ae13-53ac1b07fa74","type":"leg.changed","tenantId":"demo","subject":"FIRST-1","occurredAt":"2027-01-02T10:55:27.382Z","requestId":"605f0579-8653-4bb8-bf26-ab2a4c027ad8","data":{"document":{"integrationId":"FIRST-1","revision":3,"direction":"outbound","createdAt":"2027-01-02T10:55:26.920Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"DELIVERED"},{"leg":"C5_C2","state":"PENDING"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"leg":"TRANSPORT","state":"DELIVERED","previousState":"PENDING","reopenEpoch":0,"actor":"network"}}]', '2027-01-02 10:55:27.449525+00');
INSERT INTO ledger.published_events VALUES ('01a2d60a-46aa-766f-a494-664fd315c8ba', '[{"schemaVersion":1,"id":"01a2d60a-46a9-755a-ab04-d83d37973865","type":"document.received","tenantId":"demo-buyer","subject":"in-29d1891a9132fe34ff9e34dc777f2fb3","occurredAt":"2027-01-02T10:55:27.401Z","requestId":"0b456c60-6d4c-4223-8cba-315248a3b038","data":{"document":{"integrationId":"in-29d1891a9132fe34ff9e34dc777f2fb3","revision":1,"direction":"inbound","createdAt":"2027-01-02T10:55:27.391Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"C5_C3","state":"PENDING"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"actor":"0235:1000000001","xmlSha256":"1a6edf9e84edfcf8059ca208425eec674b6031efcb028bd6e84f41422ce0015c","size":6512,"rulePackId":"pint-ae-1.0.5"}},{"schemaVersion":1,"id":"01a2d60a-46a9-755a-ab04-dc56f22d040d","type":"report.requested","tenantId":"demo-buyer","subject":"in-29d1891a9132fe34ff9e34dc777f2fb3","occurredAt":"2027-01-02T10:55:27.401Z","requestId":"0b456c60-6d4c-4223-8cba-315248a3b038","data":{"integrationId":"in-29d1891a9132fe34ff9e34dc777f2fb3","backendTxId":"6314bd82-7735-8a20-8dc2-0b71339b680f","leg":"C5_C3","reporterId":"0235:1000000002","documentTxId":"c038e047-2d3a-8ad6-8bca-ac06822b04ef","rejected":false,"size":6512,"overdue":true}}]', '2027-01-02 10:55:27.449525+00');
INSERT INTO ledger.published_events VALUES ('01a2d60a-46e0-7091-8f1f-2d7b277959c5', '[{"schemaVersion":1,"id":"01a2d60a-46df-729a-ac6b-9dd215e6230c","type":"leg.changed","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2027-01-02T10:55:27.455Z","requestId":"3a1400b1-2475-4043-8eb7-6481598f4730","data":{"document":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","revision":3,"direction":"outbound","createdAt":"2027-01-02T10:55:26.988Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"failed","legs":[{"leg":"TRANSPORT","state":"TRANSMISSION_FAILED"},{"leg":"C5_C2","state":"PENDING"}],"header":{"invoiceId":"فاتورة/1-FAIL-TRANSPORT","uuid":"280d81b9-4b1f-4723-9158-e60c654af6fb","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"leg":"TRANSPORT","state":"TRANSMISSION_FAILED","previousState":"PENDING","reopenEpoch":0,"actor":"network","failure":{"reasonCode":"undeliverable","reason":"Sandbox: The invoice''s id ends in -FAIL-TRANSPORT."}}}]', '2027-01-02 10:55:27.499781+00');
INSERT INTO ledger.published_events VALUES ('01a2d60a-476f-7570-8dad-1d760b7bf4d2', '[{"schemaVersion":1,"id":"01a2d60a-476f-7570-8dad-1be0d809f570","type":"leg.changed","tenantId":"demo","subject":"FIRST-1","occurredAt":"2027-01-02T10:55:27.599Z","requestId":"5240e21e-86ec-41b3-9f0e-6411f2dc002a","data":{"document":{"integrationId":"FIRST-1","revision":4,"direction":"outbound","createdAt":"2027-01-02T10:55:26.920Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"compliant","legs":[{"leg":"TRANSPORT","state":"DELIVERED"},{"leg":"C5_C2","state":"REPORTED"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"leg":"C5_C2","state":"REPORTED","previousState":"PENDING","reopenEpoch":0,"actor":"network"}}]', '2027-01-02 10:55:27.625248+00');
INSERT INTO ledger.published_events VALUES ('01a2d60a-47c9-7149-a21c-723d385b21d3', '[{"schemaVersion":1,"id":"01a2d60a-47c8-71c8-b344-2b4c6a041877","type":"leg.changed","tenantId":"demo-buyer","subject":"in-29d1891a9132fe34ff9e34dc777f2fb3","occurredAt":"2027-01-02T10:55:27.688Z","requestId":"574eef02-29b9-48d3-bd9e-14cf88cf3b44","data":{"document":{"integrationId":"in-29d1891a9132fe34ff9e34dc777f2fb3","revision":2,"direction":"inbound","createdAt":"2027-01-02T10:55:27.391Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"compliant","legs":[{"leg":"C5_C3","state":"REPORTED"}],"header":{"invoiceId":"FIRST-1","uuid":"d3adbfa4-f796-439e-b05b-6a2822581dc5","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"leg":"C5_C3","state":"REPORTED","previousState":"PENDING","reopenEpoch":0,"actor":"network"}}]', '2027-01-02 10:55:27.717084+00');
INSERT INTO ledger.published_events VALUES ('01a2d60a-48d6-708f-9115-ca2d25c74e3b', '[{"schemaVersion":1,"id":"01a2d60a-48d4-76a9-a36a-c9d260deb36f","type":"document.admitted","tenantId":"demo","subject":"WAITING","occurredAt":"2027-01-02T10:55:27.956Z","requestId":"c27a30bb-10a9-41d3-8416-3ef71f7cc751","data":{"document":{"integrationId":"WAITING","revision":1,"direction":"outbound","createdAt":"2027-01-02T10:55:27.956Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"partial","legs":[{"leg":"TRANSPORT","state":"PENDING"}],"header":{"invoiceId":"WAITING","uuid":"37a8540a-efcf-4604-8946-cd66579a69b3","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"actor":"erp-257a015fd5cadc98f09a","xmlSha256":"ec67d906c17ff69a6826cb195d4f9e66030794fb1e8467da5c8b902d8816feea","size":6512,"rulePackId":"pint-ae-1.0.5"}}]', '2027-01-02 10:55:27.992434+00');
INSERT INTO ledger.published_events VALUES ('01a2d60a-478d-7381-be12-a6b5161ad074', '[{"schemaVersion":1,"id":"01a2d60a-478c-7148-88d3-0a8dde9377a8","type":"leg.changed","tenantId":"demo","subject":"فاتورة/1-FAIL-TRANSPORT","occurredAt":"2027-01-02T10:55:27.628Z","requestId":"6f3e24a0-b62b-4ab9-8fdc-7ac024e1a1fb","data":{"document":{"integrationId":"فاتورة/1-FAIL-TRANSPORT","revision":4,"direction":"outbound","createdAt":"2027-01-02T10:55:26.988Z","routeClass":"normal","reportOnly":false,"rejected":false,"outcome":"failed","legs":[{"leg":"TRANSPORT","state":"TRANSMISSION_FAILED"},{"leg":"C5_C2","state":"REPORTED"}],"header":{"invoiceId":"فاتورة/1-FAIL-TRANSPORT","uuid":"280d81b9-4b1f-4723-9158-e60c654af6fb","docType":"tax-invoice","selfBilled":false,"issueDate":"2026-11-16","currency":"AED","seller":{"name":"Oasis Irrigation Supplies LLC","trn":"100000000100003","participantId":"0235:1000000001","emirate":"DXB"},"buyer":{"name":"مزارع النخيل Palm Farms","trn":"100000000200003","participantId":"0235:1000000002","emirate":"AUH"},"taxTotalAmount":"10.00","taxInclusiveAmount":"210.00","taxBreakdown":[{"categoryCode":"S","taxableAmount":"200.00","taxAmount":"10.00"}]}},"leg":"C5_C2","state":"REPORTED","previousState":"PENDING","reopenEpoch":0,"actor":"network"}}]', '2027-01-02 10:55:27.64965+00');


INSERT INTO ledger.reports_2027_01 VALUES ('2027-01-01', 1, 'demo', 'FIRST-1', NULL, '\x0178bb0a9fdd02eddb4d0e83201086e17def42636140ced2a555ee7f84264dfca92595ea4001bfb54617448cf33ea2b754d25bc6e9ab5c4c5f799a4b6c26d7e89bd364b4206ba5b0462a6175e7444f3498de750db50317a5fb4c2bed552995575a01b14334396734017c2c143ecefbea36811c37de7b9916f27bbd605391eb97b9ff56698ce47a87f20d8f228bc9307f5183aaf404c8e9f0ce08395f3e2c44beceaf96628616afe5b75d4132f35009fb2fdb645fe18d6c52e80a1fcf292ccbcc896a7f1d8630c8da90f9721a5f0b2a042a042a042af4fed2c95823800a810a810a65fa70820a810a810a810a810a810a810ae5f9f4810a3d4085e24dc77653a1a4bf7a5f9e63fe8652');
INSERT INTO ledger.reports_2027_01 VALUES ('2027-01-01', 1, 'demo', 'فاتورة/1-FAIL-TRANSPORT', NULL, '\x0178bb53a3e72eeddb410e83201085e17def424395005ea53bb570ff2334696225d654d48132f4ed359a1031ceff890a5349859966b24d3093a52931a9f1dcd8fba1edad13463e1a61b596c20ed20be78dba29e5ba4e1b2a60f7195ccc55b5a6ace002788794f29f29051c9229879cf7d56d18396dbc779e42f27bbd20b392cb97f9faa5f2c8c9e50eb5363c4aec28e354460dd6323a4bbe4f3a9826e78bc6e5c9d7f1d5b2cdd80e167ef131529ca7fad86f8927f90a6fc414a62b7c3eb2902c3325c0dd3b222150b83153e73c1617ac08ac08ac08ac28b8758e7201ac08ac08aca8d08713ac08ac08ac08ac08ac08ac08aca8cca70fac68042b4a37333bcc8ab2fe2c7e79022d369bfe');
INSERT INTO ledger.reports_2027_01 VALUES ('2027-01-01', 1, 'demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', NULL, '\x0178bb0a9fdd02eddb4d0e83201086e17def428350815ea5bba2f73f439326fed49232ea4041bfb54617448cf33ea2b7e4ec2d8110c2d55b86e9ab9a4d5f799a4b6a26677473f3bd53c25add0af75452b8be53427adb687df7c6c9685aa152baefb462afad292cad80d8219a9c339a003e560a1fa77d354e20878df791d7422a260bf97b38caa622972ff3f0adf218c9e50e151a1e251693347f710455190890e3e18d1172ba3c2d44becf3f2cc5a416aff9b75d4532735709fb2fdb645fe14836a97485f7e7149665e644b56b87210cb296325fcee36b41854085408540853e5f3a056b045021502150a1421f4e50215021502150215021502150a1329f3e50a10e5428dd746c3315cafaabf7e5054bcc8615');


INSERT INTO ledger.supplier_accounts VALUES ('demo-buyer', '0235:1000000001', '["AE460090000000123456789"]', 'in-29d1891a9132fe34ff9e34dc777f2fb3');


INSERT INTO ledger.transmissions VALUES ('c038e047-2d3a-8ad6-8bca-ac06822b04ef', 'demo', 'FIRST-1', 'TRANSPORT', 1, 'sandbox', 1, '2027-01-02 10:55:27.06+00', '2027-01-02 10:55:26.973+00', '2027-01-02 10:55:26.93+00', 'sent', NULL, NULL, NULL, false);
INSERT INTO ledger.transmissions VALUES ('f3aa9084-f941-8272-8525-b75c16ba08c4', 'demo', 'فاتورة/1-FAIL-TRANSPORT', 'TRANSPORT', 1, 'sandbox', 1, '2027-01-02 10:55:27.163+00', '2027-01-02 10:55:27.122+00', '2027-01-02 10:55:26.992+00', 'sent', NULL, NULL, NULL, false);
INSERT INTO ledger.transmissions VALUES ('051f5465-4882-8623-85bf-d44e6dfb047e', 'demo', 'FIRST-1', 'C5_C2', 1, 'sandbox', 1, '2027-01-02 10:55:27.472+00', '2027-01-02 10:55:27.447+00', '2027-01-02 10:55:27.06+00', 'sent', NULL, NULL, NULL, false);
INSERT INTO ledger.transmissions VALUES ('cafb3a8e-70d2-8660-8b0f-ef74144e9967', 'demo', 'فاتورة/1-FAIL-TRANSPORT', 'C5_C2', 1, 'sandbox', 1, '2027-01-02 10:55:27.532+00', '2027-01-02 10:55:27.507+00', '2027-01-02 10:55:27.163+00', 'sent', NULL, NULL, NULL, false);
INSERT INTO ledger.transmissions VALUES ('1806c8a9-32bc-8ce5-859e-4b2fe902115a', '', '1806c8a9-32bc-8ce5-859e-4b2fe902115a', 'ANSWER', 1, 'sandbox', 1, '2027-01-02 10:55:27.574+00', '2027-01-02 10:55:27.541+00', '2027-01-02 10:55:27.513+00', 'sent', '\x3c3f786d6c2076657273696f6e3d22312e302220656e636f64696e673d225554462d38223f3e0a3c5374616e64617264427573696e657373446f63756d656e7420786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a3c5374616e64617264427573696e657373446f63756d656e7448656164657220786d6c6e733d22687474703a2f2f7777772e756e6563652e6f72672f6365666163742f6e616d657370616365732f5374616e64617264427573696e657373446f63756d656e74486561646572223e0a20203c48656164657256657273696f6e3e312e303c2f48656164657256657273696f6e3e0a20203c53656e6465723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303234323a3030303030312d53414e44424f583c2f4964656e7469666965723e0a20203c2f53656e6465723e0a20203c52656365697665723e0a202020203c4964656e74696669657220417574686f726974793d2269736f363532332d6163746f7269642d75706973223e303234323a3030303030312d53414e44424f583c2f4964656e7469666965723e0a20203c2f52656365697665723e0a20203c446f63756d656e744964656e74696669636174696f6e3e0a202020203c5374616e646172643e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a4170706c69636174696f6e526573706f6e73652d323c2f5374616e646172643e0a202020203c5479706556657273696f6e3e322e313c2f5479706556657273696f6e3e0a202020203c496e7374616e63654964656e7469666965723e31383036633861392d333262632d386365352d383539652d3462326665393032313135613c2f496e7374616e63654964656e7469666965723e0a202020203c547970653e4170706c69636174696f6e526573706f6e73653c2f547970653e0a202020203c4372656174696f6e44617465416e6454696d653e323032372d30312d30325431303a35353a32372e3431335a3c2f4372656174696f6e44617465416e6454696d653e0a20203c2f446f63756d656e744964656e74696669636174696f6e3e0a20203c427573696e65737353636f70653e0a202020203c53636f70653e0a2020202020203c547970653e444f43554d454e5449443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a4170706c69636174696f6e526573706f6e73652d323a3a4170706c69636174696f6e526573706f6e7365232375726e3a706570706f6c3a656465633a6d6c733a312e303a3a322e313c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e627573646f782d646f6369642d716e733c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e50524f4345535349443c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e75726e3a706570706f6c3a656465633a6d6c733c2f496e7374616e63654964656e7469666965723e0a2020202020203c4964656e7469666965723e63656e6269692d70726f6369642d75626c3c2f4964656e7469666965723e0a202020203c2f53636f70653e0a202020203c53636f70653e0a2020202020203c547970653e434f554e5452595f43313c2f547970653e0a2020202020203c496e7374616e63654964656e7469666965723e41453c2f496e7374616e63654964656e7469666965723e0a202020203c2f53636f70653e0a20203c2f427573696e65737353636f70653e0a3c2f5374616e64617264427573696e657373446f63756d656e744865616465723e0a3c4170706c69636174696f6e526573706f6e736520786d6c6e733d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a4170706c69636174696f6e526573706f6e73652d322220786d6c6e733a6362633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e4261736963436f6d706f6e656e74732d322220786d6c6e733a6361633d2275726e3a6f617369733a6e616d65733a73706563696669636174696f6e3a75626c3a736368656d613a7873643a436f6d6d6f6e416767726567617465436f6d706f6e656e74732d32223e0a20203c6362633a437573746f6d697a6174696f6e49443e75726e3a706570706f6c3a656465633a6d6c733a312e303c2f6362633a437573746f6d697a6174696f6e49443e0a20203c6362633a50726f66696c6549443e75726e3a706570706f6c3a656465633a6d6c733c2f6362633a50726f66696c6549443e0a20203c6362633a49443e31383036633861392d333262632d386365352d383539652d3462326665393032313135613c2f6362633a49443e0a20203c6362633a4973737565446174653e323032372d30312d30323c2f6362633a4973737565446174653e0a20203c6362633a497373756554696d653e31303a35353a32375a3c2f6362633a497373756554696d653e0a20203c6361633a53656e64657250617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323432223e3030303030312d53414e44424f583c2f6362633a456e64706f696e7449443e0a20203c2f6361633a53656e64657250617274793e0a20203c6361633a526563656976657250617274793e0a202020203c6362633a456e64706f696e74494420736368656d6549443d2230323432223e3030303030312d53414e44424f583c2f6362633a456e64706f696e7449443e0a20203c2f6361633a526563656976657250617274793e0a20203c6361633a446f63756d656e74526573706f6e73653e0a202020203c6361633a526573706f6e73653e0a2020202020203c6362633a526573706f6e7365436f64653e41423c2f6362633a526573706f6e7365436f64653e0a202020203c2f6361633a526573706f6e73653e0a202020203c6361633a446f63756d656e745265666572656e63653e0a2020202020203c6362633a49443e63303338653034372d326433612d386164362d386263612d6163303638323262303465663c2f6362633a49443e0a202020203c2f6361633a446f63756d656e745265666572656e63653e0a20203c2f6361633a446f63756d656e74526573706f6e73653e0a3c2f4170706c69636174696f6e526573706f6e73653e0a3c2f5374616e64617264427573696e657373446f63756d656e743e0a', NULL, NULL, false);
INSERT INTO ledger.transmissions VALUES ('6314bd82-7735-8a20-8dc2-0b71339b680f', 'demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 'C5_C3', 1, 'sandbox', 1, '2027-01-02 10:55:27.606+00', '2027-01-02 10:55:27.594+00', '2027-01-02 10:55:27.38+00', 'sent', NULL, NULL, NULL, false);
INSERT INTO ledger.transmissions VALUES ('695125a9-725f-830c-89c0-e1a9ac7b7d79', 'demo', 'WAITING', 'TRANSPORT', 1, 'sandbox', 0, '2027-01-02 10:55:27.96+00', NULL, '2027-01-02 10:55:27.96+00', 'queued', NULL, NULL, NULL, false);


INSERT INTO notifier._prisma_migrations VALUES ('1d0057b8-9099-4c49-98dc-bf94ace31022', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2027-01-02 10:55:25.1679+00', '20261225091308_platform', NULL, NULL, '2027-01-02 10:55:25.152543+00', 1);
INSERT INTO notifier._prisma_migrations VALUES ('d883e755-c383-4166-b86f-59c62e62e978', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2027-01-02 10:55:25.168579+00', '20261225100929_job_bytes', NULL, NULL, '2027-01-02 10:55:25.152543+00', 1);
INSERT INTO notifier._prisma_migrations VALUES ('096393ff-a9ed-44f7-b85e-695d2d2b2b80', 'e144ee82e392f0b49d2ef09f6e92a0816b27723701d1dd0c4b4636828b3a5589', '2027-01-02 10:55:25.172234+00', '20261226215000_dead_letter_kinds', NULL, NULL, '2027-01-02 10:55:25.152543+00', 1);
INSERT INTO notifier._prisma_migrations VALUES ('429229ad-d96c-4e61-b564-92e1e06c0f9f', '88dd0abb5071d9e0bf491bc6df1b8f4454f63be94c30f45d3676aa737d53eb7c', '2027-01-02 10:55:25.181453+00', '20261225091830_init', NULL, NULL, '2027-01-02 10:55:25.152543+00', 1);
INSERT INTO notifier._prisma_migrations VALUES ('7810aefa-d1fd-4ef0-bc4f-8f699787cbd7', 'd19f26f4447dc6266fd87eb92ea1a61edfa55ee7142ecb5018c7656dce94f311', '2027-01-02 10:55:25.181946+00', '20261229130000_states', NULL, NULL, '2027-01-02 10:55:25.152543+00', 1);
INSERT INTO notifier._prisma_migrations VALUES ('2c6dc445-e973-43b4-aca9-b548301e7f81', '14e37f44f82e21446fcfa759792dc3b928b1066aee1ed436c28ffd5dba01a27c', '2027-01-02 10:55:25.185639+00', '20261229210104_mails', NULL, NULL, '2027-01-02 10:55:25.152543+00', 1);
INSERT INTO notifier._prisma_migrations VALUES ('1f9c1185-8ce6-48ae-b8c5-e4efb5c2e344', 'c939c9feca584ef7c41ea850a0c6cd85c2f2c62c9a0cc7c2401e7b826c2beeee', '2027-01-02 10:55:25.186779+00', '20270102070421_undelivered', NULL, NULL, '2027-01-02 10:55:25.152543+00', 1);
INSERT INTO notifier._prisma_migrations VALUES ('d257fd96-5b4d-4927-8bc0-b6b3444a1ac9', '8aa09c1d004d6b11d913614e53584eae723d9256ee7cac3b54794211b38075e4', '2027-01-02 10:55:25.195265+00', '20270102094500_narrow_events', NULL, NULL, '2027-01-02 10:55:25.188441+00', 1);


INSERT INTO notifier.consumed_events VALUES ('01a2d60a-4562-71cb-aee4-b7e76cb4afb1', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2d60a-45cf-7779-b610-451f63857f9e', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2d60a-4696-770e-ae13-53ac1b07fa74', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2d60a-46a9-755a-ab04-d83d37973865', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2d60a-46df-729a-ac6b-9dd215e6230c', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2d60a-476f-7570-8dad-1be0d809f570', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2d60a-478c-7148-88d3-0a8dde9377a8', 'callbacks');
INSERT INTO notifier.consumed_events VALUES ('01a2d60a-47c8-71c8-b344-2b4c6a041877', 'callbacks');


INSERT INTO notifier.events VALUES (1, '2027-01-02 10:55:27.382+00', NULL, '01a2d60a-4696-770e-ae13-53ac1b07fa74', NULL, NULL, 0, 0, NULL, 'demo', 'outbound-delivered', 'FIRST-1', NULL, NULL, NULL);
INSERT INTO notifier.events VALUES (1, '2027-01-02 10:55:27.401+00', NULL, '01a2d60a-46a9-755a-ab04-d83d37973865', 6512, NULL, 0, 0, NULL, 'demo-buyer', 'inbound-document', 'in-29d1891a9132fe34ff9e34dc777f2fb3', NULL, NULL, NULL);
INSERT INTO notifier.events VALUES (2, '2027-01-02 10:55:27.455+00', NULL, '01a2d60a-46df-729a-ac6b-9dd215e6230c', NULL, NULL, 0, 0, NULL, 'demo', 'outbound-failed', 'فاتورة/1-FAIL-TRANSPORT', '{"reasonCode":"undeliverable","reason":"Sandbox: The invoice''s id ends in -FAIL-TRANSPORT."}', NULL, NULL);
INSERT INTO notifier.events VALUES (3, '2027-01-02 10:55:27.599+00', NULL, '01a2d60a-476f-7570-8dad-1be0d809f570', NULL, NULL, 0, 0, NULL, 'demo', 'reporting-reported', 'FIRST-1', NULL, NULL, NULL);
INSERT INTO notifier.events VALUES (4, '2027-01-02 10:55:27.628+00', NULL, '01a2d60a-478c-7148-88d3-0a8dde9377a8', NULL, NULL, 0, 0, NULL, 'demo', 'reporting-reported', 'فاتورة/1-FAIL-TRANSPORT', NULL, NULL, NULL);
INSERT INTO notifier.events VALUES (2, '2027-01-02 10:55:27.688+00', NULL, '01a2d60a-47c8-71c8-b344-2b4c6a041877', NULL, NULL, 0, 0, NULL, 'demo-buyer', 'reporting-reported', 'in-29d1891a9132fe34ff9e34dc777f2fb3', NULL, NULL, NULL);


INSERT INTO notifier.feeds VALUES ('demo', 4);
INSERT INTO notifier.feeds VALUES ('demo-buyer', 2);


INSERT INTO reporting._prisma_migrations VALUES ('ebdaacd5-5a31-4d96-abc5-d38c0fc6936a', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2027-01-02 10:55:24.964339+00', '20261225091308_platform', NULL, NULL, '2027-01-02 10:55:24.945992+00', 1);
INSERT INTO reporting._prisma_migrations VALUES ('d39c81d4-8eb6-4d05-87af-3b2e013ce323', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2027-01-02 10:55:24.965217+00', '20261225100929_job_bytes', NULL, NULL, '2027-01-02 10:55:24.945992+00', 1);
INSERT INTO reporting._prisma_migrations VALUES ('148ac428-c05a-423a-adde-f7630cf0a19e', 'e144ee82e392f0b49d2ef09f6e92a0816b27723701d1dd0c4b4636828b3a5589', '2027-01-02 10:55:24.97008+00', '20261226215000_dead_letter_kinds', NULL, NULL, '2027-01-02 10:55:24.945992+00', 1);
INSERT INTO reporting._prisma_migrations VALUES ('2930e496-fa1d-48fa-854d-48f923ddfd48', 'db784d0425a72fa0f01c2a8226b25a6deebe3e8547c91e6410f9719ffe383331', '2027-01-02 10:55:25.010265+00', '20261225092118_init', NULL, NULL, '2027-01-02 10:55:24.945992+00', 1);
INSERT INTO reporting._prisma_migrations VALUES ('69a95140-5fec-42f0-9f1c-0fa0455c98be', 'ee6b4e0af3d3121e6717f736f89eaa2a2c9f2456e827e51da899bec045939599', '2027-01-02 10:55:25.012684+00', '20261225161844_cancellation_key', NULL, NULL, '2027-01-02 10:55:24.945992+00', 1);
INSERT INTO reporting._prisma_migrations VALUES ('5db69e34-be40-4a72-a26d-6b0f53c2c285', '954dbd2bb0cdbf16c6ad8b5181ee42a1c2c0c398d3860697781c9bdc340da3fa', '2027-01-02 10:55:25.014132+00', '20261229130000_states', NULL, NULL, '2027-01-02 10:55:24.945992+00', 1);
INSERT INTO reporting._prisma_migrations VALUES ('0bb6341c-2128-489a-b582-0a39c75953ca', '22ef561dcb70d0a6e04a23c0dd64baa9f639c6d5f5436fd84229fbd9393fb51f', '2027-01-02 10:55:25.025597+00', '20261229210111_attention_and_logos', NULL, NULL, '2027-01-02 10:55:24.945992+00', 1);
INSERT INTO reporting._prisma_migrations VALUES ('7ce7166a-1011-44d1-ad0c-9dd0c7a8e162', '8038ed46469a52e09de91ecda3461e032b1d2bf1b0bc52485844c2770e38209e', '2027-01-02 10:55:25.042947+00', '20270102070617_vat_return', NULL, NULL, '2027-01-02 10:55:24.945992+00', 1);
INSERT INTO reporting._prisma_migrations VALUES ('0e92e9ff-82f5-47a0-8804-f18a330c1411', '44ac95c7e569f938574508b3fce9daf43df5d94509bcbe3c40a043e80b01c5f4', '2027-01-02 10:55:25.047394+00', '20270102093636_lean_search', NULL, NULL, '2027-01-02 10:55:24.945992+00', 1);


INSERT INTO reporting.box_tallies VALUES ('demo-buyer', '2026-11-16', '9', 1, 200.00, 10.00);
INSERT INTO reporting.box_tallies VALUES ('demo', '2026-11-16', 'NOT_DELIVERED', 1, 200.00, 10.00);
INSERT INTO reporting.box_tallies VALUES ('demo', '2026-11-16', '1b', 3, 600.00, 30.00);


INSERT INTO reporting.consumed_events VALUES ('01a2d60a-44cb-75d8-8c68-4fd63aa6ccae', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2d60a-450c-76a8-b903-8d6d509aa170', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2d60a-4562-71cb-aee4-b7e76cb4afb1', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2d60a-4563-715d-ab02-333214b90ad7', 'tax-reports');
INSERT INTO reporting.consumed_events VALUES ('01a2d60a-45cf-7779-b610-451f63857f9e', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2d60a-45cf-7779-b610-4929c08be1cb', 'tax-reports');
INSERT INTO reporting.consumed_events VALUES ('01a2d60a-46a9-755a-ab04-dc56f22d040d', 'tax-reports');
INSERT INTO reporting.consumed_events VALUES ('01a2d60a-4696-770e-ae13-53ac1b07fa74', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2d60a-46a9-755a-ab04-d83d37973865', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2d60a-46df-729a-ac6b-9dd215e6230c', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2d60a-476f-7570-8dad-1be0d809f570', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2d60a-478c-7148-88d3-0a8dde9377a8', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2d60a-47c8-71c8-b344-2b4c6a041877', 'search');
INSERT INTO reporting.consumed_events VALUES ('01a2d60a-48d4-76a9-a36a-c9d260deb36f', 'search');


INSERT INTO reporting.document_texts VALUES ('demo', 'FIRST-1', '2027-01-02 10:55:26.92+00', 'first-1 oasis irrigation supplies llc 100000000100003 مزارع النخيل palm farms 100000000200003', 'd3adbfa4-f796-439e-b05b-6a2822581dc5');
INSERT INTO reporting.document_texts VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', '2027-01-02 10:55:26.988+00', 'فاتوره/1-fail-transport oasis irrigation supplies llc 100000000100003 مزارع النخيل palm farms 100000000200003', '280d81b9-4b1f-4723-9158-e60c654af6fb');
INSERT INTO reporting.document_texts VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', '2027-01-02 10:55:27.391+00', 'first-1 oasis irrigation supplies llc 100000000100003 مزارع النخيل palm farms 100000000200003', 'd3adbfa4-f796-439e-b05b-6a2822581dc5');
INSERT INTO reporting.document_texts VALUES ('demo', 'WAITING', '2027-01-02 10:55:27.956+00', 'waiting oasis irrigation supplies llc 100000000100003 مزارع النخيل palm farms 100000000200003', '37a8540a-efcf-4604-8946-cd66579a69b3');


INSERT INTO reporting.documents VALUES ('demo', 'FIRST-1', 4, '2027-01-02 10:55:26.92+00', '2027-01-02 10:55:27.655787+00', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'compliant', 'DELIVERED', 'REPORTED', 'FIRST-1', 'Oasis Irrigation Supplies LLC', '100000000100003', 'مزارع النخيل Palm Farms', '100000000200003', '10.00', '210.00', 'sales', 'DXB', '[{"tax": "10.00", "vat": "10.00", "boxes": ["1b"], "taxable": "200.00", "category": "S"}]', '[{"box": "1b", "vat": "10.00", "amount": "200.00"}]', false, NULL, 'open', '2026-11-16', 515541221545904);
INSERT INTO reporting.documents VALUES ('demo', 'فاتورة/1-FAIL-TRANSPORT', 4, '2027-01-02 10:55:26.988+00', '2027-01-02 10:55:27.677773+00', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'failed', 'TRANSMISSION_FAILED', 'REPORTED', 'فاتورة/1-FAIL-TRANSPORT', 'Oasis Irrigation Supplies LLC', '100000000100003', 'مزارع النخيل Palm Farms', '100000000200003', '10.00', '210.00', 'sales', 'DXB', '[{"tax": "10.00", "vat": "10.00", "boxes": ["1b", "NOT_DELIVERED"], "taxable": "200.00", "category": "S"}]', '[{"box": "1b", "vat": "10.00", "amount": "200.00"}, {"box": "NOT_DELIVERED", "vat": "10.00", "amount": "200.00"}]', false, NULL, 'open', '2026-11-16', 2883781652141826);
INSERT INTO reporting.documents VALUES ('demo-buyer', 'in-29d1891a9132fe34ff9e34dc777f2fb3', 2, '2027-01-02 10:55:27.391+00', '2027-01-02 10:55:27.73952+00', 'inbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'compliant', NULL, 'REPORTED', 'FIRST-1', 'Oasis Irrigation Supplies LLC', '100000000100003', 'مزارع النخيل Palm Farms', '100000000200003', '10.00', '210.00', 'purchases', 'DXB', '[{"tax": "10.00", "vat": "10.00", "boxes": ["9"], "taxable": "200.00", "category": "S"}]', '[{"box": "9", "vat": "10.00", "amount": "200.00"}]', false, NULL, 'open', '2026-11-16', 2188230013479467);
INSERT INTO reporting.documents VALUES ('demo', 'WAITING', 1, '2027-01-02 10:55:27.956+00', '2027-01-02 10:55:28.007998+00', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'partial', 'PENDING', NULL, 'WAITING', 'Oasis Irrigation Supplies LLC', '100000000100003', 'مزارع النخيل Palm Farms', '100000000200003', '10.00', '210.00', 'sales', 'DXB', '[{"tax": "10.00", "vat": "10.00", "boxes": ["1b"], "taxable": "200.00", "category": "S"}]', '[{"box": "1b", "vat": "10.00", "amount": "200.00"}]', false, NULL, 'open', '2026-11-16', 344447269861276);


INSERT INTO reporting.tallies VALUES ('demo', 'a92f6b19e365d2a85e7df7a97d00df6d', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'partial', 'PENDING', 'PENDING', 0, '2027-01-02 10:55:26.988+00');
INSERT INTO reporting.tallies VALUES ('demo', '06a4b40be23f66183f781e7bad69be56', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'compliant', 'DELIVERED', 'REPORTED', 1, '2027-01-02 10:55:26.92+00');
INSERT INTO reporting.tallies VALUES ('demo', 'd7ec51966a78289eee3f993086b3470c', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'partial', 'DELIVERED', 'PENDING', 0, '2027-01-02 10:55:26.92+00');
INSERT INTO reporting.tallies VALUES ('demo', '729ba64da11757b74faea09e53ab8f30', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'failed', 'TRANSMISSION_FAILED', 'REPORTED', 1, '2027-01-02 10:55:26.988+00');
INSERT INTO reporting.tallies VALUES ('demo', '5fa880692eb6d9efe997fc629ffbd346', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'failed', 'TRANSMISSION_FAILED', 'PENDING', 0, '2027-01-02 10:55:26.988+00');
INSERT INTO reporting.tallies VALUES ('demo-buyer', 'a09c9d8e6f067636a5aa4a55c73290c9', 'inbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'compliant', NULL, 'REPORTED', 1, '2027-01-02 10:55:27.391+00');
INSERT INTO reporting.tallies VALUES ('demo-buyer', '4aba46bb9ac4856a1bb58e2227dc105d', 'inbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'partial', NULL, 'PENDING', 0, '2027-01-02 10:55:27.391+00');
INSERT INTO reporting.tallies VALUES ('demo', 'd708ac3471c5a93f545d5943bbcef3d7', 'outbound', 'tax-invoice', '2026-11-16', 'AED', 'normal', false, false, 'partial', 'PENDING', NULL, 1, '2027-01-02 10:55:27.956+00');


INSERT INTO sandbox._prisma_migrations VALUES ('bcc3e3d2-85b4-400b-a09c-50d567f8dd1f', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2027-01-02 10:55:25.219624+00', '20261225091308_platform', NULL, NULL, '2027-01-02 10:55:25.203216+00', 1);
INSERT INTO sandbox._prisma_migrations VALUES ('ffce72ce-2844-4ff5-bddc-e2f760afbb3e', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2027-01-02 10:55:25.220687+00', '20261225100929_job_bytes', NULL, NULL, '2027-01-02 10:55:25.203216+00', 1);
INSERT INTO sandbox._prisma_migrations VALUES ('ed8a28c0-dee6-4ed7-81ce-45672980f8b4', 'e144ee82e392f0b49d2ef09f6e92a0816b27723701d1dd0c4b4636828b3a5589', '2027-01-02 10:55:25.225029+00', '20261226215000_dead_letter_kinds', NULL, NULL, '2027-01-02 10:55:25.203216+00', 1);
INSERT INTO sandbox._prisma_migrations VALUES ('6467835a-1576-45f1-b727-b9e2c00bf07d', '10077d333f3ce2471cd667100603009ccbd8e6273dd585a7a744b50de8d580a3', '2027-01-02 10:55:25.23002+00', '20261225092034_init', NULL, NULL, '2027-01-02 10:55:25.203216+00', 1);


INSERT INTO validator._prisma_migrations VALUES ('00c57c42-1f01-4ff3-a6b2-4c8ea697a6a9', '5f8c55d3fa87a1ac26d7e2a7de705e6857e1938f0a8913dae3f62c9b05037500', '2027-01-02 10:55:24.764052+00', '20261225091308_platform', NULL, NULL, '2027-01-02 10:55:24.742007+00', 1);
INSERT INTO validator._prisma_migrations VALUES ('86bddfcb-afda-42f9-99d2-e1265b5e0316', '284b5d8749297c3a0733e92a90e70ef2be75ff961c178b68eefda4ce5dfb1e92', '2027-01-02 10:55:24.765146+00', '20261225100929_job_bytes', NULL, NULL, '2027-01-02 10:55:24.742007+00', 1);
INSERT INTO validator._prisma_migrations VALUES ('3bfbecb9-29c9-4db9-a499-882736bb6102', 'e144ee82e392f0b49d2ef09f6e92a0816b27723701d1dd0c4b4636828b3a5589', '2027-01-02 10:55:24.770359+00', '20261226215000_dead_letter_kinds', NULL, NULL, '2027-01-02 10:55:24.742007+00', 1);
INSERT INTO validator._prisma_migrations VALUES ('db1fbbb7-97f3-4cff-896d-72a654c3435f', '93db4a8e7c868e203cb9cf0ee20ec0a67b2ef65b22d8d6b2d0e3c6e155e95605', '2027-01-02 10:55:24.773893+00', '20261225091900_quarantine', NULL, NULL, '2027-01-02 10:55:24.742007+00', 1);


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


ALTER TABLE ONLY audit.records_2027
    ADD CONSTRAINT records_2027_pkey PRIMARY KEY (tenant_id, sequence, year);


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


ALTER TABLE ONLY gateway.file_jobs
    ADD CONSTRAINT file_jobs_pkey PRIMARY KEY (tenant_id, id);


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


ALTER TABLE ONLY gateway.preferences
    ADD CONSTRAINT preferences_pkey PRIMARY KEY (tenant_id);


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


ALTER TABLE ONLY ledger.arrivals
    ADD CONSTRAINT arrivals_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY ledger.artifacts_2027_01
    ADD CONSTRAINT artifacts_2027_01_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY ledger.artifacts_2027_02
    ADD CONSTRAINT artifacts_2027_02_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY ledger.artifacts_2027_03
    ADD CONSTRAINT artifacts_2027_03_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY ledger.artifacts_default
    ADD CONSTRAINT artifacts_default_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY ledger.artifacts_earlier
    ADD CONSTRAINT artifacts_earlier_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY ledger.confirmed_numbers
    ADD CONSTRAINT confirmed_numbers_pkey PRIMARY KEY (tenant_id, prefix);


ALTER TABLE ONLY ledger.consumed_events
    ADD CONSTRAINT consumed_events_pkey PRIMARY KEY (event_id, subscription);


ALTER TABLE ONLY ledger.controls
    ADD CONSTRAINT controls_pkey PRIMARY KEY (id);


ALTER TABLE ONLY ledger.credits
    ADD CONSTRAINT credits_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY ledger.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY (id);


ALTER TABLE ONLY ledger.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY ledger.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (queue, tenant_id, id);


ALTER TABLE ONLY ledger.legs
    ADD CONSTRAINT legs_pkey PRIMARY KEY (tenant_id, integration_id, leg);


ALTER TABLE ONLY ledger.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY ledger.published_events
    ADD CONSTRAINT published_events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY ledger.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (backend_tx_id, fingerprint);


ALTER TABLE ONLY ledger.reports_2027_01
    ADD CONSTRAINT reports_2027_01_pkey PRIMARY KEY (tenant_id, integration_id, ordinal);


ALTER TABLE ONLY ledger.reports_2027_02
    ADD CONSTRAINT reports_2027_02_pkey PRIMARY KEY (tenant_id, integration_id, ordinal);


ALTER TABLE ONLY ledger.reports_2027_03
    ADD CONSTRAINT reports_2027_03_pkey PRIMARY KEY (tenant_id, integration_id, ordinal);


ALTER TABLE ONLY ledger.reports_default
    ADD CONSTRAINT reports_default_pkey PRIMARY KEY (tenant_id, integration_id, ordinal);


ALTER TABLE ONLY ledger.reports_earlier
    ADD CONSTRAINT reports_earlier_pkey PRIMARY KEY (tenant_id, integration_id, ordinal);


ALTER TABLE ONLY ledger.supplier_accounts
    ADD CONSTRAINT supplier_accounts_pkey PRIMARY KEY (tenant_id, issuer);


ALTER TABLE ONLY ledger.transmissions
    ADD CONSTRAINT transmissions_pkey PRIMARY KEY (backend_tx_id);


ALTER TABLE ONLY notifier._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY notifier.consumed_events
    ADD CONSTRAINT consumed_events_pkey PRIMARY KEY (event_id, subscription);


ALTER TABLE ONLY notifier.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY (id);


ALTER TABLE ONLY notifier.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (tenant_id, sequence);


ALTER TABLE ONLY notifier.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (tenant_id);


ALTER TABLE ONLY notifier.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (queue, tenant_id, id);


ALTER TABLE ONLY notifier.mails
    ADD CONSTRAINT mails_pkey PRIMARY KEY (tenant_id, id);


ALTER TABLE ONLY notifier.old_deliveries
    ADD CONSTRAINT old_deliveries_pkey PRIMARY KEY (tenant_id, id);


ALTER TABLE ONLY notifier.old_events
    ADD CONSTRAINT old_events_pkey PRIMARY KEY (tenant_id, id);


ALTER TABLE ONLY notifier.published_events
    ADD CONSTRAINT published_events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY notifier.targets
    ADD CONSTRAINT targets_pkey PRIMARY KEY (tenant_id);


ALTER TABLE ONLY reporting._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY reporting.box_tallies
    ADD CONSTRAINT box_tallies_pkey PRIMARY KEY (tenant_id, tax_date, box);


ALTER TABLE ONLY reporting.cancellations
    ADD CONSTRAINT cancellations_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY reporting.closings
    ADD CONSTRAINT closings_pkey PRIMARY KEY (id);


ALTER TABLE ONLY reporting.consumed_events
    ADD CONSTRAINT consumed_events_pkey PRIMARY KEY (event_id, subscription);


ALTER TABLE ONLY reporting.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY (id);


ALTER TABLE ONLY reporting.document_texts
    ADD CONSTRAINT document_texts_pkey PRIMARY KEY (tenant_id, created_at, integration_id);


ALTER TABLE ONLY reporting.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY reporting.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (queue, tenant_id, id);


ALTER TABLE ONLY reporting.last_mails
    ADD CONSTRAINT last_mails_pkey PRIMARY KEY (tenant_id, integration_id);


ALTER TABLE ONLY reporting.late_changes
    ADD CONSTRAINT late_changes_pkey PRIMARY KEY (closing_id, integration_id);


ALTER TABLE ONLY reporting.logos
    ADD CONSTRAINT logos_pkey PRIMARY KEY (tenant_id);


ALTER TABLE ONLY reporting.outage_notices
    ADD CONSTRAINT outage_notices_pkey PRIMARY KEY (outage_id, tenant_id);


ALTER TABLE ONLY reporting.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (id);


ALTER TABLE ONLY reporting.published_events
    ADD CONSTRAINT published_events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY reporting.rebuilds
    ADD CONSTRAINT rebuilds_pkey PRIMARY KEY (id);


ALTER TABLE ONLY reporting.return_entries
    ADD CONSTRAINT return_entries_pkey PRIMARY KEY (tenant_id, id);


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


CREATE INDEX records_2027_tenant_id_left_sequence_idx ON audit.records_2027 USING btree (tenant_id, "left"(resource, 200), sequence);


CREATE UNIQUE INDEX signing_keys_one_in_use_manual ON audit.signing_keys USING btree ((true)) WHERE (retired_at IS NULL);


CREATE INDEX api_clients_tenant_id_idx ON gateway.api_clients USING btree (tenant_id);


CREATE UNIQUE INDEX dead_letters_kind_source_tenant_id_item_id_key ON gateway.dead_letters USING btree (kind, source, tenant_id, item_id);


CREATE INDEX ingest_jobs_failed ON gateway.ingest_jobs USING btree (queued_at) WHERE (status = 'failed'::text);


CREATE INDEX jobs_queue_tenant_id_run_at_idx ON gateway.jobs USING btree (queue, tenant_id, run_at);


CREATE INDEX participants_in_vat_groups ON gateway.participants USING btree (participant_id) WHERE ("left"(trn, 10) <> "right"(participant_id, 10));


CREATE INDEX participants_tenant_id_idx ON gateway.participants USING btree (tenant_id);


CREATE INDEX partners_by_name ON gateway.partners USING gin (gateway.name_keys(data)) WITH (fastupdate=off);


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


CREATE INDEX arrivals_awaiting ON ledger.arrivals USING btree (tenant_id, issuer) WHERE (awaits IS NOT NULL);


CREATE INDEX arrivals_rejected ON ledger.arrivals USING btree (tenant_id, issuer, uuid) WHERE rejected;


CREATE INDEX arrivals_tenant_id_issuer_number_idx ON ledger.arrivals USING btree (tenant_id, issuer, number);


CREATE UNIQUE INDEX credits_tenant_id_cited_ordinal_key ON ledger.credits USING btree (tenant_id, cited, ordinal);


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


CREATE INDEX deliveries_undelivered_manual ON notifier.old_deliveries USING btree (tenant_id, id) WHERE (state <> 'DELIVERED'::text);


CREATE UNIQUE INDEX events_deliveries_manual ON notifier.events USING btree (tenant_id, id) WHERE (state IS NOT NULL);


CREATE INDEX events_undelivered_manual ON notifier.events USING btree (tenant_id, id) WHERE (state <> 'DELIVERED'::text);


CREATE INDEX jobs_queue_tenant_id_run_at_idx ON notifier.jobs USING btree (queue, tenant_id, run_at);


CREATE INDEX mails_tenant_id_integration_id_idx ON notifier.mails USING btree (tenant_id, integration_id);


CREATE UNIQUE INDEX old_events_tenant_id_sequence_key ON notifier.old_events USING btree (tenant_id, sequence);


CREATE INDEX published_events_published_at_idx ON notifier.published_events USING btree (published_at);


CREATE UNIQUE INDEX closings_tenant_id_first_day_last_day_key ON reporting.closings USING btree (tenant_id, first_day, last_day);


CREATE UNIQUE INDEX dead_letters_kind_source_tenant_id_item_id_key ON reporting.dead_letters USING btree (kind, source, tenant_id, item_id);


CREATE INDEX document_texts_uuid_hash ON reporting.document_texts USING btree (hashtext(whole_uuid));


CREATE INDEX document_texts_words_manual ON reporting.document_texts USING gin (words public.gin_trgm_ops) WITH (gin_pending_list_limit='256');


CREATE INDEX documents_inbox ON reporting.documents USING btree (tenant_id, created_at) WHERE ((direction = 'inbound'::text) AND (review = 'open'::text));


CREATE INDEX documents_rejected ON reporting.documents USING btree (tenant_id, created_at) WHERE rejected;


CREATE INDEX documents_tenant_id_buyer_trn_idx ON reporting.documents USING btree (tenant_id, buyer_trn);


CREATE INDEX documents_tenant_id_created_at_integration_id_idx ON reporting.documents USING btree (tenant_id, created_at, integration_id);


CREATE INDEX documents_tenant_id_issue_date_idx ON reporting.documents USING btree (tenant_id, issue_date);


CREATE INDEX documents_tenant_id_seller_trn_idx ON reporting.documents USING btree (tenant_id, seller_trn);


CREATE INDEX documents_tenant_id_tax_date_idx ON reporting.documents USING btree (tenant_id, tax_date);


CREATE INDEX documents_unfinished ON reporting.documents USING btree (tenant_id, state, created_at) WHERE (state <> 'compliant'::text);


CREATE INDEX documents_unposted ON reporting.documents USING btree (tenant_id) WHERE (boxes IS NULL);


CREATE INDEX jobs_queue_tenant_id_run_at_idx ON reporting.jobs USING btree (queue, tenant_id, run_at);


CREATE INDEX last_mails_tenant_id_has_failed_idx ON reporting.last_mails USING btree (tenant_id, has_failed);


CREATE UNIQUE INDEX outages_one_open ON reporting.outages USING btree ((true)) WHERE (ended_at IS NULL);


CREATE INDEX published_events_published_at_idx ON reporting.published_events USING btree (published_at);


CREATE UNIQUE INDEX rebuilds_one_unfinished ON reporting.rebuilds USING btree ((true)) WHERE (finished_at IS NULL);


CREATE INDEX return_entries_tenant_id_date_idx ON reporting.return_entries USING btree (tenant_id, date);


CREATE INDEX tax_reports_tenant_id_integration_id_idx ON reporting.tax_reports USING btree (tenant_id, integration_id);


CREATE UNIQUE INDEX dead_letters_kind_source_tenant_id_item_id_key ON sandbox.dead_letters USING btree (kind, source, tenant_id, item_id);


CREATE INDEX jobs_queue_tenant_id_run_at_idx ON sandbox.jobs USING btree (queue, tenant_id, run_at);


CREATE INDEX published_events_published_at_idx ON sandbox.published_events USING btree (published_at);


CREATE UNIQUE INDEX dead_letters_kind_source_tenant_id_item_id_key ON validator.dead_letters USING btree (kind, source, tenant_id, item_id);


CREATE INDEX jobs_queue_tenant_id_run_at_idx ON validator.jobs USING btree (queue, tenant_id, run_at);


CREATE INDEX published_events_published_at_idx ON validator.published_events USING btree (published_at);


ALTER INDEX audit.records_pkey ATTACH PARTITION audit.records_2027_pkey;


ALTER INDEX audit.records_resource_manual ATTACH PARTITION audit.records_2027_tenant_id_left_sequence_idx;


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON audit.checkpoints FOR EACH STATEMENT EXECUTE FUNCTION audit.refuse_change();


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON audit.records FOR EACH STATEMENT EXECUTE FUNCTION audit.refuse_change();


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON audit.records_2027 FOR EACH STATEMENT EXECUTE FUNCTION audit.refuse_change();


CREATE TRIGGER written_once BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.artifacts FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();


CREATE TRIGGER written_once BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.artifacts_2027_01 FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();


CREATE TRIGGER written_once BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.artifacts_2027_02 FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();


CREATE TRIGGER written_once BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.artifacts_2027_03 FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();


CREATE TRIGGER written_once BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.artifacts_default FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();


CREATE TRIGGER written_once BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.artifacts_earlier FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();


CREATE TRIGGER written_once BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.documents FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();


CREATE TRIGGER written_once BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.reports FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();


CREATE TRIGGER written_once BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.reports_2027_01 FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();


CREATE TRIGGER written_once BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.reports_2027_02 FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();


CREATE TRIGGER written_once BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.reports_2027_03 FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();


CREATE TRIGGER written_once BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.reports_default FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();


CREATE TRIGGER written_once BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.reports_earlier FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();


ALTER TABLE ONLY gateway.participants
    ADD CONSTRAINT participants_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES gateway.tenants(id) ON UPDATE CASCADE ON DELETE RESTRICT;


ALTER TABLE ONLY reporting.outage_notices
    ADD CONSTRAINT outage_notices_outage_id_fkey FOREIGN KEY (outage_id) REFERENCES reporting.outages(id) ON UPDATE CASCADE ON DELETE RESTRICT;


