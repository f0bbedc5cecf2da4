-- CreateTable
CREATE TABLE "credits" (
    "tenant_id" TEXT NOT NULL,
    "integration_id" TEXT NOT NULL,
    "cited" TEXT NOT NULL,
    "ordinal" INTEGER,

    CONSTRAINT "credits_pkey" PRIMARY KEY ("tenant_id","integration_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "credits_tenant_id_cited_ordinal_key" ON "credits"("tenant_id", "cited", "ordinal");

-- A rejected document may hold text that PostgreSQL cannot look into, so those are set aside first.
WITH "accepted" AS MATERIALIZED (
    SELECT "tenant_id", "integration_id", "direction", "created_at" FROM "documents"
    WHERE "rejection" IS NULL AND "header"::text LIKE '%credit-note"%'
), "notes" AS (
    SELECT "accepted".*, "invoice"->>'documentKind' AS "kind",
        jsonb_path_query_array(("invoice"->'precedingInvoices')::jsonb, '$[*].id ? (@ like_regex "\\S")') AS "ids"
    FROM "accepted" JOIN "artifacts" USING ("tenant_id", "integration_id")
)
INSERT INTO "credits" ("tenant_id", "integration_id", "cited", "ordinal")
SELECT "tenant_id", "integration_id", left("ids"->>0, 200),
    CASE WHEN "direction" = 'outbound' THEN row_number() OVER (
        PARTITION BY "tenant_id", "direction", left("ids"->>0, 200) ORDER BY "created_at", "integration_id") END
FROM "notes" WHERE "kind" LIKE '%credit-note' AND jsonb_array_length("ids") > 0 AND "ids" <@ jsonb_build_array("ids"->0);
