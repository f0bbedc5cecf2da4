import { type FastifyInstance, fastify } from "fastify";
import type { LocalCalls } from "../calls/local-calls.ts";
import { onBehalfOf } from "../fairness/index.ts";
import { logFailure } from "../lifecycle/loop.ts";
import { isOutage, messageOf, Unavailable } from "../outage.ts";
import { isSameSecret } from "../secrets.ts";
import type { Logger } from "../telemetry/log.ts";
import { type Metrics, metricsMediaType } from "../telemetry/metrics.ts";
import type { ServiceTls } from "./tls.ts";
import { wire } from "./wire.ts";

export interface CallServerOptions {
  readonly secret: string;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly tls?: ServiceTls;
  isReady(): Promise<boolean>;
}

/** Room for the largest file, together with what is made from it. */
const BODY_LIMIT = 128 * 1024 * 1024;

/**
 * A deployed service's private listener: its calls, behind the service secret, and `/ready` and `/metrics`. With a
 * certificate there are two, so that probes and scrapes, which go by address and carry no secret, stay as they are.
 */
export function createCallServer(
  served: LocalCalls,
  { secret, log, metrics, tls, isReady }: CallServerOptions,
  isLeaving: () => boolean,
  keys?: { cert: string; key: string },
): FastifyInstance {
  const app = fastify({ bodyLimit: BODY_LIMIT, return503OnClosing: false, https: keys ?? null });
  app.addContentTypeParser(wire.mediaType, { parseAs: "buffer" }, (_request, body, done) => done(null, body));

  app.get("/ready", async (_request, reply) => {
    const ready = await isReady();
    return reply.code(ready ? 200 : 503).send({ ready });
  });
  app.get("/metrics", async (_request, reply) => reply.type(metricsMediaType).send(await metrics.render()));

  app.post<{ Params: { service: string; name: string }; Body: Buffer }>("/calls/:service/:name", {
    onRequest: async (request, reply) => {
      if (!keys && tls?.refusesPlainCalls) return reply.code(wire.plainRefusedStatus).send("Calls need TLS.");
      if (isSameSecret(String(request.headers[wire.secretHeader]), secret)) return;
      return reply.code(401).send("The service secret is missing or wrong.");
    },
    onSend: (_request, reply, payload, done) => {
      if (isLeaving()) reply.header("connection", "close");
      done(null, payload);
    },
    handler: async ({ params, headers, body }, reply) => {
      if (isLeaving()) return reply.code(wire.leavingStatus).send("This replica is stopping.");
      const handler = served.handlerOf(params.service, params.name);
      if (!handler) return reply.code(404).send("There is no such call.");
      const requestId = String(headers[wire.requestIdHeader]);
      try {
        const tenantId = decodeURIComponent(String(headers[wire.turnHeader] ?? ""));
        const output = await onBehalfOf(tenantId, () => handler(wire.decode(body), { requestId }));
        return reply.type(wire.mediaType).send(wire.encode(output));
      } catch (error) {
        logFailure(log, error, "call failed", { call: params.name, requestId });
        if (!isOutage(error)) return reply.code(500).send(messageOf(error));
        return reply
          .code(503)
          .send(error instanceof Unavailable ? error.message : `The ${params.service} service is unavailable.`);
      }
    },
  });
  return app;
}
