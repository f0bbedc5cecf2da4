import { Type } from "@sinclair/typebox";
import { route } from "../routes.ts";
import { ErrorBody, Limit } from "../schemas.ts";
import { Violations } from "../violations.ts";
import { CallbackChange, CallbackConfiguration, Delivery, DeliveryPage, DeliveryQuery, EventPage } from "./schemas.ts";

const tag = "Callbacks";

export const getCallbacks = route({
  id: "getCallbacks",
  method: "GET",
  path: "/callbacks",
  access: "admin",
  tag,
  summary: "Read the callback configuration",
  responses: { 200: CallbackConfiguration },
});

export const saveCallbacks = route({
  id: "saveCallbacks",
  method: "PUT",
  path: "/callbacks",
  access: "admin",
  tag,
  summary: "Save the callback configuration",
  description: "Every save makes a new version, and cancels the pending deliveries of the old one.",
  body: { json: CallbackChange },
  responses: { 200: CallbackConfiguration, 409: ErrorBody, 422: Violations },
});

export const testCallbacks = route({
  id: "testCallbacks",
  method: "POST",
  path: "/callbacks/test",
  access: "admin",
  tag,
  summary: "Send a signed ping to the target",
  description: "The ping is a delivery like any other. `GET /callbacks/deliveries` shows how it went.",
  responses: { 202: Delivery, 409: ErrorBody },
});

export const listDeliveries = route({
  id: "listDeliveries",
  method: "GET",
  path: "/callbacks/deliveries",
  access: "admin",
  tag,
  summary: "List deliveries, newest first",
  query: DeliveryQuery,
  responses: { 200: DeliveryPage },
});

export const retryDelivery = route({
  id: "retryDelivery",
  method: "POST",
  path: "/callbacks/deliveries/{id}/retry",
  access: "admin",
  tag,
  summary: "Give a dead delivery six more attempts",
  description: "The event's id and body stay the same. A delivery of an older configuration cannot be retried.",
  params: Type.Object({ id: Type.String() }),
  responses: { 202: Delivery, 404: ErrorBody, 409: ErrorBody },
});

export const listEvents = route({
  id: "listEvents",
  method: "GET",
  path: "/events",
  access: "read",
  tag,
  summary: "Read the tenant's events in order, to catch up",
  description: "These are the envelopes that callbacks carry. They are kept whether or not a target is set.",
  query: Type.Object({
    after: Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER, default: 0 }),
    limit: Limit,
  }),
  responses: { 200: EventPage },
});
