import { MAX_VIOLATIONS, type Violation, violation } from "@falaj/invoice";
import type { TSchema } from "@sinclair/typebox";
import { Ajv, type ErrorObject } from "ajv";
import addFormats from "ajv-formats";

const options = { allErrors: true, useDefaults: true, verbose: true, strict: false } as const;
const forBodies = withFormats(new Ajv(options));
const forUrls = withFormats(new Ajv({ ...options, coerceTypes: true }));

function withFormats(ajv: Ajv): Ajv {
  addFormats.default(ajv);
  const isDateTime = new Ajv({ formats: ajv.formats as never }).compile({ type: "string", format: "date-time" });
  // The standard also allows what neither JavaScript nor PostgreSQL reads: leap seconds, the year 0, +23:00.
  const isReadable = (text: string): boolean =>
    !text.startsWith("0") && !Number.isNaN(Date.parse(text)) && !/[+-](1[6-9]|2\d)(:?\d\d)?$/.test(text);
  ajv.addFormat("date-time", (text) => isDateTime(text) && isReadable(text));
  return ajv.addFormat("uuid", /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i);
}

/** Fills in defaults. A URL's values are also converted to their types; a body's never are. */
export function violationsOf(schema: TSchema, value: unknown, source: "body" | "url"): Violation[] {
  const isValid = (source === "body" ? forBodies : forUrls).compile(schema);
  const found = isValid(value)
    ? unstorableText(value, "")
    : (isValid.errors ?? []).slice(0, MAX_VIOLATIONS).map(explain);
  return found.slice(0, MAX_VIOLATIONS);
}

function explain(error: ErrorObject): Violation {
  const { keyword, instancePath, params, parentSchema } = error;
  const steps = instancePath
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  const path = steps.reduce(pathTo, "");
  if (keyword === "required") {
    const missing = pathTo(path, params.missingProperty);
    return violation("MANDATORY_FIELD", missing, `${missing} is required.`);
  }
  if (keyword === "additionalProperties") {
    const unknown = pathTo(path, params.additionalProperty);
    const known = Object.keys(parentSchema?.properties ?? {}).join(", ");
    return violation("UNKNOWN_FIELD", unknown, `${unknown} is not a known field. The fields here are: ${known}.`);
  }
  return violation("FIELD_FORMAT", path, `${path || "The body"} ${demandOf(error)}`);
}

/** By JSON Schema's name for a type or a format. */
const forms: Readonly<Record<string, string>> = {
  string: "text",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  date: "a date that exists, such as 2026-07-01",
  "date-time": "a timestamp with its offset, such as 2026-07-01T08:00:00Z",
  uuid: "a UUID",
};

function demandOf({ keyword, params, message, parentSchema }: ErrorObject): string {
  switch (keyword) {
    case "type":
    case "format":
      return `must be ${forms[params[keyword]] ?? params[keyword]}.`;
    case "enum":
      return `must be one of: ${params.allowedValues.join(", ")}.`;
    case "minimum":
      return `must be at least ${params.limit}.`;
    case "maximum":
      return `must be at most ${params.limit}.`;
    case "maxLength":
      return `may have at most ${params.limit} characters.`;
    case "pattern":
      return `has the wrong form. ${parentSchema?.description ?? `It ${message}.`}`;
    default:
      return `${message?.replace("NOT", "not")}.`;
  }
}

function pathTo(parent: string, step: string): string {
  if (/^\d+$/.test(step)) return `${parent}[${step}]`;
  return parent ? `${parent}.${step}` : step;
}

function unstorableText(value: unknown, path: string): Violation[] {
  if (typeof value === "string" && (value.includes("\0") || !value.isWellFormed())) {
    return [violation("FIELD_FORMAT", path, `${path} holds a NUL or half of a surrogate pair. Remove it.`)];
  }
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    [key, child].flatMap((each) => unstorableText(each, pathTo(path, key))),
  );
}
