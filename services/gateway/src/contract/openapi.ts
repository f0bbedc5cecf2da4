import { STATUS_CODES } from "node:http";
import { ErrorBody, type RequestBody, type Route, TenantId } from "@falaj/contracts";
import { saveCallbacks } from "@falaj/contracts/callbacks";
import type { MachineScope } from "@falaj/contracts/principals";
import { SIGNATURE_HEADER } from "@falaj/peppol";
import type { TObject, TSchema } from "@sinclair/typebox";
import { isWrite, needsToken, requirements } from "../access/guard.ts";
import { ANY_BYTES } from "../http/content-type.ts";
import { addExamples, type Operation } from "./add-examples.ts";
import { callbacks } from "./callbacks.ts";
import { examples } from "./examples.ts";

type Json = Record<string, unknown>;

const IF_MATCH = {
  name: "if-match",
  in: "header",
  required: false,
  description: "The `ETag` that was read. If it has changed since, nothing is done, and the answer is 412.",
  schema: { type: "string" },
};

const SCOPES: Record<MachineScope, string> = {
  "svc:ingest": "Submit and read documents, and keep master data.",
  "svc:audit-read": "Read the audit chain.",
};

const BINARY = { schema: { type: "string", format: "binary" } };

export interface ContractOptions {
  readonly info: { title: string; version: string; description: string };
  readonly tokenUrl: string;
  /** Lists each upload as plain bytes alone, for generators that warn of the media types that they do not know. */
  readonly binaryUploads?: boolean;
}

/** The OpenAPI 3.0 contract of some routes, from their declarations. */
export function openApiOf(routes: readonly Route[], { info, tokenUrl, binaryUploads = false }: ContractOptions): Json {
  const paths: Record<string, Json> = {};
  const schemas: Json = {};
  for (const route of routes) {
    const operation = toOpenApi(operationOf(route, binaryUploads), schemas) as Operation;
    addExamples(operation, examples.get(route.id) ?? {});
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operation };
  }
  const securitySchemes = {
    bearer: { type: "http", scheme: "bearer", bearerFormat: "JWT", description: "A user's or a machine's token." },
    oauth: {
      type: "oauth2",
      description: "How a program gets its token. A browser may not: on this page, give a token as `bearer`.",
      flows: { clientCredentials: { tokenUrl, scopes: SCOPES } },
    },
  };
  return { openapi: "3.0.0", info, paths, components: { schemas, securitySchemes } };
}

function operationOf(route: Route, binaryUploads: boolean): Json {
  const responses = Object.entries({ ...thrownErrorsOf(route), ...route.responses });
  return {
    operationId: route.id,
    tags: [route.tag],
    summary: route.summary,
    description: [route.description, whoMayCall(route)].filter(Boolean).join("\n\n") || undefined,
    security: securityOf(route),
    parameters: [
      ...headersOf(route),
      ...(412 in route.responses ? [IF_MATCH] : []),
      ...parametersOf(route.params, "path"),
      ...parametersOf(route.query, "query"),
      ...contentTypeParameterOf(route),
    ],
    requestBody: route.body && {
      required: !("isOptional" in route.body),
      content: requestContentOf(route.body, binaryUploads),
    },
    responses: Object.fromEntries(
      responses.map(([status, schema]) => [
        status,
        { description: STATUS_CODES[status], content: responseContentOf(schema) },
      ]),
    ),
    callbacks: route.id === saveCallbacks.id ? callbacks : undefined,
  };
}

function securityOf({ access }: Route): Json[] {
  if (!needsToken(access)) return [];
  const { scope } = requirements[access] ?? {};
  const isForMachines = scope !== undefined || access === "token";
  return [{ bearer: [] }, ...(isForMachines ? [{ oauth: scope ? [scope] : [] }] : [])];
}

function uploadTypesOf(body: RequestBody | undefined): string[] {
  return body && "bytes" in body ? Object.keys(body.bytes).filter((type) => type !== "application/json") : [];
}

function contentTypeParameterOf({ body }: Route): Json[] {
  const types = uploadTypesOf(body).map((type) => `\`${type}\``);
  const description = `What a body that is sent as \`${ANY_BYTES}\` is: ${types.join(", ")}.`;
  const parameter = { name: "contentType", in: "query", required: false, description, schema: { type: "string" } };
  return types.length > 0 ? [parameter] : [];
}

