import type { ServiceName } from "@falaj/contracts";
import type { FastifyInstance } from "fastify";
import { apiOf, type Calls } from "../calls/calls.ts";
import { createLocalCalls } from "../calls/local-calls.ts";
import { connectToService, type RemoteService } from "./client.ts";
import { type CallServerOptions, createCallServer } from "./server.ts";

export interface HttpCallsOptions extends CallServerOptions {
  /** The service of this process, whose own calls need no network. */
  readonly service: ServiceName;
  /** One URL for each replica, or one for a load balancer. */
  urlsOf(service: ServiceName): readonly string[];
}

export interface HttpCalls extends Calls {
  /** The caller makes it listen, and closes it. */
  readonly server: FastifyInstance;
  close(): Promise<void>;
}

export function createHttpCalls(options: HttpCallsOptions): HttpCalls {
  const served = createLocalCalls();
  const remotes = new Map<ServiceName, RemoteService>();
  return {
    server: createCallServer(served, options),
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
