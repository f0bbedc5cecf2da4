import type { Static, TSchema } from "@sinclair/typebox";

export const serviceNames = ["gateway", "validator", "ledger", "reporting", "inbound", "audit", "notifier"] as const;

/** At most one of the last two runs: neither, where phoss-ap is the access point. */
export type ServiceName = (typeof serviceNames)[number] | "access-point" | "sandbox";

export interface CallContext {
  /** Follows an invoice through calls, jobs and events. */
  readonly requestId: string;
}

/** Its schemas give both the types and the check on arrival. Values are plain data, bytes and dates included. */
export interface Call<Input extends TSchema = TSchema, Output extends TSchema = TSchema> {
  readonly input: Input;
  readonly output: Output;
  readonly deadlineMs: number;
}

export function call<Input extends TSchema, Output extends TSchema>(
  input: Input,
  output: Output,
  { deadlineMs = 10_000 }: { deadlineMs?: number } = {},
): Call<Input, Output> {
  return { input, output, deadlineMs };
}

/** What one service answers for the others. A service may have several contracts. */
export interface Contract {
  readonly service: ServiceName;
  readonly calls: Readonly<Record<string, Call>>;
}

/** A contract as functions: what its service implements, and what callers are given. */
export type Api<C extends Contract> = {
  readonly [Name in keyof C["calls"]]: (
    input: Static<C["calls"][Name]["input"]>,
    context: CallContext,
  ) => Promise<Static<C["calls"][Name]["output"]>>;
};
