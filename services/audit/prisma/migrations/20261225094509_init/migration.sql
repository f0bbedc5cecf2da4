-- CreateTable
CREATE TABLE "chains" (
    "tenant_id" TEXT NOT NULL,
    "start" JSON,
    "head" JSON,

    CONSTRAINT "chains_pkey" PRIMARY KEY ("tenant_id")
);

-- CreateTable
CREATE TABLE "records" (
    "tenant_id" TEXT NOT NULL,
    "sequence" BIGINT NOT NULL,
    "year" INTEGER NOT NULL,
    "occurred_at" TIMESTAMPTZ(3) NOT NULL,
    "actor" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "resource" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "details" JSON NOT NULL,
    "previous_hash" BYTEA NOT NULL,
    "hash" BYTEA NOT NULL,
    "subtrees" BYTEA NOT NULL,

    CONSTRAINT "records_pkey" PRIMARY KEY ("tenant_id","sequence","year")
) PARTITION BY LIST ("year");

-- CreateTable
CREATE TABLE "checkpoints" (
    "tenant_id" TEXT NOT NULL,
    "size" BIGINT NOT NULL,
    "root_hash" TEXT NOT NULL,
    "signed_at" TIMESTAMPTZ(3) NOT NULL,
    "key_id" TEXT NOT NULL,
    "signature" TEXT NOT NULL,

    CONSTRAINT "checkpoints_pkey" PRIMARY KEY ("tenant_id","size")
);

-- CreateTable
CREATE TABLE "signing_keys" (
    "key_id" TEXT NOT NULL,
    "sealed" BYTEA NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "retired_at" TIMESTAMPTZ(3),

    CONSTRAINT "signing_keys_pkey" PRIMARY KEY ("key_id")
);

-- CreateTable
CREATE TABLE "legal_holds" (
    "tenant_id" TEXT NOT NULL,
    "hold_id" TEXT NOT NULL,
    "from_occurred_at" TIMESTAMPTZ(3),
    "to_occurred_at" TIMESTAMPTZ(3),
    "active" BOOLEAN NOT NULL DEFAULT true,
    "created_by" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "legal_holds_pkey" PRIMARY KEY ("tenant_id","hold_id")
);

CREATE INDEX "records_resource_manual" ON "records" ("tenant_id", left("resource", 200), "sequence");

CREATE UNIQUE INDEX "signing_keys_one_in_use_manual" ON "signing_keys" ((true)) WHERE "retired_at" IS NULL;

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '%.% is append-only', TG_TABLE_SCHEMA, TG_TABLE_NAME USING ERRCODE = 'insufficient_privilege';
END $$;

-- The trigger is for a superuser, such as the embedded database's, whom privileges do not bind.
CREATE FUNCTION make_append_only(target regclass) RETURNS void LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
  EXECUTE format('REVOKE UPDATE, DELETE, TRUNCATE ON %s FROM CURRENT_USER', target);
  EXECUTE format('CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON %s
                  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()', target);
END $$;

SELECT make_append_only('records'), make_append_only('checkpoints');

-- Attaching a table, unlike creating it as a partition, does not wait for readers such as a backup.
CREATE FUNCTION open_year(year int) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  target text := format('audit.records_%s', year);
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext(target));
  IF EXISTS (SELECT FROM pg_tables WHERE format('%s.%s', schemaname, tablename) = target) THEN RETURN; END IF;
  EXECUTE format('CREATE TABLE %s (LIKE audit.records)', target);
  EXECUTE format('ALTER TABLE audit.records ATTACH PARTITION %s FOR VALUES IN (%s)', target, year);
  PERFORM audit.make_append_only(target::regclass);
END $$;
