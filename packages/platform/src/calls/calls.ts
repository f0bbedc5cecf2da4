import type { Api, Call, CallContext, Contract, ServiceName } from "@falaj/contracts";
import { mismatchOf } from "@falaj/contracts/shapes";
import { Unavailable } from "../outage.ts";

export type Handler = (input: unknown, context: CallContext) => Promise<unknown>;

/** A service's answers to one contract. */
export interface Implementation {
  readonly service: ServiceName;
  readonly handlers: Readonly<Record<string, Handler>>;
}

/** A handler is given only input that fits the contract. */
export function implement<C extends Contract>(contract: C, handlers: Api<C>): Implementation {
  const { service, calls } = contract;
  const checked = Object.entries(handlers as Record<string, Handler>).map(([name, handler]): [string, Handler] => [
    name,
    async (input, context) => {
      const mismatch = mismatchOf((calls[name] as Call).input, "input", input);
      if (!mismatch) return handler(input, context);
      // Like a call that this release lacks, a value that it lacks waits for the upgrade.
      throw new (mismatch.isUnknownValue ? Unavailable : Error)(`${service}/${name}: ${mismatch.message}.`);
    },
  ]);
  return { service, handlers: Object.fromEntries(checked) };
}

/** How calls travel: as function calls in local mode, over HTTP when deployed. */
export interface Calls {
  /** A call rejects with `Unavailable` when the service gives no answer. Treat its input and output as read-only. */
  to<C extends Contract>(contract: C): Api<C>;
  serve(implementation: Implementation): void;
}

/** A caller is given only output that fits the contract. */
export function apiOf<C extends Contract>(
  contract: C,
  handlerFor: (name: string, deadlineMs: number) => Handler,
): Api<C> {
  const checked = Object.entries(contract.calls).map(([name, call]): [string, Handler] => [
    name,
    async (input, context) => {
      const output = await handlerFor(name, call.deadlineMs)(input, context);
      const mismatch = mismatchOf(call.output, "output", output);
      if (mismatch) throw new Error(`${contract.service}/${name}: ${mismatch.message}.`);
      return output;
    },
  ]);
  return Object.fromEntries(checked) as Api<C>;
}
