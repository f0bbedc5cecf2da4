import { Stream } from "node:stream";
import type { Route } from "@falaj/contracts";
import type { TObject } from "@sinclair/typebox";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Guard, SignedIn, Visitor } from "../access/guard.ts";
import { violationsOf } from "./check.ts";
import { HttpError } from "./errors.ts";
import { isJson, parseJson } from "./json.ts";
import { Load } from "./load.ts";
import type { Answer, Request, Served } from "./serve.ts";

const jsonLimit = 2 ** 20;
const fileLimit = 20 * 2 ** 20;
const noBytes = new Uint8Array();

interface Entered {
  readonly caller: Visitor | SignedIn;
  readonly load: Load;
  readonly leave: () => void;
  isHandled: boolean;
}

export function mountRoutes(app: FastifyInstance, routes: readonly Served[], guard: Guard, rateLimit: number): void {
  const entered = new WeakMap<FastifyRequest, Entered>();
  const callers = new WeakMap<FastifyRequest, SignedIn>();
  // Anybody can send to a webhook, so webhooks cannot use up the room of those who have signed in.
  const loads = { anonymous: new Load(), signedIn: new Load() };
  const countRequest = app.createRateLimit({
    max: rateLimit,
    timeWindow: 1000,
    keyGenerator: (request) => callers.get(request)?.principal.subject ?? "",
  });

  const holdToRate = async (request: FastifyRequest, caller: SignedIn): Promise<void> => {
    callers.set(request, caller);
    const count = await countRequest(request);
    if (!count.isAllowed && count.isExceeded) {
      throw new HttpError(429, `A client may send ${rateLimit} requests a second.`);
    }
  };

  for (const served of routes) {
    const { route } = served;
    const bodyLimit = route.body && "bytes" in route.body ? fileLimit : jsonLimit;
    app.route({
      method: route.method,
      url: route.path.replace(/\{(\w+)\}/g, ":$1"),
      bodyLimit,
      onRequest: async (request, reply) => {
        const caller = await guard(route.access, request.headers, request.id);
        if (rateLimit > 0 && "principal" in caller) await holdToRate(request, caller);
        const load = "principal" in caller ? loads.signedIn : loads.anonymous;
        const leave = route.access === "public" ? () => {} : load.take(expectedBytes(request, bodyLimit));
        const entry: Entered = { caller, load, leave, isHandled: false };
        entered.set(request, entry);
        // A handler keeps its room even if its caller hangs up.
        const leaveUnlessHandled = (): void => {
          if (!entry.isHandled) leave();
          entry.isHandled = true;
        };
        if (request.raw.socket.destroyed) leaveUnlessHandled();
        else reply.raw.once("close", leaveUnlessHandled);
      },
      handler: async (request, reply) => {
        const entry = entered.get(request);
        if (!entry || entry.isHandled) throw new HttpError(400, "The connection was closed.");
        entry.isHandled = true;
        return send(reply, await answerInRoom(served, request, entry).finally(entry.leave));
      },
    });
  }
}

function expectedBytes({ headers }: FastifyRequest, bodyLimit: number): number {
  if (headers["transfer-encoding"]) return bodyLimit;
  const length = Number(headers["content-length"] ?? 0);
  return length > bodyLimit ? 0 : length;
}

async function answerInRoom(
  served: Served,
  request: FastifyRequest,
  { caller, load }: Entered,
): Promise<Answer<Route>> {
  const { body } = served.route;
  if (!body || "bytes" in body || !(request.body instanceof Uint8Array)) return answer(served, request, caller);
  const leave = load.takeForParsing(request.body);
  return answer(served, request, caller).finally(leave);
}

async function answer({ route, handle }: Served, request: FastifyRequest, caller: Visitor): Promise<Answer<Route>> {
  const { headers } = request;
  const mediaType = headers["content-type"]?.split(";", 1)[0]?.trim().toLowerCase() ?? "";
  const rawBody = request.body instanceof Uint8Array ? request.body : noBytes;
  const params = checkedUrlPart(route.params, request.params);
  const query = checkedUrlPart(route.query, filledIn(request.query as object));
  const body = bodyOf(route, rawBody, mediaType);

  const violations = route.body && "json" in route.body ? violationsOf(route.body.json, body, "body") : [];
  if (violations.length === 0) {
    return handle({ caller, params, query, body, rawBody, headers, mediaType } as Request<Route>);
  }
  if (422 in route.responses) return { status: 422, body: { violations } };
  throw new HttpError(400, violations.map(({ message }) => message).join(" "));
}

/** Forms and generated clients send a parameter that has no value as `name=`. */
function filledIn(query: object): object {
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ""));
}

function checkedUrlPart(schema: TObject | undefined, given: unknown): unknown {
  if (!schema) return undefined;
  const values = { ...(given as object) };
  const violations = violationsOf(schema, values, "url");
  if (violations.length > 0) throw new HttpError(400, violations.map(({ message }) => message).join(" "));
  return values;
}

function bodyOf(route: Route, bytes: Uint8Array, mediaType: string): unknown {
  if (!route.body) return undefined;
  if ("bytes" in route.body) return bytes;
  if (!isJson(mediaType)) throw new HttpError(415, "This route takes JSON. Send Content-Type: application/json.");
  return parseJson(bytes);
}

function send(reply: FastifyReply, { status, body, headers = {} }: Answer<Route>): FastifyReply {
  reply.code(status).header("cache-control", "no-store");
  if (body === undefined || body instanceof Uint8Array || body instanceof Stream) {
    return reply.headers(headers).send(body);
  }
  return reply.type("application/json; charset=utf-8").headers(headers).send(JSON.stringify(body));
}
