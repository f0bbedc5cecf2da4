import { type Static, type TArray, type TObject, type TSchema, type TUnsafe, Type } from "@sinclair/typebox";

/** A string from a closed list. */
export function OneOf<const Value extends string>(values: readonly Value[], options: object = {}): TUnsafe<Value> {
  return Type.Unsafe<Value>({ type: "string", enum: values, ...options });
}

/** OpenAPI 3.0 has no null type. */
export function Nullable<Schema extends TSchema>(schema: Schema): TUnsafe<Static<Schema> | null> {
  const values: object = Array.isArray(schema.enum) ? { enum: [...schema.enum, null] } : {};
  return Type.Unsafe<Static<Schema> | null>({ ...schema, ...values, nullable: true });
}

export function ListOf<Item extends TSchema>(item: Item): TObject<{ items: TArray<Item> }> {
  return Type.Object({ items: Type.Array(item) });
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
