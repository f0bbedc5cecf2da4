import type { JsonObject } from "./blanks.ts";
import type { Field, Fields } from "./field.ts";
import { type Invoice, invoiceFields } from "./invoice.ts";

/** The group or list item that a field stands in. */
export interface Owner {
  readonly fields: Fields;
  readonly values: JsonObject;
  /** Empty, or ending in a dot: `lines[2].` */
  readonly prefix: string;
}

type Visit = (name: string, field: Field, owner: Owner) => void;

/** Visits every field that has a value. */
export function forEachField(invoice: Invoice, visit: Visit): void {
  walk({ fields: invoiceFields, values: invoice as unknown as JsonObject, prefix: "" }, visit);
}

function walk(owner: Owner, visit: Visit): void {
  for (const name of Object.keys(owner.values)) {
    const field = owner.fields[name];
    const value = owner.values[name];
    if (!field || value === undefined) continue;
    visit(name, field, owner);
    if (field.kind === "group") {
      walk({ fields: field.fields, values: value as JsonObject, prefix: `${owner.prefix}${name}.` }, visit);
    }
    if (field.kind !== "list") continue;
    for (const [index, values] of (value as JsonObject[]).entries()) {
      walk({ fields: field.fields, values, prefix: `${owner.prefix}${name}[${index}].` }, visit);
    }
  }
}
