import { setTimeout as sleep } from "node:timers/promises";
import type { ServiceName } from "@falaj/contracts";
import type { FastifyInstance } from "fastify";
import { apiOf, type Calls } from "../calls/calls.ts";
import { createLocalCalls } from "../calls/local-calls.ts";
import { connectToService, type RemoteService } from "./client.ts";
import { type CallServerOptions, createCallServer } from "./server.ts";
import { wire } from "./wire.ts";

export interface HttpCallsOptions extends CallServerOptions {
  /** The service of this process, whose own calls need no network. */
  readonly service: ServiceName;
  /** One URL for each replica, or one for a load balancer. */
  urlsOf(service: ServiceName): readonly string[];
}

export interface HttpCalls extends Calls {
  /** The caller makes it listen. */
  readonly server: FastifyInstance;
  /** Sends callers to the other replicas, lets the calls in hand end, and closes the server. */
  drain(): Promise<void>;
  close(): Promise<void>;
}

export function createHttpCalls(options: HttpCallsOptions): HttpCalls {
  const served = createLocalCalls();
  const remotes = new Map<ServiceName, RemoteService>();
  let isLeaving = false;
  const server = createCallServer(served, options, () => isLeaving);
  return {
    server,
    drain: async () => {
      isLeaving = true;
      await sleep(wire.leavingMs);
      await server.close();
    },
    serve: served.serve,
    to: (contract) => {
      const { service } = contract;
      if (service === options.service) return served.to(contract);
      const remote = remotes.get(service) ?? connectToService(service, options.urlsOf(service), options.secret);
      remotes.set(service, remote);
      return apiOf(contract, remote.handlerFor);
    },
    close: async () => {
      await Promise.all([...remotes.values()].map((remote) => remote.close()));
    },
  };
}
