import type { Api, CallContext, Contract, ServiceName } from "@falaj/contracts";

export type Handler = (input: unknown, context: CallContext) => Promise<unknown>;

/** A service's answers to one contract. */
export interface Implementation {
  readonly service: ServiceName;
  readonly handlers: Readonly<Record<string, Handler>>;
}

export function implement<C extends Contract>(contract: C, handlers: Api<C>): Implementation {
  return { service: contract.service, handlers: handlers as unknown as Record<string, Handler> };
}

/** How calls travel: as function calls in local mode, over HTTP when deployed. */
export interface Calls {
  /** A call rejects with `Unavailable` when the service gives no answer. Treat its input and output as read-only. */
  to<C extends Contract>(contract: C): Api<C>;
  serve(implementation: Implementation): void;
}

export function apiOf<C extends Contract>(
  contract: C,
  handlerFor: (name: string, deadlineMs: number) => Handler,
): Api<C> {
  const entries = Object.entries(contract.calls).map(([name, { deadlineMs }]) => [name, handlerFor(name, deadlineMs)]);
  return Object.fromEntries(entries) as Api<C>;
}
