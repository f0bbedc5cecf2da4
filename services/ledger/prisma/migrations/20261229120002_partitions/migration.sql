-- Online. A document has one month, so keys that are unique in "documents" and in each partition are unique in all.
ALTER TABLE "artifacts" RENAME TO "artifacts_earlier";
ALTER INDEX "artifacts_pkey" RENAME TO "artifacts_earlier_pkey";
CREATE TABLE "artifacts" (LIKE "artifacts_earlier" INCLUDING DEFAULTS INCLUDING STORAGE) PARTITION BY LIST ("month");
ALTER TABLE "artifacts" ATTACH PARTITION "artifacts_earlier" FOR VALUES IN ('-infinity');

CREATE TABLE "reports" (
    "month" DATE NOT NULL,
    "ordinal" INTEGER NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "integration_id" TEXT NOT NULL,
    "bytes" BYTEA,
    "packed" BYTEA
) PARTITION BY LIST ("month");
ALTER TABLE "reports" ALTER COLUMN "packed" SET STORAGE EXTERNAL;

CREATE TRIGGER "written_once" BEFORE UPDATE OR DELETE OR TRUNCATE ON "artifacts" EXECUTE FUNCTION "refuse_change"();
CREATE TRIGGER "written_once" BEFORE UPDATE OR DELETE OR TRUNCATE ON "reports" EXECUTE FUNCTION "refuse_change"();

-- Attaching a table, unlike creating a partition, lets the parent be read and written meanwhile.
CREATE FUNCTION "add_partition"("parent" TEXT, "suffix" TEXT, "bound" TEXT) RETURNS void LANGUAGE plpgsql
SET search_path FROM CURRENT SET lock_timeout = '200ms' AS $$
DECLARE "child" TEXT := "parent" || '_' || "suffix";
BEGIN
    IF to_regclass("child") IS NOT NULL THEN RETURN; END IF;
    EXECUTE format('CREATE TABLE %I (LIKE %I INCLUDING STORAGE, PRIMARY KEY (tenant_id, integration_id%s))',
        "child", "parent", CASE "parent" WHEN 'reports' THEN ', ordinal' END);
    EXECUTE format('CREATE TRIGGER written_once BEFORE UPDATE OR DELETE OR TRUNCATE ON %I EXECUTE FUNCTION refuse_change()',
        "child");
    EXECUTE format('ALTER TABLE %I ATTACH PARTITION %I %s', "parent", "child", "bound");
END $$;

-- A month that has no partition goes to the default one, and stays there.
CREATE FUNCTION "add_month"("day" DATE) RETURNS void LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE "first" DATE := date_trunc('month', "day"::timestamp);
BEGIN
    PERFORM add_partition("parent", to_char("first", 'YYYY_MM'), format('FOR VALUES IN (%L)', "first"))
    FROM unnest(ARRAY['artifacts', 'reports']) AS "parent";
EXCEPTION WHEN check_violation OR lock_not_available OR duplicate_table OR unique_violation OR deadlock_detected THEN
    -- It has begun in the default partition, or a backup is running, or another replica is adding it.
END $$;

SELECT add_partition('reports', 'earlier', 'FOR VALUES IN (''-infinity'')');
SELECT add_partition('artifacts', 'default', 'DEFAULT'), add_partition('reports', 'default', 'DEFAULT');

-- A query that joins a partitioned table is planned for every partition. These are planned for one month at a time.
CREATE FUNCTION "artifacts_of"("tenant" TEXT, "ids" TEXT[]) RETURNS SETOF "artifacts" LANGUAGE plpgsql STABLE ROWS 50
SET search_path FROM CURRENT SET plan_cache_mode = force_custom_plan AS $$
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

CREATE FUNCTION "reports_of"("tenant" TEXT, "ids" TEXT[]) RETURNS SETOF "reports" LANGUAGE plpgsql STABLE ROWS 50
SET search_path FROM CURRENT SET plan_cache_mode = force_custom_plan AS $$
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
