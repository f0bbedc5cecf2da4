import type { Event } from "@falaj/contracts";
import { type Acting, actionEvent, Queue, type ServiceContext, type Worker } from "@falaj/platform";

/** Longer than the provider takes to answer, and short enough to be in the chain soon after a restart. */
const ANSWER_MS = 20_000;

type Attempt = Event<"action.performed">;

export interface ProviderChange {
  /** The provider has made the change. `resource` is for a name that only the provider could give. */
  succeeded(resource?: string): Promise<void>;
  /** Nothing changed, or the change has a record of its own. */
  forget(): Promise<void>;
}

/**
 * A change at the identity provider cannot commit together with its audit record. So the record is stored first, and
 * unless the change is settled in time it enters the chain with the outcome `unknown`.
 */
export class ProviderChanges {
  readonly #context: ServiceContext;
  readonly #unsettled: Queue<Attempt>;

  constructor(context: ServiceContext) {
    this.#context = context;
    this.#unsettled = new Queue(context, "provider-changes");
  }

  /** Call this before the provider is asked. */
  async begin(
    acting: Acting,
    action: string,
    resource: string,
    details?: Attempt["data"]["details"],
  ): Promise<ProviderChange> {
    const { db, outbox } = this.#context;
    const event = actionEvent(acting, action, resource, details) as Attempt;
    const payload: Attempt = { ...event, data: { ...event.data, outcome: "unknown" } };
    const job = { tenantId: acting.tenantId, id: event.id, requestId: acting.requestId, payload, delayMs: ANSWER_MS };
    await db.write(this.#unsettled.add([job]));
    return {
      succeeded: (given = resource) =>
        db.write(this.#unsettled.remove([job]), outbox.add([actionEvent(acting, action, given, details)])),
      forget: () => db.write(this.#unsettled.remove([job])),
    };
  }

  worker(): Worker {
    const { db, outbox } = this.#context;
    return this.#unsettled.worker({
      handle: ({ jobs, done }) => db.write(outbox.add(jobs.map(({ payload }) => payload)), done(jobs)),
    });
  }
}
