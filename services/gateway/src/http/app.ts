import { randomUUID } from "node:crypto";
import { createServer as createHttpServer, type RequestListener, type Server } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import rateLimit from "@fastify/rate-limit";
import { type FastifyInstance, fastify } from "fastify";
import helmet from "helmet";
import type { Guard } from "../access/guard.ts";
import type { Gateway } from "../gateway.ts";
import { HttpError, sendError } from "./errors.ts";
import { mountRoutes } from "./mount.ts";
import type { Served } from "./serve.ts";
import { refuseUnreadable } from "./unreadable.ts";

export interface AppOptions {
  readonly routes: readonly Served[];
  readonly guard: Guard;
  readonly tls?: { readonly cert: string; readonly key: string };
}

/** Builds the public app or the ops app. It does not listen. */
export async function buildApp(gateway: Gateway, { routes, guard, tls }: AppOptions): Promise<FastifyInstance> {
  const { log, settings } = gateway;
  const app = fastify({
    serverFactory: (handler) => createServer(handler, settings.requestSeconds * 1000, tls),
    // An id of 200 characters, URL-encoded.
    routerOptions: { maxParamLength: 4096 },
    genReqId: ({ headers }) => /^[\w.:-]{8,128}$/.exec(String(headers["x-request-id"] ?? ""))?.[0] ?? randomUUID(),
    frameworkErrors: (error, request, reply) => void sendError(error, request, reply, log),
    clientErrorHandler: (error, socket) => refuseUnreadable(error, socket, log),
    return503OnClosing: false,
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
  app.setErrorHandler((error, request, reply) => sendError(error, request, reply, log));
  app.setNotFoundHandler(({ method }) => {
    throw new HttpError(404, `There is no ${method} route at this path. /docs lists them all.`);
  });
  observe(app, gateway);

  // Local mode is plain HTTP, and nothing that we serve comes from another host.
  const directives = { upgradeInsecureRequests: null, fontSrc: ["'self'"], styleSrc: ["'self'", "'unsafe-inline'"] };
  // Fastify's plugin would build the policy anew for each request.
  const secure = helmet({ contentSecurityPolicy: { directives } });
  app.addHook("onRequest", (request, reply, done) => secure(request.raw, reply.raw, () => done()));
  await app.register(rateLimit, { global: false });
  mountRoutes(app, routes, guard, gateway);
  return app;
}

function createServer(handler: RequestListener, requestTimeout: number, tls: AppOptions["tls"]): Server {
  const limits = {
    requestTimeout,
    headersTimeout: Math.min(requestTimeout, 10_000),
    connectionsCheckingInterval: 1000,
    // Longer than a load balancer keeps an idle connection.
    keepAliveTimeout: 72_000,
  };
  return tls ? createHttpsServer({ ...limits, ...tls }, handler) : createHttpServer(limits, handler);
}

function observe(app: FastifyInstance, { log, metrics }: Gateway): void {
  const labels = ["method", "route", "status"];
  const latency = metrics.histogram("falaj_request_seconds", "Time to answer a request.", labels);
  app.addHook("onRequest", (request, reply, done) => {
    reply.header("x-request-id", request.id);
    done();
  });
  app.addHook("onResponse", ({ id, method, routeOptions, headers }, { statusCode: status, elapsedTime }, done) => {
    const route = routeOptions.url ?? "unknown";
    latency.observe({ method, route, status }, elapsedTime / 1000);
    // Reads, probes and webhooks that went well would drown the rest.
    const isRoutine = status < 400 && (method === "GET" || !headers.authorization);
    const facts = {
      requestId: id,
      tenantId: headers["x-tenant-id"],
      method,
      route,
      status,
      ms: Math.round(elapsedTime),
    };
    log[isRoutine ? "debug" : "info"](facts, "answered");
    done();
  });
}
