// biome-ignore-all lint/suspicious/noExplicitAny: it walks OpenAPI documents as they are
type Json = Record<string, any>;

/** What the client sends may only widen. What it reads may only narrow, though an enum may grow. */
type Direction = "sent" | "read";

const LOWER_BOUNDS = ["minimum", "minLength", "minItems"];
const UPPER_BOUNDS = ["maximum", "maxLength", "maxItems", "maxProperties"];

/** Each way in which a client that was written against `released` could fail against `live`. */
export function breakingChanges(released: Json, live: Json): string[] {
  const [before, after] = [released, live].map((contract) => inlined(contract.paths, contract)) as [Json, Json];
  return Object.entries<Json>(before).flatMap(([path, operations]) =>
    Object.entries<Json>(operations).flatMap(([method, old]) => {
      const now = after[path]?.[method];
      return (now ? ofOperation(old, now) : ["is gone"]).map((change) => `${method.toUpperCase()} ${path}: ${change}`);
    }),
  );
}

function inlined(node: any, contract: Json): any {
  if (Array.isArray(node)) return node.map((item) => inlined(item, contract));
  if (typeof node !== "object" || node === null) return node;
  if (node.$ref) return inlined(contract.components.schemas[node.$ref.split("/").at(-1)], contract);
  return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, inlined(value, contract)]));
}

function ofOperation(old: Json, now: Json): string[] {
  return [
    ...lost(waysIn(old), waysIn(now)).map((way) => `can no longer be called with ${way}`),
    ...ofSchema(asObject(old.parameters), asObject(now.parameters), "sent", "parameters"),
    ...(now.requestBody && !old.requestBody ? ["now needs a body"] : []),
    ...ofContent(old.requestBody, now.requestBody, "sent", "body"),
    ...Object.entries<Json>(old.responses).flatMap(([status, response]) =>
      now.responses[status] ? ofContent(response, now.responses[status], "read", status) : `${status} is gone`,
    ),
  ];
}

/** A caller needs to meet only one of an operation's security requirements. */
function waysIn({ security }: Json): string[] {
  return security.length === 0 ? ["no token"] : security.map((way: Json) => JSON.stringify(way));
}

function asObject(parameters: Json[]): Json {
  const nameOf = (parameter: Json): string => `${parameter.in}.${parameter.name}`;
  return {
    properties: Object.fromEntries(parameters.map((parameter) => [nameOf(parameter), parameter.schema])),
    required: parameters.filter(({ required }) => required).map(nameOf),
  };
}

function ofContent(old: Json | undefined, now: Json | undefined, direction: Direction, at: string): string[] {
  return Object.entries<Json>(old?.content ?? {}).flatMap(([type, { schema }]) =>
    now?.content?.[type] ? ofSchema(schema, now.content[type].schema, direction, at) : `${at} as ${type} is gone`,
  );
}

function ofSchema(old: Json, now: Json | undefined, direction: Direction, at: string): string[] {
  if (!now) return [`${at} is gone`];
  if (old.type !== now.type) return [`${at} was ${old.type} and is ${now.type}`];
  return [
    ...(direction === "sent" ? narrowings(old, now) : widenings(old, now)).map((change) => `${at}${change}`),
    ...lost(old.enum, now.enum ?? old.enum).map((value) => `${at} lost the value ${value}`),
    ...Object.entries<Json>(old.properties ?? {}).flatMap(([name, schema]) =>
      ofSchema(schema, now.properties?.[name], direction, `${at}.${name}`),
    ),
    ...(old.items ? ofSchema(old.items, now.items, direction, `${at}[]`) : []),
    ...(old.anyOf ?? []).flatMap((form: Json, index: number) => ofSchema(form, now.anyOf?.[index], direction, at)),
  ];
}

function narrowings(old: Json, now: Json): string[] {
  const tightened = [
    ...LOWER_BOUNDS.filter((bound) => now[bound] > (old[bound] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((bound) => now[bound] < (old[bound] ?? Infinity)),
    ...["pattern", "format"].filter((form) => now[form] && now[form] !== old[form]),
    ...(now.enum && !old.enum ? ["enum"] : []),
  ];
  return [
    ...lost(now.required, old.required).map((name) => `.${name} is now required`),
    ...tightened.map((keyword) => ` has a stricter ${keyword}`),
    ...(old.nullable && !now.nullable ? [" can no longer be null"] : []),
  ];
}

function widenings(old: Json, now: Json): string[] {
  return [
    ...lost(old.required, now.required).map((name) => `.${name} may now be absent`),
    ...(now.nullable && !old.nullable ? [" may now be null"] : []),
  ];
}

function lost(values: unknown[] = [], kept: unknown[] = []): unknown[] {
  return values.filter((value) => !kept.includes(value));
}
