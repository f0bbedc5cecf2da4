import { Readable, Transform } from "node:stream";
import type { Route } from "@falaj/contracts";
import { NO_TENANT, onBehalfOf } from "@falaj/platform/fairness";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Caller, Guard, SignedIn, Visitor } from "../access/guard.ts";
import type { Gateway } from "../gateway.ts";
import { Capacity, type Reservation } from "./capacity.ts";
import { Connections } from "./connections.ts";
import { HttpError } from "./errors.ts";
import { handleRequest } from "./handle.ts";
import { type Payload, payloadOf } from "./payload.ts";
import type { Served } from "./serve.ts";
import { turnsFor } from "./turns.ts";

const JSON_LIMIT = 2 ** 20;
const FILE_LIMIT = 20 * 2 ** 20;

const connectionClosed = new HttpError(400, "The connection was closed.");

interface InHand {
  readonly caller: Visitor | SignedIn;
  readonly tenantId: string;
  /** A public route takes none, so that probes are answered under any load. */
  readonly reservation: Reservation | undefined;
  /** Ends the wait for a turn. */
  wait?: AbortController;
  isHandling: boolean;
  isClosed: boolean;
}

export function mountRoutes(
  app: FastifyInstance,
  routes: readonly Served[],
  guard: Guard,
  { settings: { rateLimit, requestSeconds }, pacing }: Pick<Gateway, "settings" | "pacing">,
): void {
  const inHand = new WeakMap<FastifyRequest, InHand>();
  // Anybody can send to a webhook, so webhooks cannot use up the capacity of those who have signed in.
  const capacities = { anonymous: new Capacity(), signedIn: new Capacity() };
  const connections = new Connections(app.server, requestSeconds);
  const holdToRate = rateLimiter(app, rateLimit);

  for (const served of routes) {
    const { route } = served;
    const bodyLimit = route.body && "bytes" in route.body ? FILE_LIMIT : JSON_LIMIT;
    const takeTurn = turnsFor(route, pacing);
    app.route({
      method: route.method,
      url: route.path.replace(/\{(\w+)\}/g, ":$1"),
      bodyLimit,
      onRequest: async (request, reply) => {
        const caller = await guard(route, request.headers, request.id);
        if (rateLimit > 0 && "principal" in caller) await holdToRate(request, caller);
        const { tenantId = NO_TENANT } = caller as Partial<Caller>;
        const capacity = "principal" in caller ? capacities.signedIn : capacities.anonymous;
        const reservation = route.access === "public" ? undefined : capacity.reserve(tenantId);
        const entry: InHand = { caller, tenantId, reservation, isHandling: false, isClosed: false };
        inHand.set(request, entry);
        connections.whenAnsweredOrLost(request.raw.socket, reply.raw, () => {
          entry.isClosed = true;
          entry.wait?.abort(connectionClosed);
          releaseIfDone(entry);
        });
        const length = Number(request.headers["content-length"] ?? 0);
        if (length <= bodyLimit) reservation?.grow(length);
      },
      preParsing: (request, reply, body, done) => {
        const reservation = inHand.get(request)?.reservation;
        done(null, reservation && request.headers["transfer-encoding"] ? metered(body, reservation, reply) : body);
      },
      handler: async (request, reply) => {
        const entry = inHand.get(request);
        if (!entry || entry.isClosed) throw connectionClosed;
        const { tenantId } = entry;
        const work = (): Promise<Payload> =>
          connections.handling(request.raw.socket, () => onBehalfOf(tenantId, () => respond(served, request, entry)));
        if (tenantId === NO_TENANT) return send(reply, await work());
        const wait = takeTurn && new AbortController();
        entry.wait = wait;
        const inTurn = takeTurn && wait ? () => takeTurn(tenantId, wait, work) : work;
        return send(reply, await pacing.request(tenantId, route.method === "GET" ? entry.caller : undefined, inTurn));
      },
    });
  }
}

async function respond(served: Served, request: FastifyRequest, entry: InHand): Promise<Payload> {
  const { route } = served;
  const { caller, reservation } = entry;
  if (entry.isClosed) throw connectionClosed;
  entry.wait = undefined;
  entry.isHandling = true;
  try {
    // The answer to a change is never dropped, so a tenant that leaves large ones unread is stopped before the next.
    if (!changesNothing(route) && route.body && "bytes" in route.body) reservation?.demandWithinShare();
    const payload = await payloadOf(await handleRequest(served, request, caller, reservation), reservation);
    if (changesNothing(route)) reservation?.demandFit();
    return payload;
  } catch (error) {
    reservation?.hold(0);
    throw error;
  } finally {
    request.body = undefined;
    entry.isHandling = false;
    releaseIfDone(entry);
  }
}

function changesNothing({ method, access }: Route): boolean {
  return method === "GET" || access === "read";
}

/** A handler keeps its reservation even if its caller hangs up. */
function releaseIfDone({ isClosed, isHandling, reservation }: InHand): void {
  if (isClosed && !isHandling) reservation?.release();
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

/** A body of no stated length is counted as it arrives. Many HTTP libraries send all their JSON so. */
function metered(body: Readable, reservation: Reservation, reply: FastifyReply): Readable {
  const meter = new Transform({
    transform: (chunk: Buffer, _encoding, done) => {
      try {
        reservation.grow(chunk.length);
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

function send(reply: FastifyReply, { status, body, headers }: Payload): FastifyReply {
  // Fastify would read a whole export only to throw it away.
  if (body instanceof Readable && reply.request.method === "HEAD") body.destroy();
  return reply.code(status).header("cache-control", "no-store").headers(headers).send(body);
}
