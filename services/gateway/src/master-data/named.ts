import type { Names } from "@falaj/contracts/files";
import type { Partner, Product } from "@falaj/contracts/master-data";
import { anyOf, type Queryable, storable } from "@falaj/platform";
import { tables } from "#tables";
import { type Saved, savedOf } from "./store.ts";

/** Entries with these names or codes; or without names, any, up to a limit. */
type Wanted<Keys extends keyof Names> = Pick<Names, Keys> | { readonly limit?: number };

/** A search by names costs their number squared, so beyond this it is cheaper to read every partner. */
const MANY_NAMES = 2000;

/** It may give more than were named, such as those whose names differ in their spaces or accents alone. */
export async function loadPartners(
  db: Queryable,
  tenantId: string,
  wanted: Wanted<"partnerNames" | "partnerCodes">,
): Promise<Saved<Partner>[]> {
  const all = tables.selectFrom("partners").select(["id", "data"]).where("tenantId", "=", tenantId);
  if (!("partnerNames" in wanted)) return (await db.query(all.limit(wanted.limit ?? null))).map(savedOf<Partner>);
  if (wanted.partnerNames.length > MANY_NAMES) return loadPartners(db, tenantId, {});
  const names = JSON.stringify({ aliases: wanted.partnerNames.map(storable) });
  const named = all.where(({ eb, or, fn, cast, val }) =>
    or([
      eb("code", "=", anyOf(wanted.partnerCodes.map(storable))),
      eb(fn("gateway.name_keys", ["data"]), "&&", fn("gateway.name_keys", [cast(cast(val(names), "text"), "jsonb")])),
    ]),
  );
  return (await db.query(named.orderBy("id"))).map(savedOf<Partner>);
}

/** A file can name a product only by its code. */
export async function loadProducts(
  db: Queryable,
  tenantId: string,
  wanted: Wanted<"productCodes">,
): Promise<Saved<Product>[]> {
  const all = tables.selectFrom("products").select(["id", "data"]).where("tenantId", "=", tenantId);
  const some =
    "productCodes" in wanted
      ? all.where("code", "=", anyOf(wanted.productCodes.map(storable)))
      : all.where("code", "is not", null).limit(wanted.limit ?? null);
  return (await db.query(some)).map(savedOf<Product>);
}

/** Those without a code too, which an import knows by their names. */
export async function loadAllProducts(db: Queryable, tenantId: string): Promise<Saved<Product>[]> {
  const all = tables.selectFrom("products").select(["id", "data"]).where("tenantId", "=", tenantId);
  return (await db.query(all.orderBy("id"))).map(savedOf<Product>);
}

/** What the tenant's mappings put before a file's numbers. */
export async function loadNumberPrefixes(db: Queryable, tenantId: string): Promise<string[]> {
  const prefixes = tables
    .selectFrom("csvMappings")
    .select(({ fn, cast, val }) =>
      fn<string | null>("json_extract_path_text", ["data", cast(val("idPrefix"), "text")]).as("prefix"),
    )
    .where("tenantId", "=", tenantId);
  return (await db.query(prefixes)).flatMap(({ prefix }) => prefix || []);
}
