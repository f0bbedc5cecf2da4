import { call } from "../calls.ts";
import type { CallbackChange, CallbackConfiguration, Delivery, EventPage } from "./schemas.ts";

interface ByAdmin {
  readonly tenantId: string;
  readonly actor: string;
}

export type Saving =
  | { readonly kind: "saved"; readonly configuration: CallbackConfiguration }
  | { readonly kind: "refused"; readonly reason: string }
  | { readonly kind: "stale" };

export type Queueing =
  { readonly kind: "queued"; readonly delivery: Delivery } | { readonly kind: "conflict"; readonly reason: string };

export const notifierContract = {
  service: "notifier",
  calls: {
    readTarget: call<{ tenantId: string }, CallbackConfiguration>(),
    saveTarget: call<ByAdmin & CallbackChange, Saving>(),
    sendPing: call<ByAdmin, Queueing>(),
    listDeliveries: call<{ tenantId: string }, Delivery[]>(),
    retryDelivery: call<ByAdmin & { id: string }, Queueing | { readonly kind: "unknown" }>(),
    listEvents: call<{ tenantId: string; after: number; limit: number }, EventPage>(),
  },
} as const;
