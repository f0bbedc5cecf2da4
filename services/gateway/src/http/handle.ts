import type { Route } from "@falaj/contracts";
import { violationsOf } from "@falaj/contracts/input";
import type { Violation } from "@falaj/invoice";
import type { TObject } from "@sinclair/typebox";
import type { FastifyRequest } from "fastify";
import type { Visitor } from "../access/guard.ts";
import type { Reservation } from "./capacity.ts";
import { withNamedContentType } from "./content-type.ts";
import { HttpError } from "./errors.ts";
import { isJson, parsedSizeOf, parseJson } from "./json.ts";
import type { Reply, Request, Served } from "./serve.ts";

const noBytes = new Uint8Array();

/** Holds a request's URL and body against the route's declaration, and then calls its handler. */
export async function handleRequest(
  { route, handle }: Served,
  request: FastifyRequest,
  caller: Visitor,
  reservation: Reservation | undefined,
): Promise<Reply<Route>> {
  const headers = withNamedContentType(route, request.headers, request.query);
  const mediaType = headers["content-type"]?.split(";", 1)[0]?.trim().toLowerCase() ?? "";
  const rawBody = request.body instanceof Uint8Array ? request.body : noBytes;
  const params = checkedUrlPart(route.params, request.params);
  const query = checkedUrlPart(route.query, filledIn(request.query as object));
  // A webhook's signature is checked before anything else, and its body is kept whatever it is.
  if (route.body && route.access !== "webhook") refuseEncoding(headers["content-encoding"]);
  const body = bodyOf(route, rawBody, mediaType, reservation);

  const violations = route.body && "json" in route.body ? violationsOf(route.body.json, body, "body") : [];
  if (violations.length === 0) {
    return handle({ caller, params, query, body, rawBody, headers, mediaType, reservation } as Request<Route>);
  }
  if (422 in route.responses) return { status: 422, body: { violations } };
  throw badRequest(violations);
}

/** Forms and generated clients send a parameter that has no value as `name=`. */
function filledIn(query: object): object {
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ""));
}

function checkedUrlPart(schema: TObject | undefined, given: unknown): unknown {
  if (!schema) return undefined;
  const values = { ...(given as object) };
  const violations = violationsOf(schema, values, "url");
  if (violations.length > 0) throw badRequest(violations);
  return values;
}

/** Some clients name a character set here, which does no harm. */
function refuseEncoding(contentEncoding = ""): void {
  if (/gzip|deflate|compress|zstd|\bbr\b/i.test(contentEncoding)) {
    throw new HttpError(415, "The body is compressed. Send it as it is, without Content-Encoding.");
  }
}

function bodyOf(route: Route, bytes: Uint8Array, mediaType: string, reservation: Reservation | undefined): unknown {
  if (!route.body) return undefined;
  if ("bytes" in route.body) return bytes;
  if ("isOptional" in route.body && bytes.length === 0) return {};
  if (!isJson(mediaType)) throw new HttpError(415, "This route takes JSON. Send Content-Type: application/json.");
  reservation?.grow(parsedSizeOf(bytes));
  return parseJson(bytes);
}

function badRequest(violations: readonly Violation[]): HttpError {
  return new HttpError(400, violations.map(({ message }) => message).join(" "));
}
