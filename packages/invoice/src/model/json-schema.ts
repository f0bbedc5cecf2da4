import type { Field, Fields, Value, ValueType } from "./field.ts";
import { envelopeFields, invoiceFields } from "./invoice.ts";

/** The part of JSON Schema that OpenAPI 3.0 shares. */
export interface JsonSchema {
  type: "object" | "array" | "string" | "boolean";
  description?: string;
  nullable?: boolean;
  format?: string;
  pattern?: string;
  enum?: readonly (string | null)[];
  maxLength?: number;
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: boolean;
}

const SCHEMA_OF_TYPE: Record<ValueType, JsonSchema> = {
  text: { type: "string" },
  code: { type: "string" },
  time: { type: "string" },
  decimal: { type: "string", pattern: "^(-?[0-9]+(\\.[0-9]+)?)?$" },
  date: { type: "string", format: "date" },
  uuid: { type: "string", format: "uuid" },
  base64: { type: "string", format: "byte" },
  boolean: { type: "boolean" },
};

function valueSchema({ type, oneOf, maxLength, required }: Value): JsonSchema {
  return {
    ...SCHEMA_OF_TYPE[type],
    ...(oneOf && { enum: required ? oneOf : [...oneOf, null] }),
    ...(maxLength && { maxLength }),
  };
}

function objectSchema(fields: Fields): JsonSchema {
  const entries = Object.entries(fields);
  const required = entries.filter(([, field]) => field.required).map(([name]) => name);
  return {
    type: "object",
    properties: Object.fromEntries(entries.map(([name, field]) => [name, fieldSchema(field)])),
    ...(required.length > 0 && { required }),
    additionalProperties: false,
  };
}

function shapeSchema(field: Field): JsonSchema {
  if (field.kind === "value") return valueSchema(field);
  return field.kind === "group" ? objectSchema(field.fields) : { type: "array", items: objectSchema(field.fields) };
}

function fieldSchema(field: Field): JsonSchema {
  return {
    ...shapeSchema(field),
    description: field.term ? `${field.description} (${field.term})` : field.description,
    ...(!field.required && { nullable: true }),
  };
}

/** Only the names and the types. */
function shapeOnly({ type, items, properties }: JsonSchema): JsonSchema {
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, shapeOnly(field)]);
  return {
    type,
    ...(items && { items: shapeOnly(items) }),
    ...(properties && { properties: Object.fromEntries(fields), additionalProperties: false }),
  };
}

/** These describe the model in the API contract. Requests are judged by `checkInvoice`, which says more. */
export const envelopeSchema: JsonSchema = objectSchema(envelopeFields);
export const invoiceSchema: JsonSchema = objectSchema(invoiceFields);
export const receivedInvoiceSchema: JsonSchema = shapeOnly(invoiceSchema);
