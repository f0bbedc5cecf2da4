import { type CollectionRoutes, partners, products } from "@falaj/contracts/master-data";
import { type CheckedEntry, checkPartner, checkProduct, checkUnderKey } from "@falaj/csv/master-data";
import { isObject, type Violation, violation } from "@falaj/invoice";
import { type Acting, storable } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import { type Served, serve } from "../http/index.ts";
import { Collection, versionOf } from "./collection.ts";
import { type Entry, productTable, type Saved } from "./store.ts";

type Tagged = { body: Saved<Entry>; headers: { etag: string } };
type Replaced = ({ status: 200 } & Tagged) | { status: 422; body: { violations: Violation[] } };

function tagged(body: Saved<Entry>): Tagged {
  return { body, headers: { etag: `"${versionOf(body)}"` } };
}

export function partnerRoutes(gateway: Gateway): Served[] {
  return routesOf(partners, new Collection("partner", (tx) => tx.partner, gateway), checkPartner);
}

export function productRoutes(gateway: Gateway): Served[] {
  return routesOf(products, new Collection("product", productTable, gateway), checkProduct);
}

function routesOf(
  routes: CollectionRoutes,
  collection: Collection,
  check: (body: unknown) => CheckedEntry<Entry>,
): Served[] {
  const replace = async (caller: Acting, id: unknown, body: unknown, ifMatch?: string): Promise<Replaced> => {
    const checked = checkUnderKey(check, body, "id", id);
    const violations = checked.kind === "invalid" ? checked.violations : [];
    if (typeof id !== "string" || id === "") {
      violations.push(violation("MANDATORY_FIELD", "id", "id is required: it says which one to replace."));
    } else if (checked.kind === "valid") {
      return { status: 200, ...tagged(await collection.replace(caller, { id: storable(id), ifMatch }, checked.value)) };
    }
    return { status: 422, body: { violations } };
  };

  return [
    serve(routes.list, async ({ caller, query }) => ({
      status: 200,
      body: { items: await collection.list(caller.tenantId, query) },
    })),
    serve(routes.create, async ({ caller, body }) => {
      const checked = check(body);
      if (checked.kind === "invalid") return { status: 422, body: { violations: checked.violations } };
      const { created, saved } = await collection.create(caller, checked.value);
      return { status: created ? 201 : 200, ...tagged(saved) };
    }),
    serve(routes.save, ({ caller, body, headers }) =>
      replace(caller, isObject(body) ? body.id : undefined, body, headers["if-match"]),
    ),
    serve(routes.get, async ({ caller, params }) => ({
      status: 200,
      ...tagged(await collection.get(caller.tenantId, params.id)),
    })),
    serve(routes.replace, ({ caller, params, body, headers }) => replace(caller, params.id, body, headers["if-match"])),
    serve(routes.remove, async ({ caller, params, headers }) => {
      await collection.remove(caller, { id: params.id, ifMatch: headers["if-match"] });
      return { status: 204, body: undefined };
    }),
  ];
}
