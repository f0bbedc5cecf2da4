import { type Readable, Stream, Transform } from "node:stream";
import type { Route } from "@falaj/contracts";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Guard, SignedIn, Visitor } from "../access/guard.ts";
import { answer } from "./answer.ts";
import { HttpError } from "./errors.ts";
import { Load, type Room } from "./load.ts";
import type { Answer, Served } from "./serve.ts";

const JSON_LIMIT = 2 ** 20;
const FILE_LIMIT = 20 * 2 ** 20;

interface Entered {
  readonly caller: Visitor | SignedIn;
  /** A public route takes none, so that probes are answered under any load. */
  readonly room: Room | undefined;
  stage: "arriving" | "handled" | "abandoned";
}

export function mountRoutes(app: FastifyInstance, routes: readonly Served[], guard: Guard, rateLimit: number): void {
  const entered = new WeakMap<FastifyRequest, Entered>();
  // Anybody can send to a webhook, so webhooks cannot use up the room of those who have signed in.
  const loads = { anonymous: new Load(), signedIn: new Load() };
  const holdToRate = rateLimiter(app, rateLimit);

  for (const served of routes) {
    const { route } = served;
    const bodyLimit = route.body && "bytes" in route.body ? FILE_LIMIT : JSON_LIMIT;
    app.route({
      method: route.method,
      url: route.path.replace(/\{(\w+)\}/g, ":$1"),
      bodyLimit,
      onRequest: async (request, reply) => {
        const caller = await guard(route.access, request.headers, request.id);
        if (rateLimit > 0 && "principal" in caller) await holdToRate(request, caller);
        const load = "principal" in caller ? loads.signedIn : loads.anonymous;
        const room = route.access === "public" ? undefined : load.enter();
        const entry: Entered = { caller, room, stage: "arriving" };
        entered.set(request, entry);
        if (request.raw.socket.destroyed) abandon(entry);
        else reply.raw.once("close", () => abandon(entry));
        const length = Number(request.headers["content-length"] ?? 0);
        if (length <= bodyLimit) room?.grow(length);
      },
      preParsing: (request, reply, body, done) => {
        const room = entered.get(request)?.room;
        done(null, room && request.headers["transfer-encoding"] ? metered(body, room, reply) : body);
      },
      handler: async (request, reply) => {
        const entry = entered.get(request);
        if (entry?.stage !== "arriving") throw new HttpError(400, "The connection was closed.");
        entry.stage = "handled";
        const { caller, room } = entry;
        return send(reply, await answer(served, request, caller, room).finally(room?.leave));
      },
    });
  }
}

function rateLimiter(app: FastifyInstance, max: number): (request: FastifyRequest, caller: SignedIn) => Promise<void> {
  const subjects = new WeakMap<FastifyRequest, string>();
  const count = app.createRateLimit({ max, timeWindow: 1000, keyGenerator: (request) => subjects.get(request) ?? "" });
  return async (request, { principal }) => {
    subjects.set(request, principal.subject);
    const counted = await count(request);
    if (!counted.isAllowed && counted.isExceeded) {
      throw new HttpError(429, `A client may send ${max} requests a second.`);
    }
  };
}

/** A handler keeps its room even if its caller hangs up. */
function abandon(entry: Entered): void {
  if (entry.stage !== "arriving") return;
  entry.stage = "abandoned";
  entry.room?.leave();
}

/** A body of no stated length takes its room as it arrives. Many HTTP libraries send all their JSON so. */
function metered(body: Readable, room: Room, reply: FastifyReply): Readable {
  const meter = new Transform({
    transform: (chunk: Buffer, _encoding, done) => {
      try {
        room.grow(chunk.length);
      } catch (refusal) {
        return done(refusal as Error);
      }
      done(null, chunk);
    },
  });
  // Without this, a sender that is still writing would never see a refusal.
  const dropTheRest = (): void => void body.unpipe(meter).resume();
  reply.raw.once("finish", dropTheRest);
  return body.pipe(meter).on("error", dropTheRest);
}

function send(reply: FastifyReply, { status, body, headers = {} }: Answer<Route>): FastifyReply {
  reply.code(status).header("cache-control", "no-store");
  if (body === undefined || body instanceof Uint8Array || body instanceof Stream) {
    return reply.headers(headers).send(body);
  }
  return reply.type("application/json; charset=utf-8").headers(headers).send(JSON.stringify(body));
}
