import { type CollectionRoutes, partners, products } from "@falaj/contracts/master-data";
import { type CheckedEntry, checkPartner, checkProduct, checkUnderKey } from "@falaj/csv/master-data";
import { isObject, type Violation, violation } from "@falaj/invoice";
import { type Acting, storable } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import { type Served, serve } from "../http/index.ts";
import { Collection } from "./collection.ts";
import { type Entry, productTable, type Saved } from "./store.ts";

type Replaced = { status: 200; body: Saved<Entry> } | { status: 422; body: { violations: Violation[] } };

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
  const replace = async (caller: Acting, id: unknown, body: unknown): Promise<Replaced> => {
    const checked = checkUnderKey(check, body, "id", id);
    const violations = checked.kind === "invalid" ? checked.violations : [];
    if (typeof id !== "string" || id === "") {
      violations.push(violation("MANDATORY_FIELD", "id", "id is required: it says which one to replace."));
    } else if (checked.kind === "valid") {
      return { status: 200, body: await collection.replace(caller, storable(id), checked.value) };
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
      return { status: created ? 201 : 200, body: saved };
    }),
    serve(routes.save, ({ caller, body }) => replace(caller, isObject(body) ? body.id : undefined, body)),
    serve(routes.get, async ({ caller, params }) => ({
      status: 200,
      body: await collection.get(caller.tenantId, params.id),
    })),
    serve(routes.replace, ({ caller, params, body }) => replace(caller, params.id, body)),
    serve(routes.remove, async ({ caller, params }) => {
      await collection.remove(caller, params.id);
      return { status: 204, body: undefined };
    }),
  ];
}
