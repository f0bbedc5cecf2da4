-- A key for a partner's name and each of its aliases. Names that a spreadsheet reads alike get the same key:
-- it leaves out spaces and invisible characters.
CREATE FUNCTION "name_keys"("partner" JSONB) RETURNS TEXT[] LANGUAGE sql IMMUTABLE AS $$
    SELECT ARRAY(
        SELECT left(normalize(regexp_replace("name",
            '[\u0009-\u0020\u00a0\u061c\u1680\u2000-\u200f\u2028-\u202f\u205f\u2066-\u2069\u3000\ufeff]', '', 'g'), NFD), 200)
        FROM (SELECT "partner"->>'name' UNION ALL SELECT jsonb_array_elements_text("partner"->'aliases')) AS "names" ("name")
        WHERE "name" IS NOT NULL)
$$;

CREATE INDEX "partners_by_name" ON "partners" USING gin ("name_keys"("data")) WITH (fastupdate = off);
