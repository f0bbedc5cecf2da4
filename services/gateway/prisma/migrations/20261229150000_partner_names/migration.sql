-- A key for a partner's name and each of its aliases. Names that a spreadsheet reads alike get the same key:
-- it leaves out spaces, invisible characters, the case of ASCII, and the other letters that have a case.
CREATE FUNCTION "name_keys"("partner" JSONB) RETURNS TEXT[] LANGUAGE sql IMMUTABLE AS $$
    SELECT ARRAY(
        SELECT left(lower(regexp_replace(normalize("name", NFD),
            '[\u0009-\u0020\u00a0-\u058f\u061c\u1680\u1e00-\u200f\u2028-\u202f\u205f\u2066-\u2069\u3000\ufeff]', '', 'g') COLLATE "C"), 200)
        FROM (SELECT "partner"->>'name' UNION ALL SELECT jsonb_array_elements_text("partner"->'aliases')) AS "names" ("name")
        WHERE "name" IS NOT NULL)
$$;

CREATE INDEX "partners_by_name" ON "partners" USING gin ("name_keys"("data")) WITH (fastupdate = off);
