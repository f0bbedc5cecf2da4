import { Type } from "@sinclair/typebox";
import { networks } from "../documents.ts";
import { route } from "../routes.ts";
import { File, ListOf, Nullable, OneOf, Timestamp } from "../schemas.ts";

export const getHealth = route({
  id: "getHealth",
  method: "GET",
  path: "/health",
  access: "public",
  tag: "System",
  summary: "Say that the gateway is alive",
  responses: { 200: Type.Object({ status: OneOf(["ok"]) }) },
});

export const getInfo = route({
  id: "getInfo",
  method: "GET",
  path: "/info",
  access: "public",
  tag: "System",
  summary: "Describe this installation",
  responses: {
    200: Type.Object({
      name: Type.String(),
      version: Type.String(),
      issuer: Type.String(),
      realm: Type.String(),
      tenantId: Type.Optional(Type.String({ description: "The `x-tenant-id` that was sent, if any." })),
      network: OneOf(networks),
      testNetwork: Type.Optional(
        Type.Boolean({
          description: "True on a test network, where nothing reaches a real buyer or the tax authority.",
        }),
      ),
      scanner: Type.String({ description: "`unknown` while the validator cannot be reached." }),
      rulePackId: Type.String(),
    }),
  },
});

export const getMe = route({
  id: "getMe",
  method: "GET",
  path: "/me",
  access: "token",
  tag: "System",
  summary: "Say whom the token stands for",
  responses: {
    200: Type.Object({
      kind: OneOf(["machine", "human"]),
      subject: Type.String(),
      name: Type.String({ description: "The user name or the client id, as the audit chain records it." }),
      tenantId: Nullable(Type.String({ description: "The `x-tenant-id` if it is among `tenantIds`, else the first." })),
      tenantIds: Type.Array(Type.String()),
      scopes: Type.Array(Type.String()),
      roles: Type.Array(Type.String()),
      clientId: Type.Optional(Type.String()),
      issuedAt: Type.Optional(Timestamp),
      expiresAt: Type.Optional(Timestamp),
    }),
  },
});

export const listMyTenants = route({
  id: "listMyTenants",
  method: "GET",
  path: "/me/tenants",
  access: "token",
  tag: "System",
  summary: "Name the tenants that the token is for",
  responses: { 200: ListOf(Type.Object({ id: Type.String(), name: Type.String() })) },
});

const Readiness = Type.Object({ ready: Type.Boolean() });

export const getReadiness = route({
  id: "getReadiness",
  method: "GET",
  path: "/ops/ready",
  access: "public",
  tag: "Upkeep",
  summary: "Say whether the gateway can reach its database",
  responses: { 200: Readiness, 503: Readiness },
});

export const getMetrics = route({
  id: "getMetrics",
  method: "GET",
  path: "/ops/metrics",
  access: "public",
  tag: "Upkeep",
  summary: "Read this process's Prometheus metrics",
  responses: { 200: File("text/plain") },
});
