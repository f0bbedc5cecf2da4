import { isDate, isUint8Array } from "node:util/types";
import type { TSchema } from "@sinclair/typebox";
import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { type Role, shapeOf } from "./shape.ts";

export interface Mismatch {
  /** Names the field and never its value, such as `data.document.revision must be integer`. */
  readonly message: string;
  /** A value that is missing from a list of known ones, as a later release may send. */
  readonly isUnknownValue: boolean;
}

const natives = { Uint8Array: isUint8Array, Date: isDate, undefined: (value: unknown) => value === undefined };

const ajv = new Ajv({ strict: false, discriminator: true, meta: false, validateSchema: false }).addKeyword({
  keyword: "native",
  validate: (native: keyof typeof natives, value: unknown) => natives[native](value),
  error: { message: ({ schema }) => `must be ${schema}` },
  errors: false,
});

const compiled: Record<Role, WeakMap<TSchema, ValidateFunction>> = {
  input: new WeakMap(),
  output: new WeakMap(),
  event: new WeakMap(),
};

/** The first way in which a value differs from its contract, if any. */
export function mismatchOf(schema: TSchema, role: Role, value: unknown): Mismatch | undefined {
  const validate = compiled[role].get(schema) ?? ajv.compile(shapeOf(schema, role));
  compiled[role].set(schema, validate);
  const [error] = validate(value) ? [] : (validate.errors ?? []);
  return error && explain(error, role);
}

function explain({ instancePath, keyword, params, message }: ErrorObject, role: Role): Mismatch {
  const field = role + instancePath.replaceAll(/\/(\d+)/g, "[$1]").replaceAll("/", ".");
  if (keyword === "required")
    return { message: `${field}.${params.missingProperty} is missing`, isUnknownValue: false };
  if (keyword === "discriminator") return { message: `${field}.kind is not a known kind`, isUnknownValue: true };
  if (keyword === "enum") {
    return { message: `${field} must be one of: ${params.allowedValues.join(", ")}`, isUnknownValue: true };
  }
  return { message: `${field} ${message}`, isUnknownValue: false };
}
