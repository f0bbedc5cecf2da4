import type { Event, EventData, EventType, TenantOf } from "@falaj/contracts";
import { newId } from "../ids.ts";

export function newEvent<Type extends EventType>(
  type: Type,
  about: { tenantId: TenantOf<Type>; subject: string; requestId: string },
  data: EventData[Type],
): Event {
  const { tenantId, subject, requestId } = about;
  const occurredAt = new Date().toISOString();
  return { schemaVersion: 1, id: newId(), type, tenantId, subject, occurredAt, requestId, data } as Event;
}

/** Who did something, and for which tenant. */
export interface Acting {
  readonly tenantId: string;
  readonly actor: string;
  readonly requestId: string;
}

/** A change for the tenant's audit chain, named like `callbacks.saved`. */
export function actionEvent(
  { tenantId, actor, requestId }: Acting,
  action: string,
  resource: string,
  details: Readonly<Record<string, unknown>> = {},
): Event {
  const data = { actor, action, resource, outcome: "success", details } as const;
  return newEvent("action.performed", { tenantId, subject: resource, requestId }, data);
}
