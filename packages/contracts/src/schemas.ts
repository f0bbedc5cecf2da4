import {
  type Static,
  type TArray,
  type TLiteral,
  type TObject,
  type TProperties,
  type TSchema,
  type TUnsafe,
  Type,
} from "@sinclair/typebox";

/** A string from a closed list. */
export function OneOf<const Value extends string>(values: readonly Value[], options: object = {}): TUnsafe<Value> {
  return Type.Unsafe<Value>({ type: "string", enum: values, ...options });
}

/** OpenAPI 3.0 has no null type. */
export function Nullable<Schema extends TSchema>(schema: Schema): TUnsafe<Static<Schema> | null> {
  const values: object = Array.isArray(schema.enum) ? { enum: [...schema.enum, null] } : {};
  return Type.Unsafe<Static<Schema> | null>({ ...schema, ...values, nullable: true });
}

/** An object that may have no other fields. */
export function Closed<Properties extends TProperties>(properties: Properties, title?: string): TObject<Properties> {
  return Type.Object(properties, { additionalProperties: false, ...(title && { title }) });
}

export function ListOf<Item extends TSchema>(item: Item): TObject<{ items: TArray<Item> }> {
  return Type.Object({ items: Type.Array(item) });
}

/** An array that its reader must not change. */
export function ReadonlyList<Item extends TSchema>(item: Item): TUnsafe<readonly Static<Item>[]> {
  return Type.Unsafe(Type.Array(item));
}

/** One case of a union that is told apart by `kind`. */
export function Variant<const Kind extends string, Properties extends TProperties = Record<never, never>>(
  kind: Kind,
  properties?: Properties,
): TObject<{ kind: TLiteral<Kind> } & Properties> {
  return Type.Object({ kind: Type.Literal(kind), ...(properties as Properties) });
}

/** An object that is not looked into again, such as an invoice that the validator has judged. */
export function Opaque<Value extends object>(): TUnsafe<Value> {
  return Type.Unsafe({ type: "object" });
}

/** Stands for an answer that is a file. The handler gives bytes or a stream, and sets `content-type`. */
export function File(...mediaTypes: string[]): TUnsafe<Uint8Array | AsyncIterable<Uint8Array | string>> {
  return Type.Unsafe({ type: "string", format: "binary", mediaTypes });
}

/** Stands for an answer that is JSON or, when the caller asks, a file. */
export function OrFile<Json extends TSchema>(json: Json, ...mediaTypes: string[]): TUnsafe<Static<Json> | Uint8Array> {
  return Type.Unsafe({ ...File(...mediaTypes), json });
}

/** Stands for an answer without a body. */
export const NoContent = Type.Unsafe<undefined>({ mediaTypes: [] });

export const Timestamp = Type.String({ format: "date-time" });

export const tenantIdPattern = "^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$";
export const TenantId = Type.String({ pattern: tenantIdPattern });

export const DEFAULT_LIMIT = 50;
export const Limit = Type.Integer({ minimum: 1, maximum: 100, default: DEFAULT_LIMIT });

export const ErrorBody = Type.Object(
  {
    statusCode: Type.Integer(),
    error: Type.String(),
    message: Type.String(),
    requestId: Type.String(),
    path: Type.String(),
    timestamp: Timestamp,
  },
  { title: "Error" },
);
export type ErrorBody = Static<typeof ErrorBody>;
