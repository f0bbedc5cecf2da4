import { KindGuard, type TSchema } from "@sinclair/typebox";

/**
 * What a service needs of a value from another: its fields and their types. Lengths, patterns and the ban on unknown
 * fields are left to the gateway, since they differ between releases that must work side by side.
 */
export interface Shape {
  readonly type?: string;
  readonly nullable?: true;
  /** A type that JSON lacks. */
  readonly native?: "Uint8Array" | "Date" | "undefined";
  readonly enum?: readonly unknown[];
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly items?: Shape;
  readonly discriminator?: { readonly propertyName: "kind" };
  /** Told apart by `kind`. */
  readonly oneOf?: readonly Shape[];
  readonly anyOf?: readonly Shape[];
}

/** A list of values, such as states, may grow in an output, which is mostly passed on. The others are acted on. */
export type Role = "input" | "output" | "event";

export function shapeOf(schema: TSchema, role: Role): Shape {
  const cases = casesOf(schema);
  const present = cases.filter(({ type }) => type !== "null");
  if (present.length === 0) return { type: "null" };
  const shape = present.length > 1 ? unionOf(present, role) : plainShapeOf(present[0] as TSchema, role);
  if (present.length === cases.length) return shape;
  return shape.type ? { ...shape, nullable: true } : { anyOf: [...(shape.anyOf ?? [shape]), { type: "null" }] };
}

function casesOf({ nullable, ...schema }: TSchema): TSchema[] {
  const cases: TSchema[] = schema.anyOf?.flatMap(casesOf) ?? [schema];
  return nullable ? [...cases, { type: "null" } as unknown as TSchema] : cases;
}

function unionOf(cases: readonly TSchema[], role: Role): Shape {
  const hasKind = ({ properties }: TSchema): boolean => Boolean(properties?.kind?.const ?? properties?.kind?.enum);
  if (!cases.every(hasKind)) return { anyOf: cases.map((each) => plainShapeOf(each, role)) };
  const oneOf = cases.map((each) => {
    const shape = plainShapeOf(each, role);
    return { ...shape, properties: { ...shape.properties, kind: shapeOf(each.properties.kind, "input") } };
  });
  return { type: "object", discriminator: { propertyName: "kind" }, oneOf };
}

function plainShapeOf(schema: TSchema, role: Role): Shape {
  const { type, required, properties, items, allOf } = schema;
  if (allOf) throw new Error("A contract joins objects by spreading their properties, not by intersection.");
  if (type === "Uint8Array" || type === "Date" || type === "undefined") return { native: type };
  const values = "const" in schema ? [schema.const] : role === "output" ? undefined : schema.enum;
  const fields = Object.entries<TSchema>(properties ?? {}).map(([name, field]) => [name, shapeOf(field, role)]);
  return {
    ...(type && { type }),
    ...(values && { enum: values }),
    // A field that may hold anything may also hold `undefined`.
    ...(required && { required: required.filter((name: string) => !KindGuard.IsUnknown(properties[name])) }),
    ...(properties && { properties: Object.fromEntries(fields) }),
    ...(items && { items: shapeOf(items, role) }),
  };
}
