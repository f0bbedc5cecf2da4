import { setTimeout as sleep } from "node:timers/promises";
import type { ServiceName } from "@falaj/contracts";
import type { FastifyInstance } from "fastify";
import { apiOf, type Calls } from "../calls/calls.ts";
import { createLocalCalls } from "../calls/local-calls.ts";
import { connectToService, type RemoteService } from "./client.ts";
import { type CallServerOptions, createCallServer } from "./server.ts";
import { wire } from "./wire.ts";

export { readServiceTls } from "./tls.ts";

export interface HttpCallsOptions extends CallServerOptions {
  /** The service of this process, whose own calls need no network. */
  readonly service: ServiceName;
  /** One URL for each replica, or one for a load balancer. */
  urlsOf(service: ServiceName): readonly string[];
}

export interface HttpCalls extends Calls {
  /** The caller makes it listen. */
  readonly server: FastifyInstance;
  /** Likewise, if the service has a certificate. */
  readonly tlsServer: FastifyInstance | undefined;
  /** Sends callers to the other replicas, lets the calls in hand end, and closes the servers. */
  drain(): Promise<void>;
  close(): Promise<void>;
}

export function createHttpCalls(options: HttpCallsOptions): HttpCalls {
  const served = createLocalCalls();
  const remotes = new Map<ServiceName, RemoteService>();
  let isLeaving = false;
  const server = createCallServer(served, options, () => isLeaving);
  const own = options.tls?.own;
  const tlsServer = own && createCallServer(served, options, () => isLeaving, { cert: own.cert, key: own.key });
  if (own) {
    options.metrics.gauge(
      "falaj_certificate_seconds_left",
      "Until a certificate in use expires.",
      ["use"],
      async () => [{ labels: { use: "service" }, value: Math.floor((own.expiresAt.getTime() - Date.now()) / 1000) }],
    );
  }
  return {
    server,
    tlsServer,
    drain: async () => {
      isLeaving = true;
      await sleep(wire.leavingMs);
      await Promise.all([server.close(), tlsServer?.close()]);
    },
    serve: served.serve,
    to: (contract) => {
      const { service } = contract;
      if (service === options.service) return served.to(contract);
      const remote = remotes.get(service) ?? connectToService(service, options.urlsOf(service), options);
      remotes.set(service, remote);
      return apiOf(contract, remote.handlerFor);
    },
    close: async () => {
      await Promise.all([...remotes.values()].map((remote) => remote.close()));
    },
  };
}
