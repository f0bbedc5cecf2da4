export const serviceNames = ["gateway", "validator", "ledger", "reporting", "inbound", "audit", "notifier"] as const;

/** The sandbox network is no part of a production system, but it stores and works as a service does. */
export type ServiceName = (typeof serviceNames)[number] | "sandbox";

export interface CallContext {
  /** Follows an invoice through calls, jobs and events. */
  readonly requestId: string;
}

/** Input and output are plain data: whatever `structuredClone` keeps, bytes included. */
export interface Call<Input, Output> {
  readonly deadlineMs: number;
  /** Never set: it only carries the types. */
  readonly signature?: (input: Input, context: CallContext) => Promise<Output>;
}

export function call<Input, Output>(options: { deadlineMs?: number } = {}): Call<Input, Output> {
  return { deadlineMs: options.deadlineMs ?? 10_000 };
}

/** What one service answers for the others. A service may have several contracts. */
export interface Contract {
  readonly service: ServiceName;
  readonly calls: Readonly<Record<string, Call<never, unknown>>>;
}

/** A contract as functions: what its service implements, and what callers are given. */
export type Api<C extends Contract> = {
  readonly [Name in keyof C["calls"]]: NonNullable<C["calls"][Name]["signature"]>;
};
