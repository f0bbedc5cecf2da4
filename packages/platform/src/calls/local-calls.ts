import { Unavailable } from "../outage.ts";
import { apiOf, type Calls, type Handler } from "./calls.ts";

export interface LocalCalls extends Calls {
  handlerOf(service: string, name: string): Handler | undefined;
}

export function createLocalCalls(): LocalCalls {
  const handlers = new Map<string, Handler>();
  const handlerOf = (service: string, name: string): Handler | undefined => handlers.get(`${service}/${name}`);
  return {
    handlerOf,
    serve: ({ service, handlers: served }) => {
      for (const [name, handler] of Object.entries(served)) handlers.set(`${service}/${name}`, handler);
    },
    to: (contract) =>
      apiOf(contract, (name) => async (input, context) => {
        const handler = handlerOf(contract.service, name);
        if (!handler) throw new Unavailable(`The ${contract.service} service is not running.`);
        return handler(input, context);
      }),
  };
}