function thrownErrorsOf({ access, path, body, params, query }: Route): Record<number, TSchema> {
  const statuses = [
    ...(body || params || query || requirements[access]?.ofTenant ? [400] : []),
    ...(access === "public" ? [] : [401, 503]),
    ...(requirements[access] ? [403] : []),
    ...(needsToken(access) ? [429] : []),
    ...(params ? [404] : []),
    // The identity provider is set up wrongly.
    ...(/^\/(users|api-clients)|^\/ops\/tenants\/.*\/(admins|users)/.test(path) ? [502] : []),
    ...(body ? [413, 415] : []),
  ];
  return Object.fromEntries(statuses.map((status) => [status, ErrorBody]));
}

function whoMayCall(route: Route): string | undefined {
  const requirement = requirements[route.access];
  if (!requirement) return undefined;
  const human = requirement.role ? `a human with the role \`${requirement.role}\`` : "a human of the tenant";
  const machine = requirement.scope ? `, or a machine with the scope \`${requirement.scope}\`` : "";
  return `For ${human}${machine}.${isWrite(route) ? " Not for a `viewer`." : ""}`;
}

function headersOf({ access }: Route): Json[] {
  if (access === "webhook") {
    return [{ name: SIGNATURE_HEADER, in: "header", required: true, schema: { type: "string" } }];
  }
  return requirements[access]?.ofTenant
    ? [{ name: "x-tenant-id", in: "header", required: true, schema: TenantId }]
    : [];
}

function parametersOf(object: TObject | undefined, place: "path" | "query"): Json[] {
  return Object.entries(object?.properties ?? {}).map(([name, schema]) => ({
    name,
    in: place,
    required: object !== undefined && mustBeSent(object).includes(name),
    description: schema.description,
    schema,
  }));
}

/** A value with a default is always there for the handler, though the caller need not send it. */
function mustBeSent({ required = [], properties }: TSchema): string[] {
  return required.filter((name: string) => properties[name].default === undefined);
}

function requestContentOf(body: RequestBody, binaryUploads: boolean): Json {
  if ("bytes" in body) {
    const uploadTypes = uploadTypesOf(body);
    const listed = Object.entries(body.bytes).filter(([type]) => !binaryUploads || !uploadTypes.includes(type));
    const content = Object.fromEntries(listed.map(([type, schema]) => [type, { schema }]));
    return uploadTypes.length > 0 ? { ...content, [ANY_BYTES]: BINARY } : content;
  }
  if ("uncheckedJson" in body) return { "application/json": { schema: body.uncheckedJson } };
  const required = mustBeSent(body.json);
  // OpenAPI 3.0 allows no empty list here.
  return { "application/json": { schema: { ...body.json, required: required.length > 0 ? required : undefined } } };
}

function responseContentOf(schema: TSchema): Json | undefined {
  const { mediaTypes, json }: { mediaTypes?: string[]; json?: TSchema } = schema as Json;
  if (!mediaTypes) return { "application/json": { schema } };
  if (mediaTypes.length === 0) return undefined;
  // A generator reads the first type that it knows. It knows few, and would take `text/csv` for a string.
  const first = json ? responseContentOf(json) : { [ANY_BYTES]: BINARY };
  return { ...first, ...Object.fromEntries(mediaTypes.map((type) => [type, BINARY])) };
}

/** Rewrites what JSON Schema says and OpenAPI 3.0 does not, and moves each titled schema into `components`. */
function toOpenApi(node: unknown, components: Json, isMapOfNames = false): unknown {
  if (Array.isArray(node)) return node.map((item) => toOpenApi(item, components));
  if (typeof node !== "object" || node === null) return node;
  const entries = Object.entries(isMapOfNames ? node : inOpenApiWords(node as Json));
  const result = Object.fromEntries(
    entries.map(([key, value]) => [key, toOpenApi(value, components, !isMapOfNames && key === "properties")]),
  );
  if (typeof result.title !== "string" || result.nullable) return result;
  const name = result.title.replace(/\W/g, "");
  components[name] ??= result;
  return JSON.stringify(components[name]) === JSON.stringify(result)
    ? { $ref: `#/components/schemas/${name}` }
    : result;
}

function inOpenApiWords({ const: constant, patternProperties, examples, mediaTypes: _, ...rest }: Json): Json {
  return {
    ...rest,
    ...(constant !== undefined && { enum: [constant] }),
    ...(patternProperties !== undefined && { additionalProperties: Object.values(patternProperties as Json)[0] }),
    ...(Array.isArray(examples) && { example: examples[0] }),
  };
}
