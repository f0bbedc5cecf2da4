import { type Event, type EventType, eventSchemas } from "@falaj/contracts";
import { type Mismatch, mismatchOf } from "@falaj/contracts/shapes";
import type { Queryable } from "../database/database.ts";

export interface Subscription {
  /** Stored with each consumed event, so it must never change. */
  readonly name: string;
  readonly types: readonly EventType[];
  bytesOf?(event: Event): number | undefined;
  prepare(events: readonly Event[]): Promise<unknown>;
  apply(tx: Queryable, events: readonly Event[], prepared: unknown): Promise<void>;
}

/** Its parts are given only events that fit their contract. Any other is a fault, and so ends as a dead letter. */
export function subscription<const Type extends EventType, Prepared = undefined>(declared: {
  name: string;
  types: readonly Type[];
  /** The size of the document that `prepare` loads for an event, if any. A batch holds at most one large one. */
  bytesOf?(event: Event<Type>): number | undefined;
  /** The place for calls, before the transaction. It may be given events that were already applied. */
  prepare?(events: readonly Event<Type>[]): Promise<Prepared>;
  /** Gets each event once, in batches and in any order. The transaction also records their ids. */
  apply(tx: Queryable, events: readonly Event<Type>[], prepared: Prepared): Promise<void>;
}): Subscription {
  const { bytesOf, prepare } = declared as Partial<Subscription>;
  return {
    ...(declared as Subscription),
    bytesOf: bytesOf && ((event) => (mismatchIn(event) ? 0 : bytesOf(event))),
    prepare: async (events) => {
      for (const event of events) {
        const mismatch = mismatchIn(event);
        if (mismatch) throw new Error(`${event.type}: ${mismatch.message}.`);
      }
      return prepare?.(events);
    },
  };
}

function mismatchIn(event: Event): Mismatch | undefined {
  return mismatchOf(eventSchemas[event.type], "event", event);
}
