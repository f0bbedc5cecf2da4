import { type Static, Type } from "@sinclair/typebox";
import { call } from "../calls.ts";
import { Variant } from "../schemas.ts";
import { CallbackChange, CallbackConfiguration, Delivery, DeliveryPage, DeliveryQuery, EventPage } from "./schemas.ts";

const ofTenant = { tenantId: Type.String() };
const byAdmin = { ...ofTenant, actor: Type.String() };

export const Saving = Type.Union([
  Variant("saved", { configuration: CallbackConfiguration }),
  Variant("refused", { reason: Type.String() }),
  Variant("stale"),
]);
export type Saving = Static<typeof Saving>;

export const Queueing = Type.Union([
  Variant("queued", { delivery: Delivery }),
  Variant("conflict", { reason: Type.String() }),
]);
export type Queueing = Static<typeof Queueing>;

export const notifierContract = {
  service: "notifier",
  calls: {
    readTarget: call(Type.Object(ofTenant), CallbackConfiguration),
    saveTarget: call(Type.Object({ ...byAdmin, ...CallbackChange.properties }), Saving),
    sendPing: call(Type.Object(byAdmin), Queueing),
    /** The latest 100, for a gateway of 0.2.0 during an upgrade. */
    listDeliveries: call(Type.Object(ofTenant), Type.Array(Delivery)),
    pageDeliveries: call(Type.Object({ ...ofTenant, ...DeliveryQuery.properties }), DeliveryPage),
    retryDelivery: call(Type.Object({ ...byAdmin, id: Type.String() }), Type.Union([Queueing, Variant("unknown")])),
    listEvents: call(Type.Object({ ...ofTenant, after: Type.Integer(), limit: Type.Integer() }), EventPage),
  },
} as const;
